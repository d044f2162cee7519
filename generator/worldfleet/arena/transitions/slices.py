"""Choosing the rows to show of a state."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from worldfleet.arena.transitions.probing import Rowids
from worldfleet.formats.transitions import SeenTable, filled
from worldfleet.runtime.db.cells import decode, leaves
from worldfleet.store.base import Base, Layout
from worldfleet.store.rows import StoredRow
from worldfleet.store.state import State
from worldfleet.store.transaction import Transaction

Slice = dict[str, dict[int, StoredRow]]
"""Rows by their rowids, by the name of their table in SQL."""

_FEWEST, _BYSTANDERS = 4, 2


def slices(rows: Transaction, touched: Rowids, mentioned: object, rng: Random) -> Iterator[Slice]:
    """The fullest first: all that a call looked at, then only what it mentions; with others, then bare."""
    layouts = rows.base.layouts
    whole = {
        table: {
            rowid: dict(zip(layouts[table].columns, cells, strict=True))
            for rowid in sorted(rowids)
            if (cells := rows.cells(table, rowid))  # The call itself may have made the row.
        }
        for table, rowids in touched.items()
    }
    for needed in whole, _named(whole, layouts, mentioned):
        yield {table: own | _others(rows, table, own, rng) for table, own in needed.items()}
        yield needed


def seen(part: Slice, layouts: Mapping[str, Layout]) -> dict[str, SeenTable]:
    tables = {}
    for table, rows in part.items():
        meaning = layouts[table].meaning
        decoded = [
            filled({name: decode(meaning.columns[name], cell) for name, cell in rows[rowid].items()})
            for rowid in sorted(rows)
        ]
        tables[layouts[table].own_name] = SeenTable(
            key=meaning.key, columns=list(meaning.columns), aliases=meaning.aliases, rows=decoded
        )
    return tables


def holding(empty: Base, part: Slice) -> State:
    """A state with these rows and no others."""
    with Transaction(empty, state := State()) as rows:
        for table, own in part.items():
            for rowid in sorted(own):
                rows.insert(table, own[rowid])
        rows.commit()
    return state


def _others(rows: Transaction, table: str, own: Mapping[int, StoredRow], rng: Random) -> dict[int, StoredRow]:
    """Without these, the rows that are shown would give the answer away, and showing none a refusal."""
    count, wanted = rows.count(table), max(_FEWEST - len(own), _BYSTANDERS)
    others: dict[int, StoredRow] = {}
    for offset in rng.sample(range(count), min(count, len(own) + wanted)):
        [(rowid, row)] = rows.select(table, limit=1, offset=offset)
        if rowid not in own:
            others[rowid] = row
        if len(others) == wanted:
            break
    return others


def _named(whole: Slice, layouts: Mapping[str, Layout], mentioned: object) -> Slice:
    """The rows whose key, title or alias is mentioned, and those that they refer to."""
    names = {word for leaf in leaves(mentioned) for word in (_name(leaf), *map(_name, str(leaf).split()))}
    kept: Slice = {table: {} for table in whole}
    references: set[tuple[str | None, Any]] = set()
    while True:
        found = [
            (table, rowid, row)
            for table, rows in whole.items()
            for at, (rowid, row) in enumerate(rows.items())
            if rowid not in kept[table] and _is_named(layouts[table], row, at == 0, names, references)
        ]
        if not found:
            return kept
        for table, rowid, row in found:
            kept[table][rowid] = row
            for name, column in layouts[table].meaning.columns.items():
                references.update((column.refers, key) for key in leaves(decode(column, row[name])))


def _is_named(
    layout: Layout, row: StoredRow, is_first: bool, names: set[str], references: set[tuple[str | None, Any]]
) -> bool:
    table = layout.meaning
    own = [row[name] for name in (table.key, table.title, *table.lookup) if name]
    own += table.aliases if is_first else []
    return (layout.own_name, row[table.key]) in references or not names.isdisjoint(map(_name, own))


def _name(value: object) -> str:
    return str(value).strip("\"'.,:;()#").casefold()
