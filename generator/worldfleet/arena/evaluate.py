"""Running an agent on every task and sample of a run that has no score yet."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import anyio
from anyio import to_thread

from worldfleet.arena import agents
from worldfleet.arena.attempt import Attempt, Job, JudgeFault
from worldfleet.arena.remote import RemoteSeat
from worldfleet.arena.scripted import AGENTS, run_scripted
from worldfleet.arena.tally import Tally
from worldfleet.arena.training.local import Local
from worldfleet.arena.worlds import Worlds
from worldfleet.arena.writer import Writer
from worldfleet.build.outcome import Progress
from worldfleet.build.pool import CORES, Pool, PoolLost, side_by_side
from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.run import Settings, Trajectory
from worldfleet.formats.summary import Summary
from worldfleet.formats.task import Task
from worldfleet.llm.endpoint import Endpoint
from worldfleet.llm.errors import BudgetSpent, EndpointFault, EndpointUnusable

if TYPE_CHECKING:
    from worldfleet.llm.chat import Chat

Keep = Callable[[Trajectory], None]

OUTAGE = 25
"""After this many attempts in a row have failed at an endpoint, the rest would too."""


@dataclass(frozen=True)
class Models:
    """Whom a run asks, and how hard."""

    agent: Endpoint
    judge: Endpoint | None
    concurrency: int
    budget: int | None


@dataclass(frozen=True)
class Outcome:
    summary: Summary
    halt: WorldfleetError | None = None
    """Why the run stopped early."""


def evaluate(
    writer: Writer,
    tasks: Sequence[Task],
    worlds: Worlds,
    models: Models | Local | None,
    progress: Progress,
    pool: Pool = CORES,
) -> Outcome:
    settings = writer.run.settings
    tally = Tally(settings, tasks, writer.run.attempts())
    jobs, total, halt = tally.unscored(), len(tasks) * settings.samples, None
    done = total - len(jobs)

    def keep(trajectory: Trajectory) -> None:
        nonlocal done
        writer.add(trajectory)
        tally.add(trajectory)
        progress(done := done + 1, total)

    if models is None:
        run_scripted(AGENTS[settings.agent], jobs, worlds, keep, pool)
    elif jobs and isinstance(models, Local):
        for trajectory in models.attempt(jobs, worlds, settings):
            keep(trajectory)
    elif jobs and isinstance(models, Models):
        halt = anyio.run(_Rollouts(settings, worlds, models, keep, pool).run, jobs, writer.cache)
    writer.finish(summary := tally.summary())
    return Outcome(summary, halt)


class _Rollouts:
    def __init__(self, settings: Settings, worlds: Worlds, models: Models, keep: Keep, pool: Pool) -> None:
        self._settings, self._worlds, self._models, self._keep = settings, worlds, models, keep
        self._pool = pool
        self._halt: WorldfleetError | None = None
        self._faults_in_a_row = 0

    async def run(self, jobs: Sequence[Job], cache: Path) -> WorldfleetError | None:
        from worldfleet.llm.chat import Chat  # Importing `openai` takes a second.

        models, waiting = self._models, iter(jobs)
        async with AsyncExitStack() as stack:
            chat = await stack.enter_async_context(Chat(models.agent, cache=cache, budget=models.budget))
            judge = await stack.enter_async_context(Chat(models.judge)) if models.judge else None
            await side_by_side(partial(self._lane, waiting, chat, judge), min(models.concurrency, len(jobs)))
        return self._halt

    async def _lane(self, jobs: Iterator[Job], chat: "Chat", judge: "Chat | None") -> None:
        while self._halt is None and (job := next(jobs, None)):
            try:
                with Attempt(job) as attempt:
                    await self._begin(attempt)
                    await agents.react(attempt, chat, self._settings)
                    verdict = (
                        await agents.verdict_on(attempt, judge) if judge and attempt.needs_judge else None
                    )
                    await to_thread.run_sync(attempt.score, verdict)
            except BudgetSpent as spent:
                self._halt = spent
                return
            self._keep(attempt.trajectory())
            self._watch(attempt.fault, chat, judge)

    async def _begin(self, attempt: Attempt) -> None:
        task, pool = attempt.task, self._pool
        if pool.is_remote:
            attempt.take(await to_thread.run_sync(RemoteSeat, pool, self._worlds.shipped(task, pool), task))
        else:
            await to_thread.run_sync(attempt.begin, self._worlds.of(task))

    def _watch(self, fault: Exception | None, chat: "Chat", judge: "Chat | None") -> None:
        """Halts a run that cannot go on. An endpoint that has been answering may refuse just one request."""
        cause, asked = (fault.__cause__, judge or chat) if isinstance(fault, JudgeFault) else (fault, chat)
        self._faults_in_a_row = self._faults_in_a_row + 1 if isinstance(cause, EndpointFault) else 0
        if isinstance(cause, PoolLost) or (isinstance(cause, EndpointUnusable) and not asked.requests):
            self._halt = cause
        elif isinstance(cause, EndpointFault) and self._faults_in_a_row >= OUTAGE:
            self._halt = EndpointFault(f"{OUTAGE} attempts in a row failed: {cause.message}", cause.hint)
