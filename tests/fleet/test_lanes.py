import asyncio
import threading
from contextlib import asynccontextmanager
from functools import partial

import httpx2
import pytest
from mcp import Client, MCPError
from tests.fleet.office import PATIENCE
from tests.store import shop

from worldfleet.fleet import lanes
from worldfleet.fleet.address import Address
from worldfleet.fleet.errors import TooMany
from worldfleet.fleet.host import Host
from worldfleet.fleet.server import Fleet
from worldfleet.runtime import toolcode
from worldfleet.runtime.db import Db
from worldfleet.runtime.world import World
from worldfleet.store.budget import Postponed

CODE = """
def sandboxed(db, args):
    db.insert("teams", {"name": "green"})
    while args.get("loops") and db.now() != "done":
        sum(range(100_000))
    return len(db.find("teams"))

def plain(db, args):
    db.insert("teams", {"name": "green"})
    if args.get("loops"):
        db.arg(args, "loops")
    return db.match("teams")["count"]
"""


@pytest.fixture
def done(monkeypatch):
    """Until it is set, both tools loop when they are asked to."""
    event = threading.Event()

    def read_until_done(db, *_):
        while not event.wait(0.001):
            db.find("teams")

    monkeypatch.setattr(Db, "now", lambda _: "done" if event.is_set() else "")
    monkeypatch.setattr(Db, "arg", read_until_done)
    monkeypatch.setattr(toolcode, "MAX_SECONDS", PATIENCE)
    monkeypatch.setattr(lanes, "ON_THE_LOOP", 0.002)
    monkeypatch.setattr(lanes, "BRIEF_LANES", ((0.01, 8), (0.02, 4)))
    yield event
    event.set()


@asynccontextmanager
async def calling(world):
    with Fleet(world) as fleet:
        async with httpx2.AsyncClient(trust_env=False, timeout=PATIENCE) as http:

            async def call(episode, tool, **arguments):
                params = {"name": tool, "arguments": arguments}
                request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
                headers = {"Accept": "application/json, text/event-stream"}
                answer = await http.post(fleet.url(episode), json=request, headers=headers)
                return answer.json()["result"]["content"][0]["text"]

            yield call


@pytest.mark.parametrize("slow", ["sandboxed", "plain"])
async def test_more_looping_calls_than_threads_stall_no_other_episode(slow, done, monkeypatch):
    world, arrived, run = World.of_draft(shop.draft(CODE)), threading.Semaphore(0), lanes.Lanes.run
    monkeypatch.setattr(lanes.Lanes, "run", lambda *given: (arrived.release(), run(*given))[1])
    episodes = [world.episode() for _ in range(42)]
    async with calling(world) as call:
        looping = [asyncio.create_task(call(episode, slow, loops=True)) for episode in episodes]
        for _ in episodes:
            assert await asyncio.to_thread(arrived.acquire, timeout=PATIENCE)
        assert [await call(world.episode(), tool) for tool in ("plain", "sandboxed")] == ["3", "3"]
        assert not any(task.done() for task in looping)
        done.set()
        assert set(await asyncio.gather(*looping)) == {"3"}
    # However often a call was begun, it is there once.
    assert {(len(episode.calls()), len(episode.diff())) for episode in episodes} == {(1, 1)}


async def test_a_plain_call_in_memory_takes_no_thread_and_one_on_disk_does(tmp_path, monkeypatch):
    world, threads = shop.install(tmp_path, shop.draft(CODE)), []
    monkeypatch.setattr(lanes, "ON_THE_LOOP", PATIENCE)
    monkeypatch.setattr(Db, "arg", lambda *_: threads.append(threading.current_thread().name))
    async with calling(world) as call:
        for episode in (world.episode(), "main"):
            await call(episode, "plain", loops=True)
    assert [name == "worldfleet" for name in threads] == [True, False]


async def test_calls_wait_in_order_and_one_episode_cannot_take_every_place(monkeypatch):
    monkeypatch.setattr(lanes, "MAX_WAITING", 5)
    monkeypatch.setattr(lanes, "MAX_WAITING_EACH", 3)
    own, go, made = lanes.Lanes(shared=True), threading.Event(), []

    def attempt(name, haste):
        if haste and (name.endswith("0") or not haste.waits):
            raise Postponed
        assert go.wait(PATIENCE)
        made.append(name)

    names = ["a0", "a1", "a2", "a3", "b0", "b1", "b2"]
    calls = {name: asyncio.create_task(own.run(name[0], name, partial(attempt, name))) for name in names}
    for name, limit in ("a3", "3 calls to this episode"), ("b2", "5 calls to this server"):
        with pytest.raises(TooMany, match=limit):
            await calls.pop(name)
    go.set()
    await asyncio.gather(*calls.values())
    await own.run("a", "tool", partial(attempt, "a4"))
    assert sorted(made, key=lambda name: name[0]) == ["a0", "a1", "a2", "a4", "b0", "b1"]


async def test_a_quick_call_does_not_overtake_one_whose_turn_has_just_come(monkeypatch):
    async def without_a_thread(_lane, _tool, attempt):
        await asyncio.sleep(0)
        attempt(None)

    def attempt(number, haste):
        if number < 2 and haste:
            raise Postponed
        made.append(number)

    monkeypatch.setattr(lanes._Lane, "run", without_a_thread)
    own, made, sent = lanes.Lanes(shared=True), [], []
    for number in range(2):
        sent.append(asyncio.create_task(own.run("e", "tool", partial(attempt, number))))
    for number in range(2, 8):  # One at each turn of the loop.
        await asyncio.sleep(0)
        sent.append(asyncio.create_task(own.run("e", "tool", partial(attempt, number))))
    await asyncio.gather(*sent)
    assert made == [*range(8)]


async def test_a_lone_client_is_held_only_to_the_servers_limit(monkeypatch):
    def attempt(haste):
        if not haste.waits:
            raise Postponed
        return "made"

    monkeypatch.setattr(lanes, "MAX_WAITING_EACH", 1)
    own = lanes.Lanes(shared=False)
    assert await asyncio.gather(*(own.run("e", "tool", attempt) for _ in range(3))) == ["made"] * 3


@pytest.mark.parametrize("mode", ["legacy", "auto"])
async def test_a_call_past_the_limit_has_its_own_code_and_changes_nothing(tmp_path, monkeypatch, mode):
    monkeypatch.setattr(lanes, "MAX_WAITING_EACH", 0)
    world = shop.install(tmp_path, shop.draft(CODE))
    with Fleet(world) as fleet:
        async with Client(fleet.url(), mode=mode) as client:
            with pytest.raises(MCPError, match="send it again") as refused:
                await client.call_tool("plain", {})
    assert (refused.value.code, world.episode("main").calls()) == (429, [])


def test_calls_that_came_together_share_one_look_at_the_files(tmp_path, monkeypatch):
    looks, clock = [], iter(range(100))
    monkeypatch.setattr(World, "outdated", lambda _: looks.append(1))
    monkeypatch.setattr("worldfleet.fleet.host.monotonic", lambda: next(clock))
    with Host(shop.install(tmp_path, shop.draft(CODE))) as host:
        for arrived in (-2, -1, 0.5):
            host.call(Address(), "plain", {}, since=arrived)
    assert len(looks) == 2
