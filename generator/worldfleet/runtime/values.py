"""The one check on every value that enters or leaves tool code: it is JSON, and of a bounded size."""

import math
from typing import Any

MAX_SIZE = 8 << 20
"""Characters of text, plus `_ITEM` for each value, so that a list that holds itself twice over is stopped."""
MAX_DEPTH = 64
_ITEM = 16


class Unfit(Exception):
    """The message completes a sentence that starts with the value's name."""


def as_json(value: object) -> Any:
    """A copy of `value` that is made of JSON's types alone. Tuples become lists."""
    return _copy(value, [MAX_SIZE], MAX_DEPTH)


def _copy(value: Any, room: list[int], depth: int) -> Any:
    if isinstance(value, str):
        _spend(room, len(value))
        return _text(value)
    if value is None or value is True or value is False:
        return value
    if isinstance(value, dict | list | tuple):
        if not depth:
            raise Unfit(f"is nested more than {MAX_DEPTH} deep")
        _spend(room, _ITEM * len(value))
        if not isinstance(value, dict):
            return [_copy(item, room, depth - 1) for item in value]
        return _copy_dict(value, room, depth - 1)
    if isinstance(value, int):
        if value.bit_length() > 128:
            raise Unfit("holds an integer of more than 128 bits")
        return int(value)
    if isinstance(value, float):
        if not math.isfinite(value):
            raise Unfit(f"holds {value}, which is not JSON")
        return float(value)
    raise Unfit(f"holds a {type(value).__name__}, which is not JSON")


def _copy_dict(value: dict[Any, Any], room: list[int], depth: int) -> dict[str, Any]:
    copy, size = {}, 0
    for key, item in value.items():
        if type(key) is not str or not key.isascii():
            if not isinstance(key, str):
                raise Unfit(f"has a key of type {type(key).__name__}, and JSON's keys are text")
            key = _text(key)
        size += len(key)
        # Rows are mostly ASCII text and nulls, and a call for each would double the cost of a listing.
        if type(item) is str and item.isascii():
            size += len(item)
        elif item is not None and not (type(item) is int and -(2**63) < item < 2**63):
            item = _copy(item, room, depth)
        copy[key] = item
    _spend(room, size)
    return copy


def _text(value: str) -> str:
    if type(value) is str and value.isascii():
        return value
    try:
        return value.encode().decode()
    except UnicodeEncodeError:
        raise Unfit("holds text that is not valid Unicode") from None


def _spend(room: list[int], size: int) -> None:
    room[0] -= size
    if room[0] < 0:
        raise Unfit(f"is larger than {MAX_SIZE >> 20} MiB")
