"""An episode that was started for a task."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from worldfleet.formats.errors import BadInput, ToolFault, suggest
from worldfleet.formats.task import Setup, Task, Wait
from worldfleet.runtime.episode import Episode, Result
from worldfleet.runtime.program import Program
from worldfleet.runtime.world import Tool, World
from worldfleet.store.history import History
from worldfleet.tasks.kept import proven_on
from worldfleet.tasks.scoring import Check, Judge, Score, checks_of
from worldfleet.tasks.view import Viewer

BUSY = "The service is temporarily unavailable (503), and did nothing. Try the same call again."


class _Pinned:
    """A task was proven on this code, so its episode takes up no later edit."""

    def __init__(self, world: World) -> None:
        self.program: Program = world.program
        self.shelf = world.shelf


class TaskEpisode(Episode):
    """Made by `World.episode(task=...)`. It begins after the task's set-up, and shows the task's tools."""

    task: Task

    def __init__(self, task: Task, start: Episode, at: Episode | None = None) -> None:
        """`at` is a descendant of `start` to go on from."""
        super().__init__(start._home, start._program, (at or start)._current().fork(), None, start._start)
        self.task, self._beginning = task, start
        self._viewer = Viewer(start._program, task.view)
        self._failed: Counter[tuple[str, str]] = Counter()

    def tools(self) -> list[Tool]:
        """Those that the task shows, by the names that it gives them."""
        return list(self._viewer.tools)

    def call(self, service: str, tool: str, args: Mapping[str, Any] | None = None) -> Result:
        real = self._viewer.real_name(service, tool)
        with self._lock:
            called = service, real
            for fault in self.task.view.faults:
                if (fault.service, fault.tool) == called and self._failed[called] < fault.times:
                    self._failed[called] += 1
                    return Result(False, None, BUSY, [], frozenset(), frozenset())
            result = super().call(service, real, args)
        if result.ok or real == tool:
            return result
        return replace(result, error=self._viewer.mask(service, result.error), _answer=None)

    def score(self, answer: Any = None, *, judge: Judge | None = None) -> Score:
        """The verdict on its state as it is now, and on the agent's final answer. It changes nothing."""
        with self._lock:
            return Score(list(self._checks(answer, judge)))

    def _checks(self, answer: Any, judge: Judge | None = None) -> Iterator[Check]:
        return checks_of(self.task, self._beginning, self, self._program.recipe.schemas, answer, judge)

    def reset(self) -> None:
        with self._lock:
            super().reset()
            self._failed.clear()

    def fork(self, name: str | None = None, *, after: int | None = None) -> "TaskEpisode":
        if name is not None:
            raise BadInput("a task's episode lives in memory", "give no name")
        with self._lock:
            twin = TaskEpisode(
                self.task, self._beginning, self if after is None else super().fork(after=after)
            )
            twin._failed = self._failed.copy()
        return twin


def start(world: World, task: Task) -> TaskEpisode:
    if (fitting := proven_on(world, task)) is None:
        whose = "another version of it" if task.world == world.name else f'the world "{task.world}"'
        raise BadInput(
            f'task {task.id} does not fit "{world.name}": it was made for {whose}',
            "use the world that it was exported with, or prove it again: worldfleet taskset prove FILE",
        )
    check_names(fitting, task)
    return TaskEpisode(task, set_up(fitting, task.setup, f"task {task.id}"))


def set_up(world: World, setup: Setup, place: str) -> Episode:
    """An episode that begins where the set-up ends."""
    try:
        episode = World.episode(world, rows=setup.rows, now=setup.now)
        for number, step in enumerate(setup.steps, 1):
            if isinstance(step, Wait):
                episode.advance(seconds=step.seconds)
            elif not (result := episode.call(step.service, step.tool, step.arguments)).ok:
                raise BadInput(f"step {number} is refused: {result.error}", "correct it")
    except (BadInput, ToolFault) as error:
        raise BadInput(f"{place}: setup: {error.message}", error.hint) from None
    history = History(episode._history.base, episode._history.state)
    return Episode(_Pinned(world), episode._program, history, None, episode._start)


def first_failure(episode: TaskEpisode, answer: Any, judge: Judge | None = None) -> Check | None:
    """As `score` would find, without the checks after it."""
    return next((check for check in episode._checks(answer, judge) if not check.passed), None)


def check_names(world: World, task: Task) -> None:
    """A check that names nothing could never fail, or never pass."""

    def need(noun: str, word: str, choices: Any) -> None:
        if word not in choices:
            raise BadInput(f'task {task.id}: checks: there is no {noun} "{word}"', suggest(word, choices))

    schemas = world.program.recipe.schemas
    for goal in task.checks.goals:
        need("invariant", goal, world.program.invariants.checks)
    for one in [*task.checks.required, *task.checks.scope]:
        need("service", one.service, schemas)
        need("table", one.table, schemas[one.service])
        for column in [*one.values, *one.free]:
            need("column", column, schemas[one.service][one.table].meaning.columns)
