import pytest

from worldfleet.formats.errors import Refusal

A, B, C = "ATL-1", "ATL-2", "BB-1"


@pytest.mark.parametrize(
    ("where", "found"),
    [
        ({"state": "OPEN"}, [A]),
        ({"state": ["open", "closed"]}, [C, A]),
        ({"state": "open,closed"}, [C, A]),
        ({"state": "", "tags": []}, [C, B, A]),
        ({"id": []}, []),
        ({"id": ["atl-2", "gone"]}, [B]),
        ({"body__ne": "the login works"}, [B, A]),
        ({"points": "3"}, [A]),
        ({"points": None}, [C]),
        ({"archived": False}, [B, A]),
        ({"tags": "urgent"}, [A]),
        ({"project": "atlas", "labels": "bug"}, [A]),
        ({"labels": None}, []),
        ({"assignee": "me"}, [A]),
        ({"assignee": "me, u_2"}, [B, A]),
        ({"assignee": None}, [C]),
        ({"assignee__ne": "me"}, [C, B]),
        ({"fields": {"Tally": 9}}, [B]),
        ({"points__gt": "3"}, [B]),
        ({"points": {"gte": 3, "lt": 8}}, [A]),
        ({"due_date": "tomorrow"}, [A]),
        ({"due_date__lt": "today"}, [B]),
        ({"createdAt": "2026-01-12"}, [B]),
        ({"createdAt__lte": "2026-01-14"}, [C, B, A]),
        ({"createdAt__gte": "-P7D"}, [C, B]),
        ({"createdAt__gte": "-1d"}, [C]),
        ({"createdAt__gt": 1768204800}, [C]),
        ({"createdAt__gte": 1768204800000}, [C, B]),
        ({"createdAt__lt": {"dateTime": "2026-01-12T09:00:00+02:00"}}, [A]),
        ({"title__contains": "DARK"}, [B]),
        ({"title__prefix": "in"}, [C]),
        ({"state__or_all": "all"}, [C, B, A]),
        ({"state__or_all": "closed"}, [C]),
        ({"archived__include": False}, [B, A]),
        ({"archived__include": "true"}, [C, B, A]),
        ({"archived__exclude": True}, [B, A]),
        ({"archived__exclude": False}, [C, B, A]),
    ],
)
def test_conditions_choose_rows(listed, where, found):
    assert listed(where) == found


def test_later_conditions_win_however_they_are_spelled(listed):
    assert listed({"project_id": "ATL"}, {"Project": "BB"}) == [C]
    assert listed({"state": "open"}, {"state__or_all": "all"}) == [C, B, A]


def test_find_gives_the_oldest_first_and_takes_an_empty_list_at_its_word(db):
    assert [row["identifier"] for row in db.find("issues")] == [A, B, C]
    assert db.first("issues", sort="-points")["identifier"] == B
    assert db.first("issues", {"project": []}) is None


@pytest.mark.parametrize(
    ("where", "message"),
    [
        ({"project": "Nope"}, 'no project "Nope"'),
        ({"due_date__gt": "soon"}, "nor a time"),
        ({"x": 1}, "no field"),
    ],
)
def test_a_condition_that_cannot_be_honoured_is_refused(listed, where, message):
    with pytest.raises(Refusal, match=message):
        listed(where)


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("LOGIN", [C, A]),
        ("works login?", [C]),
        ('"login page"', [A]),
        ("zebra urgent", [A]),
        ("émile", [B]),
        ("bb-1", [C]),
        ("lovelace", [A]),
        ("idea", [B]),
        ("*", [C, B, A]),
        ("tally", []),
        ("u_", []),
        ("2026", [B, A]),
        ("08:00", []),
    ],
)
def test_search_looks_in_values_and_shown_titles_but_not_in_names_ids_or_stamps(listed, search, found):
    assert listed(search=search) == found


def test_search_finds_a_whole_key_but_not_part_of_one(db, listed):
    key = db.get("issues", A)["id"]
    assert (listed(search=key), listed(search=key[:8])) == ([A], [])


def test_a_secret_cannot_be_searched_queried_or_sorted_by(db):
    assert db.list("users", search="hunter2")["total"] == 0
    for options in ({"query": "password:h*"}, {"sort": "password"}):
        with pytest.raises(Refusal, match="no field"):
            db.list("users", **options)


@pytest.mark.parametrize(
    ("sort", "order", "found"),
    [
        ("title", None, [B, C, A]),
        ("-title", None, [A, C, B]),
        ("title", "DESCENDING", [A, C, B]),
        ("title", True, [A, C, B]),
        ("-title", "asc", [B, C, A]),
        ("title:desc", None, [A, C, B]),
        ("project desc, points desc", None, [C, B, A]),
        ("points", None, [A, B, C]),
        ("-points", None, [B, A, C]),
        ("created_asc", None, [A, B, C]),
        ("sys.createdAt", None, [A, B, C]),
        ("dueDate", None, [B, A, C]),
        ("fields.heading", None, [B, A, C]),
        ("startTime", None, [A, B, C]),
        ([{"field": "Tally", "direction": "asc"}], None, [B, A, C]),
        ({"propertyName": "title", "direction": "DESCENDING"}, None, [A, C, B]),
        ({"title": -1}, None, [A, C, B]),
        ("relevance", None, [C, B, A]),
        ("oldest", None, [A, B, C]),
        (None, "asc", [A, B, C]),
        (None, "title desc", [A, C, B]),
    ],
)
def test_a_sort_is_read_in_any_usual_spelling(listed, sort, order, found):
    assert listed(sort=sort, order=order) == found


@pytest.mark.parametrize("options", [{}, {"order": "asc"}, {"sort": "title"}, {"search": "e"}])
def test_cursors_walk_the_whole_list(db, listed, options):
    seen, cursor = [], None
    while not seen or cursor:
        page = db.list("issues", limit=1, cursor=cursor, **options)
        assert (page["total"], page["has_more"]) == (3, page["next_cursor"] is not None)
        seen, cursor = [*seen, page["issues"][0]["identifier"]], page["next_cursor"]
    assert seen == listed(**options)


def test_a_cursor_keeps_its_place_when_the_rows_seen_are_deleted(db, listed):
    cursor = db.list("issues", limit=1)["next_cursor"]
    db.delete("issues", C)
    assert listed(cursor=cursor) == [B, A]


@pytest.mark.parametrize(
    ("options", "found"),
    [
        ({"limit": "1", "offset": 1}, [B]),
        ({"limit": 2, "page": 2}, [A]),
        ({"limit": 2, "page": 1, "first_page": 0}, [A]),
        ({"cursor": B}, [A]),
        ({"cursor": B, "sort": "title"}, [C, A]),
        ({"limit": 0}, [C, B, A]),
        ({"offset": 10**40}, []),
    ],
)
def test_a_page_starts_where_it_is_told(listed, options, found):
    assert listed(**options) == found


def test_a_page_has_fifty_rows_by_default_and_a_thousand_at_most(db):
    db.insert("comments", [{}] * 1000)
    db.insert("comments", {})
    pages = [db.list("comments", limit=limit) for limit in (None, 5000)]
    assert [(len(page["comments"]), page["total"]) for page in pages] == [(50, 1001), (1000, 1001)]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"limit": -1}, "not negative"),
        ({"page": "next"}, "whole number"),
        ({"cursor": "junk"}, "next_cursor"),
        ({"sort": "colour"}, 'no field "colour" in issues. Use one of: id, project_id'),
        ({"sort": "title", "order": "sideways"}, '"asc" or "desc"'),
    ],
)
def test_a_bad_option_is_refused_with_the_next_step(listed, options, message):
    with pytest.raises(Refusal, match=message):
        listed(**options)


def test_a_result_that_is_too_large_is_refused(db):
    for _ in range(9):
        db.insert("comments", {"text": "x" * 900_000})
    with pytest.raises(Refusal, match="fewer rows"):
        db.find("comments")


def test_plain_calls_read_no_more_rows_than_they_give(db, monkeypatch):
    db.insert("issues", [{"project": "ATL"}] * 500)

    def act(db):
        rows, fetched = db._records.rows, []
        select = rows.select
        monkeypatch.setattr(
            rows, "select", lambda *a, **k: (fetched.append(row) or row for row in select(*a, **k))
        )
        db.update("issues", db.insert("issues", {"project": "ATL"})["id"], {"state": "closed"})
        page = db.list(
            "issues", {"project": "Atlas", "state": "open", "archived__include": False}, limit=5, page=9
        )
        return page["total"], len(fetched)

    total, fetched = db.episode.arrange("desk", act)
    assert total == 501
    assert fetched < 20
