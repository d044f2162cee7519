"""Whatever an agent sends, a call gives JSON or a refusal, and a read changes nothing."""

import json
import random
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from worldfleet.formats.errors import Refusal

TABLES = ["issues", "issues", "issues", "users", "labels", "comments", "notes", "spaces", "projects"]
FIELDS = """
id name title state points cost archived due_date assignee labels tags fields project issue number
see_also space reply_to createdAt created extra_fields Tally fields.start project.name identifier
key colour
""".split()  # noqa: SIM905
WORDS = """
field operator value values filters property direction $or $and $not $in $gt $regex $text or not
range match between highValue date gte like is is_empty query all desc contains
""".split()  # noqa: SIM905
PIECES = [
    *FIELDS,
    *"()[]{}\"'`,:=<>~!-+*^%\\/.#@|&;",
    *[" "] * 15,
    *[
        " AND ",
        " OR ",
        "NOT ",
        "AND(",
        " in ",
        " IN (",
        " is ",
        "EMPTY",
        " LIKE ",
        " BETWEEN ",
        " eq ",
        " TO ",
        "..",
    ],
    *[
        " ORDER BY ",
        " LIMIT ",
        "SELECT ",
        " FROM ",
        " WHERE ",
        "issues",
        "is:",
        "in:",
        "has:",
        "sort:",
        "after:",
    ],
    *[
        "^OR",
        "ORDERBY",
        "FIND(",
        "contains(",
        "LOWER(",
        "currentUser()",
        "null",
        "me",
        "today",
        "-7d",
        "5",
        "é",
        "\0",
    ],
]
SCALARS = [
    *[None, True, False, 0, 1, -1, 101, 2**63, -(10**299), 10**5000, 1.5, 1e308, float("nan"), float("inf")],
    *[
        "",
        " ",
        "me",
        "ATL",
        "ATL-1",
        "bug",
        "a,b",
        "open",
        "all",
        "\ud800",
        "\0",
        "\x1e",
        "²",
        "9" * 5000,
        "1e999",
    ],
    *[
        '["\\ud800"]',
        '{"a": NaN}',
        "[" * 2000,
        "[[]]",
        "{}",
        "#",
        "2026-01-15",
        "0001-01-01T00:00+23:00",
        "-999999999y",
    ],
    *["page_1_1", "page_" + "9" * 15, "last 99999 days", "startOfYear(-9999)", "asc", "AND"],
]
SUFFIXES = ["", "", "", "__ne", "__gt", "__lte", "__contains", "__prefix", "__or_all", "__include", "__x"]
OPTIONS = ["search", "query", "sort", "order", "limit", "offset", "page", "cursor", "fields"]


def text(rng):
    return "".join(rng.choices(PIECES, k=rng.randint(1, 10)))


def value(rng, depth=0):
    kind = rng.random()
    if kind < 0.6 or depth > 2:
        return rng.choice(SCALARS if kind < 0.4 else [text(rng), rng.choice(FIELDS), rng.choice(WORDS)])
    if kind < 0.75:
        return [value(rng, depth + 1) for _ in range(rng.randint(0, 3))]
    return {rng.choice(FIELDS + WORDS): value(rng, depth + 1) for _ in range(rng.randint(0, 3))}


def columns(rng, db, table, suffixes=("",)):
    names = list(db._shapes[table].columns) if rng.random() < 0.9 else FIELDS
    return {rng.choice(names) + rng.choice(suffixes): value(rng) for _ in range(rng.randint(0, 2))}


def read(rng, db):
    table = rng.choice(TABLES)
    match rng.randrange(6):
        case 0:
            return db.get([table, "users"], value(rng), fields=rng.choice([None, value(rng)]))
        case 1:
            return db.find(table, columns(rng, db, table, SUFFIXES))
        case 2:
            return db.list(rng.choice([table, [table, "users"]]), **{rng.choice(OPTIONS): value(rng)})
        case 3:
            return db.pick(
                {"a": value(rng)}, *rng.sample(["a", "a.*", "a[]", "a[].*", "a.id", "a[].tags[]"], 2)
            )
    return db.list(table, query=rng.choice([text(rng), text(rng), value(rng)]))


def write(rng, db):
    table = rng.choice(TABLES)
    keys = [row.get("id", row.get("name")) for row in db.find(table)]
    key = (
        rng.choice(keys) if keys and rng.random() < 0.7 else rng.choice([value(rng), columns(rng, db, table)])
    )
    match rng.randrange(8):
        case 0 | 1:
            return db.insert(table, columns(rng, db, table))
        case 2:
            edit = {rng.choice(["add", "remove"]): {rng.choice(["tags", "labels", "fields"]): value(rng)}}
            return db.update("issues", key, merge={"fields": value(rng)}, **edit)
        case 3:
            return db.delete(table, key)
    return rng.choice([db.update, db.upsert, db.copy])(table, key, columns(rng, db, table))


def read_only(rng, db):
    with suppress(Refusal):
        json.dumps(read(rng, db), allow_nan=False, ensure_ascii=False).encode()
    assert not db._records.writes


@pytest.mark.parametrize("seed", range(4))
def test_no_argument_or_query_crashes(db, seed):
    rng = random.Random(seed)
    for _ in range(150):
        for _ in range(10):
            db.episode.arrange("desk", lambda db: read_only(rng, db))
        try:
            result = db.episode.arrange("desk", lambda db: write(rng, db))
        except Refusal as refusal:
            result = str(refusal)
        json.dumps(result, allow_nan=False, ensure_ascii=False).encode()
    for child, column, parent in [("issues", "project_id", "projects"), ("comments", "issue_id", "issues")]:
        assert {row[column] for row in db.find(child)} <= {None, *(row["id"] for row in db.find(parent))}


@settings(max_examples=100, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    piece=st.lists(st.sampled_from(PIECES) | st.text(max_size=2), min_size=1, max_size=6), long=st.booleans()
)
def test_a_query_of_any_text_or_length_is_answered_or_refused(db, piece, long):
    query = ("".join(piece) * (3000 if long else 1))[:9999]
    try:
        assert "issues" in db.list("issues", query=query)
    except Refusal as refusal:
        assert 0 < len(str(refusal)) < 2000
