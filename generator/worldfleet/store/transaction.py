"""One call's view of an episode: its writes are all kept, or none."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import inf
from time import monotonic
from typing import Any, Self

from worldfleet.formats.errors import ToolFault
from worldfleet.store.base import Base
from worldfleet.store.budget import Budget
from worldfleet.store.rows import Cell, StoredRow
from worldfleet.store.sqltext import quote
from worldfleet.store.state import Cells, Delta, Overlay, State, merge, weight

MAX_WRITTEN = 64 << 20
"""Characters that one call may write, counting a row each time that it is written."""
MAX_CHANGED = 1_000_000
"""Rows in which an episode may differ from its base."""
ROWS_A_SECOND = 50_000
"""A call has one more second for so many rows of the base, since it may have to read them all."""

_LARGEST_BATCH = 1 << 16
_ENDLESS = Budget(inf)
_ENDLESS.due = inf


class TooWide(Exception):
    """A row would hold more characters than its writer allows. Nothing was written."""


class Transaction:
    """Leaving the `with` block undoes whatever was not committed. Tables go by their names in the world.

    A broken UNIQUE, NOT NULL or CHECK constraint raises `sqlite3.IntegrityError`, and changes nothing.
    Foreign keys are the caller's business.
    """

    def __init__(self, base: Base, state: State, haste: Budget | None = None) -> None:
        """`haste` is the caller's own, shorter limit, which stands in for every other."""
        self.base, self.state, self._layouts = base, state, base.layouts
        self.haste, self.budget = haste, _ENDLESS
        self._memos: dict[str, dict[Any, Any]] = {}
        self._changed: Overlay = {}
        self._earlier: tuple[Delta, ...] = ()
        self._originals: dict[tuple[str, int], Cells | None] = {}
        """Each row that was written, as it was at first. Keeping these is cheaper than a savepoint."""
        self._written = 0
        self.counters: dict[str, int] = {}
        """Those that moved, with their new values."""

    def __enter__(self) -> Self:
        self._link = self.base.acquire(self.state, not self.haste or self.haste.waits)
        self._execute = self._link.execute
        return self

    def __exit__(self, *_: object) -> None:
        try:
            if self._originals:
                self.undo()
        finally:
            self.base.release(self._link)

    @property
    def deltas(self) -> tuple[Delta, ...]:
        """Each stage's net changes, in order."""
        return self._earlier + tuple(self._changed.values())

    @property
    def connection(self) -> sqlite3.Connection:
        """For reading alone."""
        return self._link.connection

    def allow(self, seconds: float) -> Budget:
        """Start a limit on time, which holds until the next one, or until `undo`."""
        self.budget = self.haste or Budget(seconds + self.base.rows // ROWS_A_SECOND)
        return self.budget

    def end_stage(self) -> tuple[Delta, ...]:
        """The net changes since the last stage ended."""
        stage, self._changed = tuple(self._changed.values()), {}
        self._earlier += stage
        return stage

    def undo_stage(self) -> None:
        stage, self._changed = self._changed.values(), {}
        self._write([Delta(table, rowid, after, before) for table, rowid, before, after in stage])

    def commit(self) -> None:
        """Only leaving the `with` block may follow."""
        if self._originals or self.counters:
            self.state.apply(self.deltas, self.counters)
            self._settle()

    def undo(self) -> None:
        self.budget = _ENDLESS
        if self._link.connection.in_transaction:
            self._link.write([Delta(*place, (), cells) for place, cells in self._originals.items()])
        self._settle()
        self._earlier, self._changed, self.counters, self._memos = (), {}, {}, {}

    def _settle(self) -> None:
        if self._originals:
            self._originals.clear()
            self._link.stamp, self._link.size = self.state.stamp, len(self.state.rows)

    def _touch(self, table: str, rowid: int, cells: Cells | None) -> None:
        """Comes before each write, so that `undo` works however the write ends."""
        if not self._link.connection.in_transaction:
            raise sqlite3.OperationalError("SQLite has rolled the transaction back")
        self._link.stamp, self._memos[table] = None, {}
        self._originals.setdefault((table, rowid), cells)

    def _weigh(self, row: StoredRow, widest: float) -> None:
        if (characters := weight(row.values())) > widest:
            raise TooWide
        self._written += characters + 8 * len(row)
        if self._written > MAX_WRITTEN:
            raise ToolFault(f"wrote more than {MAX_WRITTEN >> 20} MiB", "write less in one call")

    def _note(self, table: str, rowid: int, before: Cells | None, after: Cells | None) -> None:
        if len(self.state.rows) >= MAX_CHANGED and (table, rowid) not in self.state.rows:
            raise ToolFault(f"the episode has changed {MAX_CHANGED:,} rows", "reset it, or start another")
        merge(self._changed, Delta(table, rowid, before, after))
        if monotonic() > self.budget.due:
            self.budget.check()

    def _write(self, deltas: Sequence[Delta]) -> None:
        for table, rowid, _, _ in deltas:
            self._touch(table, rowid, self.cells(table, rowid))
        self._link.write(deltas)

    def _scan(self, query: str, params: Sequence[Cell]) -> list[Any]:
        connection = self._link.connection
        connection.set_progress_handler(self.budget.spent, 20_000)
        try:
            return connection.execute(query, params).fetchall()
        except sqlite3.OperationalError as error:
            self.budget.check()
            if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
                raise KeyboardInterrupt from None  # It arrived within the handler, and was swallowed.
            raise
        finally:
            connection.set_progress_handler(None, 0)

    def memo(self, table: str) -> dict[Any, Any]:
        """Where to keep what was read from the table. It is another one once the table has other rows."""
        if table in self._memos or table in self.state.versions:
            return self._memos.setdefault(table, {})
        return self._layouts[table].memo

    def by_key(self, table: str, key: Cell) -> tuple[int, StoredRow] | None:
        layout = self._layouts[table]
        for row in self._execute(layout.seek, (key,)).fetchall():
            return row[-1], dict(zip(layout.columns, row))  # noqa: B905 - the keyword is slow
        return None

    def has_key(self, table: str, key: Cell) -> bool:
        return bool(self._execute(self._layouts[table].sought, (key,)).fetchall())

    def cells(self, table: str, rowid: int) -> Cells | None:
        found: list[Cells] = self._execute(self._layouts[table].read, (rowid,)).fetchall()
        return found[0] if found else None

    def adopt(self, deltas: Sequence[Delta], counters: Mapping[str, int]) -> None:
        """Make changes that were worked out elsewhere."""
        self._write(deltas)
        for delta in deltas:
            merge(self._changed, delta)
        self.counters.update(counters)

    def select(
        self,
        table: str,
        where: str = "1",
        params: Sequence[Cell] = (),
        *,
        newest_first: bool = False,
        limit: int = -1,
        offset: int = 0,
    ) -> Iterator[tuple[int, StoredRow]]:
        """Each matching row with its rowid, in order of creation."""
        # Rows come in growing batches: a cursor left open would see later writes, and outlive the call.
        layout = self._layouts[table]
        columns = layout.columns
        head = f"SELECT {layout.names}, _rowid_ FROM {layout.name} WHERE ({where})"
        tail = f"ORDER BY _rowid_ {'DESC' if newest_first else 'ASC'} LIMIT ? OFFSET ?"
        beyond, batch = "", 64
        while limit:
            size = batch if limit < 0 else min(batch, limit)
            rows = self._scan(f"{head} {beyond} {tail}", (*params, size, offset))
            for row in rows:
                if monotonic() > self.budget.due:
                    self.budget.check()
                yield row[-1], dict(zip(columns, row))  # noqa: B905
            if len(rows) < size:
                return
            beyond = f"AND _rowid_ {'<' if newest_first else '>'} {rows[-1][-1]}"
            limit, offset, batch = limit - size, 0, min(batch * 4, _LARGEST_BATCH)

    def count(self, table: str, where: str = "1", params: Sequence[Cell] = ()) -> int:
        condition = "" if where == "1" else f"WHERE {where}"
        query = f"SELECT count(*) FROM {self._layouts[table].name} {condition}"
        return int(self._scan(query, params)[0][0])

    def insert(self, table: str, values: StoredRow, widest: float = inf) -> tuple[int, StoredRow]:
        """The new rowid, and the row as stored, with the schema's defaults."""
        layout = self._layouts[table]
        # SQLite would reuse the rowid of a deleted last row, and the two would pass for one.
        last = self.counter(layout.counter)
        rowid = (last if last > layout.seeded else layout.seeded) + 1
        self._weigh(row := layout.unset | values, widest)
        self._touch(table, rowid, None)
        self._execute(_inserting(layout.name, *values), (rowid, *values.values()))
        self.counters[layout.counter] = rowid
        return rowid, self._stored(table, rowid, None, row, row)

    def update(
        self, table: str, rowid: int, seen: StoredRow, values: StoredRow, widest: float = inf
    ) -> StoredRow:
        """The row as stored. `seen` is the whole of it, as it was read at any time in this transaction."""
        if (table, rowid) in self._originals:
            seen = self._read(table, rowid)
        before, row = tuple(seen.values()), seen | values
        self._weigh(row, widest)
        self._touch(table, rowid, before)
        self._execute(_updating(self._layouts[table].name, *values), (*values.values(), rowid))
        return self._stored(table, rowid, before, row, values)

    def delete(self, table: str, rowid: int) -> None:
        if before := self.cells(table, rowid):
            self._touch(table, rowid, before)
            self._execute(self._layouts[table].remove, (rowid,))
            self._note(table, rowid, before, None)

    def _stored(
        self, table: str, rowid: int, before: Cells | None, row: StoredRow, new: StoredRow
    ) -> StoredRow:
        """Notes that `row` was written. It is read back only if SQLite may have altered a cell of `new`."""
        verbatim = self._layouts[table].verbatim
        for name, cell in new.items():
            if type(cell) is not verbatim[name] and cell is not None:
                row = self._read(table, rowid)
                break
        self._note(table, rowid, before, tuple(row.values()))
        return row

    def _read(self, table: str, rowid: int) -> StoredRow:
        return dict(zip(self._layouts[table].columns, self.cells(table, rowid) or (), strict=True))

    def counter(self, name: str) -> int:
        return self.counters[name] if name in self.counters else self.state.counters.get(name, 0)

    def next(self, counter: str, floor: int = 0) -> int:
        """Advance one of the episode's counters, past `floor` if need be."""
        held = self.counter(counter)
        self.counters[counter] = value = (held if held > floor else floor) + 1
        return value

    def seeded(self, table: str) -> int:
        """How many rows the table has in the base."""
        return self._layouts[table].seeded


@lru_cache(maxsize=1024)
def _inserting(table: str, *columns: str) -> str:
    names = ", ".join(["_rowid_", *map(quote, columns)])
    return f"INSERT OR ABORT INTO {table} ({names}) VALUES (?{', ?' * len(columns)})"


@lru_cache(maxsize=1024)
def _updating(table: str, *columns: str) -> str:
    sets = ", ".join([f"{quote(name)} = ?" for name in columns])
    return f"UPDATE OR ABORT {table} SET {sets} WHERE _rowid_ = ?"
