"""Finding the one row that a `key` means."""

from collections.abc import Sequence
from typing import Any

from worldfleet.formats.errors import Refusal
from worldfleet.runtime.db import conditions, names
from worldfleet.runtime.db.cells import quoted
from worldfleet.runtime.db.compare import is_empty
from worldfleet.runtime.db.records import Filter, Records, Row, describe
from worldfleet.runtime.db.shapes import Shape


def as_columns(shape: Shape, key: Any) -> dict[str, Any]:
    if not isinstance(key, dict) or _holds_a_name(shape, key):
        return {shape.key: key}
    return {shape.column(name) or name: value for name, value in key.items()}


def _holds_a_name(shape: Shape, key: dict[str, Any]) -> bool:
    return len(key) == 1 and all(name in names.HOLDERS and not shape.column(name) for name in key)


def seek(records: Records, shape: Shape, key: Any) -> Row | None:
    """The stored row that `key` means, if there is one."""
    given = as_columns(shape, key)
    own = given.get(shape.key)
    if len(given) == 1 and isinstance(own, str | int) and (row := records.by_key(shape, own)):
        return row
    if not given or (shape.key in given and is_empty(given[shape.key])):
        raise Refusal(f"No {shape.noun} is named: its {shape.key} is missing or empty. Give one.")
    others: conditions.Conditions = {}
    for name, value in given.items():
        column = shape.columns.get(name)
        if name == shape.key and not (column and column.refers):
            continue
        if isinstance(value, list) and len(value) != 1 and column and column.type != "list":
            raise Refusal(f"{quoted(value)} does not name one {shape.noun}. Give a single {name}.")
        # As a list of one, text is never read as comma-separated choices.
        others[name, "eq"] = value if isinstance(value, list) else [value]
    within = conditions.build(records, shape, others) if others else Filter()
    if len(others) < len(given):
        rows = names.named(records, shape, names.single(shape, given[shape.key]), within)
        rows = rows or names.titled(records, shape, given[shape.key], within)
    else:
        rows = list(records.select(shape, within, limit=names.SEVERAL))
    return names.only(rows, _spoken(shape, key)) if len(rows) > 1 else rows[0] if rows else None


def locate(records: Records, shapes: Sequence[Shape], key: Any) -> Row:
    """The row that `key` means in the first of `shapes` to have one. In an open table it may be blank."""
    if type(key) is str and (row := records.by_key(shapes[0], key)):
        return row
    fitting = _fitting(shapes, key)
    for shape in fitting:
        if row := seek(records, shape, key):
            return row
    for shape in fitting:
        if shape.table.open:
            return _blank(records, shape, as_columns(shape, key))
    raise names.not_found(fitting, _spoken(fitting[0], key), as_columns(fitting[0], key).get(fitting[0].key))


def _fitting(shapes: Sequence[Shape], key: Any) -> Sequence[Shape]:
    """Those that have the columns of `key`; failing that, the first."""
    if not isinstance(key, dict):
        return shapes
    return [shape for shape in shapes if shape.has_extra or all(map(shape.column, key))] or shapes[:1]


def _blank(records: Records, shape: Shape, given: dict[str, Any]) -> Row:
    values = {name: value for name, value in given.items() if name in shape.columns}
    if shape.key in values:
        values[shape.key] = names.single(shape, values[shape.key])
    for name, table in shape.references.items():
        if not is_empty(values.get(name)) and shape.columns[name].type != "list":
            values[name] = names.referred(records, records.shapes[table], values[name], {}).key
    return names.blank(shape, values)


def _spoken(shape: Shape, key: Any) -> str:
    given = as_columns(shape, key)
    return quoted(given[shape.key]) if list(given) == [shape.key] else f"with {describe(given)}"
