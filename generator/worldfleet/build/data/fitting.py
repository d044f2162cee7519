"""Making room in a blueprint's tables for the rows that were supplied, whatever they hold.

The blueprint's file stays as it is. This is done again at each emission, so the rows outlive a new one.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from worldfleet.build.data.placing import SOURCE_KEY, Row
from worldfleet.formats.counting import counted
from worldfleet.formats.tables import Column, Table
from worldfleet.harvest.data.keys import are_distinct, key_template
from worldfleet.harvest.data.model import type_of
from worldfleet.harvest.data.naming import identifiers
from worldfleet.runtime.db.cells import as_list, as_number, as_text, coerce, quoted
from worldfleet.runtime.seeding.fixed import naming_columns

_SHOWN = 3


@dataclass
class Fitted:
    tables: dict[str, Table]
    implied: dict[str, list[Row]] = field(default_factory=dict)
    """Rows of the other tables, for what the supplied rows refer to."""
    notes: list[str] = field(default_factory=list)


def fit(
    tables: Mapping[str, Table], supplied: Mapping[str, list[Row]], written: Mapping[str, list[Row]]
) -> Fitted:
    """`written` holds the user's own fixed rows of tables that are not `supplied`."""
    fitted = Fitted({name: table.model_copy(deep=True) for name, table in tables.items()})
    cells = {name: _by_column(rows) for name, rows in {**written, **supplied}.items() if name in tables}
    names = [name for name in supplied if name in tables]
    for name in names:
        fitted.notes += (f"{name}: {note}" for note in _widen(fitted.tables[name], cells[name]))
    for name in names:
        for own, column in fitted.tables[name].columns.items():
            if column.refers and own in cells[name]:
                fitted.notes += (
                    f"{name}.{own}: {note}" for note in _refer(fitted, column, cells[name][own], cells)
                )
    for table in fitted.tables.values():
        for column in table.columns.values():
            if column.refers in names and column.type == "integer":
                target = fitted.tables[column.refers]
                column.type = target.columns[target.key].type
    return fitted


def _by_column(rows: list[Row]) -> dict[str, list[Any]]:
    return {
        name: [row.get(name) for row in rows] for name in dict.fromkeys(name for row in rows for name in row)
    }


def _widen(table: Table, cells: Mapping[str, list[Any]]) -> Iterator[str]:
    table.supplied, table.rows = True, 0
    folded = {name.lower() for name in table.columns}
    for name, held in cells.items():
        if name in table.columns:
            yield from _keep(name, table.columns[name], held, is_key=name == table.key)
        elif name.lower() not in folded and identifiers([name], "column") == [name]:
            table.columns[name] = Column(type=type_of(held))
    if SOURCE_KEY in cells and table.key not in cells and SOURCE_KEY not in table.lookup:
        table.lookup.append(SOURCE_KEY)
    for group in list(table.unique):
        given = [
            [coerce(table.columns[name], cell) for cell in cells[name]] for name in group if name in cells
        ]
        settled = all(name in cells or not table.columns[name].generate for name in group)
        if given and settled and not are_distinct(*given):
            table.unique.remove(group)
            yield f"rows share their {' and '.join(group)}, so that is not unique here"
    yield from _identify(table, cells.get(table.key, [None] * bool(cells)))
    filled = [
        name
        for name, column in table.columns.items()
        if cells and name not in cells
        if column.generate
        or column.default is not None
        or (column.refers and (column.required or name == table.parent))
    ]
    if filled:
        yield f"filled in what the data lacks: {', '.join(filled)}"


def _keep(name: str, column: Column, cells: list[Any], *, is_key: bool) -> Iterator[str]:
    texts = {cell for cell in cells if isinstance(cell, str) and cell}
    if column.type in ("integer", "number") and any(is_key or as_number(text) is not None for text in texts):
        column.type = "text"  # As a number, 02134 would lose its zero.
    if (
        column.type == "text"
        and column.values
        and (others := sorted(texts.difference(map(as_text, column.values))))
    ):
        yield f"{name} holds values that its tools do not offer: {_some(others)}"


def _identify(table: Table, keys: list[Any]) -> Iterator[str]:
    """New keys carry on from numbered ones. Any other template skips the keys that are taken."""
    column, gaps = table.columns[table.key], keys.count(None)
    numbered = gaps < len(keys) and all(type(key) is int or key is None for key in keys)
    if not column.refers and numbered and (column.generate or "").startswith(("{n", "{seq")):
        column.generate = key_template(keys)
    if gaps and not column.generate and not column.refers:
        column.generate = "{n}"
    if 0 < gaps < len(keys):
        yield f"assigned a new {table.key} to {counted(gaps, 'row')} with none"


def _refer(
    fitted: Fitted, column: Column, held: list[Any], cells: Mapping[str, Mapping[str, list[Any]]]
) -> Iterator[str]:
    name = column.refers or ""
    target, implied = fitted.tables[name], fitted.implied.get(name, [])
    theirs = cells.get(name) or _by_column(implied)
    keys = {as_text(key) for key in theirs.get(target.key, ())}
    words = {as_text(cell).casefold() for own in naming_columns(target) for cell in theirs.get(own, ())}
    words.update(alias.casefold() for alias in target.aliases)
    items = [item for cell in held for item in as_list(cell)] if column.type == "list" else held
    texts = [as_text(item) for item in items if item is not None and item != ""]
    unknown = [text for text in dict.fromkeys(texts) if text not in keys and text.casefold() not in words]
    if not unknown:
        return
    if name in cells:
        column.loose, lost = True, set(unknown)
        count = counted(sum(text in lost for text in texts), "reference")
        yield f"kept {count} to no row of {name}: {_some(unknown)}"
        return
    own = _column_for(target, unknown)
    unknown = unknown if own == target.key else list({text.casefold(): text for text in unknown}.values())
    fitted.implied[name] = implied + [{own: text} for text in unknown]
    yield f"added {counted(len(unknown), 'row')} to {name} for what it names: {_some(unknown)}"


def _column_for(target: Table, texts: list[str]) -> str:
    """Whether these are a table's keys, or the addresses or names of its rows."""
    naming = naming_columns(target)
    if "email" in naming and all("@" in text for text in texts):
        return "email"
    keylike = all(" " not in text and any(map(str.isdigit, text)) for text in texts)
    fitting = target.columns[target.key].type == "text" or all(text.isdigit() for text in texts)
    if (keylike and fitting) or not target.columns[target.key].generate:
        return target.key
    worded = [name for name in naming if target.columns[name].type == "text" and name != "email"]
    return target.title if target.title in worded else next(iter(worded), target.key)


def _some(texts: list[str]) -> str:
    return ", ".join(map(quoted, texts[:_SHOWN])) + (", ..." if len(texts) > _SHOWN else "")
