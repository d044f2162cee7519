"""How a call says which record it means."""

import re
import uuid

import pytest

FLEET = """
    create_vessel {name!} Create a vessel.
    list_vessels {} List vessels.
    delete_vessel {vessel_id!} Delete a vessel.
    create_defect {vessel_id!, title!} Create a defect on a vessel.
    list_defects {vessel_id!} List a vessel's defects.
"""


def test_children_belong_to_their_parent_and_go_with_it(twin):
    fleet = twin(FLEET + "get_defect {defect_id!} Get a defect.")
    tern, skua = (fleet.make("create_vessel", name=name) for name in ("Tern", "Skua"))
    rust = fleet.make("create_defect", vessel_id=tern, title="Rust")
    fleet.make("create_defect", vessel_id=skua, title="Leak")
    assert fleet.each("title", "list_defects", vessel_id=tern) == ["Rust"]
    fleet.call("delete_vessel", vessel_id=tern)
    fleet.refusal("get_defect", defect_id=rust)
    assert fleet.each("title", "list_defects", vessel_id=skua) == ["Leak"]


def test_a_parent_that_tools_make_must_exist(twin):
    fleet = twin(FLEET)
    assert "ghost" in fleet.refusal("create_defect", vessel_id="ghost", title="Rust")
    assert "ghost" in fleet.refusal("list_defects", vessel_id="ghost")


def test_every_part_of_a_composite_key_must_match(twin):
    fleet = twin(FLEET + "delete_defect {vessel_id!, defect_id!} Delete a defect.")
    tern, skua = (fleet.make("create_vessel", name=name) for name in ("Tern", "Skua"))
    rust = fleet.make("create_defect", vessel_id=tern, title="Rust")
    fleet.refusal("delete_defect", vessel_id=skua, defect_id=rust)
    fleet.call("delete_defect", vessel_id=tern, defect_id=rust)
    assert fleet.rows("list_defects", vessel_id=tern) == []


def test_numbers_count_from_one_within_each_parent(twin):
    fleet = twin(FLEET + "get_defect {vessel_id!, defect_number!: integer} Get a defect.")
    tern, skua = (fleet.make("create_vessel", name=name) for name in ("Tern", "Skua"))
    found = [(tern, "Rust"), (skua, "Leak"), (tern, "Dent")]
    made = [fleet.call("create_defect", vessel_id=vessel, title=title) for vessel, title in found]
    assert [defect["number"] for defect in made] == [1, 1, 2]
    assert fleet.call("get_defect", vessel_id=skua, defect_number=1)["title"] == "Leak"
    fleet.refusal("get_defect", vessel_id=skua, defect_number=2)


def test_a_record_is_found_by_its_name(twin):
    post = twin("""
        create_queue {name!, depth: integer} Create a queue.
        get_queue {queue_name!} Get a queue.
        delete_queue {name!} Delete a queue.
    """)
    post.call("create_queue", name="parcels", depth=4)
    assert post.call("get_queue", queue_name="parcels")["depth"] == 4
    post.call("delete_queue", name="parcels")
    assert "parcels" in post.refusal("get_queue", queue_name="parcels")


def test_a_name_that_is_a_record_s_only_key_cannot_be_taken_twice(twin):
    post = twin("""
        create_queue {name!} Create a queue.
        delete_queue {name!} Delete a queue.
    """)
    post.call("create_queue", name="parcels")
    assert "parcels" in post.refusal("create_queue", name="parcels")


def test_a_record_is_found_by_its_email(twin):
    inn = twin("""
        create_guest {name!, email!} Create a guest.
        get_guest {guest_id!} Get a guest.
        get_guest_by_email {email!} Get a guest by email.
    """)
    ida = inn.make("create_guest", name="Ida", email="ida@example.com")
    inn.make("create_guest", name="Bo", email="bo@example.com")
    assert inn.call("get_guest_by_email", email="ida@example.com")["id"] == ida
    inn.refusal("get_guest_by_email", email="nobody@example.com")


def test_a_key_that_no_tool_writes_is_generated_from_the_parent_s(twin):
    yard = twin("""
        create_dock {name!, key!} Create a dock.
        create_job {dock_key!, title!} Create a job.
        get_job {job_key!} Get a job.
    """)
    yard.call("create_dock", name="Dry dock", key="DRY")
    assert yard.call("create_job", dock_key="DRY", title="Scrape")["key"] == "DRY-1"
    assert yard.call("get_job", job_key="DRY-1")["title"] == "Scrape"


def test_a_parameter_that_offers_an_id_or_a_name_takes_either(twin):
    fleet = twin("""
        create_vessel {name!} Create a vessel.
        create_defect {vessel!: string The id or name of the vessel, title!} Create a defect.
        list_defects {vessel!: string The id or name of the vessel} List defects.
    """)
    tern = fleet.make("create_vessel", name="Tern")
    fleet.make("create_defect", vessel="Tern", title="Rust")
    assert fleet.each("title", "list_defects", vessel=tern) == ["Rust"]


def test_me_is_the_current_user(twin):
    office = twin(
        """
        get_current_user {} Get the user who is signed in.
        list_users {} List users.
        get_user {user_id!: string A user's id or "me"} Get a user.
        create_errand {title!, assignee_id: string A user's id or "me"} Create an errand.
        list_errands {assignee_id} List errands.
        list_my_errands {} List the errands assigned to me.
        """,
        rows=3,
    )
    me = office.call("get_current_user")["id"]
    other = next(user for user in office.each("id", "list_users") if user != me)
    assert office.call("get_user", user_id="me")["id"] == me
    mine = office.make("create_errand", title="Stamps", assignee_id="me")
    theirs = office.make("create_errand", title="Milk", assignee_id=other)
    assert {mine, theirs} & {*office.each("id", "list_errands", assignee_id=me)} == {mine}
    assert {mine, theirs} & {*office.each("id", "list_my_errands")} == {mine}


def test_a_documented_alias_names_one_parent(twin):
    diary = twin(
        """
        list_agendas {} List agendas.
        create_slot {agenda_id!: string Use "primary" for the main agenda, title!} Create a slot.
        list_slots {agenda_id!} List an agenda's slots.
        """,
        rows=3,
    )
    slot = diary.call("create_slot", agenda_id="primary", title="Lunch")
    assert slot["agenda_id"] in diary.each("id", "list_agendas")
    assert slot in diary.rows("list_slots", agenda_id=slot["agenda_id"])
    diary.refusal("list_slots", agenda_id="secondary")


def test_any_value_names_a_parent_that_no_tool_lists_or_makes(twin):
    garden = twin("""
        create_bed {allotment_id!, name!} Create a bed.
        list_beds {allotment_id!} List the beds of an allotment.
    """)
    garden.make("create_bed", allotment_id="plot-9", name="Leeks")
    assert garden.each("name", "list_beds", allotment_id="plot-9") == ["Leeks"]
    assert garden.rows("list_beds", allotment_id="plot-10") == []


@pytest.mark.parametrize("credential", ["api_key", "accessToken", "authorization"])
def test_a_credential_is_accepted_and_neither_stored_nor_matched(twin, credential):
    pottery = twin(f"""
        create_kiln {{{credential}!, name!}} Create a kiln.
        get_kiln {{{credential}!, kiln_id!}} Get a kiln.
        list_kilns {{{credential}!}} List kilns.
    """)
    kiln = pottery.make("create_kiln", name="Bertha", **{credential: "first-secret"})
    assert pottery.call("get_kiln", kiln_id=kiln, **{credential: "another"})["name"] == "Bertha"
    assert pottery.each("id", "list_kilns", **{credential: "another"}) == [kiln]
    assert "first-secret" not in repr(pottery.episode.diff())


def test_a_password_is_never_read_back(twin):
    inn = twin("""
        create_guest {name!, password!} Create a guest.
        list_guests {} List guests.
    """)
    assert "open-sesame" not in repr(inn.call("create_guest", name="Ida", password="open-sesame"))
    assert [sorted({"name", "password"} & {*guest}) for guest in inn.rows("list_guests")] == [["name"]]


@pytest.mark.parametrize(
    ("schema", "fits"),
    [
        ("{type: integer}", lambda key: type(key) is int),
        ("{type: number}", lambda key: type(key) is int),
        ("{type: string, format: uuid}", lambda key: str(uuid.UUID(key)) == key),
        ("{type: string, pattern: '^[0-9a-f]{24}$'}", re.compile("[0-9a-f]{24}").fullmatch),
        ("{type: string, pattern: '^[0-9]+$'}", str.isdigit),
        ("{type: string, pattern: '^kn_[A-Za-z0-9]+$'}", lambda key: key.startswith("kn_")),
        ("{type: string, pattern: '^KLN-[0-9]{6}$'}", re.compile("KLN-[0-9]{6}").fullmatch),
        ("{type: string, maxLength: 8}", lambda key: len(key) <= 8),
        ("{type: string, minLength: 32}", lambda key: len(key) >= 32),
    ],
)
def test_seeded_and_new_ids_satisfy_the_parameter_that_takes_them(twin, schema, fits):
    pottery = twin(
        f"""
        create_kiln {{name!}} Create a kiln.
        list_kilns {{}} List kilns.
        get_kiln {{kiln_id!: {{$: {schema}}}}} Get a kiln.
        """,
        rows=2,
    )
    pottery.make("create_kiln", name="Bertha")
    keys = pottery.each("id", "list_kilns")
    assert [bool(fits(key)) for key in keys] == [True] * 3, keys
    assert [pottery.call("get_kiln", kiln_id=key)["id"] for key in keys] == keys
