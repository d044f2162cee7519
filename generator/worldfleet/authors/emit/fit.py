"""Checks a blueprint against the spec that it describes."""

from collections.abc import Iterator

from worldfleet.authors import parameters
from worldfleet.formats.blueprint import Blueprint, Plan
from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.spec import Schema, Spec

_GUARDED = ("get", "update", "delete", "copy")
_SHARED_ROLES = ("check", "refuse", "ignore")


def check_fit(spec: Spec, blueprint: Blueprint) -> None:
    place = f"servers/{spec.name}/blueprint.yaml"
    tools = {tool.name: tool for tool in spec.tools}
    for name, plan in blueprint.tools.items():
        if name not in tools:
            raise BadInput(f'{place}: tools.{name}: the spec has no tool "{name}"', suggest(name, tools))
        _check(plan, tools[name].input_schema, blueprint, f"{place}: tools.{name}")
    seen: dict[str, str] = {}
    for name in blueprint.tables:
        if (other := seen.setdefault(name.lower(), name)) != name:
            raise BadInput(f'{place}: tables.{name}: differs from "{other}" only in case', "rename one")
        if name.lower().startswith("sqlite_"):
            raise BadInput(f'{place}: tables.{name}: SQLite keeps "sqlite_" for itself', "rename it")


def _check(plan: Plan, schema: Schema, blueprint: Blueprint, place: str) -> None:
    if plan.op == "none":
        return
    named = {path: f"params.{path}" for path in plan.params} | ({plan.by: "by"} if plan.by else {})
    for path, key in named.items():
        if not parameters.steps(schema, path):
            hint = suggest(path, _paths(schema, ""))
            raise BadInput(f'{place}.{key}: the tool has no parameter "{path}"', hint)
    if plan.op == "switch":
        _check_switch(plan, schema, blueprint, place)
        return
    columns = blueprint.tables[plan.table or ""].columns
    for key, guards in (("requires", plan.requires), ("forbids", plan.forbids)):
        for column, values in guards.items():
            if plan.op not in _GUARDED:
                raise BadInput(f"{place}.{key}: `{plan.op}` has no row to check before the call", "remove it")
            if column not in columns or columns[column].secret or not values:
                hint = "name a column that is not secret, and at least one value"
                raise BadInput(f"{place}.{key}.{column}: this cannot be checked", hint)


def _check_switch(plan: Plan, schema: Schema, blueprint: Blueprint, place: str) -> None:
    for path, text in plan.params.items():
        kind, _, table = text.partition(" ")
        if kind not in _SHARED_ROLES or (kind == "check" and table not in blueprint.tables):
            hint = "move it into the cases: a switch itself takes only `check TABLE`, `refuse` and `ignore`"
            raise BadInput(f'{place}.params.{path}: "{text}" cannot apply to every case', hint)
    for value, case in plan.cases.items():
        _check(case, schema, blueprint, f"{place}.cases.{value}")


def _paths(schema: Schema, path: str) -> Iterator[str]:
    schema = parameters.plain(schema)
    if "items" in schema:
        yield from _paths(schema["items"], f"{path}[]")
    for name, part in schema.get("properties", {}).items():
        yield (inner := f"{path}.{name}" if path else name)
        yield from _paths(part, inner)
