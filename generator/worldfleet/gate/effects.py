"""Judging the changes that a call made."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from worldfleet.formats.cases import ExpectedChange
from worldfleet.formats.counting import counted
from worldfleet.formats.tables import Table
from worldfleet.gate.matching import brief, difference
from worldfleet.runtime.episode import Change

Tables = Mapping[str, Table]


def mismatch(expected: Sequence[ExpectedChange], actual: Sequence[Change], tables: Tables) -> str | None:
    """Why `actual` is not exactly the changes expected, in some order."""
    wanted, made = (Counter((change.op, change.table) for change in side) for side in (expected, actual))
    if wanted != made:
        return f"expected {_tally(wanted)}, got {_tally(made)}"
    faults = [[_fault(one, change, tables) for change in actual] for one in expected]
    owners: dict[int, int] = {}
    for index, one in enumerate(expected):
        if not _pair(index, faults, owners, set()):
            like = (n for n, change in enumerate(actual) if (change.op, change.table) == (one.op, one.table))
            return faults[index][next(n for n in like if n not in owners)]
    return None


def destroys(change: Change, tables: Tables) -> bool:
    """Whether something that the row held is gone. Filling a blank or adding to a list loses nothing."""
    before, after = change.before or {}, change.after or {}
    return change.op == "delete" or (
        change.op == "update"
        and not all(_survives(before.get(name), after.get(name)) for name in _altered(change, tables))
    )


def _tally(counts: Counter[tuple[Any, str]]) -> str:
    parts = [f"{counted(n, op)} in {table}" for (op, table), n in sorted(counts.items())]
    return " and ".join(parts) or "no change"


def _fault(expected: ExpectedChange, change: Change, tables: Tables) -> str | None:
    if (expected.op, expected.table) != (change.op, change.table):
        return "another kind of change"
    row = change.before if change.op == "delete" else change.after
    if found := difference(expected.values, row, "row"):
        return f"the {change.op} in {change.table}: {found}"
    if change.op == "update" and expected.only is not None:
        others = [name for name in _altered(change, tables) if name not in expected.only]
        if others:
            return (
                f"the update in {change.table}: expected it to alter only {brief(expected.only)},"
                f" but it also altered {brief(others)}"
            )
    return None


def _pair(index: int, faults: list[list[str | None]], owners: dict[int, int], tried: set[int]) -> bool:
    """Give an expectation a change of its own, moving a looser one to another change if need be."""
    for number, fault in enumerate(faults[index]):
        if fault is None and number not in tried:
            tried.add(number)
            if number not in owners or _pair(owners[number], faults, owners, tried):
                owners[number] = index
                return True
    return False


def _altered(change: Change, tables: Tables) -> list[str]:
    before, after = change.before or {}, change.after or {}
    columns = tables[change.table].columns if change.table in tables else {}
    return [
        name
        for name in {**before, **after}
        if before.get(name) != after.get(name) and not (name in columns and columns[name].stamp)
    ]


def _survives(old: Any, new: Any) -> bool:
    if isinstance(old, list) and isinstance(new, list):
        return all(item in new for item in old)
    if isinstance(old, dict) and isinstance(new, dict):
        return all(_survives(item, new.get(name)) for name, item in old.items())
    return old in (None, "", [], {}) or bool(old == new)
