"""Lays a model's changes over a blueprint's tables and plans."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from worldfleet.authors.emit import emit
from worldfleet.authors.model.replies import validated
from worldfleet.authors.shapes import shape_declared
from worldfleet.formats.blueprint import TABLE_ROLES, Blueprint, Plan
from worldfleet.formats.documents import compact
from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.spec import Spec, ToolSpec
from worldfleet.formats.tables import Table

_LOOKS = ("result", "text", "refusals")
_MEANT = {
    ("create", "key"): "set",
    ("list", "key"): "filter",
    ("count", "key"): "filter",
    ("get", "filter"): "key",
}
_STALE = {"code", "confidence"}


def amend_tables(
    tables: Mapping[str, Table], changes: Mapping[str, dict[str, Any] | None]
) -> dict[str, Table]:
    data = {name: table.model_dump(mode="json", exclude_defaults=True) for name, table in tables.items()}
    for name, change in changes.items():
        if change is None:
            data.pop(name, None)
        else:
            data[name] = _laid_over(data.get(name, {}), change, "columns")
    return validated(Blueprint, {"tables": data}).tables


def amend_plan(tool: ToolSpec, old: Plan, change: Any) -> Plan:
    place = f"tools.{tool.name}"
    if not isinstance(change, dict):
        raise BadInput(f"{place}: a plan is an object", 'such as {"op": "get", "table": ..., "params": ...}')
    if "code" in change:
        raise BadInput(f"{place}.code: a plan holds no code", "say what it `does`; code is asked for later")
    if "op" not in change and old.op == "none":
        raise BadInput(f"{place}: there is no plan to amend", "give a whole one, with `op`")
    base = {} if "op" in change else old.model_dump(mode="json", exclude_defaults=True, exclude=_STALE)
    plan = validated(Plan, _laid_over(base, change, "params"), place)
    if plan.op in ("python", "none"):
        said = plan.model_dump(
            include={"op", *(("reason",) if plan.op == "none" else ("table", "also", "does"))}
        )
        return Plan(**said)
    plan = _as_meant(plan)
    if (plan.op, plan.table) == (old.op, old.table) and not tool.output_schema:
        # What a recording showed of the result's shape still holds.
        plan = plan.model_copy(update={key: getattr(plan, key) or getattr(old, key) for key in _LOOKS})
    return plan


def _as_meant(plan: Plan) -> Plan:
    """A parent's id is a `key` in one op and a `set` or a `filter` in the next, and means the same."""
    params = {}
    for path, text in plan.params.items():
        words = text.split()
        meant = _MEANT.get((plan.op, words[0])) if len(words) == 2 else None
        params[path] = f"{meant} {words[1]}" if meant else text
    cases = {value: _as_meant(case) for value, case in plan.cases.items()}
    return plan.model_copy(update={"params": params, "cases": cases})


def fitted(tool: ToolSpec, plan: Plan, tables: dict[str, Table]) -> tuple[Plan, dict[str, Table]]:
    """`plan`, shaped to the tool's output schema, and the tables with any column that this needs."""
    if plan.op == "python":
        if not (plan.does or "").strip():
            raise BadInput(f"tools.{tool.name}: a `python` plan needs `does`", "say what the tool must do")
        for name in named_tables(plan) - tables.keys():
            raise BadInput(f'tools.{tool.name}: there is no table "{name}"', suggest(name, tables))
        return plan, tables
    spec = Spec(name="draft", tools=[tool])
    blueprint = check_plans(spec, tables, {tool.name: plan})
    shaped = shape_declared(spec, blueprint)
    if shaped.tools[tool.name].op == "none" != plan.op:
        raise BadInput(f"tools.{tool.name}: {shaped.tools[tool.name].reason}", "make it `python`")
    emit(spec, shaped, seed=0, rows=0)
    return shaped.tools[tool.name], shaped.tables


def check_plans(spec: Spec, tables: Mapping[str, Table], plans: Mapping[str, Plan]) -> Blueprint:
    blueprint = validated(Blueprint, {"tables": tables, "tools": plans})
    try:
        emit(spec, blueprint, seed=0, rows=0, tests=False)
    except BadInput as error:
        raise BadInput(
            error.message.removeprefix(f"servers/{spec.name}/blueprint.yaml: "), error.hint
        ) from None
    return blueprint


def suits(tool: ToolSpec, plan: Plan, tables: Mapping[str, Table]) -> bool:
    """Whether code can be emitted from `plan` on these tables."""
    try:
        check_plans(Spec(name="draft", tools=[tool]), tables, {tool.name: plan})
    except BadInput:
        return False
    return True


def _laid_over(old: dict[str, Any], change: dict[str, Any], nested: str) -> dict[str, Any]:
    merged = old | change
    if isinstance(inner := change.get(nested), dict):
        merged[nested] = {key: one for key, one in (old.get(nested, {}) | inner).items() if one is not None}
    return {key: value for key, value in merged.items() if value is not None}


def named_tables(plan: Plan) -> set[str]:
    names = {plan.table, plan.moves_to, *plan.also, *plan.embed, *plan.blocked_by}
    names |= {role.target for role in plan.roles().values() if role.kind in TABLE_ROLES}
    own = {name for name in names if name} if plan.op != "none" else set()
    return own.union(*map(named_tables, plan.cases.values()))


def used_tables(tables: Mapping[str, Table], plans: Iterable[Plan], more: Iterable[str] = ()) -> list[str]:
    """Those that `plans` name or quote, with `more`, and all that these refer to. In the tables' order."""
    waiting, used = [*more, *_mentions(tables, plans)], set()
    while waiting:
        if (name := waiting.pop()) in tables and name not in used:
            used.add(name)
            waiting += [column.refers for column in tables[name].columns.values() if column.refers]
    return [name for name in tables if name in used]


def _mentions(tables: Mapping[str, Table], plans: Iterable[Plan]) -> Iterator[str]:
    for plan in plans:
        yield from named_tables(plan)
        code, looks = plan.code or "", plan.model_dump_json(include={*_LOOKS, "cases"})
        yield from (name for name in tables if f'"{name}"' in code or f"'{name}'" in code)
        yield from (name for name in tables if f"@{name}" in looks or name in (plan.does or ""))


def restored_tables(
    tables: Mapping[str, Table], old: Mapping[str, Table], plan: Plan, *, as_they_were: bool
) -> dict[str, Table]:
    """With the tables that `plan` had in `old`, and their columns, where those have been removed.

    With `as_they_were`, what was changed in them goes back too, and only added columns stay.
    """
    found = dict(tables)
    for name in used_tables(old, [plan]):
        new = tables.get(name, old[name])
        table, other = (old[name], new) if as_they_were else (new, old[name])
        more = {own: column for own, column in other.columns.items() if own not in table.columns}
        found[name] = table.model_copy(update={"columns": table.columns | more})
    return found


def strays(tool: str, plan: Plan, tables: Mapping[str, Table]) -> list[str]:
    """Where a plan writes, or waits for, a state that is none of its column's `values`."""
    found = [
        line for value, case in plan.cases.items() for line in strays(f"{tool}.cases.{value}", case, tables)
    ]
    for part in ("sets", "where", "requires"):
        name = plan.result_table if part == "sets" else plan.table or ""
        for own, given in getattr(plan, part).items():
            column = tables[name].columns.get(own) if name in tables else None
            states = given if isinstance(given, list) else [given]
            named = states and all(isinstance(one, str) and one != "$now" for one in states)
            if column and column.values and named and not any(one in column.values for one in states):
                found.append(
                    f"tools.{tool}.{part}.{own}: {compact(given)} is not among the `values` of {name}.{own}"
                )
    return found


def gaps(tables: Mapping[str, Table], plans: Mapping[str, Plan]) -> list[str]:
    """Where the tools do not close: ids that none gives, and rows that none reads."""
    flat = [one for plan in plans.values() for one in (plan, *plan.cases.values()) if one.op != "none"]
    anything = {name for plan in flat if plan.op == "python" for name in named_tables(plan)}
    shown = {name for plan in flat if plan.op == "list" for name in (plan.table, *plan.also)}
    shown |= anything | {name for plan in flat for name in plan.embed}
    made = {plan.result_table for plan in flat if plan.op in ("create", "upsert", "copy") or plan.moves_to}
    read = shown | {plan.table for plan in flat if plan.op == "get"}
    taken = {name for plan in flat if plan.op != "python" for name in _keys_taken(plan, tables)}
    found = []
    for name, table in tables.items():
        if name in taken and not (name in shown | made or table.open or table.aliases):
            found.append(f"No tool lists or creates {name}, so no caller can know their keys: is it `open`?")
        if name in made - read:
            found.append(f"No tool reads {name}: is it the same thing as another table, or to be embedded?")
    return found


def _keys_taken(plan: Plan, tables: Mapping[str, Table]) -> Iterator[str | None]:
    for role in plan.roles().values():
        if role.kind in ("check", "within"):
            yield role.target
        elif role.kind in ("key", "set", "filter") and plan.table:
            column = tables[plan.table].columns[role.target]
            yield None if column.loose else column.refers or (plan.table if role.kind == "key" else None)
