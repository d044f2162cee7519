"""Checking a manifest's SQL once, so that it can later run without an authorizer, whose use is slow."""

import sqlite3
import weakref
from functools import cached_property
from typing import NamedTuple

from worldfleet.store import sqltext
from worldfleet.store.query import READING, Unrunnable, admit_json_tables, limited, narrowest
from worldfleet.store.schema import Schemas

_WRITING = {sqlite3.SQLITE_INSERT, sqlite3.SQLITE_UPDATE, sqlite3.SQLITE_DELETE}
_CLOCKS = {"current_date", "current_time", "current_timestamp"}
_UNSTEADY = {"random", "randomblob", "changes", "total_changes", "last_insert_rowid", *_CLOCKS}
_TIME_FUNCTIONS = {"DATE", "TIME", "DATETIME", "JULIANDAY", "UNIXEPOCH", "STRFTIME", "TIMEDIFF"}
_USE_THE_CLOCK = "use ${now} or ${today}, which follow the episode's clock"


class Select(NamedTuple):
    sql: str
    tables: frozenset[str]
    """Those that it reads."""
    columns: list[str]
    """Those that it gives, all distinct."""
    longest: int
    """How long each of its values may be."""


class Vetter:
    """Its methods raise `Unrunnable`. `marks` is how many parameters the statement has."""

    def __init__(self, schemas: Schemas) -> None:
        self._schemas = schemas
        self._tables = {table.name for tables in schemas.values() for table in tables.values()}

    @cached_property
    def _scratch(self) -> sqlite3.Connection:
        # A cached statement would not be shown to the authorizer again.
        scratch = sqlite3.connect(
            ":memory:", isolation_level=None, check_same_thread=False, cached_statements=0
        )
        weakref.finalize(self, scratch.close)
        for tables in self._schemas.values():
            scratch.executescript("".join(table.ddl for table in tables.values()))
        admit_json_tables(scratch)
        return scratch

    def select(self, script: str, marks: int) -> Select:
        statement = _only(script)
        read, _, longest = self._compile(statement, marks, READING)
        sql = f"SELECT * FROM (\n{statement}\n)"
        with limited(self._scratch, self._schemas, sql):
            description = self._scratch.execute(f"{sql} LIMIT 0", [None] * marks).description
        return Select(sql, frozenset(read), [column[0] for column in description], longest)

    def write(self, script: str, marks: int) -> tuple[str, int]:
        """The statement, and how long each of its values may be."""
        statement = _only(script)
        _, written, longest = self._compile(statement, marks, READING | _WRITING)
        if not written:
            raise Unrunnable("writes nothing", "give an INSERT, an UPDATE or a DELETE")
        return statement, longest

    def _compile(self, statement: str, marks: int, allowed: set[int]) -> tuple[set[str], set[str], int]:
        """The tables that it reads, those that it writes, and how long each of its values may be."""
        read: set[str] = set()
        written: set[str] = set()
        faults: list[Unrunnable] = []
        tables = {name.lower(): name for name in self._tables}

        def authorize(action: int, table: str | None, detail: str | None, *_: object) -> int:
            known = tables.get((table or "").lower())
            if action == sqlite3.SQLITE_FUNCTION and (function := str(detail).lower()) in _UNSTEADY:
                hint = (
                    _USE_THE_CLOCK if function in _CLOCKS else "compute it from the rows, as in _rowid_ % 3"
                )
                faults.append(Unrunnable(f"uses {function}, which differs on each run", hint, function))
            elif action not in allowed or (action in _WRITING and not known):
                faults.append(_overreach(allowed))
            elif known and action != sqlite3.SQLITE_FUNCTION:
                (written if action in _WRITING else read).add(known)
            return sqlite3.SQLITE_DENY if faults else sqlite3.SQLITE_OK

        def explain(longest: int) -> int:
            with limited(self._scratch, self._schemas, statement):
                self._scratch.execute(f"EXPLAIN {statement}", [None] * marks).fetchall()
            return longest

        words = sqltext.words(statement)
        if words[0] not in ("SELECT", "WITH", "VALUES", "INSERT", "REPLACE", "UPDATE", "DELETE"):
            raise _overreach(allowed)
        _check_clock(words)
        self._scratch.set_authorizer(authorize)
        try:
            return read, written, narrowest(self._scratch, explain)
        except Unrunnable as error:
            raise (faults[0] if faults else error) from None
        finally:
            self._scratch.set_authorizer(None)


def _overreach(allowed: set[int]) -> Unrunnable:
    if allowed == READING:
        return Unrunnable("does more than read", "give one SELECT")
    return Unrunnable("does more than write the world's rows", "give an INSERT, an UPDATE or a DELETE")


def _only(script: str) -> str:
    statements = [statement for _, statement in sqltext.statements(script)]
    if len(statements) != 1:
        raise Unrunnable(f"holds {len(statements)} statements", "give exactly one")
    return statements[0]


def _check_clock(words: list[str]) -> None:
    """SQLite's functions of time read the real clock if they are given 'now', or no time at all."""
    opened: list[tuple[str, int]] = []
    for at, word in enumerate(words):
        if word == "(":
            opened.append((words[at - 1], at))
        elif opened and opened[-1][0] in _TIME_FUNCTIONS:
            function, start = opened[-1]
            bare = word == ")" and at - start == 1 + (function == "STRFTIME")
            if bare or (word.lower().strip("'\"") in ("now", "localtime") and word[0] in "'\""):
                raise Unrunnable(
                    "reads this machine's clock", _USE_THE_CLOCK, f"{function}(" if bare else word
                )
        if word == ")" and opened:
            opened.pop()
