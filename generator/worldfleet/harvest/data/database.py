"""A SQLite file's tables, with the keys and references that it declares."""

import sqlite3
from contextlib import closing
from pathlib import Path

from worldfleet.formats.errors import BadInput
from worldfleet.harvest.data.dataset import Dataset
from worldfleet.harvest.data.records import clean
from worldfleet.store.sqltext import quote

MAGIC = b"SQLite format 3\0"

_TABLES = (
    "SELECT name, rootpage FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite^_%' ESCAPE '^'"
)
_SHADOWS = (
    "data",
    "idx",
    "content",
    "docsize",
    "config",
    "segments",
    "segdir",
    "stat",
    "node",
    "parent",
    "rowid",
)


def read_database(path: Path) -> list[Dataset]:
    """Views, virtual tables and the indexes that those keep are not data of their own."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            connection.execute("PRAGMA trusted_schema = OFF")
            tables = dict(connection.execute(_TABLES).fetchall())
            shadows = {f"{name}_{suffix}" for name, page in tables.items() if not page for suffix in _SHADOWS}
            names = [name for name, page in tables.items() if page and name not in shadows]
            found = {name.lower(): _table(connection, path, name) for name in names}
            for dataset in found.values():
                _add_references(connection, dataset, found)
    except sqlite3.Error as error:
        raise BadInput(f"{path}: cannot be read as SQLite: {error}", "export it again") from None
    if not found:
        raise BadInput(f"{path}: holds no tables", "export it again, or remove it")
    return list(found.values())


def _table(connection: sqlite3.Connection, path: Path, name: str) -> Dataset:
    declared = connection.execute("SELECT name, type, pk FROM pragma_table_xinfo(?)", [name]).fetchall()
    rows = connection.execute(f"SELECT * FROM {quote(name)}").fetchall()
    dataset = Dataset(name, f"{path} ({name})", {}, key=[own for own, _, part in declared if part])
    unbounded: list[float] = []
    for at, (own, kind, _) in enumerate(declared):
        cells = [clean(row[at], unbounded) for row in rows]
        dataset.columns[own] = (
            [bool(c) if c in (0, 1) else c for c in cells] if "BOOL" in kind.upper() else cells
        )
    if unbounded:
        dataset.notes.append(f"{dataset.origin}: left its infinite numbers empty")
    return dataset


def _add_references(connection: sqlite3.Connection, dataset: Dataset, found: dict[str, Dataset]) -> None:
    links = 'SELECT "from", "table", "to" FROM pragma_foreign_key_list(?) GROUP BY id HAVING count(*) = 1'
    for own, table, theirs in connection.execute(links, [dataset.name]):
        target = found.get(table.lower())
        if target is not None and (theirs is None or [theirs.lower()] == [key.lower() for key in target.key]):
            dataset.refers[own] = target.name
