"""How much one call may ask of `db`, and which values it can hold. `docs/db.md` lists these."""

import math
import re

from worldfleet.formats.errors import Refusal, ToolFault

ROW_CHARACTERS = 1_000_000
RESULT_CHARACTERS = 8_000_000
BATCH_ITEMS = 1_000
LIST_ITEMS = 10_000
DEFAULT_PAGE_ROWS = 50
PAGE_ROWS = 1_000
VALUE_DEPTH = 40
NUMBER_DIGITS = 300
QUERY_CHARACTERS = 10_000
QUERY_DEPTH = 20
CONDITIONS = 100

_TOO_LARGE = 10**NUMBER_DIGITS
_CONTAINERS = (dict, list, tuple)
_SURROGATE = re.compile("[\ud800-\udfff]")


def check(value: object, depth: int = 0) -> None:
    """Refuse `value` unless both JSON and SQLite can hold it."""
    if isinstance(value, str):
        if not value.isascii() and _SURROGATE.search(value):
            raise Refusal("Some text holds half of a surrogate pair. Send it again as valid Unicode.")
    elif isinstance(value, _CONTAINERS):
        if depth > VALUE_DEPTH:
            raise Refusal(f"A value is nested more than {VALUE_DEPTH} deep. Send a flatter one.")
        for item in value:
            if item is not None and not (type(item) is str and item.isascii()):
                if isinstance(value, dict) and not isinstance(item, str):
                    raise _bad_key(item)
                check(item, depth + 1)
        if isinstance(value, dict):
            if None in value:
                raise _bad_key(None)
            for item in value.values():
                if not (type(item) is str and item.isascii()):
                    check(item, depth + 1)
    elif isinstance(value, int):
        if abs(value) >= _TOO_LARGE:
            raise Refusal(f"A number has more than {NUMBER_DIGITS} digits. Send it as text.")
    elif isinstance(value, float):
        if not math.isfinite(value):
            raise Refusal(f"{value} is not a usable number. Send a finite one.")
    elif value is not None:
        raise ToolFault(
            f"db was given a {type(value).__name__}",
            "give text, numbers, booleans, None, lists or dictionaries",
        )


def _bad_key(key: object) -> ToolFault:
    return ToolFault(f"db was given a dictionary with the key {key!r}", "use text as keys")
