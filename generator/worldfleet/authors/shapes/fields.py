"""Which column a field of a result stands for, and a new column where there is none."""

from pydantic import JsonValue

from worldfleet.authors import parameters
from worldfleet.formats.blueprint import Blueprint, Plan
from worldfleet.formats.spec import Schema
from worldfleet.formats.tables import EXTRA, Column, ColumnType, Table
from worldfleet.runtime.seeding.words import singular, words

_TYPES: dict[str, ColumnType] = {
    "string": "text",
    "integer": "integer",
    "number": "number",
    "boolean": "boolean",
    "array": "list",
}
_STAMPS = {
    "created": {"created", "creation", "create", "inserted"},
    "updated": {"updated", "update", "modified", "edited"},
}
_TIMELY = {"at", "on", "time", "date", "timestamp", "last", "ts", "utc"}
_TITLES = {"name", "title"}
_MOST_COLUMNS = 60


def stem(name: str) -> tuple[str, ...]:
    return tuple(singular(word) for word in words(name))


def plans_of(blueprint: Blueprint) -> list[Plan]:
    return [one for plan in blueprint.tools.values() for one in (plan, *plan.cases.values())]


def stamp_of(name: str) -> str | None:
    said = set(words(name)) - _TIMELY
    return next((kind for kind, usual in _STAMPS.items() if len(said) == 1 and said <= usual), None)


class Fields:
    """The fields of one table's rows, by every name that the service has for them."""

    def __init__(self, blueprint: Blueprint, name: str) -> None:
        self.blueprint, self.name, self.table = blueprint, name, blueprint.tables[name]
        roles = [pair for plan in plans_of(blueprint) if plan.table == name for pair in plan.roles().items()]
        self._said = {
            stem(path.rpartition(".")[2]): role.target
            for path, role in reversed(roles)
            if role.kind in ("set", "key", "merge")
        }
        self.spread = {stem(path.rpartition(".")[2]) for path, role in roles if role.kind == "spread"}

    def column(self, field: str) -> str | None:
        table, wanted, noun = self.table, stem(field), stem(self.table.noun)
        shown = {
            name: column for name, column in table.columns.items() if not column.secret and name != EXTRA
        }
        if field in shown:
            return field
        known = {stem(name)[:-1]: name for name in shown if stem(name)[-1:] == ("id",)} | self._said
        known |= {stem(name): name for name in shown}
        bare = next((wanted[n:] for n in (len(noun), 1) if wanted[:n] == noun[-n:]), wanted)
        for candidate in (wanted, bare, (*noun, *wanted)):
            if candidate and known.get(candidate) in shown:
                return known[candidate]
        if bare == ("id",):
            return table.key
        if not bare:
            return None
        if kind := stamp_of(field):
            return next((name for name, column in shown.items() if column.stamp == kind), None)
        return table.title if table.title in shown and set(bare) <= _TITLES and wanted else None

    def holding(self, field: str, schema: Schema) -> str | None:
        """As `column`, if that can hold what `schema` asks for."""
        if (name := self.column(field)) is None:
            return None
        column, kind = self.table.columns[name], schema.get("type")
        if kind in ("object", "array"):
            return name if column.refers or column.type in ("json", "list") else None
        return None if kind == "boolean" and (column.stamp or column.refers) else name

    def is_meant(self, field: str) -> bool:
        """Whether `field` is a name for the table's rows."""
        said, noun = stem(field), stem(self.table.noun)
        return bool(said and noun) and (said[-1] == noun[-1] or said == stem(self.name))

    def titles(self, name: str) -> str:
        """The field that gives the title of the row that the column `name` refers to, if it has one."""
        column = self.table.columns[name]
        if not column.shows and self.blueprint.tables[column.refers or ""].title:
            taken = {*self.table.columns, *(one.shows for one in self.table.columns.values())}
            said = "_".join(word for word in words(name) if word not in ("id", "ids"))
            column.shows = next((one for one in (said, f"{said}_name") if said and one not in taken), None)
        return column.shows or name

    def add(self, field: str, schema: Schema, *, required: bool) -> str | None:
        """A seeded column for a declared field."""
        name = field if field.isascii() and field.isalnum() else "_".join(words(field))
        taken = {
            one.lower() for own, column in self.table.columns.items() for one in (own, column.shows or "")
        }
        if not name[:1].isalpha() or name.lower() in {*taken, EXTRA} or len(taken) > _MOST_COLUMNS:
            return None
        self.table.columns[name] = column_for(self.table, field, schema, required=required)
        return name


def column_for(table: Table, field: str, schema: Schema, *, required: bool) -> Column:
    """A column of `table` for what `schema` describes."""
    declared = parameters.plain(schema)
    kind = _TYPES.get(declared.get("type", "string"), "json")
    items = parameters.plain(declared.get("items"))
    if kind == "list" and items.get("type") in ("object", "array"):
        kind = "json"
    values: list[JsonValue] = [value for value in (items or declared).get("enum", []) if value is not None]
    stamp = stamp_of(field) if kind in ("text", "integer", "number") else None
    if stamp and not any(column.stamp == stamp for column in table.columns.values()):
        return Column.model_validate({"type": kind, "stamp": stamp})
    bounded = kind == "json" or declared.keys() & {"pattern", "minimum", "maximum"}
    return Column(
        type=kind,
        format=declared.get("format") if kind == "text" else None,
        values=values,
        default=values[0] if required and values and kind != "list" else None,
        shape=_bare(declared) if bounded else None,
        required=required,
    )


def _bare(schema: Schema) -> Schema:
    """`schema` without its prose."""
    kept = {key: part for key, part in schema.items() if key not in ("description", "title", "examples")}
    if "properties" in kept:
        kept["properties"] = {name: _bare(parameters.plain(one)) for name, one in kept["properties"].items()}
    if "items" in kept:
        kept["items"] = _bare(parameters.plain(kept["items"]))
    return kept
