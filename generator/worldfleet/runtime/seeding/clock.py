"""Time as seeding counts it: in office hours, so that nothing is created at three in the morning."""

import time
from datetime import UTC, datetime

MINUTE, HOUR, DAY = 60, 3600, 86400
OPENING = 8 * HOUR
OFFICE_DAY = 10 * HOUR


class Clock:
    def __init__(self, now: datetime) -> None:
        self.now = _seconds(now)
        self.midnight = self.now - self.now % DAY
        self.latest = to_office(self.now) - 1
        """The last office second before `now`."""


def to_office(seconds: int) -> int:
    days, within = divmod(seconds, DAY)
    return days * OFFICE_DAY + min(max(within - OPENING, 0), OFFICE_DAY)


def from_office(office: int) -> int:
    days, within = divmod(office, OFFICE_DAY)
    return days * DAY + OPENING + within


def iso(seconds: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))


def parse(value: object) -> int | None:
    """The seconds since 1970 that a stamp holds, if it is one."""
    if isinstance(value, int | float):
        return int(value) if 0 <= value < 1e11 else None
    try:
        return _seconds(datetime.fromisoformat(str(value)))
    except ValueError:
        return None


def _seconds(moment: datetime) -> int:
    return int((moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp())
