"""JSON values that a JSON Schema accepts."""

import json
import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import Any

import jsonschema_rs

from worldfleet.formats.spec import Schema
from worldfleet.runtime.seeding.codes import standard_number
from worldfleet.runtime.seeding.patterns import matching
from worldfleet.runtime.seeding.texts import format_of, formatted, two_words
from worldfleet.runtime.seeding.words import singular

MAX_DEPTH = 24
MAX_VALUES = 20_000
MAX_LENGTH = 100_000
_ATTEMPTS = 24
_MISS = 25
"""What a rejected string counts for, since checking a pattern may be slow."""

_TYPE_OF_KEYWORD = {
    "properties": "object",
    "required": "object",
    "additionalProperties": "object",
    "items": "array",
    "prefixItems": "array",
    "minItems": "array",
    "minimum": "number",
    "maximum": "number",
}


def sample(schema: Any, rng: Random, name: str = "", *, full: bool = False) -> Any:
    """A value for a parameter or column called `name`. Objects get optional properties only if `full`.

    Where nothing acceptable is found (the schema may accept nothing), this is the last attempt: `fits` tells.
    """
    accepts, sampler = checker(schema), _Sampler(rng, float(full))
    for attempt in range(_ATTEMPTS):
        value = sampler.value(schema, name, 0)
        if sampler.count > MAX_VALUES or accepts(value):
            break
        # Conditions between properties are met by chance: all of them, none, or some.
        sampler.share = (float(full), float(not full), 0.5, 0.5)[(attempt + 1) % 4]
    return value


def fits(schema: Any, value: Any) -> bool:
    return checker(schema)(value)


def checker(schema: Any) -> Callable[[Any], bool]:
    """Whether `schema` accepts a value. A schema that is itself invalid accepts all."""
    return _checker(json.dumps(schema))


@lru_cache(maxsize=4096)
def _checker(text: str) -> Callable[[Any], bool]:
    options = jsonschema_rs.FancyRegexOptions(backtrack_limit=10_000)
    try:
        validator = jsonschema_rs.validator_for(
            json.loads(text), validate_formats=True, pattern_options=options, offline=True
        )
    except (ValueError, jsonschema_rs.ReferencingError):
        return lambda _: True
    return validator.is_valid


def type_of(schema: Schema) -> str:
    """The type to make, where the schema names several or none."""
    named = schema.get("type")
    if isinstance(named, list) and named:
        named = next((kind for kind in named if kind != "null"), "null")
    if isinstance(named, str):
        return named
    return next((kind for keyword, kind in _TYPE_OF_KEYWORD.items() if keyword in schema), "string")


def plain_branch(schema: Schema) -> Schema:
    """The schema with each union replaced by its first branch that is not null."""
    for keyword in ("anyOf", "oneOf"):
        if branches := _list(schema, keyword):
            return plain_branch(_merged(_without(schema, keyword), min(branches, key=_is_empty)))
    return schema


class _Sampler:
    def __init__(self, rng: Random, share: float) -> None:
        self.rng, self.count = rng, 0
        self.share = share
        """Of optional properties, how many to give."""

    def value(self, schema: Any, name: str, depth: int) -> Any:
        self.count += 1
        if depth > MAX_DEPTH or self.count > MAX_VALUES:
            return None
        schema = schema if isinstance(schema, dict) else {}
        if any(_list(schema, keyword) for keyword in ("allOf", "anyOf", "oneOf")):
            return self._combined(schema, name, depth)
        if "const" in schema:
            return schema["const"]
        if choices := _list(schema, "enum"):
            accepts = checker(schema)
            valid = [choice for choice in choices if accepts(choice)] or choices
            return self.rng.choice([choice for choice in valid if choice not in (None, "")] or valid)
        kind = type_of(schema)
        if kind == "object":
            return self._object(schema, depth)
        if kind == "array":
            return self._array(schema, name, depth)
        if kind in ("integer", "number"):
            return self._number(schema, kind == "integer")
        if kind == "boolean":
            return self.rng.random() < 0.5
        return None if kind == "null" else self._string(schema, name)

    def _combined(self, schema: Schema, name: str, depth: int) -> Any:
        keyword = next(keyword for keyword in ("allOf", "anyOf", "oneOf") if _list(schema, keyword))
        rest = _without(schema, keyword)
        if keyword == "allOf":
            for part in schema[keyword]:
                # Two unions cannot be merged, so one is settled here.
                for union in ("anyOf", "oneOf"):
                    if _list(rest, union) and isinstance(part, dict) and _list(part, union):
                        rest = _merged(_without(rest, union), self.rng.choice(rest[union]))
                rest = _merged(rest, part)
            return self.value(rest, name, depth + 1)
        # Authors put the usual branch first, and null says least.
        branches = sorted(schema[keyword], key=_is_empty)
        accepts = checker(schema)
        for branch in branches:
            if accepts(value := self.value(_merged(rest, branch), name, depth + 1)):
                break
        return value

    def _object(self, schema: Schema, depth: int) -> Schema:
        properties = _dict(schema, "properties")
        names = [name for name in _list(schema, "required") if isinstance(name, str)]
        optional = [name for name, part in properties.items() if name not in names and part is not False]
        least, most = _count(schema, "minProperties", 0), _count(schema, "maxProperties", MAX_VALUES)
        wanted = [name for name in optional if self.rng.random() < self.share]
        names += wanted[: max(0, most - len(names))]
        names += [name for name in optional if name not in names][: max(0, least - len(names))]
        for name in list(names):
            needed = _list(_dict(schema, "dependentRequired"), name) + _list(
                _dict(schema, "dependencies"), name
            )
            names += [other for other in needed if isinstance(other, str) and other not in names]
        key_schema, other = _dict(schema, "propertyNames"), schema.get("additionalProperties")
        for pattern, part in list(_dict(schema, "patternProperties").items())[:1]:
            key_schema, other = {"pattern": pattern}, part
        for _ in range(min(least, 1000) - len(names)):
            key = str(self.value({**key_schema, "type": "string"}, "key", depth + 1))
            names.append(key)
        ordered = [name for name in properties if name in names]
        ordered += [name for name in names if name not in properties]
        return {name: self.value(properties.get(name, other), name, depth + 1) for name in ordered}

    def _array(self, schema: Schema, name: str, depth: int) -> list[Any]:
        fixed = _list(schema, "prefixItems") or _list(schema, "items")
        if "contains" in schema and not fixed:
            fixed = [_merged(_dict(schema, "items"), schema["contains"])] * _count(schema, "minContains", 1)
        size = min(max(_count(schema, "minItems", 1), len(fixed), 1), _count(schema, "maxItems", MAX_VALUES))
        items: list[Any] = []
        seen: set[str] = set()
        for _ in range(size * 20):
            if len(items) == size or self.count > MAX_VALUES:
                break
            part = fixed[len(items)] if len(items) < len(fixed) else schema.get("items")
            item = self.value(part, singular(name), depth + 1)
            if not schema.get("uniqueItems") or repr(item) not in seen:
                seen.add(repr(item))
                items.append(item)
        return items

    def _number(self, schema: Schema, whole: bool) -> int | float:
        step = _number(schema, "multipleOf")
        steps = [abs(step)] if step else [Fraction(1, 10**places) for places in (0, 1, 2, 4, 8)]
        if whole:
            steps = [Fraction(steps[0].numerator)]
        ranges = [(step, *_multiples(schema, step)) for step in steps]
        step, low, high = next((found for found in ranges if found[2] - found[1] >= 2), ranges[-1])
        number = step * self.rng.randint(low, max(low, high))
        return int(number) if number.denominator == 1 else float(number)

    def _string(self, schema: Schema, name: str) -> str:
        accepts = checker(schema)
        for text in self._strings(schema, name):
            self.count += len(text) // 100
            if self.count > MAX_VALUES or accepts(text):
                break
            self.count += _MISS
        return text

    def _strings(self, schema: Schema, name: str) -> Iterator[str]:
        rng = self.rng
        kind = schema.get("format") or schema.get("contentEncoding") or format_of(name)
        if isinstance(kind, str) and (text := formatted(kind, rng)):
            yield text
        if text := standard_number(name, rng):
            yield text
        least = _count(schema, "minLength", 0, MAX_LENGTH)
        text = f"{two_words(rng)}-{rng.randint(100, 999)}"
        most = _count(schema, "maxLength", MAX_LENGTH, MAX_LENGTH)
        yield text.ljust(least, "x")[-most:].replace("-", "x", most < len(text)) if most else ""
        if isinstance(pattern := schema.get("pattern"), str):
            for stretch in (5, 8, least, least - 1, least // 2, most % 64, 3, 2, 1, 0, 12) * 4:
                if (match := matching(pattern, rng, stretch)) is None:
                    self.count += MAX_VALUES // 20
                    return
                yield match
                # An unanchored pattern leaves room to reach the length.
                yield match.ljust(least, "x")


def _multiples(schema: Schema, step: Fraction) -> tuple[int, int]:
    """The least and greatest multiple of `step` to choose from: in bounds, and near 1 to 100."""
    lows, highs = [], []
    if (bound := _number(schema, "minimum")) is not None:
        lows.append(math.ceil(bound / step) + (schema.get("exclusiveMinimum") is True))
    if (bound := _number(schema, "exclusiveMinimum")) is not None:
        lows.append(math.floor(bound / step) + 1)
    if (bound := _number(schema, "maximum")) is not None:
        highs.append(math.floor(bound / step) - (schema.get("exclusiveMaximum") is True))
    if (bound := _number(schema, "exclusiveMaximum")) is not None:
        highs.append(math.ceil(bound / step) - 1)
    low = max([*lows, 1])
    high = min([*highs, low + 99])
    return (low, high) if low <= high else (max([*lows, high - 99]), high)


def _merged(base: Schema, more: Any) -> Schema:
    if not isinstance(more, dict):
        return base
    merged = {**base, **more}
    if "required" in merged:
        both = _list(base, "required") + _list(more, "required")
        merged["required"] = list(dict.fromkeys(name for name in both if isinstance(name, str)))
    if "properties" in merged:
        own, others = _dict(base, "properties"), _dict(more, "properties")
        merged["properties"] = own | {name: _merged(_dict(own, name), part) for name, part in others.items()}
    return merged


def _without(schema: Schema, keyword: str) -> Schema:
    return {key: value for key, value in schema.items() if key != keyword}


def _is_empty(branch: Any) -> bool:
    return branch is False or (isinstance(branch, dict) and (type_of(branch) == "null" or "not" in branch))


def _list(schema: Schema, keyword: str) -> list[Any]:
    return value if isinstance(value := schema.get(keyword), list) else []


def _dict(schema: Schema, keyword: str) -> Schema:
    return value if isinstance(value := schema.get(keyword), dict) else {}


def _number(schema: Schema, keyword: str) -> Fraction | None:
    value = schema.get(keyword)
    finite = type(value) is int or (type(value) is float and math.isfinite(value))
    return Fraction(str(value)) if finite else None


def _count(schema: Schema, keyword: str, default: int, limit: int = MAX_VALUES) -> int:
    number = _number(schema, keyword)
    return default if number is None else max(0, min(int(number), limit))
