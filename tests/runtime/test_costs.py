"""What is not done, since doing it would be slow, and that nobody can tell."""

import pickle

import pytest
from tests.store import shop
from tests.store.shop import add_team, team_names

from worldfleet.runtime import resting
from worldfleet.runtime.db import edits
from worldfleet.runtime.world import World
from worldfleet.store.transaction import Transaction

CODE = f"""{shop.TOOLS}
def name(db, args):
    return db.get("teams", 1)["name"]

def rename_then_refuse(db, args):
    db.update("teams", 1, {{"name": "never"}})
    team = db.get("teams", 1)
    db.refuse(f"{{team['name']}}")
"""


@pytest.fixture
def world():
    return World.of_draft(shop.draft(CODE))


def rename(episode, name):
    return episode.call("shop", "change", {"table": "teams", "id": 1, "row": {"name": name}})


def test_a_row_of_an_unchanged_table_is_read_once_for_all_episodes(world, monkeypatch):
    reads, by_key = [], Transaction.by_key
    monkeypatch.setattr(Transaction, "by_key", lambda *given: (reads.append(given[1:]), by_key(*given))[1])
    assert [world.episode().call("shop", "name").value for _ in range(3)] == ["red"] * 3
    assert reads == [("shop_teams", 1)]


def test_no_episodes_write_is_ever_read_from_that_cache(world):
    one, other = world.episode(), world.episode()
    assert one.call("shop", "rename_then_refuse").error == "never"
    assert rename(one, "pink").value["name"] == "pink"
    other.call("shop", "change", {"table": "notes", "id": 1, "row": {"body": 2}}).value["body"] = "mine"
    assert [episode.call("shop", "name").value for episode in (one, other, one.fork())] == [
        "pink",
        "red",
        "pink",
    ]
    one.reset()
    assert one.call("shop", "name").value == "red"


def test_a_call_runs_the_same_statements_however_many_came_before(tmp_path):
    episode, counts = shop.install(tmp_path).episode("long"), []
    for number in range(60):
        statements = []
        for connection in (episode._history._db, *(link.connection for link in episode._history.base._idle)):
            connection.set_trace_callback(statements.append)
        add_team(episode, f"team {number}")
        counts.append(len(statements))
    assert counts[2] == counts[-1] > 0


def test_an_update_reads_its_row_once_and_writes_it_once(world):
    episode, statements = world.episode(), []
    rename(episode, "pink")
    episode._history.base._idle[-1].connection.set_trace_callback(statements.append)
    rename(episode, "grey")
    assert [statement.split()[0] for statement in statements] == ["SELECT", "UPDATE"]


def test_a_results_changes_are_those_of_its_own_call_however_late_they_are_read(world):
    with world.episode() as episode:
        first, second = rename(episode, "pink"), rename(episode, "grey")
    assert [change.after["name"] for change in first.changes] == ["pink"]
    assert first.changes is first.changes
    assert pickle.loads(pickle.dumps(second)).changes[0].before["name"] == "pink"


def test_episodes_that_are_packed_away_go_on_as_if_they_never_were(world, monkeypatch):
    def play(episodes):
        for step in range(20):
            for episode in episodes:
                add_team(episode, f"team {step}") if step % 3 else rename(episode, f"name {step}")
        return [(one.diff(), one.calls(), one.now, team_names(one.fork(after=5))) for one in episodes]

    [expected] = play([world.episode()])
    monkeypatch.setattr(resting, "MOST_AWAKE", 1)
    monkeypatch.setattr(resting, "_awake", type(resting._awake)())
    episodes = [world.episode() for _ in range(3)]
    assert play(episodes) == [expected] * 3
    assert [("state" in vars(one._history), one._history._entries) for one in episodes[:2]] == [
        (False, [])
    ] * 2
    assert episodes[0].verify().findings == []
    episodes[1].reset()
    assert (episodes[1].diff(), episodes[1].calls()) == ([], [])


def test_an_episode_is_not_packed_in_the_middle_of_a_write(world, monkeypatch):
    monkeypatch.setattr(resting, "MOST_AWAKE", 1)
    monkeypatch.setattr(resting, "_awake", type(resting._awake)())
    episode = world.episode()
    add_team(episode, "green")
    episode.arrange("shop", lambda db: (world.episode().diff(), db.insert("teams", {"name": "pink"})))
    assert team_names(episode) == ["red", "blue", "green", "pink"]


def test_removing_objects_from_a_list_looks_at_each_once(monkeypatch):
    seen, frozen = [], edits._frozen
    monkeypatch.setattr(edits, "_frozen", lambda value: (seen.append(value), frozen(value))[1])
    held = [{"kind": "tag", "id": [number], "note": "x"} for number in range(300)]
    assert edits._remove(held, [{"kind": "tag", "id": [number]} for number in range(1, 300)]) == held[:1]
    assert 0 < len(seen) < 10 * len(held)
