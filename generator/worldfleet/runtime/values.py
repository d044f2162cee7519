"""The one check on every value that enters or leaves tool code: it is JSON, and of a bounded size."""

import math
from typing import Any

from worldfleet.formats.limits import MAX_DIGITS

MAX_SIZE = 8 << 20
"""Characters of text, plus `_ITEM` for each value, so that a list that holds itself twice over is stopped."""
MAX_DEPTH = 64
_ITEM = 16
_TOO_LARGE = 10**MAX_DIGITS
_SEQUENCES = (list, tuple)


class Unfit(Exception):
    """The message completes a sentence that starts with the value's name."""


class Unusable(Unfit):
    """Text or a number that cannot be kept. Unlike a wrong type, this can come of an agent's arguments."""


class TooDeep(Unfit):
    """Nested beyond the depth that was allowed."""


def as_json(value: object, depth: int = MAX_DEPTH) -> Any:
    """A copy of `value` that is made of JSON's types alone. Tuples become lists."""
    kind = type(value)
    return (_copy_dict if kind is dict else _copy_list if kind is tuple else _copy)(value, [MAX_SIZE], depth)


def surely_fits(text: str) -> bool:
    """Whether `as_json` would pass the value of JSON's types that `text` encodes. False if in doubt."""
    return (
        len(text) <= MAX_SIZE // _ITEM
        and text.count("[") + text.count("{") <= MAX_DEPTH
        and "NaN" not in text
        and "Infinity" not in text
    )


def _copy(value: Any, room: list[int], depth: int) -> Any:
    if isinstance(value, _SEQUENCES):
        return _copy_list(value, room, depth)
    if isinstance(value, dict):
        return _copy_dict(value, room, depth)
    if isinstance(value, str):
        room[0] -= len(value)
        if room[0] < 0:
            raise _past()
        return _text(value)
    if value is None or value is True or value is False:
        return value
    if isinstance(value, int):
        if abs(value) >= _TOO_LARGE:
            raise Unusable(f"holds a number of more than {MAX_DIGITS} digits")
        return int(value)
    if isinstance(value, float):
        if not math.isfinite(value):
            raise Unusable(f"holds {value}, which is not JSON")
        return float(value)
    raise Unfit(f"holds a {type(value).__name__}, which is not JSON")


# Most values are ASCII text, and a call for each would double the cost of a listing.
def _copy_list(value: Any, room: list[int], depth: int) -> list[Any]:
    copy, size = [], _ITEM * len(value)
    if not depth or size > room[0]:
        raise _past(depth)
    for item in value:
        if type(item) is str and item.isascii():
            size += len(item)
        elif item is not None:
            item = (_copy_dict if type(item) is dict else _copy)(item, room, depth - 1)
        copy.append(item)
    room[0] -= size
    if room[0] < 0:
        raise _past()
    return copy


def _copy_dict(value: Any, room: list[int], depth: int) -> dict[str, Any]:
    size = _ITEM * len(value)
    if not depth or size > room[0]:
        raise _past(depth)
    copy = {**value}
    for key, item in value.items():
        if type(key) is not str:
            return _copy_dict(_with_text_keys(value), room, depth)
        if type(item) is str and item.isascii():
            size += len(item)
        elif item is not None and not (type(item) is int and -(2**63) < item < 2**63):
            copy[key] = (_copy_list if type(item) is list else _copy)(item, room, depth - 1)
    keys = "".join(copy)
    room[0] -= size + len(keys if keys.isascii() else _text(keys))
    if room[0] < 0:
        raise _past()
    return copy


def _with_text_keys(value: dict[Any, Any]) -> dict[str, Any]:
    for key in value:
        if not isinstance(key, str):
            raise Unfit(f"has a key of type {type(key).__name__}, and JSON's keys are text")
    return {_text(key): item for key, item in value.items()}


def _text(value: str) -> str:
    if type(value) is str and value.isascii():
        return value
    try:
        return value.encode().decode()
    except UnicodeEncodeError:
        raise Unusable("holds text that is not valid Unicode") from None


def _past(depth: int = 1) -> Unfit:
    if depth:
        return Unfit(f"is larger than {MAX_SIZE >> 20} MiB")
    return TooDeep(f"is nested more than {MAX_DEPTH} deep")
