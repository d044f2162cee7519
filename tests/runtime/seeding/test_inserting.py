import pytest
from tests.store import shop

from worldfleet import BadInput
from worldfleet.runtime.world import World
from worldfleet.store import query

SLOW = " + ".join(["length(hex(zeroblob(4000000 + length(id))))"] * 300)
"""Seconds for each row, on any SQLite, and so far past the limit."""


def load(schema):
    return World.of_draft(shop.draft(files={"schema.sql": schema})).episode()


@pytest.mark.parametrize(
    "schema",
    [
        shop.SCHEMA.replace("BOOLEAN", f"BOOLEAN CHECK ({SLOW} >= 0)"),
        f"{shop.SCHEMA};\nCREATE INDEX costly ON members ({SLOW});",
        f"{shop.SCHEMA};\nCREATE INDEX costly ON members (id) WHERE {SLOW};",
    ],
    ids=["check", "index", "partial index"],
)
def test_a_slow_expression_in_the_schema_is_stopped(schema, monkeypatch):
    monkeypatch.setattr(query, "MAX_SECONDS", 0.02)
    with pytest.raises(BadInput, match=r'schema.sql: the starting rows of "members" take more than 0.02 s'):
        load(schema)


def test_a_check_cannot_make_a_huge_value():
    with pytest.raises(BadInput, match='"members" need a value that is too large'):
        load(shop.SCHEMA.replace("BOOLEAN", "BOOLEAN CHECK (hex(zeroblob(400000000)) != '')"))
