import pytest

from worldfleet.formats.errors import Refusal


@pytest.mark.parametrize(
    ("update", "column", "after"),
    [
        ({"$set": {"title": "New"}}, "title", "New"),
        ({"$unset": {"body": ""}}, "body", None),
        ({"$inc": {"points": 2}}, "points", 5),
        ({"$push": {"tags": {"$each": ["web", "x"]}}}, "tags", ["web", "Urgent", "web", "x"]),
        ({"$pull": {"tags": "web"}}, "tags", ["Urgent"]),
        ({"$pull": {"labels": "bug"}}, "label_ids", []),
        (
            {"$inc": {"fields.Tally": 1}, "$unset": {"fields.heading": 1, "fields.start": 1}},
            "fields",
            {"Tally": 11},
        ),
        ({"$field": "Due Date", "$value": "2027-01-01"}, "due_date", "2027-01-01"),
        ({"$field": "body"}, "body", None),
    ],
)
def test_an_update_follows_instructions(db, update, column, after):
    assert db.update("issues", "ATL-1", update)[column] == after


@pytest.mark.parametrize(
    ("update", "words"),
    [
        ({"$rename": {"a": "b"}}, "cannot be applied"),
        ({"$set": 1}, "cannot be applied"),
        ({"$inc": {"title": 1}}, "on numbers"),
        ({"$push": {"title": 1}}, "not a list"),
        ({"$set": {"title.x": 1}}, "has no entry"),
        ({"$field": "id", "$value": "x"}, "cannot be changed"),
        ({"$field": "colour", "$value": "x"}, "no field"),
        ({"$value": "x"}, "Name the field"),
    ],
)
def test_an_instruction_that_cannot_be_followed_is_refused(db, update, words):
    with pytest.raises(Refusal, match=words):
        db.update("issues", "ATL-1", update)


def test_a_field_with_no_column_goes_to_the_extra_fields(db):
    db.insert("notes", {"name": "a"})
    assert db.update("notes", "a", {"$field": "colour", "$value": "red"})["colour"] == "red"


def test_match_gives_the_count_and_the_keys(db):
    assert db.match("labels", {"name": "bug"}, query={"id": {"$gt": 101}}) == {"count": 1, "keys": [103]}
    assert db.match("labels", {"name": []}) == {"count": 0, "keys": []}


def test_a_moved_row_keeps_its_like_named_columns_and_gets_a_new_key(db):
    user = db.move("labels", 102, "users", {"email": "idea@example.com"})
    assert user == {"id": "u_3", "name": "idea", "email": "idea@example.com"}
    assert db.first("labels", {"name": "idea"}) is None


def test_a_blocked_change_names_the_rows_in_its_way(db):
    blocked_by = {"issues": {"state__ne": "closed"}}
    with pytest.raises(
        Refusal, match=r'these issues: "\w+" \("Login page crashes"\), "\w+" \("Add dark mode"\)\.'
    ):
        db.update("projects", "Atlas", {"name": "Done"}, blocked_by=blocked_by)
    assert db.delete("projects", "Big Ben", blocked_by=blocked_by)["deleted"]
