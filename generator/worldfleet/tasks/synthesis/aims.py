"""What targeted tasks are to exercise, and how that bends the making of one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from worldfleet.formats.task import Task
from worldfleet.graph.arguments import flatten
from worldfleet.graph.deeds import Deed
from worldfleet.graph.entities import Entity
from worldfleet.graph.tools import ToolGraph
from worldfleet.runtime.tools import Tool
from worldfleet.tasks.view import real_steps

T = TypeVar("T")
Trait = Literal[
    "rivals", "values", "lookup", "indirect", "steps", "follow_up", "existing", "question", "faults"
]

TRAITS: dict[Trait, str] = {
    "rivals": "show similar tools beside the right one",
    "values": "give one call several values",
    "lookup": "name records in words, so that their ids must be looked up",
    "indirect": "name a record through another, so that it must be told from its siblings",
    "steps": "ask for several writes",
    "follow_up": "leave a follow-up to the handbook",
    "existing": "change or delete existing records, among others like them",
    "question": "end in a question",
    "faults": "have tools that fail at first",
}
SEVERAL = 3
"""Of values, and of writes."""


@dataclass(frozen=True)
class Want:
    trait: Trait
    weight: float
    tools: Mapping[str, float]
    """`SERVICE.TOOL`, each with its weight among them."""
    untied: float = 0
    """The share of it that is for no tool in particular."""


Aim = tuple[Want, ...]


@dataclass(frozen=True)
class Lean:
    """What one task is to have. With neither part, it changes no choice."""

    tool: str | None = None
    trait: Trait | None = None

    def is_for(self, tool: Tool) -> bool:
        return self.tool == f"{tool.service}.{tool.name}"

    def entities(self, graph: ToolGraph) -> list[Entity]:
        """Those that its tool reads."""
        return [
            entity for entity, ways in graph.lookups.items() if any(self.is_for(way.tool) for way in ways)
        ]

    def writes(self, graph: ToolGraph, among: Sequence[Deed]) -> list[Deed]:
        """Those that are its tool or would need it, and that suit its trait; as far as there are any."""
        read = self.entities(graph)
        among = narrowed(
            among,
            lambda deed: (
                self.is_for(deed.tool)
                or any(slot.is_anchor and slot.record and slot.record.entity in read for slot in deed.slots)
            ),
        )
        return narrowed(among, lambda deed: self._suits(graph, deed))

    def _suits(self, graph: ToolGraph, deed: Deed) -> bool:
        match self.trait:
            case "rivals":
                return bool(rivals(graph, deed.tool.service, deed.tool.name))
            case "values":
                return len(deed.slots) >= SEVERAL
            case "lookup" | "indirect":
                return any(slot.is_anchor for slot in deed.slots)
            case "existing":
                return deed.main.op != "insert"
        return True

    def depth(self, drawn: int) -> int:
        return max(drawn, self.trait == "indirect")


def narrowed(items: Sequence[T], is_wanted: Callable[[T], bool]) -> list[T]:
    return [item for item in items if is_wanted(item)] or list(items)


def rivals(graph: ToolGraph, service: str, name: str) -> set[tuple[str, str]]:
    """The other tools that write what this one writes, or read what it reads."""
    writers = [(deed.entity, deed.tool) for deed in graph.writes]
    readers = [(entity, way.tool) for entity, ways in graph.lookups.items() for way in ways]
    found = set()
    for pairs in writers, readers:
        own = {entity for entity, tool in pairs if (tool.service, tool.name) == (service, name)}
        found |= {(tool.service, tool.name) for entity, tool in pairs if entity in own}
    return found - {(service, name)}


def has_trait(task: Task, trait: Trait, graph: ToolGraph) -> bool:
    steps = [(graph.tools[step.service, step.tool], step) for step in real_steps(task, task.solution)]
    writes = [step for tool, step in steps if not tool.annotations.get("readOnlyHint")]
    lookups = task.chain - len(writes)
    match trait:
        case "rivals":
            others = (one for tool, _ in steps for one in rivals(graph, tool.service, tool.name))
            return any(
                task.view.tools is None or name in task.view.tools.get(own, ()) for own, name in others
            )
        case "values":
            return any(len(list(flatten(step.arguments))) >= SEVERAL for step in writes)
        case "lookup":
            return lookups >= max(len(writes), 1)
        case "indirect":
            return lookups > max(len(writes), 1)
        case "steps":
            return len(writes) >= SEVERAL - (task.difficulty == "easy")
        case "follow_up":
            return bool(task.checks.goals)
        case "existing":
            return any(one.op != "insert" for one in task.checks.required)
        case "question":
            return task.answer is not None
        case "faults":
            return bool(task.view.faults)
