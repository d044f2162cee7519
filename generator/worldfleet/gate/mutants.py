"""Small wrong versions of a function."""

import ast
import copy
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

_ON_TABLES = ("get", "find", "first", "list", "insert", "update", "upsert", "copy", "delete")
_NEAR_SUFFIXES = {
    "gt": "gte",
    "gte": "gt",
    "lt": "lte",
    "lte": "lt",
    "eq": "ne",
    "ne": "eq",
    "contains": "prefix",
    "prefix": "contains",
    "or_all": "eq",
    "include": "exclude",
    "exclude": "include",
}
_NEAR_OPERATORS: dict[type, type] = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult,
    ast.Mod: ast.FloorDiv,
    ast.And: ast.Or,
    ast.Or: ast.And,
}
_OPPOSITES: dict[type, type] = {ast.Eq: ast.NotEq, ast.In: ast.NotIn, ast.Is: ast.IsNot}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}
_QUOTED = 70

_Variant = tuple[str, ast.AST]
"""What was done to a node, and the node that results."""


class Mutant(NamedTuple):
    line: int
    change: str
    code: str
    """The whole function."""


def mutants(function: ast.FunctionDef, tables: Sequence[str]) -> list[Mutant]:
    """Each distinct mutant. None differs only in a docstring or in the wording of a refusal."""
    function = copy.deepcopy(function)
    found = {ast.unparse(function)}
    results = []
    for holder, place, node, parent in list(_places(function)):
        for change, variant in _variants(node, parent, tables):
            holder[place] = variant
            if (code := ast.unparse(ast.fix_missing_locations(function))) not in found:
                found.add(code)
                line = getattr(node, "lineno", None) or getattr(parent, "lineno", function.lineno)
                results.append(Mutant(line, change, code))
        holder[place] = node
    return results


def _places(parent: ast.AST) -> Iterator[tuple[Any, Any, ast.AST, ast.AST]]:
    """Each node below `parent`, as `holder[place]`, with its own parent."""
    for field, value in ast.iter_fields(parent):
        holder: Any
        holder, places = (value, range(len(value))) if isinstance(value, list) else (vars(parent), [field])
        for place in places:
            node = holder[place]
            if not isinstance(node, ast.AST) or _is_docstring(node) or field in ("annotation", "returns"):
                continue
            yield holder, place, node, parent
            if _method(node) not in ("refuse", "pick") and not isinstance(node, ast.Raise):
                yield from _places(node)


def _variants(node: ast.AST, parent: ast.AST, tables: Sequence[str]) -> Iterator[_Variant]:
    is_test = getattr(parent, "test", None) is node
    if is_test and isinstance(node, ast.expr):
        yield f"negate {_show(node)}", ast.UnaryOp(ast.Not(), node)
    match node:
        case ast.Return(value=ast.expr() as value) if not _is_none(value):
            # The value is still worked out, so that only a check of the result can tell.
            yield "return None", ast.Return(ast.IfExp(value, ast.Constant(None), ast.Constant(None)))
        case (
            ast.Expr()
            | ast.If()
            | ast.For()
            | ast.While()
            | ast.AugAssign()
            | ast.Assign(targets=[ast.Subscript()])
        ):
            # Emptying an `if` is the same as dropping it.
            if not (isinstance(parent, ast.If | ast.For) and parent.body == [node] and not parent.orelse):
                yield f"drop {_show(node)}", ast.Pass()
        case ast.Call() if _method(node) == "pick":
            yield from _picks(node)
        case ast.Call():
            yield from _without_each(node, "keywords")
        case ast.Dict():
            yield from _entries(node)
        case ast.List(ctx=ast.Load()) | ast.Tuple(ctx=ast.Load()) | ast.Set():
            yield from _without_each(node, "elts")
        case ast.BoolOp(values=values):
            for part in values:
                rest = [other for other in values if other is not part]
                yield f"drop {_show(part)}", rest[0] if len(rest) == 1 else ast.BoolOp(node.op, rest)
        case ast.Compare(ops=[operator]) if not is_test and type(operator) in _OPPOSITES:
            yield f"negate {_show(node)}", _with(node, ops=[_OPPOSITES[type(operator)]()])
        case ast.Constant():
            yield from _constants(node, parent, tables)
        case _ if type(node) in _NEAR_OPERATORS:
            near = _NEAR_OPERATORS[type(node)]
            yield f"{near.__name__} for {type(node).__name__} in {_show(parent)}", near()


def _constants(node: ast.Constant, parent: ast.AST, tables: Sequence[str]) -> Iterator[_Variant]:
    value = node.value
    other: str | float | None = None
    arguments = parent.args if isinstance(parent, ast.Call) else []
    if _method(parent) in _ON_TABLES and arguments[:1] == [node]:
        other = next((table for table in tables if table != value), None)
    elif isinstance(value, bool):
        other = not value
    elif isinstance(value, int | float):
        other = value + 1
    elif isinstance(value, str) and not _is_a_name(node, parent):
        other = f"other {value}"
    if other is not None:
        yield f"{other!r} for {value!r}", ast.Constant(other)


def _is_a_name(node: ast.Constant, parent: ast.AST) -> bool:
    """Whether the text names a field. A wrong name crashes, or is the same as dropping the field."""
    match parent:
        case ast.Subscript():
            return True
        case ast.Dict(keys=keys):
            return node in keys
        case ast.Call(func=ast.Attribute(attr="get"), args=[first, *_]) if not _method(parent):
            return node is first
        case ast.Call(args=[_, second, *_]):
            return _method(parent) == "arg" and node is second
    return False


def _entries(node: ast.Dict) -> Iterator[_Variant]:
    for at, key in enumerate(node.keys):
        keys, values = _less(node.keys, at), _less(node.values, at)
        yield f"drop {_show(key or node.values[at])} from {_show(node)}", ast.Dict(keys, values)
        if isinstance(key, ast.Constant) and (near := _near(key.value)):
            renamed = [*node.keys[:at], ast.Constant(near), *node.keys[at + 1 :]]
            yield f"{near!r} for {key.value!r}", ast.Dict(renamed, node.values)


def _picks(node: ast.Call) -> Iterator[_Variant]:
    try:
        given = [ast.literal_eval(field) for field in node.args[1:]]
    except (ValueError, TypeError):
        return
    fields: list[tuple[str | None, str]] = []
    for field in given:
        fields += field.items() if isinstance(field, dict) else [(None, field)]

    def call(changed: Sequence[tuple[str | None, str]]) -> ast.AST:
        parts = [path if column is None else {column: path} for column, path in changed]
        return _with(node, args=[node.args[0], *(ast.parse(repr(part), mode="eval").body for part in parts)])

    columns = [column or str(path).replace("[]", "").rpartition(".")[2] for column, path in fields]
    for at, (column, path) in enumerate(fields):
        yield f"drop the field {path!r}", call(_less(fields, at))
        if near := _near(column):
            yield f"{near!r} for {column!r}", call([*fields[:at], (near, path), *fields[at + 1 :]])
    for at, (left, right) in enumerate(pairwise(columns)):
        first, second = fields[at][1], fields[at + 1][1]
        if left != right and "*" not in (left, right):
            crossed = [*fields[:at], (left, second), (right, first), *fields[at + 2 :]]
            yield f"cross the fields {first!r} and {second!r}", call(crossed)


def _near(condition: object) -> str | None:
    column, _, suffix = str(condition).rpartition("__")
    return f"{column}__{_NEAR_SUFFIXES[suffix]}" if column and suffix in _NEAR_SUFFIXES else None


def _without_each(node: ast.AST, field: str) -> Iterator[_Variant]:
    parts = getattr(node, field)
    for at, part in enumerate(parts):
        yield f"drop {_show(part)}", _with(node, **{field: _less(parts, at)})


def _less(parts: Sequence[Any], at: int) -> list[Any]:
    return [*parts[:at], *parts[at + 1 :]]


def _with(node: ast.AST, **fields: Any) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _method(node: ast.AST) -> str | None:
    match node:
        case ast.Call(func=ast.Attribute(value=ast.Name(id="db"), attr=method)):
            return method
    return None


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _is_none(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and node.value is None


def _show(node: ast.AST) -> str:
    text = ast.unparse(node).partition("\n")[0].removesuffix(":")
    return f"`{text}`" if len(text) <= _QUOTED else f"`{text[:_QUOTED]}...`"
