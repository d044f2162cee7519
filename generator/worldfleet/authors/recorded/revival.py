"""Gives a plan to a tool that the rules dropped, if some simple one answers as the real tool does."""

from collections.abc import Iterator
from typing import Any

from worldfleet.authors.recorded.sources import states
from worldfleet.authors.recorded.trials import Trials
from worldfleet.authors.recorded.wording import Wording, shows_rows
from worldfleet.authors.shapes import shape_missing
from worldfleet.authors.shapes.fields import Fields, stem
from worldfleet.formats.blueprint import Blueprint, Plan
from worldfleet.formats.errors import Refusal
from worldfleet.formats.spec import ToolSpec
from worldfleet.formats.tables import Column
from worldfleet.gate.recorded.identities import records_in
from worldfleet.runtime.db.limits import PAGE_ROWS

_READS = {"get", "list", "show", "find", "read", "view", "fetch", "export", "next", "peek", "dump", "current"}
_ENOUGH, _FEWEST_CALLS, _MOST_PLANS = 0.8, 2, 12
_CONFIDENCE = 0.5


def revive(trials: Trials, blueprint: Blueprint) -> Blueprint:
    for tool in trials.tools.values():
        calls = sum(reply.exchange.tool == tool.name for reply in trials.replies)
        if blueprint.tools[tool.name].op != "none" or calls < _FEWEST_CALLS:
            continue
        best, most = blueprint, _ENOUGH * calls - 0.001
        for variant in list(_variants(trials, blueprint, tool))[:_MOST_PLANS]:
            if most < calls and (agreed := _agreed(trials, variant, tool)) > most:
                best, most = variant, agreed
        blueprint = best
    return blueprint


def _agreed(trials: Trials, blueprint: Blueprint, tool: ToolSpec) -> int:
    """The tool's calls that agree, once its wording is learned too."""
    blueprint = blueprint.model_copy(deep=True)
    turns = [turn for turn in trials.play(blueprint) or [] if turn.tool == tool.name]
    if 2 * sum(one.result.ok != one.reply.refused for one in turns if one.result is not None) < len(turns):
        return 0
    wording, plan = Wording(trials, blueprint), blueprint.tools[tool.name]
    wording.results(tool, turns)
    wording.refusals(turns)
    # A read that shows no row, or a change that minds no state, would be a canned answer.
    minds = any(isinstance(one.raw, Refusal) and one.raw.kind == "rule" for one in turns)
    if not (shows_rows(plan.result) or (minds and plan.op == "update")):
        return 0
    return sum(turn.tool == tool.name and not turn.difference for turn in trials.play(blueprint) or [])


def _variants(trials: Trials, blueprint: Blueprint, tool: ToolSpec) -> Iterator[Blueprint]:
    reads = tool.annotations.get("readOnlyHint") or _READS & set(stem(tool.name))
    names = sorted(
        blueprint.tables, key=lambda name: not set(stem(blueprint.tables[name].noun)) <= set(stem(tool.name))
    )
    for name in names:
        fields = Fields(blueprint, name)
        if (keys := _keys(fields, tool)) is None:
            continue
        for plan in _reads(fields, keys) if reads else _transitions(trials, fields, keys, tool):
            variant = blueprint.model_copy(deep=True)
            params = dict.fromkeys(tool.input_schema.get("properties", {}), "ignore") | plan.pop("params")
            variant.tools[tool.name] = Plan(table=name, confidence=_CONFIDENCE, params=params, **plan)
            for flag in plan.get("sets", {}):
                variant.tables[name].columns.setdefault(flag, Column(type="boolean", default=False))
            yield variant if reads else shape_missing(trials.spec, variant)


def _keys(fields: Fields, tool: ToolSpec) -> dict[str, str] | None:
    """The parameters that name the row or its owners, if every required one does."""
    table, keys = fields.table, {}
    for name in tool.input_schema.get("properties", {}):
        column = fields.column(name)
        if column and (column == table.key or table.columns[column].refers):
            keys[name] = column
    return keys if keys.keys() >= set(tool.input_schema.get("required", [])) else None


def _reads(fields: Fields, keys: dict[str, str]) -> Iterator[dict[str, Any]]:
    table = fields.table
    keyed = {path: f"key {column}" for path, column in keys.items()}
    if table.key in keys.values():
        yield {"op": "get", "params": keyed}
        return
    oldest = next((name for name, column in table.columns.items() if column.stamp == "created"), "created")
    filters = {path: f"filter {column}" for path, column in keys.items()}
    wheres = [{column: value} for column, values in states(table).items() for value in values]
    for where in [*wheres[:1], {}, *wheres[1:]]:
        yield {"op": "get", "params": keyed, "where": where, "sort": oldest}
        yield {"op": "list", "params": filters, "where": where, "sort": oldest, "limit": PAGE_ROWS}
    yield {"op": "list", "params": filters}


def _transitions(
    trials: Trials, fields: Fields, keys: dict[str, str], tool: ToolSpec
) -> Iterator[dict[str, Any]]:
    """The call gives the row a state, or else a new mark; perhaps only once its children are ready."""
    said = [word for word in stem(tool.name) if word not in stem(fields.table.noun) and word.isalpha()]
    if fields.table.key not in keys.values() or not said:
        return
    flag = f"{said[0].removesuffix('e')}ed"
    named = {column: flag for column, own in fields.table.columns.items() if flag in own.values}
    plan = {"op": "update", "params": {path: f"key {own}" for path, own in keys.items()}}
    shown = _states_shown(trials, fields, tool)
    for column, value in (named or shown).items():
        yield plan | {"sets": {column: value}}
        yield plan | {"sets": {column: value}, "forbids": {column: [value]}}
    # A mark beside a state of the same name would let one tool show what the others deny.
    plan["sets"] = named or {flag: True}
    if not named:
        yield dict(plan)
        yield plan | {"forbids": {flag: [True]}}
    for name, child in fields.blueprint.tables.items():
        if child.parent and child.columns[child.parent].refers == fields.name:
            for column, values in states(child).items():
                for value in reversed(values):
                    yield plan | {"blocked_by": {name: {f"{column}__ne": value}}}


def _states_shown(trials: Trials, fields: Fields, tool: ToolSpec) -> dict[str, Any]:
    """What every record that the tool gives holds, and a new row does not."""
    records = [
        {fields.column(field): value for field, value in record.items()}
        for reply in trials.successes(tool.name)
        for _, record in list(records_in(reply.value, fields.table))[:1]
    ]
    return {
        name: value
        for name, column in (fields.table.columns.items() if records else ())
        if isinstance(value := records[0].get(name), str | bool)
        and (value in column.values or (column.default is not None and not column.values))
        and value != column.default
        and all(record.get(name) == value for record in records)
    }
