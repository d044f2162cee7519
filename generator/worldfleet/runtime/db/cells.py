"""Converting between Python values and SQLite cells."""

import json
import math
import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

import pydantic_core

from worldfleet.formats.tables import Column
from worldfleet.runtime.db.limits import VALUE_DEPTH
from worldfleet.runtime.values import Unfit, as_json
from worldfleet.store.rows import Cell, StoredRow
from worldfleet.store.rows import to_json as to_json

MISFIT = "\x1e"
"""Starts a cell that holds, as JSON, a value that its column's SQL type would alter (as in RFC 7464)."""

_NUMBER = re.compile(r"\s*[+-]?(\d{1,300}(\.\d*)?|\.\d+)([eE][+-]?\d{1,3})?\s*", re.ASCII)
_NUMERAL = re.compile(r"[-+.\d\seE]+")
"""Text that a numeric column might turn into a number, even an infinite one."""
_BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_OWN_TYPES = {"text": str, "integer": int, "boolean": bool}


def as_number(value: object) -> int | float | None:
    """The number that `value` is or spells."""
    if isinstance(value, str) and _NUMBER.fullmatch(value):
        if value.strip().lstrip("+-").isdigit():
            return int(value)
        return number if math.isfinite(number := float(value)) else None
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None


def as_boolean(value: object) -> bool | None:
    """The boolean that `value` is or spells."""
    if isinstance(value, str):
        return _BOOLEANS.get(value.strip().lower())
    return bool(value) if value in (0, 1) else None


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    return str(_whole(value)) if type(value) in (int, float) else to_json(value)


def quoted(value: object) -> str:
    """`value` for a message, cut short if it is long."""
    text = to_json(value)
    return text if len(text) <= 80 else text[:77] + "..."


def leaves(value: object) -> Iterator[Any]:
    """The text, numbers and booleans within `value`, however deep."""
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    elif value is not None:
        yield value


def as_list(value: object) -> list[Any]:
    """The items of a list, of a JSON array or comma-separated values in text, or else the lone value."""
    if isinstance(value, list | tuple):
        return list(value)
    if not isinstance(value, str):
        return [] if value is None else [value]
    if (inside := from_json(value)) is not None:
        return inside if isinstance(inside, list) else [inside]
    return [item.strip() for item in value.split(",") if item.strip()]


def from_json(text: str) -> list[Any] | dict[str, Any] | None:
    """The array or object that `text` spells."""
    if not text.lstrip().startswith(("[", "{")):
        return None
    try:
        value: list[Any] | dict[str, Any] = as_json(json.loads(text), VALUE_DEPTH)
    except (ValueError, RecursionError, Unfit):
        return None
    return value


def coerce(column: Column, value: Any) -> Any:
    """`value` in its column's type if it spells one, and otherwise as it is."""
    kind = column.type
    if value is None or kind == "json" or type(value) is _OWN_TYPES.get(kind):
        return value
    if kind == "text":
        return as_text(value) if type(value) in (int, float) else value
    if kind == "list":
        return as_list(value)
    converted = as_boolean(value) if kind == "boolean" else _whole(as_number(value))
    return value if converted is None else converted


def encode(column: Column, value: Any) -> Cell:
    kind = column.type
    if kind == "text" and type(value) is str and value >= " ":
        return value
    value = coerce(column, value)
    if value is None:
        return None
    if kind in ("json", "list"):
        return to_json(value)
    if isinstance(value, str):
        if not value.startswith(MISFIT) and (kind == "text" or not _NUMERAL.fullmatch(value)):
            return value
    elif isinstance(value, bool):
        if kind == "boolean":
            return int(value)
    elif isinstance(value, float) or (
        isinstance(value, int) and abs(value) < (2**53 if kind == "number" else 2**63)
    ):
        return value
    return MISFIT + to_json(value)


def decode(column: Column, cell: Cell) -> Any:
    kind = column.type
    if cell is None:
        return [] if kind == "list" else None
    if isinstance(cell, bytes):  # Only a manifest's or a schema's own SQL can store these.
        return cell.hex()
    if not isinstance(cell, str):
        return bool(cell) if kind == "boolean" and cell in (0, 1) else _whole(cell)
    if kind not in ("json", "list") and not cell.startswith(MISFIT):
        return cell
    try:
        value = pydantic_core.from_json(cell.removeprefix(MISFIT))
    except ValueError:  # A default in schema.sql need not be JSON.
        value = cell
    return as_list(value) if kind == "list" and not isinstance(value, list) else value


def decode_into(
    row: dict[str, Any], cells: StoredRow, columns: Mapping[str, Column], coded: Collection[str]
) -> int:
    """Decode those of `cells` that need it, in a `row` that holds them all. Gives their size.

    `coded` names the columns whose type always needs it.
    """
    size = 0
    for name, cell in cells.items():
        if type(cell) is str:
            size += len(cell)
            if cell < " " and name not in coded:  # So is `MISFIT`.
                row[name] = decode(columns[name], cell)
        else:
            size += 8
            if cell is not None and type(cell) is not int and name not in coded:
                row[name] = decode(columns[name], cell)
    for name in coded:
        row[name] = decode(columns[name], cells[name])
    return size


def _whole(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 2**53 else value
