"""What a tool's output schema says of the record that it gives."""

from worldfleet.authors.parameters import plain
from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.vocabulary import PARAMETERS
from worldfleet.authors.rules.words import Words, normal, split
from worldfleet.formats.spec import Schema, ToolSpec


def record_of(tool: ToolSpec) -> Schema:
    """The object with an id that a tool gives, or gives a list of; empty if it declares none."""
    schema = plain(tool.output_schema)
    if len(parts := schema.get("properties", {})) == 1:
        inner = plain(next(iter(parts.values())))
        schema = plain(inner.get("items")) if inner.get("type") == "array" else inner
    return schema if any(field.is_id for field in _fields(schema)) else {}


def fields_of(tool: ToolSpec) -> list[Param]:
    """The record's fields. One is `required` if it is always there, and never null."""
    return _fields(record_of(tool))


def kind_of(tool: ToolSpec) -> Words:
    """The noun that the record's schema is named for."""
    return normal(split(str(record_of(tool).get("title", ""))))


def states_of(tool: ToolSpec, params: list[Param]) -> list[str]:
    """The states that a tool's parameters and its record may have."""
    statuses = [one for one in (*params, *fields_of(tool)) if one.key in PARAMETERS.statuses]
    return [value for one in statuses for value in one.offered if isinstance(value, str)]


def _fields(record: Schema) -> list[Param]:
    required = record.get("required", [])
    return [
        Param(name, name, plain(part), name in required and not _allows_null(part))
        for name, part in record.get("properties", {}).items()
        if split(name)
    ]


def _allows_null(schema: object) -> bool:
    if not isinstance(schema, dict):
        return True
    kind, branches = schema.get("type"), [*schema.get("anyOf", []), *schema.get("oneOf", [])]
    return "null" in (kind if isinstance(kind, list) else [kind]) or any(map(_allows_null, branches))
