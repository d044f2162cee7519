import itertools
import re
import uuid
from datetime import UTC, datetime

import pytest

from worldfleet.runtime.templates import render

VALUES = {"name": "Café du Nord!", "word": "atlas", "project_id.key": "ENG", "dashes": "--"}


def rendered(template, salt="s", n=7):
    now = datetime(2026, 1, 15, 9, tzinfo=UTC)
    return render(template, salt=salt, n=n, seq=itertools.count(3).__next__, now=now, value=VALUES.get)


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{n} {n:4} {n+1000}", "7 0007 1007"),
        ("{project_id.key}-{seq}/{seq:2}", "ENG-3/03"),
        ("{epoch}.{n:6}", "1768467600.000007"),
        ("{name|slug} {name|initials} {word|initials}", "cafe-du-nord CDN ATL"),
        ("{ plain }", "{ plain }"),
        ("x{missing}", None),
        ("{dashes|slug}", None),
    ],
)
def test_a_template_is_filled_in(template, text):
    assert rendered(template) == text


def test_random_parts_have_their_kind_and_width():
    assert uuid.UUID(rendered("{uuid}")).version == 4
    pattern = r"[0-9a-f]{24} [A-Za-z0-9]{14} [A-Z0-9]{8} [a-z0-9]{8} [1-9][0-9]{9}"
    template = "{hex:24} {alnum:14} {upper:8} {lower:8} {digits:10}"
    assert all(re.fullmatch(pattern, rendered(template, n=n)) for n in range(100))


def test_random_parts_depend_on_the_salt_the_number_and_their_place():
    assert rendered("{uuid}") == rendered("{uuid}")
    assert len({rendered("{uuid}"), rendered("{uuid}", n=8), rendered("{uuid}", salt="t")}) == 3
    assert len(set(rendered("{hex:8} {hex:8}").split())) == 2
