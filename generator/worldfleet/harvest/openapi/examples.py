"""What a response's example adds to its schema."""

from typing import Any

from worldfleet.formats.spec import Schema
from worldfleet.harvest.openapi.inlining import example_of

_TYPES = {bool: "boolean", str: "string", int: "number", float: "number", list: "array", dict: "object"}
_MOST_LEVELS = 3
_MOST_PROPERTIES = 60


def illustrated(schema: Schema, example: Any, levels: int = _MOST_LEVELS) -> Schema:
    """`schema` with the example's values; and with its types and properties, where it declares none."""
    if example is None or schema.keys() & {"anyOf", "oneOf", "enum", "const"}:
        return schema
    kind = _TYPES[type(example)]
    schema = schema if "type" in schema else schema | {"type": kind}
    if isinstance(example, list) and "array" in str(schema["type"]):
        return schema | {"items": illustrated(schema.get("items", {}), next(iter(example), None), levels)}
    if isinstance(example, dict) and "object" in str(schema["type"]) and levels:
        properties = dict(schema.get("properties", {}))
        # A lone flag, such as `ok`, is what a document declares when it declares nothing.
        kinds = [part.get("type") for part in properties.values()]
        vague = kinds in ([], ["boolean"]) and schema.get("additionalProperties", True) is True
        for name, value in list(example.items())[:_MOST_PROPERTIES]:
            if name in properties or (vague and name.isidentifier()):
                properties[name] = illustrated(properties.get(name, {}), value, levels - 1)
        return schema | {"properties": properties} if properties else schema
    return example_of(example) | schema
