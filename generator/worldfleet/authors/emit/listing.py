"""The call of `db.list` that a `list` plan stands for."""

import ast

from pydantic import JsonValue

from worldfleet.authors.emit.action import Action
from worldfleet.authors.emit.arguments import argument, first_given, fixed, pick
from worldfleet.authors.emit.syntax import db, item, literal, mapping
from worldfleet.formats.blueprint import LIST_ROLES, Role

_DEFAULTED = ("limit", "sort", "order")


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
        if action.default(path) is not None and not action.required(path):
            conditions[condition(role)] = action.default(path)
    overridden = {condition(role) for path, role in filters.items() if action.required(path)}
    return {name: value for name, value in conditions.items() if name not in overridden}


def overriding(action: Action, name: str) -> list[str]:
    """The filters that lift the fixed condition `name` though it goes by another name: `state__ne`."""
    column, _, comparison = name.partition("__")
    if comparison != "ne" or name not in action.plan.where:
        return []
    filters = action.having("filter").items()
    return [path for path, role in filters if condition(role) in (column, f"{column}__or_all")]


def default_sort(action: Action) -> JsonValue:
    return next(filter(None, map(action.default, action.having("sort"))), action.plan.sort)


def list_call(action: Action) -> ast.expr:
    plan = action.plan
    tables = [action.table_name, *plan.also] if plan.also else action.table_name
    return db("list", literal(tables), *_conditions(action), **_options(action))


def _conditions(action: Action) -> list[ast.expr]:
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


def _options(action: Action) -> dict[str, ast.expr]:
    options: dict[str, ast.expr] = {}
    for kind in LIST_ROLES:
        paths = list(action.having(kind))
        default = next(filter(_is_set, map(action.default, paths)), None) if kind in _DEFAULTED else None
        if kind == "sort":
            default = default_sort(action)
        if len(paths) > 1 and kind in ("search", "query"):
            options[kind] = ast.List([argument(action, path) for path in paths])
        elif paths:
            options[kind] = first_given(action, paths, default)
        elif default is not None:
            options[kind] = literal(default)
        if kind == "page" and any(role.target == "0" for role in action.having(kind).values()):
            options["first_page"] = literal(0)
    if action.plan.embed:
        options["embed"] = literal(action.plan.embed)
    return options


def _is_set(value: JsonValue) -> bool:
    return value is not None
