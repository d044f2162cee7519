"""A list that one call gives whole, and the Python that reads it."""

from collections.abc import Sequence
from dataclasses import dataclass

from worldfleet.formats.task import Step
from worldfleet.graph.arguments import Path, assemble, flatten
from worldfleet.graph.entities import Entity
from worldfleet.graph.records import Record
from worldfleet.graph.sightings import Sight
from worldfleet.runtime.seeding.words import words
from worldfleet.tasks.synthesis.story import DeadEnd


class Code(str):
    """Python that stands for itself among values."""

    def __repr__(self) -> str:
        return str(self)


@dataclass(frozen=True)
class Listing:
    entity: Entity
    rows: Sequence[Record]
    sight: Sight

    def items(self, result: str) -> Code:
        places = {
            node.path[:-1] for row in self.rows if (node := self.sight.node(row)) and _is_item(node.path)
        }
        if len(places) != 1 or any(not self.sight.node(row) for row in self.rows):
            raise DeadEnd
        return _indexed(result, places.pop())

    def cell(self, item: str, column: str) -> Code:
        """The field that holds the column in every row; of several, the one named most like it."""
        places = None
        for row in self.rows:
            node = self.sight.node(row)
            own = set(node.fields.get(str(row.cells[column]), ()) if node else ())
            places = own if places is None else places & own
        if not places:
            raise DeadEnd
        return _indexed(
            item, max(sorted(places, key=repr), key=lambda path: words(str(path[-1:])) == words(column))
        )


def call(step: Step, instead: dict[Path, Code] | None = None) -> Code:
    arguments = assemble(dict(flatten(step.arguments)) | (instead or {}))
    return Code(f"world.call({step.service!r}, {step.tool!r}, {arguments!r})")


def _is_item(path: Path) -> bool:
    return bool(path) and isinstance(path[-1], int)


def _indexed(name: str, path: Path) -> Code:
    if "" in path:
        raise DeadEnd  # It is JSON within text.
    return Code(name + "".join(f"[{key!r}]" for key in path))
