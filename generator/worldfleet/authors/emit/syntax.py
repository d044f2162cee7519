"""Short ways to build the few kinds of syntax that tool code uses."""

import ast
from collections.abc import Mapping, Sequence

from pydantic import JsonValue

ARGS = ast.Name("args")


def literal(value: JsonValue | Sequence[str] | Mapping[str, str]) -> ast.expr:
    if isinstance(value, Mapping):
        return mapping({key: literal(item) for key, item in value.items()})
    if isinstance(value, Sequence) and not isinstance(value, str):
        return ast.List([literal(item) for item in value])
    return ast.Constant(value)


def mapping(entries: Mapping[str, ast.expr]) -> ast.expr:
    return ast.Dict([ast.Constant(key) for key in entries], list(entries.values()))


def item(owner: ast.expr, key: str | int) -> ast.expr:
    return ast.Subscript(owner, ast.Constant(key))


def call(function: ast.expr, /, *arguments: ast.expr, **options: ast.expr) -> ast.expr:
    return ast.Call(function, list(arguments), [ast.keyword(*option) for option in options.items()])


def db(method: str, /, *arguments: ast.expr, **options: ast.expr) -> ast.expr:
    return call(ast.Attribute(ast.Name("db"), method), *arguments, **options)


def assign(name: str, value: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Name(name)], value)


def when(condition: ast.expr, *body: ast.stmt) -> ast.stmt:
    return ast.If(condition, list(body), [])


def each(target: ast.expr, items: ast.expr, *body: ast.stmt) -> ast.stmt:
    return ast.For(target, items, list(body), [])


def comprehension(value: ast.expr, name: str, items: ast.expr) -> ast.expr:
    return ast.ListComp(value, [ast.comprehension(ast.Name(name), items, [], 0)])


def either(conditions: Sequence[ast.expr]) -> ast.expr:
    return conditions[0] if len(conditions) == 1 else ast.BoolOp(ast.Or(), list(conditions))


def negation(condition: ast.expr) -> ast.expr:
    return ast.UnaryOp(ast.Not(), condition)


def among(value: ast.expr, choices: Sequence[JsonValue], *, negated: bool = False) -> ast.expr:
    """`value in choices`, as a person would write it."""
    if len(choices) != 1:
        return ast.Compare(value, [ast.NotIn() if negated else ast.In()], [literal(list(choices))])
    if choices[0] is None:
        return ast.Compare(value, [ast.IsNot() if negated else ast.Is()], [literal(None)])
    if isinstance(choices[0], bool):
        return ast.Compare(value, [ast.IsNot() if negated else ast.Is()], [literal(choices[0])])
    return ast.Compare(value, [ast.NotEq() if negated else ast.Eq()], [literal(choices[0])])


def refusal(*parts: str | ast.expr) -> ast.stmt:
    """A call of `db.refuse` with `parts` joined, as an f-string if need be."""
    if all(isinstance(part, str) for part in parts):
        return ast.Expr(db("refuse", literal("".join(map(str, parts)))))
    pieces = [literal(part) if isinstance(part, str) else ast.FormattedValue(part, -1) for part in parts]
    return ast.Expr(db("refuse", ast.JoinedStr(pieces)))
