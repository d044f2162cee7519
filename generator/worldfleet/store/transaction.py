"""One call's view of an episode: its writes are all kept, or none."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from typing import Self

from worldfleet.formats.errors import ToolFault
from worldfleet.store.base import Base
from worldfleet.store.rows import Cell, StoredRow
from worldfleet.store.sqltext import quote
from worldfleet.store.state import Cells, Delta, Overlay, State, merge

MAX_WRITTEN = 64 << 20
"""Characters that one call may write, counting a row each time that it is written."""


class Transaction:
    """Implements `Rows`. Leaving the `with` block undoes whatever was not committed."""

    def __init__(self, base: Base, state: State) -> None:
        self.base, self.state, self._layouts = base, state, base.layouts
        self._changed: Overlay = {}
        self._earlier: tuple[Delta, ...] = ()
        self._writing = False
        self._written = 0
        self.counters: dict[str, int] = {}
        """Those that moved, with their new values."""

    def __enter__(self) -> Self:
        self._link = self.base.acquire(self.state)
        self._execute = self._link.connection.execute
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self.undo()
        finally:
            self.base.release(self._link)

    @property
    def deltas(self) -> tuple[Delta, ...]:
        """Each stage's net changes, in order."""
        return (*self._earlier, *self._changed.values())

    @property
    def connection(self) -> sqlite3.Connection:
        """For reading alone."""
        return self._link.connection

    def end_stage(self) -> tuple[Delta, ...]:
        """The net changes since the last stage ended."""
        stage, self._changed = tuple(self._changed.values()), {}
        self._earlier += stage
        return stage

    def undo_stage(self) -> None:
        stage, self._changed = self._changed.values(), {}
        self._link.write([Delta(table, rowid, after, before) for table, rowid, before, after in stage])

    def commit(self) -> None:
        self.state.apply(self.deltas, self.counters)
        self._settle("RELEASE call")

    def undo(self) -> None:
        self._settle("ROLLBACK TO call", "RELEASE call")

    def _settle(self, *statements: str) -> None:
        writing, self._writing = self._writing, False
        self._earlier, self._changed, self.counters = (), {}, {}
        if writing and self._link.connection.in_transaction:
            for statement in statements:
                self._execute(statement)
            self._link.stamp, self._link.size = self.state.stamp, len(self.state.rows)

    def _begin(self) -> None:
        if not self._writing:
            self._link.stamp = None
            self._execute("SAVEPOINT call")
            self._writing = True

    def _note(self, table: str, rowid: int, before: Cells | None, after: Cells | None) -> None:
        self._written += sum([len(cell) if type(cell) is str else 8 for cell in after or ()])
        if self._written > MAX_WRITTEN:
            raise ToolFault(f"wrote more than {MAX_WRITTEN >> 20} MiB", "write less in one call")
        merge(self._changed, Delta(table, rowid, before, after))

    def cells(self, table: str, rowid: int) -> Cells | None:
        found: list[Cells] = self._execute(self._layouts[table].read, (rowid,)).fetchall()
        return found[0] if found else None

    def _read(self, table: str, rowid: int) -> Cells:
        cells: Cells = self._execute(self._layouts[table].read, (rowid,)).fetchall()[0]
        return cells

    def adopt(self, deltas: Sequence[Delta], counters: Mapping[str, int]) -> None:
        """Make changes that were worked out elsewhere."""
        self._begin()
        self._link.write(deltas)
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
        # Rows come in growing batches: a cursor left open would see later writes, and outlive the call.
        layout = self._layouts[table]
        columns = layout.columns
        head = f"SELECT {layout.names}, _rowid_ FROM {layout.name} WHERE ({where})"
        tail = f"ORDER BY _rowid_ {'DESC' if newest_first else 'ASC'} LIMIT ? OFFSET ?"
        beyond, batch = "", 64
        while limit:
            size = batch if limit < 0 else min(batch, limit)
            rows = self._execute(f"{head} {beyond} {tail}", (*params, size, offset)).fetchall()
            for row in rows:
                yield row[-1], dict(zip(columns, row, strict=False))
            if len(rows) < size:
                return
            beyond = f"AND _rowid_ {'<' if newest_first else '>'} {rows[-1][-1]}"
            limit, offset, batch = limit - size, 0, batch * 4

    def count(self, table: str, where: str = "1", params: Sequence[Cell] = ()) -> int:
        condition = "" if where == "1" else f"WHERE {where}"
        query = f"SELECT count(*) FROM {self._layouts[table].name} {condition}"
        return int(self._execute(query, params).fetchall()[0][0])

    def insert(self, table: str, row: Mapping[str, Cell]) -> tuple[int, StoredRow]:
        layout = self._layouts[table]
        # SQLite would reuse the rowid of a deleted last row, and the two would pass for one.
        counter = f"@rowid:{table}"
        rowid = max(self.counter(counter), layout.seeded) + 1
        if tuple(row) == layout.columns:
            statement = layout.put
        else:
            names = ", ".join(["_rowid_", *map(quote, row)])
            statement = f"INSERT OR ABORT INTO {layout.name} ({names}) VALUES (?{', ?' * len(row)})"
        self._begin()
        self._execute(statement, (rowid, *row.values()))
        self.counters[counter] = rowid
        after = self._read(table, rowid)
        self._note(table, rowid, None, after)
        return rowid, dict(zip(layout.columns, after, strict=True))

    def update(self, table: str, rowid: int, values: Mapping[str, Cell]) -> StoredRow:
        layout = self._layouts[table]
        before = after = self._read(table, rowid)
        if values:
            sets = ", ".join([f"{quote(name)} = ?" for name in values])
            self._begin()
            self._execute(
                f"UPDATE OR ABORT {layout.name} SET {sets} WHERE _rowid_ = ?", (*values.values(), rowid)
            )
            after = self._read(table, rowid)
            self._note(table, rowid, before, after)
        return dict(zip(layout.columns, after, strict=True))

    def delete(self, table: str, rowid: int) -> None:
        layout = self._layouts[table]
        for before in self._execute(layout.read, (rowid,)).fetchall():
            self._begin()
            self._execute(layout.remove, (rowid,))
            self._note(table, rowid, before, None)

    def counter(self, name: str) -> int:
        return self.counters[name] if name in self.counters else self.state.counters.get(name, 0)

    def next(self, counter: str, floor: int = 0) -> int:
        self.counters[counter] = value = max(self.counter(counter), floor) + 1
        return value

    def seeded(self, table: str) -> int:
        return self._layouts[table].seeded
