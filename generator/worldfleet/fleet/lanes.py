"""Where a server makes its calls, so that slow ones delay only each other.

A call is first tried on the event loop, since a thread would cost more than most calls do. One that runs out
of time has changed nothing, so it is made again in the next lane, which allows more and has its own threads.
"""

import asyncio
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import TypeVar
from weakref import WeakValueDictionary

from anyio import CapacityLimiter, to_thread

from worldfleet.fleet.errors import TooMany
from worldfleet.store.budget import Budget, Postponed

T = TypeVar("T")

ON_THE_LOOP = 0.02
"""Seconds."""
BRIEF_LANES = ((0.1, 8), (1.0, 4))
"""The seconds and the threads of each."""
LAST_THREADS = 4
MAX_WAITING = 10_000
MAX_WAITING_EACH = 1000
"""For one episode, so that its client cannot take the others' places."""


class Lanes:
    """For one event loop. Unless they are `shared` by several clients, one episode may take every place."""

    def __init__(self, *, shared: bool) -> None:
        self._shared = shared
        self._brief = [_Lane(seconds, threads) for seconds, threads in BRIEF_LANES]
        self._last = _Lane(None, LAST_THREADS)
        self._queues: dict[str, _Queue] = {}
        """Of the episodes that have calls waiting."""
        self._waiting = 0

    async def run(self, episode: str, tool: Hashable, attempt: Callable[[Budget | None], T]) -> T:
        """An episode's calls are made in the order in which they come, and wait for that without a thread."""
        # Pausing before and after, requests that came together make their calls together, and then answer
        # together. Each part's code stays in the CPU's caches, which saves a quarter of a call.
        await asyncio.sleep(0)
        if episode not in self._queues:
            try:
                result = attempt(Budget(ON_THE_LOOP, waits=False))
            except Postponed:
                pass
            else:
                await asyncio.sleep(0)
                return result
        with self._place(episode) as queue:
            async with queue.turn:
                for lane in self._brief:
                    with suppress(Postponed):
                        return await lane.run(tool, attempt)
                return await self._last.run(tool, attempt)

    @contextmanager
    def _place(self, episode: str) -> Iterator["_Queue"]:
        queue = self._queues.get(episode) or _Queue()
        hint = "this one was not made; send it again once some have been answered"
        if self._shared and queue.waiting >= MAX_WAITING_EACH:
            raise TooMany(f"{MAX_WAITING_EACH:,} calls to this episode are waiting already", hint)
        if self._waiting >= MAX_WAITING:
            raise TooMany(f"{MAX_WAITING:,} calls to this server are waiting already", hint)
        self._queues[episode] = queue
        self._waiting += 1
        queue.waiting += 1
        try:
            yield queue
        finally:
            self._waiting -= 1
            queue.waiting -= 1
            if not queue.waiting:
                del self._queues[episode]


@dataclass
class _Queue:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    waiting: int = 0


class _Lane:
    def __init__(self, seconds: float | None, threads: int) -> None:
        self._seconds, self._share, self._threads = seconds, threads // 2, CapacityLimiter(threads)
        self._shares: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()

    async def run(self, tool: Hashable, attempt: Callable[[Budget | None], T]) -> T:
        """One tool gets half of the threads, however many episodes call it."""
        async with self._shares.setdefault(tool, asyncio.Semaphore(self._share)):
            return await to_thread.run_sync(
                lambda: attempt(Budget(self._seconds) if self._seconds else None), limiter=self._threads
            )
