"""Which tools work on the same records, whatever they are called."""

import pytest

STYLES = {
    "verb first": "create_kiln get_kiln list_kilns update_kiln delete_kiln",
    "verb last": "kilns_create kilns_get kilns_list kilns_update kilns_delete",
    "verb in the middle": "kx_create_kiln kx_get_kiln kx_list_kilns kx_edit_kiln kx_remove_kiln",
    "camel case": "addKiln fetchKiln getAllKilns modifyKiln destroyKiln",
    "dotted": "kiln.create kiln.retrieve kiln.list kiln.patch kiln.delete",
    "upper case": "KX_CREATE_A_KILN KX_GET_A_KILN KX_LIST_KILNS KX_UPDATE_A_KILN KX_DELETE_A_KILN",
    "run together": "createkiln getkilnbyid listkilns updatekiln deletekiln",
    "http methods": "post-kilns get-kilns-by-id get-kilns patch-kilns-by-id delete-kilns-by-id",
    "no noun": "create get list update delete",
}


@pytest.mark.parametrize("style", STYLES)
def test_a_record_is_remembered_wherever_the_verbs_stand(twin, style):
    create, get, listing, update, delete = STYLES[style].split()
    pottery = twin(f"""
        {create} {{name!, shelves: integer}} Create a kiln.
        {get} {{kiln_id!}} Get a kiln.
        {listing} {{limit: integer}} List kilns.
        {update} {{kiln_id!, name, shelves: integer}} Update a kiln.
        {delete} {{kiln_id!}} Delete a kiln.
    """)
    bertha = pottery.make(create, name="Bertha", shelves=3)
    pottery.make(create, name="Dora")
    pottery.call(update, kiln_id=bertha, shelves=5)
    assert {"name": "Bertha", "shelves": 5}.items() <= pottery.call(get, kiln_id=bertha).items()
    assert pottery.each("name", listing) == ["Dora", "Bertha"]
    pottery.call(delete, kiln_id=bertha)
    assert bertha in pottery.refusal(get, kiln_id=bertha)
    assert pottery.each("name", listing) == ["Dora"]


def test_verbs_of_remembering_need_no_noun_at_all(twin):
    mind = twin("""
        remember {content!} Keep something for later.
        recall {query!} Find what was kept.
        forget {id!} Drop what was kept.
    """)
    kept = mind.make("remember", content="The spare key is under the fern")
    mind.make("remember", content="Bins go out on Tuesday")
    assert mind.each("id", "recall", query="fern") == [kept]
    mind.call("forget", id=kept)
    assert mind.rows("recall", query="fern") == []


def test_a_name_with_no_verb_is_read_by_its_description(twin):
    pottery = twin("""
        create_kiln {name!} Create a kiln.
        kilns {} List all kilns.
        kiln_details {kiln_id!} Returns one kiln.
    """)
    bertha = pottery.make("create_kiln", name="Bertha")
    assert pottery.each("id", "kilns") == [bertha]
    assert pottery.call("kiln_details", kiln_id=bertha)["name"] == "Bertha"


def test_a_qualified_noun_and_its_short_form_are_one_entity(twin):
    garage = twin("""
        create_repair_ticket {title!} Create a repair ticket.
        get_ticket {ticket_id!} Get a ticket.
        list_tickets {} List tickets.
        delete_repair_ticket {ticket_id!} Delete a repair ticket.
    """)
    ticket = garage.make("create_repair_ticket", title="Flat tyre")
    assert garage.call("get_ticket", ticket_id=ticket)["title"] == "Flat tyre"
    garage.call("delete_repair_ticket", ticket_id=ticket)
    assert garage.rows("list_tickets") == []


def test_an_abbreviation_and_its_word_are_one_entity(twin):
    archive = twin("""
        create_doc {title!} Create a doc.
        get_document {document_id!} Get a document.
    """)
    doc = archive.make("create_doc", title="Bylaws")
    assert archive.call("get_document", document_id=doc)["title"] == "Bylaws"


def test_views_show_the_same_records(twin):
    house = twin("""
        create_chore {title!, status: open|done} Create a chore.
        get_chore_details {chore_id!} Get the details of a chore.
        list_recent_chores {} List recent chores.
        list_open_chores {} List the chores that are open.
        get_latest_chore {} Get the latest chore.
    """)
    mop = house.make("create_chore", title="Mop", status="open")
    house.make("create_chore", title="Dust", status="done")
    assert house.call("get_chore_details", chore_id=mop)["title"] == "Mop"
    assert house.each("title", "list_recent_chores") == ["Dust", "Mop"]
    assert house.each("title", "list_open_chores") == ["Mop"]
    assert house.call("get_latest_chore")["title"] == "Dust"


def test_a_part_of_a_record_is_stored_in_that_record(twin):
    club = twin("""
        create_guild {name!} Create a guild.
        get_guild {guild_id!} Get a guild.
        set_guild_motto {guild_id!, motto!} Set a guild's motto.
    """)
    guild = club.make("create_guild", name="Coopers")
    club.call("set_guild_motto", guild_id=guild, motto="Hold fast")
    assert club.call("get_guild", guild_id=guild)["motto"] == "Hold fast"


def test_nouns_that_share_their_last_word_stay_two_entities(twin):
    mill = twin("""
        create_purchase_order {title!} Create a purchase order.
        list_purchase_orders {} List purchase orders.
        delete_purchase_order {order_id!} Delete a purchase order.
        create_sales_order {title!} Create a sales order.
        list_sales_orders {} List sales orders.
        delete_sales_order {order_id!} Delete a sales order.
    """)
    wheat = mill.make("create_purchase_order", title="Wheat")
    mill.make("create_sales_order", title="Flour")
    assert wheat in mill.refusal("delete_sales_order", order_id=wheat)
    assert mill.each("title", "list_purchase_orders") == ["Wheat"]
    assert mill.each("title", "list_sales_orders") == ["Flour"]


def test_synonyms_that_are_each_made_and_listed_stay_two_entities(twin):
    desk = twin("""
        create_issue {title!} Create an issue.
        list_issues {} List issues.
        create_ticket {title!} Create a ticket.
        list_tickets {} List tickets.
    """)
    desk.make("create_issue", title="Leak")
    assert desk.each("title", "list_issues") == ["Leak"]
    assert desk.rows("list_tickets") == []


def test_synonyms_are_one_entity_where_nothing_else_would_read_what_is_made(twin):
    diary = twin("""
        schedule_meeting {title!, start_time!} Schedule a meeting.
        list_events {} List events.
        get_event {event_id!} Get an event.
    """)
    meeting = diary.make("schedule_meeting", title="Glaze review", start_time="2026-03-02T10:00:00Z")
    assert diary.call("get_event", event_id=meeting)["title"] == "Glaze review"


def test_a_multiplexer_does_what_its_action_says(twin):
    apiary = twin("""
        manage_hives {action!: create|get|list|update|delete, hive_id, name, frames: integer} Manage hives.
    """)
    hive = apiary.make("manage_hives", action="create", name="North", frames=8)
    apiary.call("manage_hives", action="update", hive_id=hive, frames=10)
    assert apiary.call("manage_hives", action="get", hive_id=hive)["frames"] == 10
    assert apiary.each("name", "manage_hives", action="list") == ["North"]
    apiary.call("manage_hives", action="delete", hive_id=hive)
    assert apiary.rows("manage_hives", action="list") == []


def test_a_multiplexer_refuses_an_action_that_is_not_modelled_or_lacks_its_id(twin):
    apiary = twin("hives {operation!: create|list|delete|render, hive_id, name} Work with hives.")
    hive = apiary.make("hives", operation="create", name="North")
    assert "create, list or delete" in apiary.refusal("hives", operation="render", hive_id=hive)
    apiary.refusal("hives", operation="delete")
    assert apiary.each("id", "hives", operation="list") == [hive]


def test_a_multiplexer_s_actions_may_name_different_entities(twin):
    farm = twin("farm {action!: create_barn|list_barns|create_goat|list_goats, name} Run the farm.")
    farm.make("farm", action="create_barn", name="Red")
    farm.make("farm", action="create_goat", name="Gruff")
    assert farm.each("name", "farm", action="list_barns") == ["Red"]
    assert farm.each("name", "farm", action="list_goats") == ["Gruff"]


def test_a_type_parameter_chooses_among_the_entities_of_other_tools(twin):
    farm = twin("""
        create_barn {name!} Create a barn.
        create_goat {name!} Create a goat.
        list_objects {object_type!: barn|goat} List objects of a type.
        delete_object {object_type!: barn|goat, object_id!} Delete an object.
    """)
    barn = farm.make("create_barn", name="Red")
    farm.make("create_goat", name="Gruff")
    farm.refusal("delete_object", object_type="goat", object_id=barn)
    assert farm.each("name", "list_objects", object_type="barn") == ["Red"]
    farm.call("delete_object", object_type="barn", object_id=barn)
    assert farm.rows("list_objects", object_type="barn") == []
    assert farm.each("name", "list_objects", object_type="goat") == ["Gruff"]


def test_records_of_a_free_form_type_are_kept_apart_by_it(twin):
    ledger = twin("""
        create_record {record_type!, fields!: object} Create a record of any type.
        get_record {record_type!, record_id!} Get a record.
        list_records {record_type!} List the records of a type.
    """)
    goat = ledger.make("create_record", record_type="Goat", fields={"horns": 2})
    ledger.make("create_record", record_type="Barn", fields={"doors": 1})
    assert ledger.each("id", "list_records", record_type="Goat") == [goat]
    assert ledger.call("get_record", record_type="Goat", record_id=goat)["fields"] == {"horns": 2}
    ledger.refusal("get_record", record_type="Barn", record_id=goat)
