"""Rules across services: which rows are in breach, and which calls are refused."""

import json
import threading
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from weakref import WeakKeyDictionary

from worldfleet.formats.errors import Refusal
from worldfleet.formats.manifest import Invariant
from worldfleet.runtime.recipe import Recipe
from worldfleet.runtime.wiring.place import Place
from worldfleet.runtime.wiring.sql import CLOCK, Query, Values, clock
from worldfleet.runtime.wiring.steps import Action, actions_of
from worldfleet.store.base import Base
from worldfleet.store.budget import Postponed
from worldfleet.store.state import State
from worldfleet.store.transaction import Transaction

Rows = list[dict[str, Any]]

_REMEMBERED = 256


@dataclass(frozen=True)
class Violation:
    invariant: str
    policy: str
    rows: Rows
    """Those in breach, as the invariant's query gives them."""


def first_row(violation: Violation) -> str:
    return json.dumps(violation.rows[0], ensure_ascii=False, default=repr)[:200]


class Check:
    """One invariant, ready to run. Its methods raise `BadInput` if it cannot."""

    def __init__(self, invariant: Invariant, place: Place, recipe: Recipe) -> None:
        self.invariant, self.place, self.policy = invariant, place, invariant.policy.strip()
        self.query = Query(invariant.sql, place / "sql", CLOCK, recipe.vetter)
        self.refusal = (
            f'Nothing was changed, because that would break the policy "{invariant.name}": {self.policy}'
        )
        self.demonstration: dict[tuple[str | int, ...], list[Action]] = {}
        known = dict(CLOCK)
        for keys, steps in invariant.demonstration.parts.items() if invariant.demonstration else ():
            own = known if keys[0] in ("given", "breach") else dict(known)
            self.demonstration[keys] = actions_of(steps, place.at("demonstration", *keys), own, recipe)
        self._answers: WeakKeyDictionary[Base, dict[tuple[Any, ...], Rows]] = WeakKeyDictionary()
        self._lock = threading.Lock()

    def rows(self, base: Base, state: State, values: Values) -> Rows:
        """Runs only for a version of its tables, and a time if it uses one, that it has not seen lately."""
        key = (*map(state.versions.get, self.query.tables), *self.query.bind(values))
        with self._lock:
            answers = self._answers.setdefault(base, {})
            rows = answers.pop(key, None)
        if rows is None:
            with base.showing(state) as connection:
                rows = self.query.run(connection, base.schemas, values)
        with self._lock:
            answers[key] = rows
            if len(answers) > _REMEMBERED:
                del answers[next(iter(answers))]
        return [dict(row) for row in rows]

    def unexcused(self, base: Base, state: State, values: Values) -> Rows:
        return self.less_excused(self.rows(base, state, values), base, values)

    def less_excused(self, rows: Rows, base: Base, values: Values) -> Rows:
        if rows and self.invariant.from_now_on:
            excused = _tally(self.rows(base, State(), values))
            return [row for row in rows if tuple(row.values()) not in excused]
        return rows


class Invariants:
    def __init__(self, invariants: Sequence[Invariant], place: Place, recipe: Recipe) -> None:
        self._recipe = recipe
        self.checks = {
            one.name: Check(one, (place / at).about(f'invariant "{one.name}"'), recipe)
            for at, one in enumerate(invariants)
        }
        self._blocking = [check for check in self.checks.values() if check.invariant.blocking]

    def violations(self, base: Base, state: State, now: int) -> list[Violation]:
        values = clock(datetime.fromtimestamp(now, UTC))
        found = [(name, check, check.unexcused(base, state, values)) for name, check in self.checks.items()]
        return [Violation(name, check.policy, rows) for name, check, rows in found if rows]

    def check_seed(self) -> None:
        now = self._recipe.now
        for violation in self.violations(self._recipe.base(now), State(), now) if self.checks else ():
            count = len(violation.rows)
            raise (self.checks[violation.invariant].place / "sql").error(
                f"does not hold on the seed: {count} row{' is' if count == 1 else 's are'} in breach,"
                f" such as {first_row(violation)}",
                "correct the query, or bring the seed within it with `links` or `prepare`",
            )

    def guard(self, rows: Transaction, now: int) -> None:
        """Raises `Refusal` if what is in `rows` adds to the breaches of a blocking invariant."""
        if not self._blocking:
            return
        changed, values = {delta.table for delta in rows.deltas}, clock(datetime.fromtimestamp(now, UTC))
        for check in self._blocking:
            if changed.isdisjoint(check.query.tables):
                continue
            after = check.query.run(rows.connection, rows.base.schemas, values, rows.haste)
            if after and rows.haste and not rows.haste.waits:
                raise Postponed
            if after and _tally(after) - _tally(check.rows(rows.base, rows.state, values)):
                raise Refusal(check.refusal)


def _tally(rows: Rows) -> Counter[tuple[Any, ...]]:
    return Counter(tuple(row.values()) for row in rows)
