"""Comparing what a step expects with what came."""

import json
from collections.abc import Iterator
from typing import Any

from worldfleet.runtime.db.cells import from_json


def difference(expected: Any, actual: Any, place: str) -> str | None:
    """Where `actual` first fails to hold `expected`. Objects may have more keys; lists may not be longer."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        for name, part in expected.items():
            if name not in actual:
                return f"expected {place}.{name} to be {brief(part)}, but {place} is {brief(actual)}"
            if found := difference(part, actual[name], f"{place}.{name}"):
                return found
        return None
    if isinstance(expected, list) and isinstance(actual, list):
        if len(expected) != len(actual):
            return f"expected {place} to have length {len(expected)}, got {len(actual)}: {brief(actual)}"
        for index, pair in enumerate(zip(expected, actual, strict=True)):
            if found := difference(*pair, f"{place}.{index}"):
                return found
        return None
    if _equal(expected, actual):
        return None
    return f"expected {place} to be {brief(expected)}, got {brief(actual)}"


def holds(actual: Any, expected: Any) -> bool:
    """Whether there is no `difference`, without the cost of wording one."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return all(name in actual and holds(actual[name], part) for name, part in expected.items())
    if isinstance(expected, list) and isinstance(actual, list):
        return len(expected) == len(actual) and all(map(holds, actual, expected))
    return _equal(expected, actual)


def holds_somewhere(actual: Any, expected: Any) -> bool:
    return any(holds(part, expected) for part in _parts(actual))


def begins(actual: Any, expected: Any) -> bool:
    """As `holds`; but a list may go on, None is anything, and JSON in text counts as what it spells."""
    if isinstance(actual, str) and isinstance(expected, dict | list):
        actual = from_json(actual)
    if isinstance(expected, dict) and isinstance(actual, dict):
        return all(begins(actual.get(name), part) for name, part in expected.items())
    if isinstance(expected, list) and isinstance(actual, list):
        return len(expected) <= len(actual) and all(map(begins, actual, expected))
    return expected is None or _equal(expected, actual)


def brief(value: Any, most: int = 240) -> str:
    """`value` as JSON, cut to a length that suits a message."""
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= most else f"{text[:most]}..."


def _parts(value: Any) -> Iterator[Any]:
    yield value
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _parts(item)


def _equal(first: Any, second: Any) -> bool:
    """A number equals its own text, since services differ in which they give. `true` is not 1."""
    for text, number in ((first, second), (second, first)):
        if isinstance(text, str) and type(number) in (int, float):
            return text == str(number) or (number % 1 == 0 and text in (f"{int(number)}", f"{int(number)}.0"))
    return isinstance(first, bool) == isinstance(second, bool) and bool(first == second)
