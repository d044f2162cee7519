"""A world's rows as seeded, and the pool of connections through which episodes see them."""

import os
import sqlite3
import threading
import weakref
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Self

from worldfleet.store.budget import Postponed
from worldfleet.store.rows import CODED, Cell
from worldfleet.store.schema import Schemas, StoredTable
from worldfleet.store.sqltext import quote
from worldfleet.store.state import Delta, State

POOL_SIZE = 8
_FEW_CHANGES = 100
"""Up to this many rows, applying them again later is cheaper than another copy of the base."""
_MANY_CHANGES = 1000
"""Applying more rows than this is a wait."""
LARGE = 32 << 20
"""From this many bytes, a base is read from its file instead of being copied into memory."""
_CACHE = "PRAGMA cache_size = -65536"
_PATIENCE = 0.05
"""Seconds to wait for a busy pool before exceeding its size, so that slow tools stall nobody."""


def _connect(target: str = ":memory:") -> sqlite3.Connection:
    return sqlite3.connect(
        target, isolation_level=None, check_same_thread=False, cached_statements=512, uri=True
    )


def _overlay(path: Path) -> sqlite3.Connection | None:
    """A connection whose writes stay in its own page cache. None if the file is gone or read-only.

    SQLite touches the file only to commit or to spill, and a link does neither, so links need no locks.
    """
    if not os.access(path, os.W_OK):
        return None
    # With an isolation level, even a write after SQLite's own rollback opens a transaction.
    connection = _connect(f"{path.as_uri()}?mode=rw&nolock=1")
    connection.isolation_level = "DEFERRED"
    connection.executescript("PRAGMA journal_mode = MEMORY; PRAGMA cache_spill = OFF")
    return connection


class Layout:
    """How one table's rows are addressed."""

    def __init__(self, service: str, own_name: str, table: StoredTable, source: sqlite3.Connection) -> None:
        self.service, self.own_name, self.meaning = service, own_name, table.meaning
        self.columns = tuple(table.meaning.columns)
        self.coded = [name for name, column in table.meaning.columns.items() if column.type in CODED]
        self.name, self.names = quote(table.name), ", ".join(map(quote, self.columns))
        self.seeded: int = source.execute(f"SELECT max(_rowid_) FROM {self.name}").fetchone()[0] or 0
        self.counter = f"@rowid:{table.name}"
        marks = ", ?" * len(self.columns)
        self.put = f"INSERT OR ABORT INTO {self.name} (_rowid_, {self.names}) VALUES (?{marks})"
        self.read = f"SELECT {self.names} FROM {self.name} WHERE _rowid_ = ?"
        self.remove = f"DELETE FROM {self.name} WHERE _rowid_ = ?"
        key = quote(table.meaning.key)
        self.seek = f"SELECT {self.names}, _rowid_ FROM {self.name} WHERE {key} = ? ORDER BY _rowid_ LIMIT 1"
        self.sought = f"SELECT 1 FROM {self.name} WHERE {key} = ? LIMIT 1"
        self.memo: dict[Any, Any] = {}
        """See `Transaction.memo`. This one serves every episode that has not changed the table."""
        declared = source.execute(f"PRAGMA table_info({self.name})").fetchall()
        self.verbatim = {name: _verbatim(sql_type) for _, name, sql_type, *_ in declared}
        """For each column, a type of cell that SQLite stores there unaltered."""
        self.unset: dict[str, Any] = {
            name: None if dflt is None else ... for _, name, _, _, dflt, _ in declared
        }
        """A row before its values are given. `...` stands for a default, which only SQLite can read."""


def _verbatim(sql_type: str) -> type | None:
    """By SQLite's rules of affinity."""
    name = sql_type.upper()
    if "INT" not in name and any(word in name for word in ("CHAR", "CLOB", "TEXT")):
        return str
    if "INT" not in name and any(word in name for word in ("REAL", "FLOA", "DOUB")):
        return None
    return int


class Link:
    """A private view of the base, with one state's rows applied in a transaction that never commits."""

    def __init__(self, connection: sqlite3.Connection, layouts: Mapping[str, Layout]) -> None:
        self.connection, self.layouts = connection, layouts
        self.execute = connection.cursor().execute
        """On one cursor, so a statement's rows must all be fetched before the next."""
        self.stamp: int | None = None
        """Of the state that it shows; None while that is in doubt."""
        self.size = 0

    def show(self, state: State) -> None:
        # SQLite rolls the whole transaction back by itself after some errors.
        if self.stamp != state.stamp or not self.connection.in_transaction:
            self.stamp = None
            self.connection.rollback()
            self.connection.execute("BEGIN")
            self.write(state.rows.values())
            self.stamp, self.size = state.stamp, len(state.rows)

    def write(self, deltas: Collection[Delta]) -> None:
        """Deletes all and then inserts all, since rows may have traded their unique values."""
        execute, layouts = self.execute, self.layouts
        for table, rowid, before, _ in deltas:
            if before is not None:
                execute(layouts[table].remove, (rowid,))
        for table, rowid, _, after in deltas:
            if after is not None:
                execute(layouts[table].put, (rowid, *after))


class Base:
    def __init__(self, source: sqlite3.Connection, schemas: Schemas, large: Path | None = None) -> None:
        weakref.finalize(self, source.close)
        self._large = large
        self.schemas = schemas
        self.layouts = {
            table.name: Layout(service, name, table, source)
            for service, tables in schemas.items()
            for name, table in tables.items()
        }
        self.rows = sum(layout.seeded for layout in self.layouts.values())
        self._source, self._source_lock = source, threading.Lock()
        self._idle: list[Link] = []
        self._links = self._waiting = 0
        self._lock = threading.Lock()
        self._freed = threading.Condition(self._lock)

    @classmethod
    def open(cls, path: Path, schemas: Schemas) -> Self:
        """Raises `sqlite3.Error` if the file is absent or is no such base."""
        source = _connect(f"{path.resolve().as_uri()}?mode=ro&immutable=1")
        [size] = source.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        ).fetchone()
        return cls(source, schemas, path.resolve() if size >= LARGE else None)

    def save(self, path: Path) -> None:
        with self._source_lock, closing(sqlite3.connect(path)) as target:
            self._source.backup(target)

    def acquire(self, state: State, waits: bool = True) -> Link:
        """A connection that shows `state`, for the caller alone until it is released.

        Unless the caller `waits`, this raises `Postponed` where it would take long.
        """
        with self._lock:
            idle = self._idle
            link = idle.pop() if idle and idle[-1].stamp == state.stamp else self._take(state, waits)
        try:
            link = link or self._new_link()
            link.show(state)
        except BaseException:
            with self._lock:
                self._links -= 1
            raise
        return link

    @contextmanager
    def showing(self, state: State) -> Iterator[sqlite3.Connection]:
        """A connection through which to read `state`."""
        link = self.acquire(state)
        try:
            yield link.connection
        finally:
            self.release(link)

    def release(self, link: Link) -> None:
        with self._lock:
            self._idle.append(link)
            if len(self._idle) > POOL_SIZE:
                self._idle.pop(0).connection.close()
                self._links -= 1
            if self._waiting:
                self._freed.notify()

    def _take(self, state: State, waits: bool) -> Link | None:
        """The best idle connection, or None when a new one is better. The caller holds the lock."""
        idle, full = self._idle, self._links >= POOL_SIZE
        if full and not idle:
            if not waits:
                raise Postponed
            self._waiting += 1
            self._freed.wait(_PATIENCE)
            self._waiting -= 1
        for at, link in enumerate(idle):
            if link.stamp == state.stamp:
                return idle.pop(at)
        if not waits and len(state.rows) > _MANY_CHANGES:
            raise Postponed
        for at, link in enumerate(idle):
            if link.size <= _FEW_CHANGES:
                return idle.pop(at)
        if idle and full:
            return idle.pop(0)
        self._links += 1
        return None

    def _new_link(self) -> Link:
        connection = _overlay(self._large) if self._large else None
        if connection is None:
            connection = _connect()
            with self._source_lock:
                self._source.backup(connection)
        link = Link(connection, self.layouts)
        weakref.finalize(link, connection.close)
        return link


class Builder:
    """Fills a new base: in memory, or in a temporary file."""

    def __init__(self, schemas: Schemas, *, on_disk: bool = False) -> None:
        self._schemas, self.connection = schemas, _connect("" if on_disk else ":memory:")
        self.connection.execute(_CACHE)
        for tables in schemas.values():
            for table in tables.values():
                self.connection.executescript(table.ddl)
        self.connection.execute("BEGIN")

    def add(self, table: StoredTable, rows: Iterable[Sequence[Cell]]) -> None:
        """A None takes the column's SQL default. A broken constraint raises `sqlite3.IntegrityError`."""
        declared = self.connection.execute(f"PRAGMA table_info({quote(table.name)})").fetchall()
        marks = ", ".join(
            "?" if default is None else f"coalesce(?, {default})" for *_, default, _ in declared
        )
        self.connection.executemany(f"INSERT OR ABORT INTO {quote(table.name)} VALUES ({marks})", rows)

    def add_many(self, table: StoredTable, rows: Iterable[Sequence[Cell]]) -> None:
        """As `add`, but indexes are made afterwards, which is quicker; and every reference gets one."""
        execute, name = self.connection.execute, quote(table.name)
        listed = (
            "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND tbl_name = ? AND sql IS NOT NULL"
        )
        indexes = execute(listed, [table.name]).fetchall()
        for index, _ in indexes:
            execute(f"DROP INDEX {quote(index)}")
        self.add(table, rows)
        for _, sql in indexes:
            execute(sql)
        leading = "SELECT i.name FROM pragma_index_list(?) l, pragma_index_info(l.name) i WHERE i.seqno = 0"
        indexed = {column for [column] in execute(leading, [table.name])}
        for own, column in table.meaning.columns.items():
            sought = column.refers or own in (table.meaning.key, *table.meaning.lookup)
            if sought and column.type not in ("list", "json") and own not in indexed:
                execute(f"CREATE INDEX {quote(f'{table.name}.{own}')} ON {name} ({quote(own)})")

    def finish(self) -> Base:
        self.connection.execute("COMMIT")
        return Base(self.connection, self._schemas)
