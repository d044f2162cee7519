"""Looking at an episode without holding it up: its rows, its steps, and what each did to the invariants."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, NamedTuple, Self

from worldfleet.formats.errors import BadInput
from worldfleet.runtime.episode import Episode
from worldfleet.runtime.wiring.invariants import Check, Rows
from worldfleet.runtime.wiring.sql import Values, clock
from worldfleet.store.base import Base
from worldfleet.store.history import Entry
from worldfleet.store.rows import Cell
from worldfleet.store.state import Delta, Overlay, State, merge
from worldfleet.store.transaction import Transaction


class Turn(NamedTuple):
    """What one step did to one invariant."""

    invariant: str
    way: Literal["broke", "worsened", "eased", "mended"]
    rows: Rows
    """Those in breach after it."""


class Step(NamedTuple):
    number: int
    """Counted from 1."""
    entry: Entry
    turns: list[Turn]


@dataclass(frozen=True)
class Snapshot:
    base: Base
    state: State
    now: int
    era: str
    """It changes when the steps are forgotten, as by a reset."""
    steps: int
    latest: Sequence[Entry]
    """The last steps, as many as were asked for."""
    checks: Mapping[str, Check]

    @classmethod
    def of(cls, episode: Episode, after: int | None = None) -> Self:
        """With `after`, it holds the steps that follow that one."""
        with episode._lock, (history := episode._current()).reading():
            latest = [] if after is None else history.entries(after)
            # An archived episode's tables are not those that the invariants were written for.
            checks = {} if "@" in episode.id else episode._program.invariants.checks
            return cls(history.base, history.state.copy(), episode._time(), *history.extent, latest, checks)

    def breach(self, invariant: str) -> Rows:
        """Raises `BadInput` if its query cannot run."""
        return self.checks[invariant].unexcused(self.base, self.state, _clock(self.now))

    def backwards(self, until: int, only: str | None = None) -> Iterator[Step]:
        """The steps that it holds, from number `until` back, with their turns of one invariant or of all.

        It undoes steps from the present, so recent ones cost the same however long the episode is.
        """
        checks = {name: check for name, check in self.checks.items() if only in (None, name)}
        first, later = self.steps - len(self.latest) + 1, self.now
        with Transaction(self.base, self.state) as rows:
            rewinder = _Rewinder(rows)
            for number, entry in reversed([*enumerate(self.latest, first)]):
                if number > until:
                    rewinder.undo(entry)
                else:
                    yield Step(number, entry, rewinder.turns(entry, checks, later))
                later = entry.time


class _Rewinder:
    def __init__(self, rows: Transaction) -> None:
        self._rows = rows
        self._pending: Overlay = {}
        self._known: dict[Check, tuple[list[Cell], Rows]] = {}

    def undo(self, entry: Entry) -> None:
        for table, rowid, before, after in reversed(entry.deltas):
            merge(self._pending, Delta(table, rowid, after, before))

    def turns(self, entry: Entry, checks: Mapping[str, Check], later: int) -> list[Turn]:
        """Undoes the entry. `later` is the time of the next one, which is where an advance led."""
        tables, advanced = {delta.table for delta in entry.deltas}, entry.kind == "advance"
        touched = {name: one for name, one in checks.items() if advanced or tables & one.query.tables}
        after = [self._breach(check, later if advanced else entry.time) for check in touched.values()]
        self.undo(entry)
        turns = []
        for (name, check), now in zip(touched.items(), after, strict=True):
            self._known.pop(check, None)
            was = self._breach(check, entry.time)
            if was is None or now is None:
                continue
            old, new = ({tuple(row.values()) for row in rows} for rows in (was, now))
            if new - old:
                turns.append(Turn(name, "worsened" if old else "broke", now))
            elif old - new:
                turns.append(Turn(name, "eased" if new else "mended", now))
        return turns

    def _breach(self, check: Check, moment: int) -> Rows | None:
        """None if the query cannot run, which must not hide the calls."""
        values, base = _clock(moment), self._rows.base
        bound, known = check.query.bind(values), self._known.get(check)
        if known and known[0] == bound:
            return known[1]
        if self._pending:
            self._rows.adopt([*self._pending.values()], {})
            self._pending = {}
        try:
            rows = check.less_excused(
                check.query.run(self._rows.connection, base.schemas, values), base, values
            )
        except BadInput:
            return None
        self._known[check] = (bound, rows)
        return rows


def _clock(moment: int) -> Values:
    return clock(datetime.fromtimestamp(moment, UTC))
