"""The agents that `eval` runs. Each acts in an attempt that has begun, and leaves its answer there."""

from typing import TYPE_CHECKING, Any

from anyio import to_thread

from worldfleet.arena.attempt import Attempt, JudgeFault
from worldfleet.arena.seat import Verdict
from worldfleet.formats.dialogue import Turn
from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.run import Settings
from worldfleet.llm.errors import BudgetSpent, ModelError
from worldfleet.llm.judge import judge
from worldfleet.llm.react import Limits, ReAct
from worldfleet.tasks.episode import BUSY
from worldfleet.tasks.values import spelled

if TYPE_CHECKING:
    from worldfleet.llm.chat import Chat


def idle(attempt: Attempt) -> None:
    attempt.stop = "answered"


def reference(attempt: Attempt) -> None:
    """The task's own solution. It never fails as an agent: a step that is refused is the task's fault."""
    names = {(tool.service, tool.name): name for name, tool in attempt.seat.tools.items()}
    for number, step in enumerate(attempt.task.solution, 1):
        place, hint = f"step {number} of the solution", "prove it again: worldfleet taskset prove FILE"
        if (name := names.get((step.service, step.tool))) is None:
            raise WorldfleetError(f"{place} calls {step.service} {step.tool}, which is not shown", hint)
        while True:
            attempt.turns.append(turn := Turn())
            if (use := attempt.use(turn, name, step.arguments)).result != BUSY:
                break
        if use.outcome != "ok":
            raise WorldfleetError(f"{place} is refused: {use.result}", hint)
    attempt.stop, attempt.answer = "answered", attempt.task.answer


def limits_of(settings: Settings) -> Limits:
    return Limits(settings.max_turns or Limits.turns, settings.max_attempt_tokens, settings.max_reply_tokens)


async def react(attempt: Attempt, chat: "Chat", settings: Settings) -> None:
    async def call(name: str, arguments: dict[str, Any]) -> str:
        return await to_thread.run_sync(attempt.seat.call, name, arguments)

    limits = limits_of(settings)
    sample = f"{attempt.task.id} {attempt.sample}"
    agent = ReAct(
        chat, attempt.seat.functions(), call, limits, temperature=settings.temperature, sample=sample
    )
    attempt.turns = agent.turns
    ending = await agent.run(attempt.seat.system, attempt.task.instruction)
    attempt.stop, attempt.answer = ending.stop, ending.answer


async def verdict_on(attempt: Attempt, chat: "Chat") -> Verdict:
    task = attempt.task
    try:
        verdict = await judge(chat, task.instruction, task.checks.rubric or "", spelled(attempt.answer))
    except BudgetSpent:
        raise
    except ModelError as error:
        raise JudgeFault(error) from error
    return verdict.passed, verdict.reason
