"""An episode's tables: pages of their rows, and the user's own queries."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from worldfleet.fleet.explorer.abridging import PAGE, abridged, glimpse
from worldfleet.formats.errors import BadInput, suggest
from worldfleet.runtime.db.cells import decode, encode
from worldfleet.runtime.past import Snapshot
from worldfleet.store.query import Params, query
from worldfleet.store.rows import Cell
from worldfleet.store.schema import StoredTable
from worldfleet.store.sqltext import quote, statements, words

_COUNTED = 1000
"""Matches are counted no further than this beyond the page, so that a common word ends the scan early."""
_QUERIED = 500

T = TypeVar("T")
_Run = Callable[[str, Params], list[dict[str, Any]]]


@dataclass(frozen=True)
class Selection:
    search: str = ""
    column: str | None = None
    value: str = ""
    """That `column` must hold."""
    sort: str | None = None
    descending: bool = False
    offset: int = 0


def tables(snapshot: Snapshot) -> list[dict[str, Any]]:
    run = partial(query, snapshot.base, snapshot.state)
    return [
        {
            "service": service,
            "name": name,
            "sql": table.name,
            "key": table.meaning.key,
            "title": table.meaning.title,
            "rows": _count(run, table),
            "columns": [
                {"name": own, "type": column.type, "refers": column.refers}
                for own, column in table.meaning.columns.items()
            ],
        }
        for service, schema in snapshot.base.schemas.items()
        for name, table in schema.items()
    ]


def rows(snapshot: Snapshot, service: str, name: str, selection: Selection, *, whole: bool) -> dict[str, Any]:
    """A page of rows. Unless they are `whole`, long values are cut to a line."""
    schema = _pick("service", service, snapshot.base.schemas)
    table, run = _pick("table", name, schema), partial(query, snapshot.base, snapshot.state)
    columns, source = table.meaning.columns, quote(table.name)
    where, params = _condition(table, selection)
    order = "_rowid_ DESC" if selection.descending else "_rowid_"
    if selection.sort is not None:
        _pick("column", selection.sort, columns)
        # Ties stay in the order of the scan, which lets SQLite pass over them without sorting.
        order = f"{quote(selection.sort)} COLLATE NOCASE {'DESC' if selection.descending else ''}, _rowid_"
    most = PAGE + _COUNTED if where else PAGE
    sought = f"SELECT _rowid_ AS _at FROM {source} WHERE {where or 1} ORDER BY {order} LIMIT ? OFFSET ?"
    found = [row["_at"] for row in run(sought, [*params, most, selection.offset])]
    listed = f"SELECT t.* FROM json_each(?) AS page CROSS JOIN {source} AS t ON t._rowid_ = page.value"
    page = [
        {own: decode(columns[own], cell) for own, cell in row.items()}
        for row in run(listed, [json.dumps(found[:PAGE])])
    ]
    changed = snapshot.state.rows
    return {
        "items": [
            {"cells": (abridged if whole else glimpse)(row), "key": row[table.meaning.key]}
            | {"changed": (table.name, rowid) in changed}
            for rowid, row in zip(found, page, strict=False)
        ],
        "total": selection.offset + len(found) if where else _count(run, table),
        "more": bool(where) and len(found) == most,
        "size": PAGE,
        "titles": {
            own: _titles(run, schema[column.refers], [row[own] for row in page])
            for own, column in columns.items()
            if column.refers
        },
    }


def select(snapshot: Snapshot, sql: str) -> dict[str, Any]:
    found = [statement for _, statement in statements(sql)]
    if len(found) != 1:
        raise BadInput(f"the query holds {len(found)} statements", "give exactly one")
    if words(sql := found[0])[0] in ("SELECT", "WITH", "VALUES"):
        sql = f"SELECT * FROM (\n{sql}\n) LIMIT {_QUERIED + 1}"
    result = query(snapshot.base, snapshot.state, sql, ())
    return {
        "columns": [*result[0]] if result else [],
        "rows": [[abridged(cell, 1000) for cell in row.values()] for row in result[:_QUERIED]],
        "more": len(result) > _QUERIED,
    }


def _pick(noun: str, name: str, choices: Mapping[str, T]) -> T:
    if name not in choices:
        raise BadInput(f'there is no {noun} "{name[:200]}"', suggest(name[:200], choices))
    return choices[name]


def _count(run: _Run, table: StoredTable) -> int:
    return int(run(f"SELECT count(*) AS n FROM {quote(table.name)}", ())[0]["n"])


def _condition(table: StoredTable, selection: Selection) -> tuple[str, list[Cell]]:
    """Each word of the search must be in some column."""
    columns = table.meaning.columns
    parts: list[str] = []
    params: list[Cell] = []
    if selection.column is not None:
        column = _pick("column", selection.column, columns)
        held = f"{quote(table.name)}.{quote(selection.column)}"
        if column.type in ("list", "json"):
            items = f"json_each(iif(json_valid({held}), {held}, json_quote({held})))"
            parts.append(f"EXISTS (SELECT 1 FROM {items} AS item WHERE CAST(item.value AS TEXT) = ?1)")
            params.append(selection.value)
        else:
            parts.append(f"{held} = ?1")
            params.append(encode(column, selection.value))
    for word in selection.search.split():
        operator, pattern = _pattern(word)
        params.append(pattern)
        parts.append(f"1 IN ({', '.join(f'{quote(own)} {operator} ?{len(params)}' for own in columns)})")
    return " AND ".join(parts), params


def _pattern(word: str) -> tuple[str, str]:
    """LIKE is the quicker, but ignores case only in ASCII, and has wildcards that ids are full of."""
    if word.isascii() and not {"%", "_"} & set(word):
        return "LIKE", f"%{word}%"
    cases = ({one for one in (letter, letter.lower(), letter.upper()) if len(one) == 1} for letter in word)
    spelled = (f"[{''.join(both)}]" if len(both) > 1 or both & {*"*?["} else both.pop() for both in cases)
    return "GLOB", f"*{''.join(spelled)}*"


def _titles(run: _Run, target: StoredTable, held: list[Any]) -> dict[str, Any]:
    """Of the rows that `held` refers to, by their keys."""
    key, title = target.meaning.key, target.meaning.title
    if title in (None, key):
        return {}
    keys = [one for value in held for one in (value[:10] if isinstance(value, list) else [value])]
    sql = f"SELECT * FROM {quote(target.name)} WHERE {quote(key)} IN (SELECT +value FROM json_each(?))"
    return {str(row[key]): glimpse(row[title]) for row in run(sql, [json.dumps(keys)])}
