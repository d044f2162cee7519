"""The code that a blueprint's `python` plans hold, as parts of `tools.py`."""

import ast
from collections.abc import Iterator, Mapping

from worldfleet.formats.blueprint import Plan
from worldfleet.formats.errors import BadInput


def written_code(
    plans: Mapping[str, Plan], functions: Mapping[str, str], file: str = ""
) -> tuple[list[str], list[str]]:
    """The imports, and then the other statements. One that several tools repeat is given once.

    They share a module, so no tool's code may change what a name means to another.
    """
    imports: list[str] = []
    others: list[str] = []
    owners = {function: tool for tool, function in functions.items()}
    bound: dict[str, tuple[str, str]] = {}
    for tool, plan in plans.items():
        if not plan.code:
            continue
        place, own = f"{file}tools.{tool}.code", functions[tool]
        statements = list(_statements(plan.code, place))
        if not any(isinstance(node, ast.FunctionDef) and node.name == own for node, _ in statements):
            raise BadInput(f"{place}: has no function {own}", f"start it with `def {own}(db, args):`")
        for node, text in statements:
            new = False
            for name, meaning in _bindings(node, place):
                if name != own and name in owners:
                    raise BadInput(f'{place}: "{name}" is the function of {owners[name]}', "rename it")
                new |= name not in bound
                first, known = bound.setdefault(name, (tool, meaning))
                if known != meaning:
                    raise BadInput(f'{place}: "{name}" is defined otherwise for {first}', "rename it")
            if new:
                (imports if isinstance(node, ast.Import | ast.ImportFrom) else others).append(text)
    return sorted(imports, key=lambda line: (line.startswith("from"), line)), others


def _statements(code: str, place: str) -> Iterator[tuple[ast.stmt, str]]:
    """Each with the comments above it."""
    lines = code.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    try:
        tree = ast.parse("\n".join(lines))
    except SyntaxError as error:
        raise BadInput(f"{place}: line {error.lineno}: {error.msg}", "correct that line") from None
    except (ValueError, RecursionError, MemoryError):
        raise BadInput(f"{place}: cannot be parsed", "write plain Python, nested less deeply") from None
    start = 0
    for node in tree.body:
        if node.lineno <= start:
            raise BadInput(f"{place}: line {node.lineno}: holds two statements", "give each a line")
        yield node, "\n".join(lines[start : node.end_lineno]).strip("\n")
        start = node.end_lineno or node.lineno


def _bindings(node: ast.stmt, place: str) -> list[tuple[str, str]]:
    match node:
        case ast.FunctionDef(name) | ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
            return [(name, ast.dump(node))]
        case ast.Import(names):
            return [(one.asname or one.name, one.name) for one in names]
        case ast.ImportFrom(module, names):
            return [(one.asname or one.name, f"{module}.{one.name}") for one in names]
    hint = "outside functions, write only imports and constants"
    raise BadInput(f"{place}: line {node.lineno}: this would run for every tool", hint)
