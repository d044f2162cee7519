"""Expressions that read a call's arguments."""

import ast
from collections import Counter
from collections.abc import Iterable, Mapping

from pydantic import JsonValue

from worldfleet.authors.emit.action import Action
from worldfleet.authors.emit.syntax import ARGS, call, db, item, literal, mapping


def argument(action: Action, path: str, default: JsonValue = None) -> ast.expr:
    fallback = [] if default is None or action.required(path) else [literal(default)]
    if len(action.steps(path)) > 1:
        return db("arg", ARGS, literal(path), *fallback)
    if action.required(path):
        return item(ARGS, path)
    return call(ast.Attribute(ARGS, "get"), literal(path), *fallback)


def first_given(action: Action, paths: Iterable[str], default: JsonValue = None) -> ast.expr:
    *earlier, last = sorted(paths, key=action.required)
    value = argument(action, last, default)
    for path in reversed(earlier):
        value = db("arg", ARGS, literal(path), value)
    return value


def pick(action: Action, columns: Mapping[str, str], spreads: Iterable[str] = ()) -> ast.expr:
    """The arguments at the paths in `columns`, each under its column, over the entries of `spreads`."""
    givers = Counter(columns.values())
    # Later fields win, so a column's first parameter goes last.
    shared = {path: name for path, name in reversed(list(columns.items())) if givers[name] > 1}
    alike = {path: name for path, name in columns.items() if action.steps(path)[-1] == name}
    renamed = {name: path for path, name in columns.items() if path not in alike and path not in shared}
    fields: list[JsonValue] = [f"{path}.*" for path in spreads]
    fields += [path for path in alike if path not in shared]
    fields += [dict(renamed)] if renamed else []
    fields += [path if path in alike else {columns[path]: path} for path in shared]
    return db("pick", ARGS, *map(literal, fields))


def fixed(values: Mapping[str, JsonValue]) -> list[ast.expr]:
    """A plan's `sets` or `where` as one dictionary, or as none."""
    entries = {name: db("now") if value == "$now" else literal(value) for name, value in values.items()}
    return [mapping(entries)] if entries else []
