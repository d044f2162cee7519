"""Takes the real server's words for states, its defaults for new rows, and fields that only it has."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from worldfleet.authors.recorded.trials import Trials
from worldfleet.authors.shapes.fields import Fields, plans_of
from worldfleet.formats.blueprint import Blueprint
from worldfleet.gate.recorded.identities import records_in
from worldfleet.gate.recorded.replay import Row, Turn
from worldfleet.gate.recorded.replies import TIME

_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", list: "array", dict: "object"}


def take_values(trials: Trials, blueprint: Blueprint) -> Blueprint:
    turns = [turn for turn in trials.play(blueprint) or [] if not turn.reply.refused]
    for name in blueprint.tables:
        fields = Fields(blueprint, name)
        _add_columns(fields, turns)
        written = list(_written(fields, turns))
        for own, column in fields.table.columns.items():
            if column.values and column.default is not None:
                seen = [(row.get(own), real[own]) for _, row, real in written if own in real]
                _rename(fields, own, [(ours, real) for ours, real in seen if isinstance(real, str)])
        _defaults(fields, written)
    return blueprint


def take_defaults(trials: Trials, blueprint: Blueprint) -> None:
    turns = [turn for turn in trials.play(blueprint) or [] if not turn.reply.refused]
    for fields in (Fields(blueprint, name) for name in blueprint.tables):
        _defaults(fields, list(_written(fields, turns)))


def _add_columns(fields: Fields, turns: list[Turn]) -> None:
    """Rows from before the recording have fields that no call wrote. Those are seeded, not copied."""
    for turn in turns:
        found = {row[fields.table.key] for name, row in turn.found if name == fields.name}
        for key, record in records_in(turn.reply.value, fields.table):
            for field, value in record.items() if key in found else ():
                if value is not None and not fields.column(field):
                    fields.add(field, {"type": _TYPES[type(value)]}, required=False)


def _written(fields: Fields, turns: list[Turn]) -> Iterator[tuple[str, Row, Row]]:
    """Each row that a call wrote, beside the real server's record of it by columns."""
    for turn in turns:
        records = dict(records_in(turn.reply.value, fields.table))
        for change in turn.result.changes if turn.result else ():
            if change.table == fields.name and change.after and change.key in records:
                real = {fields.column(field) or "": value for field, value in records[change.key].items()}
                yield change.op, change.after, real


def _defaults(fields: Fields, written: list[tuple[str, Row, Row]]) -> None:
    for own, column in fields.table.columns.items():
        if column.default is not None or column.refers or column.generate or column.stamp:
            continue
        seen = [
            real[own] for op, row, real in written if op == "insert" and own in real and row.get(own) is None
        ]
        alike = seen and all(value == seen[0] for value in seen)
        if alike and isinstance(seen[0], str | int | float) and not TIME.search(str(seen[0])):
            column.default = seen[0]


def _rename(fields: Fields, name: str, seen: list[tuple[Any, str]]) -> None:
    column = fields.table.columns[name]
    votes: defaultdict[Any, Counter[str]] = defaultdict(Counter)
    for ours, real in seen:
        if ours in column.values and isinstance(ours, str):
            votes[ours][real] += 1
    words = {ours: counts.most_common(1)[0][0] for ours, counts in votes.items()}

    def renamed(value: Any) -> Any:
        if isinstance(value, list):
            return [renamed(item) for item in value]
        return words.get(value, value) if isinstance(value, str) else value

    for plan in (plan for plan in plans_of(fields.blueprint) if plan.table == fields.name):
        # A state that the real server does not tell from a new row's is no state.
        state = plan.sets.get(name, column.default)
        if state != column.default and renamed(state) == renamed(column.default):
            del plan.sets[name]
        parts: list[dict[str, Any]] = [plan.sets, plan.where, plan.requires, plan.forbids]
        for part in parts:
            part |= {key: renamed(value) for key, value in part.items() if key.partition("__")[0] == name}
    values = renamed(column.values)
    column.values = [value for place, value in enumerate(values) if value not in values[:place]]
    column.default = renamed(column.default)
