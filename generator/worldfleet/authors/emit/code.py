"""A tool's function: what it refuses outright, what it does, and what it returns."""

import ast

from pydantic import JsonValue

from worldfleet.authors import parameters
from worldfleet.authors.emit import naming
from worldfleet.authors.emit.action import Action
from worldfleet.authors.emit.arguments import argument, pick
from worldfleet.authors.emit.listing import list_call
from worldfleet.authors.emit.records import Records
from worldfleet.authors.emit.syntax import (
    among,
    assign,
    call,
    db,
    either,
    item,
    literal,
    mapping,
    refusal,
    when,
)

_EMPTY: dict[str | None, JsonValue] = {"string": "", "array": [], "object": {}}


def function(name: str, action: Action) -> ast.FunctionDef:
    signature = ast.arguments([], [ast.arg("db"), ast.arg("args")], None, [], [], None, [])
    return ast.FunctionDef(name, signature, _body(action), [])


def _body(action: Action) -> list[ast.stmt]:
    body = [*_unsupported(action), *_checks(action)]
    if action.plan.op == "switch":
        return body + _switch(action)
    if action.plan.op == "list":
        result = list_call(action)
    elif action.plan.op == "count":
        result = mapping({"count": item(list_call(action), "total")})
    else:
        records = Records(action)
        result = records.result()
        body += records.statements
    return body + _returning(action, result)


def _returning(action: Action, result: ast.expr) -> list[ast.stmt]:
    flags = [argument(action, path, action.default(path) or None) for path in action.having("dry_run")]
    if not flags:
        return [ast.Return(_answer(action, result))]
    answer = _answer(action, ast.Name("result"))
    return [assign("result", result), when(either(flags), ast.Expr(db("finish", answer))), ast.Return(answer)]


def _answer(action: Action, result: ast.expr) -> ast.expr:
    """The one place that says how a tool's result looks."""
    return mapping({action.plan.result_table: result}) if action.batch else result


def _unsupported(action: Action) -> list[ast.stmt]:
    statements, unset = [], {}
    for path in action.having("refuse"):
        value, default = argument(action, path), action.default(path)
        if path in action.chosen:
            continue
        if "[]" in action.steps(path):
            unset[path] = call(ast.Name("any"), argument(action, path, []))
        elif default:
            empty = [_EMPTY[kind]] if (kind := action.type_of(path)) in _EMPTY else []
            message = refusal(f"{path} can only be {naming.listing([default])} here; call again without it.")
            statements.append(when(among(value, [None, *empty, default], negated=True), message))
        else:
            unset[path] = value
    if unset:
        verb, them = ("is", "it") if len(unset) == 1 else ("are", "them")
        text = f"{naming.listing(list(unset), 'and')} {verb} not supported here; call again without {them}."
        statements.append(when(either(list(unset.values())), refusal(text)))
    return statements


def _checks(action: Action) -> list[ast.stmt]:
    statements = []
    for path, role in action.having("check").items():
        table = action.tables[role.target]
        if table.open:
            continue
        itemwise = "[]" in action.steps(path)
        key = pick(action, {path: table.key}) if itemwise else argument(action, path)
        check = ast.Expr(db("get", literal(role.target), key))
        statements.append(check if itemwise or action.required(path) else when(key, check))
    return statements


def _switch(action: Action) -> list[ast.stmt]:
    by = action.plan.by or ""
    chosen = argument(action, by, action.default(by))
    branches = list(action.branches())
    values = [value for value, _ in branches]
    other = when(among(chosen, values, negated=True), refusal(f"{by} must be {naming.listing(values)}."))
    cases = [when(among(chosen, [value]), *_body(branch)) for value, branch in branches[:-1]]
    return [*([other] if _can_miss(action) else []), *cases, *_body(branches[-1][1])]


def _can_miss(action: Action) -> bool:
    """Whether a valid call of a switch can choose none of its modelled cases."""
    by = action.plan.by or ""
    values = [value for value, _ in action.branches()]
    choices = [True, False] if action.type_of(by) == "boolean" else []
    choices = parameters.plain(action.schema(by)).get("enum", choices)
    given = action.required(by) or action.default(by) in values
    return not (given and choices and all(choice in values for choice in choices))
