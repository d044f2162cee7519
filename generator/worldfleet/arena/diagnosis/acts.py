"""Calls, with what each changed: an agent's, and those of the task's solution."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from worldfleet.formats.dialogue import ToolUse
from worldfleet.formats.errors import Refusal
from worldfleet.formats.task import Task
from worldfleet.graph.arguments import Path, flatten
from worldfleet.runtime.episode import Change, Episode
from worldfleet.runtime.records import answer_of
from worldfleet.runtime.shaping.answers import as_content
from worldfleet.runtime.tools import Tool
from worldfleet.runtime.validation import Parameters
from worldfleet.tasks.values import canonical, says, shown
from worldfleet.tasks.view import real_steps

Tools = dict[tuple[str | None, str | None], Tool]
Row = tuple[str, str, Any]


@dataclass(frozen=True, eq=False)
class Act:
    use: ToolUse
    tool: Tool | None
    """None if there is no such tool."""
    changes: list[Change]
    """Its own, without those of reactions."""

    @property
    def name(self) -> str:
        """What is no tool is quoted, since an agent may write just the name that a real one has here."""
        return f"{self.tool.service}.{self.tool.name}" if self.tool else shown(self.use.name)

    @property
    def ok(self) -> bool:
        return self.use.outcome == "ok"

    @property
    def writes(self) -> bool:
        return bool(self.changes or (self.tool and not self.tool.annotations.get("readOnlyHint")))

    @cached_property
    def rows(self) -> set[Row]:
        return set(map(row_of, self.changes))

    @cached_property
    def values(self) -> dict[Path, Any]:
        leaves = flatten(self.use.arguments)
        return {path: value for path, value in leaves if not isinstance(value, dict | list)}

    def differences(self, other: "Act") -> list[Path]:
        """Its arguments that `other` lacks, or has another value for."""
        return [
            path
            for path, value in self.values.items()
            if canonical(value) != canonical(other.values.get(path))
        ]

    def does(self, step: "Act") -> bool:
        return self.ok and self.name == step.name and not step.differences(self)

    def shows(self, value: Any) -> bool:
        """A refusal that only repeats a value does not."""
        return says(self.use.result, value) and (self.ok or value not in self.values.values())

    def is_malformed(self) -> bool:
        if self.tool is None:
            return False
        if isinstance(self.use.arguments, str):
            return True
        try:
            Parameters(self.tool.input_schema).accept(deepcopy(self.use.arguments))
        except Refusal:
            return True
        return False


def row_of(change: Change) -> Row:
    return change.service, change.table, change.key


def solution_tools(task: Task) -> set[str]:
    return {f"{step.service}.{step.tool}" for step in real_steps(task, task.solution)}


def solution_acts(task: Task, tools: Tools, episode: Episode) -> list[Act]:
    acts = []
    for step in real_steps(task, task.solution):
        result = episode.call(step.service, step.tool, step.arguments)
        text = as_content(answer_of(result).text)
        use = ToolUse(name=step.tool, arguments=step.arguments, outcome="ok", result=text)
        acts.append(Act(use, tools.get((step.service, step.tool)), _own(result.changes)))
    return acts


def agent_acts(uses: Iterable[ToolUse], tools: Tools, episode: Episode) -> list[Act]:
    """Only the calls that went through are made again, since no other changed anything."""
    acts = []
    for use in uses:
        tool, changes = tools.get((use.service, use.tool)), []
        if tool and use.outcome == "ok" and isinstance(use.arguments, dict):
            changes = episode.call(tool.service, tool.name, use.arguments).changes
        acts.append(Act(use, tool, _own(changes)))
    return acts


def _own(changes: Iterable[Change]) -> list[Change]:
    return [change for change in changes if not change.reaction]
