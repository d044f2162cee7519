"""Makes a tool's schema one that every client lists and that compiles, changing as little as it can."""

import json
import re
from collections.abc import Sequence
from typing import Any

import jsonschema_rs

from worldfleet.formats.spec import Schema
from worldfleet.harvest.keywords import read_type, types_of
from worldfleet.harvest.nodes import DEFINITIONS, declare_required, objects_in, rewrite
from worldfleet.harvest.parsing import embedded

MAX_CHARACTERS = 1_000_000
MAX_PROPERTIES = 1000

_COMBINATORS = ("allOf", "anyOf", "oneOf")
_DIALECTS = re.compile(
    r"http://json-schema\.org/draft-0[67]/schema#?|https://json-schema\.org/draft/(2019-09|2020-12)/schema#?"
)
_NEWER_KEYWORDS = ("prefixItems", "dependencies")
_NEVER_PARAMETERS = (*DEFINITIONS, "additionalProperties", "patternProperties", "propertyNames", "not", "if")


class Unusable(Exception):
    """A schema that no repair can save. The message completes "its schema ..."."""


def normalise(raw: Any, *, required: Sequence[str] = ()) -> tuple[Schema, list[str]]:
    """An object schema without references, and a sentence for each kind of repair."""
    repairs: list[tuple[str, str]] = []

    def note(repair: str) -> None:
        repairs.append((repair, ""))

    if isinstance(raw, str):
        raw = embedded(raw)
        note("Parsed a schema that was sent as text")
    if not isinstance(raw, dict):
        raise Unusable("is not a JSON object")
    if len(repr(raw)) > MAX_CHARACTERS:
        raise Unusable(f"has more than {MAX_CHARACTERS:,} characters")
    root = dict(raw)
    if parameters := _bare_properties(root):
        root = {key: root[key] for key in root if key not in parameters}
        root |= {"type": "object", "properties": parameters}
        note("Wrapped a bare map of properties")
    if required and not root.get("required"):
        root["required"] = list(required)
        note("Moved required into the schema")
    dialect = root.pop("$schema", None)

    schema, rewritten = rewrite(root)
    repairs += rewritten
    for key in _COMBINATORS:
        if key in schema:
            note(f"Merged the root {key} into one object")
    schema = _merge(schema)
    if schema.get("type") != "object":
        if "type" in schema and "object" not in types_of(schema) and not schema.get("properties"):
            raise Unusable(f"has the type {json.dumps(schema['type'])}, and MCP needs an object")
        schema = {"type": "object"} | schema | {"type": "object"}
        note("Set the root type to object")
    if "properties" not in schema:
        schema["properties"] = {}
        note("Added empty properties")
    declare_required(schema, note)
    if _widest(schema) > MAX_PROPERTIES:
        raise Unusable(f"has an object of more than {MAX_PROPERTIES:,} properties")

    outgrown = any(word in repair for repair, _ in rewritten for word in _NEWER_KEYWORDS)
    if isinstance(dialect, str) and _DIALECTS.fullmatch(dialect) and not outgrown:
        schema["$schema"] = dialect
    elif "$schema" in raw:
        note("Removed $schema, so that JSON Schema 2020-12 applies")
    try:
        jsonschema_rs.validator_for(schema)
    except ValueError as error:
        raise Unusable(f"does not compile: {str(error).splitlines()[0][:200]}") from None
    return schema, _sentences(repairs)


def _widest(schema: Schema) -> int:
    listed = (node.get("properties") for node in objects_in(schema))
    return max(len(properties) for properties in listed if isinstance(properties, dict))


def _bare_properties(root: Schema) -> Schema:
    """The parameters that stand where keywords should. One may be called `type` or `properties`."""
    properties = root.get("properties")
    if isinstance(properties, dict) and (root.get("type") == "object" or not _is_typed(properties)):
        return {}
    if any(isinstance(root.get(key), list) for key in _COMBINATORS) or isinstance(root.get("$ref"), str):
        return {}
    candidates = {key: value for key, value in root.items() if key not in _NEVER_PARAMETERS}
    if isinstance(root.get("type"), str | list):
        return {
            key: value for key, value in candidates.items() if root["type"] == "object" and _is_typed(value)
        }
    return {
        key: value
        for key, value in candidates.items()
        if isinstance(value, dict)
        or (
            isinstance(value, str)
            and (read_type(value) or key not in ("title", "description"))
            and key[:1] != "$"
        )
    }


def _is_typed(value: Any) -> bool:
    return isinstance(value, dict) and isinstance(value.get("type"), str)


def _merge(schema: Schema) -> Schema:
    """One object that accepts all that the root's combinators do."""
    merged = {key: value for key, value in schema.items() if key not in _COMBINATORS}
    for key in _COMBINATORS:
        branches = [_merge(branch) for branch in schema.get(key, [])]
        objects = [branch for branch in branches if "object" in (types_of(branch) or ["object"])]
        if branches and not objects:
            merged.setdefault("type", branches[0]["type"])
        for part in objects if key == "allOf" or not objects else [_either(objects)]:
            properties = dict(merged.get("properties", {}))
            for name, child in part.get("properties", {}).items():
                properties[name] = child | properties.get(name, {})
            merged["properties"] = properties
            if required := [*merged.get("required", []), *part.get("required", [])]:
                merged["required"] = list(dict.fromkeys(required))
    return merged


def _either(branches: list[Schema]) -> Schema:
    variants: dict[str, dict[str, Schema]] = {}
    for branch in branches:
        for name, child in branch.get("properties", {}).items():
            variants.setdefault(name, {})[json.dumps(child, sort_keys=True)] = child
    return {
        "properties": {name: _any_of(list(children.values())) for name, children in variants.items()},
        "required": [
            name
            for name in branches[0].get("required", [])
            if all(name in branch.get("required", []) for branch in branches)
        ],
    }


def _any_of(variants: list[Schema]) -> Schema:
    if len(variants) == 1:
        return variants[0]
    choices = [[variant["const"]] if "const" in variant else variant.get("enum") for variant in variants]
    values = [value for listed in choices for value in listed or [None]]
    if all(isinstance(value, str) for value in values):
        return {"type": "string", "enum": list(dict.fromkeys(values))}
    return {"anyOf": variants}


def _sentences(repairs: list[tuple[str, str]]) -> list[str]:
    places: dict[str, dict[str, None]] = {}
    for repair, path in repairs:
        places.setdefault(repair, {})[path] = None
    sentences = []
    for repair, paths in places.items():
        named = [path for path in paths if path]
        more = f" and {len(named) - 3} more" if len(named) > 3 else ""
        sentences.append(f"{repair} (at {', '.join(named[:3])}{more})." if named else f"{repair}.")
    return sentences
