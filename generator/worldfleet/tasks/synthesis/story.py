"""A task in the making: the calls so far, and what an agent who made them would know."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from random import Random
from typing import Any

from worldfleet.formats.errors import ToolFault
from worldfleet.formats.task import Step
from worldfleet.graph.records import Identity, Record, Records
from worldfleet.graph.sightings import Sight
from worldfleet.graph.tools import ToolGraph
from worldfleet.runtime.episode import Episode, Result
from worldfleet.runtime.tools import Tool
from worldfleet.tasks.synthesis.aims import Lean


class DeadEnd(Exception):
    """This way of going on does not work; another may."""


@dataclass
class Story:
    graph: ToolGraph
    rng: Random
    start: Records
    records: Records
    """As they are now. Their episode is never changed: a write is made on a fork."""
    lean: Lean = field(default_factory=Lean)
    steps: list[Step] = field(default_factory=list)
    sights: list[Sight] = field(default_factory=list)
    told: set[tuple[Identity, str]] = field(default_factory=set)
    """The cells that follow from the instruction."""
    mentioned: dict[Identity, Record] = field(default_factory=dict)
    made: list[Identity] = field(default_factory=list)
    written: set[tuple[Identity, str]] = field(default_factory=set)
    context: dict[str, Any] = field(default_factory=dict)
    """What the tools need throughout, and nothing can list: a workspace, an owner."""
    focus: list[Record] = field(default_factory=list)
    """The rows of the last write."""
    assuming: bool = False
    """Whether the context may be added to, as a last resort."""
    clauses: list[str] = field(default_factory=list)

    @classmethod
    def begin(
        cls, graph: ToolGraph, rng: Random, episode: Episode | None = None, lean: Lean | None = None
    ) -> "Story":
        records = graph.records.at(episode) if episode else graph.records
        return cls(graph, rng, records, records, lean or Lean())

    @contextmanager
    def trying(self) -> Iterator[None]:
        """A dead end within undoes what was added, and passes."""
        saved = {
            name: (value, copy(value))
            for name, value in vars(self).items()
            if isinstance(value, list | set | dict)
        }
        records = self.records
        try:
            yield
        except DeadEnd:
            self.records = records
            for name, (value, was) in saved.items():
                # In place, since a caller may be about to add to it.
                value.clear()
                value.extend(was) if isinstance(value, list) else value.update(was)
                setattr(self, name, value)

    def attempt(self, tool: Tool, args: dict[str, Any]) -> tuple[Result | None, Episode]:
        """What a call would do. It is None for a fault."""
        fork = self.records.episode.fork()
        try:
            return fork.call(tool.service, tool.name, args), fork
        except ToolFault:
            return None, fork

    def add(self, tool: Tool, args: dict[str, Any], sight: Sight) -> None:
        step = Step(service=tool.service, tool=tool.name, arguments=args)
        self.steps.append(step)
        self.sights.append(sight)

    def lacks_its_tool(self) -> bool:
        tool = self.lean.tool
        return tool is not None and all(f"{step.service}.{step.tool}" != tool for step in self.steps)

    def tell(self, record: Record, column: str) -> None:
        self.told.add((record.id, column))

    def knows(self, record: Record, column: str) -> bool:
        return (record.id, column) in self.told or any(
            column in sight.columns(record) for sight in self.sights
        )

    def current(self, records: Iterable[Record]) -> list[Record]:
        """Those that are still there, as they are now."""
        return [found for record in records if (found := self.records.get(*record.id))]
