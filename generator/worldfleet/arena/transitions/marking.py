"""How far one prediction is right."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from worldfleet.formats.task import Values
from worldfleet.formats.transitions import Outcome, Place, RowChange, Transition, dotted, filled
from worldfleet.runtime.db.cells import leaves


@dataclass(frozen=True)
class Marks:
    """Each is from 0 to 1. The wording of a refusal is not compared, so it has no marks for its result."""

    refused: float
    changes: float
    result: float | None
    overlap: float | None
    mistake: str | None

    @property
    def exact(self) -> float:
        return float(self.mistake is None)


def mark(transition: Transition, given: Outcome | None) -> Marks:
    """`given` is None if the reply was no prediction."""
    real, unknowable = transition.outcome, set(transition.unknowable)
    nothing = None if real.refused else 0.0
    if given is None:
        return Marks(0, 0, nothing, nothing, "the reply is not the JSON that was asked for")
    changes = _wrong_change(transition, given.changes, unknowable)
    if given.refused != real.refused:
        mistake = f"the call {'is' if real.refused else 'is not'} refused"
        return Marks(0, not changes, nothing, nothing, mistake)
    if real.refused:
        return Marks(1, not changes, None, None, changes)
    where = next(_differences(real.result, given.result, ("result",), unknowable), None)
    overlap = _overlap(real.result, given.result, unknowable) if where else 1
    return Marks(
        1, not changes, not where, overlap, changes or (where and f"{dotted(where)} differs") or None
    )


def _differences(real: Any, given: Any, place: Place, unknowable: Collection[Place]) -> Iterator[Place]:
    """A null and a missing key are the same."""
    if place in unknowable:
        return
    if isinstance(real, str) and isinstance(given, str) and any(one[:-1] == place for one in unknowable):
        real, given = real.split(), given.split()
    if isinstance(real, dict) and isinstance(given, dict):
        for key in real | given:
            yield from _differences(real.get(key), given.get(key), (*place, key), unknowable)
    elif isinstance(real, list) and isinstance(given, list) and len(real) == len(given):
        for at, pair in enumerate(zip(real, given, strict=True)):
            yield from _differences(*pair, (*place, at), unknowable)
    elif _typed(real) != _typed(given):
        yield place


def _typed(value: Any) -> tuple[bool, Any]:
    """To Python, true is 1."""
    return isinstance(value, bool), value


def _wrong_change(transition: Transition, given: list[RowChange], unknowable: set[Place]) -> str | None:
    """Rows are compared as they end up, in any order."""
    unmatched = list(given)
    for at, real in enumerate(transition.outcome.changes):
        alike = [one for one in unmatched if _target(one) == _target(real)]
        place, row = ("changes", at, "values"), _after(transition, real)
        if not alike:
            if any(_differences(row, _before(transition, real), place, unknowable)):
                return f"{_spoken(real)} is missing"
            continue  # It altered only what cannot be known, such as a timestamp.
        faults = [next(_differences(row, _after(transition, one), place, unknowable), None) for one in alike]
        if all(faults):
            return f"{_spoken(real)} has another {dotted((faults[0] or ())[len(place) :])}"
        unmatched.remove(alike[faults.index(None)])
    extra = [one for one in unmatched if _after(transition, one) != _before(transition, one)]
    return f"{_spoken(extra[0])} does not happen" if extra else None


def _target(change: RowChange) -> tuple[str, str, str]:
    return change.table, change.op, "" if change.op == "insert" else str(change.key)


def _spoken(change: RowChange) -> str:
    return "the {1} of {0} {2}".format(*_target(change)).rstrip()


def _before(transition: Transition, change: RowChange) -> Values | None:
    """None unless it is an update of a row that was shown."""
    table = transition.state.tables.get(change.table)
    rows = (row for row in table.rows if str(row.get(table.key)) == str(change.key)) if table else iter(())
    return next(rows, None) if change.op == "update" else None


def _after(transition: Transition, change: RowChange) -> Values:
    return {} if change.op == "delete" else filled((_before(transition, change) or {}) | change.values)


def _overlap(real: Any, given: Any, unknowable: Collection[Place]) -> float:
    """The F1 score of the values, wherever they stand: a model may know the facts, and not the layout."""
    skipped = [one for one in unknowable if one[0] == "result"]
    known = Counter(_values(_without(real, ("result",), skipped)))
    offered = Counter(_values(given.split() if isinstance(given, str) else given))
    hits = (known & offered).total()
    return 2 * hits / (known.total() + max(hits, offered.total() - len(skipped))) if hits else 0


def _without(value: Any, place: Place, skipped: Collection[Place]) -> Any:
    if place in skipped:
        return None
    if isinstance(value, str) and (len(place) == 1 or any(one[:-1] == place for one in skipped)):
        value = value.split()
    if not isinstance(value, dict | list):
        return value
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    return [_without(part, (*place, key), skipped) for key, part in parts]


def _values(value: Any) -> Iterator[tuple[bool, Any]]:
    return map(_typed, leaves(value))
