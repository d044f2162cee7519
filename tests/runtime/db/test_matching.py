import pytest

from worldfleet.formats.errors import Refusal

ALL = ["BB-1", "ATL-2", "ATL-1"]


@pytest.mark.parametrize(
    ("where", "found"),
    [
        ({"state__include:closed": False}, ["ATL-2", "ATL-1"]),
        ({"state__include:closed": True}, ALL),
        ({"state__exclude:in_progress": True}, ["BB-1", "ATL-1"]),
        ({"state__exclude:in_progress": False}, ALL),
        ({"tags__only:urgent": True}, ["ATL-1"]),
        ({"label_ids__exclude:bug": True}, ["ATL-2"]),
        ({"archived__only": True}, ["BB-1"]),
        ({"archived__only": False}, ALL),
        ({"state__include:closed": False, "state__only:closed": True}, ["BB-1"]),
        ({"due_date__present": True}, ["ATL-2", "ATL-1"]),
        ({"tags__present": False}, ["BB-1"]),
    ],
)
def test_a_boolean_shows_or_hides_rows(listed, where, found):
    assert listed(where) == found


@pytest.mark.parametrize(
    ("options", "found"),
    [
        ({"similar": "Why is the LOGIN crashing?"}, ["ATL-1", "BB-1"]),
        ({"similar": "logins"}, ["BB-1", "ATL-1"]),
        ({"similar": ["login", "darkly"]}, ["ATL-2", "BB-1", "ATL-1"]),
        ({"similar": "login crash", "sort": "title"}, ["BB-1", "ATL-1"]),
        ({"similar": "login crash", "sort": "relevance", "limit": 1}, ["ATL-1"]),
        ({"similar": "the"}, []),
        ({"similar": ""}, ALL),
    ],
)
def test_similar_puts_the_rows_with_the_rarest_shared_words_first(listed, options, found):
    assert listed(**options) == found


def test_only_an_offered_sort_may_name_no_field(listed):
    assert listed(sort="popular_desc", offered_sorts=["popular_desc"]) == ALL
    with pytest.raises(Refusal, match="no field"):
        listed(sort="hot", offered_sorts=["popular"])


def test_adding_to_a_text_appends_a_line(db):
    assert db.update("issues", "ATL-2", add={"body": "One"})["body"] == "One"
    assert db.update("issues", "ATL-2", add={"body": "Two"})["body"] == "One\nTwo"


@pytest.mark.parametrize("more", [{}, {"notes": []}])
def test_an_optional_list_beside_others_may_be_absent_or_empty(db, more):
    assert db.pick({"ids": [1, 2], **more}, {"id": "ids[]", "note": "notes[]"}) == [{"id": 1}, {"id": 2}]


def test_an_object_that_holds_a_name_names_the_row(db):
    assert db.get("issues", {"key": "ATL-2"})["title"] == "Add dark mode"
    for issue in ({"key": "ATL-2", "type": "issue"}, {"name": "add dark mode"}):
        assert db.insert("comments", {"issue": issue})["issue_id"] == db.get("issues", "ATL-2")["id"]
