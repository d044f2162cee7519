"""A spec for tables that come with no tools: list, get, create, update and delete for each."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from worldfleet.formats.blueprint import Blueprint, Operation, Plan
from worldfleet.formats.names import distinct, shorten
from worldfleet.formats.spec import Schema, Spec, ToolSpec
from worldfleet.formats.tables import EXTRA, Column, Table
from worldfleet.runtime.seeding.words import slug, words

_TYPES = {"text": "string", "list": "array", "json": "object"}
_MOST_FILTERS, _MOST_RANGES = 24, 8
"""A wide table would otherwise give a tool too long for an agent to read."""
_PAGE = 20


class _Parameter(NamedTuple):
    name: str
    role: str
    schema: Schema
    required: bool = False


def spec_over(name: str, tables: dict[str, Table]) -> Spec:
    """Five tools for each table, and the blueprint that says what they do."""
    nouns = distinct((slug(table.noun, "_") or own for own, table in tables.items()), limit=50)
    made = [
        tool for own, noun in zip(tables, nouns, strict=True) for tool in _Toolmaker(own, tables).tools(noun)
    ]
    return Spec(
        name=name,
        description=f"Records of {', '.join(map(_spoken, tables))}.",
        tools=[tool for tool, _ in made],
        blueprint=Blueprint(tables=tables, tools={tool.name: plan for tool, plan in made}),
    )


class _Toolmaker:
    def __init__(self, name: str, tables: Mapping[str, Table]) -> None:
        self.name, self.tables, self.table = name, tables, tables[name]
        self.columns = {own: column for own, column in self.table.columns.items() if own != EXTRA}

    def tools(self, noun: str) -> Iterator[tuple[ToolSpec, Plan]]:
        one, key = self.table.noun, self.table.key
        identity = self._identity()
        yield self._tool(
            f"list_{self.name}",
            "list",
            f"List {_spoken(self.name)}, latest first unless sorted. All of the filters given must hold."
            " Gives one page, the total number of matches, and a cursor for the next page.",
            [*self._options(), *self._filters(), *self._ranges()],
        )
        yield self._tool(f"get_{noun}", "get", f"Get one {one} by its {key}.", [identity])
        assigned = f" Its {key} is assigned." if self.columns[key].generate else ""
        about = f"Create one {one}, and give it back.{assigned}"
        yield self._tool(f"create_{noun}", "create", about, list(self._fields(creating=True)))
        if fields := list(self._fields(creating=False)):
            about = f"Change one {one}. Fields that are left out keep their values."
            yield self._tool(f"update_{noun}", "update", about, [identity, *fields])
        yield self._tool(f"delete_{noun}", "delete", f"Delete one {one}.{self._consequences()}", [identity])

    def _tool(self, name: str, op: Operation, about: str, given: list[_Parameter]) -> tuple[ToolSpec, Plan]:
        named = dict(zip(distinct(shorten(one.name) for one in given), given, strict=True))
        schema: Schema = {"type": "object", "properties": {own: one.schema for own, one in named.items()}}
        if required := [own for own, one in named.items() if one.required]:
            schema["required"] = required
        schema["additionalProperties"] = False
        hints = {"readOnlyHint": op in ("list", "get")}
        if op not in ("list", "get"):
            hints["destructiveHint"] = op != "create"
        roles = {own: one.role for own, one in named.items()}
        return (
            ToolSpec(name=shorten(name), description=about, input_schema=schema, annotations=hints),
            Plan(op=op, table=self.name, params=roles, limit=_PAGE if op == "list" else None),
        )

    def _identity(self) -> _Parameter:
        key, column = self.table.key, self.columns[self.table.key]
        schema = {"type": _type(column), "description": f"The {self.table.noun}'s {_spoken(key)}."}
        return _Parameter(key, f"key {key}", schema, required=True)

    def _fields(self, *, creating: bool) -> Iterator[_Parameter]:
        for own, column in self.columns.items():
            if column.generate or column.stamp or (own == self.table.key and not creating):
                continue
            needed = column.required or own in (self.table.key, self.table.parent)
            about = f"The {self.table.noun}'s {_spoken(own)}{self._detail(column)}."
            if creating and column.default is not None:
                about += f" Default: {column.default}."
            schema = {**self._schema(column), "description": about}
            yield _Parameter(own, f"set {own}", schema, creating and needed and column.default is None)

    def _options(self) -> Iterator[_Parameter]:
        visible = {own: column for own, column in self.columns.items() if not column.secret}
        sortable = [own for own, column in visible.items() if column.type not in ("list", "json")]
        if any(column.type == "text" and not column.refers for column in visible.values()):
            about = "Words or quoted phrases that must each appear in some field."
            yield _Parameter("search", "search", {"type": "string", "description": about})
        options: dict[str, Schema] = {
            "sort": {"type": "string", "enum": sortable, "description": "The field to sort by."},
            "order": {"type": "string", "enum": ["asc", "desc"], "description": "The direction of the sort."},
            "limit": {
                "type": "integer",
                "minimum": 1,
                "maximum": 1000,
                "description": f"The most to give. Default: {_PAGE}.",
            },
            "cursor": {"type": "string", "description": "The next_cursor of the page before."},
        }
        yield from (_Parameter(own, own, schema) for own, schema in options.items())

    def _filters(self) -> Iterator[_Parameter]:
        usable = [
            (own, column)
            for own, column in self.columns.items()
            if not (column.secret or column.type in ("json", "number") or _is_time(column))
            if own != self.table.key or column.refers
        ]
        usable.sort(key=lambda pair: not (pair[1].refers or pair[1].values or pair[1].type == "boolean"))
        for own, column in usable[:_MOST_FILTERS]:
            schema = self._schema(column)
            verb = "include" if column.type == "list" else "is"
            about = f"Only those whose {_spoken(own)} {verb} this{self._detail(column)}."
            yield _Parameter(own, f"filter {own}", {**schema.get("items", schema), "description": about})

    def _ranges(self) -> Iterator[_Parameter]:
        ordered = [
            (own, column)
            for own, column in self.columns.items()
            if _is_time(column) or column.type in ("integer", "number")
            if not (column.secret or column.refers or own == self.table.key or words(own)[-1:] == ("id",))
        ]
        for own, column in ordered[:_MOST_RANGES]:
            if _is_time(column):
                kind, detail = "string", " this ISO 8601 date or time"
                bounds = ((f"{own}_from", "gte", "on or after"), (f"{own}_to", "lte", "on or before"))
            else:
                kind, detail = _type(column), " this"
                bounds = ((f"min_{own}", "gte", "at least"), (f"max_{own}", "lte", "at most"))
            for name, comparison, said in bounds:
                about = f"Only those whose {_spoken(own)} is {said}{detail}."
                yield _Parameter(name, f"filter {own} {comparison}", {"type": kind, "description": about})

    def _schema(self, column: Column) -> Schema:
        item: dict[str, Any] = {"type": "string" if column.type == "list" else _type(column)}
        if column.refers:
            target = self.tables[column.refers]
            item["type"] = _type(target.columns[target.key])
        elif column.values and item["type"] == "string":
            item["enum"] = [str(value) for value in column.values if value is not None]
        elif column.format in ("date", "date-time", "email", "uri") and item["type"] == "string":
            item["format"] = column.format
        return {"type": "array", "items": item} if column.type == "list" else item

    def _detail(self, column: Column) -> str:
        if column.refers:
            return f": the {self.tables[column.refers].key} of one of list_{column.refers}"
        return ", in ISO 8601" if _is_time(column) and column.type == "text" else ""

    def _consequences(self) -> str:
        owned, freed = [], []
        for name, table in self.tables.items():
            referring = [(own, column) for own, column in table.columns.items() if column.refers == self.name]
            if any(column.cascades or own in (table.parent, table.key) for own, column in referring):
                owned.append(_spoken(name))
            elif referring:
                freed.append(_spoken(name))
        return (f" Its {', '.join(owned)} are deleted too." if owned else "") + (
            f" References to it in {', '.join(freed)} are cleared." if freed else ""
        )


def _type(column: Column) -> str:
    return _TYPES.get(column.type, column.type)


def _is_time(column: Column) -> bool:
    return bool(column.stamp) or column.format in ("date", "date-time")


def _spoken(name: str) -> str:
    return " ".join(words(name))
