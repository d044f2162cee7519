"""A tool's tests, from its plan."""

from collections.abc import Iterator, Sequence
from random import Random

from worldfleet.authors.emit.action import Action
from worldfleet.formats.cases import Case, Step, ToolCases
from worldfleet.runtime.seeding.samples import sample


def tool_cases(actions: Sequence[Action]) -> Iterator[ToolCases]:
    for action in actions:
        step = Step(call=action.tool.name, args=sample(action.tool.input_schema, Random(0)))
        yield ToolCases(tool=action.tool.name, cases=[Case(name="answers", origin="blueprint", steps=[step])])
