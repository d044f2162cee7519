"""The consistency filter: a task is kept if two of five ReAct runs reach its reference outcome."""

from typing import TYPE_CHECKING

from anyio import to_thread

from worldfleet.arena import agents
from worldfleet.arena.attempt import Attempt, Job
from worldfleet.formats.run import Settings
from worldfleet.formats.task import Task
from worldfleet.llm.errors import EndpointUnusable
from worldfleet.runtime.world import World
from worldfleet.tasks.proof.play import Rejected

if TYPE_CHECKING:
    from worldfleet.llm.chat import Chat

RUNS, AGREEING = 5, 2


async def require_consistency(chat: "Chat", world: World, task: Task) -> Task:
    """Raises `Rejected`; or the error of a run that gave no verdict, if that run could have decided it."""
    passed, failed, faults = 0, 0, []
    for sample in range(RUNS):
        with Attempt(Job(task, sample)) as attempt:
            await to_thread.run_sync(attempt.begin, world)
            await agents.react(attempt, chat, Settings(agent="react"))
            verdict = await agents.verdict_on(attempt, chat) if attempt.needs_judge else None
            await to_thread.run_sync(attempt.score, verdict)
        if isinstance(attempt.fault, EndpointUnusable) and not chat.requests:
            raise attempt.fault
        if attempt.fault:
            faults.append(attempt.fault)
        elif attempt.trajectory().reward:
            passed += 1
        else:
            failed += 1
        if passed == AGREEING:
            return task
        if failed > RUNS - AGREEING:
            raise Rejected(f"fewer than {AGREEING} of {RUNS} runs of the model solve it")
    raise faults[0]
