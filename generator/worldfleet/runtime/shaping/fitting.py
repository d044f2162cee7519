"""Fitting a shaped result to its output schema: types, nulls, and keys that are missing or forbidden."""

from functools import cached_property
from random import Random
from typing import Any

from worldfleet.formats.spec import Schema
from worldfleet.runtime.db.cells import as_boolean, as_list, as_number, as_text, from_json

_BLANKS: dict[str, Any] = {"null": None, "string": "", "integer": 0, "number": 0, "boolean": False}
_KINDS = {dict: "object", list: "array", str: "string", bool: "boolean", int: "integer", float: "number"}


class Mould:
    """One part of a schema."""

    def __init__(self, schema: Any) -> None:
        from worldfleet.runtime.seeding.samples import (
            checker,
        )  # Slow to import, and most tools need no mould.

        self._schema: Schema = schema if isinstance(schema, dict) else {}
        self.accepts = checker(schema)

    def fit(self, value: Any) -> Any:
        """The nearest thing to `value` that the schema accepts; where there is none, a stand-in."""
        value = self._near(value)
        return value if self.accepts(value) else self._stand_in

    def _near(self, value: Any) -> Any:
        if self.accepts(value):
            return value
        for part in self._all:
            value = part._near(value)
        kind = _KINDS.get(type(value))
        branches = sorted(self._any, key=lambda branch: kind not in branch._types)
        attempts = (branch._near(value) for branch in branches)
        value = next((attempt for attempt in attempts if self.accepts(attempt)), value)
        for choice in self._schema.get("enum", []):
            if as_text(choice).casefold() == as_text(value).casefold():
                return choice
        converted = (self._as(one, value) for one in sorted(self._types, key=lambda one: one != kind))
        return next((attempt for attempt in converted if self.accepts(attempt)), value)

    def _as(self, kind: str, value: Any) -> Any:
        if kind == "object":
            value = from_json(value) if isinstance(value, str) else {} if value is None else value
            return self._object(value) if isinstance(value, dict) else value
        if kind == "array":
            return [self._items.fit(item) for item in as_list(value)]
        if value is None:
            return self._schema.get("default") or _BLANKS.get(kind)
        if kind == "string":
            return as_text(value)
        if kind == "boolean":
            return as_boolean(value)
        number = as_number(value)
        return round(number) if kind == "integer" and number is not None else number

    def _object(self, value: dict[str, Any]) -> dict[str, Any]:
        required = self._schema.get("required", [])
        result = {}
        for name, item in {**value, **{name: None for name in required if name not in value}}.items():
            mould = self._properties.get(name, self._others)
            if name in required:
                result[name] = mould.fit(item)
            elif mould.accepts(item):
                result[name] = item
            elif item is not None and mould.accepts(near := mould._near(item)):
                result[name] = near
        return result

    @cached_property
    def _stand_in(self) -> Any:
        from worldfleet.runtime.seeding.samples import sample

        blank = self._near(None)
        return blank if self.accepts(blank) else sample(self._schema, Random(0))

    @cached_property
    def _types(self) -> list[str]:
        declared = self._schema.get("type", ["object"] if "properties" in self._schema else [])
        return [declared] if isinstance(declared, str) else list(declared)

    @cached_property
    def _properties(self) -> dict[str, "Mould"]:
        return {name: Mould(part) for name, part in self._schema.get("properties", {}).items()}

    @cached_property
    def _others(self) -> "Mould":
        return Mould(self._schema.get("additionalProperties", True))

    @cached_property
    def _items(self) -> "Mould":
        return Mould(self._schema.get("items", True))

    @cached_property
    def _any(self) -> list["Mould"]:
        return [Mould(part) for word in ("anyOf", "oneOf") for part in self._schema.get(word, [])]

    @cached_property
    def _all(self) -> list["Mould"]:
        return [Mould(part) for part in self._schema.get("allOf", [])]
