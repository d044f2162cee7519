"""Tools that could be read as changing the wrong record, or as naming one that no tool gives."""

import pytest
from tests.authors.rules.twins import Twin, spec

from worldfleet.authors.rules import infer

CRATES = """
    create_crate {name!, note: string} Create a crate.
    list_crates {} List crates.
    get_crate {name!} Get a crate by its name.
"""


def test_a_delete_by_name_that_would_ignore_a_parts_id_is_not_modelled():
    plans = infer(spec(CRATES + "delete_crate {crate_name!, slot_id!} Delete from a crate.")).tools
    assert plans["delete_crate"].reason == "it is not clear which record it would delete"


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
