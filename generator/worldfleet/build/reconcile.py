"""Fits an edited blueprint to a spec that has gained or lost tools since it was inferred."""

from collections.abc import Collection, Iterator

from pydantic import ValidationError

from worldfleet.authors.inference import infer
from worldfleet.formats.blueprint import COLUMN_ROLES, TABLE_ROLES, Blueprint, Plan
from worldfleet.formats.spec import Spec

_Name = tuple[str, str | None]
"""A table, or one of its columns."""

_UNFIT = Plan(op="none", reason="it is new in the spec, and needs a plan in the edited blueprint.yaml")


def reconcile(blueprint: Blueprint, spec: Spec, inferred: Collection[str]) -> tuple[Blueprint, list[str]]:
    """The blueprint to emit from, and notes on how it differs from the file.

    `inferred` names the tools that the file once held: of those, one that is missing was removed on purpose.
    """
    names = [tool.name for tool in spec.tools]
    gone = [name for name in blueprint.tools if name in inferred and name not in names]
    new = [name for name in names if name not in blueprint.tools and name not in inferred]
    plans = {name: plan for name, plan in blueprint.tools.items() if name not in gone}
    merged = blueprint.model_copy(update={"tools": plans | dict.fromkeys(new, _UNFIT)})

    adopted = []
    if new:
        guess = spec.blueprint or infer(spec)
        old = (plan for name, plan in guess.tools.items() if name not in new)
        settled = {name for plan in old for name in _names(plan)}
        for name in new:
            if extended := _extend(merged, guess, name, settled):
                merged = extended
                adopted.append(name)

    news = (
        ("no longer in the spec, so their plans in blueprint.yaml are unused", gone),
        ("new in the spec, so inferred until blueprint.yaml has plans for them", adopted),
        ("new in the spec, and dropped until blueprint.yaml has plans for them", set(new) - set(adopted)),
    )
    return merged, [f"{what}: {', '.join(sorted(tools))}" for what, tools in news if tools]


def _extend(blueprint: Blueprint, guess: Blueprint, tool: str, settled: set[_Name]) -> Blueprint | None:
    """`blueprint` with the guessed plan for `tool`, and the tables and columns that it needs, if they fit.

    A `settled` name that the blueprint lacks was renamed or removed by the user. Bringing it back would
    split one thing in two.
    """
    tables = {name: table.model_copy(deep=True) for name, table in blueprint.tables.items()}
    needed = list(_names(guess.tools[tool]))
    for table, column in needed:
        if table in tables and (column is None or column in tables[table].columns):
            continue
        if (table, column) in settled or (table not in tables and (table, None) in settled):
            return None
        if table not in tables:
            tables[table] = guess.tables[table].model_copy(deep=True)
            added = list(tables[table].columns.values())
        else:
            added = [
                tables[table].columns.setdefault(column or "", guess.tables[table].columns[column or ""])
            ]
        needed += [(one.refers, None) for one in added if one.refers]
    try:
        tools = {**blueprint.tools, tool: guess.tools[tool]}
        extended = blueprint.model_copy(update={"tables": tables, "tools": tools})
        return Blueprint.model_validate(extended.to_data())
    except ValidationError:
        return None


def _names(plan: Plan) -> Iterator[_Name]:
    for case in plan.cases.values():
        yield from _names(case)
    if plan.table is None or plan.op in ("none", "python", "switch"):
        return
    for table in (plan.table, plan.result_table, *plan.also, *plan.embed, *plan.blocked_by):
        yield table, None
    for _, table, name in plan.columns():
        yield table, name.partition("__")[0]
    for role in plan.roles().values():
        if role.kind in COLUMN_ROLES:
            yield plan.table, role.target
        elif role.kind in TABLE_ROLES:
            yield role.target, None
            yield role.target, role.detail or None
