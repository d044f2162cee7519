import json

import pytest

from worldfleet.formats.errors import Refusal


def test_a_new_row_gets_its_defaults_generated_columns_and_stamps(db):
    now = db.now()
    issue = db.insert("issues", {"Title": "a", "project": "atlas"}, {"title": "b"})
    assert len(issue.pop("id")) == 12
    assert issue == {
        **dict.fromkeys(
            ["body", "points", "cost", "archived", "due_date", "assignee_id", "assignee", "fields"]
        ),
        "project_id": db.get("projects", "ATL")["id"],
        "project": "Atlas",
        "number": 3,
        "identifier": "ATL-3",
        "title": "b",
        "state": "open",
        "label_ids": [],
        "labels": [],
        "tags": [],
        "createdAt": now,
        "updatedAt": now,
    }


def test_a_numeric_stamp_is_seconds(db):
    seconds = db.episode.now.timestamp()
    assert db.insert("comments", {})["created"] == seconds


def test_a_default_may_be_an_alias(db, desk):
    assert db.get("projects", "Atlas")["lead_id"] == "u_1"
    with desk.episode() as empty:
        assert empty.arrange("desk", lambda db: db.insert("projects", {"name": "x"}))["lead_id"] is None


def test_numbers_are_never_reused_and_skip_those_that_are_taken(db):
    db.delete("comments", db.insert("comments", {})["id"])
    db.insert("comments", {"id": 3})
    assert db.insert("comments", {})["id"] == 4


def test_a_long_run_of_taken_numbers_is_passed(db):
    db.insert("comments", [{"id": 500 + n} for n in range(500)])
    assert db.insert("comments", {})["id"] >= 1000


def test_numbers_continue_from_the_seeded_rows(make_world):
    rows = "".join(json.dumps({"name": name}) + "\n" for name in "abc")
    with make_world(**{"data/users.jsonl": rows}).episode() as episode:
        assert episode.arrange("desk", lambda db: db.insert("users", {}))["id"] == "u_4"


def test_a_sequence_continues_after_the_highest_in_its_parent(db):
    assert db.insert("issues", {"project": "BB", "number": 40})["identifier"] == "BB-40"
    db.delete("issues", db.insert("issues", {"project": "BB"})["id"])
    assert db.insert("issues", {"project": "BB"})["identifier"] == "BB-42"
    assert db.insert("issues", {"project": "ATL"})["identifier"] == "ATL-3"


def test_a_value_made_from_a_name_gets_a_suffix_when_taken(db):
    assert [db.insert("projects", {"name": name})["key"] for name in ("Blue Bird", "Bad Bet")] == [
        "BB2",
        "BB3",
    ]


def test_the_same_calls_give_the_same_ids(db):
    fork = db.episode.fork()
    assert db.insert("issues", {}) == fork.arrange("desk", lambda db: db.insert("issues", {}))


@pytest.mark.parametrize(
    ("column", "given", "kept"),
    [
        ("points", "12", 12),
        ("points", "lots", "lots"),
        ("points", True, True),
        ("points", 10**30, 10**30),
        ("points", {"a": [1]}, {"a": [1]}),
        ("cost", "2.50", 2.5),
        ("cost", 4, 4),
        ("cost", "1e999", "1e999"),
        ("cost", 2**53 + 1, 2**53 + 1),
        ("archived", "True", True),
        ("archived", "maybe", "maybe"),
        ("title", 7, "7"),
        ("title", ["a"], ["a"]),
        ("title", "\x1e[1]", "\x1e[1]"),
        ("title", "a\0b'; --", "a\0b'; --"),
        ("tags", "a, b", ["a", "b"]),
        ("tags", '["a,b"]', ["a,b"]),
        ("tags", 5, [5]),
        ("fields", '{"a": 1}', '{"a": 1}'),
        ("fields", {"a": None}, {"a": None}),
    ],
)
def test_a_value_is_converted_if_it_spells_the_type_and_otherwise_kept(db, column, given, kept):
    value = db.get("issues", db.insert("issues", {column: given})["id"])[column]
    assert (value, type(value)) == (kept, type(kept))


def test_a_name_is_sought_first_beside_the_other_references(db):
    assert db.insert("issues", {"labels": "bug", "project": "Big Ben"})["label_ids"] == [103]
    assert db.update("issues", "ATL-2", add={"labels": "bug"})["label_ids"] == [102, 101]


def test_a_reference_must_name_a_row_and_empty_text_clears_it(db):
    with pytest.raises(Refusal, match='no user "nobody"'):
        db.update("issues", "ATL-1", {"assignee": "nobody"})
    assert db.update("issues", "ATL-1", {"assignee": {"name": "Émile Zola"}})["assignee_id"] == "u_2"
    assert db.update("issues", "ATL-1", {"assignee": ""})["assignee_id"] is None


def test_a_row_can_be_written_back_as_it_was_read(db):
    issue = db.get("issues", "BB-1")
    assert db.update("issues", "BB-1", issue) == issue


def test_names_with_no_column_go_to_extra_fields_or_are_refused(db):
    db.insert("notes", {"name": "n", "colour": "red", "size": 1})
    note = db.update("notes", "n", {"size": 2}, add={"pins": ["a"]})
    assert note == {"name": "n", "space_id": None, "see_also": [], "colour": "red", "size": 2, "pins": ["a"]}
    assert db.first("notes", {"colour": "RED"}) == note
    with pytest.raises(Refusal, match=r'no field "colour" in users\. Use one of: id, name, email\.'):
        db.insert("users", {"colour": "red"})


@pytest.mark.parametrize(
    ("table", "values", "message"),
    [
        (
            "users",
            {"email": "ada@example.com"},
            r'user with email "ada@example.com" already exists \(id "u_1"\)',
        ),
        ("labels", {"project": "ATL", "name": "bug"}, r'name "bug" already exists \(id 101\)'),
        ("projects", {}, "project needs a value for name"),
        ("notes", {}, "note needs a value for name"),
        ("notes", {"name": ["a"]}, "Give text or a number"),
        ("issues", {"points": -1}, "points >= 0"),
        ("issues", {"cost": float("nan")}, "nan, which is not JSON"),
        ("issues", {"cost": 10**5000}, "digits"),
        ("issues", {"fields": {"\ud800": 1}}, "not valid Unicode"),
        ("issues", {"fields": json.loads("[" * 60 + "]" * 60)}, "nested"),
        ("issues", {"body": "x" * 1_000_001}, "at most 1,000,000 characters"),
        ("issues", [{}] * 1001, "at most 1,000 items"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_stored_is_refused(db, table, values, message):
    with pytest.raises(Refusal, match=message):
        db.insert(table, values)


def test_only_a_real_change_moves_the_updated_stamp(db):
    before = db.get("issues", "BB-1")
    db.episode.advance(days=1)
    same = db.update(
        "issues", "BB-1", {"state": "closed", "tags": []}, add={"labels": "bug"}, remove={"tags": "x"}
    )
    assert same == before
    now = db.now()
    assert db.update("issues", "BB-1", {"points": 4}) == before | {"points": 4, "updatedAt": now}


def test_merge_add_and_remove_keep_the_rest(db):
    change = {"Tally": None, "heading": {"de": "Z"}}
    issue = db.update(
        "issues", "ATL-1", merge={"fields": change}, add={"tags": "api"}, remove={"tags": ["urgent"]}
    )
    assert issue["tags"] == ["web", "api"]
    assert set(issue["fields"]) == {"heading", "start"}
    assert issue["fields"]["heading"] == {"en-US": "Zebra", "de": "Z"}


def test_changing_a_key_carries_its_references_along(db):
    db.update("users", "me", {"id": "ada"})
    db.update("labels", 101, {"id": 7})
    issue = db.get("issues", "ATL-1")
    assert (issue["assignee_id"], issue["label_ids"]) == ("ada", [7])


def test_upsert_changes_the_row_or_makes_it(db):
    assert db.upsert("labels", {"project": "BB", "name": "BUG"}, {"name": "fault"})["id"] == 103
    assert db.upsert("labels", {"project": "BB", "name": "idea"})["id"] == 104
    assert db.upsert("labels", {}, {"name": "new"})["id"] == 105
    assert db.upsert("notes", "n", {"a": 1})["name"] == "n"


def test_a_copy_has_its_own_generated_columns_and_stamps(db):
    now = db.now()
    copy = db.copy("issues", "ATL-1", {"title": "Again"})
    assert (copy["identifier"], copy["title"], copy["labels"], copy["createdAt"]) == (
        "ATL-3",
        "Again",
        ["bug"],
        now,
    )


def test_a_delete_takes_what_the_row_owns(db):
    db.insert("comments", {"issue": "ATL-1"})
    key = db.get("projects", "ATL")["id"]
    assert db.delete("projects", "ATL") == {"deleted": True, "id": key, "name": "Atlas"}
    assert [len(db.find(table)) for table in ("issues", "labels", "comments")] == [1, 1, 0]


def test_a_delete_clears_other_references_in_lists_too(db):
    db.update("issues", "ATL-1", add={"labels": "idea"})
    db.delete("labels", [101, 102])
    db.delete("users", "me")
    issue = db.get("issues", "ATL-1")
    assert (issue["assignee_id"], issue["label_ids"]) == (None, [])


def test_a_restricted_delete_is_refused(db):
    db.insert("comments", {"author": "me"})
    with pytest.raises(Refusal, match='user "u_1" cannot be deleted: the comment 1 refers to it'):
        db.delete("users", "me")


def test_a_cascade_may_be_a_long_ring(db):
    db.insert("comments", {})
    for start in (1, 1001):
        db.insert("comments", [{"reply_to": n} for n in range(start, start + 1000)])
    db.update("comments", 1, {"reply_to": 2001})
    db.delete("comments", [1, 5])
    assert db.find("comments") == []


def test_lists_are_paired_and_all_succeed_or_none(db):
    rows = db.update("issues", ["ATL-1", "ATL-2"], [{"points": 1}, {"points": 2}], {"state": "closed"})
    assert [(row["points"], row["state"]) for row in rows] == [(1, "closed"), (2, "closed")]
    with pytest.raises(Refusal, match="cannot be paired"):
        db.update("issues", ["ATL-1", "ATL-2"], [{"points": 5}])
    with pytest.raises(Refusal, match="ATL-9"):
        db.update("issues", ["ATL-1", "ATL-9"], {"points": 5})
    assert db.get("issues", "ATL-1")["points"] == 1
