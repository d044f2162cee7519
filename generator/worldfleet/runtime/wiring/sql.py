"""A manifest's SQL, whose placeholders are bound parameters."""

import re
import sqlite3
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from worldfleet.formats.errors import suggest
from worldfleet.runtime.db.cells import to_json
from worldfleet.runtime.db.times import iso
from worldfleet.runtime.placeholders import Unresolved, look_up
from worldfleet.runtime.wiring.place import Place
from worldfleet.store.budget import Budget
from worldfleet.store.query import LONGEST_VALUE, Unrunnable, run
from worldfleet.store.rows import Cell
from worldfleet.store.schema import Schemas
from worldfleet.store.vetting import Vetter

Values = dict[str, Any]
"""What placeholders stand for, by name."""
Known = dict[str, Collection[str] | None]
"""The names that placeholders may use, each with its fields if those are known."""

CLOCK: Known = {"now": (), "today": ()}

_PART = re.compile(
    r"""--[^\n]*|/\*.*?\*/|(?P<text>'(?:[^']|'')*'|"[^"]*")|\$\{(?P<path>[^{}]*)\}""", re.DOTALL
)


def clock(now: datetime) -> Values:
    return {"now": iso(now), "today": now.date().isoformat()}


def check_path(path: str, known: Known, place: Place) -> None:
    name, _, rest = path.partition(".")
    word = f"${{{path}}}"
    if name not in known:
        raise place.error(f'uses {word}, but nothing is called "{name}" there', suggest(name, known), word)
    fields, first = known[name], rest.partition(".")[0]
    if rest and fields is not None and first not in fields:
        raise place.error(f'uses {word}, but {name} has no "{first}"', suggest(first, fields), word)


class Statement:
    """Its methods raise `BadInput`."""

    def __init__(self, text: str, place: Place, known: Known) -> None:
        self.place, self._known = place, set(known)
        self.paths: list[str] = []
        self._longest = LONGEST_VALUE
        self.sql = _PART.sub(lambda part: self._mark(part, known), text)

    def _mark(self, part: re.Match[str], known: Known) -> str:
        if "${" in (part["text"] or ""):
            hint = "leave out the quotes, and join text with ||"
            raise self.place.error("has a placeholder within quotes", hint, part["text"])
        if part["path"] is None:
            return part[0]
        check_path(part["path"], known, self.place)
        self.paths.append(part["path"])
        return "?"

    def bind(self, values: Mapping[str, Any]) -> list[Cell]:
        try:
            found = [look_up(path, values) for path in self.paths]
        except Unresolved as error:
            raise self.place.error(f"uses {error}", "correct the placeholder") from None
        return [to_json(value) if isinstance(value, dict | list) else value for value in found]

    def run(
        self, connection: sqlite3.Connection, schemas: Schemas, values: Values, haste: Budget | None = None
    ) -> list[dict[str, Any]]:
        with self._blamed():
            return run(connection, schemas, self.sql, self.bind(values), haste, self._longest)

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except Unrunnable as error:
            name, _, field = error.word.partition(".")
            is_placeholder = field and name.lower() in self._known & {"new", "old"}  # As a trigger says it.
            hint = f"write ${{{name.lower()}.{field}}}" if is_placeholder else error.hint
            raise self.place.error(error.cause, hint, error.word) from None


class Query(Statement):
    def __init__(self, text: str, place: Place, known: Known, vetter: Vetter, *, first: bool = False) -> None:
        """With `first`, it gives only its first row, and `unlimited` is the SQL that gives all."""
        super().__init__(text, place, known)
        with self._blamed():
            self.unlimited, self.tables, self.columns, self._longest = vetter.select(
                self.sql, len(self.paths)
            )
        self.sql = self.unlimited + " LIMIT 1" * first


class Write(Statement):
    def __init__(self, text: str, place: Place, vetter: Vetter) -> None:
        super().__init__(text, place, CLOCK)
        with self._blamed():
            self.sql, self._longest = vetter.write(self.sql, len(self.paths))
