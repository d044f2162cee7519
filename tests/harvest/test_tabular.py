import pytest

import worldfleet
from worldfleet.build.batch import build_one
from worldfleet.build.job import Order
from worldfleet.formats.tables import Table
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.tabular import spec_over

TABLES = {
    "members": {
        "noun": "member",
        "title": "name",
        "columns": {
            "id": {"generate": "mem_{n}"},
            "name": {"required": True},
            "email": {"format": "email"},
            "password": {"secret": True},
            "active": {"type": "boolean", "default": True},
            "tags": {"type": "list"},
        },
    },
    "book_loans": {
        "noun": "book loan",
        "parent": "member_id",
        "columns": {
            "id": {"type": "integer", "generate": "{n}"},
            "member_id": {"refers": "members"},
            "status": {"values": ["out", "returned"], "default": "out"},
            "fee": {"type": "number"},
            "limit": {"type": "integer"},
            "due": {"format": "date"},
            "details": {"type": "json"},
            "created_at": {"stamp": "created"},
        },
    },
    "shelves": {"noun": "shelf", "key": "code", "columns": {"code": {}}},
}


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    root = tmp_path_factory.mktemp("library")
    spec = spec_over("library", {name: Table(**table) for name, table in TABLES.items()})
    built = build_one(Workspace(root), Order("library", "generate", spec=spec, rows=0))
    return built, worldfleet.load("library", workspace=root)


def test_every_tool_over_tables_passes_every_case(library):
    built, _ = library
    assert [
        (tool.name, case.failure) for tool in built.report.tools for case in tool.cases if case.failure
    ] == []
    assert [tool.name for tool in built.kept if "loan" in tool.name] == [
        "list_book_loans",
        "get_book_loan",
        "create_book_loan",
        "update_book_loan",
        "delete_book_loan",
    ]
    assert len(built.kept) == 14  # A table of keys alone has nothing to update.


def test_a_list_filters_bounds_sorts_and_pages(library):
    with library[1].episode() as episode:
        member = episode.call("library", "create_member", {"name": "Ada"}).value["id"]
        for fee, due in ((3, "2026-01-01"), (1, "2026-02-01"), (2, "2026-03-01"), (9, "2026-04-01")):
            assert episode.call(
                "library", "create_book_loan", {"member_id": member, "fee": fee, "due": due}
            ).ok
        asked = {"member_id": member, "due_from": "2026-02-01", "max_fee": 5, "sort": "fee", "limit": 1}
        first = episode.call("library", "list_book_loans", asked).value
        second = episode.call("library", "list_book_loans", asked | {"cursor": first["next_cursor"]}).value
    assert [page["book_loans"][0]["fee"] for page in (first, second)] == [1, 2]
    assert first["total"] == 2
