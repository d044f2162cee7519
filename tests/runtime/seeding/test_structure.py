"""Keys, references, distinctness and counts."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from worldfleet.runtime.seeding.samples import fits

ID = {"generate": "{uuid}"}


def by_id(rows):
    return {row["id"]: row for row in rows}


def table(noun, columns=None, **keys):
    return {"noun": noun, "columns": {"id": ID, **(columns or {})}, **keys}


@pytest.mark.parametrize("number", range(5))
def test_references_agree_with_each_other(seed, number):
    rows = seed("tracker", seed=number)
    issues, sprints, comments = by_id(rows["issues"]), by_id(rows["sprints"]), by_id(rows["comments"])
    assert all(
        sprints[i["sprintId"]]["projectId"] == i["projectId"] for i in issues.values() if i["sprintId"]
    )
    assert all(issues[c["issueId"]]["projectId"] == c["projectId"] for c in comments.values())
    assert all(comments[c["parentId"]]["issueId"] == c["issueId"] for c in comments.values() if c["parentId"])
    pinned = [project for project in rows["projects"] if project["pinnedIssueId"]]
    assert pinned
    assert all(issues[project["pinnedIssueId"]]["projectId"] == project["id"] for project in pinned)


@pytest.mark.parametrize("number", range(5))
def test_most_parents_have_children_and_the_first_and_newest_always_do(seed, number):
    rows = seed("tracker", seed=number)
    assert rows["comments"][0]["issueId"] == rows["issues"][0]["id"]
    assert rows["comments"][-1]["issueId"] == rows["issues"][-1]["id"]
    assert len({comment["issueId"] for comment in rows["comments"]}) >= 16


def test_a_self_reference_points_at_an_older_row(seed):
    issues = seed("tracker")["issues"]
    children = [issue for issue in issues if issue["parentId"]]
    assert 0 < len(children) < 10
    assert all(by_id(issues)[issue["parentId"]]["createdAt"] < issue["createdAt"] for issue in children)


def test_a_payment_is_from_its_invoices_customer_and_for_its_total(seed):
    rows = seed("billing")
    for payment in rows["payments"]:
        invoice = by_id(rows["invoices"])[payment["invoice"]]
        assert (payment["customer"], payment["amount"]) == (invoice["customer"], invoice["total"])


def test_templates_count_within_the_parent_and_read_through_references(seed):
    rows = seed("tracker")
    project = rows["projects"][0]
    own = [issue["identifier"] for issue in rows["issues"] if issue["projectId"] == project["id"]]
    assert own == [f"WR-{number + 1}" for number in range(len(own))]


def test_counts_follow_each_tables_role(seed):
    counts = {name: len(rows) for name, rows in seed("tracker").items()}
    wanted = {"comments": 30, "issues": 20, "projects": 5, "sprints": 15, "labels": 6, "users": 20}
    assert counts == wanted | {"memberships": 30}
    assert len(seed({"workspaces": table("workspace")})["workspaces"]) == 2


def test_no_rows_leaves_only_aliases_explicit_counts_and_their_parents(seed):
    tables = {
        "users": table("user", aliases=["me"]),
        "boards": table("board"),
        "cards": table("card", {"board": {"refers": "boards"}}, parent="board", rows=4),
        "notes": table("note"),
    }
    counts = {name: len(rows) for name, rows in seed(tables, rows=0).items()}
    assert counts == {"users": 1, "boards": 1, "cards": 4, "notes": 0}


def test_values_stay_distinct_long_after_the_vocabulary_runs_out(seed):
    rows = seed("tracker", rows=1500)
    for name, column in [
        ("users", "email"),
        ("users", "username"),
        ("projects", "name"),
        ("projects", "key"),
    ]:
        assert len({row[column].lower() for row in rows[name]}) == len(rows[name])


def test_a_key_with_few_possible_values_limits_the_rows(seed):
    tables = {"modes": {"noun": "mode", "key": "name", "columns": {"name": {"values": ["a", "b", "c"]}}}}
    assert sorted(row["name"] for row in seed(tables)["modes"]) == ["a", "b", "c"]


def test_every_repository_has_a_main_branch(seed):
    columns = {"repo": {"refers": "repos"}, "name": {}}
    branches = table("branch", columns, parent="repo", title="name", lookup=["name"])
    rows = seed({"repos": table("repository"), "branches": branches})
    assert Counter(branch["name"] for branch in rows["branches"])["main"] == len(rows["repos"])


NAMES = ["name", "title", "email", "status", "due_date", "amount", "owner", "tags", "code", "address", "zork"]
NOUNS = ["user", "customer", "company", "project", "label", "task", "comment", "sprint", "membership", "zork"]
SHAPES = {
    "text": [{"type": "string", "pattern": "^[A-Z]{6}$"}, {"type": "string", "maxLength": 12}],
    "integer": [{"type": "integer", "minimum": 5, "maximum": 5000}],
    "json": [{"type": "object", "properties": {"n": {"type": "integer"}}, "required": ["n"]}],
    "list": [{"type": "array", "items": {"type": "string"}, "minItems": 2}],
}
TYPES = {"text": str, "integer": int, "number": int | float, "boolean": bool, "list": list, "json": object}


@st.composite
def some_tables(draw):
    names = [f"t{number}" for number in range(draw(st.integers(1, 4)))]
    tables = {}
    for name in names:
        columns = {
            "id": draw(st.sampled_from([ID, {}, {"generate": "{name|slug}"}, {"generate": "{digits:1}"}]))
        }
        for column in draw(st.lists(st.sampled_from(NAMES), unique=True, max_size=5)):
            kind = draw(st.sampled_from(["text", "text", *TYPES]))
            guides = [{}, {}, *({"shape": shape} for shape in SHAPES.get(kind, []))]
            if kind == "text":
                guides += [{"values": ["open", "done", "deleted"]}, {"default": "x"}, {"format": "date"}]
            columns[column] = {"type": kind, "required": draw(st.booleans()), **draw(st.sampled_from(guides))}
        for place, target in enumerate(draw(st.lists(st.sampled_from(names), max_size=3))):
            kind = draw(st.sampled_from(["text", "text", "list"]))
            # A cycle of required references may have no solution.
            required = target <= name and draw(st.booleans())
            columns[f"ref{place}"] = {"refers": target, "type": kind, "required": required}
        single = [column for column, entry in columns.items() if entry.get("type", "text") == "text"]
        group = st.lists(st.sampled_from(single), min_size=1, max_size=2, unique=True)
        tables[name] = {
            "noun": draw(st.sampled_from(NOUNS)),
            "columns": columns,
            "title": draw(st.sampled_from([None, *(column for column in single if column in NAMES)])),
            "parent": "ref0" if "ref0" in single and draw(st.booleans()) else None,
            "unique": draw(st.lists(group, max_size=2)),
            "rows": draw(st.sampled_from([None, None, None, 0, 1, 7])),
        }
    return tables


@settings(max_examples=100, deadline=None, derandomize=True)
@given(some_tables(), st.sampled_from([0, 1, 2, 12]))
def test_any_tables_get_rows_that_obey_them(seed, tables, count):
    seeded = seed(tables, rows=count)
    json.dumps(seeded)
    for name, meaning in tables.items():
        rows = seeded[name]
        for group in [["id"], *meaning["unique"]]:
            held = [tuple(row[column] for column in group) for row in rows]
            held = [values for values in held if None not in values]
            assert len(set(held)) == len(held)
        for column, entry in meaning["columns"].items():
            values = [row[column] for row in rows if row[column] is not None]
            if entry.get("required") or column == "id":
                has_root = bool(rows) and column == meaning["parent"] and entry["refers"] == name
                assert len(values) == len(rows) - has_root
            assert all(isinstance(value, TYPES[entry.get("type", "text")]) for value in values)
            if "refers" in entry:
                keys = [key for value in values for key in (value if isinstance(value, list) else [value])]
                assert set(keys) <= set(by_id(seeded[entry["refers"]]))
            if "shape" in entry:
                assert all(fits(entry["shape"], value) for value in values if value != [])
