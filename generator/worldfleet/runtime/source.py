"""`tools.py`, taken apart so that each function needs only the statements that it uses."""

import ast
import re
import symtable
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

_STARTS_A_PART = re.compile(r"(async\s+def|def|class|import|from)\s|@|\w+\s*(:[^=]+)?=")
_NAMED = re.compile(r"^(?:(?:async\s+def|def|class)\s+(\w+)|(\w+)\s*(?::[^=\n]+)?=)", re.MULTILINE)


class Broken(Exception):
    """A function cannot be run. The message names the place and the cause."""


@dataclass(eq=False)
class _Part:
    """A top-level statement, or some lines that could not be parsed."""

    first: int
    text: str
    node: ast.stmt | None
    error: str | None = None

    @cached_property
    def binds(self) -> set[str]:
        if isinstance(self.node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            return {self.node.name}
        if self.node is None:
            return {function or constant for function, constant in _NAMED.findall(self.text)}
        names = set()
        for node in ast.walk(self.node):
            if isinstance(node, ast.alias):
                names.add(node.asname or node.name.partition(".")[0])
            elif isinstance(node, ast.FunctionDef | ast.ClassDef):
                names.add(node.name)
        symbols = self._symbols.get_symbols() if self._symbols else []
        return names | {symbol.get_name() for symbol in symbols if symbol.is_assigned()}

    @cached_property
    def uses(self) -> set[str]:
        return set(_globals(self._symbols)) if self._symbols else set()

    @cached_property
    def alters(self) -> set[str]:
        """Names whose values it may change in place, as `RATES["eur"] = 2` does."""
        match self.node:
            case ast.Assign(targets=[ast.Name()]) | ast.AnnAssign(target=ast.Name()):
                return set()
            case ast.Assign() | ast.AugAssign() | ast.Expr() | ast.For() | ast.While() | ast.If() | ast.Try():
                return self.uses
        return set()

    @cached_property
    def _symbols(self) -> symtable.SymbolTable | None:
        try:
            return symtable.symtable(self.text, "", "exec")
        except (SyntaxError, RecursionError):
            return None  # The sandbox reports it, with its line.


def _globals(scope: symtable.SymbolTable) -> Iterator[str]:
    yield from (symbol.get_name() for symbol in scope.get_symbols() if symbol.is_global())
    for child in scope.get_children():
        yield from _globals(child)


@dataclass
class Source:
    path: str
    text: str
    _parts: list[_Part] = field(default_factory=list, init=False)
    _binders: dict[str, list[_Part]] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        lines = re.split(r"\r\n?|\n", self.text)
        parts = self._parse(lines, 0, len(lines))
        self._parts = self._salvage(lines) if any(part.error for part in parts) else parts
        for part in self._parts:
            for name in part.binds:
                self._binders.setdefault(name, []).append(part)

    def defines(self, function: str) -> bool:
        """Whether it has a `def` of that name, even one that cannot be parsed."""
        nodes = (part.node for part in self._binders.get(function, []))
        return any(isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | None) for node in nodes)

    def definition(self, function: str) -> ast.FunctionDef | None:
        """The function's tree, unless something else also gives its name a value. Raises `Broken`."""
        parts = self._binders.get(function)
        if not parts:
            unread = next((part.error for part in self._parts if part.error and not part.binds), None)
            raise Broken(unread or f'{self.path}: there is no function "{function}"')
        last = parts[-1]
        if isinstance(last.node, ast.AsyncFunctionDef):
            raise Broken(f"{self.path}:{last.first}: a tool cannot be async")
        if not isinstance(last.node, ast.FunctionDef):
            return None
        signature = last.node.args
        most = len(signature.posonlyargs) + len(signature.args)
        takes_two = most - len(signature.defaults) <= 2 and (most >= 2 or signature.vararg)
        if not takes_two and not last.node.decorator_list:
            raise Broken(f"{self.path}:{last.first}: a tool takes two parameters: {function}(db, args)")
        return last.node if len(parts) == 1 else None

    def program(self, function: str) -> str:
        """The statements that `function` needs, on their own lines. Raises `Broken`."""
        needed: set[_Part] = set()
        names, seen = [function], {function}
        while names:
            name = names.pop()
            binders = self._binders.get(name, [])
            is_data = any(isinstance(part.node, ast.Assign | ast.AnnAssign) for part in binders)
            for part in [*binders, *(part for part in self._parts if is_data and name in part.alters)]:
                if part.error:
                    raise Broken(part.error)
                needed.add(part)
                names += sorted(part.uses - seen)
                seen |= part.uses
        lines: list[str] = []
        for part in self._parts:
            if part in needed and part.first > len(lines):
                lines += [""] * (part.first - 1 - len(lines)) + part.text.split("\n")
        return "\n".join(lines) + "\n"

    def _parse(self, lines: list[str], start: int, end: int) -> list[_Part]:
        text = "\n".join(lines[start:end])
        try:
            tree = ast.parse("\n" * start + text)
        except SyntaxError as error:
            return [_Part(start + 1, text, None, f"{self.path}:{error.lineno or start + 1}: {error.msg}")]
        except (ValueError, RecursionError, MemoryError) as error:
            cause = str(error) if isinstance(error, ValueError) else "it is nested too deeply"
            return [_Part(start + 1, text, None, f"{self.path}:{start + 1}: {cause}")]
        parts = []
        for node in tree.body:
            if not (isinstance(node, ast.If) and "__name__" in lines[node.lineno - 1]):
                first = min(one.lineno for one in [node, *getattr(node, "decorator_list", ())])
                parts.append(_Part(first, "\n".join(lines[first - 1 : node.end_lineno]), node))
        return parts

    def _salvage(self, lines: list[str]) -> list[_Part]:
        """Parses each definition alone, so that a syntax error breaks only those that need it."""
        starts = [0]
        for at in range(1, len(lines)):
            if _STARTS_A_PART.match(lines[at]) and not lines[at - 1].startswith("@"):
                starts.append(at)
        ranges = zip(starts, [*starts[1:], len(lines)], strict=True)
        return [part for start, end in ranges for part in self._parse(lines, start, end)]
