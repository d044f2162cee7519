from datetime import UTC, datetime

import pytest

from worldfleet.runtime.db import times

NOW = datetime(2026, 1, 15, 9, tzinfo=UTC)


@pytest.mark.parametrize(
    ("value", "start"),
    [
        ("2026-03-04T05:06:07.5+01:00", "2026-03-04T04:06:07Z"),
        ("2026-03-04 05:06", "2026-03-04T05:06:00Z"),
        ("2026/3/4", "2026-03-04T00:00:00Z"),
        ("20260304", "2026-03-04T00:00:00Z"),
        ("1768467600.000100", "2026-01-15T09:00:00Z"),
        (1768467600000, "2026-01-15T09:00:00Z"),
        ("Yesterday", "2026-01-14T00:00:00Z"),
        ("next week", "2026-01-19T00:00:00Z"),
        ("LAST_MONTH", "2025-12-01T00:00:00Z"),
        ("-P1M", "2025-12-16T09:00:00Z"),
        ("PT90M", "2026-01-15T10:30:00Z"),
        ("-1w 2d", "2026-01-06T09:00:00Z"),
        ("3 hours ago", "2026-01-15T06:00:00Z"),
        ("startOfYear()", "2026-01-01T00:00:00Z"),
        ({"timeZone": "UTC", "date": "2026-03-04"}, "2026-03-04T00:00:00Z"),
    ],
)
def test_a_time_is_read_in_any_usual_form(value, start):
    assert times.iso(datetime.fromtimestamp(times.read(value, NOW).start, UTC)) == start


@pytest.mark.parametrize("value", ["soon", "2026-13-01", "0000-01-01", "9999-12-31", "P", True, None, {}])
def test_anything_else_is_no_time(value):
    assert times.read(value, NOW) is None
