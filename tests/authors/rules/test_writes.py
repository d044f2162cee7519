"""Envelopes, batches, upserts, transitions and memberships."""

import pytest


@pytest.mark.parametrize("envelope", ["body", "data", "input", "kiln"])
def test_an_envelope_s_fields_are_the_record_s_own(twin, envelope):
    pottery = twin(f"""
        create_kiln {{{envelope}!: {{name!, shelves: integer}}}} Create a kiln.
        update_kiln {{kiln_id!, {envelope}!: {{name, shelves: integer}}}} Update a kiln.
        get_kiln {{kiln_id!}} Get a kiln.
    """)
    kiln = pottery.make("create_kiln", **{envelope: {"name": "Bertha", "shelves": 3}})
    pottery.call("update_kiln", kiln_id=kiln, **{envelope: {"shelves": 5}})
    assert {"name": "Bertha", "shelves": 5}.items() <= pottery.call("get_kiln", kiln_id=kiln).items()


def test_keys_and_filters_are_found_inside_envelopes(twin):
    pottery = twin("""
        create_kiln {request!: {body!: {name!, fuel}}} Create a kiln.
        get_kiln {path!: {kiln_id!}} Get a kiln.
        list_kilns {query: {fuel, limit: integer}} List kilns.
    """)
    kiln = pottery.make("create_kiln", request={"body": {"name": "Bertha", "fuel": "wood"}})
    pottery.make("create_kiln", request={"body": {"name": "Dora", "fuel": "gas"}})
    assert pottery.call("get_kiln", path={"kiln_id": kiln})["name"] == "Bertha"
    assert pottery.each("name", "list_kilns", query={"fuel": "wood"}) == ["Bertha"]


def test_an_object_that_is_no_envelope_is_kept_whole(twin):
    inn = twin("""
        create_guest {name!, address: {street, town}} Create a guest.
        get_guest {guest_id!} Get a guest.
    """)
    address = {"street": "1 Quay Lane", "town": "Looe"}
    ida = inn.make("create_guest", name="Ida", address=address)
    assert inn.call("get_guest", guest_id=ida)["address"] == address


def test_a_free_form_body_is_written_field_by_field(twin):
    pottery = twin("""
        create_kiln {data!: object} Create a kiln.
        update_kiln {kiln_id!, data!: object} Update a kiln.
        get_kiln {kiln_id!} Get a kiln.
    """)
    kiln = pottery.make("create_kiln", data={"fuel": "wood", "cone": 6})
    pottery.call("update_kiln", kiln_id=kiln, data={"cone": 10})
    assert {"fuel": "wood", "cone": 10}.items() <= pottery.call("get_kiln", kiln_id=kiln).items()


NURSERY = """
    create_seedlings {seedlings!: [{name!, height: integer}]} Create several seedlings.
    batch_update_seedlings {updates!: [{id!, height: integer}]} Update several seedlings.
    delete_seedlings {seedling_ids!: [string]} Delete several seedlings.
    list_seedlings {} List seedlings.
"""


def test_a_batch_makes_changes_and_deletes_a_record_for_each_item(twin):
    nursery = twin(NURSERY)
    seedlings = [{"name": name, "height": 1} for name in ("Ash", "Elm", "Oak")]
    ash, elm, oak = nursery.each("id", "create_seedlings", seedlings=seedlings)
    nursery.call("batch_update_seedlings", updates=[{"id": ash, "height": 4}, {"id": elm, "height": 7}])
    assert nursery.each("height", "list_seedlings") == [1, 7, 4]
    nursery.call("delete_seedlings", seedling_ids=[ash, oak])
    assert nursery.each("name", "list_seedlings") == ["Elm"]


def test_one_unknown_id_refuses_a_whole_batch(twin):
    nursery = twin(NURSERY)
    [ash] = nursery.each("id", "create_seedlings", seedlings=[{"name": "Ash"}])
    assert "ghost" in nursery.refusal("delete_seedlings", seedling_ids=[ash, "ghost"])


@pytest.mark.parametrize("tool", ["upsert_guest", "create_or_update_guest", "save_guest"])
def test_an_upsert_makes_a_record_once_and_then_changes_it(twin, tool):
    inn = twin(f"""
        {tool} {{email!, name, nights: integer}} Create or update a guest by email.
        list_guests {{}} List guests.
    """)
    inn.call(tool, email="ida@example.com", name="Ida", nights=1)
    inn.call(tool, email="bo@example.com", name="Bo", nights=2)
    inn.call(tool, email="ida@example.com", nights=3)
    assert {guest["name"]: guest["nights"] for guest in inn.rows("list_guests")} == {"Ida": 3, "Bo": 2}


def test_a_save_with_an_optional_id_creates_without_it_and_updates_with_it(twin):
    kitchen = twin("""
        save_recipe {id, title} Save a recipe.
        list_recipes {} List recipes.
    """)
    soup = kitchen.make("save_recipe", title="Soup")
    kitchen.make("save_recipe", title="Stew")
    kitchen.call("save_recipe", id=soup, title="Broth")
    assert kitchen.each("title", "list_recipes") == ["Stew", "Broth"]


def test_a_transition_uses_the_states_that_the_spec_spells(twin):
    house = twin("""
        create_chore {title!} Create a chore.
        list_chores {status: todo|done} List chores.
        complete_chore {chore_id!} Complete a chore.
        reopen_chore {chore_id!} Reopen a chore.
    """)
    mop = house.make("create_chore", title="Mop")
    house.make("create_chore", title="Dust")
    house.call("complete_chore", chore_id=mop)
    assert house.each("title", "list_chores", status="done") == ["Mop"]
    house.call("reopen_chore", chore_id=mop)
    assert house.each("title", "list_chores", status="todo") == ["Dust", "Mop"]


def test_what_can_happen_only_once_is_refused_the_second_time(twin):
    ferry = twin("""
        create_crossing {name!} Create a crossing.
        get_crossing {crossing_id!} Get a crossing.
        cancel_crossing {crossing_id!} Cancel a crossing.
    """)
    crossing = ferry.make("create_crossing", name="Dawn")
    ferry.call("cancel_crossing", crossing_id=crossing)
    assert ferry.call("get_crossing", crossing_id=crossing)["status"] == "canceled"
    assert "canceled" in ferry.refusal("cancel_crossing", crossing_id=crossing)


def test_an_archived_record_is_listed_only_on_request_until_it_is_restored(twin):
    kitchen = twin("""
        create_recipe {title!} Create a recipe.
        list_recipes {include_archived: boolean} List recipes.
        archive_recipe {recipe_id!} Archive a recipe.
        unarchive_recipe {recipe_id!} Unarchive a recipe.
    """)
    soup = kitchen.make("create_recipe", title="Soup")
    kitchen.call("archive_recipe", recipe_id=soup)
    assert kitchen.rows("list_recipes") == []
    assert kitchen.each("id", "list_recipes", include_archived=True) == [soup]
    kitchen.call("unarchive_recipe", recipe_id=soup)
    assert kitchen.each("id", "list_recipes") == [soup]


PEOPLE = """
    create_user {name!} Create a user.
    get_user {user_id!} Get a user.
    create_organization {name!} Create an organization.
    get_organization {organization_id!} Get an organization.
"""


@pytest.mark.parametrize(
    "tools",
    [
        "add_user_to_organization remove_user_from_organization list_organization_users",
        "add_organization_member remove_organization_member list_organization_members",
        "organizations_add_user organizations_remove_user organizations_list_users",
        "add_user_to_organization delete_user_from_organization list_users_in_organization",
    ],
)
def test_removing_a_user_from_an_organization_deletes_neither(twin, tools):
    add, remove, members = tools.split()
    town = twin(f"""{PEOPLE}
        {add} {{organization_id!, user_id!}} Add a user to an organization.
        {remove} {{organization_id!, user_id!}} Remove a user from an organization.
        {members} {{organization_id!}} List the users in an organization.
    """)
    ida, bo = (town.make("create_user", name=name) for name in ("Ida", "Bo"))
    choir, band = (town.make("create_organization", name=name) for name in ("Choir", "Band"))
    for organization, user in ((choir, ida), (choir, bo), (band, ida)):
        town.call(add, organization_id=organization, user_id=user)
    town.call(remove, organization_id=choir, user_id=ida)
    assert town.call("get_user", user_id=ida)["name"] == "Ida"
    assert town.call("get_organization", organization_id=choir)["name"] == "Choir"
    for organization, user in ((choir, bo), (band, ida)):
        assert [user in row.values() for row in town.rows(members, organization_id=organization)] == [True]


def test_a_removal_deletes_neither_even_where_no_tool_adds(twin):
    town = twin(
        PEOPLE
        + "remove_user_from_organization {organization_id!, user_id!} Remove a user from an organization."
    )
    ida, choir = town.make("create_user", name="Ida"), town.make("create_organization", name="Choir")
    town.call("remove_user_from_organization", organization_id=choir, user_id=ida)
    assert town.call("get_user", user_id=ida)["name"] == "Ida"
    assert town.call("get_organization", organization_id=choir)["name"] == "Choir"


def test_only_a_user_who_exists_can_join(twin):
    town = twin(
        PEOPLE + "add_user_to_organization {organization_id!, user_id!} Add a user to an organization."
    )
    choir = town.make("create_organization", name="Choir")
    assert "ghost" in town.refusal("add_user_to_organization", organization_id=choir, user_id="ghost")


def test_taking_a_label_off_a_record_keeps_the_label(twin):
    kitchen = twin("""
        create_recipe {title!} Create a recipe.
        list_recipes {label_id} List recipes.
        create_label {name!} Create a label.
        list_labels {} List labels.
        add_label_to_recipe {recipe_id!, label_id!} Add a label to a recipe.
        remove_label_from_recipe {recipe_id!, label_id!} Remove a label from a recipe.
    """)
    soup, stew = (kitchen.make("create_recipe", title=title) for title in ("Soup", "Stew"))
    quick = kitchen.make("create_label", name="Quick")
    kitchen.call("add_label_to_recipe", recipe_id=soup, label_id=quick)
    assert kitchen.each("id", "list_recipes", label_id=quick) == [soup]
    kitchen.call("remove_label_from_recipe", recipe_id=soup, label_id=quick)
    assert kitchen.rows("list_recipes", label_id=quick) == []
    assert kitchen.each("id", "list_labels") == [quick]
    assert kitchen.each("id", "list_recipes") == [stew, soup]


def test_plain_tags_join_and_leave_the_record_s_own_list(twin):
    kitchen = twin("""
        create_recipe {title!, tags: [string]} Create a recipe.
        get_recipe {recipe_id!} Get a recipe.
        add_recipe_tags {recipe_id!, tags!: [string]} Add tags to a recipe.
        remove_recipe_tag {recipe_id!, tag!} Remove a tag from a recipe.
    """)
    soup = kitchen.make("create_recipe", title="Soup", tags=["hot"])
    kitchen.call("add_recipe_tags", recipe_id=soup, tags=["quick", "cheap"])
    kitchen.call("remove_recipe_tag", recipe_id=soup, tag="quick")
    assert kitchen.call("get_recipe", recipe_id=soup)["tags"] == ["hot", "cheap"]


def test_a_dry_run_changes_nothing(twin):
    pottery = twin("""
        create_kiln {name!, dry_run: boolean} Create a kiln.
        list_kilns {} List kilns.
    """)
    assert pottery.call("create_kiln", name="Bertha", dry_run=True)["name"] == "Bertha"
    assert pottery.rows("list_kilns") == []


def test_parallel_arrays_are_paired_item_by_item(twin):
    shelf = twin("""
        add_snippets {ids!: [string], texts!: [string], metadatas: [object]} Add snippets.
        get_snippets {ids!: [string]} Get snippets by their ids.
    """)
    shelf.call("add_snippets", ids=["a", "b"], texts=["first", "second"], metadatas=[{"n": 1}, {"n": 2}])
    [snippet] = shelf.rows("get_snippets", ids=["b"])
    assert {"id": "b", "text": "second", "metadata": {"n": 2}}.items() <= snippet.items()


def test_marking_a_record_sets_the_flag_that_a_list_filters_by(twin):
    board = twin("""
        create_notice {title!} Create a notice.
        list_notices {unread: boolean} List notices.
        mark_notice_as_read {notice_id!} Mark a notice as read.
    """)
    fete = board.make("create_notice", title="Fete")
    board.make("create_notice", title="Roadworks")
    board.call("mark_notice_as_read", notice_id=fete)
    assert board.each("title", "list_notices", unread=True) == ["Roadworks"]
