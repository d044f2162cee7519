"""The catalog's file: an SQLite database with a row for each place that a server was read from."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from sqlite_utils import Database

from worldfleet.formats.errors import StoreError, check_version
from worldfleet.formats.workspace import Workspace

VERSION = 1
SEARCHED = {
    "name": 10,
    "description": 4,
    "category": 3,
    "subcategory": 3,
    "tool_names": 3,
    "source": 2,
    "tool_texts": 1,
}
"""The columns of the full-text index, and how much a match in each counts."""

_PATIENCE = 60
"""Seconds to wait for another writer."""
_TEXTS = (*SEARCHED, "leader", "place", "licence", "commit", "first_seen", "last_seen", "changed")
_PACKED = ("changes", "likeness", "theme", "spec")


@contextmanager
def open_database(workspace: Workspace, *, create: bool = False) -> Iterator[Database]:
    """Unless `create`, a workspace without a catalog gives an empty one, and nothing is written."""
    path = workspace.state / "catalog.db"
    if create:
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(
            sqlite3.connect(path if create or path.exists() else ":memory:", timeout=_PATIENCE)
        ) as connection:
            db = Database(connection, execute_plugins=False)
            check_version(path, version := _version(db), VERSION)
            if not version:
                _create(db)
            _check(db)
            yield db
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:  # the second: SQLite quotes damaged text
        remedy = "if it is damaged, delete it and harvest again"
        raise StoreError(f"{path}: the catalog cannot be used: {error}", remedy) from None


@contextmanager
def writing(db: Database) -> Iterator[None]:
    """One transaction, which takes the lock first so that what it reads stays true."""
    db.execute("BEGIN IMMEDIATE")
    with db.conn:
        yield


def pack(value: Any) -> bytes:
    """JSON, compressed: zlib's checksum covers what SQLite's own checks do not."""
    return zlib.compress(json.dumps(value).encode())


def unpack(cell: bytes) -> Any:
    try:
        return json.loads(zlib.decompress(cell))
    except zlib.error:
        raise sqlite3.DatabaseError("an entry is damaged") from None


def _check(db: Database) -> None:
    odd = [f"typeof(servers.[{name}]) != 'text'" for name in _TEXTS]
    odd += [f"typeof(servers.[{name}]) != 'blob'" for name in _PACKED]
    odd += ["typeof(id) != 'integer'", "leader not in (select name from servers where name = leader)"]
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("it fails SQLite's integrity check")
    if db.execute(f"select 1 from servers where {' or '.join(odd)}").fetchone():
        raise sqlite3.DatabaseError("an entry is damaged")


def _version(db: Database) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _create(db: Database) -> None:
    with writing(db):
        if _version(db):
            return
        columns = {"id": int} | dict.fromkeys(_TEXTS, str) | dict.fromkeys(_PACKED, bytes)
        servers = db.create_table("servers", columns, pk="id")
        servers.create_index(["name"], unique=True)
        servers.create_index(["place"], unique=True)
        servers.create_index(["leader"])
        servers.enable_fts(SEARCHED, create_triggers=True, tokenize="porter unicode61")
        db.create_table("cursors", {"listing": str, "cursor": str}, pk="listing")
        db.execute(f"PRAGMA user_version = {VERSION}")
