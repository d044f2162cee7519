"""One call's access to its service's rows."""

import re
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import islice
from typing import Any

from worldfleet.formats.errors import Refusal
from worldfleet.runtime.db.cells import decode, encode, quoted, to_json
from worldfleet.runtime.db.limits import ROW_CHARACTERS
from worldfleet.runtime.db.shapes import Shape, Shapes
from worldfleet.store.rows import Cell, StoredRow
from worldfleet.store.transaction import TooWide, Transaction

UNSTORED = -1
"""The rowid of the blank row that a read of an open table sees."""
_REMEMBERED = 4096
_OWN_CELLS = (str, int)


class Row:
    """A stored row. Indexing it gives a column's Python value."""

    __slots__ = ("cells", "rowid", "shape", "title")

    def __init__(self, shape: Shape, rowid: int, cells: StoredRow) -> None:
        self.shape, self.rowid, self.cells = shape, rowid, cells
        self.title: str | None = None
        """What a reference to it shows, once that has been read and found to be text."""

    def __getitem__(self, name: str) -> Any:
        cell = self.cells[name]
        if type(cell) is str and cell >= " " and name in self.shape.texts:
            return cell
        return decode(self.shape.columns[name], cell)

    @property
    def key(self) -> Any:
        return self[self.shape.key]


Predicate = Callable[[Row], bool]
Offer = Callable[[str], Any]
"""Gives a table's next new key in place of its template, when a recording is played again."""


class Filter:
    """Conditions that must all hold: SQL where it can say them, and Python for the rest."""

    __slots__ = ("clauses", "params", "tests")

    def __init__(self) -> None:
        self.clauses: list[str] = []
        self.params: list[Cell] = []
        self.tests: list[Predicate] = []

    @property
    def sql(self) -> str:
        return " AND ".join(self.clauses) or "1"

    def add(self, clause: str, *params: Cell) -> "Filter":
        self.clauses.append(clause)
        self.params += params
        return self

    def among(self, column: str, cells: Sequence[Cell], *, any_case: bool = False) -> "Filter":
        """Require `column` to hold one of `cells`. SQLite knows the case of ASCII letters only."""
        name = f'"{column}" COLLATE NOCASE' if any_case else f'"{column}"'
        if len(cells) == 1:
            return self.add(f"{name} = ?", cells[0])
        if "\\u0000" in (listed := to_json(cells)):  # json_each ends a text there.
            return self.add(f"{name} IN ({', '.join('?' * len(cells))})", *cells)
        return self.add(f"{name} IN (SELECT value FROM json_each(?))", listed)

    def only(self, rowids: list[int]) -> "Filter":
        return self.add("_rowid_ IN (SELECT value FROM json_each(?))", to_json(rowids))

    def copy(self) -> "Filter":
        twin = Filter()
        twin.clauses, twin.params, twin.tests = [*self.clauses], [*self.params], [*self.tests]
        return twin


class Records:
    def __init__(
        self, shapes: Shapes, rows: Transaction, now: datetime, seed: int, offer: Offer | None
    ) -> None:
        self.offer = offer
        self.shapes, self.rows, self.now, self.seed = shapes, rows, now, seed
        self.reads: set[str] = set()
        self.writes: set[str] = set()

    def select(
        self, shape: Shape, where: Filter, *, newest_first: bool = False, limit: int = -1
    ) -> Iterator[Row]:
        self.reads.add(shape.name)
        tests = where.tests
        found = self.rows.select(
            shape.stored, where.sql, where.params, newest_first=newest_first, limit=-1 if tests else limit
        )
        rows = (Row(shape, rowid, cells) for rowid, cells in found)
        if not tests:
            return rows
        return islice(
            (row for row in rows if all(test(row) for test in tests)), limit if limit >= 0 else None
        )

    def first(self, shape: Shape, where: Filter | None = None) -> Row | None:
        found = list(self.select(shape, where or Filter(), limit=1))
        return found[0] if found else None

    def by_key(self, shape: Shape, key: Any) -> Row | None:
        self.reads.add(shape.name)
        memo = self.rows.memo(shape.stored)
        row: Row | None = memo.get(key) if type(key) in _OWN_CELLS else None
        if row is None:
            cell = encode(shape.columns[shape.key], key)
            if found := self.rows.by_key(shape.stored, cell):
                row = Row(shape, *found)
                if len(memo) >= _REMEMBERED:
                    memo.clear()
                if cell == key:
                    memo[cell] = row
        return row

    def referring(self, shape: Shape, column: str, key: Any) -> list[Row]:
        """The rows of `shape` whose `column` holds `key`."""
        if shape.columns[column].type not in ("list", "json"):
            return list(self.select(shape, Filter().among(column, [encode(shape.columns[column], key)])))
        near = Filter().add(f'instr("{column}", ?)', to_json(key))
        return [row for row in self.select(shape, near) if key in keys_in(row[column])]

    def holding(self, shape: Shape, columns: Sequence[str], keys: Sequence[Any]) -> list[Row]:
        """The rows of `shape` in which one of `columns` holds one of `keys`, oldest first."""
        rows = {
            row.rowid: row for name in columns for key in keys for row in self.referring(shape, name, key)
        }
        return [rows[rowid] for rowid in sorted(rows)]

    def insert(self, shape: Shape, cells: StoredRow) -> Row:
        self.writes.add(shape.name)
        try:
            return Row(shape, *self.rows.insert(shape.stored, cells, ROW_CHARACTERS))
        except (sqlite3.IntegrityError, TooWide) as error:
            raise self._broken(shape, cells, error) from None

    def update(self, row: Row, cells: StoredRow) -> Row:
        shape, rowid = row.shape, row.rowid
        self.writes.add(shape.name)
        try:
            return Row(shape, rowid, self.rows.update(shape.stored, rowid, row.cells, cells, ROW_CHARACTERS))
        except (sqlite3.IntegrityError, TooWide) as error:
            raise self._broken(shape, row.cells | cells, error) from None

    def delete(self, row: Row) -> None:
        self.writes.add(row.shape.name)
        self.rows.delete(row.shape.stored, row.rowid)

    def _broken(self, shape: Shape, cells: Mapping[str, Cell], error: Exception) -> Refusal:
        if isinstance(error, TooWide):
            return Refusal(f"One {shape.noun} holds at most {ROW_CHARACTERS:,} characters. Send less.")
        kind, _, detail = str(error).partition(" constraint failed: ")
        names = [name for name in re.findall(r"\.(\w+)", detail) if name in shape.columns]
        if kind == "NOT NULL" and names:
            return Refusal(f"The {shape.noun} needs a value for {names[0]}. Give one.")
        if kind == "UNIQUE" and names:
            same = Filter()
            for name in names:
                same.among(name, [cells.get(name)])
            other = self.first(shape, same)
            which = f" ({shape.key} {quoted(other.key)})" if other and names != [shape.key] else ""
            held = describe({name: decode(shape.columns[name], cells.get(name)) for name in names})
            return Refusal(
                f"The {shape.noun} with {held} already exists{which}. Use it, or give another value.",
                f"duplicate {shape.name}",
                decode(shape.columns[names[-1]], cells.get(names[-1])),
            )
        return Refusal(
            f"The {shape.noun} breaks the rule {quoted(detail or kind)}. Give values that keep it."
        )


def keys_in(value: Any) -> list[Any]:
    """The keys that a reference holds, be it a list or not."""
    return value if isinstance(value, list) else [] if value is None else [value]


def describe(values: Mapping[str, Any]) -> str:
    return " and ".join(f"{name} {quoted(value)}" for name, value in values.items())
