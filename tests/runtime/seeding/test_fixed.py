import pytest

from worldfleet.formats.errors import BadInput

ATLAS = {"projects": [{"name": "Atlas"}]}


def test_a_fixed_row_comes_first_and_is_completed_but_not_embellished(seed):
    rows = seed(
        "tracker", fixed={**ATLAS, "issues": [{"title": "Boom", "project": "atlas", "priority": "2"}]}
    )
    project, issue = rows["projects"][0], rows["issues"][0]
    assert (len(rows["projects"]), project["key"], project["summary"]) == (6, "ATL", None)
    assert (issue["identifier"], issue["projectId"], issue["priority"]) == ("ATL-1", project["id"], 2)
    assert (issue["state"], issue["description"], issue["labelIds"]) == ("open", None, [])
    assert project["createdAt"] < issue["createdAt"]


def test_invented_rows_keep_clear_of_fixed_keys_and_names(seed):
    fixed = {"projects": [{"name": "Mobile App"}], "sprints": [{"id": 3}]}
    rows = seed("tracker", fixed=fixed)
    assert [project["name"] for project in rows["projects"]].count("Mobile App") == 1
    assert [sprint["id"] for sprint in rows["sprints"]].count(3) == 1


def test_a_fixed_person_is_me_and_gets_an_email_to_match(seed):
    fixed = {"users": [{"name": "Ada Byron"}], **ATLAS, "issues": [{"assigneeId": "me"}]}
    rows = seed("tracker", rows=0, fixed=fixed)
    [user] = rows["users"]
    assert user["email"].startswith("ada.byron@")
    assert rows["issues"][0]["assigneeId"] == user["id"]


def test_fixed_rows_may_refer_to_each_other_in_any_order(seed):
    issues = [{"id": "a", "parentId": "b", "flavor": "mint"}, {"id": "b"}]
    first = seed("tracker", fixed={"issues": issues})["issues"][0]
    assert (first["parentId"], first["extra_fields"]) == ("b", {"flavor": "mint"})


@pytest.mark.parametrize(
    ("fixed", "message"),
    [
        ({"isues": [{}]}, 'did you mean "issues"'),
        ({"users": [{}, {"emial": "a"}]}, 'users:2: there is no column "emial"'),
        ({"issues": [{"projectId": "nope"}]}, "projectId: no row of \"projects\" is 'nope'"),
        ({"issues": [{"labelIds": ["nope"]}]}, "labelIds: no row of \"labels\" is 'nope'"),
        ({"users": [{"id": "u"}, {"id": "u"}]}, "has the same id as row 1"),
        ({"users": [[]]}, "a row is an object"),
    ],
)
def test_a_wrong_fixed_row_is_named(seed, fixed, message):
    with pytest.raises(BadInput, match=message):
        seed("tracker", fixed=fixed)


@pytest.mark.parametrize("odd", [7, 1e308, "", "9999-12-31", "0001-01-01", ["x"], {"a": 1}, True])
def test_a_fixed_row_may_hold_any_value(seed, odd):
    user = dict.fromkeys(("name", "email", "createdAt", "active"), odd)
    issue = dict.fromkeys(("title", "state", "createdAt", "priority", "identifier"), odd)
    rows = seed("tracker", fixed={"users": [user], "issues": [issue], "projects": [{"createdAt": odd}]})
    assert len(rows["issues"]) == 21
