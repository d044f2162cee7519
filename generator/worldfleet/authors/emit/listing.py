"""The call of `db.list` that a `list` plan stands for."""

import ast
from collections.abc import Iterator

from pydantic import JsonValue

from worldfleet.authors import parameters
from worldfleet.authors.emit.action import Action
from worldfleet.authors.emit.arguments import argument, first_given, fixed, pick
from worldfleet.authors.emit.ordering import ordering
from worldfleet.authors.emit.syntax import db, item, literal, mapping
from worldfleet.formats.blueprint import LIST_ROLES, TOGGLES, Role
from worldfleet.formats.spec import Schema
from worldfleet.runtime.db.cells import as_boolean, as_number, as_text
from worldfleet.runtime.db.fields import stamp_called
from worldfleet.runtime.db.sorting import names_an_order

EVERYTHING = ("all", "any", "*")


def condition(role: Role) -> str:
    return role.target if role.detail in ("", "eq") else f"{role.target}__{role.detail}"


def presets(action: Action) -> dict[str, JsonValue]:
    """The conditions that hold when no argument says otherwise, under the names that would override them."""
    filters = action.having("filter")
    names = {condition(role) for role in filters.values()}
    conditions: dict[str, JsonValue] = {}
    for name, value in action.plan.where.items():
        column = name.removesuffix("__eq")
        if column in names:
            conditions[column] = value
        elif f"{column}__or_all" in names and value is not None:
            conditions[f"{column}__or_all"] = value
        elif f"{column}__include" in names and not value:
            conditions[f"{column}__include"] = False
        elif f"{column}__exclude" in names and not value:
            conditions[f"{column}__exclude"] = True
        else:
            conditions[name] = value
    for path, role in reversed(filters.items()):
        if (default := _usual_condition(action, path, role)) is not None:
            conditions[condition(role)] = default
    overridden = {condition(role) for path, role in filters.items() if action.required(path)}
    return {
        name: value
        for name, value in conditions.items()
        if name not in overridden and not always(action, name, value)
    }


def _usual_condition(action: Action, path: str, role: Role) -> JsonValue:
    """The filter's default, unless it names a row that only the real service has."""
    default, target = action.default(path), action.table.columns[role.target].refers
    if target and not (action.tables[target].open or default in action.tables[target].aliases):
        return None
    return default


def always(action: Action, name: str, value: JsonValue) -> bool:
    """Whether every row meets the condition."""
    column, _, comparison = name.partition("__")
    if (word := comparison.partition(":")[0]) in TOGGLES:
        return bool(as_boolean(value)) == (word == "include")
    if comparison == "or_all":
        return as_text(value).lower() in EVERYTHING
    return value == "" or (comparison == "ne" and value is None and bool(action.table.columns[column].stamp))


def overriding(action: Action, name: str) -> list[str]:
    """The filters that lift the fixed condition `name` though it goes by another name: `state__ne`."""
    column, _, comparison = name.partition("__")
    hides_a_value = comparison.startswith(("include:", "exclude:"))
    if not (hides_a_value or (comparison == "ne" and name in action.plan.where)):
        return []
    filters = action.having("filter").items()
    return [path for path, role in filters if condition(role) in (column, f"{column}__or_all")]


def usual(action: Action, kind: str) -> JsonValue:
    """What a list's option is when the call leaves it out. A default that `db` would refuse is none."""
    defaults = [value for value in map(action.default, action.having(kind)) if value is not None]
    if kind == "limit":
        return next((value for value in defaults if (as_number(value) or 0) > 0), action.plan.limit)
    if kind == "order":
        return next((value for value in defaults if ordering(action.table, None, value)), None)
    if kind == "sort":
        sort = next((value for value in defaults if ordering(action.table, value)), None)
        # A service that sorts by a time stamp unasked puts the newest first.
        bare = isinstance(sort, str) and stamp_called(sort) and not usual(action, "order")
        return f"-{sort}" if bare else sort or action.plan.sort
    return None


def list_call(action: Action) -> ast.expr:
    plan = action.plan
    tables = [action.table_name, *plan.also] if plan.also else action.table_name
    return db("list", literal(tables), *conditions_of(action), **options_of(action))


def conditions_of(action: Action) -> list[ast.expr]:
    usual = presets(action)
    conditions = fixed({name: value for name, value in usual.items() if not overriding(action, name)})
    for name, value in usual.items():
        if paths := overriding(action, name):
            conditions.append(ast.IfExp(first_given(action, paths), literal({}), literal({name: value})))
    filters = {path: condition(role) for path, role in action.having("filter").items()}
    if whole := {path: name for path, name in filters.items() if "[]" not in action.steps(path)}:
        conditions.append(pick(action, whole))
    conditions += [pick(action, {path: name}) for path, name in filters.items() if path not in whole]
    for path, role in action.having("within").items():
        holder = argument(action, path)
        members = mapping({action.table.key: item(db("get", literal(role.target), holder), role.detail)})
        conditions.append(members if action.required(path) else ast.IfExp(holder, members, literal({})))
    return conditions


def options_of(action: Action) -> dict[str, ast.expr]:
    options: dict[str, ast.expr] = {}
    for kind in LIST_ROLES:
        paths, default = list(action.having(kind)), usual(action, kind)
        if len(paths) > 1 and kind in ("search", "similar", "query"):
            options[kind] = ast.List([argument(action, path) for path in paths])
        elif paths:
            options[kind] = first_given(action, paths, default)
        elif default is not None:
            options[kind] = literal(default)
        if kind == "page" and any(role.target == "0" for role in action.having(kind).values()):
            options["first_page"] = literal(0)
    if offered := _unknown_sorts(action):
        options["offered_sorts"] = literal(offered)
    if action.plan.embed:
        options["embed"] = literal(action.plan.embed)
    return options


def _unknown_sorts(action: Action) -> list[str]:
    """The sorts that the spec offers, and that the table may have no field for."""
    offered = [value for path in action.having("sort", "order") for value in _choices(action.schema(path))]
    unknown = [value for value in offered if not ordering(action.table, value) and names_an_order(value)]
    return list(dict.fromkeys(unknown))


def _choices(schema: Schema) -> Iterator[str]:
    declared = parameters.plain(schema)
    yield from (value for value in declared.get("enum", []) if isinstance(value, str))
    for part in (declared.get("items"), *declared.get("properties", {}).values()):
        if isinstance(part, dict):
            yield from _choices(part)
