"""How a journal stores its entries, and the chain of hashes that shows whether they were altered."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from worldfleet.store.history import Entry
from worldfleet.store.rows import to_json
from worldfleet.store.state import Delta


def link(previous: str, fields: Sequence[Any]) -> str:
    return hashlib.sha256(json.dumps([previous, *fields], default=repr).encode()).hexdigest()


def row_of(entry: Entry, seq: int, previous: str) -> tuple[Any, ...]:
    fields = (seq, *entry[:-3], *map(to_json, entry[-3:]))
    return (*fields, link(previous, fields))


def entry_of(row: Sequence[Any]) -> Entry:
    deltas, reactions, counters = map(json.loads, row[-4:-1])
    return Entry._make([*row[1:-4], deltas_of(deltas), reactions, counters])


def deltas_of(data: list[Any]) -> list[Delta]:
    return [Delta(table, rowid, old and tuple(old), new and tuple(new)) for table, rowid, old, new in data]


def breaks(rows: Iterable[Sequence[Any]], first: tuple[int, str], last: tuple[int, str]) -> Iterator[str]:
    """What is wrong with `rows`, which should lead from the number and hash `first` to those of `last`."""
    seq, previous = first
    for row in rows:
        if row[0] != seq + 1:
            yield _missing(seq + 1, row[0] - 1) if row[0] > seq else f"entry {row[0]} is out of place"
        elif row[-1] != link(previous, row[:-1]):
            start = ", or the record of how the episode began" if seq == first[0] else ""
            yield f"entry {row[0]} was edited or moved{start}"
        seq, previous = row[0], row[-1]
    if seq < last[0]:
        yield _missing(seq + 1, last[0])
    elif (seq, previous) != last:
        yield "it does not end where its head says that it does"


def _missing(first: int, last: int) -> str:
    return f"entry {first} is missing" if first == last else f"entries {first} to {last} are missing"
