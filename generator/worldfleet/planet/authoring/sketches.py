"""A service in a few lines: its tables, in shorthand, and the steps that their rows go through."""

import re
from collections.abc import Iterator

from pydantic import Field, JsonValue

from worldfleet.formats.documents import Model
from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.tables import Column, Identifier, Table
from worldfleet.runtime.seeding.vocabulary import vocabulary
from worldfleet.runtime.seeding.words import slug

STATUS = "status"

_ROWS = 40
_GIVEN = ("id", "created_at")
_TITLES = ("name", "title", "subject")
_FORMATS = {"email": "email", "date": "date", "datetime": "date-time", "date-time": "date-time", "url": "uri"}
_NUMBER = r"-?\d{1,12}(?:\.\d{1,6})?"
_AMOUNT = re.compile(rf"(integer|number)(?: +({_NUMBER}) *\.\. *({_NUMBER}))?")
_FORMS = "text, text: A; B, email, date, datetime, boolean, integer 1..9, number 1..9, a|b|c or -> TABLE"


class Action(Model):
    model_config = Model.model_config | {"serialize_by_alias": True}

    sources: list[str] = Field([], alias="from")
    to: str | None = None
    takes: list[str] = []


class TableSketch(Model):
    noun: str = Field(min_length=1, max_length=40)
    columns: dict[Identifier, str] = Field(min_length=1, max_length=30)
    actions: dict[Identifier, Action] = Field({}, max_length=12)
    staff: bool = False
    rows: list[dict[str, JsonValue]] = Field([], max_length=200)

    @property
    def late_columns(self) -> dict[str, set[str]]:
        """The optional columns that come with a change of status, each with the statuses that can follow."""
        late: dict[str, set[str]] = {}
        for action in self.actions.values():
            for column in action.takes:
                if action.to and self.columns[column].strip().endswith("?"):
                    late.setdefault(column, set()).add(action.to)
        for states in late.values():
            for _ in self.actions:
                states |= {one.to for one in self.actions.values() if one.to and states & {*one.sources}}
        return late


class Sketch(Model):
    description: str = Field(min_length=1, max_length=1000)
    tables: dict[Identifier, TableSketch] = Field(min_length=1, max_length=10)


def has_examples(shorthand: str) -> bool:
    """Its `values` guide the sample rows, and do not bind a caller."""
    return shorthand.strip().startswith("text")


def tables_of(sketch: Sketch) -> dict[str, Table]:
    """Raises `BadInput` with every fault."""
    tables, faults = {}, []
    for name, table in sketch.tables.items():
        columns = {"id": Column(generate=f"{_prefix(table.noun)}_{{n+100}}")}
        for own, shorthand in table.columns.items():
            try:
                columns |= {} if own in _GIVEN else {own: _column(own, shorthand, sketch)}
            except BadInput as error:
                faults.append(f"tables.{name}.columns.{own}: {error.line}")
        columns["created_at"] = Column(stamp="created")
        if len({own.lower() for own in columns}) < len(columns):
            faults.append(f"tables.{name}.columns: two differ only in case")
            continue
        faults += [f"tables.{name}.{fault}" for fault in _misfits(table, columns)]
        title = next((own for own in _TITLES if own in columns and columns[own].type == "text"), None)
        names = [row.get(title or "") for row in table.rows]
        is_catalogue = (
            bool(names)
            and all(isinstance(one, str) for one in names)
            and len({*map(str, names)}) == len(names)
        )
        tables[name] = Table(
            noun=table.noun,
            title=title,
            lookup=[title] if title and is_catalogue else [],
            rows=0 if table.rows else _ROWS,
            like=_like(table, columns),
            columns=columns,
        )
    if faults:
        raise BadInput(" | ".join(faults))
    return tables


def _like(table: TableSketch, columns: dict[str, Column]) -> str | None:
    """The seeder takes an owner, a driver and a member alike for colleagues, or else for things."""
    if table.staff:
        return "employee"
    family = vocabulary().family_of(Table(noun=table.noun, rows=None, columns=columns))
    return "customer" if {"email", "phone"} & columns.keys() and family.name in ("user", "thing") else None


def _prefix(noun: str) -> str:
    return slug(noun, "_").rpartition("_")[2] or "row"


def _column(name: str, shorthand: str, sketch: Sketch) -> Column:
    kind, _, examples = (part.strip() for part in shorthand.strip().removesuffix("?").partition(":"))
    required = not shorthand.strip().endswith("?") and not kind.endswith("?")
    kind = kind.removesuffix("?").strip()
    if kind == "text":
        return Column(
            required=required, values=[*dict.fromkeys(filter(None, map(str.strip, examples.split(";"))))]
        )
    if kind.startswith("->"):
        if (target := kind[2:].strip()) not in sketch.tables:
            hint = (
                f'another service\'s record is a plain "text" column; else {suggest(target, sketch.tables)}'
            )
            raise BadInput(f'this service has no table "{target[:80]}"', hint)
        shows = name.removesuffix("_id") if name.endswith("_id") else None
        named = {*_TITLES} & {*sketch.tables[target].columns} and not any(
            shows in one.columns for one in sketch.tables.values()
        )
        return Column(refers=target, required=required, shows=shows if named else None)
    if "|" in kind and not examples:
        values: list[JsonValue] = [*dict.fromkeys(filter(None, map(str.strip, kind.split("|"))))]
        if values:
            return Column(values=values, required=required, default=values[0] if name == STATUS else None)
    if (amount := _AMOUNT.fullmatch(kind)) and not examples:
        convert = int if amount[1] == "integer" else float
        bounds = sorted(convert(float(bound)) for bound in amount.groups()[1:] if bound)
        shape: dict[str, JsonValue] = dict(zip(("minimum", "maximum"), bounds, strict=False))
        return Column(type="integer" if convert is int else "number", shape=shape or None, required=required)
    if kind == "boolean":
        return Column(type="boolean", default=False)
    if kind in _FORMATS:
        return Column(format=_FORMATS[kind], required=required)
    raise BadInput(f"{shorthand[:60]!r} is no kind of column", f"write {_FORMS}")


def _misfits(table: TableSketch, columns: dict[str, Column]) -> Iterator[str]:
    has_states = STATUS in columns and not has_examples(table.columns[STATUS])
    states = [str(value) for value in columns[STATUS].values] if has_states else []
    for tool, action in table.actions.items():
        named = [*action.sources, *filter(None, [action.to])]
        if named and not states:
            yield f'actions.{tool}: the table needs a column such as "status": "open|closed"'
        for state in (state for state in named if states and state not in states):
            yield f'actions.{tool}: "{state[:80]}" is no status; {suggest(state, states)}'
        for column in (
            column for column in action.takes if column not in table.columns or column in (*_GIVEN, STATUS)
        ):
            yield f'actions.{tool}.takes: "{column[:80]}" is no column that it can write; add it, ending in ?'
        if not action.to and not action.takes:
            yield f"actions.{tool}: it changes nothing; give it `to` or `takes`"
    reached = {action.to for action in table.actions.values() if action.to}
    if reached and (unreached := [state for state in states[1:] if state not in reached]):
        yield f"actions: none leads to the status {', '.join(unreached)}; add one, or drop that status"
    for at, row in enumerate(table.rows):
        for column in (column for column in row if column not in (*table.columns, *_GIVEN)):
            yield f'rows.{at}: there is no column "{column[:80]}"; {suggest(column, table.columns)}'
