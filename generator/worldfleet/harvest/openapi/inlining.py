"""OpenAPI's schemas as plain JSON Schema, without references, and small enough for clients to list."""

import json
from dataclasses import dataclass, replace
from typing import Any

from worldfleet.formats.spec import Schema
from worldfleet.harvest.openapi.references import References, Unreachable
from worldfleet.harvest.parsing import listed, mapping
from worldfleet.harvest.schemas import Unusable

MAX_PARTS = 30_000
"""In one schema, counting each use of a reference, and each 100 characters of a part as one more."""

_KEPT = {
    *("type", "format", "enum", "const", "default", "pattern", "multipleOf", "uniqueItems"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"),
    *(end + what for end in ("min", "max") for what in ("Length", "Items", "Properties")),
}
_UNIONS = ("oneOf", "anyOf")
_BUDGETS = {"input": 12_000, "output": 8_000}
"""The characters beyond which a schema shows fewer levels of objects."""
_BUDGET_FOR_RECORDS = 40_000
"""The same for the second level, at which the fields of a record in an envelope are."""
_MOST_LEVELS = 5
_REQUIRED_LEVELS = 3
"""How far below the last level required properties are still shown, so that results have them."""
_MOST_TELLING = 3
_PLAIN = ("string", "integer", "number", ["string", "null"])
_MOST_NESTED = 12
_LONGEST_DESCRIPTION = 300
_LONGEST_EXAMPLE = 60


@dataclass(frozen=True)
class _Place:
    output: bool
    levels: int
    """How many more levels of objects are shown whole."""
    around: tuple[str, ...] = ()
    """The references being inlined since the nearest object."""


class Inliner:
    def __init__(self, references: References) -> None:
        self.references = references
        self.faults: dict[str, None] = {}
        """Why some parts were left open, a sentence each."""
        self._known: dict[tuple[str, _Place], tuple[Schema, bool, int]] = {}
        self._cuts = self._parts = 0

    def schema(self, raw: Any, *, output: bool) -> tuple[Schema, bool]:
        """The schema, and whether optional properties of its deeper objects were left out.

        Raises `Unusable`.
        """
        found: tuple[Schema, bool] | None = None
        for levels in range(1, _MOST_LEVELS + 1):
            cuts, self._parts = self._cuts, 0
            try:
                schema = self._node(raw, _Place(output, levels))
            except Unusable:
                if found:
                    break
                raise
            budget = _BUDGET_FOR_RECORDS if levels == 2 else _BUDGETS["output" if output else "input"]
            if found and not _within(schema, budget):
                break
            found = schema, self._cuts > cuts
            if not found[1]:
                break
        assert found
        return found

    def _node(self, raw: Any, place: _Place) -> Schema:
        raw = mapping(raw)
        parts = [self._referred(raw["$ref"], place)] if isinstance(raw.get("$ref"), str) else []
        parts += [self._node(part, place) for part in listed(raw.get("allOf"))]
        node = self._own(raw, place)
        if place.output and "type" in raw and (raw.get("nullable") is True or raw.get("x-nullable") is True):
            node = _nullable(node)
        for part in reversed(parts):
            node = _joined(part, node)
        return node

    def _referred(self, reference: str, place: _Place) -> Schema:
        if reference in place.around or len(place.around) > _MOST_NESTED:
            return {}
        if (reference, place) not in self._known:
            cuts, parts = self._cuts, self._parts
            try:
                target = self.references.target(reference)
            except Unreachable as error:
                self.faults[f"{error}; any value is accepted in its place"] = None
                return {}
            node = self._node(target, replace(place, around=(*place.around, reference)))
            if "properties" in node:
                # The name is what shows that two operations speak of one kind of record.
                name = reference.rpartition("/")[2].removesuffix(".yaml").removesuffix(".yml")
                node = node | {"title": name.removesuffix(".json")[:80]}
            self._known[reference, place] = node, self._cuts > cuts, self._parts - parts
            return node
        node, cut, parts = self._known[reference, place]
        self._cuts += cut
        self._count(parts)
        return node

    def _count(self, parts: int) -> None:
        self._parts += parts
        if self._parts > MAX_PARTS:
            raise Unusable(f"has more than {MAX_PARTS:,} parts, once its references are followed")

    def _own(self, raw: Schema, place: _Place) -> Schema:
        node = {key: value for key, value in raw.items() if key in _KEPT}
        self._count(1 + len(repr(node)) // 100)
        if node.get("type") == "file":
            node |= {"type": "string", "format": "binary"}
        node |= _prose(raw, place)
        items = raw.get("items")
        if "type" not in raw and (listed(items) or mapping(items).keys() & {*_UNIONS}):
            # With no type, `items` constrains no object. Generators write a union of objects in this way.
            return self._node({"anyOf": items} if listed(items) else items, place)
        if items is not None or node.get("type") == "array":
            node["items"] = self._node({"anyOf": items} if listed(items) else items, place)
            node.setdefault("type", "array")
        for word in _UNIONS:
            cuts = self._cuts
            if branches := [self._node(branch, place) for branch in listed(raw.get(word))]:
                # A call that fits two branches is no error; and branches that were cut may overlap.
                exact = place.output and self._cuts == cuts and all(branches)
                node = _joined(branches[0], node) if len(branches) == 1 else node
                node |= {word if exact else "anyOf": branches} if len(branches) > 1 else {}
        return node | self._members(raw, place)

    def _members(self, raw: Schema, place: _Place) -> Schema:
        declared, others = mapping(raw.get("properties")), raw.get("additionalProperties")
        one_way = "writeOnly" if place.output else "readOnly"
        hidden = {name for name, part in declared.items() if self._peek(part).get(one_way) is True}
        required = [name for name in listed(raw.get("required")) if isinstance(name, str)]
        required = [name for name in required if name not in hidden and place.levels > -_REQUIRED_LEVELS]
        shown = [name for name in declared if name not in hidden]
        if place.levels <= 0:
            kept = {*required, *(self._telling(declared, shown) if place.levels == 0 else [])}
            shown = [name for name in shown if name in kept]
        cut = len(shown) + len(hidden) < len(declared) or (bool(mapping(others)) and place.levels <= 0)
        self._cuts += cut
        below = _Place(place.output, place.levels - 1)
        node: Schema = {"type": "object"} if (declared or others) and "type" not in raw else {}
        if declared:
            node["properties"] = {name: self._node(declared[name], below) for name in shown}
            # Results must have what is required, even if it is described nowhere.
            node["properties"] |= {name: {} for name in required if place.output and name not in declared}
        if required:
            node["required"] = required
        if not cut and (mapping(others) or isinstance(others, bool)):
            node["additionalProperties"] = self._node(others, below) if mapping(others) else others
        return node

    def _telling(self, declared: Schema, names: list[str]) -> list[str]:
        """A few plain properties that say what an object is, where there is no room for all."""
        plain = [name for name in names if self._peek(declared[name]).get("type") in _PLAIN]
        plain.sort(key=lambda name: (name.lower() not in ("id", "name"), not name.lower().endswith("id")))
        return plain[:_MOST_TELLING]

    def _peek(self, part: Any) -> Schema:
        try:
            return self.references.follow(part)
        except Unreachable:
            return {}


def example_of(value: Any) -> Schema:
    """The keyword that offers `value` as an example, if it is a short and plain one."""
    plain = isinstance(value, str | int | float) and not isinstance(value, bool)
    return {"examples": [value]} if plain and 0 < len(str(value)) <= _LONGEST_EXAMPLE else {}


def brief(text: Any, longest: int = _LONGEST_DESCRIPTION) -> str:
    """`text` on one line, ending at a sentence if it must be cut."""
    whole = " ".join(text.split()) if isinstance(text, str) else ""
    if len(whole) <= longest:
        return whole
    sentences, stop, _ = whole[:longest].rpartition(". ")
    return f"{sentences}." if stop else f"{whole[: longest - 3]}..."


def _prose(raw: Schema, place: _Place) -> Schema:
    about = "" if place.output else brief(raw.get("description"))
    example = {} if "enum" in raw else example_of(raw.get("example", [*listed(raw.get("examples")), None][0]))
    return ({"description": about} if about else {}) | example


def _joined(first: Schema, second: Schema) -> Schema:
    """One schema for what meets both. Where they disagree, the second refines the first."""
    if not first or not second:
        return first or second
    joined = first | second
    ours, theirs = first.get("properties", {}), second.get("properties", {})
    if ours and "properties" in second:
        joined["properties"] = ours | {name: _joined(ours.get(name, {}), theirs[name]) for name in theirs}
    if "required" in first and "required" in second:
        joined["required"] = list(dict.fromkeys([*first["required"], *second["required"]]))
    if "items" in first and "items" in second:
        joined["items"] = _joined(first["items"], second["items"])
    if isinstance(first.get("type"), str):
        joined["type"] = first["type"]
    allowed = set(map(repr, listed(first.get("enum"))))
    if common := [value for value in listed(second.get("enum")) if repr(value) in allowed]:
        joined["enum"] = common
    return joined


def _nullable(node: Schema) -> Schema:
    """Null joins only a plain type: beside a union or a list of values, OpenAPI 3.0 does not allow it."""
    if isinstance(node.get("type"), str) and not node.keys() & {"enum", *_UNIONS}:
        return node | {"type": [node["type"], "null"]}
    return node


def _within(schema: Schema, budget: int) -> bool:
    """Shared parts can make the whole text vast, so it is not written out."""
    for chunk in json.JSONEncoder(separators=(",", ":")).iterencode(schema):
        if (budget := budget - len(chunk)) < 0:
            return False
    return True
