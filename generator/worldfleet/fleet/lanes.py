"""Where a server makes its calls, so that slow ones delay only each other.

A call is first tried on the event loop, since a thread would cost more than most calls do. One that runs out
of time has changed nothing, so it is made again in the next lane, which allows more and has its own threads.
"""

import asyncio
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import TypeVar
from weakref import WeakValueDictionary

from anyio import CapacityLimiter, to_thread

from worldfleet.formats.errors import WorldfleetError
from worldfleet.store.budget import Budget, Postponed

T = TypeVar("T")

ON_THE_LOOP = 0.02
"""Seconds."""
BRIEF_LANES = ((0.1, 8), (1.0, 4))
"""The seconds and the threads of each."""
LAST_THREADS = 4
MAX_WAITING = 10_000


class Lanes:
    """For one event loop."""

    def __init__(self) -> None:
        self._brief = [_Lane(seconds, threads) for seconds, threads in BRIEF_LANES]
        self._last = _Lane(None, LAST_THREADS)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waiting = 0

    async def run(self, episode: str, tool: Hashable, attempt: Callable[[Budget | None], T]) -> T:
        """An episode's calls are made in the order in which they come, and wait for that without a thread."""
        # Pausing before and after, requests that came together make their calls together, and then answer
        # together. Each part's code stays in the CPU's caches, which saves a quarter of a call.
        await asyncio.sleep(0)
        if (turn := self._turns.get(episode)) is None or not turn.locked():
            try:
                result = attempt(Budget(ON_THE_LOOP, waits=False))
                await asyncio.sleep(0)
                return result
            except Postponed:
                turn = self._turns.setdefault(episode, asyncio.Lock())
        if self._waiting >= MAX_WAITING:
            raise WorldfleetError(f"{MAX_WAITING:,} calls are waiting already", "send it again later")
        self._waiting += 1
        try:
            async with turn:
                for lane in self._brief:
                    with suppress(Postponed):
                        return await lane.run(tool, attempt)
                return await self._last.run(tool, attempt)
        finally:
            self._waiting -= 1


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
