"""The catalog's file: an SQLite database with a row for each place that a server was read from."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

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
_COLUMNS = (
    *SEARCHED,
    *("leader", "place", "licence", "commit", "first_seen", "last_seen", "changed", "changes"),
    *("likeness", "theme", "spec"),
)


def catalog_path(workspace: Workspace) -> Path:
    return workspace.state / "catalog.db"


@contextmanager
def open_database(workspace: Workspace, *, create: bool = False) -> Iterator[Database]:
    """Unless `create`, a workspace without a catalog gives an empty one, and nothing is written."""
    path = catalog_path(workspace)
    if create:
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(
            sqlite3.connect(path if create or path.exists() else ":memory:", _PATIENCE)
        ) as connection:
            db = Database(connection, execute_plugins=False)
            check_version(path, version := _version(db), VERSION)
            if not version:
                _create(db)
            yield db
    except sqlite3.DatabaseError as error:
        remedy = "if it is damaged, delete it and harvest again"
        raise StoreError(f"{path}: the catalog cannot be used: {error}", remedy) from None


@contextmanager
def writing(db: Database) -> Iterator[None]:
    """One transaction, which takes the lock first so that what it reads stays true."""
    db.execute("BEGIN IMMEDIATE")
    with db.conn:
        yield


def _version(db: Database) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _create(db: Database) -> None:
    with writing(db):
        if _version(db):
            return
        servers = db.create_table("servers", {"id": int} | dict.fromkeys(_COLUMNS, str), pk="id")
        servers.create_index(["name"], unique=True)
        servers.create_index(["place"], unique=True)
        servers.create_index(["leader"])
        servers.enable_fts(SEARCHED, create_triggers=True, tokenize="porter unicode61")
        db.create_table("cursors", {"listing": str, "cursor": str}, pk="listing")
        db.execute(f"PRAGMA user_version = {VERSION}")
