"""What an episode tells its user: results, calls and changes, with rows in Python's own types."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal

from worldfleet.runtime.db.cells import decode
from worldfleet.runtime.shaping.answers import Answer
from worldfleet.store.base import Base, Layout
from worldfleet.store.history import Entry
from worldfleet.store.state import Cells, Delta


@dataclass(frozen=True, slots=True)
class Change:
    """What became of one row. The rows have every stored column, secret ones too."""

    service: str
    table: str
    op: Literal["insert", "update", "delete"]
    key: Any
    before: dict[str, Any] | None
    after: dict[str, Any] | None


@dataclass(frozen=True, slots=True)
class Result:
    """A tool's answer: a `value` if it is `ok`, and otherwise the `error` with which it refused."""

    ok: bool
    value: Any
    error: str | None
    changes: list[Change]
    reads: frozenset[str]
    writes: frozenset[str]
    answer: Answer | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True, slots=True)
class Call:
    """A call that was made. Its `error` is the refusal or the fault that ended it."""

    service: str
    tool: str
    arguments: dict[str, Any]
    time: datetime
    ok: bool
    error: str | None
    changes: list[Change]


def changes_of(deltas: Iterable[Delta], base: Base) -> list[Change]:
    changes = []
    for table, _, old, new in deltas:
        layout = base.layouts[table]
        before, after = _row(layout, old), _row(layout, new)
        op: Literal["insert", "update", "delete"] = "update" if old and new else "insert" if new else "delete"
        key = (after or before or {})[layout.meaning.key]
        changes.append(Change(layout.service, layout.own_name, op, key, before, after))
    return changes


def call_of(entry: Entry, base: Base) -> Call:
    time, changes = datetime.fromtimestamp(entry.time, UTC), changes_of(entry.deltas, base)
    ok = entry.outcome == "ok"
    return Call(entry.service, entry.tool, json.loads(entry.arguments), time, ok, entry.error, changes)


def _row(layout: Layout, cells: Cells | None) -> dict[str, Any] | None:
    if cells is None:
        return None
    pairs = zip(layout.meaning.columns.items(), cells, strict=True)
    return {name: decode(column, cell) for (name, column), cell in pairs}
