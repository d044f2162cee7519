"""A tool's parameters, addressed by the paths that `db.pick` takes: `body.items[].name`."""

import re
from typing import Any

from worldfleet.formats.spec import Schema
from worldfleet.graph.arguments import schema_at

_NAME_END = re.compile(r"\.|\[\]|\Z")


def plain(schema: Any) -> Schema:
    """`schema` with its unions resolved: one `type`, and the properties and choices of every like branch."""
    if not isinstance(schema, dict):
        return {}
    own = {key: value for key, value in schema.items() if key not in ("anyOf", "oneOf", "allOf")}
    if isinstance(own.get("type"), list):
        own["type"] = next((kind for kind in own["type"] if kind != "null"), None)
    if "const" in own:
        own.setdefault("enum", [own["const"]])
    branches = [plain(branch) for word in ("allOf", "anyOf", "oneOf") for branch in schema.get(word, [])]
    branches = [branch for branch in branches if branch and branch.get("type") != "null"]
    merged: Schema = {}
    for branch in branches:
        if not merged or (schema.get("allOf") or branch.get("type") == merged.get("type")):
            merged = _joined(merged, branch, every=bool(schema.get("allOf")))
    merged = {**merged, **own}
    if not merged.get("type") and (kind := _implied_type(merged)):
        merged["type"] = kind
    return merged


def _joined(first: Schema, second: Schema, *, every: bool) -> Schema:
    if not first:
        return second
    joined = {**second, **first}
    if "properties" in joined:
        properties = dict(first.get("properties", {}))
        for name, part in second.get("properties", {}).items():
            both = name in properties and properties[name] != part
            properties[name] = {"anyOf": [properties[name], part]} if both else part
        ours, theirs = first.get("required", []), second.get("required", [])
        required = [*ours, *theirs] if every else [name for name in ours if name in theirs]
        joined |= {"properties": properties, "required": required}
    if "enum" in first and "enum" in second:
        joined["enum"] = list({repr(value): value for value in (*first["enum"], *second["enum"])}.values())
        joined.pop("const", None)
    return joined


def _implied_type(schema: Schema) -> str | None:
    if "properties" in schema:
        return "object"
    if "items" in schema:
        return "array"
    kinds = {str: "string", int: "integer", float: "number", bool: "boolean"}
    return next((kinds[type(value)] for value in schema.get("enum", []) if type(value) in kinds), None)


def steps(schema: Schema, path: str) -> list[str] | None:
    """The property names and `[]` marks that `path` goes through, or None if the schema rules it out.

    A property's own name may hold dots. Below a part that declares nothing, any path is possible.
    """
    if not path:
        return []
    schema = plain(schema)
    if path.startswith("[]"):
        rest = steps(schema.get("items", {}), path[2:].removeprefix("."))
        return None if rest is None else ["[]", *rest]
    declared = schema.get("properties") or [path.partition(".")[0].partition("[]")[0]]
    for name in [path[: end.start()] for end in _NAME_END.finditer(path)][::-1]:
        if name in declared:
            rest = steps(schema.get("properties", {}).get(name, {}), path[len(name) :].removeprefix("."))
            if rest is not None:
                return [name, *rest]
    return None


def declared_at(schema: Schema, path: str) -> Schema:
    """The schema of the parameter at `path`, which is empty if nothing is declared there."""
    route = steps(schema, path)
    return {} if route is None else schema_at(schema, tuple(0 if step == "[]" else step for step in route))


def is_required(schema: Schema, path: str) -> bool:
    """Whether every valid call gives the parameter at `path`."""
    for step in steps(schema, path) or []:
        schema = plain(schema)
        if step != "[]" and step not in schema.get("required", []):
            return False
        schema = schema.get("items", {}) if step == "[]" else schema.get("properties", {}).get(step, {})
    return True
