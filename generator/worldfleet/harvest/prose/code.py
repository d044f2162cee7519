"""Parameters and tools as code shows them: signatures, object types and JSON."""

import re
from collections.abc import Iterator
from typing import Any

from worldfleet.harvest.parsing import embedded
from worldfleet.harvest.prose.parameters import Parameter, described, literal, type_of, with_default

_TOKEN = re.compile(r""""(?:[^"\\\n]|\\.)*"|'[^'\n]*'|(?://|#)[^\n]*|=>|->|.""", re.DOTALL)
_SIGNATURE = re.compile(
    r"^[ \t]*(?:(?:export|async|def|function|func|fn)\s+)*([A-Za-z][\w-]*)\(", re.MULTILINE
)
_CONTEXT = ("self", "ctx", "context")
_DEEPEST = 6
_LONGEST = 50_000


def signatures(code: str) -> Iterator[tuple[str, list[Parameter], str]]:
    """Each function that opens a line: its name, its parameters and its comment or docstring.

    Where some are defined, the others are calls within them.
    """
    code, end = code[:_LONGEST], 0
    defines = re.search(r"\b(?:def|function) \w+\(", code)
    for found in _SIGNATURE.finditer(code):
        if found.start() < end or (defines and found[0].strip() == f"{found[1]}("):
            continue
        inner = enclosed(code[found.end() - 1 :])
        end = found.end() + len(inner)
        after = re.match(r'[^\n#/]*(?:(?:#|//)(.*)|\n\s*"""\s*(.*?)(?:"""|\n))', code[end:])
        before = re.search(
            r"^\s*(?:#|//)(.*)\n\Z", code[max(found.start() - 300, 0) : found.start()], re.MULTILINE
        )
        about = (after[1] or after[2] if after else "") or (before[1] if before else "")
        yield found[1], arguments(inner), (about or "").strip()


def arguments(inner: str) -> list[Parameter]:
    """The parameters between a signature's brackets. One object there stands for its fields."""
    if opening := re.match(r"\s*(?:\{[^:{}]*\}\s*:\s*|(?:args|params|input|options)\s*:\s*)?(?=\{)", inner):
        inner = enclosed(inner[opening.end() :])
    return [one for one in fields(inner, declared=True) if one.name not in _CONTEXT]


def fields(inner: str, *, declared: bool, depth: int = 0) -> list[Parameter]:
    """The entries of an object or a signature. What is `declared` is required, unless it says otherwise."""
    found = []
    for piece, comment in _pieces(inner):
        left, default = _cut_default(piece)
        if not (
            entry := re.fullmatch(r"""(\[?)["']?([A-Za-z_$][\w$-]*)["']?(\??)\]?\s*(?::(.*))?""", left, re.S)
        ):
            continue
        bracket, name, question, shown = entry.groups("")
        if not (declared or shown):
            continue
        one, is_example = _field(name, shown.strip(), comment, depth)
        if default:
            with_default(one.schema, default)
        if bracket or question or default or re.search(r"\bNone\b|\bundefined\b", shown):
            one.required = False
        elif one.required is None and not is_example:
            one.required = True
        found.append(one)
    return found


def enclosed(text: str) -> str:
    """What the bracket that opens `text` holds."""
    level = 0
    for token in _TOKEN.finditer(text):
        level += (token[0] in ("(", "[", "{")) - (token[0] in (")", "]", "}"))
        if level <= 0:
            return text[1 : token.start()]
    return text[1:]


def calls(code: str) -> Iterator[tuple[str, list[Parameter]]]:
    """Each example of a call, such as `{"name": ..., "arguments": {...}}`."""
    pattern = (
        r"""\b(?:name|tool|tool_?[nN]ame)["']?\s*:\s*["']([\w.-]+)["']\s*,\s*"""
        r"""["']?(?:arguments|parameters|params|args|input)["']?\s*:\s*(?=\{)"""
    )
    code, end = code[:_LONGEST], 0
    for found in re.finditer(pattern, code):
        if found.start() >= end:
            inner = enclosed(code[found.end() :])
            end = found.end() + len(inner)
            yield found[1], fields(inner, declared=False)


def definitions(code: str) -> list[dict[str, Any]]:
    """The tools that a block gives whole, as JSON."""
    value = embedded(code)
    if isinstance(value, dict):
        value = value.get("result", value)
        value = value.get("tools", [value]) if isinstance(value, dict) else []
    entries = (
        [entry.get("function", entry) for entry in value if isinstance(entry, dict)]
        if isinstance(value, list)
        else []
    )
    return [
        {"name": entry["name"], "description": entry.get("description"), "inputSchema": entry[key]}
        for entry in entries
        if isinstance(entry, dict) and isinstance(entry.get("name"), str)
        for key in ("inputSchema", "input_schema", "parameters")
        if is_schema(entry.get(key))
    ]


def is_schema(value: Any) -> bool:
    return isinstance(value, dict) and value.get("type") == "object" and "properties" in value


def _field(name: str, shown: str, comment: str, depth: int) -> tuple[Parameter, bool]:
    """The parameter, and whether what is `shown` of it is a value and no type."""
    if nested := re.match(r"(\[\s*|Array<)?(?=\{)", shown):
        one = described(name, "array" if nested[1] or shown.endswith("[]") else "object", comment)
        if depth < _DEEPEST:
            one.parts = fields(enclosed(shown[nested.end() :]), declared=False, depth=depth + 1)
        return one, all(part.required is None for part in one.parts)
    value = literal(shown)
    if isinstance(value, str) and (value == shown or re.search(r"""['"] ?\|""", shown)):
        return described(name, shown, comment), False
    if isinstance(value, str) and re.fullmatch(r"(string|number|integer|boolean|object|array)\b.*", value):
        return described(name, value, comment), True
    one = described(name, "", comment)
    kind = {"type": "number"} if type(value) is int else type_of(value)
    one.schema = one.schema if "enum" in one.schema else one.schema | kind
    return one, True


def _cut_default(piece: str) -> tuple[str, str]:
    level = 0
    for token in _TOKEN.finditer(piece):
        level += (token[0] in ("(", "[", "{")) - (token[0] in (")", "]", "}"))
        if token[0] == "=" and not level:
            return piece[: token.start()].strip(), piece[token.end() :].strip()
    return piece, ""


def _pieces(inner: str) -> list[tuple[str, str]]:
    """The outermost entries, each with the comment on its line or above it."""
    pieces: list[tuple[str, str]] = []
    text, comment, level, same_line = "", "", 0, False
    for token in [*_TOKEN.findall(inner), "\n"]:
        level += (token in ("(", "[", "{", "<")) - (token in (")", "]", "}", ">"))
        if level <= 0 and token.startswith(("//", "#")):
            if same_line and not text.strip():
                pieces[-1] = pieces[-1][0], token.lstrip("/# ")
            else:
                comment = token.lstrip("/# ")
        elif level <= 0 and token in (",", ";", "\n"):
            if text.strip():
                pieces.append((text.strip(), comment))
                text, comment, same_line = "", "", True
            same_line = same_line and token != "\n"
        else:
            text += token
    return pieces
