"""A service's tables: `schema.sql` says how they are stored, and `service.yaml` what they mean."""

import re
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.tables import Column, ColumnType, Identifier, Table
from worldfleet.formats.workspace import Draft
from worldfleet.formats.yaml_text import line_of
from worldfleet.store import sqltext
from worldfleet.store.engine import check_sqlite

OnDelete = Literal["cascade", "restrict", "clear"]

_NAME = TypeAdapter(Identifier)
_ALLOWED = (["CREATE", "TABLE"], ["CREATE", "INDEX"], ["CREATE", "UNIQUE", "INDEX"])
_TYPES: tuple[tuple[str, ColumnType], ...] = (
    ("LIST", "list"),
    ("JSON", "json"),
    ("BOOL", "boolean"),
    ("INT", "integer"),
    ("REAL|FLOA|DOUB|NUM|DEC", "number"),
)
_LITERAL = re.compile(r"""'(?:[^']|'')*'|"[^"]*"|[-+]?[\d.]+(e[-+]?\d+)?|null|true|false""", re.IGNORECASE)


@dataclass(frozen=True)
class StoredTable:
    name: str
    """Its name in the world."""
    meaning: Table
    """What `service.yaml` says, completed with whatever only `schema.sql` declares."""
    on_delete: dict[str, OnDelete]
    """For each column that refers to a table, what deleting the row referred to does to this one."""
    ddl: str
    """The script that creates the table and its indexes, under their names in the world."""


Schemas = Mapping[str, Mapping[str, StoredTable]]
"""A world's tables, by service and by the service's own names for them."""


def dump_schemas(schemas: Schemas) -> dict[str, Any]:
    """As JSON's types."""
    return {
        service: {
            name: vars(table) | {"meaning": table.meaning.model_dump(mode="json", exclude_defaults=True)}
            for name, table in tables.items()
        }
        for service, tables in schemas.items()
    }


def load_schemas(data: dict[str, Any]) -> Schemas:
    return {
        service: {
            name: StoredTable(**table | {"meaning": Table.model_validate(table["meaning"])})
            for name, table in tables.items()
        }
        for service, tables in data.items()
    }


def world_name(service: str, table: str) -> str:
    name = f"{service}_{table}".replace("-", "_")
    return f"_{name}" if name.lower().startswith("sqlite_") else name  # SQLite keeps that prefix for itself


def read_schema(draft: Draft) -> dict[str, StoredTable]:
    """The draft's tables, by its own names for them."""
    check_sqlite()
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as scratch:
        return _Reader(draft, scratch).tables()


def check_distinct(schemas: Schemas) -> None:
    """`a` + `b_c` and `a_b` + `c` would be one table in the world."""
    owners: dict[str, str] = {}
    for service, tables in schemas.items():
        for name, table in tables.items():
            mine = f'servers/{service}/schema.sql: the table "{name}"'
            if (other := owners.setdefault(table.name.lower(), mine)) != mine:
                raise BadInput(f'{other} and {mine} are both "{table.name}" in the world', "rename one")


class _Reader:
    """Has SQLite run the script on an empty database, and asks it what was declared."""

    def __init__(self, draft: Draft, scratch: sqlite3.Connection) -> None:
        self.draft, self.scratch = draft, scratch
        self.lines: dict[str, int] = {}
        self.scripts: dict[str, list[str]] = {}
        for line, statement in sqltext.statements(draft.text("schema.sql")):
            self._run(line, statement)

    def tables(self) -> dict[str, StoredTable]:
        for name, table in self.draft.service.tables.items():
            if name not in self.lines:
                raise self._absent(("tables", name), "table", list(self.lines))
            declared = [column["name"] for column in self._pragma("table_xinfo", name)]
            for column in table.columns.keys() - declared:
                raise self._absent(("tables", name, "columns", column), "column", declared)
        order = dict.fromkeys([*self.draft.service.tables, *self.lines])
        return {name: self._table(name) for name in order}

    def _run(self, line: int, statement: str) -> None:
        place = f"{self.draft.path('schema.sql')}:{line}"
        words = sqltext.words(statement)
        if not any(words[: len(start)] == start for start in _ALLOWED) or {"SELECT", "VALUES"} & set(words):
            raise BadInput(
                f"{place}: only CREATE TABLE and CREATE INDEX statements, without queries, may stand here",
                'put rows in data/TABLE.jsonl and behaviour in tools.py; quote a name such as "values"',
            )
        if "WITHOUT" in words[-4:] and "ROWID" in words[-3:]:
            raise BadInput(f"{place}: the store needs every table's rowid", "remove WITHOUT ROWID")
        [newest] = self.scratch.execute("SELECT coalesce(max(rowid), 0) FROM sqlite_master").fetchone()
        try:
            self.scratch.execute(statement)
        except (sqlite3.Error, ValueError) as error:
            raise BadInput(f"{place}: {error}", "correct that statement") from None
        if self.scratch.execute("SELECT 1 FROM sqlite_temp_master").fetchone():
            raise BadInput(f"{place}: a table cannot be temporary", "remove `temp.`")
        made = (
            "SELECT tbl_name, sql FROM sqlite_master WHERE rowid > ? AND name NOT LIKE 'sqlite^_%' ESCAPE '^'"
        )
        for table, sql in self.scratch.execute(made, [newest]).fetchall():
            self.lines.setdefault(table, line)
            moved = sqltext.relocate(sql, lambda name: world_name(self.draft.name, name))
            self.scripts.setdefault(table, []).append(f"{moved}\n;\n")

    def _pragma(self, pragma: str, name: str) -> list[dict[str, Any]]:
        cursor = self.scratch.execute(f"PRAGMA {pragma}({sqltext.quote(name)})")
        return [dict(zip([part[0] for part in cursor.description], row, strict=True)) for row in cursor]

    def _absent(self, keys: tuple[str, ...], noun: str, choices: list[str]) -> BadInput:
        place = f"{self.draft.path('service.yaml')}:{line_of(self.draft.text('service.yaml'), keys)}"
        return BadInput(f'{place}: schema.sql has no {noun} "{keys[-1]}"', suggest(keys[-1], choices))

    def _wrong(self, table: str, cause: str, hint: str) -> BadInput:
        return BadInput(f'{self.draft.path("schema.sql")}:{self.lines[table]}: "{table}": {cause}', hint)

    def _key(self, name: str) -> str:
        if said := self.draft.service.tables.get(name):
            return said.key
        columns = self._pragma("table_xinfo", name)
        primary = [column["name"] for column in columns if column["pk"]]
        if len(primary) == 1:
            return str(primary[0])
        if any(column["name"] == "id" for column in columns):
            return "id"
        raise self._wrong(name, "no one column identifies a row", "add `id TEXT PRIMARY KEY`")

    def _table(self, name: str) -> StoredTable:
        said = self.draft.service.tables.get(name)
        key, references = self._key(name), self._references(name)
        columns: dict[str, Column] = {}
        on_delete: dict[str, OnDelete] = {}
        for declared in self._pragma("table_xinfo", name):
            own = declared["name"]
            target, action = references.get(own, (None, ""))
            known = said.columns.get(own) if said else None
            columns[own] = column = self._column(name, declared, known, target, is_key=own == key)
            if not column.refers:
                continue
            if action == "CASCADE" or (said and said.parent == own and action != "RESTRICT"):
                on_delete[own] = "cascade"
            elif action == "RESTRICT" or (declared["notnull"] and column.type != "list"):
                on_delete[own] = "restrict"
            else:
                on_delete[own] = "clear"
        unique = list(said.unique) if said else []
        for group in self._unique(name):
            if group != [key] and set(group) not in map(set, unique):
                unique.append(group)
        fields = dict(said) if said else {"noun": name.replace("_", " ").removesuffix("s"), "key": key}
        try:
            _NAME.validate_python(name)
            meaning = Table.model_validate(fields | {"columns": columns, "unique": unique})
        except ValidationError as error:
            first = error.errors()[0]
            cause = f"{first['input']!r}: {first['msg'].removeprefix('Value error, ')}"
            raise self._wrong(name, cause, "rename it") from None
        return StoredTable(world_name(self.draft.name, name), meaning, on_delete, "".join(self.scripts[name]))

    def _column(
        self, table: str, declared: dict[str, Any], said: Column | None, target: str | None, *, is_key: bool
    ) -> Column:
        name, default = declared["name"], declared["dflt_value"]
        if declared["hidden"]:
            raise self._wrong(table, f'"{name}" is a generated column', "use `generate` in service.yaml")
        if default is not None and not _LITERAL.fullmatch(default):
            hint = "use `stamp` or `generate` in service.yaml, which follow the episode's clock and seed"
            raise self._wrong(table, f'the default of "{name}" is not a constant', hint)
        if said and said.refers and target and said.refers != target:
            cause = f'"{name}" references "{target}", but service.yaml says "{said.refers}"'
            raise self._wrong(table, cause, "make them agree")
        found: dict[str, Any] = {}
        if not said or "type" not in said.model_fields_set:
            matches = (kind for pattern, kind in _TYPES if re.search(pattern, declared["type"].upper()))
            found["type"] = next(matches, "text")
        if target:
            found["refers"] = target
        if declared["notnull"] and default is None and not is_key:
            found["required"] = True
        if is_key and not said and not target:
            found["generate"] = "{n}" if found["type"] == "integer" else "{uuid}"
        return (said or Column()).model_copy(update=found)

    def _references(self, name: str) -> dict[str, tuple[str, str]]:
        """The table and the ON DELETE action of each column that is a foreign key."""
        tables = {table.lower(): table for table in self.lines}
        references = {}
        for link in self._pragma("foreign_key_list", name):
            target = tables.get(link["table"].lower())
            if target is None:
                cause = f'"{link["from"]}" references "{link["table"]}", which is no table'
                raise self._wrong(name, cause, suggest(link["table"], self.lines))
            key = self._key(target)
            if link["seq"] or (link["to"] or key).lower() != key.lower():
                cause = f'"{link["from"]}" must reference the key of "{target}", and on its own'
                raise self._wrong(name, cause, f"write REFERENCES {target} ({key})")
            references[link["from"]] = (target, link["on_delete"])
        return references

    def _unique(self, name: str) -> list[list[str]]:
        groups = [
            [part["name"] for part in self._pragma("index_info", index["name"])]
            for index in reversed(self._pragma("index_list", name))
            if index["unique"] and not index["partial"]
        ]
        return [group for group in groups if None not in group]
