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
    if plan.op in ("none", "python"):
        return
    named = {path: f"params.{path}" for path in plan.params} | ({plan.by: "by"} if plan.by else {})
    for path, key in named.items():
        if not parameters.steps(schema, path):
            hint = suggest(path, _paths(schema, ""))
            raise BadInput(f'{place}.{key}: the tool has no parameter "{path}"', hint)
    if plan.op == "switch":
        _check_switch(plan, schema, blueprint, place)
        return
    _check_skips(plan, place)
    for key, fault, hint in _misfits(plan, blueprint):
        raise BadInput(f"{place}.{key}: {fault}", hint)
    columns = blueprint.tables[plan.table or ""].columns
    for key, guards in (("requires", plan.requires), ("forbids", plan.forbids)):
        for column, values in guards.items():
            if plan.op not in _GUARDED:
                raise BadInput(f"{place}.{key}: `{plan.op}` has no row to check before the call", "remove it")
            if column not in columns or columns[column].secret or not values:
                hint = "name a column that is not secret, and at least one value"
                raise BadInput(f"{place}.{key}.{column}: this cannot be checked", hint)


def _check_skips(plan: Plan, place: str) -> None:
    more = plan.requires or plan.forbids or plan.embed
    children = any(role.kind == "children" for role in plan.roles().values())
    if plan.skips and (more or children or plan.op not in ("create", "update", "delete")):
        hint = "it suits only a create, an update or a delete with no guards, children or `embed`"
        raise BadInput(f"{place}.skips: this tool cannot pass over a row", hint)


def _misfits(plan: Plan, blueprint: Blueprint) -> Iterator[tuple[str, str, str]]:
    """The keys of a plan that do not suit the rest of it, each with the fault and its remedy."""
    roles, changes = plan.roles(), plan.op in ("update", "delete")
    kinds = {role.kind for role in roles.values()}
    matches = changes and (plan.each or "query" in kinds)
    if plan.each and (not changes or plan.embed):
        yield "each", "this suits only an update or a delete with no `embed`", "remove one"
    for path, role in roles.items():
        batch = "[]" in path and role.kind in ("set", "spread", "merge", "field")
        if matches and (role.kind == "key" or batch):
            yield (
                f"params.{path}",
                "rows that are chosen by conditions take no key or batch",
                "make it a `filter`",
            )
        if changes and role.kind == "filter" and not matches:
            yield (
                f"params.{path}",
                "a filter does not single out a row",
                "add `each: true`, or make it a `key`",
            )
    if ("field" in kinds) != ("value" in kinds):
        yield "params", "`field` and `value` go together", "give a parameter each role"
    if plan.moves_to and (plan.op != "delete" or matches or plan.skips):
        yield "moves_to", "this suits only a delete by keys, without `skips`", "remove it"
    if matches and plan.skips:
        yield "skips", "this tool takes no key to pass over", "remove it"
    for name in plan.blocked_by:
        if not (changes and any(one.refers == plan.table for one in blueprint.tables[name].columns.values())):
            hint = f'in an update or a delete, name a table that refers to "{plan.table}"'
            yield f"blocked_by.{name}", "this cannot be checked", hint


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
