"""The tool dependency graph: which tool's rows another tool can take."""

from collections.abc import Iterable
from enum import IntEnum

from worldfleet.graph.crossings import tie_services
from worldfleet.graph.deeds import Deed
from worldfleet.graph.entities import Entity, entities_of
from worldfleet.graph.learning import Learner
from worldfleet.graph.records import Records
from worldfleet.runtime.tools import Tool
from worldfleet.runtime.world import World


class Edge(IntEnum):
    """Its value is its weight in a walk."""

    INDEPENDENT = 1
    WEAK = 2
    """The next tool takes a row that is tied to one of these, perhaps in another service."""
    STRONG = 3
    """It takes one of these very rows."""


def records_of(world: World) -> Records:
    """The starting rows, with the ties between services."""
    records = Records(entities_of(world.program.recipe.schemas), World.episode(world))
    tie_services(records)
    return records


def sound_tools(world: World) -> dict[tuple[str, str], Tool]:
    """Those that pass every one of their tests."""
    flawed = {
        (service, one.name)
        for service, toolbox in world.program.toolboxes.items()
        for one in (toolbox.report.tools if toolbox.report else ())
        if one.passed < len(one.cases)
    }
    return {
        (tool.service, tool.name): tool for tool in world.tools() if (tool.service, tool.name) not in flawed
    }


class ToolGraph:
    def __init__(self, world: World) -> None:
        self.world = world
        self.records, self.tools = records_of(world), sound_tools(world)
        self.writes, self.lookups = Learner(world, self.records, self.tools).learn()
        self._near = {
            entity: {tie.target for tie in entity.ties.values()} | {tie.source for tie in entity.referrers}
            for entity in self.records.entities.values()
        }

    def edge(self, given: Iterable[Entity], write: Deed) -> Edge:
        """From a step that gave rows of these entities."""
        taken = {slot.record.entity for slot in write.slots if slot.is_anchor and slot.record}
        entities = set(given)
        if taken & entities:
            return Edge.STRONG
        return Edge.WEAK if any(taken & self._near[entity] for entity in entities) else Edge.INDEPENDENT
