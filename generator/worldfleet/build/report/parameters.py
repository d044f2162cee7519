"""What a tool does with each parameter: as its plan says, or as far as its code shows."""

import ast
from collections.abc import Collection, Iterator

from worldfleet.authors.emit.action import Action
from worldfleet.authors.parameters import plain
from worldfleet.build.report.model import Use
from worldfleet.formats.spec import Schema

_BY_ROLE: dict[str, Use] = {"ignore": "ignored", "refuse": "refused"}
_WEAKEST_FIRST: tuple[Use, ...] = ("ignored", "refused", "honoured")


def planned(action: Action) -> dict[str, Use]:
    """For a function that is as its plan gives it. Such a function never reads a parameter without a role."""
    uses: dict[str, Use] = {}
    for path, use in _roles(action):
        uses[path] = max(use, uses.get(path, use), key=_WEAKEST_FIRST.index)
    return uses | dict.fromkeys(unplanned(action), "ignored")


def unplanned(action: Action) -> list[str]:
    """The parameters that the plan gives no role."""
    return list(_without_roles(action.tool.input_schema, "", dict(_roles(action))))


def _roles(action: Action) -> Iterator[tuple[str, Use]]:
    for path, role in action.plan.roles().items():
        unchecked = role.kind == "check" and action.tables[role.target].open
        yield path, "ignored" if unchecked else _BY_ROLE.get(role.kind, "honoured")
    if action.plan.op == "switch":
        yield action.plan.by or "", "honoured"
        for _, branch in action.branches():
            yield from _roles(branch)


def _without_roles(schema: Schema, path: str, roles: Collection[str]) -> Iterator[str]:
    if path in roles:
        return
    if path and not any(other.startswith((f"{path}.", f"{path}[]")) for other in roles):
        yield path
        return
    schema = plain(schema)
    if "items" in schema:
        yield from _without_roles(schema["items"], f"{path}[]", roles)
    for name, part in schema.get("properties", {}).items():
        yield from _without_roles(part, f"{path}.{name}" if path else name, roles)


def coded(function: ast.FunctionDef | None, schema: Schema) -> dict[str, Use]:
    """For any other function, by top-level parameter. Only what its syntax proves is claimed."""
    names = list(schema.get("properties", {}))
    signature = [*function.args.posonlyargs, *function.args.args] if function else []
    if function is None or function.decorator_list or len(signature) < 2:
        return dict.fromkeys(names, "unknown")
    reader = _Reader(signature[0].arg, signature[1].arg)
    read: set[str] = set()
    followed = 0
    for node in ast.walk(function):
        if (paths := reader.paths(node)) is not None:
            read.update(paths)
            followed += 1
    mentions = sum(isinstance(node, ast.Name) and node.id == reader.args for node in ast.walk(function))
    escapes = mentions > followed
    refused = set() if escapes else set(reader.refused(function))

    def use(name: str) -> Use:
        if name in refused:
            return "refused"
        if any(path == name or path.startswith((f"{name}.", f"{name}[]")) for path in read):
            return "read"
        return "unknown" if escapes else "ignored"

    return {name: use(name) for name in names}


class _Reader:
    """Recognises the expressions that take named arguments out of `args`."""

    def __init__(self, db: str, args: str) -> None:
        self.db, self.args = db, args

    def paths(self, node: ast.AST) -> list[str] | None:
        match node:
            case ast.Subscript(ast.Name(self.args), key, ast.Load()):
                keys = [key]
            case ast.Compare(key, [ast.In() | ast.NotIn()], [ast.Name(self.args)]):
                keys = [key]
            case ast.Call(ast.Attribute(ast.Name(self.args), "get"), [key, *_]):
                keys = [key]
            case ast.Call(ast.Attribute(ast.Name(self.db), "arg"), [ast.Name(self.args), key, *_]):
                keys = [key]
            case ast.Call(ast.Attribute(ast.Name(self.db), "pick"), [ast.Name(self.args), *fields]):
                keys = [key for one in fields for key in (one.values if isinstance(one, ast.Dict) else [one])]
            case _:
                return None
        paths = [key.value for key in keys if isinstance(key, ast.Constant) and isinstance(key.value, str)]
        return paths if len(paths) == len(keys) and "*" not in paths else None

    def refused(self, function: ast.FunctionDef) -> Iterator[str]:
        """The arguments whose mere presence is refused, before the function can have returned."""
        for statement in function.body:
            match statement:
                case ast.If(test, [ast.Expr(ast.Call(ast.Attribute(ast.Name(self.db), "refuse")))]):
                    for part in _alternatives(test):
                        yield from self._presence(part)
            if any(isinstance(node, ast.Return) for node in ast.walk(statement)):
                return

    def _presence(self, test: ast.expr) -> list[str]:
        match test:
            case ast.Call() | ast.Subscript() | ast.Compare(ops=[ast.In()]):
                return self.paths(test) or []
        return []


def _alternatives(test: ast.expr) -> list[ast.expr]:
    return test.values if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.Or) else [test]
