"""Prints the syntax that the emitter builds as `ruff format` would."""

import ast
import math
import re
from collections.abc import Iterator, Sequence
from unicodedata import east_asian_width

WIDTH = 110
_INDENT = "    "
_OPERATORS = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.And: "and",
    ast.Or: "or",
}

Part = tuple[str, ast.expr]
"""An expression, and the text that leads it: `limit=`, `"title": `, `or `."""


def print_module(
    docstring: str,
    functions: Sequence[ast.FunctionDef],
    imports: Sequence[str] = (),
    written: Sequence[str] = (),
) -> str:
    blocks = [f'"""{docstring}"""\n\n{chr(10).join(imports)}'.rstrip()]
    for function in functions:
        blocks.append("\n".join([f"def {function.name}(db, args):", *_block(function.body, _INDENT)]))
    return "\n\n\n".join([*blocks, *written]) + "\n"


def _block(body: Sequence[ast.stmt], indent: str) -> Iterator[str]:
    for statement in body:
        match statement:
            case ast.Return(ast.expr() as value):
                yield from _clause(indent, "return ", value)
            case ast.Assign([target], value):
                yield from _clause(indent, f"{_flat(target)} = ", value)
            case ast.Expr(value):
                yield from _clause(indent, "", value)
            case ast.If(test, inner):
                yield from _clause(indent, "if ", test, ":")
                yield from _block(inner, indent + _INDENT)
            case ast.For(target, items, inner):
                yield from _clause(indent, f"for {_flat(target)} in ", items, ":")
                yield from _block(inner, indent + _INDENT)
            case _:
                raise TypeError(f"cannot print {ast.dump(statement)}")


def _clause(indent: str, head: str, node: ast.expr, tail: str = "") -> list[str]:
    """A statement's expression, in brackets of its own if it has none to break at."""
    if isinstance(node, ast.BoolOp | ast.IfExp) and not _fits(f"{indent}{head}{_flat(node)}{tail}"):
        return [f"{indent}{head}(", *_lines(indent + _INDENT, "", node, ""), f"{indent}){tail}"]
    return _lines(indent, head, node, tail)


def _lines(indent: str, head: str, node: ast.expr, tail: str) -> list[str]:
    if _fits(line := f"{indent}{head}{_flat(node)}{tail}"):
        return [line]
    inner = indent + _INDENT
    match node:
        case ast.BoolOp() | ast.IfExp():
            (_, first), *middle, (lead, last) = _operands(node)
            lines = _lines(indent, head, first, "")
            lines += [line for word, part in middle for line in _lines(indent, word, part, "")]
            return lines + _lines(indent, lead, last, tail)
        case ast.UnaryOp(ast.Not(), operand):
            return _lines(indent, f"{head}not ", operand, tail)
        case ast.Compare(left, [operator], [ast.List() as choices]):
            return _lines(indent, f"{head}{_flat(left)} {_OPERATORS[type(operator)]} ", choices, tail)
        case ast.Subscript(ast.Call() as owner, key):
            return _lines(indent, head, owner, f"[{_flat(key)}]{tail}")
        case ast.Constant(str()) | ast.JoinedStr() if not head and not tail:
            return _wrapped(indent, node.values if isinstance(node, ast.JoinedStr) else [node])
        case ast.Call() | ast.Dict() | ast.List() | ast.ListComp():
            opening, parts, closing = _bracketed(node)
            body = [inner + _joined(node, parts)]
            if not (isinstance(node, ast.Call | ast.ListComp) and _fits(body[0])):
                comma = "," if len(parts) > 1 and not isinstance(node, ast.ListComp) else ""
                body = [line for lead, part in parts for line in _lines(inner, lead, part, comma)]
            return [f"{indent}{head}{opening}", *body, f"{indent}{closing}{tail}"]
    return [line]


def _wrapped(indent: str, pieces: Sequence[ast.expr]) -> list[str]:
    """A long text as adjacent literals, broken after spaces."""
    words: list[list[ast.expr]] = [[]]
    for piece in pieces:
        if not isinstance(piece, ast.Constant):
            words[-1].append(piece)
            continue
        for text in re.findall(r"[^ ]* |[^ ]+", str(piece.value)):
            words[-1].append(ast.Constant(text))
            words += [[]] if text.endswith(" ") else []
    lines = [words[0]]
    for word in filter(None, words[1:]):
        if _fits(indent + _text([*lines[-1], *word])):
            lines[-1] += word
        else:
            lines.append(word)
    return [indent + _text(line) for line in lines]


def _text(pieces: list[ast.expr]) -> str:
    texts = [str(piece.value) for piece in pieces if isinstance(piece, ast.Constant)]
    return _flat(ast.Constant("".join(texts)) if len(texts) == len(pieces) else ast.JoinedStr(pieces))


def _fits(line: str) -> bool:
    wide = 0 if line.isascii() else sum(east_asian_width(char) in "WF" for char in line)
    return len(line) + wide <= WIDTH


def _operands(node: ast.BoolOp | ast.IfExp) -> list[Part]:
    if isinstance(node, ast.IfExp):
        return [("", node.body), ("if ", node.test), ("else ", node.orelse)]
    first, *rest = node.values
    return [("", first), *((f"{_OPERATORS[type(node.op)]} ", value) for value in rest)]


def _bracketed(node: ast.Call | ast.Dict | ast.List | ast.ListComp) -> tuple[str, list[Part], str]:
    if isinstance(node, ast.Call):
        options = [(f"{option.arg}=", option.value) for option in node.keywords]
        return f"{_flat(node.func)}(", [*(("", part) for part in node.args), *options], ")"
    if isinstance(node, ast.Dict):
        leads = [f"{_flat(key)}: " if key else "**" for key in node.keys]
        return "{", list(zip(leads, node.values, strict=True)), "}"
    if isinstance(node, ast.ListComp):
        [loop] = node.generators
        return "[", [("", node.elt), (f"for {_flat(loop.target)} in ", loop.iter)], "]"
    return "[", [("", part) for part in node.elts], "]"


def _joined(node: ast.expr, parts: Sequence[Part]) -> str:
    separator = " " if isinstance(node, ast.ListComp | ast.BoolOp | ast.IfExp) else ", "
    return separator.join(lead + _flat(part) for lead, part in parts)


def _flat(node: ast.expr) -> str:
    match node:
        case ast.Name(name):
            return name
        case ast.Constant(str() as text):
            quote = "'" if text.count('"') > text.count("'") else '"'
            return quote + _escaped(text, quote) + quote
        case ast.Constant(float() as number):
            return repr(number).replace("e+", "e") if math.isfinite(number) else "None"
        case ast.Constant(value):
            return repr(value)
        case ast.Attribute(owner, name):
            return f"{_flat(owner)}.{name}"
        case ast.Subscript(owner, key):
            return f"{_flat(owner)}[{_flat(key)}]"
        case ast.Tuple(parts):
            return ", ".join(map(_flat, parts))
        case ast.UnaryOp(ast.Not(), operand):
            return f"not {_flat(operand)}"
        case ast.UnaryOp(ast.USub(), operand):
            return f"-{_flat(operand)}"
        case ast.Compare(left, [operator], [right]):
            return f"{_flat(left)} {_OPERATORS[type(operator)]} {_flat(right)}"
        case ast.BoolOp() | ast.IfExp():
            return _joined(node, _operands(node))
        case ast.JoinedStr(pieces):
            return f'f"{"".join(map(_piece, pieces))}"'
        case ast.Call() | ast.Dict() | ast.List() | ast.ListComp():
            opening, inside, closing = _bracketed(node)
            return opening + _joined(node, inside) + closing
    raise TypeError(f"cannot print {ast.dump(node)}")


def _piece(piece: ast.expr) -> str:
    if isinstance(piece, ast.Constant):
        return _escaped(str(piece.value), '"').replace("{", "{{").replace("}", "}}")
    assert isinstance(piece, ast.FormattedValue)
    # Only a row's columns are shown, and their names hold no quotes: `unparse` uses the single ones.
    return f"{{{ast.unparse(piece.value)}}}"


def _escaped(text: str, quote: str) -> str:
    return "".join(f"\\{char}" if char == quote else repr(char)[1:-1] for char in text)
