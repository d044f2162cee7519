"""One attempt at one task, from starting its episode to its trajectory."""

import time
from dataclasses import asdict
from typing import Any, NamedTuple, Self

from pydantic import JsonValue

from worldfleet.arena.remote import RemoteSeat
from worldfleet.arena.seat import Seat, Verdict
from worldfleet.build.pool import JobFault
from worldfleet.formats.dialogue import Stop, ToolUse, Turn
from worldfleet.formats.errors import Refusal, ToolFault, WorldfleetError
from worldfleet.formats.run import Cause, Check, Trajectory
from worldfleet.formats.task import Task
from worldfleet.llm.errors import BudgetSpent, ContextOverflow, ModelError
from worldfleet.runtime.world import World
from worldfleet.tasks.episode import start


class Job(NamedTuple):
    task: Task
    sample: int


class JudgeFault(WorldfleetError):
    """The judge gave no verdict."""

    def __init__(self, cause: ModelError) -> None:
        super().__init__(f"the judge failed: {cause.message}", cause.hint)


class Attempt:
    """Inside `with`, `begin`, act and `score`. An exception there becomes the trajectory's error."""

    def __init__(self, job: Job) -> None:
        self.task, self.sample = job
        self.turns: list[Turn] = []
        self.answer: JsonValue = None
        self.stop: Stop | None = None
        self.fault: Exception | None = None
        self._outcome: dict[str, Any] = {}
        self._system, self._began = "", time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> bool:
        if not isinstance(error, Exception) or isinstance(error, BudgetSpent):
            return False  # The attempt is unfinished, and not failed.
        self.fault, self._outcome = error, {"error": _cause(error)}
        return True

    def begin(self, world: World) -> None:
        self.take(Seat(world, start(world, self.task)))

    def take(self, seat: Seat | RemoteSeat) -> None:
        self.seat, self._system = seat, seat.system

    def use(self, turn: Turn, name: str, arguments: dict[str, Any]) -> ToolUse:
        """Make a call, as a part of `turn`."""
        turn.calls.append(use := ToolUse(name=name, arguments=arguments, outcome="fault", result=""))
        try:
            use.outcome, use.result = "ok", self.seat.call(name, arguments)
        except Refusal as refusal:
            use.outcome, use.result = "refused", str(refusal)
        return use

    @property
    def needs_judge(self) -> bool:
        return bool(self.task.checks.rubric and self.answer and self.answer != self.task.answer)

    def score(self, verdict: Verdict | None = None) -> None:
        score = self.seat.score(self.answer, verdict)
        self._outcome = {"reward": score.reward, "checks": [Check(**asdict(one)) for one in score.checks]}

    def failed(self, error: Exception) -> Trajectory:
        """The trajectory of one that could not even begin."""
        self._outcome = {"error": _cause(error)}
        return self.trajectory()

    def trajectory(self) -> Trajectory:
        task = self.task
        for use in (use for turn in self.turns for use in turn.calls):
            if tool := self.seat.tools.get(use.name):
                masks = task.view.names.get(tool.service, {})
                use.service = tool.service
                use.tool = next((real for real, shown in masks.items() if shown == tool.name), tool.name)
        return Trajectory(
            task=task.id,
            sample=self.sample,
            world=task.world,
            kind=task.kind,
            difficulty=task.difficulty,
            system=self._system,
            turns=self.turns,
            answer=self.answer,
            stop=self.stop,
            seconds=max(round(time.monotonic() - self._began, 3), 0.001),  # A file would leave 0 out.
            **self._outcome,
        )


def _cause(error: Exception) -> Cause:
    match error:
        case JudgeFault():
            return Cause(kind="judge", message=error.line)
        case ContextOverflow():
            return Cause(kind="context", message=error.line)
        case ModelError():
            return Cause(kind="endpoint", message=error.line)
        case ToolFault():
            return Cause(kind="tool", message=error.line)
        case JobFault():
            return Cause(kind="harness", message=error.line)
        case WorldfleetError():
            return Cause(kind="task", message=error.line)
    return Cause(kind="harness", message=f"a fault in worldfleet: {type(error).__name__}: {error}")
