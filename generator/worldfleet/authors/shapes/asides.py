"""What stands beside the record in a result: counts, cursors, acknowledgements and the call's arguments."""

from typing import Any

from worldfleet.authors import parameters
from worldfleet.authors.emit.action import Action
from worldfleet.authors.shapes.fields import Fields, stem
from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.results import constant, field
from worldfleet.formats.spec import Schema

HOLDERS = {
    "result",
    "data",
    "item",
    "record",
    "value",
    "row",
    "entry",
    "node",
    "response",
    "document",
    "hit",
}
_COUNTS = {"count", "total", "size"}
_DONE = {"success", "ok", "successful", "succeeded", "acknowledged", "done"}
_SAYINGS = {("message",), ("summary",), ("msg",), ("detail",)}
_PAST = {"create": "created", "copy": "copied", "delete": "deleted", "update": "updated", "upsert": "saved"}
_PREFERRED = ("object", None, "array", "string", "integer", "number", "boolean")


class Asides:
    def __init__(self, action: Action, blueprint: Blueprint) -> None:
        self.action, self.plan, self.blueprint = action, action.plan, blueprint
        self.fields = Fields(blueprint, action.plan.result_table)
        self.several = self.plan.op == "list" or action.batch or action.tallies
        self.carries = False
        """Whether the template gives any of what the function returns."""

    def aside(self, name: str, schema: Schema, *, required: bool) -> Any:
        """The template for the field, if it is one of these."""
        said, kind, op = stem(name), schema.get("type"), self.plan.op
        if "const" in schema:
            return constant(schema["const"])
        if kind == "boolean" and said:
            if op == "list" and {"more", "next", "truncated"} & set(said):
                return "{has_more}"
            if said[-1] in _DONE or (op in _PAST and said[-1].endswith("ed")):
                return True
        if op == "list" and kind == "string" and {"cursor", "offset", "token", "next"} & set(said):
            return None if {"step", "prev", "previous"} & set(said) else "{next_cursor}"
        if echo := self._echo(name):
            return echo
        if kind in ("integer", "number") and _COUNTS & set(said) and (self.several or op == "delete"):
            others = set(said) - _COUNTS - HOLDERS - {"query", "match", "matched", "returned"}
            if op == "list" and others and not any(map(self.fields.is_meant, others)):
                return None
            self.carries |= self.several
            return self.count(total="total" in said or said == ("count",)) if self.several else 1
        if kind == "string" and said in _SAYINGS and required and (op in _PAST or self.several):
            noun = self.fields.name.replace("_", " ") if self.several else self.fields.table.noun
            return constant(f"{noun[:1].upper()}{noun[1:]} {_PAST.get(op, 'found')}.")
        if kind == "object" and op == "list" and schema.get("properties"):
            inner = {one: branch(part) for one, part in schema["properties"].items()}
            found = {field(one): self.aside(one, part, required=False) for one, part in inner.items()}
            return {one: part for one, part in found.items() if part is not None} or None
        column = None if self.several else self.fields.holding(name, schema)
        return column and f"{{{column}}}"

    def count(self, *, total: bool) -> str:
        """The number of rows given; with `total`, of all that match."""
        if self.action.tallies:
            return "{count}"
        return "{total}" if total and self.plan.op == "list" else f"{{{self.fields.name}|count}}"

    def _echo(self, name: str) -> str | None:
        declared = self.action.tool.input_schema.get("properties", {})
        own = next((one for one in declared if stem(one) == stem(name) and one.isidentifier()), None)
        return own and f"{{$args.{own}}}"


def branch(schema: Any) -> Schema:
    """The branch of a union that can hold the most."""
    if not isinstance(schema, dict):
        return {}
    branches = [branch(one) for word in ("anyOf", "oneOf") for one in schema.get(word, [])]
    branches = [one for one in branches if one.get("type") in _PREFERRED]
    if not branches or "properties" in schema:
        return parameters.plain(schema)
    return min(branches, key=lambda one: _PREFERRED.index(one.get("type")))
