"""Bounding the search for faults in a schema with references.

The validator decides quickly whether a value fits. But it lists faults by following every reference in every
branch of every union, which can double the work at each level of the value.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

MAX_FOLLOWED = 2000
KEYWORD = "x-worldfleet-toll"

_DATA = ("const", "enum", "default", "examples")
_NAMED = ("properties", "patternProperties", "dependentSchemas", "dependencies", "$defs", "definitions")
_REFERENCES = ("$ref", "$dynamicRef")
_left: ContextVar[int] = ContextVar("references", default=0)


def tolled(schema: Any) -> Any:
    """`schema`, in which a reference is followed only if `Toll` allows, and otherwise holds."""
    if isinstance(schema, list):
        return [*map(tolled, schema)]
    if not isinstance(schema, dict):
        return schema
    copy: dict[str, Any] = {}
    for word, part in schema.items():
        if word in _NAMED and isinstance(part, dict):
            copy[word] = {name: tolled(inner) for name, inner in part.items()}
        else:
            copy[word] = part if word in _DATA else tolled(part)
    for word in _REFERENCES:
        if isinstance(copy.get(word), str):
            copy["allOf"] = [*copy.get("allOf", ()), {"if": {KEYWORD: True}, "then": {word: copy.pop(word)}}]
    return copy


@contextmanager
def one_search() -> Iterator[None]:
    token = _left.set(MAX_FOLLOWED)
    try:
        yield
    finally:
        _left.reset(token)


class Toll:
    """`KEYWORD`, for `jsonschema_rs`."""

    def __init__(self, parent_schema: dict[str, Any], value: Any, schema_path: list[str | int]) -> None:
        pass

    def validate(self, instance: Any) -> None:
        if not (left := _left.get()):
            raise ValueError
        _left.set(left - 1)
