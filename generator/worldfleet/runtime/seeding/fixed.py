"""Rows that the user wrote: checking them, and finding the rows that they refer to."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.tables import EXTRA, Table
from worldfleet.runtime.db.cells import as_text, coerce
from worldfleet.runtime.seeding import clock
from worldfleet.runtime.seeding.sheet import Link, Sheet
from worldfleet.runtime.values import Unfit, as_json

Given = tuple[str, str, object]
"""Where a row is written, the name of its table, and the row."""


def checked(tables: Mapping[str, Table], given: Iterable[Given]) -> dict[str, list[dict[str, Any]]]:
    """The rows by table, under their columns' own names and types."""
    columns = {name: {_loose(own): own for own in table.columns} for name, table in tables.items()}
    rows: dict[str, list[dict[str, Any]]] = {}
    for place, name, row in given:
        if name not in tables:
            raise BadInput(f'{place}: there is no table "{name}"', suggest(name, tables))
        rows.setdefault(name, []).append(_row(place, tables[name], columns[name], _object(place, row)))
    return rows


def position(sheet: Sheet, row: int, name: str) -> Link:
    """The row that a fixed row's reference names, if it names one."""
    value = sheet.fixed[row].get(name, sheet.table.columns[name].default)
    return None if value in (None, "") else _find(sheet, row, name, value)


def naming_columns(table: Table) -> list[str]:
    """The columns by which a fixed row may name one of this table's, beside its key: the surest first."""
    names = (*table.lookup, "email", table.title or "")
    return [name for name in dict.fromkeys(names) if name in table.columns and name != table.key]


def find(target: Sheet, value: Any) -> Link:
    """The row that `value` names."""
    if value is None or value == "":
        return None
    if not target.positions:
        for column in reversed(naming_columns(target.table)):
            names = reversed(list(enumerate(target.cells[column])))
            target.positions.update({as_text(cell).casefold(): at for at, cell in names if cell is not None})
        target.positions.update({alias.casefold(): 0 for alias in target.table.aliases if len(target)})
        target.positions.update({as_text(cell): at for at, cell in enumerate(target.keys)})
    found = target.positions.get(text := as_text(value))
    return target.positions.get(text.casefold()) if found is None else found


def key(sheet: Sheet, row: int, name: str, value: Any) -> Any:
    """What a fixed row's reference is stored as."""
    if value in (None, ""):
        return None
    found = _find(sheet, row, name, value)
    return value if found is None else sheet.targets[name].keys[found]


def created(sheet: Sheet, row: int) -> int | None:
    """When a fixed row says that it was created, in office seconds."""
    for name, column in sheet.table.columns.items():
        if column.stamp == "created" and (seconds := clock.parse(sheet.fixed[row].get(name))) is not None:
            return clock.to_office(seconds)
    return None


def check_distinct(sheet: Sheet) -> None:
    for group in ([sheet.table.key], *filter(None, sheet.table.unique)):
        seen: dict[str, int] = {}
        for row in range(len(sheet.fixed)):
            values = [sheet.cells[name][row] for name in group]
            if None not in values and (other := seen.setdefault(repr(values), row)) != row:
                place = _place(sheet.setting.service, sheet.name, row)
                raise BadInput(
                    f"{place}: has the same {' and '.join(group)} as row {other + 1}", "change one"
                )


def _place(service: str, table: str, row: int) -> str:
    return f'{service}: fixed row {row + 1} of "{table}"'


def _loose(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def _object(place: str, row: object) -> dict[str, Any]:
    if not isinstance(row, dict):
        raise BadInput(f"{place}: a row is an object of columns and values", "correct that row")
    try:
        return dict(as_json(row))
    except Unfit as unfit:
        raise BadInput(f"{place}: the row {unfit}", "correct that row") from None


def _row(place: str, table: Table, columns: Mapping[str, str], row: dict[str, Any]) -> dict[str, Any]:
    own: dict[str, Any] = {}
    extra = {}
    for name, value in row.items():
        column = (
            name if name in table.columns else columns.get(_loose(name), columns.get(_loose(name) + "id"))
        )
        if column is None and EXTRA not in table.columns:
            raise BadInput(f'{place}: there is no column "{name}"', suggest(name, table.columns))
        if column is None:
            extra[name] = value
        elif value is not None or not _is_completed(table, column):
            own[column] = coerce(table.columns[column], value)
    if extra:
        own[EXTRA] = {**own[EXTRA], **extra} if isinstance(own.get(EXTRA), dict) else extra
    return own


def _is_completed(table: Table, name: str) -> bool:
    """Whether a null in this column counts as left out."""
    return name == table.key or (table.columns[name].required and not table.supplied)


def _find(sheet: Sheet, row: int, name: str, value: Any) -> Link:
    target, found = sheet.targets[name], find(sheet.targets[name], value)
    if found is None and not target.table.open and name in sheet.fixed[row]:
        raise BadInput(
            f"{_place(sheet.setting.service, sheet.name, row)}: {name}: "
            f'no row of "{target.name}" is {value!r}',
            f"add that row to data/{target.name}.jsonl, or leave {name} out",
        )
    return found
