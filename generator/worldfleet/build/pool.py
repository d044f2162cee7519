"""Spreads jobs over the machine's cores. This is the only module that knows where a job runs."""

import os
from collections.abc import Callable, Iterable
from itertools import chain, islice
from typing import TypeVar

import anyio
import anyio.to_process

from worldfleet.formats.errors import WorldfleetError

Job = TypeVar("Job")
Result = TypeVar("Result")


class JobFault(WorldfleetError):
    """A job failed through no fault of its input."""


def spread(
    work: Callable[[Job], Result],
    jobs: Iterable[Job],
    done: Callable[[Job, Result | WorldfleetError], None],
) -> None:
    """Give each job to `work`, a module-level function, and what came of it to `done`, in this thread.

    Whatever goes wrong with a job, even the death of its worker, reaches `done` as an error, and no other
    job is affected. Jobs are drawn only as workers fall free.
    """
    waiting = iter(jobs)
    first = list(islice(waiting, 2))
    if len(first) < 2:
        for job in first:
            done(job, attempt(work, job))
        return
    waiting = chain(first, waiting)

    async def lane() -> None:
        for job in waiting:
            try:
                result = await anyio.to_process.run_sync(attempt, work, job, cancellable=True)
            except anyio.BrokenWorkerProcess:
                result = JobFault("its worker process died", "it may have run out of memory")
            done(job, result)

    async def lanes() -> None:
        async with anyio.create_task_group() as group:
            for _ in range(_cores()):
                group.start_soon(lane)

    anyio.run(lanes)


def attempt(work: Callable[[Job], Result], job: Job) -> Result | WorldfleetError:
    """Do a job in this process."""
    try:
        return work(job)
    except WorldfleetError as error:
        return error
    except Exception as error:
        return JobFault(f"a fault in worldfleet: {type(error).__name__}: {error}", "please report it")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
