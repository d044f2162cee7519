"""Pieces of the SQL in a composed manifest."""

import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing
from functools import cache
from itertools import pairwise
from typing import Any

from worldfleet.graph.records import Trail
from worldfleet.planet.survey import Entity, State
from worldfleet.store.sqltext import quote


@cache
def name(identifier: str) -> str:
    """Quoted only if SQLite would take it for a keyword."""
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            query = f"SELECT {identifier} FROM (SELECT 'cell' AS {identifier})"
            if connection.execute(query).fetchone() == ("cell",):
                return identifier
        except sqlite3.Error:
            pass
    return quote(identifier)


def literal(value: Any) -> str:
    if isinstance(value, int):
        return str(int(value))
    return "'" + str(value).replace("'", "''").replace("${", "$${") + "'"


def source(entity: Entity, alias: str) -> str:
    return f"{name(entity.tables[entity.table].name)} {alias}"


def cell(entity: Entity, alias: str, trail: Trail) -> str:
    text, table = f"{alias}.{name(trail[0])}", entity.tables[entity.table]
    for reference, column in pairwise(trail):
        table = entity.tables[table.meaning.columns[reference].refers or ""]
        text = f"(SELECT {name(column)} FROM {name(table.name)} WHERE {name(table.meaning.key)} = {text})"
    return text


def in_state(alias: str, state: State) -> str:
    """Never null, so that it can be negated."""
    column = f"{alias}.{name(state.column)}"
    if isinstance(state.values[0], bool):
        return f"{column} IS {literal(state.values[0])}"
    values = dict.fromkeys(literal(str(value).lower()) for value in state.values)
    return f"lower(ifnull({column}, '')) IN ({', '.join(values)})"


def lists(addresses: str, address: str) -> str:
    """Whether an address stands whole in a JSON list or a header, and not just as the end of a longer one."""
    return f"' ' || lower({addresses}) || ' ' GLOB '*[^a-z0-9._+-]' || lower({address}) || '[^a-z0-9.-]*'"


def select(
    entity: Entity, alias: str, cells: Mapping[str, Trail], where: Iterable[str], order: str | None = None
) -> str:
    shown = (
        cell(entity, alias, trail) + ("" if trail == (label,) else f" AS {name(label)}")
        for label, trail in cells.items()
    )
    lines = [f"SELECT {', '.join(shown)} FROM {source(entity, alias)}"]
    lines += [f"{'AND' if at else 'WHERE'} {test}" for at, test in enumerate(dict.fromkeys(where))]
    return "\n".join([*lines, f"ORDER BY {order}"] if order else lines)


def exists(entity: Entity, alias: str, where: Iterable[str]) -> str:
    tests = "\n  AND ".join(where)
    return f"EXISTS (SELECT 1 FROM {source(entity, alias)}\n  WHERE {tests})"
