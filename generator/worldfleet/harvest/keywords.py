"""Repairs the keywords of one schema node that hold values, not other schemas."""

import json
import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import jsonschema_rs

from worldfleet.formats.spec import Schema

Note = Callable[[str], None]

MAX_PATTERN = 10_000

_SPELLINGS = {
    "string": "str text char date datetime date-time time timestamp uuid url uri email path file bytes enum",
    "integer": "int int32 int64 long bigint uint",
    "number": "float double decimal numeric real float32 float64",
    "boolean": "bool",
    "array": "list tuple set sequence",
    "object": "dict dictionary map mapping record hash",
    "null": "none nil nonetype undefined",
}
_TYPES = {word: name for name, words in _SPELLINGS.items() for word in (name, *words.split())}
_PYTHON_TYPES = {
    str: {"string"},
    int: {"integer", "number"},
    float: {"number"},
    bool: {"boolean"},
    list: {"array"},
    dict: {"object"},
    type(None): {"null"},
}
_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf")
_OF_TYPE = {
    "string": ("minLength", "maxLength", "pattern", "format"),
    "integer": _BOUNDS,
    "number": _BOUNDS,
    "array": ("items", "prefixItems", "minItems", "maxItems", "uniqueItems"),
    "object": ("properties", "required", "additionalProperties", "patternProperties", "propertyNames"),
}


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < 1e308


def _is_count(value: Any) -> bool:
    return _is_number(value) and 0 <= value < 2**63 and value == int(value)


def _is(kind: type) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, kind)


def is_names(value: Any) -> bool:
    return isinstance(value, list) and all(map(_is(str), value)) and len(set(value)) == len(value)


_VALID: dict[str, Callable[[Any], bool]] = {
    **dict.fromkeys(_BOUNDS, _is_number),
    "multipleOf": lambda value: _is_number(value) and value > 0,
    **{
        end + what: _is_count
        for end in ("min", "max")
        for what in ("Length", "Items", "Properties", "Contains")
    },
    **dict.fromkeys(("title", "description", "format", "pattern", "$comment"), _is(str)),
    **dict.fromkeys(("contentEncoding", "contentMediaType"), _is(str)),
    **dict.fromkeys(("uniqueItems", "deprecated", "readOnly", "writeOnly"), _is(bool)),
    "examples": _is(list),
    "enum": lambda value: isinstance(value, list) and bool(value),
    "dependentRequired": lambda value: isinstance(value, dict) and all(map(is_names, value.values())),
}


def read_type(text: str, depth: int = 4) -> Schema | None:
    """What a programming language's type means (`int`, `string[]`, `Optional[str]`), if it is known."""
    text = unicodedata.normalize("NFKC", text).strip().lower().rstrip("?.")
    if text in _TYPES:
        return {"type": _TYPES[text]}
    if not depth or len(text) > 80:
        return None
    if generic := re.fullmatch(r"(\w+)\s*[\[<](.+)[\]>]", text):
        outer, inner = _TYPES.get(generic[1]), read_type(generic[2], depth - 1)
        if generic[1] == "optional" and inner:
            return inner | {"type": [*types_of(inner), "null"]}
        if outer == "array":
            return {"type": outer, "items": inner or {}}
        return {"type": outer} if outer else None
    if len(parts := re.split(r"\|| or ", text)) > 1:
        return _union([read_type(part, depth - 1) for part in parts])
    if array := re.fullmatch(r"(.+)\[\]|\[\](.+)|(?:array|list) of (.+?)s?", text):
        return {"type": "array", "items": read_type(array[1] or array[2] or array[3], depth - 1) or {}}
    return None


def types_of(node: Schema) -> list[str]:
    declared = node.get("type", [])
    return list(dict.fromkeys(declared)) if isinstance(declared, list) else [declared]


def repair_type(node: Schema, note: Note) -> None:
    if "type" not in node:
        return
    declared = node["type"]
    names = declared if isinstance(declared, list) else [declared]
    meant = _union([read_type(str(name)) for name in names]) if declared is not None else None
    if not meant:
        del node["type"]
        note(f"Removed the unknown type {_brief(declared)}")
    elif meant["type"] != declared:
        node.update(meant | node | {"type": meant["type"]})
        note(f"Read the type {_brief(declared)} as {_brief(meant['type'])}")
    if meant and node.get("nullable") is True:
        del node["nullable"]
        node["type"] = types_of({"type": [*types_of(node), "null"]})
        note("Wrote nullable as a type")


def repair_values(node: Schema, note: Note) -> None:
    for bound, flag in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
        if isinstance(node.get(flag), bool):
            if node.pop(flag) and bound in node:
                node[flag] = node.pop(bound)
            note(f"Rewrote the draft-4 {flag}")
    for key in [key for key in node if key in _VALID and not _VALID[key](node[key])]:
        if _VALID[key](meant := _unquoted(node[key])):
            node[key] = meant
            note(f"Unquoted the value of {key}")
        else:
            del node[key]
            note(f"Removed an invalid {key}")
    if len(node.get("pattern", "")) > MAX_PATTERN:
        del node["pattern"]
        note(f"Removed a pattern of more than {MAX_PATTERN:,} characters")
    if "pattern" in node and not compiles(node["pattern"]):
        # JavaScript takes the hyphen in [\w-.] literally; stricter engines see a bad range.
        escaped = re.sub(r"(\\[wds])-(?!\])", r"\1\\-", node["pattern"])
        if compiles(escaped):
            node["pattern"] = escaped
            note("Escaped a hyphen in the pattern")
        else:
            note(f"Removed the pattern {_brief(node.pop('pattern'))}, which does not compile")
    if "enum" in node:
        _repair_enum(node, note)


def repair_default(node: Schema, note: Note) -> None:
    if "default" not in node or _admits(node, default := node["default"]):
        return
    for meant in (_unquoted(default), str(default) if _is_number(default) else default):
        if meant is not None and _admits(node, meant):
            node["default"] = meant
            note("Converted the default to the declared type")
            return
    del node["default"]
    note("Removed a default that the schema does not allow")


def split_type_list(node: Schema, note: Note) -> None:
    if not isinstance(node.get("type"), list):
        return
    branches = [
        {"type": name} | {key: node[key] for key in _OF_TYPE.get(name, ()) if key in node}
        for name in node["type"]
    ]
    for key in {key for branch in branches for key in branch}:
        del node[key]
    if "anyOf" in node:
        node["allOf"] = [*node.get("allOf", []), {"anyOf": branches}]
    else:
        node["anyOf"] = branches
    note("Wrote a list of types as anyOf")


@lru_cache(maxsize=1024)
def compiles(pattern: str) -> bool:
    try:
        jsonschema_rs.Draft202012Validator({"pattern": pattern})
    except ValueError:
        return False
    return True


def _repair_enum(node: Schema, note: Note) -> None:
    choices = list({json.dumps(choice, sort_keys=True): choice for choice in node["enum"]}.values())
    if len(choices) < len(node["enum"]):
        node["enum"] = choices
        note("Removed repeats from the enum")
    if any(_has_type(node, choice) for choice in choices):
        return
    if node["type"] == "array" and isinstance(items := node.get("items", {}), dict):
        node["items"] = {"enum": node.pop("enum")} | items
        note("Moved an array's enum to its items")
    else:
        del node["type"]
        note("Removed a type that no value of the enum has")


def _union(parts: list[Schema | None]) -> Schema | None:
    known = [part for part in parts if part]
    if not known or len(known) < len(parts):
        return None
    names = types_of({"type": [name for part in known for name in types_of(part)]})
    merged = {key: value for part in known for key, value in part.items()}
    return merged | {"type": names if len(names) > 1 else names[0]}


def _has_type(node: Schema, value: Any) -> bool:
    whole = isinstance(value, float) and value.is_integer()
    return "type" not in node or not _PYTHON_TYPES[int if whole else type(value)].isdisjoint(types_of(node))


def _admits(node: Schema, value: Any) -> bool:
    if not _has_type(node, value) or value not in node.get("enum", [value]):
        return False
    unions = [node[key] for key in ("anyOf", "oneOf") if key in node]
    return all(any(_admits(branch, value) for branch in union) for union in unions)


def _unquoted(value: Any) -> Any:
    if not isinstance(value, str) or len(value) > 100:
        return value
    try:
        meant = json.loads(value.lower() if value in ("True", "False") else value)
        json.dumps(meant, allow_nan=False, ensure_ascii=False).encode()
    except ValueError:
        return value
    return meant


def _brief(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 60 else f"{text[:57]}..."
