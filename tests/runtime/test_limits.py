import json
import os
import signal
from contextlib import contextmanager

import pytest
from tests.store import shop
from tests.store.shop import add_team

from worldfleet.formats.errors import ToolFault
from worldfleet.runtime import backtracking, sandbox, toolcode
from worldfleet.runtime import episode as episodes
from worldfleet.runtime.db import Db
from worldfleet.runtime.world import World
from worldfleet.store import budget, transaction
from worldfleet.store.budget import Budget, Postponed
from worldfleet.store.state import State

FOREVER = "(WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT count(*) FROM n)"


def checking(schema):
    specs = {"echo": {"input_schema": {"type": "object", "properties": {"text": schema}}}}
    episode = World.of_draft(shop.draft("def echo(db, args):\n    return 1\n", specs=specs)).episode()
    return lambda text: episode.call("shop", "echo", {"text": text}).error


def test_a_catastrophic_pattern_without_look_around_is_matched_in_one_pass():
    assert "does not match" in checking({"pattern": "^(a+)+$"})("a" * 100_000 + "!")


def test_patterns_with_look_around_share_one_limit_on_time(monkeypatch):
    error = checking({"items": {"pattern": "^(?!b)(a|aa)+$"}})
    assert error(["aaa", 7]) is None
    assert '"text[1]": it does not match' in error(["a", "b"])
    monkeypatch.setattr(backtracking, "MAX_SECONDS", 0.02)
    assert '"text[0]": it takes more than 0.02 seconds' in error(["a" * 80 + "!"] * 20_000)


def test_of_large_arguments_only_the_first_fault_is_sought():
    error = checking({"items": {"type": "string"}})
    assert error([1, 2]).count("is not of type") == 2
    assert error([1] * 50_000).count("is not of type") == 1


def test_waiting_spends_none_of_a_limit(monkeypatch):
    clock = iter(range(0, 1000, 100))
    monkeypatch.setattr(budget, "monotonic", lambda: next(clock))
    limit = Budget(5)
    assert not any(limit.spent() for _ in range(5))


def test_one_statement_of_a_tool_cannot_run_without_end():
    recipe = World.of_draft(shop.draft()).program.recipe
    with transaction.Transaction(recipe.base(recipe.now), State()) as rows:
        rows.delete("shop_notes", 1)
        rows.allow(0.01)
        with pytest.raises(ToolFault, match=r"more than 0\.01 seconds"):
            rows.count("shop_teams", FOREVER)
        rows.undo()
        assert rows.count("shop_notes") == 1


def test_a_slow_plain_tool_is_a_fault_and_in_haste_leaves_no_trace(monkeypatch):
    notes = "\n".join(json.dumps({"id": number, "body": f"é {number}"}) for number in range(1, 3000))
    code = 'def tool(db, args):\n    db.delete("notes", 1)\n    return db.list("notes", search="absent")\n'
    episode = World.of_draft(shop.draft(code, files={"data/notes.jsonl": notes})).episode()
    with pytest.raises(Postponed):
        episodes.attempt(episode, "shop", "tool", {}, Budget(0))
    assert episode.calls() == []
    monkeypatch.setattr(toolcode, "MAX_SECONDS", 0)
    with pytest.raises(ToolFault, match=r"tools\.py:\d: tool failed: it ran for more than"):
        episode.call("shop", "tool")
    assert (episode.diff(), len(episode.calls())) == ([], 1)


@pytest.mark.parametrize(
    ("module", "limit", "most", "message"),
    [
        (episodes, "MAX_SIZE", 1500, "MiB of calls and changes"),
        (transaction, "MAX_CHANGED", 2, "changed 2 rows"),
    ],
)
def test_a_full_episode_says_so_until_it_is_reset(module, limit, most, message, monkeypatch):
    monkeypatch.setattr(module, limit, most)
    episode = World.of_draft(shop.draft()).episode()
    assert add_team(episode, "one").ok and add_team(episode, "two").ok
    with pytest.raises(ToolFault, match=message):
        add_team(episode, "three")
    assert len(episode.diff()) == 2
    episode.reset()
    assert add_team(episode, "three").ok


def test_the_death_of_a_sandbox_worker_costs_one_call(monkeypatch):
    workers, session = [], sandbox._session

    @contextmanager
    def watched(*given):
        with session(*given) as own:
            workers.append(own.worker_pid)
            yield own

    code = 'def tool(db, args):\n    db.insert("teams", {"name": "green"})\n    return [db.now()] * 1\n'
    episode = World.of_draft(shop.draft(code)).episode()
    monkeypatch.setattr(sandbox, "_session", watched)
    with monkeypatch.context() as patch, pytest.raises(ToolFault, match="the sandbox failed"):
        patch.setattr(Db, "now", lambda _: os.kill(workers[-1], signal.SIGKILL))
        episode.call("shop", "tool")
    assert episode.diff() == []
    assert episode.call("shop", "tool").ok
    assert len(set(workers)) == 2
