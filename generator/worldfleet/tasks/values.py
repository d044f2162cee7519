"""When two values say the same, and when a text says a value."""

import json
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from worldfleet.formats.task import ANY, NEW

_TIME = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d\S*)?")
_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:\.\d+)?")


def canonical(value: Any) -> Any:
    """Equal for one value however it is spelled: in any case, as text or a number, in any time zone."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, str):
        return _canonical_text(value)
    return round(value, 6) if isinstance(value, float) else value


@lru_cache(maxsize=1 << 16)
def _canonical_text(text: str) -> Any:
    text = " ".join(text.split())
    if _NUMBER.fullmatch(text):
        return round(float(text), 6)
    if _TIME.fullmatch(text):
        with suppress(ValueError):
            moment = datetime.fromisoformat(text)
            return moment.replace(tzinfo=moment.tzinfo or UTC)
    return _folded(text).removesuffix(".") or None


def holds(expected: Any, actual: Any, keys: Mapping[str, Any], *, whole: bool = True) -> bool:
    """Whether `actual` is as expected. Lists have no order. `keys` gives those of the new rows.

    Unless it must be `whole`, an object may have more entries.
    """
    if isinstance(expected, dict):
        if ANY in expected:
            return True
        if NEW in expected:
            return expected[NEW] in keys and holds(keys[expected[NEW]], actual, {})
        if not isinstance(actual, dict):
            return False
        names = {*expected, *actual} if whole else expected
        return all(holds(expected.get(name), actual.get(name), keys, whole=whole) for name in names)
    if isinstance(expected, list):
        if not isinstance(actual, list) or len(actual) != len(expected):
            return not expected and actual is None
        left = list(actual)
        for item in sorted(expected, key=lambda item: ANY in repr(item)):
            at = next((at for at, one in enumerate(left) if holds(item, one, keys, whole=whole)), None)
            if at is None:
                return False
            del left[at]
        return True
    if isinstance(actual, dict | list):
        return expected is None and not actual
    return bool(canonical(expected) == canonical(actual))


def says(text: str, value: Any) -> bool:
    """Whether `value` stands in `text` as whole words. Underscores match spaces."""
    text, sought = _spaced(text), _spaced(spelled(value)).removesuffix(".")
    at = text.find(sought) if sought else -1
    while at >= 0:
        end = at + len(sought)
        if not _continues(text[max(at - 2, 0) : at][::-1]) and not _continues(text[end : end + 2]):
            return True
        at = text.find(sought, at + 1)
    return False


def _continues(beyond: str) -> bool:
    """Whether these characters, read outwards, go on with a word, a number or an address."""
    beyond = beyond.lstrip(".-@/") if beyond[:1] in ".-@/" and len(beyond) == 2 else beyond
    return beyond[:1].isascii() and beyond[:1].isalnum()


@lru_cache(maxsize=1024)
def _spaced(text: str) -> str:
    return " ".join(_folded(text).replace("_", " ").split())


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text.casefold())


def spelled(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def shown(value: Any) -> str:
    """For an explanation."""
    if isinstance(value, dict) and NEW in value:
        return f"that of the new row {value[NEW]}"
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 120 else f"{text[:117]}..."
