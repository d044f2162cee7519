"""What an episode tells its user: results, calls and changes, with rows in Python's own types."""

import json
from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal, cast

from worldfleet.runtime.db.cells import decode_into
from worldfleet.runtime.shaping.answers import Answer
from worldfleet.store.base import Base, Layout
from worldfleet.store.history import Entry, History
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
    reaction: str | None = None
    """The reaction that made it, where no tool did."""


Changes = list[Change] | Callable[[], list[Change]]
"""Or a function that gives them."""


class _Deferred:
    """A field that may be given a function in place of its value, since few callers look at it."""

    def __get__(self, result: Any, _: object = None) -> list[Change]:
        if result is None:
            raise AttributeError  # To a dataclass, this says that the field has no default.
        if callable(result._changes):
            result._changes = result._changes()
        return cast(list[Change], result._changes)

    def __set__(self, result: Any, changes: Changes) -> None:
        result._changes = changes


@dataclass
class Result:
    """A tool's answer: a `value` if it is `ok`, and otherwise the `error` with which it refused."""

    ok: bool
    value: Any
    error: str | None
    changes: _Deferred = _Deferred()
    reads: Set[str] = frozenset()
    writes: Set[str] = frozenset()
    _answer: Answer | None = field(default=None, repr=False, compare=False)

    def __bool__(self) -> bool:
        return self.ok

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_changes": self.changes}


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
    value: Any


def answer_of(result: Result) -> Answer:
    """As an MCP client gets it. A task's view makes refusals that no tool has worded."""
    return result._answer or Answer(None, None, result.error, is_error=True)


def changes_of(deltas: Iterable[Delta], base: Base, reactions: Sequence[str | None] = ()) -> list[Change]:
    changes = []
    for at, (table, _, old, new) in enumerate(deltas):
        reaction = reactions[at] if reactions else None
        layout = base.layouts[table]
        before, after = _row(layout, old), _row(layout, new)
        op: Literal["insert", "update", "delete"] = "update" if old and new else "insert" if new else "delete"
        key = (after or before or {})[layout.meaning.key]
        changes.append(Change(layout.service, layout.own_name, op, key, before, after, reaction))
    return changes


def net_changes(history: History) -> list[Change]:
    """Since it began. A row's change is a reaction's if nothing but reactions wrote the row."""
    makers: dict[tuple[str, int], str | None] = {}
    for entry in history.entries():
        for at, delta in enumerate(entry.deltas):
            reaction = entry.reactions[at] if entry.reactions else None
            makers[delta[:2]] = reaction and makers.get(delta[:2], reaction)
    deltas = history.state.since(history.start)
    return changes_of(deltas, history.base, [makers.get(delta[:2]) for delta in deltas])


def call_of(entry: Entry, base: Base) -> Call:
    time, changes = datetime.fromtimestamp(entry.time, UTC), changes_of(entry.deltas, base, entry.reactions)
    ok, value = entry.outcome == "ok", json.loads(entry.result or "null")
    return Call(entry.service, entry.tool, json.loads(entry.arguments), time, ok, entry.error, changes, value)


def _row(layout: Layout, cells: Cells | None) -> dict[str, Any] | None:
    if cells is None:
        return None
    row = dict(zip(layout.columns, cells, strict=True))
    decode_into(row, row, layout.meaning.columns, layout.coded)
    return row
