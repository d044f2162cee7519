"""Matching an episode's net changes to those that a task requires and allows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from worldfleet.formats.tables import Table
from worldfleet.formats.task import Allowed, Checks, Required, Target, new_rows
from worldfleet.runtime.records import Change
from worldfleet.store.schema import Schemas
from worldfleet.tasks.values import holds, shown

Keys = dict[str, Any]
"""Of the new rows, by their names."""

_MOST_TRIALS = 2000


@dataclass(frozen=True)
class Matching:
    faults: list[str | None]
    """For each required change, what is wrong with it."""
    damage: list[str]


def match(checks: Checks, changes: Sequence[Change], schemas: Schemas) -> Matching:
    """What reactions wrote may meet a requirement, and is never damage."""
    inserts = [change for change in changes if change.op == "insert"]
    paired, keys = _Pairing(checks.required, inserts).best()
    old = {_row(change): change for change in changes if change.op != "insert"}
    faults = [
        _insert_fault(one, at, paired, inserts, keys) if one.op == "insert" else _fault(one, old, keys)
        for at, one in enumerate(checks.required)
    ]
    asked = {_row(one): one for one in checks.required if one.op != "insert"}
    room, damage = [one.most for one in checks.scope], []
    taken = {id(inserts[at]) for at in paired.values()}
    for change in changes:
        if change.reaction or id(change) in taken:
            continue
        left = altered(change, schemas[change.service][change.table].meaning)
        if (one := asked.get(_row(change))) and one.op == change.op:
            left = [name for name in left if name not in one.values and name not in one.free]
            if not left:
                continue
        elif change.op == "update" and not left:
            continue
        if fault := _outside(change, left, checks.scope, room):
            damage.append(fault)
    return Matching(faults, damage)


def altered(change: Change, table: Table) -> list[str]:
    """The columns that an update changed, stamps aside."""
    if change.before is None or change.after is None:
        return []
    before, columns = change.before, table.columns
    return [name for name, value in change.after.items() if value != before[name] and not columns[name].stamp]


def _row(one: Target | Change) -> tuple[str, str, str]:
    return one.service, one.table, str(one.key)


def _difference(one: Target, row: Mapping[str, Any], keys: Keys) -> Iterator[str]:
    for name, value in one.values.items():
        if not holds(value, row.get(name), keys, whole=one.op != "insert"):
            yield f"{name} is {shown(row.get(name))}, not {shown(value)}"


def _fault(one: Required, old: Mapping[tuple[str, str, str], Change], keys: Keys) -> str | None:
    change = old.get(_row(one))
    if one.op == "delete":
        return None if change and change.op == "delete" else "the row is still there"
    if change is None or change.after is None:
        return "the row was deleted" if change else "the row is unchanged"
    return "; ".join(_difference(one, change.after, keys)) or None


def _insert_fault(
    one: Required, at: int, paired: Mapping[int, int], inserts: Sequence[Change], keys: Keys
) -> str | None:
    if at in paired:
        return None
    near = [
        list(_difference(one, change.after or {}, keys))
        for number, change in enumerate(inserts)
        if (change.service, change.table) == (one.service, one.table) and number not in paired.values()
    ]
    near.sort(key=len)
    return f"in the nearest new row, {'; '.join(near[0])}" if near else "no such row was added"


def _outside(change: Change, left: Sequence[str], scope: Sequence[Allowed], room: list[int]) -> str | None:
    """Why the scope does not cover a change. If it does, that uses up some of its `room`."""
    for at, one in enumerate(scope):
        if (
            room[at]
            and (one.service, one.table, one.op) == (change.service, change.table, change.op)
            and (one.key is None or str(one.key) == str(change.key))
            and all(name in one.free or name in one.values for name in left)
            and not any(_difference(one, change.after or change.before or {}, {}))
        ):
            room[at] -= 1
            return None
    row = f"{change.service}.{change.table} {shown(change.key)}"
    if change.before is None or change.after is None:
        return f"{row} was {'added' if change.after else 'deleted'}"
    moves = (
        f"{name} changed from {shown(change.before[name])} to {shown(change.after[name])}" for name in left
    )
    return f"{row} had its {', and its '.join(moves)}"


class _Pairing:
    """Gives each required insert a new row of its own. Which of two like rows it takes can matter later."""

    def __init__(self, required: Sequence[Required], inserts: Sequence[Change]) -> None:
        self._required, self._inserts = required, inserts
        self._order = _parents_first([(at, one) for at, one in enumerate(required) if one.op == "insert"])
        self._best: tuple[dict[int, int], Keys] = ({}, {})
        self._trials = 0

    def best(self) -> tuple[dict[int, int], Keys]:
        self._extend(0, {}, {})
        return self._best

    def _extend(self, depth: int, paired: dict[int, int], keys: Keys) -> None:
        if len(paired) > len(self._best[0]):
            self._best = paired, keys
        if depth == len(self._order):
            return
        at = self._order[depth]
        one, taken = self._required[at], set(paired.values())
        for number, change in enumerate(self._inserts):
            if number in taken or (change.service, change.table) != (one.service, one.table):
                continue
            named = keys | {one.name: change.key} if one.name else keys
            if not any(_difference(one, change.after or {}, named)):
                self._extend(depth + 1, paired | {at: number}, named)
                if self._settled(depth, paired):
                    return
        self._extend(depth + 1, paired, keys)

    def _settled(self, depth: int, paired: Mapping[int, int]) -> bool:
        self._trials += 1
        return self._trials > _MOST_TRIALS or len(self._best[0]) >= len(paired) + len(self._order) - depth


def _parents_first(waiting: list[tuple[int, Required]]) -> list[int]:
    order: list[int] = []
    while waiting:
        names = {one.name for _, one in waiting}
        ready = [at for at, one in waiting if (names - {one.name}).isdisjoint(new_rows(one.values))]
        order += ready or [waiting[0][0]]
        waiting = [(at, one) for at, one in waiting if at not in order]
    return order
