"""Rewrites a schema, node by node, into JSON Schema 2020-12 with every reference inlined."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from worldfleet.formats.spec import Schema
from worldfleet.harvest import keywords
from worldfleet.harvest.keywords import Note
from worldfleet.harvest.parsing import embedded, pointed_at

MAX_DEPTH = 32
MAX_INLINED = 200_000
"""About the characters that references may add to one schema."""

DEFINITIONS = ("$defs", "definitions")
_REFERENCES = ("$ref", "$dynamicRef", "$recursiveRef")
_IDENTITIES = ("$id", "$anchor", "$dynamicAnchor", "$recursiveAnchor", "$vocabulary", "$schema")
_OPEN_OR_CLOSED = ("items", "additionalProperties", "unevaluatedProperties", "unevaluatedItems")
_ONE = (*_OPEN_OR_CLOSED, "additionalItems", "contains", "propertyNames", "contentSchema")
_ONE_IN_PLACE = ("not", "if", "then", "else")
_LISTS = ("allOf", "anyOf", "oneOf", "prefixItems")
_MAPS = ("properties", "patternProperties", "dependentSchemas")
_NESTED = frozenset((*_ONE, *_ONE_IN_PLACE, *_LISTS, *_MAPS))
_DATA = ("default", "const", "enum", "examples")


class _TooLarge(Exception):
    pass


@dataclass(frozen=True)
class _Place:
    path: str = ""
    depth: int = 0
    targets: tuple[int, ...] = ()
    """The definitions being inlined around here, by identity."""
    partial: bool = False
    """The node adds conditions to a value that another node describes."""
    direct: bool = True
    """Only `properties` lead here."""

    def below(self, keyword: str, name: str = "") -> "_Place":
        step = f".{name}" if keyword == "properties" else "[]" if keyword in ("items", "prefixItems") else ""
        partial = keyword in (*_ONE_IN_PLACE, "allOf", "anyOf", "oneOf", "dependentSchemas")
        direct = self.direct and keyword == "properties"
        return _Place(self.path + step, self.depth + 1, self.targets, partial, direct)


def rewrite(schema: Schema) -> tuple[Schema, list[tuple[str, str]]]:
    """The rewritten schema, and each repair with the path of the value that it concerns."""
    reach = 12
    while True:
        rewriter = _Rewriter(schema, reach)
        try:
            return rewriter.node(schema, _Place(targets=(id(schema),))), rewriter.repairs
        except _TooLarge:
            # Cutting every branch at one depth is fairer than emptying whichever properties come last.
            reach = reach * 2 // 3


class _Rewriter:
    def __init__(self, root: Schema, reach: int) -> None:
        self.root, self.reach = root, reach
        self.repairs: list[tuple[str, str]] = []
        self.inlined = self.cuts = 0
        self.headers: set[str] = set()

    def node(self, raw: Any, place: _Place) -> Schema:
        def note(repair: str) -> None:
            self.repairs.append((repair, place.path.removeprefix(".")))

        node = _as_schema(raw, note)
        if place.depth > MAX_DEPTH:
            return self._cut(node, "Cut a schema that is nested too deeply", note)
        while key := next((key for key in _REFERENCES if key in node), None):
            target = self._resolve(reference := node.pop(key))
            if not isinstance(target, dict):
                self._cut({}, f"Left open the dangling reference {str(reference)[:80]!r}", note)
            elif id(target) in place.targets:
                node = self._cut(target, "Cut a recursive reference", note) | node
            elif len(place.targets) > self.reach:
                node = self._cut(target, "Cut a reference that would make the schema too large", note) | node
            else:
                node, place = _overlay(target, node), replace(place, targets=(*place.targets, id(target)))
                note("Inlined a reference")
        _drop_reference_machinery(node, note)
        if len(place.targets) > 1:
            self.inlined += 20 + sum(len(repr(value)) for key, value in node.items() if key not in _NESTED)
            if self.inlined > MAX_INLINED:
                raise _TooLarge
        keywords.repair_type(node, note)
        _modernise(node, note)
        keywords.repair_values(node, note)
        _gather_required(node, note)
        self._descend(node, place, note)
        _complete(node, place, note)
        keywords.repair_default(node, note)
        if place.depth:
            keywords.split_type_list(node, note)
        self._check_header(node, place, note)
        return node

    def _descend(self, node: Schema, place: _Place, note: Note) -> None:
        for key in [key for key in node if key in _NESTED]:
            value, cuts = node[key], self.cuts
            if key in _MAPS and isinstance(value, dict):
                names = [name for name in value if key != "patternProperties" or keywords.compiles(name)]
                node[key] = {name: self.node(value[name], place.below(key, name)) for name in names}
                if len(names) < len(value):
                    node["additionalProperties"] = True
                    note("Removed a property pattern that does not compile")
            elif key in _LISTS and isinstance(value, list) and value:
                node[key] = [self.node(branch, place.below(key)) for branch in value]
            elif key in _MAPS or key in _LISTS:
                del node[key]
                note(f"Removed an invalid {key}")
            elif not (isinstance(value, bool) and key in _OPEN_OR_CLOSED):
                node[key] = self.node(value, place.below(key))
            # An open schema matches everything, which turns these keywords against valid values.
            if self.cuts > cuts and key in ("oneOf", "not", "if"):
                branches = node.pop(key)
                if key == "oneOf" and "anyOf" not in node:
                    node["anyOf"] = branches
                note(f"Loosened a {key} that holds a cut schema")

    def _cut(self, schema: Schema, repair: str, note: Note) -> Schema:
        self.cuts += 1
        note(repair)
        return {"type": "object"} if schema.get("type") == "object" else {}

    def _resolve(self, reference: Any) -> Any:
        if not isinstance(reference, str):
            return None
        if reference == "#" or reference.startswith("#/"):
            target: Any = self.root
            for step in unquote(reference).split("/")[1:]:
                target = pointed_at(target, step)
            if target is not None:
                return target
        return self._named.get(reference)

    @cached_property
    def _named(self) -> dict[str, Any]:
        """Schemas by id or anchor, and definitions that were left behind when their schema was nested."""
        named = {}
        for node in objects_in(self.root):
            for key, prefix in (("$id", ""), ("$anchor", "#"), ("$dynamicAnchor", "#")):
                if isinstance(node.get(key), str):
                    named[prefix + node[key]] = node
            for key in DEFINITIONS:
                if isinstance(node.get(key), dict):
                    named |= {f"#/{key}/{name}": target for name, target in node[key].items()}
        return named

    def _check_header(self, node: Schema, place: _Place, note: Note) -> None:
        """Clients must hide a tool whose `x-mcp-header` breaks any of these rules."""
        if "x-mcp-header" not in node:
            return
        header = node["x-mcp-header"]
        is_token = isinstance(header, str) and re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", header, re.ASCII)
        on_scalar = place.direct and node.get("type") in ("string", "integer", "boolean")
        if is_token and on_scalar and header.lower() not in self.headers:
            self.headers.add(header.lower())
        else:
            del node["x-mcp-header"]
            note("Removed an invalid x-mcp-header")


def _as_schema(raw: Any, note: Note) -> Schema:
    if isinstance(raw, dict):
        return dict(raw)
    note("Wrote a bare value as a schema")
    if isinstance(parsed := embedded(raw), dict):
        return parsed
    if isinstance(raw, str):
        return keywords.read_type(raw) or {"description": raw}
    return {"not": {}} if raw is False else {}


def _overlay(target: Schema, siblings: Schema) -> Schema:
    merged = target | siblings
    if isinstance(target.get("properties"), dict) and isinstance(siblings.get("properties"), dict):
        merged["properties"] = target["properties"] | siblings["properties"]
    if isinstance(target.get("required"), list) and isinstance(siblings.get("required"), list):
        merged["required"] = target["required"] + siblings["required"]
    return merged


def objects_in(value: Any) -> Iterator[Schema]:
    if isinstance(value, dict):
        yield value
    for child in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from objects_in(child)


def _drop_reference_machinery(node: Schema, note: Note) -> None:
    for key, value in list(node.items()):
        if key in _NESTED or key in _DATA or key == "dependencies":
            continue
        if key in DEFINITIONS:
            del node[key]
        elif key in _IDENTITIES or any("$ref" in inner for inner in objects_in(value)):
            del node[key]
            note(f"Removed {key[:40]}, which only references need")


def _modernise(node: Schema, note: Note) -> None:
    if isinstance(node.get("items"), list):
        node["prefixItems"], node["items"] = node["items"], node.pop("additionalItems", {})
        note("Wrote a list of items as prefixItems")
    if "dependencies" in node:
        dependencies = node.pop("dependencies")
        for name, value in dependencies.items() if isinstance(dependencies, dict) else ():
            key = "dependentRequired" if isinstance(value, list) else "dependentSchemas"
            node[key] = (node[key] if isinstance(node.get(key), dict) else {}) | {name: value}
        note("Rewrote the draft-4 dependencies")
    if node.get("properties") == []:  # how PHP and Lua write an empty object
        node["properties"] = {}
        note("Wrote an empty list of properties as an object")


def _gather_required(node: Schema, note: Note) -> None:
    if "required" in node and not keywords.is_names(required := node["required"]):
        listed = required if isinstance(required, list) else []
        node["required"] = list(dict.fromkeys(name for name in listed if isinstance(name, str)))
        if not node["required"]:
            del node["required"]
        if not isinstance(required, bool):
            note("Removed what is not a name from required")
    properties = node.get("properties")
    children = properties.items() if isinstance(properties, dict) else ()
    flags = {name: child.get("required") for name, child in children if isinstance(child, dict)}
    if flagged := [name for name, flag in flags.items() if flag is True]:
        node["required"] = list(dict.fromkeys([*node.get("required", []), *flagged]))
    if any(isinstance(flag, bool) for flag in flags.values()):
        note("Moved required flags from properties into a list")


def _complete(node: Schema, place: _Place, note: Note) -> None:
    if "array" in keywords.types_of(node) and node.get("items", True) is True:
        node["items"] = {}
        note("Gave an array open items")
    described_elsewhere = place.partial or any(key in node for key in ("allOf", "anyOf", "oneOf"))
    if "properties" in node and not described_elsewhere:
        declare_required(node, note)


def declare_required(node: Schema, note: Note) -> None:
    """Beside documented properties such a name is usually stale, so calls may give it or leave it out."""
    documented = bool(node["properties"])
    undeclared = [name for name in node.get("required", []) if name not in node["properties"]]
    if documented and undeclared:
        node["required"] = [name for name in node["required"] if name in node["properties"]]
    for name in undeclared:
        node["properties"][name] = {}
        note(f"Declared {name[:80]!r}, which only required named{', as optional' if documented else ''}")
