import asyncio
import threading
from contextlib import asynccontextmanager

import httpx2
import pytest
from tests.fleet.office import PATIENCE
from tests.store import shop

from worldfleet.fleet import lanes
from worldfleet.fleet.address import Address
from worldfleet.fleet.host import Host
from worldfleet.fleet.server import Fleet
from worldfleet.formats.errors import WorldfleetError
from worldfleet.runtime import bridge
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
    monkeypatch.setattr(bridge, "MAX_SECONDS", PATIENCE)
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


async def test_an_episodes_calls_wait_in_order_and_not_without_number(monkeypatch):
    monkeypatch.setattr(lanes, "MAX_WAITING", 3)
    own, go, made = lanes.Lanes(), threading.Event(), []

    def attempt(number, haste):
        if number == 0 and haste:
            raise Postponed
        assert go.wait(PATIENCE)
        made.append(number)

    calls = [own.run("e", "tool", lambda haste, number=number: attempt(number, haste)) for number in range(4)]
    *waiting, last = map(asyncio.create_task, calls)
    with pytest.raises(WorldfleetError, match="3 calls are waiting"):
        await last
    go.set()
    await asyncio.gather(*waiting)
    assert made == [0, 1, 2]


def test_calls_that_came_together_share_one_look_at_the_files(tmp_path, monkeypatch):
    looks, clock = [], iter(range(100))
    monkeypatch.setattr(World, "outdated", lambda _: looks.append(1))
    monkeypatch.setattr("worldfleet.fleet.host.monotonic", lambda: next(clock))
    with Host(shop.install(tmp_path, shop.draft(CODE))) as host:
        for arrived in (-2, -1, 0.5):
            host.call(Address(), "plain", {}, since=arrived)
    assert len(looks) == 2
