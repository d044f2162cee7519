"""One case under construction: the rows that it arranges, the values that it invents, and its steps."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random
from typing import Any

from worldfleet.authors import parameters
from worldfleet.authors.emit import naming
from worldfleet.authors.emit.cases.escaping import escaped, saved
from worldfleet.formats.cases import Case, Step
from worldfleet.formats.spec import Schema
from worldfleet.formats.tables import Column, Table
from worldfleet.runtime import templates
from worldfleet.runtime.db.cells import as_text, coerce
from worldfleet.runtime.db.names import HOLDERS
from worldfleet.runtime.seeding.samples import checker, fits, sample

_SCHEMAS: dict[str, Schema] = {
    "text": {"type": "string"},
    "integer": {"type": "integer"},
    "number": {"type": "number"},
    "boolean": {"type": "boolean"},
    "list": {"type": "array", "items": {"type": "string"}},
    "json": {"type": "object"},
}
_FAR = 7_000_000
"""Numbers from here on are neither seeded nor reached by counting rows."""


@dataclass(frozen=True)
class Row:
    name: str
    table: Table
    values: Mapping[str, Any]

    def __getitem__(self, column: str) -> Any:
        known = column in self.values and not self.table.columns[column].refers
        return self.values[column] if known else saved(self.name, column)

    @property
    def key(self) -> Any:
        return self[self.table.key]

    @property
    def identity(self) -> dict[str, Any]:
        return {self.table.key: self.key}


def _holder(table: Table, schema: Schema) -> tuple[str, Schema] | None:
    """The entry that names a row, with its schema, if `schema` wants an object."""
    declared = parameters.plain(schema)
    if declared.get("type") != "object":
        return None
    entries = declared.get("properties") or {"id": {}}
    telling = (table.key, "id", *table.lookup, *HOLDERS)
    undeclared: tuple[str, Schema] | None = (
        (table.key, {}) if declared.get("additionalProperties", True) else None
    )
    return next(((name, entries[name]) for name in telling if name in entries), undeclared)


class Scene:
    def __init__(self, tables: Mapping[str, Table]) -> None:
        self.tables = tables
        self.steps: list[Step] = []
        self._rng = Random(0)
        self._names: Counter[str] = Counter()
        self._used: list[Any] = []

    def case(self, name: str) -> Case:
        return Case(name=name, origin="blueprint", steps=self.steps)

    def add(self, **step: Any) -> None:
        self.steps.append(
            Step(**{key: part if key == "call" else escaped(part) for key, part in step.items()})
        )

    def name(self, stem: str) -> str:
        self._names[stem] += 1
        return stem if self._names[stem] == 1 else f"{stem}{self._names[stem]}"

    def row(self, table_name: str, values: Mapping[str, Any] = {}, *, depth: int = 0) -> Row:
        """A new row with `values`, and whatever else it needs to get its key and generated columns."""
        table = self.tables[table_name]
        values = {**values, **self.essentials(table, values, depth)}
        for own, value in values.items():
            target = table.columns[own].refers
            if target and value in self.tables[target].aliases:
                self.row(target)
        name = self.name(naming.row_name(table))
        self.add(insert=table_name, values=values, save=name)
        return Row(name, table, values)

    def essentials(self, table: Table, values: Mapping[str, Any], depth: int = 0) -> dict[str, Any]:
        needed = [table.key]
        for own, column in table.columns.items():
            if column.generate and own not in values:
                needed += [part.partition(".")[0] for part in templates.parts(column.generate)]
        found, paths = {}, any(column.follows for column in table.columns.values())
        for own in dict.fromkeys(needed):
            column = table.columns.get(own, Column(generate="{n}"))
            if own in values or column.generate or column.stamp or (column.default is not None):
                continue
            if not column.refers:
                found[own] = self.value(own, column, unseeded=True)
            elif depth < len(self.tables) and not (paths and self.tables[column.refers] is table):
                wanted = self._quoted(table, own)
                found[own] = self.row(column.refers, wanted, depth=depth + 1).key
        return found

    def _quoted(self, table: Table, reference: str) -> dict[str, Any]:
        """Values for the columns of the row referred to that this table's templates quote."""
        target = self.tables[table.columns[reference].refers or ""]
        parts = [part for column in table.columns.values() for part in templates.parts(column.generate or "")]
        quoted = [part.partition(".")[2] for part in parts if part.startswith(f"{reference}.")]
        blank = {
            name: column for name, column in target.columns.items() if not (column.generate or column.refers)
        }
        return {name: self.value(name, blank[name], unseeded=True) for name in quoted if name in blank}

    def first_row(self, table_name: str) -> Row:
        """The table's oldest row, which is a new one only if nothing was seeded."""
        table = self.tables[table_name]
        self.add(insert=table_name, values=self.essentials(table, {}))
        name = self.name(naming.row_name(table))
        self.add(select=table_name, save=name)
        return Row(name, table, {})

    def other(self, name: str, column: Column, avoid: Sequence[Any] = ()) -> Any:
        """Something for the column to hold that is none of `avoid`."""
        if column.refers:
            key = self.row(column.refers).key
            return [key] if column.type == "list" else key
        return self.value(name, column, avoid=avoid)

    def given(self, table: Table, name: str, schema: Schema, avoid: Sequence[Any] = ()) -> tuple[Any, Any]:
        """An argument that `schema` accepts, and what the column holds when it is written there."""
        column = table.columns.get(name, Column(type="json" if schema.get("type") else "text"))
        if not column.refers:
            naming = name in (table.key, *table.lookup) or any(name in group for group in table.unique)
            value = self.value(name, column, schema, avoid, unseeded=naming)
            return value, coerce(column, value)
        row, word = self.reference(column.refers, schema)
        return word, [row.key] if column.type == "list" else row.key

    def reference(self, table_name: str, schema: Schema) -> tuple[Row, Any]:
        """A new row, and an argument that names it, in a list if `schema` wants one."""
        declared = parameters.plain(schema)
        if declared.get("type") != "array":
            return self.named_row(table_name, schema)
        row, word = self.named_row(table_name, declared.get("items", {}))
        return row, [word]

    def named_row(self, table_name: str, schema: Schema, values: Mapping[str, Any] = {}) -> tuple[Row, Any]:
        """A new row, and a name for it that `schema` accepts."""
        table = self.tables[table_name]
        if holder := _holder(table, schema):
            row, word = self.named_row(table_name, holder[1], values)
            return row, self._around(schema, holder[0], word)
        key = table.columns[table.key]
        if table.key in values or key.refers or (key.generate and self.example(key, schema) is not None):
            column = None
        elif table.open or not key.generate:
            column = table.key
        else:
            column = next((name for name in table.lookup if name not in values), None)
        if column is None:
            row = self.row(table_name, values)
            return row, row.key
        word = self.value(column, table.columns[column], schema, unseeded=True)
        return self.row(table_name, {**values, column: coerce(table.columns[column], word)}), word

    def unknown(self, table: Table, schema: Schema) -> Any:
        """A key that `schema` accepts, and that no row has."""
        listed = parameters.plain(schema).get("type") == "array"
        schema = parameters.plain(schema).get("items", {}) if listed else schema
        key = table.columns[table.key]
        if holder := _holder(table, schema):
            word = self._around(schema, holder[0], self.unknown(table, holder[1]))
        else:
            word = self.example(key, schema) or self.value(table.key, key, schema, unseeded=True)
        return [word] if listed else word

    def _around(self, schema: Schema, entry: str, word: Any) -> Any:
        return {**sample(schema, self._rng), entry: word}

    def example(self, key: Column, schema: Schema) -> Any:
        """A key like those that the column generates, if `schema` accepts such keys."""
        number, now = _FAR + len(self.steps), datetime(2001, 1, 1, tzinfo=UTC)
        for n in (number, number % 1000 + 9000):
            text = templates.render(key.generate or "", salt="", n=n, seq=n.__int__, now=now, value=str.upper)
            for value in (coerce(key, text), text, coerce(Column(type="integer"), text)):
                if value and fits(schema, value):
                    return value
        return None

    def value(
        self,
        name: str,
        column: Column,
        schema: Schema | None = None,
        avoid: Sequence[Any] = (),
        *,
        unseeded: bool = False,
    ) -> Any:
        """A value that `schema` accepts: if it allows, one that is new to the case and not in `avoid`."""
        accepts, shunned = checker(schema or {}), {as_text(coerce(column, one)).lower() for one in avoid}
        ranked = []
        for value in self._candidates(name, column, schema or _SCHEMAS[column.type], unseeded):
            if accepts(value):
                rank = (as_text(coerce(column, value)).lower() in shunned, value in self._used)
                ranked.append((rank, value))
                if not any(rank):
                    break
        value = min(ranked, key=lambda pair: pair[0])[1] if ranked else sample(schema, self._rng, name)
        self._used.append(value)
        return value

    def _candidates(self, name: str, column: Column, schema: Schema, unseeded: bool) -> Iterator[Any]:
        declared = parameters.plain(schema)
        kind = declared.get("type") or _SCHEMAS[column.type]["type"]
        if choices := declared.get("enum"):
            yield from (choice for choice in choices if choice not in (None, ""))
            return
        if kind == "boolean" or (column.type == "boolean" and kind == "string"):
            yield from (True, False, "true", "false")
            return
        if column.values and not unseeded:
            yield from ([value] if kind == "array" else value for value in column.values)
        if kind in ("integer", "number") or (column.type in ("integer", "number") and kind == "string"):
            number = _FAR * unseeded + 701 + 13 * len(self._used)
            yield from (number, str(number))
        shape = schema if declared.get("type") else {**schema, **_SCHEMAS[column.type]}
        if column.format and kind == "string":
            shape = {"format": column.format, **shape}
        for attempt in range(6):
            value = sample(shape, self._rng, name, full=attempt % 2 == 1 and attempt > 1)
            if value in ({}, [{}]):
                filled = sample(shape, self._rng, name, full=True)
                note = {"note": sample(_SCHEMAS["text"], self._rng)}
                yield filled if filled != value else [note] if value else note
            yield value
