"""Finding the times in a row, and moving them by whole days."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache
from typing import Any

from worldfleet.runtime.db.cells import leaves
from worldfleet.runtime.seeding import clock
from worldfleet.runtime.seeding.clock import DAY
from worldfleet.runtime.seeding.growth.survey import Ledger

_DATE = re.compile(r"(?<![\w-])(?:19|2\d)\d\d-\d\d-\d\d(?!\d)")
_MILLISECONDS = 1e11
"""As seconds, a greater number would be after the year 5000."""


def times(ledger: Ledger, cells: Mapping[str, Any]) -> Iterator[int]:
    """In seconds since 1970."""
    for name, value in cells.items():
        if isinstance(value, str | list | dict):
            for text in [value] if isinstance(value, str) else leaves(value):
                if isinstance(text, str) and (seconds := _parsed(text[:40])) is not None:
                    yield seconds
        elif value and is_instant(ledger, name, value):
            yield int(value / 1000 if value > _MILLISECONDS else value)


@lru_cache(maxsize=1 << 15)
def _parsed(text: str) -> int | None:
    return clock.parse(text) if _DATE.match(text) else None


def is_instant(ledger: Ledger, name: str, value: Any) -> bool:
    """Whether a cell is a time that is written as a number."""
    timed = ledger.columns[name].stamp or ledger.kinds[name].make == "time"
    return bool(timed) and isinstance(value, int | float) and value > 1e8


def moved_instant(value: float, days: int) -> float:
    return value + days * DAY * (1000 if value > _MILLISECONDS else 1)


def moved_text(text: str, days: int) -> str:
    def move(found: re.Match[str]) -> str:
        with suppress(ValueError):
            return (date.fromisoformat(found[0]) + timedelta(days)).isoformat()
        return found[0]

    return _DATE.sub(move, text) if days else text


def is_month_end(seconds: int) -> bool:
    return clock.iso(seconds + DAY)[8:10] == "01"
