"""A new column's type and shape, from a parameter's schema, and a name that SQL can take."""

import re
from itertools import count
from typing import Any

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.vocabulary import PARAMETERS
from worldfleet.formats.tables import ColumnType

_TYPES: dict[str, ColumnType] = {
    "integer": "integer",
    "number": "number",
    "boolean": "boolean",
    "object": "json",
}
_CONSTRAINTS = ("properties", "pattern", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
_STRUCTURE = ("type", "items", "required")
_SHAPE_KEYS = (*_CONSTRAINTS, *_STRUCTURE, "enum", "format", "minLength", "maxLength", "anyOf", "oneOf")


def column_for(param: Param, many: bool) -> dict[str, Any]:
    kind = "json" if param.free_form and param.type != "string" else _TYPES.get(param.type, "text")
    item = param.item
    constrained = any(key in item for key in _CONSTRAINTS) or (many and kind != "text")
    schema = item if param.many and not many else param.schema
    if param.type == "array":
        kind = "json"
    return {
        "type": "list" if many else kind,
        "format": item.get("format") or ("date" if re.search(r"yyyy-mm-dd(?![t ]h)", param.about) else None),
        "shape": _shape(schema, 0) if constrained else None,
        "secret": param.key in PARAMETERS.secrets,
    }


def _shape(schema: Any, depth: int) -> Any:
    """The part of a schema that says what values look like."""
    if isinstance(schema, list):
        return [_shape(part, depth) for part in schema[:1]]
    if not isinstance(schema, dict) or depth > 3:
        return {}
    shape = {key: schema[key] for key in _SHAPE_KEYS if key in schema}
    for key in {"items", "anyOf", "oneOf"} & shape.keys():
        shape[key] = _shape(shape[key], depth + 1)
    if isinstance(shape.get("properties"), dict):
        required = shape.get("required", [])
        kept = [name for index, name in enumerate(shape["properties"]) if name in required or index < 4]
        shape["properties"] = {name: _shape(shape["properties"][name], depth + 1) for name in kept}
    return shape


def distinct_name(name: str, taken: set[str]) -> str:
    """`name` as an identifier that is none of `taken`, which are in lower case."""
    name = re.sub(r"[^A-Za-z0-9]+", "_", name).strip("_")[:56].strip("_") or "value"
    name = name if name[0].isalpha() and not re.match(r"(rowid|oid)$|sqlite_", name.lower()) else f"n_{name}"
    candidates = (f"{name}{number}" if number > 1 else name for number in count(1))
    return next(new for new in candidates if new.lower() not in taken)
