"""A named episode on disk, which any number of processes share. `docs/store.md` gives the format."""

import hashlib
import json
import os
import sqlite3
import weakref
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from worldfleet.formats.errors import BadInput, StoreError
from worldfleet.formats.tables import Table
from worldfleet.store import chain
from worldfleet.store.base import LARGE, Base
from worldfleet.store.chain import deltas_of, to_json
from worldfleet.store.history import Entry, History
from worldfleet.store.schema import Schemas, StoredTable
from worldfleet.store.state import Cells, Delta, State
from worldfleet.store.transaction import Transaction

VERSION = 1
LOCK_SECONDS = 30.0
TOMBSTONE = "deleted"

_SCHEMA = f"""
PRAGMA user_version = {VERSION};
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE head (seq INT NOT NULL, reset INT NOT NULL, archived INT NOT NULL, hash TEXT NOT NULL);
CREATE TABLE entries (
    seq INTEGER PRIMARY KEY, kind TEXT NOT NULL, time INT NOT NULL, service TEXT NOT NULL, tool TEXT NOT NULL,
    arguments TEXT NOT NULL, outcome TEXT NOT NULL, error TEXT, result TEXT, code TEXT NOT NULL,
    changes TEXT NOT NULL, reactions TEXT NOT NULL, counters TEXT NOT NULL, hash TEXT NOT NULL
);
CREATE TABLE changed (
    tbl TEXT NOT NULL, row INT NOT NULL, before TEXT, after TEXT, seq INT NOT NULL, PRIMARY KEY (tbl, row)
);
CREATE TABLE counters (name TEXT PRIMARY KEY, value INT NOT NULL, seq INT NOT NULL);
CREATE INDEX changed_seq ON changed (seq);
CREATE INDEX counters_seq ON counters (seq);
INSERT INTO head VALUES (0, 0, 0, '');
"""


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
        self._seq, self._hash = -1, ""
        self._tombstone = str(folder / TOMBSTONE)
        try:
            self._db = _connect(self._path, "rw")
            self._close = weakref.finalize(self, self._db.close)
            if (version := self._db.execute("PRAGMA user_version").fetchone()[0]) > VERSION:
                message = (
                    f"{self._path}: has format version {version}, and this release reads up to {VERSION}"
                )
                raise BadInput(message, "upgrade worldfleet")
            meta = {key: json.loads(value) for key, value in self._db.execute("SELECT * FROM meta")}
            pinned = folder / "base.sqlite"
            untouched = _mark(pinned) == meta.get("mark") and pinned.stat().st_size >= LARGE
            if not untouched and _digest(pinned) != meta["base"]:
                raise explain(ValueError("it is not the base that was pinned"), pinned)
            self.origin = Origin(**meta["origin"])
            start = State()
            start.apply(deltas_of(meta["start"]["changes"]), meta["start"]["counters"])
            super().__init__(Base.open(folder / "base.sqlite", _schemas(meta["tables"])), start)
        except (sqlite3.Error, OSError, ValueError, KeyError, TypeError) as error:
            self._check_present()
            raise explain(error, self._path) from None

    @staticmethod
    def create(folder: Path, source: History, origin: Origin) -> None:
        """Write `source` into an empty folder that nobody else can see yet."""
        source.base.save(folder / "base.sqlite")
        start = source.start
        meta = {
            "origin": origin._asdict(),
            "base": _digest(folder / "base.sqlite"),
            "mark": _mark(folder / "base.sqlite"),
            "tables": _describe(source.base.schemas),
            "start": {"changes": list(start.rows.values()), "counters": start.counters},
        }
        entries = source.entries()
        with closing(_connect(folder / "journal.sqlite", "rwc")) as db:
            db.executescript(f"BEGIN; {_SCHEMA}")
            db.executemany("INSERT INTO meta VALUES (?, ?)", [(k, to_json(v)) for k, v in meta.items()])
            last = _first_hash(db, 0)
            for seq, entry in enumerate(entries, 1):
                last = _write_entry(db, seq, entry, last)
            _write_state(db, len(entries), last, source.state.rows.values(), source.state.counters)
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
        except (sqlite3.Error, ValueError, KeyError, TypeError) as error:
            self._check_present()
            raise explain(error, self._path) from None

    def _check_present(self) -> None:
        if self.deleted:
            name = self.folder.parent.name
            raise Deleted(f'the episode "{name}" was deleted', "open it again to start afresh")

    def _catch_up(self) -> None:
        """Reads only the rows that changed since the last look, however many calls changed them."""
        [(seq, reset, archived, self._hash)] = self._db.execute("SELECT * FROM head").fetchall()
        self.archived = bool(archived)
        if seq == self._seq:
            return
        if reset > self._seq:
            self.state, self._seq = State(), -1
        deltas = []
        for table, rowid, seeded, after in self._db.execute(
            "SELECT tbl, row, before, after FROM changed WHERE seq > ?", [self._seq]
        ).fetchall():
            known = self.state.rows.get((table, rowid))
            delta = Delta(table, rowid, known.after if known else _cells(seeded), _cells(after))
            if delta.before != delta.after:
                deltas.append(delta)
        moved = self._db.execute("SELECT name, value FROM counters WHERE seq > ?", [self._seq]).fetchall()
        counters = {name: int(value) for name, value in moved}
        if deltas and self.state.rows:
            # Through a connection, so that it need not apply all of the episode's rows again.
            with Transaction(self.base, self.state) as rows:
                rows.adopt(deltas, counters)
                rows.commit()
        else:
            self.state.apply(deltas, counters)
        self._seq = seq

    def append(self, entry: Entry) -> None:
        # `_seq` stays behind, so the next catch-up completes `state` even if the caller is interrupted.
        with self._explained():
            last = _write_entry(self._db, self._seq + 1, entry, self._hash)
            _write_state(self._db, self._seq + 1, last, entry.deltas, entry.counters)
            self._db.execute("COMMIT")

    def entries(self, skip: int = 0) -> list[Entry]:
        later = "SELECT * FROM entries WHERE seq > (SELECT reset + ? FROM head) ORDER BY seq"
        with self._explained():
            return [*map(chain.entry_of, self._db.execute(later, [skip]).fetchall())]

    def alterations(self) -> list[str]:
        with self._explained():
            [(reset,)] = self._db.execute("SELECT reset FROM head").fetchall()
            rows = self._db.execute("SELECT * FROM entries ORDER BY seq").fetchall()
            return list(chain.breaks(rows, (reset, _first_hash(self._db, reset)), (self._seq, self._hash)))

    def reset(self) -> None:
        with self._explained():
            for table in ("entries", "changed", "counters"):
                self._db.execute(f"DELETE FROM {table}")
            first = _first_hash(self._db, self._seq + 1)
            _write_state(self._db, self._seq + 1, first, self.start.rows.values(), self.start.counters)
            self._db.execute("UPDATE head SET reset = seq")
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


def _mark(path: Path) -> list[int]:
    """Stands in for the digest of a file that takes seconds to read."""
    return [path.stat().st_size, path.stat().st_mtime_ns]


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _first_hash(db: sqlite3.Connection, seq: int) -> str:
    """Where the chain starts. It covers `meta`, and so the base."""
    return chain.link("", [seq, *db.execute("SELECT * FROM meta ORDER BY key").fetchall()])


def _write_entry(db: sqlite3.Connection, seq: int, entry: Entry, previous: str) -> str:
    row = chain.row_of(entry, seq, previous)
    db.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    return str(row[-1])


def _write_state(
    db: sqlite3.Connection, seq: int, last: str, deltas: Iterable[Delta], counters: Mapping[str, int]
) -> None:
    db.executemany(
        "INSERT INTO changed VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (tbl, row) DO UPDATE SET after = excluded.after, seq = excluded.seq",
        [(table, rowid, _text(before), _text(after), seq) for table, rowid, before, after in deltas],
    )
    db.executemany("REPLACE INTO counters VALUES (?, ?, ?)", [(*pair, seq) for pair in counters.items()])
    db.execute("UPDATE head SET seq = ?, hash = ?", [seq, last])


def _text(cells: Cells | None) -> str | None:
    return None if cells is None else to_json(cells)


def _cells(text: str | None) -> Cells | None:
    return None if text is None else tuple(json.loads(text))


def _describe(schemas: Schemas) -> dict[str, Any]:
    return {
        service: {
            name: vars(table) | {"meaning": table.meaning.model_dump(mode="json", exclude_defaults=True)}
            for name, table in tables.items()
        }
        for service, tables in schemas.items()
    }


def _schemas(data: dict[str, Any]) -> Schemas:
    return {
        service: {
            name: StoredTable(**table | {"meaning": Table.model_validate(table["meaning"])})
            for name, table in tables.items()
        }
        for service, tables in data.items()
    }
