"""Follows keys from the reply that first gives them to the calls that take them.

That tells what keys look like, and which table a tool really makes rows in.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from worldfleet.authors import parameters
from worldfleet.authors.recorded.key_templates import key_template
from worldfleet.authors.recorded.owners import misplaced, move
from worldfleet.authors.recorded.trials import Trials
from worldfleet.authors.shapes import shape_missing
from worldfleet.authors.shapes.fields import Fields, plans_of
from worldfleet.formats.blueprint import Blueprint, Plan, Role
from worldfleet.formats.tables import Column
from worldfleet.gate.recorded.identities import names_a_key, names_own_key
from worldfleet.gate.recorded.replies import parts
from worldfleet.runtime.db.arguments import arg
from worldfleet.runtime.db.cells import leaves

_UNPLANNED = Plan(op="none")


class _Origin(NamedTuple):
    tool: str
    listed: bool
    """It was in a list."""


def follow_keys(trials: Trials, blueprint: Blueprint) -> Blueprint:
    moved = blueprint.model_copy(deep=True)
    for tool, table in misplaced(trials, blueprint).items():
        if _is_generated(blueprint, table) and _stands_alone(blueprint, tool):
            move(trials, moved, tool, table)
    if moved == blueprint:
        return _followed(trials, blueprint)

    def likeness(rival: Blueprint) -> float:
        turns = trials.play(rival)
        return trials.likeness(rival, turns) if turns else 0

    return max(_followed(trials, blueprint), _followed(trials, moved), key=likeness)


def _followed(trials: Trials, blueprint: Blueprint) -> Blueprint:
    taken = _keys_taken(trials, blueprint)
    origins = _origins(trials)
    made = Counter((origins[key], table) for table, keys in taken.items() for key in keys if key in origins)
    for (origin, table), _ in sorted(made.most_common(), key=lambda pair: pair[0][0].listed):
        plan = blueprint.tools[origin.tool]
        if plan.op != "create" or plan.table == table or not _is_generated(blueprint, table):
            continue
        if origin.listed:
            _as_children(trials, blueprint, origin.tool, table)
        elif not any(
            count and (own.tool, other) == (origin.tool, plan.table) for (own, other), count in made.items()
        ):
            if any(other == plan.table for _, other in made):
                move(trials, blueprint, origin.tool, table)
            else:
                _merge(blueprint, plan.table or "", table)
    take_templates(trials, blueprint, blueprint.tables)
    return shape_missing(trials.spec, blueprint)


def _stands_alone(blueprint: Blueprint, tool: str) -> bool:
    """Whether the tool's table is one in its own right, and no other name for the table that it makes."""
    own = blueprint.tools[tool]
    others = (plan for plan in plans_of(blueprint) if plan is not own and plan.table == own.table)
    return any(plan.op in ("create", "upsert", "get", "list") for plan in others)


def take_templates(trials: Trials, blueprint: Blueprint, tables: Iterable[str]) -> None:
    """Have those tables make keys like the real ones."""
    taken, origins = _keys_taken(trials, blueprint), _origins(trials)
    for name in (name for name in tables if _is_generated(blueprint, name)):
        sure = [key for key in taken[name] if key in origins]
        # A tool that was misread shows another table's keys, which must not spoil this one's.
        shown = sorted(_keys_shown(trials, blueprint, name), key=len, reverse=True)
        for keys in (sure + [key for own in shown for key in own], sure, *shown):
            if template := key_template([*dict.fromkeys(map(str, keys))]):
                _take_template(blueprint, name, template, numbers=all(type(key) is int for key in keys))
                break


def _is_generated(blueprint: Blueprint, name: str) -> bool:
    table = blueprint.tables.get(name)
    return bool(table and table.columns[table.key].generate)


def _take_template(blueprint: Blueprint, name: str, template: str, *, numbers: bool) -> None:
    table = blueprint.tables[name]
    key = table.columns[table.key]
    key.generate, key.type = template, "integer" if numbers else "text"
    for column in (column for one in blueprint.tables.values() for column in one.columns.values()):
        if column.refers == name and column.type in ("text", "integer"):
            column.type = key.type


def _keys_taken(trials: Trials, blueprint: Blueprint) -> defaultdict[str, list[Any]]:
    """The values that successful calls gave as keys of each table."""
    taken: defaultdict[str, list[Any]] = defaultdict(list)
    for tool in trials.tools:
        plan = blueprint.tools.get(tool, _UNPLANNED)
        for path, role in plan.roles().items() if plan.op not in ("none", "python", "switch") else ():
            table = blueprint.tables[plan.table or ""]
            column = table.columns.get(role.target, Column())
            own = plan.table if role == Role("key", table.key) else column.refers
            if target := role.target if role.kind == "check" else own:
                for reply in trials.successes(tool):
                    taken[target] += leaves(arg(reply.exchange.arguments, path, None))
    return taken


def _origins(trials: Trials) -> dict[Any, _Origin]:
    """Where each value first came from, if the server made it up."""
    origins: dict[Any, _Origin] = {}
    given: set[Any] = set()
    for reply in trials.replies:
        given.update(leaves(reply.exchange.arguments))
        found = [item for _, item in parts(reply.value)] if not reply.refused else []
        listed = set(leaves([item for item in found if isinstance(item, list)]))
        for field, item in parts(reply.value) if found else ():
            words = (
                item.replace('"', " ").replace("'", " ").split() if not field and type(item) is str else []
            )
            for value in [word.strip(".,:;()#") for word in words] or [item]:
                could_be = isinstance(value, str) or (isinstance(value, int) and names_a_key(field))
                if could_be and value not in given:
                    origins.setdefault(value, _Origin(reply.exchange.tool, value in listed))
    return origins | {
        int(key): origin for key, origin in origins.items() if _is_number(key) and int(key) not in origins
    }


def _is_number(value: Any) -> bool:
    return isinstance(value, str) and value.isascii() and value.isdigit() and len(value) < 19


def _keys_shown(trials: Trials, blueprint: Blueprint, name: str) -> list[list[Any]]:
    """For each tool that makes or reads the table's rows, the first key in each of its replies."""
    table, keys = blueprint.tables[name], defaultdict[str, list[Any]](list)
    for tool in trials.tools:
        plan = blueprint.tools.get(tool, _UNPLANNED)
        for reply in trials.successes(tool) if plan.table == name and plan.op in ("create", "list") else ():
            found = (pair for pair in parts(reply.value) if type(pair[1]) in (str, int))
            keys[tool] += [item for field, item in found if names_own_key(field, table)][:1]
    return list(keys.values())


def _merge(blueprint: Blueprint, old: str, new: str) -> None:
    """What was taken for a table of its own is `new` under another name."""
    source, target = blueprint.tables[old], blueprint.tables[new]
    if any(column.refers == new for column in source.columns.values()):
        return
    written = {
        role.target for plan in plans_of(blueprint) if plan.table == new for role in plan.roles().values()
    }
    if target.title and target.title not in {*written, *target.lookup, *source.columns, target.key}:
        del target.columns[target.title]
        target.title = source.title
    target.open = False
    for name, column in source.columns.items():
        if name != source.key:
            target.columns.setdefault(name, column)
    del blueprint.tables[old]
    for column in (column for table in blueprint.tables.values() for column in table.columns.values()):
        column.refers = new if column.refers == old else column.refers
    for plan in plans_of(blueprint):
        plan.table = new if plan.table == old else plan.table
        plan.also, plan.embed = ([name for name in names if name != old] for names in (plan.also, plan.embed))


def _as_children(trials: Trials, blueprint: Blueprint, tool: str, name: str) -> None:
    """A list of objects that was taken for one column is the row's children."""
    plan, child, schema = blueprint.tools[tool], Fields(blueprint, name), trials.tools[tool].input_schema
    owner = next((own for own, column in child.table.columns.items() if column.refers == plan.table), None)
    for path, role in plan.roles().items():
        fields = parameters.plain(parameters.declared_at(schema, f"{path}[]")).get("properties", {})
        if owner and role.kind in ("set", "ignore") and fields and all(map(child.column, fields)):
            plan.params[path] = f"children {name} {owner}"
            _drop_if_unused(blueprint, plan, role.target)
            return


def _drop_if_unused(blueprint: Blueprint, plan: Plan, column: str) -> None:
    others = (one for one in plans_of(blueprint) if one.table == plan.table)
    if all(
        role.target != column or role.kind == "children" for one in others for role in one.roles().values()
    ):
        blueprint.tables[plan.table or ""].columns.pop(column, None)
