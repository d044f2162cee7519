"""Running a user's SQL against an episode: read-only, and within limits."""

import sqlite3
import time
from collections.abc import Mapping, Sequence
from contextlib import closing
from typing import Any

from worldfleet.formats.errors import BadInput, suggest
from worldfleet.store.base import Base
from worldfleet.store.rows import Cell
from worldfleet.store.state import State

MAX_SECONDS = 5.0
MAX_SIZE = 64 << 20

Params = Sequence[Cell] | Mapping[str, Cell]

_READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE}


def _authorize(action: int, *_: object) -> int:
    return sqlite3.SQLITE_OK if action in _READING else sqlite3.SQLITE_DENY


def query(base: Base, state: State, sql: str, params: Params) -> list[dict[str, Any]]:
    link = base.acquire(state)
    connection = link.connection
    longest = connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_SIZE)
    try:
        # The first use of a table-valued function counts as a change of schema, which is about to be denied.
        connection.execute("SELECT 1 FROM json_each('[]'), json_tree('[]')").fetchall()
        deadline = time.monotonic() + MAX_SECONDS
        connection.set_progress_handler(lambda: time.monotonic() > deadline, 1000)
        connection.set_authorizer(_authorize)
        with closing(connection.execute(sql, params)) as cursor:
            return _fetch(cursor)
    except (sqlite3.Error, ValueError, OverflowError) as error:
        raise _explain(error, base) from None
    finally:
        connection.set_authorizer(None)
        connection.set_progress_handler(None, 0)
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, longest)
        base.release(link)


def _fetch(cursor: sqlite3.Cursor) -> list[dict[str, Any]]:
    names = [column[0] for column in cursor.description or ()]
    rows, size = [], 0
    for row in cursor:
        size += sum([16 + len(cell) if isinstance(cell, str | bytes) else 16 for cell in row])
        if size > MAX_SIZE:
            raise BadInput(f"the query gives more than {MAX_SIZE >> 20} MiB", "add a LIMIT")
        rows.append(dict(zip(names, row, strict=True)))
    return rows


def _explain(error: Exception, base: Base) -> BadInput:
    text = str(error)
    if text in ("not authorized", "authorization denied"):
        return BadInput("the query does more than read", "use SELECT; only tools change an episode")
    if text == "interrupted":
        return BadInput(f"the query ran for more than {MAX_SECONDS:g} seconds", "narrow it")
    if (table := text.removeprefix("no such table: ")) != text:
        return BadInput(f'the query reads "{table}", which is no table', suggest(table, base.layouts))
    return BadInput(f"the query cannot run: {text}", "give one SELECT statement in SQLite's dialect")
