"""Dates and times as people write them, in ISO 8601."""

import re
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple

from anyascii import anyascii

from worldfleet.harvest.data.dataset import DateOrder
from worldfleet.harvest.data.naming import lexicon

_CLOCK = re.compile(
    r"(?:T|,? +(?:at )?)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)? ?(?:([AP])\.?M\.?)?"
    r" ?(Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)?$",
    re.IGNORECASE | re.ASCII,
)
_YEAR_FIRST = re.compile(r"(\d{4})([-/.])(\d\d?)\2(\d\d?)", re.ASCII)
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)", re.ASCII)
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_DAY, _MONTH = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?", r"(?P<month>[a-z]{3,10})\.?"
_NAMED = [
    re.compile(rf"{_WEEKDAY}{first}[- /](?:de )?{second},?[- /](?:de )?(?P<year>\d{{4}}|\d\d)")
    for first, second in ((_DAY, _MONTH), (_MONTH, _DAY))
]
_SERIAL_ZERO = datetime(1899, 12, 30)
_SERIALS = (10_000, 80_000)
"""From 1927 to 2119."""
_LAST_SHORT_YEAR = 68
"""As in POSIX, `68` is 2068 and `69` is 1969."""


class Moment(NamedTuple):
    """The day that a text is when read day first and month first, and its time."""

    dmy: str | None
    mdy: str | None
    clock: str = ""

    @property
    def order(self) -> DateOrder | None:
        """The order that this text proves."""
        return "dmy" if self.mdy is None else "mdy" if self.dmy is None else None

    @property
    def is_ambiguous(self) -> bool:
        return self.order is None and self.dmy != self.mdy

    def under(self, order: DateOrder) -> str | None:
        return self.dmy if order == "dmy" else self.mdy


def read_moment(text: str) -> Moment | None:
    if not 6 <= len(text) <= 60:
        return None
    text, clock = " ".join(text.split()), ""
    if ":" in text:
        if not (found := _CLOCK.search(text)) or not (clock := _clock(found)):
            return None
        text = text[: found.start()]
    dmy, mdy = _days(text)
    return Moment(dmy, mdy, clock) if dmy or mdy else None


def from_number(number: float) -> Moment | None:
    """The time that a spreadsheet's serial number is, or digits such as 20240131."""
    if _SERIALS[0] <= number < _SERIALS[1]:
        day, _, clock = (_SERIAL_ZERO + timedelta(seconds=round(number * 86_400))).isoformat().partition("T")
        return Moment(day, day, clock)
    if 19_000_101 <= number < 21_000_000 and number == int(number):
        digits = str(int(number))
        compact = _day(digits[:4], digits[4:6], digits[6:])
        return Moment(compact, compact) if compact else None
    return None


def _days(text: str) -> tuple[str | None, str | None]:
    if found := _YEAR_FIRST.fullmatch(text):
        return (day := _day(found[1], found[3], found[4])), day
    if found := _YEAR_LAST.fullmatch(text):
        first, mark, second, year = found.groups()
        if mark != ".":
            return _day(year, second, first), _day(year, first, second)
        # Whoever writes points puts the day first; `1.2.10` is a version.
        day = _day(year, second, first) if len(year) == 4 or len(text) == 8 else None
        return (day, day) if day or len(year) < 4 else (None, _day(year, first, second))
    text = anyascii(text).lower()
    for pattern in _NAMED:
        if (found := pattern.fullmatch(text)) and (month := _months().get(found["month"])):
            return (day := _day(found["year"], month, found["day"])), day
    return None, None


@cache
def _months() -> dict[str, str]:
    return {name: str(number) for number, line in enumerate(lexicon()["months"], 1) for name in line.split()}


def _day(year: str, month: str, day: str) -> str | None:
    century = 0 if len(year) == 4 else 2000 if int(year) <= _LAST_SHORT_YEAR else 1900
    try:
        return date(century + int(year), int(month), int(day)).isoformat()
    except ValueError:
        return None


def _clock(found: re.Match[str]) -> str:
    hour, minute, second, fraction, half, zone = found.groups("")
    try:
        hours = int(hour) % 12 + 12 * (half.upper() == "P") if half else int(hour)
        text = time(hours, int(minute), int(second or 0)).isoformat()
    except ValueError:
        return ""
    if fraction.strip("0"):
        text += f".{fraction}"
    if zone[:1] in ("+", "-"):
        return f"{text}{zone[:3]}:{zone[-2:] if len(zone) > 3 else '00'}"
    return f"{text}Z" if zone else text
