"""Climbs from a blueprint to the nearby one that behaves most like the recording."""

from collections.abc import Iterator
from typing import Any

from worldfleet.authors.emit.listing import EVERYTHING
from worldfleet.authors.recorded.sources import states
from worldfleet.authors.recorded.trials import Trials, in_order
from worldfleet.authors.shapes.fields import Fields
from worldfleet.formats.blueprint import Blueprint, Plan
from worldfleet.gate.recorded.replay import Turn
from worldfleet.runtime.db.limits import PAGE_ROWS

_MOST_CALLS, _FEWEST_TRIALS = 40_000, 30
_GAIN = 0.002
"""Less than this is noise, and the rules' reading stands."""


def climb(trials: Trials, blueprint: Blueprint) -> Blueprint:
    turns = trials.play(blueprint) or []
    left = max(_MOST_CALLS // (len(trials.replies) + 100), _FEWEST_TRIALS)
    score, unsettled = trials.likeness(blueprint, turns) if turns else 0, bool(turns)
    # What is written must be right before what is read can be judged.
    order = {"create": 0, "get": 2, "list": 2}
    while unsettled:
        unsettled = False
        for tool in sorted(trials.tools, key=lambda tool: order.get(blueprint.tools[tool].op, 1)):
            own = [turn for turn in turns if turn.tool == tool and turn.result is not None]
            for variant in list(_Variants(blueprint, tool, own).all())[:left] if own else ():
                left -= 1
                played = trials.play(variant)
                if played and (found := trials.likeness(variant, played)) > score + _GAIN:
                    blueprint, turns, score, unsettled = variant, played, found, True
    return blueprint


class _Variants:
    """The small changes to one tool that its calls give some cause to try."""

    def __init__(self, blueprint: Blueprint, tool: str, turns: list[Turn]) -> None:
        self.blueprint, self.tool, self.turns, self.plan = blueprint, tool, turns, blueprint.tools[tool]
        self.too_strict = {one.raw.kind for one in turns if not (_ok(one) or one.reply.refused)}
        self.too_lax = [one for one in turns if _ok(one) and one.reply.refused]

    def all(self) -> Iterator[Blueprint]:
        if self.plan.table is None or self.plan.op == "switch":
            return
        self.name, self.table = self.plan.table, self.blueprint.tables[self.plan.table]
        yield from self._scopes()
        yield from self._laxer()
        if self.too_lax:
            yield from self._stricter()
        if self.plan.op == "list":
            yield from self._listings()
        if self.plan.op == "delete":
            yield from self._cascades()

    def _with(self, **changes: Any) -> Blueprint:
        variant = self.blueprint.model_copy(deep=True)
        variant.tools[self.tool] = Plan.model_validate(self.plan.model_dump() | changes)
        return variant

    def _laxer(self) -> Iterator[Blueprint]:
        plan, batch = self.plan, any("[]" in path for path in self.plan.params)
        if f"duplicate {self.name}" in self.too_strict:
            yield self._with(skips=True)
            yield (variant := self._with())
            variant.tables[self.name].unique = []
        if f"missing {self.name}" in self.too_strict:
            if plan.op == "delete" or (plan.op == "update" and batch):
                yield self._with(skips=True)
            elif plan.op == "get" and batch:
                params = {
                    path.removesuffix("[]"): text.replace("key ", "filter ")
                    for path, text in plan.params.items()
                }
                yield self._with(op="list", params=params, embed=[])
        for kind in sorted(self.too_strict) if plan.op in ("create", "update") else ():
            yield (variant := self._with())
            for column in variant.tables[self.name].columns.values():
                column.loose |= kind == f"missing {column.refers}"
        if "rule" in self.too_strict and (plan.requires or plan.forbids):
            yield self._with(requires={}, forbids={})

    def _scopes(self) -> Iterator[Blueprint]:
        """A parameter that the rules ignored may say whose row is meant."""
        plan, fields = self.plan, Fields(self.blueprint, self.name)
        for path, role in plan.roles().items():
            column = fields.column(path)
            if role.kind == "ignore" and column and self.table.columns[column].refers:
                yield self._with(
                    params=plan.params | {path: f"{'filter' if plan.op == 'list' else 'key'} {column}"}
                )

    def _stricter(self) -> Iterator[Blueprint]:
        plan = self.plan
        if plan.op == "create" and self.table.title:
            yield (variant := self._with())
            variant.tables[self.name].unique.append([*filter(None, [self.table.parent]), self.table.title])
        for column, values in states(self.table).items() if plan.op in ("update", "delete") else ():
            barred = plan.forbids.get(column, [])
            for value in values:
                if value not in barred:
                    yield self._with(forbids=plan.forbids | {column: [*barred, value]})

    def _listings(self) -> Iterator[Blueprint]:
        worked = [turn for turn in self.turns if _ok(turn)]
        for name in self.plan.where:
            yield self._with(where={own: value for own, value in self.plan.where.items() if own != name})
        for path, role in self.plan.roles().items():
            if (
                role.kind == "filter"
                and not role.detail
                and any(one.args.get(path) in EVERYTHING for one in worked)
            ):
                yield self._with(params=self.plan.params | {path: f"{role} or_all"})
        if any(turn.raw.get("has_more") for turn in worked) and not self.plan.limit:
            yield self._with(limit=PAGE_ROWS)
        if any(0 != in_order(self.blueprint, turn) < 1 for turn in worked):
            stamps = [name for name, column in self.table.columns.items() if column.stamp]
            for name in [*stamps, *filter(None, [self.table.title])] or ["created"]:
                yield from (self._with(sort=sort) for sort in (name, f"-{name}") if sort != self.plan.sort)
        for column, values in states(self.table).items() if not self.plan.where else ():
            yield from (self._with(where={column: value}) for value in values)

    def _cascades(self) -> Iterator[Blueprint]:
        for name, table in self.blueprint.tables.items():
            for own, column in table.columns.items():
                if (
                    column.refers == self.name
                    and own != table.parent
                    and column.type != "list"
                    and not column.cascades
                ):
                    yield (variant := self._with())
                    variant.tables[name].columns[own].cascades = True


def _ok(turn: Turn) -> bool:
    return bool(turn.result)
