"""`${name.field}` in a step: the values that earlier steps saved."""

import json
import re
from collections.abc import Mapping
from typing import Any

from worldfleet.formats.errors import suggest
from worldfleet.formats.spec import Schema

PLACEHOLDER = re.compile(r"\$\$\{|\$\{([^{}]*)\}")
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,99})(\.[0-9]+)?")


class Unresolved(Exception):
    """A placeholder names nothing."""


def fill(value: Any, saved: Mapping[str, Any], schema: Schema | None = None) -> Any:
    """`value` with its placeholders replaced. What replaces them takes the type that `schema` asks for."""
    if isinstance(value, dict):
        named = {fill_text(name, saved): item for name, item in value.items()}
        return {name: fill(item, saved, _part(schema, name)) for name, item in named.items()}
    if isinstance(value, list):
        return [fill(item, saved, _part(schema, index)) for index, item in enumerate(value)]
    if not isinstance(value, str) or "${" not in value:
        return value
    whole = PLACEHOLDER.fullmatch(value)
    return _convert(look_up(whole[1], saved) if whole and whole[1] else fill_text(value, saved), schema)


def fill_text(text: str, saved: Mapping[str, Any]) -> str:
    def replace(match: re.Match[str]) -> str:
        if match[1] is None:
            return "${"
        value = look_up(match[1], saved)
        return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)

    return PLACEHOLDER.sub(replace, text)


def look_up(path: str, saved: Mapping[str, Any]) -> Any:
    found: Any = saved
    rest = path
    while True:
        parts = {str(index): item for index, item in enumerate(found)} if isinstance(found, list) else found
        names = parts if isinstance(parts, Mapping) else {}
        # A field's own name may hold dots.
        name = max((name for name in names if f"{rest}.".startswith(f"{name}.")), key=len, default=None)
        if name is None:
            raise Unresolved(_missing(path, rest, list(names)))
        found = names[name]
        if name == rest:
            return found
        rest = rest[len(name) + 1 :]


def _missing(path: str, rest: str, names: list[str]) -> str:
    word = rest.partition(".")[0]
    if rest == path:
        return f'${{{path}}}: no earlier step saved "{word}" (write $${{ for a plain ${{)'
    holder = path[: -len(rest) - 1]
    return f'${{{path}}}: {holder} has no "{word}"; {suggest(word, names)}'


def _branches(schema: Any) -> list[Schema]:
    if not isinstance(schema, dict):
        return []
    nested = [part for word in ("anyOf", "oneOf", "allOf") for part in schema.get(word, [])]
    return [schema, *(branch for part in nested for branch in _branches(part))]


def _part(schema: Schema | None, key: str | int) -> Schema:
    """What any branch of `schema` allows at a property or an index."""
    parts = []
    for branch in _branches(schema):
        if isinstance(key, str):
            parts.append(branch.get("properties", {}).get(key, branch.get("additionalProperties")))
        else:
            first = branch.get("prefixItems", [])
            parts.append(first[key] if key < len(first) else branch.get("items"))
    return {"anyOf": parts}


def _types(schema: Schema | None) -> set[str]:
    types: set[str] = set()
    for branch in _branches(schema):
        declared = branch.get("type", [])
        types.update([declared] if isinstance(declared, str) else declared)
    return types


def _convert(value: Any, schema: Schema | None) -> Any:
    if isinstance(value, dict):
        return {name: _convert(item, _part(schema, name)) for name, item in value.items()}
    if isinstance(value, list):
        return [_convert(item, _part(schema, index)) for index, item in enumerate(value)]
    types = _types(schema)
    if type(value) is int and value in (0, 1) and types - {"null"} == {"boolean"}:
        return bool(value)  # As SQL gives it.
    takes_text, takes_numbers = "string" in types, not types.isdisjoint(("integer", "number"))
    if type(value) in (int, float) and takes_text and not takes_numbers:
        return str(value)
    if isinstance(value, str) and takes_numbers and not takes_text and _NUMBER.fullmatch(value):
        return json.loads(value)
    return value
