"""Showing that an invariant holds, that these calls break it, and that those mend it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from worldfleet.formats.errors import BadInput, ToolFault, WorldfleetError
from worldfleet.runtime.episode import Episode
from worldfleet.runtime.program import Program
from worldfleet.runtime.wiring.invariants import Check, Violation
from worldfleet.runtime.wiring.place import Place
from worldfleet.runtime.wiring.sql import Query, Values, clock
from worldfleet.runtime.wiring.steps import Action, play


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

    With `rng`, its first query gives a random one of its rows.
    """
    check = program.invariants.checks[name]
    place, parts, values = check.place / "demonstration", dict(check.demonstration), Values()
    chance = [rng] if rng else []
    given = _Player(program, episode, chance=chance).play(parts.pop(("given",)), values)
    before = episode.violations()
    if _rows(before, name):
        raise _unshown(place, "is broken before its `breach`", "let `given` keep it")
    player = _Player(program, episode, check, chance)
    breach = player.play(parts.pop(("breach",)), values)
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
                for left in fork.violations():
                    if any(row not in _rows(before, left.invariant) for row in left.rows):
                        what = (
                            "is still broken"
                            if left.invariant == name
                            else f'leaves "{left.invariant}" broken'
                        )
                        cause = f"{what} after its mend, as in {left.example}"
                        raise _unshown(place.at(*keys), cause, "add the calls that are missing")
    return Shown(given, breach, rows, mends)


def _rows(violations: Sequence[Violation], name: str) -> list[dict[str, Any]]:
    return next((violation.rows for violation in violations if violation.invariant == name), [])


def _unshown(place: Place, cause: str, hint: str) -> Unshown:
    return Unshown(place.error(cause, hint).message, hint)


class _Player:
    def __init__(
        self,
        program: Program,
        episode: Episode,
        breaching: Check | None = None,
        chance: list[Random] | None = None,
    ) -> None:
        self._chance = chance
        self._program, self._episode, self._breaching = program, episode, breaching
        self._moves: list[Move] = []
        self.blocked = False

    def play(self, actions: Sequence[Action], values: Values) -> list[Move]:
        self._last = actions[-1:]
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
        params = query.bind(values)
        try:
            rows = self._episode.sql(query.sql, params)
        except BadInput as error:
            raise query.place.error(f"fails at this step: {error.message}", error.hint) from None
        if self._chance:
            self._chance.pop().shuffle(rows)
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
        if self._breaching and action in self._last and result.error == self._breaching.refusal:
            raise _Blocked
        raise action.place.error(f"has a step that is refused: {result.error}", "correct the step")
