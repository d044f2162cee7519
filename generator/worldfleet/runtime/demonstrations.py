"""Showing that an invariant holds, that these calls break it, and that those mend it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from worldfleet.formats.errors import BadInput, ToolFault, WorldfleetError
from worldfleet.runtime.episode import Episode
from worldfleet.runtime.program import Program
from worldfleet.runtime.wiring.invariants import Violation, first_row
from worldfleet.runtime.wiring.place import Place
from worldfleet.runtime.wiring.sql import Query, Values, clock
from worldfleet.runtime.wiring.steps import Action, play

_DRAWN_FROM = 1000
"""A row that is drawn at random is among the first so many."""


class Unshown(WorldfleetError):
    """A demonstration does not show what it should."""


class Move(NamedTuple):
    """A call as it was made; or, with no service, the span by which the clock was advanced."""

    service: str
    tool: str
    arguments: dict[str, Any]


@dataclass(frozen=True)
class Shown:
    given: list[Move]
    breach: list[Move]
    rows: list[dict[str, Any]]
    """Those in breach. A blocking invariant has none, since it refuses the last call."""
    mends: list[list[Move]]


class _Blocked(Exception):
    """The invariant refused the last step of its breach."""


def demonstrate(program: Program, episode: Episode, name: str, rng: Random | None = None) -> Shown:
    """Run an invariant's demonstration on `episode`, which is left in breach. Raises `Unshown`.

    With `rng`, its first `select` takes any one of its rows.
    """
    check = program.invariants.checks[name]
    place, parts, values = check.place / "demonstration", dict(check.demonstration), Values()
    player = _Player(program, episode, rng)
    given = player.play(parts.pop(("given",)), values)
    before = episode.violations()
    if _rows(before, name):
        raise _unshown(place, "is broken before its `breach`", "let `given` keep it")
    breach = player.play(parts.pop(("breach",)), values, check.refusal)
    rows = _rows(episode.violations(), name)
    if check.invariant.blocking and not player.blocked:
        raise _unshown(
            place / "breach", "does not refuse the last call of its `breach`", "correct one of them"
        )
    if not check.invariant.blocking and not rows:
        raise _unshown(place / "breach", "still holds after its `breach`", "correct the steps, or the query")
    mends = []
    for keys, actions in parts.items():
        if actions:
            with episode.fork() as fork:
                mends.append(_Player(program, fork).play(actions, dict(values)))
                _check_mended(place.at(*keys), name, before, fork.violations())
    return Shown(given, breach, rows, mends)


def _check_mended(place: Place, name: str, before: Sequence[Violation], after: Sequence[Violation]) -> None:
    for left in after:
        if any(row not in _rows(before, left.invariant) for row in left.rows):
            what = "is still broken" if left.invariant == name else f'leaves "{left.invariant}" broken'
            cause = f"{what} after its mend, as in {first_row(left)}"
            raise _unshown(place, cause, "add the calls that are missing")


def _rows(violations: Sequence[Violation], name: str) -> list[dict[str, Any]]:
    return next((violation.rows for violation in violations if violation.invariant == name), [])


def _unshown(place: Place, cause: str, hint: str) -> Unshown:
    return Unshown(place.error(cause, hint).message, hint)


class _Player:
    def __init__(self, program: Program, episode: Episode, rng: Random | None = None) -> None:
        self._program, self._episode, self._rng = program, episode, rng
        self._moves: list[Move] = []
        self._expected: tuple[Action, str | None] | None = None
        self.blocked = False

    def play(self, actions: Sequence[Action], values: Values, refusal: str | None = None) -> list[Move]:
        """If the last step is refused with `refusal`, that is no fault, and sets `blocked`."""
        self._moves, self._expected = [], (actions[-1], refusal) if actions else None
        try:
            if stopped := play(actions, self, values):
                raise stopped.place.error(
                    "finds no row at this step", "widen the query, or add `given` calls"
                )
        except _Blocked:
            self.blocked = True
        except BadInput as error:
            raise Unshown(error.message, error.hint) from None
        return self._moves

    def clock(self) -> Values:
        return clock(self._episode.now)

    def rows(self, query: Query, values: Values) -> list[dict[str, Any]]:
        draws = self._rng and query.sql != query.unlimited
        sql, params = f"{query.unlimited} LIMIT {_DRAWN_FROM}" if draws else query.sql, query.bind(values)
        try:
            rows = self._episode.sql(sql, params)
        except BadInput as error:
            raise query.place.error(f"fails at this step: {error.message}", error.hint) from None
        if draws and self._rng and rows:
            rows, self._rng = [self._rng.choice(rows)], None
        return rows

    def act(self, action: Action, values: Values) -> Any:
        if (span := action.step.advance) is not None:
            units: dict[str, Any] = {str(unit): count for unit, count in span.items()}
            self._moves.append(Move("", "", units))
            return self._episode.advance(**units)
        function = action.function(self._program.toolboxes)
        args = action.fill(action.step.args, values, function.input_schema)
        self._moves.append(Move(action.service, function.tool, args))
        try:
            result = self._episode.call(action.service, function.tool, args)
        except ToolFault as fault:
            raise action.place.error(f"fails at this step: {fault.message}", fault.hint) from None
        if result.ok:
            return result.value
        if (action, result.error) == self._expected:
            raise _Blocked
        raise action.place.error(f"has a step that is refused: {result.error}", "correct the step")
