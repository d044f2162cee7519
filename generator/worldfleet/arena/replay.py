"""Making a run's calls again on fresh episodes, and scoring them again."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import anyio
import anyio.lowlevel

from worldfleet.arena.agents import verdict_on
from worldfleet.arena.attempt import Attempt, Job
from worldfleet.arena.seat import Verdict
from worldfleet.arena.tally import Tally
from worldfleet.arena.worlds import Worlds
from worldfleet.arena.writer import Plan, writing
from worldfleet.build.outcome import Progress
from worldfleet.formats.errors import BadInput
from worldfleet.formats.run import Run, Trajectory
from worldfleet.formats.summary import Summary
from worldfleet.formats.task import Task
from worldfleet.llm.endpoint import Endpoint
from worldfleet.runtime.world import World

if TYPE_CHECKING:
    from worldfleet.llm.chat import Chat


class Difference(NamedTuple):
    task: str
    sample: int
    what: str


@dataclass(frozen=True)
class Replayed:
    trajectories: list[Trajectory]
    differences: list[Difference]
    summary: Summary

    def keep(self, folder: Path, plan: Plan, source: Path) -> None:
        with writing(folder, plan, source) as writer:
            for trajectory in self.trajectories:
                writer.add(trajectory)
            writer.finish(self.summary)


def corrected(tasks: Sequence[Task], others: Sequence[Task], place: str, *, judged: bool) -> list[Task]:
    """Each task, or its namesake among `others`, which must ask the same of an agent."""
    by_id = {task.id: task for task in others}
    if not any(task.id in by_id for task in tasks):
        raise BadInput(f"{place}: has none of the run's tasks", "correct a copy of the run's tasks.jsonl")
    for old in tasks:
        new = by_id.setdefault(old.id, old)
        for part in "world", "setup", "instruction", "view":
            if getattr(new, part) != getattr(old, part):
                message = f"{place}: task {old.id} has another {part} than the agent was given"
                raise BadInput(message, "evaluate it afresh: worldfleet eval TASKS")
        if new.checks.rubric not in (None, old.checks.rubric) and not judged:
            raise BadInput(f"{place}: task {old.id} has a new rubric", "name a judge with --judge-model")
    return [by_id[task.id] for task in tasks]


def replay(run: Run, plan: Plan, worlds: Worlds, judge: Endpoint | None, progress: Progress) -> Replayed:
    """The run's attempts at the plan's tasks. With no `judge`, its verdicts stand."""
    tasks = {task.id: task for task in plan.tasks}
    stored = [one for one in run.trajectories() if one.task in tasks]
    again: list[Trajectory] = []

    async def play(chat: "Chat | None") -> None:
        for old in stored:
            is_whole, task = not old.error or (old.error.kind == "judge" and chat), tasks[old.task]
            again.append(await _again(old, task, worlds.of(task), chat) if is_whole else old)
            await anyio.lowlevel.checkpoint()  # Where Ctrl-C takes effect.
            progress(len(again), len(stored))

    async def play_judged(endpoint: Endpoint) -> None:
        from worldfleet.llm.chat import Chat  # Importing `openai` takes a second.

        async with Chat(endpoint) as chat:
            await play(chat)

    anyio.run(partial(play_judged, judge) if judge else partial(play, None))
    changes = zip(stored, again, strict=True)
    differences = [Difference(*old.key, what) for old, new in changes for what in _differences(old, new)]
    return Replayed(again, differences, Tally(plan.settings, plan.tasks, again).summary())


def _differences(old: Trajectory, new: Trajectory) -> list[str]:
    """The first call that went another way, and any change of score."""
    before, after = ([use for turn in one.turns for use in turn.calls] for one in (old, new))
    found = [
        f"call {number}, to {was.name}, has another result"
        for number, (was, now) in enumerate(zip(before, after, strict=False), 1)
        if (was.outcome, was.result) != (now.outcome, now.result)
    ][:1]
    if old.reward != new.reward:
        found.append(f"it was {_outcome(old)}, and is now {_outcome(new)}")
    return found


def _outcome(trajectory: Trajectory) -> str:
    return "an error" if trajectory.error else "a pass" if trajectory.reward == 1 else "a failure"


async def _again(old: Trajectory, task: Task, world: World, judge: "Chat | None") -> Trajectory:
    with Attempt(Job(task, old.sample)) as attempt:
        attempt.begin(world)
        for earlier in old.turns:
            attempt.turns.append(turn := earlier.model_copy(update={"calls": []}))
            for use in earlier.calls:
                if isinstance(use.arguments, dict) and use.name in attempt.seat.tools:
                    attempt.use(turn, use.name, use.arguments)
                else:
                    turn.calls.append(use)
        attempt.stop, attempt.answer = old.stop, old.answer
        attempt.score(await verdict_on(attempt, judge) if judge and attempt.needs_judge else _verdict(old))
    return attempt.trajectory().model_copy(update={"system": old.system, "seconds": old.seconds})


def _verdict(old: Trajectory) -> Verdict | None:
    return next(((check.passed, check.explanation) for check in old.checks if check.name == "rubric"), None)
