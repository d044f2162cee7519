"""Making a call again under other conditions, to learn what its outcome rests on."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from pydantic_core import from_json

from worldfleet.formats.transitions import Place
from worldfleet.runtime.calls import WRITES, Performed
from worldfleet.runtime.records import changes_of
from worldfleet.store.base import Base
from worldfleet.store.rows import Cell, StoredRow
from worldfleet.store.sqltext import quote
from worldfleet.store.state import State
from worldfleet.store.transaction import Transaction

Rowids = dict[str, set[int]]
"""By the name of their table in SQL."""

_LEAP = 100_003
_MOST_COUNTED = 1000


class Unlike(Exception):
    """Two outcomes differ in more than values."""


class Probe(Transaction):
    """Gives other ids and random numbers than the episode did, and notes each row that is looked at."""

    def __init__(self, base: Base, state: State) -> None:
        super().__init__(base, state)
        self.touched: Rowids = defaultdict(set)
        self.counters[WRITES] = self.counter(WRITES) + _LEAP

    def next(self, counter: str, floor: int = 0) -> int:
        return super().next(counter, max(floor, self.counter(counter)) + _LEAP)

    def select(
        self, table: str, *where: Any, limit: int = -1, offset: int = 0, **order: Any
    ) -> Iterator[tuple[int, StoredRow]]:
        # The rows before a page decide what is on it, so they count as looked at.
        touched, whole = self.touched[table], limit if limit < 0 else offset + limit
        for at, row in enumerate(super().select(table, *where, limit=whole, **order)):
            touched.add(row[0])
            if at >= offset:
                yield row

    def by_key(self, table: str, key: Cell) -> tuple[int, StoredRow] | None:
        column = quote(self.base.layouts[table].meaning.key)
        return next(self.select(table, f"{column} = ?", [key], limit=1), None)

    def has_key(self, table: str, key: Cell) -> bool:
        return self.by_key(table, key) is not None

    def memo(self, table: str) -> dict[Any, Any]:
        return {}

    def count(self, table: str, where: str = "1", params: Sequence[Cell] = ()) -> int:
        self.touched[table].update(
            row[0] for row in islice(super().select(table, where, params), _MOST_COUNTED)
        )
        return super().count(table, where, params)


def observed(performed: Performed, base: Base) -> dict[str, Any]:
    """An outcome, with each changed row whole. What reactions changed is no part of it."""
    entry, answer = performed.entry, performed.answer
    changes = [
        {
            "table": one.table,
            "op": one.op,
            "key": one.before and one.before[base.schemas[one.service][one.table].meaning.key],
            "values": one.after or {},
        }
        for one in changes_of(entry.deltas, base, entry.reactions)
        if not one.reaction
    ]
    return {"refused": entry.outcome != "ok", "result": answer and _parsed(answer.text), "changes": changes}


def _parsed(text: Any) -> Any:
    """Many servers give JSON as text, and its spacing is nothing to predict."""
    if isinstance(text, str) and text.lstrip().startswith(("{", "[")):
        with suppress(ValueError):
            return from_json(text, allow_inf_nan=False)
    return text


def varying(real: dict[str, Any], other: dict[str, Any]) -> list[Place]:
    """Where the two have other values. Raises `Unlike` if they did other things."""
    deeds = [[(one["table"], one["op"], one["key"]) for one in side["changes"]] for side in (real, other)]
    if real["refused"] != other["refused"] or deeds[0] != deeds[1]:
        raise Unlike
    return list(_differences(real, other, ()))


def _differences(one: Any, other: Any, place: Place) -> Iterator[Place]:
    if one == other:
        return
    if isinstance(one, str) and isinstance(other, str) and len(one.split()) == len(other.split()) > 1:
        one, other = one.split(), other.split()
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        for key in one:
            yield from _differences(one[key], other[key], (*place, key))
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        for at, pair in enumerate(zip(one, other, strict=True)):
            yield from _differences(*pair, (*place, at))
    elif isinstance(one, dict | list) or isinstance(other, dict | list):
        raise Unlike
    else:
        yield place
