"""What happens by itself, inside a call, when a row changes."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import Any

from worldfleet.formats.errors import Refusal, ToolFault
from worldfleet.formats.manifest import Reaction
from worldfleet.runtime.recipe import Recipe
from worldfleet.runtime.records import changes_of
from worldfleet.runtime.tools import Toolbox
from worldfleet.runtime.wiring.place import Place
from worldfleet.runtime.wiring.sql import CLOCK, Known, Query, Values, clock
from worldfleet.runtime.wiring.steps import Action, actions_of, play
from worldfleet.store.state import Delta
from worldfleet.store.transaction import Transaction

MAX_ROUNDS = 8
MAX_STEPS = 1000
MAX_SECONDS = 10.0

_NARROW = "narrow its `when`, so that it does not set itself or another off again"


class _Wired:
    def __init__(self, reaction: Reaction, place: Place, recipe: Recipe) -> None:
        self.name, self.after, self.place = reaction.name, reaction.after, place
        service, table = reaction.table.split(".")
        tables = (place / "table").pick("service", service, recipe.schemas)
        self.table = (place / "table").pick("table", table, tables)
        self.blank = dict.fromkeys(self.table.meaning.columns)
        known: Known = CLOCK | {"new": self.blank, "old": self.blank}
        condition = reaction.when and f"SELECT 1 WHERE (\n{reaction.when}\n)"
        self.when = Query(condition, place / "when", known, recipe.vetter) if condition else None
        self.actions = actions_of(reaction.do, place / "do", known, recipe)


class Reactions:
    def __init__(
        self, reactions: Sequence[Reaction], place: Place, recipe: Recipe, toolboxes: Mapping[str, Toolbox]
    ) -> None:
        self._recipe = recipe
        self._by_table: dict[str, list[_Wired]] = {}
        for at, reaction in enumerate(reactions):
            wired = _Wired(reaction, (place / at).about(f'reaction "{reaction.name}"'), recipe)
            self._by_table.setdefault(wired.table.name, []).append(wired)
            for action in wired.actions:
                if action.step.call:
                    _check_arguments(action, action.function(toolboxes).input_schema)

    def run(
        self, rows: Transaction, toolboxes: Mapping[str, Toolbox], now: datetime, seed: Callable[[], str]
    ) -> Sequence[str | None]:
        """React to what a tool left in `rows`. Gives the maker of each delta, if any is a reaction."""
        if not self._by_table:
            return ()
        pending = [*rows.end_stage()]
        makers: list[str | None] = [None] * len(pending)
        stage, rounds = _Stage(self._recipe, toolboxes, rows, now, seed), 0
        while pending:
            offered, pending, rounds = pending, [], rounds + 1
            for delta in offered:
                for wired in self._by_table.get(delta.table, ()):
                    made = stage.offer(wired, delta)
                    if made and rounds > MAX_ROUNDS:
                        raise wired.place.error(f"is still changing rows after {MAX_ROUNDS} rounds", _NARROW)
                    pending += made
                    makers += [wired.name] * len(made)
        return makers if any(makers) else ()


def _check_arguments(action: Action, schema: Mapping[str, Any]) -> None:
    if (declared := schema.get("properties")) and not schema.get("additionalProperties"):
        for name in action.step.args:
            action.place.at("args", name).pick(f"parameter of {action.name}", name, declared)


class _Stage:
    def __init__(
        self,
        recipe: Recipe,
        toolboxes: Mapping[str, Toolbox],
        rows: Transaction,
        now: datetime,
        seed: Callable[[], str],
    ) -> None:
        self._recipe, self._toolboxes, self._rows, self._now, self._seed = recipe, toolboxes, rows, now, seed
        self._budget, self._steps = rows.allow(MAX_SECONDS), 0
        self._made: list[Delta] = []

    def offer(self, wired: _Wired, delta: Delta) -> list[Delta]:
        """What the reaction changes in answer."""
        [change] = changes_of([delta], self._rows.base)
        values = self.clock() | {"new": change.after or wired.blank, "old": change.before or wired.blank}
        self._made = []
        if change.op in wired.after and (not wired.when or self.rows(wired.when, values)):
            try:
                play(wired.actions, self, values)
            except Refusal as refusal:
                message = f'Nothing was changed, because the automation "{wired.name}" was refused: {refusal}'
                raise Refusal(message) from None
        return self._made

    def clock(self) -> Values:
        return clock(self._now)

    def rows(self, query: Query, values: Values) -> list[dict[str, Any]]:
        self._check_time(query.place)
        return query.run(self._rows.connection, self._recipe.schemas, values, self._rows.haste)

    def act(self, action: Action, values: Values) -> Any:
        self._check_time(action.place)
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise action.place.error(f"passes the limit of {MAX_STEPS:,} steps in one call", _NARROW)
        try:
            value = self._perform(action, values)
        except ToolFault as fault:
            raise action.place.error(f"failed: {fault.message}", "correct the step, or the tool") from None
        self._made += self._rows.end_stage()
        return value

    def _perform(self, action: Action, values: Values) -> Any:
        step, db = action.step, self._recipe.db(action.service, self._rows, self._now)
        if step.call:
            function = action.function(self._toolboxes)
            args = action.fill(step.args, values, function.input_schema)
            answer, _, keep = function.run(
                db, args, self._now, lambda: f"{self._seed()} {self._steps}", self._budget
            )
            if not keep:
                self._rows.undo_stage()
            return answer.value
        key, row = action.fill(step.key, values), action.fill(step.values, values)
        if step.insert:
            return db.insert(action.name, row)
        return db.update(action.name, key, row) if step.update else db.delete(action.name, key)

    def _check_time(self, place: Place) -> None:
        if self._budget.spent():
            raise place.error(
                f"passes the limit of {self._budget.seconds:g} seconds in one call", "let it do less"
            )
