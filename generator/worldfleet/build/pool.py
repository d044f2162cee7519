"""Spreads jobs over workers. Only a pool knows where a job runs."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain, islice
from typing import TypeVar

import anyio
import anyio.to_process

from worldfleet.formats.errors import WorldfleetError

Job = TypeVar("Job")
Result = TypeVar("Result")
T = TypeVar("T")

TRIES = 3
"""How many workers may die with one job, before the job is taken to be the cause."""
_SAFE_PATH = "PYTHONSAFEPATH"


class JobFault(WorldfleetError):
    """A job failed through no fault of its input."""


class PoolLost(JobFault):
    """No job can be run any more."""


class WorkerDied(Exception):
    """A worker ended before it gave a job's result."""


class Pool(ABC):
    size: int
    """How many jobs to have under way at once."""
    is_remote: bool
    """Whether its workers cannot read this machine's files."""

    def share(self, value: T) -> Callable[[], T]:
        """For many jobs to carry in place of a large value. Calling it in a worker gives the value."""
        return partial(_itself, value)

    async def run(self, work: Callable[[Job], Result], job: Job) -> Result | WorldfleetError:
        """What came of one job. It may be done more than once. Raises `PoolLost`."""
        for _ in range(TRIES):
            with suppress(WorkerDied):
                return await self.run_once(work, job)
        return JobFault(f"its worker process died, {TRIES} times over", "it may have run out of memory")

    @abstractmethod
    async def run_once(self, work: Callable[[Job], Result], job: Job) -> Result | WorldfleetError:
        """`attempt`, in a worker. Raises `WorkerDied` or `PoolLost`."""


class Cores(Pool):
    """A process for each of this machine's cores."""

    is_remote = False

    def __init__(self) -> None:
        self.size = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

    async def run_once(self, work: Callable[[Job], Result], job: Job) -> Result | WorldfleetError:
        try:
            return await anyio.to_process.run_sync(attempt, work, job, cancellable=True)
        except anyio.BrokenWorkerProcess:
            raise WorkerDied from None


CORES = Cores()


def spread(
    work: Callable[[Job], Result],
    jobs: Iterable[Job],
    done: Callable[[Job, Result | WorldfleetError], None],
    pool: Pool = CORES,
) -> None:
    """Give each job to `work`, a module-level function, and what came of it to `done`, once, in this thread.

    A job whose worker dies goes to another. Whatever else goes wrong with it reaches `done` as an error,
    and no other job is affected. Jobs are drawn only as workers fall free.
    """
    waiting = iter(jobs)
    first = list(islice(waiting, 2))
    if len(first) < 2 and not pool.is_remote:
        for job in first:
            done(job, attempt(work, job))
        return
    waiting = chain(first, waiting)

    async def lane() -> None:
        for job in waiting:
            done(job, await pool.run(work, job))

    with _safe_path():
        anyio.run(side_by_side, lane, pool.size)


async def side_by_side(lane: Callable[[], Coroutine[None, None, None]], count: int) -> None:
    """Run so many of `lane` at once. The first exception, such as an interruption, ends all and is raised."""
    try:
        async with anyio.create_task_group() as lanes:
            for _ in range(count):
                lanes.start_soon(lane)
    except BaseExceptionGroup as group:
        raise group.exceptions[0] from None


@contextmanager
def _safe_path() -> Iterator[None]:
    """A worker starts with `python -m`, and would otherwise run a `random.py` in the current folder."""
    was = os.environ.get(_SAFE_PATH, "")
    os.environ[_SAFE_PATH] = "1"
    try:
        yield
    finally:
        os.environ[_SAFE_PATH] = was


def attempt(work: Callable[[Job], Result], job: Job) -> Result | WorldfleetError:
    """Do a job in this process."""
    try:
        return work(job)
    except WorldfleetError as error:
        return error
    except Exception as error:
        return JobFault(f"a fault in worldfleet: {type(error).__name__}: {error}", "please report it")


def _itself(value: T) -> T:
    return value
