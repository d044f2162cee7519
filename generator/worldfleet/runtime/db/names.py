"""Finding the row that a key, an alias or a name stands for."""

from collections.abc import Iterator, Sequence
from typing import Any

from worldfleet.formats.errors import Refusal
from worldfleet.runtime.db.cells import as_number, as_text, encode, quoted
from worldfleet.runtime.db.compare import folded, is_empty
from worldfleet.runtime.db.records import UNSTORED, Filter, Records, Row
from worldfleet.runtime.db.shapes import Shape
from worldfleet.store.rows import Cell

SEVERAL = 8
"""How many rows are fetched to show that a name is ambiguous."""

HOLDERS = ("id", "key", "name")
"""The entries under which an object usually holds the name of a row."""

Scope = dict[str, Any]
"""The keys of the other references given, by table."""


def single(shape: Shape, value: Any) -> Any:
    """The one name in `value`, which callers often wrap: `{"key": "ENG"}`."""
    inner = value
    while isinstance(inner, dict | list):
        items = list(inner.values() if isinstance(inner, dict) else inner)
        if isinstance(inner, dict) and len(inner) > 1:
            given = {shape.column(name) or name: item for name, item in inner.items() if not is_empty(item)}
            telling = (shape.key, "id", *shape.table.lookup, *HOLDERS)
            items = [given[name] for name in telling if name in given][:1]
        if len(items) != 1:
            raise Refusal(f"{quoted(value)} does not name one {shape.noun}. Give its {shape.key} alone.")
        inner = items[0]
    return inner


def named(
    records: Records,
    shape: Shape,
    name: Any,
    within: Filter,
    *,
    preferring: Sequence[Filter] = (),
    limit: int = SEVERAL,
) -> list[Row]:
    """The rows `within` a filter that `name` fits best. Names, unlike keys, try `preferring` first."""
    for where in _readings(records, shape, name, within, preferring):
        if rows := list(records.select(shape, where, limit=limit)):
            return rows
    return []


def titled(records: Records, shape: Shape, value: Any, within: Filter) -> list[Row]:
    """The rows whose title is the `name` in an object, even if the title is no `lookup` column."""
    title = shape.table.title
    if not (title and isinstance(value, dict) and value.get("name") == (name := single(shape, value))):
        return []
    where = in_any_case(within.copy(), title, as_text(name), plain=True)
    return list(records.select(shape, where, limit=SEVERAL))


def _readings(
    records: Records, shape: Shape, name: Any, within: Filter, preferring: Sequence[Filter]
) -> Iterator[Filter]:
    yield within.copy().among(shape.key, _cells(shape, shape.key, name))
    text = as_text(name)
    if text.casefold() in shape.aliases and (first := records.first(shape, within)):
        yield Filter().add("_rowid_ = ?", first.rowid)
    for scope in (*preferring, within):
        for column in shape.table.lookup:
            if shape.columns[column].type in ("text", "integer", "number"):
                yield scope.copy().among(column, _cells(shape, column, name))
        for column in shape.table.lookup:
            kind = shape.columns[column].type
            if kind in ("list", "json") or (kind == "text" and as_number(text) is None):
                for form in shape.forms(column, text):
                    yield in_any_case(scope.copy(), column, form, plain=kind == "text")
    if text.startswith(("#", "@")) and (bare := text.lstrip("#@")):
        yield from _readings(records, shape, bare, within, preferring)


def _cells(shape: Shape, column: str, name: Any) -> list[Cell]:
    return [encode(shape.columns[column], form) for form in shape.forms(column, name)]


def in_any_case(where: Filter, column: str, text: str, *, plain: bool) -> Filter:
    if plain and text.isascii():
        return where.among(column, [text], any_case=True)

    def test(row: Row) -> bool:
        value = row[column]
        return text.casefold() in map(folded, value if isinstance(value, list) else [value])

    where.tests.append(test)
    return where.add(f'"{column}" IS NOT NULL')


def referred(records: Records, shape: Shape, value: Any, scope: Scope, *, loose: bool = False) -> Row:
    """The row that a reference to `shape` means. If `loose`, or the table is open, it may be a blank one."""
    if type(value) is str and shape.key not in shape.following and (row := records.by_key(shape, value)):
        return row
    return _sought(records, shape, value, scope, loose)


def _sought(records: Records, shape: Shape, value: Any, scope: Scope, loose: bool) -> Row:
    name = single(shape, value)
    shared = {
        column: scope[table]
        for column, table in shape.references.items()
        if table in scope and table != shape.name and shape.columns[column].type != "list"
    }
    owner = {column: key for column, key in shared.items() if column == shape.table.parent}
    preferring = [_holding(shape, keys) for keys in (shared, owner if owner != shared else {}) if keys]
    rows = named(records, shape, name, Filter(), preferring=preferring)
    if rows := rows or titled(records, shape, value, _holding(shape, owner)):
        return only(rows, quoted(name))
    if (loose or shape.table.open) and not is_empty(name):
        return blank(shape, {**owner, shape.key: name})
    raise not_found([shape], quoted(name), name)


def _holding(shape: Shape, values: dict[str, Any]) -> Filter:
    where = Filter()
    for column, value in values.items():
        where.among(column, [encode(shape.columns[column], value)])
    return where


def blank(shape: Shape, values: dict[str, Any]) -> Row:
    """The row of an open table that `values` name, before anything is written to it."""
    title = shape.table.title
    known = {title: values.get(shape.key)} if title and title not in shape.references else {}
    known |= values
    cells = {
        name: encode(column, known.get(name, None if column.refers else column.default))
        for name, column in shape.columns.items()
    }
    return Row(shape, UNSTORED, cells)


def only(rows: list[Row], given: str) -> Row:
    if len(rows) > 1:
        shape, keys = rows[0].shape, ", ".join(quoted(row.key) for row in rows)
        more = ", ..." if len(rows) == SEVERAL else ""
        raise Refusal(f"More than one {shape.noun} fits {given}. Give the {shape.key} of one: {keys}{more}.")
    return rows[0]


def not_found(shapes: Sequence[Shape], given: str, value: Any = None) -> Refusal:
    nouns = " or ".join(shape.noun for shape in shapes)
    return Refusal(
        f"Not found: there is no {nouns} {given}. Check the value, or look for the right one first.",
        f"missing {shapes[0].name}",
        value,
    )
