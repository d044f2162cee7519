"""Tools that could be read as changing the wrong record, or as naming one that no tool gives."""

import pytest
from tests.authors.rules.twins import Twin, spec

from worldfleet.authors.rules import infer

CRATES = """
    create_crate {name!, note: string} Create a crate.
    list_crates {} List crates.
    get_crate {name!} Get a crate by its name.
"""


def test_a_read_whose_option_names_an_action_never_writes():
    tool = "search_crates {query: string, action: view|edit|create} Search the crates that you may act on."
    assert infer(spec(CRATES + tool)).tools["search_crates"].op == "list"


def test_a_verb_after_a_preposition_is_not_the_tools_verb():
    plans = infer(
        spec("""
            create_update_set {name!} Create an update set.
            list_update_sets {} List update sets.
            move_records_to_update_set {update_set_id!, record_ids: [string]} Move records to an update set.
        """)
    ).tools
    move = plans["move_records_to_update_set"]
    assert (move.table, move.params["update_set_id"]) == ("records", "set update_set_id")


@pytest.mark.parametrize("about", ["The parent's id", "The parent's id; use -root- for the top"])
def test_a_tree_can_be_started_when_every_node_needs_a_parent(about):
    tree = Twin(
        f"""
        create_node {{parent_id!: string {about}, name!}} Create a node.
        get_node {{node_id!}} Get a node.
        delete_node {{node_id!}} Delete a node.
        """,
        rows=3,
    )
    top = tree.make("create_node", parent_id="-root-", name="Maps")
    below = tree.make("create_node", parent_id=top, name="Coast")
    tree.call("delete_node", node_id=top)
    assert "Not found" in tree.refusal("get_node", node_id=below)


def test_uploading_to_a_key_again_replaces_what_it_held():
    store = Twin("""
        create_bucket {bucket_name!} Create a bucket.
        upload_object {bucket_name!, object_key!, content!} Upload an object to a bucket.
        list_objects {bucket_name!} List the objects in a bucket.
        delete_object {bucket_name!, object_key!} Delete an object from a bucket.
    """)
    store.call("create_bucket", bucket_name="maps")
    for content in ("first", "second"):
        store.call("upload_object", bucket_name="maps", object_key="coast.txt", content=content)
    assert store.each("content", "list_objects", bucket_name="maps") == ["second"]


ISSUES = """
    create_issue {title!} Create an issue.
    list_issues {} List issues.
    get_issue {issue_id!} Get an issue.
"""
COMMENTS = """
    create_comment {issue_id!, body!} Comment on an issue.
    list_comments {issue_id!} List the comments of an issue.
"""


@pytest.mark.parametrize(
    ("tools", "part"),
    [
        (CRATES + "delete_crate {crate_name!, slot_id!} Delete from a crate.", "slot_id"),
        (CRATES + "delete_crate {name!, key!} Delete one field of a crate.", "key"),
        (CRATES + "delete_crate {name!, bottles!: [string]} Delete bottles from a crate.", "bottles"),
        (ISSUES + "delete_issue {issue_id!, user_id!} Take a user off an issue.", "user_id"),
        (ISSUES + "delete_issue {issue_id!, comment_id!} Delete one comment of an issue.", "comment_id"),
        (ISSUES + COMMENTS + "delete_issue {comment_id!, issue_id!} Delete from an issue.", "comment_id"),
        (ISSUES + COMMENTS + "update_issue {issue_id!, comment_id!, title} Edit on an issue.", "comment_id"),
        (ISSUES + COMMENTS + "resolve_issue {issue_id!, comment_id!} Resolve on an issue.", "comment_id"),
    ],
)
def test_a_write_that_must_be_given_a_part_of_its_record_is_not_modelled(tools, part):
    *_, plan = infer(spec(tools)).tools.values()
    assert plan.op == "none" and plan.reason.endswith(f'"{part}" may name a part of one')


@pytest.mark.parametrize("part", ["comment_id", "field"])
def test_a_delete_that_may_be_given_a_part_refuses_it_and_otherwise_deletes_the_whole(twin, part):
    tracker = twin(ISSUES + f"delete_issue {{issue_id!, {part}, reason}} Delete an issue, or a part of one.")
    issue = tracker.make("create_issue", title="No sound")
    assert f"{part} is not supported" in tracker.refusal("delete_issue", issue_id=issue, **{part: "x"})
    tracker.call("delete_issue", issue_id=issue, reason="Duplicate")
    assert tracker.rows("list_issues") == []


def test_a_delete_passes_over_what_getting_the_record_needs_too():
    tools = (
        ISSUES.replace("{issue_id!}", "{shard_name!, issue_id!}") + "delete_issue {shard_name!, issue_id!}"
    )
    assert infer(spec(tools)).tools["delete_issue"].params == {"issue_id": "key id", "shard_name": "ignore"}
