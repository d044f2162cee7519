"""The truth about an episode: the rows that it changed, and its counters."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple, Self

from worldfleet.store.rows import Cell

Cells = tuple[Cell, ...]
"""A row, in the order of its table's columns."""

_stamps = count(1)


class Delta(NamedTuple):
    """One row's change. `before` is None for a new row, and `after` for a deleted one."""

    table: str
    rowid: int
    before: Cells | None
    after: Cells | None


Overlay = dict[tuple[str, int], Delta]
"""Net changes, by table and rowid."""


def weight(cells: Iterable[Cell] | None) -> int:
    """The characters of a row's text."""
    characters = 0
    for cell in cells or ():
        if type(cell) is str:
            characters += len(cell)
    return characters


def merge(overlay: Overlay, delta: Delta) -> None:
    table, rowid, before, after = delta
    if earlier := overlay.get(key := (table, rowid)):
        delta = Delta(table, rowid, before := earlier.before, after)
    if before == after:
        overlay.pop(key, None)
    else:
        overlay[key] = delta


class State:
    """Two states of one base with the same `stamp` have the same rows."""

    __slots__ = ("counters", "rows", "stamp", "versions")

    def __init__(self) -> None:
        self.rows: Overlay = {}
        self.counters: dict[str, int] = {}
        self.stamp = 0
        self.versions: dict[str, int] = {}
        """Like `stamp`, for each table that has changed."""

    def apply(self, deltas: Iterable[Delta], counters: Mapping[str, int]) -> None:
        """Applying the same changes twice does no harm."""
        for delta in deltas:
            self.stamp = self.versions[delta.table] = next(_stamps)
            merge(self.rows, delta)
        self.counters.update(counters)

    def copy(self) -> Self:
        twin = type(self)()
        twin.rows, twin.counters, twin.stamp = dict(self.rows), dict(self.counters), self.stamp
        twin.versions = dict(self.versions)
        return twin

    def since(self, start: "State") -> list[Delta]:
        """The net changes that lead from `start` to here, by table and in order of creation."""
        overlay = {key: Delta(*key, delta.after, delta.before) for key, delta in start.rows.items()}
        for delta in self.rows.values():
            merge(overlay, delta)
        return [overlay[key] for key in sorted(overlay)]
