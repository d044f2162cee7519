"""A failed attempt beside its task's solution, and the facts that the two give."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from worldfleet.arena.diagnosis.acts import Act, Row, Tools, agent_acts, row_of, solution_acts
from worldfleet.formats.run import Trajectory
from worldfleet.formats.tables import Table
from worldfleet.formats.task import Task
from worldfleet.runtime.episode import Change
from worldfleet.runtime.world import World
from worldfleet.store.sqltext import quote
from worldfleet.tasks.changes import Matching, match
from worldfleet.tasks.episode import set_up
from worldfleet.tasks.values import says


class Case:
    def __init__(self, task: Task, trajectory: Trajectory, world: World) -> None:
        self.task, self.trajectory, self._schemas = task, trajectory, world.program.recipe.schemas
        self.missed = {check.name: check.explanation for check in trajectory.checks if not check.passed}
        tools: Tools = {(tool.service, tool.name): tool for tool in world.tools()}
        self._start = set_up(world, task.setup, f"task {task.id}")
        solved, ended = self._start.fork(), self._start.fork()
        self.steps = solution_acts(task, tools, solved)
        self.acts = agent_acts((use for turn in trajectory.turns for use in turn.calls), tools, ended)
        self._wanted, self._made = solved.diff(), ended.diff()

    @property
    def owes_follow_up(self) -> bool:
        return any(name.startswith("goal ") for name in self.missed)

    def table(self, change: Change) -> Table:
        return self._schemas[change.service][change.table].meaning

    def did(self, step: Act) -> bool:
        return any(act.does(step) for act in self.acts)

    def called(self, step: Act) -> bool:
        """Whether a call of that tool went through, with any arguments."""
        return any(act.ok and act.name == step.name for act in self.acts)

    def overused(self, name: str) -> bool:
        """Whether the tool went through more often than in the solution."""
        return _count(self.acts, name) > _count(self.steps, name)

    def unmet(self) -> Act | None:
        """The solution's first write that the agent did not make, and that a missed check needed."""
        failed = {at for at in range(len(self.task.checks.required)) if f"required {at + 1}" in self.missed}
        undone = [step for step in self.steps if step.changes and not self.did(step)]
        # A new row also serves those that refer to it, so a step counts first if all that it serves fail.
        if asked := [step for step in undone if self.serves(step) & failed]:
            return min(asked, key=lambda step: not self.serves(step) <= failed)
        if failed or not (self.owes_follow_up or "script" in self.missed):
            return None
        # A follow-up leaves much free, so one that was made in other words is the last to be suspected.
        return min((step for step in undone if not self.serves(step)), key=self.called, default=None)

    def serves(self, step: Act) -> set[int]:
        """The requirements that the solution would miss without the rows of this step."""
        return _faults(self._without(step, self._wanted))

    @cached_property
    def harmful(self) -> list[Act]:
        """The agent's writes to rows that count as damage, apart from those that the solution makes."""
        damage = len(self._whole.damage)
        found = [
            act for act in self.acts if act.changes and len(self._without(act, self._made).damage) < damage
        ]
        return [act for act in found if not self._is_asked(act)] or found

    @cached_property
    def strays(self) -> list[Act]:
        """The agent's writes that did harm, or that no check has to thank."""
        faults = _faults(self._whole)
        return [
            act
            for act in self.acts
            if act.ok
            and act.writes
            and (
                act in self.harmful
                or not (any(map(act.does, self.steps)) or _faults(self._without(act, self._made)) - faults)
            )
        ]

    @cached_property
    def aimless(self) -> list[Act]:
        """The agent's calls after the last one that made a step of the solution for the first time."""
        firsts = (
            next((at for at, act in enumerate(self.acts, 1) if act.does(step)), 0) for step in self.steps
        )
        return self.acts[max(firsts, default=0) :]

    def knew(self, value: Any, before: Act | None = None) -> bool:
        """Whether the agent had been given the value, by then or by the end."""
        earlier = self.acts[: self.acts.index(before)] if before else self.acts
        told = f"{self.trajectory.system}\n{self.task.instruction}"
        return says(told, value) or any(act.shows(value) for act in earlier)

    def first_needed(self, step: Act) -> Act:
        """The step, or the earlier read without which the agent lacked one of its values."""
        reads = [one for one in self.steps[: self.steps.index(step)] if not one.writes]
        for value in step.values.values():
            if not isinstance(value, bool) and not self.knew(value):
                for read in (one for one in reads if one.shows(value)):
                    return self.first_needed(read)
        return step

    def lacks_what(self, read: Act) -> bool:
        """Whether the agent never saw something that the solution takes from this read."""
        later = self.steps[self.steps.index(read) + 1 :]
        taken = [self.task.answer, *(value for step in later for value in step.values.values())]
        return any(type(one) in (str, int) and read.shows(one) and not self.knew(one) for one in taken)

    def rows_named(self, value: Any, service: str | None) -> set[Row]:
        """The rows, old or new, that a tool could take `value` for: in that service, or in any."""
        text = str(value).encode(errors="replace").decode()
        found = {row_of(one) for one in self._made if str(one.key) == text}
        for own in self._schemas.keys() & {service} if service else self._schemas:
            for name, table in self._schemas[own].items():
                key, handles = quote(table.meaning.key), (table.meaning.key, *table.meaning.lookup)
                test = " OR ".join(f"{quote(one)} = :text COLLATE NOCASE" for one in handles)
                sql = f"SELECT {key} AS key FROM {quote(table.name)} WHERE {test} LIMIT 20"
                found |= {(own, name, row["key"]) for row in self._start.sql(sql, {"text": text})}
        return found

    @cached_property
    def _whole(self) -> Matching:
        return match(self.task.checks, self._made, self._schemas)

    def _without(self, act: Act, changes: Sequence[Change]) -> Matching:
        return match(self.task.checks, [one for one in changes if row_of(one) not in act.rows], self._schemas)

    def _is_asked(self, act: Act) -> bool:
        """Whether it is just a step of the solution, made for the first time."""
        earlier = self.acts[: self.acts.index(act)]
        return any(
            act.does(step) and step.does(act) and not any(one.does(step) for one in earlier)
            for step in self.steps
        )


def _faults(matching: Matching) -> set[int]:
    return {at for at, fault in enumerate(matching.faults) if fault}


def _count(acts: Sequence[Act], name: str) -> int:
    return sum(act.ok and act.name == name for act in acts)
