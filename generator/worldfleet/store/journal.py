"""A named episode on disk, which any number of processes share."""

import json
import os
import sqlite3
import weakref
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from worldfleet.formats.errors import BadInput, StoreError, check_version
from worldfleet.store import chain, files
from worldfleet.store import journal_tables as tables
from worldfleet.store.base import Base
from worldfleet.store.chain import deltas_of
from worldfleet.store.checksum import Checksum, Written, crc
from worldfleet.store.history import Entry, History
from worldfleet.store.rows import to_json
from worldfleet.store.schema import dump_schemas, load_schemas
from worldfleet.store.state import Delta, State
from worldfleet.store.transaction import Transaction

LOCK_SECONDS = 30.0
TOMBSTONE = "deleted"
_DAMAGE = (sqlite3.Error, ValueError, LookupError, TypeError, AttributeError, MemoryError)
"""What reading a damaged file may raise."""


class Deleted(BadInput):
    """An episode was deleted while it was open."""


class Origin(NamedTuple):
    """What a named episode was made from."""

    recipe: str
    """The digest of the world's schema and seed."""
    setup: str
    """The digest of the rows and the time that it was asked to start with, if any."""
    shift: int
    """Its clock less the real one at the start, in seconds."""


class Damaged(StoreError):
    """An episode's files are not as they were written."""


def explain(error: Exception, path: Path) -> StoreError:
    kind = getattr(error, "sqlite_errorname", "")
    if kind.startswith("SQLITE_BUSY"):
        hint = "try again; if it lasts, stop the program that has the file open for writing"
        return StoreError(f"{path}: another process has held the lock for {LOCK_SECONDS:g} seconds", hint)
    if isinstance(error, OSError) or any(word in kind for word in ("FULL", "IOERR", "READONLY", "CANTOPEN")):
        cause = getattr(error, "strerror", None) or error
        hint = "nothing was changed; check the disk's free space and the folder's permissions"
        return StoreError(f"{path}: cannot be written or read: {cause}", hint)
    return Damaged(f"{path}: is damaged: {error}", f"restore {path.parent}, or delete it to start afresh")


class Journal(History):
    """Raises `StoreError` wherever the files cannot be used."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._path = folder, folder / "journal.sqlite"
        self._seq, self._reset, self._hash = -1, 0, ""
        self._auditing = False
        self._tombstone = str(folder / TOMBSTONE)
        try:
            self._db = _connect(self._path, "rw")
            self._close = weakref.finalize(self, self._db.close)
            check_version(self._path, self._db.execute("PRAGMA user_version").fetchone()[0], tables.VERSION)
            self._meta = tables.read_meta(self._db)
            self._checksum = Checksum(self._meta)
            meta = {key: json.loads(value) for key, value in self._meta}
            if not files.is_intact(pinned := folder / "base.sqlite", meta["base"], meta["mark"]):
                raise explain(ValueError("it is not the base that was pinned"), pinned)
            self.origin = Origin(**meta["origin"])
            start = State()
            start.apply(deltas_of(meta["start"]["changes"]), meta["start"]["counters"])
            super().__init__(Base.open(pinned, load_schemas(meta["tables"])), start)
        except (OSError, *_DAMAGE) as error:
            self._check_present()
            raise explain(error, self._path) from None

    @staticmethod
    def create(folder: Path, source: History, origin: Origin) -> None:
        """Write `source` into an empty folder that nobody else can see yet."""
        source.base.save(folder / "base.sqlite")
        start = source.start
        meta = {
            "origin": origin._asdict(),
            "base": files.digest(folder / "base.sqlite"),
            "mark": files.mark(folder / "base.sqlite"),
            "tables": dump_schemas(source.base.schemas),
            "start": {"changes": list(start.rows.values()), "counters": start.counters},
        }
        entries = source.entries()
        with closing(_connect(folder / "journal.sqlite", "rwc")) as db:
            db.executescript(f"BEGIN; {tables.SCHEMA}")
            db.executemany("INSERT INTO meta VALUES (?, ?)", [(k, to_json(v)) for k, v in meta.items()])
            last = tables.first_hash(tables.read_meta(db), 0)
            for seq, entry in enumerate(entries, 1):
                last = tables.write_entry(db, seq, entry, last)
            tables.write_whole(db, (len(entries), 0, last), source.state)
            db.execute("COMMIT")
            db.execute("PRAGMA journal_mode = WAL")

    @property
    def deleted(self) -> bool:
        return os.access(self._tombstone, os.F_OK)

    @property
    def extent(self) -> tuple[str, int]:
        with self._explained():
            [(seq, reset)] = self._db.execute("SELECT seq, reset FROM head").fetchall()
        return f"{self.folder.name}.{reset}", seq - reset

    def reading(self) -> AbstractContextManager[None]:
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[None]:
        return self._transaction("BEGIN IMMEDIATE")

    @contextmanager
    def auditing(self) -> Iterator[None]:
        self._auditing = True
        try:
            with self.reading():
                yield
        finally:
            self._auditing = False

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        try:
            with self._explained():
                self._db.execute(begin)
                self._check_present()
                self._catch_up()
            yield
        finally:
            self._db.rollback()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except _DAMAGE as error:
            self._check_present()
            raise explain(error, self._path) from None

    def _check_present(self) -> None:
        if self.deleted:
            name = self.folder.parent.name
            raise Deleted(f'the episode "{name}" was deleted', "open it again to start afresh")

    def _catch_up(self) -> None:
        """Reads only the rows that changed since the last look, however many calls changed them."""
        [(seq, reset, self._hash, checksum, archived)] = self._db.execute("SELECT * FROM head").fetchall()
        self.archived, self._reset = bool(archived), reset
        if reset > self._seq:
            self.state, self._checksum, self._seq = State(), Checksum(self._meta), -1
        written = Written([], []) if seq == self._seq else Written.after(self._db, self._seq)
        self._checksum.include(written)
        self.is_sound = checksum == self._checksum.total + crc([seq, reset, self._hash])
        if not (self.is_sound or self._auditing):
            raise ValueError("its rows do not match its checksum")
        self._take_up(written)
        self._seq = seq

    def _take_up(self, written: Written) -> None:
        deltas = []
        for table, rowid, seeded, after in written.changed:
            known = self.state.rows.get((table, rowid))
            delta = Delta(table, rowid, known.after if known else tables.cells(seeded), tables.cells(after))
            if delta.before != delta.after:
                deltas.append(delta)
        counters = {name: int(value) for name, value in written.counters}
        if deltas and self.state.rows:
            # Through a connection, so that it need not apply all of the episode's rows again.
            with Transaction(self.base, self.state) as rows:
                rows.adopt(deltas, counters)
                rows.commit()
        else:
            self.state.apply(deltas, counters)

    def append(self, entry: Entry) -> None:
        # `_seq` stays behind, so the next catch-up completes `state` even if the caller is interrupted.
        with self._explained():
            seq = self._seq + 1
            last = tables.write_entry(self._db, seq, entry, self._hash)
            tables.write_rows(self._db, seq, entry.deltas, entry.counters)
            total = self._checksum.including(Written.after(self._db, self._seq))
            tables.write_head(self._db, (seq, self._reset, last), total)
            self._db.execute("COMMIT")

    def entries(self, skip: int = 0) -> list[Entry]:
        with self._explained():
            rows, breaks = self._chain(min(skip, self._seq - self._reset))
            if not self._auditing and (cause := next(breaks, None)):
                raise ValueError(cause)
            return [*map(chain.entry_of, rows)]

    def alterations(self) -> list[str]:
        with self._explained():
            return list(self._chain(0)[1])

    def _chain(self, skip: int) -> tuple[list[Any], Iterator[str]]:
        """The rows of `entries` but for the first `skip`, and what is wrong with them."""
        seq = self._reset + skip
        if skip:
            previous, *rows = self._db.execute("SELECT * FROM entries WHERE seq >= ? ORDER BY seq", [seq])
            first = previous[-1]
        else:
            rows = self._db.execute("SELECT * FROM entries ORDER BY seq").fetchall()
            first = tables.first_hash(self._meta, seq)
        return rows, chain.breaks(rows, (seq, first), (self._seq, self._hash))

    def reset(self) -> None:
        with self._explained():
            for table in ("entries", "changed", "counters"):
                self._db.execute(f"DELETE FROM {table}")
            seq = self._seq + 1
            tables.write_whole(self._db, (seq, seq, tables.first_hash(self._meta, seq)), self.start)
            self._db.execute("COMMIT")

    def archive(self) -> None:
        """Tell every process that has it open."""
        with self._explained():
            self._db.execute("UPDATE head SET archived = 1")

    def close(self) -> None:
        super().close()
        self._close()


def _connect(path: Path, mode: str) -> sqlite3.Connection:
    uri = f"{path.resolve().as_uri()}?mode={mode}"
    db = sqlite3.connect(uri, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False, uri=True)
    db.execute("PRAGMA synchronous = NORMAL")
    return db
