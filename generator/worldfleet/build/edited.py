"""A blueprint that its user has edited, in which a word that can have no effect is a mistake."""

from collections.abc import Iterator
from typing import Any, Self

from pydantic import model_validator

from worldfleet.authors.emit.ordering import ordering
from worldfleet.formats.blueprint import COMPARISONS, Blueprint, Plan, is_comparison
from worldfleet.formats.documents import Misplaced
from worldfleet.formats.errors import suggest
from worldfleet.formats.results import Refusals
from worldfleet.formats.tables import Column, Table
from worldfleet.runtime.db.cells import as_text, coerce, quoted

_Keys = tuple[str, ...]

_ALWAYS = ("op", "table", "params", "confidence", "reason", "does", "result", "text", "refusals")
_ON_A_ROW = ("where", "sort", "requires", "forbids")
_KEYS_OF = {
    "create": ("where", "sets", "skips", "embed"),
    "get": (*_ON_A_ROW, "also", "embed"),
    "list": ("where", "sort", "limit", "also", "embed"),
    "count": ("where", "also"),
    "update": (*_ON_A_ROW, "sets", "blocked_by", "each", "skips", "embed"),
    "upsert": ("where", "sets", "embed"),
    "delete": (*_ON_A_ROW, "blocked_by", "each", "skips", "moves_to"),
    "copy": (*_ON_A_ROW, "sets", "embed"),
    "switch": ("by", "cases"),
    "python": ("also", "code"),
}
_TYPES = {"text": (str,), "boolean": (bool,), "integer": (int,), "number": (int, float)}


class EditedBlueprint(Blueprint):
    """Guesses are not held to this: one stray word in them must not cost a whole service."""

    @model_validator(mode="after")
    def _each_word_counts(self) -> Self:
        self._check_kinds(self.refusals, ())
        for name, plan in self.tools.items():
            self._check_words(plan, ("tools", name))
        return self

    def _check_kinds(self, refusals: Refusals, keys: _Keys) -> None:
        for kind in refusals:
            if (table := kind.partition(" ")[2]) and table not in self.tables:
                raise Misplaced.unknown((*keys, "refusals", kind), "table", table, self.tables)

    def _check_words(self, plan: Plan, keys: _Keys) -> None:
        if plan.op == "none":
            return
        allowed = (*_ALWAYS, *_KEYS_OF[plan.op], *["sets"] * bool(plan.moves_to))
        for key in plan.model_dump(exclude_defaults=True):
            if key not in allowed:
                ops = ", ".join(op for op, own in _KEYS_OF.items() if key in own)
                hint = f"remove it, or choose an `op` that takes it: {ops}"
                raise Misplaced((*keys, key), f"`op: {plan.op}` takes no `{key}`", hint)
        self._check_kinds(plan.refusals, keys)
        for value, case in plan.cases.items():
            if case.refusals:
                place = (*keys, "cases", value, "refusals")
                raise Misplaced(place, "a case has no refusals of its own", "move them to the switch")
            self._check_words(case, (*keys, "cases", value))
        if plan.op in ("switch", "python"):
            return
        table = self.tables[plan.table or ""]
        if plan.sort and not ordering(table, plan.sort):
            raise Misplaced.unknown((*keys, "sort"), "column", plan.sort.lstrip("-"), table.columns)
        for part, name, condition in plan.columns():
            given = plan.blocked_by[name] if part[0] == "blocked_by" else getattr(plan, part[0])
            _check_condition(self.tables[name], condition, given[condition], (*keys, *part, condition))
        for path, role in plan.roles().items():
            if role.kind == "filter" and ":" in role.detail:
                _check_condition(table, f"{role.target}__{role.detail}", True, (*keys, "params", path))


def _check_condition(table: Table, condition: str, given: Any, keys: _Keys) -> None:
    name, _, comparison = condition.partition("__")
    if comparison and not is_comparison(comparison):
        raise Misplaced.unknown(keys, "comparison", comparison, COMPARISONS)
    column, guard = table.columns[name], keys[-2] in ("requires", "forbids")
    known = [*column.values, *[column.default] * (column.default is not None)]
    for value in _values(column, comparison, given):
        # A guard compares exactly, where `db` first converts a value to its column's type.
        held = value if guard else coerce(column, value)
        if column.values and held not in known:
            hint = f"{suggest(as_text(value), map(as_text, known))} (or add it to the column's `values`)"
            raise Misplaced(keys, f'"{name}" has no value {quoted(value)}', hint)
        if column.type in _TYPES and type(held) not in _TYPES[column.type] and not column.refers:
            hint = "put it in quotes" if column.type == "text" else "give a value of that type"
            raise Misplaced(keys, f'"{name}" is of type {column.type}, and {quoted(value)} is not', hint)


def _values(column: Column, comparison: str, given: Any) -> Iterator[Any]:
    """What the column is said to hold."""
    if named := comparison.partition(":")[2]:
        yield coerce(column, named) if column.type != "list" else named
    elif comparison in ("", "eq", "ne") and column.type not in ("json", "list"):
        values = given if isinstance(given, list) else [given]
        yield from (one for one in values if one not in (None, "", "$now") and not isinstance(one, dict))
