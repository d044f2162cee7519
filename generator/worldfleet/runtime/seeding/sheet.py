"""A table while it is being seeded. Each column has its own random numbers, so none disturbs another."""

from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any

from worldfleet.formats.tables import Table
from worldfleet.runtime.seeding.cast import Cast
from worldfleet.runtime.seeding.clock import Clock
from worldfleet.runtime.seeding.vocabulary import Family, Role

if TYPE_CHECKING:
    from worldfleet.runtime.seeding.life import Life
    from worldfleet.runtime.seeding.story import Story

Link = int | None
"""The position of the row that a reference names."""


@dataclass(frozen=True)
class Setting:
    service: str
    seed: int
    cast: Cast
    clock: Clock

    def rng(self, *purpose: str) -> Random:
        return Random("/".join((str(self.seed), self.service, *purpose)))


@dataclass(eq=False)
class Sheet:
    name: str
    table: Table
    family: Family
    role: Role
    setting: Setting
    fixed: list[dict[str, Any]]
    targets: dict[str, "Sheet"] = field(default_factory=dict)
    """The table that each reference names."""
    early: list[str] = field(default_factory=list)
    """References to tables that are seeded before this one, in the order in which they are chosen."""
    late: list[str] = field(default_factory=list)
    """References that would close a cycle, and so wait until every table has rows."""
    anchor: str | None = None
    """The reference by which rows are spread out and dated."""
    needed: bool = False
    """Some other table's rows cannot do without one of these."""

    created: list[int] = field(default_factory=list)
    """In office seconds."""
    links: dict[str, list[Link]] = field(default_factory=dict)
    list_links: dict[str, list[list[int]]] = field(default_factory=dict)
    owners: dict[str, list[Link]] = field(default_factory=dict)
    """By table, the row that each row belongs to, however indirectly."""
    choices: dict[str, list[Any]] = field(default_factory=dict)
    """Values that were chosen along with the references, because together they must be distinct."""
    cells: dict[str, list[Any]] = field(default_factory=dict)
    positions: dict[str, int] = field(default_factory=dict)
    """Rows by every word that names one. It is built when a fixed row first refers to this table."""
    story: "Story" = field(init=False)
    life: "Life" = field(init=False)

    def __len__(self) -> int:
        return len(self.created)

    def rng(self, *purpose: str) -> Random:
        return self.setting.rng(self.name, *purpose)

    def must_have(self, name: str) -> bool:
        return name in (self.table.key, self.table.parent) or self.table.columns[name].required

    @property
    def keys(self) -> list[Any]:
        return self.cells[self.table.key]

    @cached_property
    def distinct(self) -> list[list[str]]:
        """Groups of columns that no two invented rows share."""
        table = self.table
        groups = [[table.key], *filter(None, table.unique)]
        for name in table.lookup:
            within_parent = self.family.repeats or "{seq" in (table.columns[name].generate or "")
            groups.append([table.parent, name] if table.parent and within_parent else [name])
        return groups

    def rows(self) -> list[dict[str, Any]]:
        names = list(self.table.columns)
        columns = [self.cells[name] for name in names]
        return [dict(zip(names, row, strict=True)) for row in zip(*columns, strict=True)]
