"""Inserting and changing rows."""

from collections.abc import Mapping, Sequence
from typing import Any

from worldfleet.formats.errors import Refusal
from worldfleet.formats.tables import EXTRA
from worldfleet.runtime.db import following, names
from worldfleet.runtime.db.cells import as_list, decode, encode, quoted
from worldfleet.runtime.db.compare import is_empty
from worldfleet.runtime.db.generating import generate
from worldfleet.runtime.db.limits import LIST_ITEMS
from worldfleet.runtime.db.records import UNSTORED, Filter, Records, Row
from worldfleet.runtime.db.shapes import Reference, Shape, no_field

Values = dict[str, Any]


def by_column(shape: Shape, given: Sequence[Mapping[str, Any]]) -> Values:
    """`given` merged under the names of columns, with whatever has no column gathered in `extra_fields`."""
    values: Values = {}
    for entries in given:
        if entries.keys() <= shape.ordinary:
            values |= entries
            continue
        for name, value in entries.items():
            column = shape.column(name)
            if column is None and not shape.has_extra:
                raise no_field([shape], name)
            if column == EXTRA and (value is None or isinstance(value, dict)):
                values.setdefault(EXTRA, {}).update(value or {})
            elif column is None or column == EXTRA:
                values.setdefault(EXTRA, {})[name] = value
            elif not (shape.shown.get(column) == name and column in entries):
                values[column] = value
    return values


def insert(records: Records, shape: Shape, values: Values) -> Row:
    """It alters `values`."""
    for name, default in shape.defaults.items():
        if name not in values and (name not in shape.references or _has_rows(records, shape.targets[name])):
            values[name] = default
    resolve(records, shape, values)
    for name in shape.stamps:
        if name not in values or is_empty(values[name]):
            values[name] = shape.clocks[name](records.now)
    if EXTRA in values:
        values[EXTRA] = {name: value for name, value in values[EXTRA].items() if value is not None} or None
    if records.offer and shape.key in shape.templates and is_empty(values.get(shape.key)):
        values[shape.key] = records.offer(shape.name)
    generate(records, shape, values)
    _check_key(shape, values.get(shape.key))
    return records.insert(shape, shape.cells(values))


def _has_rows(records: Records, shape: Shape) -> bool:
    """A default such as `me` names nobody while its table is empty."""
    return shape.table.open or records.first(shape) is not None


def copy(records: Records, row: Row, values: Values) -> Row:
    shape = row.shape
    kept = {name: row[name] for name in shape.columns if name not in (*shape.templates, *shape.stamps)}
    extra = {EXTRA: extras(row) | values.get(EXTRA, {})} if shape.has_extra else {}
    return insert(records, shape, kept | values | extra)


def carried(row: Row, target: Shape) -> Values:
    """What a new row of `target` takes from `row`: the like-named columns that do not identify or date it."""
    naming = {target.key, *target.table.lookup, *(name for group in target.table.unique for name in group)}
    own = {*target.stamps, *target.following, *naming.intersection(target.templates)}
    values = {}
    for name, column in row.shape.columns.items():
        alike = target.column(name)
        if alike and alike not in own and target.references.get(alike) in (None, column.refers):
            values[alike] = row[name]
    return {name: value for name, value in values.items() if not is_empty(value)}


def stored(records: Records, row: Row) -> Row:
    """`row`, created first if it is an open table's blank row."""
    if row.rowid != UNSTORED:
        return row
    # Its references get no defaults, which could name another blank row, and so on for ever.
    held = {name: row[name] for name, cell in row.cells.items() if cell is not None and name != EXTRA}
    return insert(records, row.shape, dict.fromkeys(row.shape.references) | held)


def update(records: Records, row: Row, values: Values) -> Row:
    """Write `values`, whose references are resolved, if they differ from what `row` holds."""
    shape = row.shape
    if shape.key in values:
        _check_key(shape, values[shape.key])
    if EXTRA in values:
        entries = extras(row) | values[EXTRA]
        values = values | {
            EXTRA: {name: value for name, value in entries.items() if value is not None} or None
        }
    cells = {}
    for name, cell in shape.cells(values).items():
        held = row.cells[name]
        if decode(shape.columns[name], cell) if held is None and name in shape.lists else cell != held:
            cells[name] = cell
    if not cells:
        records.writes.add(shape.name)
        return row
    for name in shape.updated:
        if name not in cells:
            cells[name] = encode(shape.columns[name], shape.clocks[name](records.now))
    return following.write(records, row, cells)


def _check_key(shape: Shape, key: Any) -> None:
    if not key and is_empty(key):
        raise Refusal(f"The {shape.noun} needs a value for {shape.key}. Give one.")
    if type(key) in (dict, list, bool):
        raise Refusal(f"{quoted(key)} cannot be the {shape.noun}'s {shape.key}. Give text or a number.")


def extras(row: Row) -> Values:
    held = row[EXTRA]
    return held if isinstance(held, dict) else {}


def resolve(
    records: Records, shape: Shape, values: Values, row: Row | None = None, *, creating: bool = True
) -> None:
    """Replace each name in `values` by the key of its row. `row`'s other references narrow the names."""
    if values.keys().isdisjoint(shape.references):
        return
    scope: names.Scope = {}
    for reference in shape.owners_first:
        name, target = reference.name, reference.target
        if reference.listed:
            if name in values:
                values[name] = _keys(records, reference, values[name], scope, creating)
            continue
        if name in values:
            held = values[name] = _key(records, reference, values[name], scope, creating)
        else:
            held = row[name] if row else None
        if held is not None:
            scope.setdefault(target.name, held)


def _keys(
    records: Records, reference: Reference, value: Any, scope: names.Scope, creating: bool
) -> list[Any]:
    keys = (
        _key(records, reference, name, scope, creating) for name in _names(records, reference.target, value)
    )
    return [key for key in dict.fromkeys(keys) if key is not None]


def _key(records: Records, reference: Reference, name: Any, scope: names.Scope, creating: bool) -> Any:
    """Of the row that `name` means. None if it is empty."""
    if (not name and is_empty(name)) or (name == "/" and reference.target.is_top(name)):
        return None
    row = names.referred(records, reference.target, name, scope, loose=reference.loose)
    if row.rowid == UNSTORED and creating and not reference.loose:
        row = stored(records, row)
    return row[row.shape.key]


def _names(records: Records, target: Shape, value: Any) -> list[Any]:
    items = as_list(value)
    if len(items) > LIST_ITEMS:
        raise Refusal(f"A list names at most {LIST_ITEMS:,} {target.name}. Give fewer.")
    if isinstance(value, str) and len(items) > 1 and names.named(records, target, value, Filter()):
        return [value]
    return items
