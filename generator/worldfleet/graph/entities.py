"""A world's tables, and how their rows lead to one another."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from worldfleet.formats.tables import Table
from worldfleet.runtime.seeding.words import singular, words
from worldfleet.store.schema import Schemas


class Tie(NamedTuple):
    """A column of `source` whose values are those of a column of `target`."""

    source: "Entity"
    column: str
    target: "Entity"
    target_column: str

    @property
    def crosses(self) -> bool:
        return self.source.service != self.target.service


@dataclass(eq=False)
class Entity:
    service: str
    table: str
    sql: str
    """The table's name in the world."""
    meaning: Table
    ties: dict[str, Tie] = field(default_factory=dict)
    """By column."""
    referrers: list[Tie] = field(default_factory=list)

    def __repr__(self) -> str:
        return f"{self.service}.{self.table}"

    @cached_property
    def noun(self) -> str:
        """A table's `noun` may only be there to guide seeding, while tools speak of it by its name."""
        *first, last = words(self.table) or (self.table,)
        own = [*first, "person" if last == "people" else singular(last)]
        return self.meaning.noun if set(own) & set(words(self.meaning.noun)) else " ".join(own)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(map(singular, (*words(self.noun), *words(self.table))))

    @cached_property
    def handles(self) -> tuple[str, ...]:
        """The columns by which a tool may name a row."""
        return tuple(dict.fromkeys([self.meaning.key, *self.meaning.lookup]))

    @cached_property
    def distinct(self) -> frozenset[str]:
        return frozenset([*self.handles, *(group[0] for group in self.meaning.unique if len(group) == 1)])

    def references(self) -> Iterator[Tie]:
        """Its own service's, each to a single row."""
        columns = self.meaning.columns
        return (tie for tie in self.ties.values() if not tie.crosses and columns[tie.column].type != "list")

    def tie(self, column: str, target: "Entity", target_column: str) -> None:
        self.ties[column] = Tie(self, column, target, target_column)
        target.referrers.append(self.ties[column])


Entities = dict[tuple[str, str], Entity]


def entities_of(schemas: Schemas) -> Entities:
    entities = {
        (service, name): Entity(service, name, table.name, table.meaning)
        for service, tables in schemas.items()
        for name, table in tables.items()
    }
    for entity in entities.values():
        for name, column in entity.meaning.columns.items():
            if column.refers:
                target = entities[entity.service, column.refers]
                entity.tie(name, target, target.meaning.key)
    return entities
