"""What it means for a stored value to equal, exceed or contain what a caller wants."""

import fnmatch
import operator
import re
from collections.abc import Callable
from datetime import datetime
from typing import Any

from worldfleet.formats.errors import Refusal
from worldfleet.runtime.db import times
from worldfleet.runtime.db.cells import as_boolean, as_number, as_text, leaves, quoted

Check = Callable[[Any], bool]

ORDERINGS = {"gt": operator.gt, "gte": operator.ge, "lt": operator.lt, "lte": operator.le}


def is_empty(value: object) -> bool:
    return value is None or (not value and isinstance(value, str | list | dict))


def is_set(value: object) -> bool:
    return not is_empty(value) and as_boolean(value) is not False


def folded(value: object) -> str:
    return as_text(value).casefold()


def spaced(value: object) -> str:
    """`value` as it is compared with the one that a toggle names, which can hold no spaces."""
    return folded(value).replace("_", " ")


def equal_to(wanted: Any, now: datetime, *, timely: bool = False) -> Check:
    """Holds for `wanted`, and for a list or object with it inside. `timely` says that numbers are times."""
    if is_empty(wanted):
        return is_empty
    if isinstance(wanted, list | tuple):
        choices = [equal_to(item, now, timely=timely) for item in wanted]
        return lambda actual: any(check(actual) for check in choices)
    if isinstance(wanted, dict):
        entries = {name: equal_to(item, now) for name, item in wanted.items()}
        return lambda actual: any(
            isinstance(item, dict) and all(check(item.get(name)) for name, check in entries.items())
            for item in (actual if isinstance(actual, list) else [actual])
        )
    text, number, boolean = folded(wanted), as_number(wanted), as_boolean(wanted)
    span = times.read(wanted, now) if timely or number is None else None

    def same(leaf: Any) -> bool:
        if isinstance(leaf, bool):
            return leaf is boolean
        if leaf.casefold() == text if isinstance(leaf, str) else leaf == number:
            return True
        other = _time_of(leaf, now, numeric=timely) if span else None
        return bool(span and other and other.start < span.end and span.start < other.end)

    somewhere = _somewhere(same)
    # A flag that was never set is false.
    return (lambda actual: actual is None or somewhere(actual)) if text == "false" else somewhere


def ordered(comparison: str, wanted: Any, now: datetime, *, timely: bool = False) -> Check:
    """Compares as numbers if both are, then as times, and otherwise as text."""
    holds, number, span = ORDERINGS[comparison], as_number(wanted), times.read(wanted, now)
    unreadable = Refusal(
        f"{quoted(wanted)} is neither a number nor a time. "
        f"Give a number, or a time such as {times.iso(now)}, today or -7d."
    )
    if span is None and (timely or not isinstance(wanted, str)):
        raise unreadable

    def check(leaf: Any) -> bool:
        if number is not None and not timely and (own := as_number(leaf)) is not None:
            return bool(holds(own, number))
        other = _time_of(leaf, now, numeric=True)
        if span is None:
            if other:
                raise unreadable
            return bool(holds(folded(leaf), folded(wanted)))
        if other is None:
            return False
        if comparison == "gte":
            return other.start >= span.start or other.end > span.start
        if comparison == "lte":
            return other.start <= span.start or other.start < span.end
        return bool(holds(other.start, span.start))

    return _somewhere(check)


def containing(wanted: Any, *, at: str = "anywhere") -> Check:
    """Holds for text that has `wanted`, or any of a list, `anywhere` or at its `start` or `end`."""
    texts = tuple(folded(leaf) for leaf in leaves(wanted))
    if at == "start":
        return _somewhere(lambda leaf: folded(leaf).startswith(texts))
    if at == "end":
        return _somewhere(lambda leaf: folded(leaf).endswith(texts))
    if len(texts) == 1 and "*" in texts[0]:
        return matching(f"*{texts[0].replace('.*', '*').strip('^$')}*")
    return _somewhere(lambda leaf: any(map(folded(leaf).__contains__, texts)))


def with_word(word: str) -> Check:
    """Holds for text that has `word` whole: `active` is not in `inactive`."""
    search = re.compile(rf"(?<![a-z0-9]){re.escape(word.casefold())}(?![a-z0-9])").search
    return _somewhere(lambda leaf: bool(search(folded(leaf))))


def matching(pattern: str) -> Check:
    """Holds for text that fits `pattern`, in which `*` is any text and `?` any character."""
    # fnmatch's expressions never backtrack, so a caller's pattern cannot stall the call.
    match = re.compile(fnmatch.translate(pattern.casefold().replace("[", "[[]"))).match
    return _somewhere(lambda leaf: bool(match(folded(leaf))))


def _somewhere(check: Check) -> Check:
    return lambda actual: check(actual) if isinstance(actual, str) else any(map(check, leaves(actual)))


def _time_of(leaf: Any, now: datetime, *, numeric: bool) -> times.Span | None:
    if numeric and as_number(leaf) is not None:
        return times.read(leaf, now)
    return times.written(leaf) if isinstance(leaf, str) else None
