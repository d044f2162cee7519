"""Building valid arguments around the parameters that a case is about."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any

from worldfleet.authors import parameters
from worldfleet.authors.emit.action import Action
from worldfleet.authors.emit.cases.escaping import Escaped, escaped
from worldfleet.formats.spec import Schema
from worldfleet.runtime.db.cells import as_text
from worldfleet.runtime.seeding.samples import checker, fits, sample

Route = tuple[str, ...]
Layout = dict[str, Schema]
"""The parameters that one call gives, each with its schema in the branches that the call takes."""

_Give = Callable[[str, Schema, int], Any]
"""The value for a path, given its schema and the number of its item in a batch."""


def _spelled(value: Any) -> str:
    """An object or a list, for a parameter that takes it as text."""
    flat = isinstance(value, list) and not isinstance(value[0], dict | list)
    return ",".join(map(as_text, value)) if flat else json.dumps(value)


class Calls:
    """The shapes that calls of a tool can take. `paths` are the parameters whose values matter."""

    def __init__(self, action: Action, paths: Iterable[str]) -> None:
        self._schema = action.tool.input_schema
        self._routes = {path: tuple(action.steps(path)) for path in paths}
        self._paths = {route: path for path, route in self._routes.items()}
        self._envelopes = {route[:depth] for route in self._paths for depth in range(len(route))}
        self._accepts = checker(self._schema)
        for path, value in action.chosen.items():
            self._schema = _narrowed(self._schema, self._routes[path], value)
        self._samples: dict[tuple[Route, int], Any] = {}
        self._layouts: dict[tuple[str, ...], Layout | None] = {}

    def layout(self, wanted: Iterable[str]) -> Layout | None:
        """`wanted` and whatever must come with them, or None if no valid call gives them all."""
        paths = tuple(dict.fromkeys(wanted))
        if paths not in self._layouts:
            # Where the schema asks for one of several parameters, any will do.
            attempts = (self._attempt([*paths, *more]) for more in [(), *zip(self._routes)])
            self._layouts[paths] = next((layout for layout, valid in attempts if valid), None)
        return self._layouts[paths]

    def least(self, wanted: Iterable[str]) -> Layout:
        """As `layout`, or else the nearest thing, so that a case shows the schema's complaint."""
        layout = self.layout(paths := list(wanted))
        return self._attempt(paths)[0] if layout is None else layout

    def rounds(self, base: Sequence[str], wanted: Mapping[str, str]) -> list[Layout]:
        """Few calls that together give each of `wanted`, keeping apart those with the same value there."""
        rounds: list[Layout] = []
        left = list(wanted)
        while left or not rounds:
            chosen = list({wanted[path]: path for path in reversed(left)}.values())[::-1]
            if self.layout([*base, *chosen]) is None:
                candidates, chosen = chosen, []
                for path in candidates:
                    chosen += [path] if self._attempt([*base, *chosen, path])[1] else []
                if not chosen and rounds:
                    break
            rounds.append(self.least([*base, *chosen]))
            left = [path for path in left if path not in rounds[-1]]
        return rounds

    def takes(self, layout: Layout, count: int) -> bool:
        """Whether a batch may have `count` items."""
        return self._accepts(self._build(list(layout), self._trial, count))

    def arguments(self, items: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        """A call with these values, by path. Values outside the batch come from the first item."""

        def give(path: str, schema: Schema, index: int) -> Any:
            return items[index][path] if path in items[index] else self._trial(path, schema, index)

        return self._build(list(items[0]), give, len(items), lambda value: Escaped(_spelled(escaped(value))))

    def _attempt(self, paths: Sequence[str]) -> tuple[Layout, bool]:
        layout: Layout = {}

        def give(path: str, schema: Schema, index: int) -> Any:
            layout[path] = schema
            return self._trial(path, schema, index)

        valid = self._accepts(self._build(paths, give, 1))
        return {path: layout[path] for path in self._routes if path in layout}, valid

    def _trial(self, path: str, schema: Schema, index: int) -> Any:
        return self._sample(self._routes[path], schema, index)

    def _sample(self, route: Route, schema: Schema, index: int) -> Any:
        if (route, index) not in self._samples:
            self._samples[route, index] = sample(schema, Random(f"{route}{index}"), route[-1])
        return self._samples[route, index]

    def _build(
        self, paths: Sequence[str], give: _Give, count: int, spell: Callable[[Any], str] = _spelled
    ) -> dict[str, Any]:
        def build(schema: Schema, route: Route, wanted: list[Route], index: int) -> Any:
            within: dict[str, list[Route]] = {}
            for one in (one for one in wanted if len(one) > len(route)):
                within.setdefault(one[len(route)], []).append(one)
            below = list(within)
            if not below and route in self._paths:
                return give(self._paths[route], schema, index)
            if route and route not in self._envelopes:
                return self._sample(route, schema, index)
            schema = _branch(schema, below)
            in_text = schema.get("type") == "string"
            if "[]" in below or schema.get("type") == "array":
                indexes = range(count) if below and "[]" not in route else [index]
                items = [build(_part(schema, "[]"), (*route, "[]"), wanted, n) for n in indexes]
                return spell(items) if in_text else items
            declared = schema.get("properties", {})
            names = dict.fromkeys([*below, *schema.get("required", [])])
            value = {}
            for name in [
                *(name for name in declared if name in names),
                *(n for n in names if n not in declared),
            ]:
                value[name] = build(_part(schema, name), (*route, name), within.get(name, []), index)
            return spell(value) if in_text else value

        args: dict[str, Any] = build(self._schema, (), [self._routes[path] for path in paths], 0)
        return args


def _narrowed(schema: Schema, route: Route, value: Any) -> Schema:
    """`schema` without the branches of unions that rule out `value` at `route`."""
    if not route:
        return schema
    narrowed = dict(schema)
    for word in ("anyOf", "oneOf"):
        branches = [branch for branch in schema.get(word, []) if isinstance(branch, dict)]
        open_to = [
            branch for branch in branches if fits(parameters.declared_at(branch, ".".join(route)), value)
        ]
        if open_to:
            narrowed[word] = [_narrowed(branch, route, value) for branch in open_to]
    if route[0] in (properties := schema.get("properties", {})):
        narrowed["properties"] = {
            **properties,
            route[0]: _narrowed(_part(schema, route[0]), route[1:], value),
        }
    return narrowed


def _part(schema: Schema, step: str) -> Schema:
    if step == "[]":
        part = schema.get("items")
    else:
        part = schema.get("properties", {}).get(step, schema.get("additionalProperties"))
    return part if isinstance(part, dict) else {}


def _branch(schema: Schema, names: Sequence[str]) -> Schema:
    """`schema` narrowed to the branch of each union that best suits a value with these parts."""
    word = next((word for word in ("anyOf", "oneOf") if schema.get(word)), None)
    if word is None:
        return parameters.plain(schema)
    rest = {key: value for key, value in schema.items() if key != word}
    branches = [_branch(branch, names) for branch in schema[word] if isinstance(branch, dict)]

    def suits(branch: Schema) -> tuple[bool, int, int, bool]:
        kind, declared = branch.get("type"), branch.get("properties", {})
        known = sum(name in declared or (name == "[]" and kind == "array") for name in names)
        needed = sum(name in branch.get("required", []) for name in names)
        return kind != "null", known, needed, kind in ("object", "array")

    return parameters.plain({"allOf": [max(branches, key=suits, default={}), _branch(rest, names)]})
