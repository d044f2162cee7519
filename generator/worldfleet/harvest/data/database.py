"""A SQLite file's tables, with the keys and references that it declares."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from worldfleet.formats.errors import BadInput
from worldfleet.formats.tables import ColumnType
from worldfleet.harvest.data.dataset import Dataset
from worldfleet.harvest.data.records import clean
from worldfleet.store.sqltext import quote

MAGIC = b"SQLite format 3\0"

_TABLES = (
    "SELECT name, rootpage FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite^_%' ESCAPE '^'"
)
_SHADOWS = (
    *("data", "idx", "content", "docsize", "config", "segments", "segdir", "stat"),
    *("node", "parent", "rowid"),
)
_TYPES: dict[str, ColumnType] = {
    "BOOL": "boolean",
    "INT": "integer",
    **dict.fromkeys(("REAL", "FLOA", "DOUB", "DEC", "NUM"), "number"),
}
_REMEDY = "copy it again, or export it again, while no program is writing to it"


def read_database(path: Path, encoding: str | None) -> list[Dataset]:
    """Views, virtual tables and the indexes that those keep are not data of their own."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            connection.execute("PRAGMA trusted_schema = OFF")
            _check(connection, path)
            tables = dict(connection.execute(_TABLES).fetchall())
            shadows = {f"{name}_{suffix}" for name, page in tables.items() if not page for suffix in _SHADOWS}
            names = [name for name, page in tables.items() if page and name not in shadows]
            found = {name.lower(): _table(connection, path, name, encoding) for name in names}
            for dataset in found.values():
                _add_references(connection, dataset, found)
    except (sqlite3.Error, UnicodeDecodeError) as error:  # the second: SQLite's message quotes damaged text
        cause = error if isinstance(error, sqlite3.Error) else "its schema is damaged"
        raise BadInput(f"{path}: cannot be read as SQLite: {cause}", _REMEDY) from None
    if not found:
        raise BadInput(f"{path}: holds no tables", "export it again, or remove it")
    return list(found.values())


def _check(connection: sqlite3.Connection, path: Path) -> None:
    """A plain SELECT would give zeros for the end of a short page, and skip or repeat misplaced rows."""
    if connection.execute("SELECT 1 FROM sqlite_master WHERE typeof(name) != 'text'").fetchone():
        raise sqlite3.DatabaseError("its schema is damaged")
    if path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]:
        raise sqlite3.DatabaseError("it ends in the middle of a page")
    connection.execute("PRAGMA ignore_check_constraints = ON")
    with suppress(sqlite3.OperationalError):  # It needs a collation or a function of its own program.
        if (verdict := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(f"it is damaged ({verdict.splitlines()[-1][:200]})")


def _table(connection: sqlite3.Connection, path: Path, name: str, encoding: str | None) -> Dataset:
    declared = connection.execute("SELECT name, type, pk FROM pragma_table_xinfo(?)", [name]).fetchall()
    dataset = Dataset(name, f"{path} ({name})", {}, key=[own for own, _, part in declared if part])
    # SQLite stores whatever bytes an old program gave it as text.
    connection.text_factory = lambda raw: raw.decode(encoding or "utf-8")
    try:
        rows = connection.execute(f"SELECT * FROM {quote(name)}").fetchall()
    except UnicodeError as error:
        hint = f"name its --encoding; or, if it is damaged, {_REMEDY}"
        raise BadInput(f"{dataset.origin}: holds a value that is not text: {error}", hint) from None
    connection.text_factory = str
    unbounded: list[float] = []
    for at, (own, kind, _) in enumerate(declared):
        cells = [clean(row[at], unbounded) for row in rows]
        dataset.columns[own] = (
            [bool(c) if c in (0, 1) else c for c in cells] if "BOOL" in kind.upper() else cells
        )
        if cells.count(None) == len(cells):
            _declare(dataset, own, kind.upper())
    if unbounded:
        dataset.notes.append(f"{dataset.origin}: left its infinite numbers empty")
    return dataset


def _declare(dataset: Dataset, name: str, kind: str) -> None:
    if "DATE" in kind or "TIMESTAMP" in kind:
        dataset.formats[name] = "date" if kind == "DATE" else "date-time"
    elif known := next((own for part, own in _TYPES.items() if part in kind), None):
        dataset.types[name] = known


def _add_references(connection: sqlite3.Connection, dataset: Dataset, found: dict[str, Dataset]) -> None:
    links = 'SELECT "from", "table", "to" FROM pragma_foreign_key_list(?) GROUP BY id HAVING count(*) = 1'
    for own, table, theirs in connection.execute(links, [dataset.name]):
        target = found.get(table.lower())
        if target is not None and (theirs is None or [theirs.lower()] == [key.lower() for key in target.key]):
            dataset.refers[own] = target.origin
