"""One parameter, from the words that document it: its type, whether it is needed, its values and default."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from worldfleet.formats.spec import Schema
from worldfleet.harvest.prose.enums import QUOTED, stated_values
from worldfleet.harvest.prose.lexicon import DASHES, SEPARATORS, TYPES
from worldfleet.harvest.prose.outline import unmarked

_NAME = r"[A-Za-z_$][\w.$-]*(?:\[\][\w.]*)?"
_LEAD = re.compile(
    rf"(?P<mark>[*`]*)(?P<name>{_NAME})(?P<optional>\??)(?P<colon>:?)[*`]*(?P<rest>.*)", re.DOTALL
)
_BRACKET = re.compile(r"[(\uff08]((?:[^()\uff08\uff09]|\([^()]*\))*)[)\uff09]")
_DEFAULT = re.compile(
    r"""(?<!["'`])\bdefaults?(?:\s+(?:to|is))?\s*[:=]?\s*"""
    rf"({QUOTED}|-?\d+(?:\.\d+)?|[\w-]+(?=\s*(?:[,.)]|$)))",
    re.I,
)
_OPTIONAL = re.compile(r"\boptional\b|\bnot required\b|可选|选填", re.I)
_REQUIRED = re.compile(r"\b(?:required|mandatory)\b(?!\s+(?:if|when|for|unless))|必填|必需", re.I)
_PAGING = re.compile(r"limit|page|offset|cursor|max|sort|order$|filter|status|state$", re.I)


@dataclass
class Parameter:
    name: str
    schema: Schema = field(default_factory=dict)
    required: bool | None = None
    """None where the page does not say."""
    parts: list["Parameter"] = field(default_factory=list)
    """The fields of an object, or of an array's objects."""


def read_parameter(text: str, *, announced: bool) -> Parameter | None:
    """The parameter that a line opens with. Unless a label `announced` it, it needs a type or a code mark."""
    if not (lead := _LEAD.fullmatch(text)):
        return None
    rest = lead["colon"] + lead["rest"]
    if rest.strip() and not lead["mark"] and not re.match(rf"\s*[:(\uff08\uff1a]|\s+[{DASHES}]\s", rest):
        return None
    notes, about = _notes(rest)
    evident = stated_type(notes) or stated_need(notes) is not None
    plain_word = lead["name"][0].isupper() and "`" not in lead["mark"]
    if not evident and (plain_word or not (announced or "`" in lead["mark"])):
        return None
    parameter = described(lead["name"], notes, about)
    if lead["optional"]:
        parameter.required = False
    return parameter


def described(name: str, notes: str, about: str) -> Parameter:
    """`notes` are terse, as in "string, required"; `about` is the sentence that follows."""
    schema = stated_type(notes)
    target = schema.get("items", schema)
    if target.get("type", "string") == "string" and (values := stated_values(name, notes, about)):
        target |= {"type": "string", "enum": values}
    if default := _DEFAULT.search(notes) or _DEFAULT.search(about):
        with_default(schema, default[1], loosely=True)
    if about := unmarked(about):
        schema["description"] = about
    required = stated_need(notes)
    if required is None and (
        opening := re.match(r"(?:optional|required)\b|.*\((?:optional|required)", about, re.I)
    ):
        required = stated_need(opening[0][-9:])
    if required is None and default:
        required = False
    return Parameter(name, schema, required)


def with_default(schema: Schema, text: str, *, loosely: bool = False) -> None:
    """Set the default that `text` spells, if it fits. In a sentence, a bare word may be no value at all."""
    bare = text.strip("`\"' ")
    value = literal(bare) if schema.get("type") != "string" else bare
    if loosely and isinstance(value, str) and bare == text and bare not in schema.get("enum", ()):
        return
    kind = type_of(value).get("type")
    fits = schema.get("type", kind) in (kind, "number" if kind == "integer" else kind)
    if value is not None and bare and fits and value in schema.get("enum", [value]):
        schema |= {"type": schema.get("type", kind), "default": value}


def literal(text: str) -> Any:
    """The value that `text` spells in JSON or Python; otherwise the text."""
    spelt = {"True": "true", "False": "false", "None": "null", "undefined": "null"}.get(text, text)
    try:
        return json.loads(spelt, parse_constant=str)
    except (ValueError, RecursionError):
        return text.strip("'")


def type_of(value: Any) -> Schema:
    if isinstance(value, list):
        return {"type": "array", "items": type_of(value[0]) if value else {}}
    kinds = {bool: "boolean", int: "integer", float: "number", str: "string", dict: "object"}
    return {"type": kinds[type(value)]} if type(value) in kinds else {}


def stated_type(notes: str) -> Schema:
    """The type in words such as `optional string[]`, `array of objects` or `list[int] | None`."""
    text = re.sub(r"""default.*|"[^"]*"|'[^']*'""", "", unmarked(notes).lower())
    named = [word if word in TYPES else word.removesuffix("s") for word in re.findall(r"[a-z]+\d*", text)]
    kinds = [TYPES[word] for word in named if word in TYPES]
    if "[]" in text or "array" in kinds[:2]:
        inner = [kind for kind in kinds if kind != "array"]
        return {"type": "array", "items": {"type": inner[0]} if inner else {}}
    if {"date", "datetime"} & set(named) and not kinds:
        return {"type": "string"}
    return {"type": kinds[0]} if kinds else {}


def stated_need(notes: str) -> bool | None:
    if _OPTIONAL.search(notes):
        return False
    return True if _REQUIRED.search(notes) else None


def object_schema(parameters: Sequence[Parameter], unmarked_required: bool | None) -> Schema:
    """`unmarked_required` is the page's habit, for lists whose own marks show none.

    Where nothing is marked at all, only the first parameter is taken to be required.
    """
    marks = {one.required for one in parameters if "default" not in one.schema} - {None}
    habit = (False in marks) if len(marks) == 1 else unmarked_required
    properties: dict[str, Schema] = {}
    required = []
    for number, one in enumerate(_folded(parameters)):
        schema = properties[one.name] = dict(one.schema)
        if one.parts:
            inner = object_schema(one.parts, unmarked_required)
            schema |= {"items": inner} if schema.get("type") == "array" else inner
        usual = number == 0 and not _PAGING.search(one.name) if habit is None else habit
        likely = usual or any(part.required for part in one.parts)
        if likely if one.required is None else one.required:
            required.append(one.name)
    return {"type": "object", "properties": properties} | ({"required": required} if required else {})


def marking_habit(parameters: Iterable[Parameter]) -> bool | None:
    """Whether an unmarked parameter is required: so it is on a page that marks mostly the optional ones."""
    marks = [one.required for one in parameters if "default" not in one.schema]
    if True in marks and marks.count(True) > marks.count(None):
        return False
    return True if False in marks else (False if True in marks else None)


def _folded(parameters: Sequence[Parameter]) -> list[Parameter]:
    """Each name once, with `filter.state` and `items[].sku` inside their objects."""
    named: dict[str, Parameter] = {}
    for one in parameters:
        head, _, tail = one.name.partition(".")
        name = head.removesuffix("[]")
        if tail:
            holder = named.setdefault(name, Parameter(name, {"type": "array"} if name != head else {}))
            named[name] = Parameter(
                name,
                holder.schema,
                holder.required,
                [*holder.parts, Parameter(tail, one.schema, one.required)],
            )
        else:
            named.setdefault(name, Parameter(name, one.schema, one.required, one.parts))
    return list(named.values())


def _notes(rest: str) -> tuple[str, str]:
    """The terse notes on a parameter, wherever they stand, and the remaining words."""
    notes = []
    rest = rest.lstrip(SEPARATORS + "*")
    while opening := _BRACKET.match(rest) or _bare_note(rest):
        notes.append(opening[1])
        rest = rest[opening.end() :].lstrip(SEPARATORS + ",.*")
    last = [*_BRACKET.finditer(rest)][-1:]
    if last and not rest[last[0].end() :].strip(". ") and _bare_note(last[0][1] + ","):
        notes.append(last[0][1])
        rest = rest[: last[0].start()]
    return ", ".join(notes), rest.strip()


def _bare_note(text: str) -> re.Match[str] | None:
    """A type or a need that no bracket encloses: `string - ...`, `Required. ...`."""
    word = rf"(?:{'|'.join(TYPES)}|required|optional)s?\b(?:\[\w*\]|<\w+>)?"
    found = re.match(
        rf"([*`]*{word}[*`]*(?: (?:of )?[*`]*{word}[*`]*)*)(?=\s*(?:$|[,.:(\n]|[{DASHES}]\s))", text, re.I
    )
    return None if found and found[1].lower() in ("text", "path", "email", "url", "record", "list") else found
