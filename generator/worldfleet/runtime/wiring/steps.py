"""The steps of reactions and demonstrations: checked against the world, and then taken in order."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Protocol

from worldfleet.formats.errors import BadInput
from worldfleet.formats.manifest import Step
from worldfleet.formats.spec import Schema
from worldfleet.formats.tables import EXTRA
from worldfleet.runtime.db.cells import leaves
from worldfleet.runtime.placeholders import PLACEHOLDER, Unresolved, fill
from worldfleet.runtime.recipe import Recipe
from worldfleet.runtime.tools import Function, Toolbox
from worldfleet.runtime.wiring.place import Place
from worldfleet.runtime.wiring.sql import Known, Query, Values, check_path


class Action:
    """A step whose names and SQL have been checked. It adds what it saves to `known`."""

    def __init__(self, step: Step, place: Place, known: Known, recipe: Recipe) -> None:
        self.step, self.place = step, place
        self.service, _, self.name = (step.call or step.insert or step.update or step.delete or "").partition(
            "."
        )
        self.select = self.each = None
        inner = dict(known)
        if step.select is not None:
            self.select = Query(step.select, place / "select", known, recipe.vetter, first=True)
        if step.for_each is not None:
            self.each = Query(step.for_each, place / "for_each", known, recipe.vetter)
            inner["row"] = self.each.columns
        for part in ("args", "key", "values"):
            for path in _paths(getattr(step, part)):
                check_path(path, inner, place / part)
        if self.service:
            tables = (place / step.action).pick("service", self.service, recipe.schemas)
            if not step.call:
                columns = (place / step.action).pick("table", self.name, tables).meaning.columns
                for column in () if EXTRA in columns else step.values:
                    place.at("values", column).pick("column", column, columns)
        if step.save:
            known[step.save] = self.select.columns if self.select else None

    def function(self, toolboxes: Mapping[str, Toolbox]) -> Function:
        toolbox = (self.place / "call").pick("served service", self.service, toolboxes)
        try:
            return toolbox.find(self.name)
        except BadInput as error:
            raise (self.place / "call").error(f"cannot make its call: {error.message}", error.hint) from None

    def fill(self, value: Any, values: Values, schema: Schema | None = None) -> Any:
        try:
            return fill(value, values, schema)
        except Unresolved as error:
            raise self.place.error(f"uses {error}", "correct the placeholder") from None


def _paths(value: Any) -> Iterator[str]:
    for text in leaves(value):
        if isinstance(text, str):
            yield from (found[1] for found in PLACEHOLDER.finditer(text) if found[1] is not None)


def actions_of(steps: Sequence[Step], place: Place, known: Known, recipe: Recipe) -> list[Action]:
    return [Action(step, place / at, known, recipe) for at, step in enumerate(steps)]


class Stage(Protocol):
    """Where steps are taken."""

    def clock(self) -> Values: ...

    def rows(self, query: Query, values: Values) -> list[dict[str, Any]]: ...

    def act(self, action: Action, values: Values) -> Any: ...


def play(actions: Sequence[Action], stage: Stage, values: Values) -> Action | None:
    """Adds what is saved to `values`. Gives the `select` that found no row, if one ended it early."""
    for action in actions:
        values |= stage.clock()
        value: Any
        if action.select:
            if not (found := stage.rows(action.select, values)):
                return action
            value = found[0]
        elif action.each:
            value = [stage.act(action, values | {"row": row}) for row in stage.rows(action.each, values)]
        else:
            value = stage.act(action, values)
        if action.step.save:
            values[action.step.save] = value
    return None
