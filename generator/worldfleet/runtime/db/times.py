"""Reading the many ways in which callers write a time."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from worldfleet.formats.tables import Column
from worldfleet.runtime.db.cells import as_number, leaves

_DAY = 86_400
_TWO = [f"{number:02}" for number in range(100)]
_MOMENTS = 1024
"""A world's episodes start at one time and tick alike, so they pass through the same moments."""
_MILLISECONDS_FROM = 10**11
_SECONDS = {"s": 1, "m": 60, "h": 3_600, "d": _DAY, "w": 7 * _DAY, "mo": 30 * _DAY, "y": 365 * _DAY}
_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}
_STEPS = {"last": -1, "this": 0, "next": 1}

_DATE = re.compile(r"(\d{4})[-/](\d\d?)(?:[-/](\d\d?)(?:[T ](\d\d:\d\d.{0,24}))?)?", re.ASCII | re.IGNORECASE)
_COMPACT_DATE = re.compile(r"((?:19|20)\d\d)([01]\d)([0-3]\d)", re.ASCII)
_AMOUNT = r"(\d{1,9}) ?(y|mo|w|d|h|m|s)(?:ears?|nths?|eeks?|ays?|ours?|in|inutes?|ec|econds?)?"
_OFFSET = re.compile(rf"(?:now ?|in )?([+-])? ?((?:{_AMOUNT} ?){{1,4}})(ago)?")
_DURATION = re.compile(r"([+-])?p((?:\d{1,9}[ymwd]){0,4})(?:t((?:\d{1,9}[hms]){1,3}))?")
_PERIOD = re.compile(r"(last|this|next)[ _](day|week|month|year)")
_RUN_OF_DAYS = re.compile(r"(last|next)(?:_n_days: ?(\d{1,5})|[ _](\d{1,5})[ _]days)")
_EDGE = re.compile(r"""(start|end)of(day|week|month|year)\(["']?([+-]?\d{1,4})?([a-z]*)["']?\)""")


class Span(NamedTuple):
    """Seconds since 1970. A date is a whole day; an instant ends a moment after it starts."""

    start: float
    end: float


@lru_cache(maxsize=_MOMENTS)
def at(moment: int) -> datetime:
    """From seconds since 1970."""
    return datetime.fromtimestamp(moment, UTC)


@lru_cache(maxsize=_MOMENTS)
def iso(now: datetime) -> str:
    now = now if now.tzinfo is UTC else now.astimezone(UTC)
    # Every write asks, and `isoformat` takes several times as long.
    day = f"{_TWO[now.year // 100]}{_TWO[now.year % 100]}-{_TWO[now.month]}-{_TWO[now.day]}"
    return f"{day}T{_TWO[now.hour]}:{_TWO[now.minute]}:{_TWO[now.second]}Z"


def clock_of(column: Column) -> Callable[[datetime], str | int]:
    """How a stamp in that column is written."""
    if column.type in ("integer", "number"):
        return lambda now: int(now.timestamp())
    return (lambda now: iso(now)[:10]) if column.format == "date" else iso


def written(text: str) -> Span | None:
    """The time that `text` gives as a date, in ISO 8601 or with slashes."""
    return _span(*found.groups()) if (found := _DATE.fullmatch(text.strip())) else None


@lru_cache(maxsize=1 << 14)  # Every episode sorts and filters the same seeded times.
def _span(year: str, month: str, day: str | None, clock: str | None) -> Span | None:
    try:
        start = datetime(int(year), int(month), int(day or 1), tzinfo=UTC)
        if not clock:
            return _period(start, "day" if day else "month", 0)
        moment = datetime.fromisoformat(f"{start.date()}T{clock.upper().replace(' ', '')}")
        return _instant(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())
    except (ValueError, OverflowError):
        return None


def read(value: object, now: datetime) -> Span | None:
    """The time that `value` means, in any of the forms of `docs/db.md`."""
    if isinstance(value, dict | list):
        return next((span for leaf in leaves(value) if (span := read(leaf, now))), None)
    if (number := as_number(value)) is not None:
        date = _COMPACT_DATE.fullmatch(str(number))
        seconds = number / 1000 if abs(number) >= _MILLISECONDS_FROM else number
        return (date and written("-".join(date.groups()))) or _instant(seconds)
    if not isinstance(value, str) or len(value) > 60:
        return None
    try:
        return written(value) or _relative(value.strip().lower(), now.astimezone(UTC))
    except (ValueError, OverflowError):
        return None


def _relative(text: str, now: datetime) -> Span | None:
    word = text.removesuffix("()")
    if word == "now":
        return _instant(now.timestamp())
    if word in _DAYS:
        return _period(now, "day", _DAYS[word])
    if found := _PERIOD.fullmatch(text):
        return _period(now, found[2], _STEPS[found[1]])
    if found := _RUN_OF_DAYS.fullmatch(text):
        today, other = (
            _period(now, "day", step * int(found[2] or found[3])) for step in (0, _STEPS[found[1]])
        )
        return Span(min(today.start, other.start), max(today.end, other.end))
    if found := _EDGE.fullmatch(text):
        count, unit = int(found[3] or 0), found[4]
        span = _period(now, found[2], 0 if unit else count)
        return _instant((span.start if found[1] == "start" else span.end - 1) + count * _SECONDS.get(unit, 0))
    if (found := _DURATION.fullmatch(text)) and (found[2] or found[3]):
        text = (found[1] or "") + found[2].replace("m", "mo") + (found[3] or "")
        return _shifted(now, text, backwards=found[1] == "-")
    if found := _OFFSET.fullmatch(text):
        return _shifted(now, found[2], backwards=found[1] == "-" or text.endswith("ago"))
    return None


def _shifted(now: datetime, amounts: str, *, backwards: bool) -> Span:
    seconds = sum(int(count) * _SECONDS[unit] for count, unit in re.findall(_AMOUNT, amounts))
    return _instant(now.timestamp() + (-seconds if backwards else seconds))


def _period(now: datetime, unit: str, steps: int) -> Span:
    """The calendar day, week, month or year that is `steps` after the one that holds `now`."""
    day = now.replace(hour=0, minute=0, second=0, microsecond=0)

    def start(step: int) -> float:
        if unit == "day":
            return (day + timedelta(days=step)).timestamp()
        if unit == "week":
            return (day + timedelta(days=7 * step - day.weekday())).timestamp()
        year, month = divmod(day.year * 12 + (day.month - 1 + step if unit == "month" else 12 * step), 12)
        return day.replace(year=year, month=month + 1, day=1).timestamp()

    return Span(start(steps), start(steps + 1))


def _instant(seconds: float) -> Span:
    return Span(seconds, seconds + 5e-7)
