"""Plain functions: those too simple to do harm, which therefore run outside the sandbox.

A plain function has no loops and no operators that build values, and touches only JSON: its arguments,
its literals and what `db` gives it. `docs/store.md` has the allow-list in words.
"""

import ast
import re
from collections.abc import Callable
from types import CodeType, FunctionType
from typing import Any

from worldfleet.runtime.db import METHODS

_MAX_NODES = 5000
_MAX_FIELDS = 16
"""In one f-string, each of which may be as large as a result."""
_SURROGATE = re.compile("[\ud800-\udfff]")


def compile_plain(function: ast.FunctionDef, path: str) -> Callable[[Any, Any], Any] | None:
    """The function itself, if it is plain."""
    try:
        if not _is_plain(function):
            return None
        module = compile(ast.Module([function], []), path, "exec", dont_inherit=True)
    except (RecursionError, SyntaxError):
        return None
    [code] = [constant for constant in module.co_consts if isinstance(constant, CodeType)]
    return FunctionType(code, {"__builtins__": {}})


def _is_plain(function: ast.FunctionDef) -> bool:
    # Decorators, defaults and annotations are all expressions that a definition evaluates.
    if function.decorator_list or function.returns or getattr(function, "type_params", None):
        return False
    nodes = list(ast.walk(function))
    if len(nodes) > _MAX_NODES or ast.unparse(function.args) != "db, args":
        return False
    if any(
        type(node) is ast.Constant and type(node.value) is str and _SURROGATE.search(node.value)
        for node in nodes
    ):
        return False  # The sandbox reads half of a surrogate pair as U+FFFD.
    assigned = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return not assigned & {"db", "args"} and _Checker(assigned | {"args"}).block(function.body)


class _Checker:
    def __init__(self, names: set[str]) -> None:
        self._names = names

    def block(self, statements: list[ast.stmt]) -> bool:
        return all(map(self._statement, statements))

    def _statement(self, node: ast.stmt) -> bool:
        match node:
            case ast.Pass() | ast.Return(value=None) | ast.Expr(value=ast.Constant(value=str())):
                return True
            case ast.Return(value=ast.expr() as value):
                return self._value(value)
            case ast.Expr(value=call) | ast.Assign(targets=[ast.Name()], value=call):
                return self._db_call(call)
            case ast.If():
                return self._value(node.test) and self.block(node.body) and self.block(node.orelse)
        return False

    def _value(self, node: ast.expr | None) -> bool:
        match node:
            case ast.Constant(value=str() | int() | float() | None):
                return True
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float())):
                return True
            case ast.UnaryOp(op=ast.Not()):
                return self._value(node.operand)
            case ast.List(elts=parts) | ast.Tuple(elts=parts) | ast.BoolOp(values=parts):
                return all(map(self._value, parts))
            case ast.Dict():
                return all(map(_is_text, node.keys)) and all(map(self._value, node.values))
            case ast.IfExp():
                return all(map(self._value, (node.test, node.body, node.orelse)))
            case ast.Compare():
                pairs = zip(node.ops, node.comparators, strict=True)
                return self._value(node.left) and all(self._comparison(op, right) for op, right in pairs)
        return self._look_up(node) or self._db_call(node)

    def _comparison(self, op: ast.cmpop, right: ast.expr) -> bool:
        if isinstance(op, ast.Is | ast.IsNot):  # Any other identity differs between interpreters.
            return isinstance(right, ast.Constant) and (right.value is None or isinstance(right.value, bool))
        return self._value(right)

    def _look_up(self, node: ast.expr | None) -> bool:
        match node:
            case ast.Name():
                return node.id in self._names
            case ast.Subscript():
                return (self._look_up(node.value) or self._db_call(node.value)) and self._value(node.slice)
            case ast.Call(func=ast.Attribute(value=owner, attr="get"), keywords=[]):
                # If the owner has no `get`, the sandbox evaluates the arguments before it fails.
                inner = (part for given in node.args for part in ast.walk(given))
                uses_db = any(isinstance(part, ast.Name) and part.id == "db" for part in inner)
                is_safe = not uses_db or ast.unparse(owner) == "args"
                return is_safe and self._look_up(owner) and all(map(self._value, node.args))
        return False

    def _db_call(self, node: ast.expr | None) -> bool:
        match node:
            case ast.Call(
                func=ast.Attribute(value=ast.Name(id="db"), attr="refuse"),
                args=[ast.JoinedStr(values=parts)],
                keywords=[],
            ):
                fields = [part for part in parts if not _is_text(part)]
                return len(fields) <= _MAX_FIELDS and all(map(self._field, fields))
            case ast.Call(func=ast.Attribute(value=ast.Name(id="db"), attr=method)) if method in METHODS:
                options = all(option.arg and self._value(option.value) for option in node.keywords)
                return options and all(map(self._value, node.args))
        return False

    def _field(self, node: ast.expr) -> bool:
        if not isinstance(node, ast.FormattedValue) or node.format_spec:
            return False
        # A default such as [a, a, a] would multiply what the field spells out.
        builds = any(isinstance(part, ast.List | ast.Tuple | ast.Dict) for part in ast.walk(node))
        return not builds and self._look_up(node.value)


def _is_text(node: ast.expr | None) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)
