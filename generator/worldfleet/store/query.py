"""Running a user's SQL against an episode: read-only, and within limits."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import Any, TypeVar

from worldfleet.formats.errors import BadInput, suggest
from worldfleet.store.base import Base
from worldfleet.store.budget import Budget
from worldfleet.store.rows import Cell
from worldfleet.store.schema import Schemas
from worldfleet.store.state import State

MAX_SECONDS = 5.0
MAX_SIZE = 64 << 20
LONGEST_VALUE = 16 << 20
_WIDEST_ROW = 512 << 20
_COLUMNS = (32, 128, 512, 2000)
"""A statement's values share `_WIDEST_ROW`, as if it had the first of these that is enough columns for it."""

T = TypeVar("T")
Params = Sequence[Cell] | Mapping[str, Cell]

READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE}


class Unrunnable(Exception):
    """`cause` completes a sentence that starts with the statement's name. `word` is the one at fault."""

    def __init__(self, cause: str, hint: str, word: str = "") -> None:
        super().__init__(cause, hint, word)
        self.cause, self.hint, self.word = cause, hint, word


def query(base: Base, state: State, sql: str, params: Params) -> list[dict[str, Any]]:
    """The rows of a statement that nothing has checked."""
    with base.showing(state) as connection:
        try:
            admit_json_tables(connection)
            connection.set_authorizer(lambda action, *_: int(action not in READING) * sqlite3.SQLITE_DENY)
            return narrowest(
                connection, lambda longest: run(connection, base.schemas, sql, params, None, longest)
            )
        except Unrunnable as error:
            raise BadInput(f"the query {error.cause}", error.hint) from None
        finally:
            connection.set_authorizer(None)


def narrowest(connection: sqlite3.Connection, attempt: Callable[[int], T]) -> T:
    """Calls `attempt`, which compiles a statement, with how long each of that statement's values may be.

    SQLite builds a whole row before it can be measured, but it counts columns before it runs.
    """
    most = connection.getlimit(sqlite3.SQLITE_LIMIT_COLUMN)
    try:
        for columns in _COLUMNS:
            connection.setlimit(sqlite3.SQLITE_LIMIT_COLUMN, columns)
            try:
                return attempt(_WIDEST_ROW // columns)
            except Unrunnable as error:
                if not error.cause.startswith("cannot run: too many"):
                    raise
                too_many = error
        raise too_many
    finally:
        connection.setlimit(sqlite3.SQLITE_LIMIT_COLUMN, most)


def admit_json_tables(connection: sqlite3.Connection) -> None:
    """The first use of a table-valued function counts as a change of schema, which an authorizer denies."""
    connection.execute("SELECT 1 FROM json_each('[]'), json_tree('[]')").fetchall()


def run(
    connection: sqlite3.Connection,
    schemas: Schemas,
    sql: str,
    params: Params,
    haste: Budget | None = None,
    longest: int = LONGEST_VALUE,
) -> list[dict[str, Any]]:
    """Limits time and size, and nothing else. Raises `Unrunnable`."""
    with (
        limited(connection, schemas, sql, haste, longest),
        closing(connection.execute(sql, params)) as cursor,
    ):
        names = [column[0] for column in cursor.description or ()]
        rows, size = [], 0
        for row in cursor:
            size += sum([16 + len(cell) if isinstance(cell, str | bytes) else 16 for cell in row])
            if size > MAX_SIZE:
                raise Unrunnable(f"gives more than {MAX_SIZE >> 20} MiB", "add a LIMIT")
            rows.append(dict(zip(names, row, strict=True)))
        return rows


@contextmanager
def limited(
    connection: sqlite3.Connection,
    schemas: Schemas,
    sql: str,
    haste: Budget | None = None,
    longest: int = LONGEST_VALUE,
) -> Iterator[None]:
    usual = connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, longest)
    connection.set_progress_handler((haste or Budget(MAX_SECONDS)).spent, 1000)
    try:
        yield
    except MemoryError:
        raise Unrunnable("needs more memory than there is", "select fewer or shorter values") from None
    except (sqlite3.Error, ValueError, OverflowError) as error:
        raise _explain(error, schemas, sql) from None
    finally:
        connection.set_progress_handler(None, 0)
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, usual)


def _explain(error: Exception, schemas: Schemas, sql: str) -> Unrunnable:
    text = str(error)
    tables = {table.name: table for tables in schemas.values() for table in tables.values()}
    if text in ("not authorized", "authorization denied"):
        return Unrunnable("does more than read", "use SELECT; only tools change an episode")
    if text == "interrupted":
        return Unrunnable(f"ran for more than {MAX_SECONDS:g} seconds", "narrow it")
    if text == "string or blob too big":
        return Unrunnable("meets a value that is too long", "select fewer columns, or shorter values")
    if (table := text.removeprefix("no such table: ")) != text:
        return Unrunnable(f'reads "{table}", which is no table', suggest(table, tables), table)
    if "no such column: " in text or " has no column named " in text:
        word = text.rpartition(" ")[2]
        named = [table for name, table in tables.items() if name.lower() in sql.lower()]
        columns = dict.fromkeys(column for table in named for column in table.meaning.columns)
        hint = suggest(word.rpartition(".")[2], columns) if columns else "name its table in FROM"
        return Unrunnable(f'uses "{word}", which is no column', hint, word)
    if isinstance(error, sqlite3.IntegrityError):
        return Unrunnable(f"breaks a constraint: {text}", "write rows that schema.sql allows")
    return Unrunnable(f"cannot run: {text}", "give one statement in SQLite's dialect")
