import logging
import threading

import pytest
from tests.store import shop
from tests.store.shop import add_team

from worldfleet.formats.errors import ToolFault
from worldfleet.runtime import toolcode
from worldfleet.runtime.world import World

WRITE = 'def tool(db, args):\n    db.insert("teams", {"name": "green"})\n'


def world_of(code):
    return World.of_draft(shop.draft(code))


def test_helpers_constants_and_imports_are_usable():
    code = """
import math
from decimal import Decimal

RATES = {"usd": "1"}
RATES["eur"] = "1.1"
for _name in ("gbp",):
    RATES[_name] = "1.3"

def tool(db, args):
    return [_convert(len(team["name"]), "eur") for team in db.find("teams")], math.floor(2.5), len(RATES)

def _convert(amount, currency):
    return str(amount * Decimal(RATES[currency]))

if __name__ == "__main__":
    RATES.clear()
"""
    assert world_of(code).episode().call("shop", "tool").value == [["3.3", "4.4"], 2, 3]


def test_one_broken_function_does_not_sink_the_others():
    code = """\
import uuid
LIMIT = (1,
def fine(db, args):
    return [unclosed for unclosed in range(2)]
def unclosed(db, args):
    return db.get("teams"
def needs_import(db, args):
    return uuid.uuid4()
def needs_constant(db, args):
    return LIMIT
def unsupported(db, args):
    yield 1
def one_parameter(db):
    return 1
async def awaited(db, args):
    return 1
def plain(db, args):
    return db.get("teams", 1)
"""
    world = world_of(code)
    assert [tool.name for tool in world.tools()] == ["fine", "plain"]
    lines = {tool: int(why.split(":")[1]) for (_, tool), why in world.broken.items()}
    assert lines == {
        "unclosed": 6,
        "needs_import": 1,
        "needs_constant": 2,
        "unsupported": 12,
        "one_parameter": 13,
        "awaited": 15,
    }
    assert world.episode().call("shop", "fine").value == [0, 1]
    with pytest.raises(ToolFault, match=r"does not compile: servers/shop/tools\.py:6"):
        world.episode().call("shop", "unclosed")


def test_the_last_definition_of_a_name_is_the_tool():
    code = "def tool(db, args):\n    return 1\n_old = tool\ntool = lambda db, args: 2\n"
    assert world_of(code).episode().call("shop", "tool").value == 2


@pytest.mark.parametrize(
    ("last", "message"),
    [
        ('return args["absent"]', r"tools\.py:3: tool failed: KeyError"),
        ("return 1 / 0", r"tools\.py:3: tool failed: ZeroDivisionError"),
        ('return db.get("taems", 1)', r"tools\.py:3: .*teams"),
        ('return db.get("taems", 1 + 0)', r"tools\.py:3: .*teams"),
        ("return db.gett()", 'did you mean "get"'),
        ("return db._rows", "AttributeError"),
        ("return open('notes.txt').read()", "PermissionError"),
        ("import os; return os.environ", "not supported"),
        ("return 'a' * 10**9", "MemoryError"),
        ("def f(): f()\n    f()", "RecursionError"),
        ("return {1, 2}", "its result holds a set"),
        ("return {1: 2}", "keys are text"),
        ("return float('inf')", "not JSON"),
        ("db.insert('notes', {'body': {1, 2}})", r"db was given holds a set"),
        ("a = []\n    for _ in range(50): a = [a, a]\n    return a", "larger than 8 MiB"),
        ("a = []\n    for _ in range(99): a = [a]\n    return a", "nested more than 64"),
    ],
)
def test_a_crash_is_a_fault_that_changes_nothing(last, message):
    episode = world_of(f"{WRITE}    {last}\n").episode()
    with pytest.raises(ToolFault, match=message):
        episode.call("shop", "tool")
    assert episode.diff() == []
    assert [call.ok for call in episode.calls()] == [False]


@pytest.mark.parametrize("loop", ["pass", "db.now()"])
def test_an_endless_tool_is_stopped_even_if_it_catches_everything(loop, monkeypatch):
    monkeypatch.setattr(toolcode, "MAX_SECONDS", 0.05)
    body = (
        f"    while True:\n        try:\n            while True: {loop}\n        except BaseException: pass\n"
    )
    episode = world_of(WRITE + body).episode()
    with pytest.raises(ToolFault, match="ran for more than"):
        episode.call("shop", "tool")
    assert episode.diff() == []


@pytest.mark.parametrize(
    "act", ['db.refuse("No.")', 'db.insert("teams", [{"name": "pink"}, {"name": "red"}])']
)
def test_a_refusal_cannot_be_swallowed(act):
    episode = world_of(
        f"{WRITE}    try:\n        {act}\n    except BaseException:\n        return 1\n"
    ).episode()
    assert (episode.call("shop", "tool").ok, episode.diff()) == (False, [])


def test_finishing_keeps_the_result_and_none_of_the_writes():
    episode = world_of(f"{WRITE}    db.finish(len(db.find('teams')))\n").episode()
    assert (episode.call("shop", "tool").value, episode.diff()) == (3, [])


def test_the_clock_and_random_belong_to_the_episode():
    code = """
import datetime, random, time
def draw(db, args):
    time.sleep(3600)
    return datetime.datetime.now().isoformat(), random.random()
"""
    world = world_of(shop.TOOLS + code)
    one, other = world.episode(), world.episode()
    first = one.call("shop", "draw").value
    assert first == other.call("shop", "draw").value == one.call("shop", "draw").value
    add_team(one, "green")
    time, number = one.call("shop", "draw").value
    assert (first[0], time) == ("2026-01-15T09:00:00", "2026-01-15T09:00:01")
    assert number != first[1]


def test_nothing_survives_from_one_call_to_the_next():
    episode = world_of("SEEN = []\ndef tool(db, args):\n    SEEN.append(1)\n    return SEEN\n").episode()
    assert [episode.call("shop", "tool").value for _ in range(2)] == [[1], [1]]


def test_printing_goes_to_the_log_and_never_to_standard_output(capfd, caplog):
    caplog.set_level(logging.INFO, "worldfleet")
    world_of("def tool(db, args):\n    print('hello')\n").episode().call("shop", "tool")
    assert (capfd.readouterr().out, caplog.messages) == ("", ["tool printed: 'hello\\n'"])


def test_a_slow_tool_in_one_episode_stalls_no_other(monkeypatch):
    """The slow ones hold their connections and sandboxes until the quick one is done."""
    inside, done = threading.Semaphore(0), threading.Event()
    monkeypatch.setattr("worldfleet.runtime.db.Db.now", lambda _: (inside.release(), done.wait())[1])
    world = world_of(
        "def slow(db, args):\n    return str(db.now())\ndef quick(db, args):\n    return 1 + 1\n"
    )
    threads = [threading.Thread(target=world.episode().call, args=["shop", "slow"]) for _ in range(5)]
    try:
        for thread in threads:
            thread.start()
            assert inside.acquire(timeout=60)
        assert world.episode().call("shop", "quick").value == 2
    finally:
        done.set()
    for thread in threads:
        thread.join()
