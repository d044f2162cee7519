import pytest
from tests.arena.transitions.shop import READ, REFUND, derived
from tests.fleet.office import NOTES, write_service

from worldfleet.build import loading
from worldfleet.formats.documents import compact

GET = "notes", "get_note", {"id": "n1"}


def rows(transition, table):
    return {row["id"]: row for row in transition.state.tables[table].rows}


@pytest.fixture(scope="module")
def notes(tmp_path_factory):
    """Gives the service `notes`, with another body for `get_note`."""
    write_service(
        root := tmp_path_factory.mktemp("notes"),
        "notes",
        NOTES.replace("noun: note", "noun: note\n    rows: 20"),
    )
    world = loading.load("notes", workspace=root)
    code = (root / "servers/notes/tools.py").read_text()
    return lambda body: world.with_code(
        "notes", f"{code}\nimport random\ndef get_note(db, args):\n    {body}\n"
    )


def test_each_call_sees_the_rows_as_the_calls_before_it_left_them(saas):
    before, refund, after, again = derived(saas, READ, REFUND, READ, REFUND)
    assert [one.kind for one in (before, refund, after, again)] == ["read", "write", "read", "refusal"]
    statuses = [rows(one, "invoices")["in_1"]["status"] for one in (before, refund, after, again)]
    assert statuses == ["paid", "paid", "refunded", "refunded"]
    assert after.outcome.result["status"] == "refunded"
    assert before.unknowable == []


def test_a_write_gives_its_own_changes_apart_from_those_of_reactions(saas):
    [refund] = derived(saas, REFUND)
    update = next(one for one in refund.outcome.changes if one.op == "update")
    assert (update.table, update.key, update.values["status"]) == ("invoices", "in_1", "refunded")
    assert "total" not in update.values
    assert [(one.service, one.table, one.reaction) for one in refund.reactions] == [
        ("chat", "messages", "announce-refund")
    ]


def test_a_new_id_is_unknowable_and_what_the_call_gave_is_not(notes):
    [created] = derived(notes("pass"), ("notes", "create_note", {"title": "Quokka"}))
    assert created.outcome.changes[0].values == {"id": "n21", "title": "Quokka"}
    assert created.unknowable == [("result", "id"), ("changes", 0, "values", "id")]


def test_times_and_luck_are_unknowable_but_the_date_is_not(notes):
    body = 'return {"day": db.now()[:10], "at": db.now(), "luck": random.random(), "say": "Seen " + db.now()}'
    [read] = derived(notes(body), GET)
    assert read.unknowable == [("result", "at"), ("result", "luck"), ("result", "say", 1)]


def test_text_that_is_json_is_given_as_json(notes):
    [read], [prose] = (derived(notes(f"return {text!r}"), GET) for text in ('{ "a": [1] }', "[urgent] Call"))
    assert (read.outcome.result, prose.outcome.result) == ({"a": [1]}, "[urgent] Call")


def test_the_rows_that_are_shown_do_not_give_a_refusal_away(notes):
    world = notes('return db.get("notes", args["id"])')
    found, missing, invalid = derived(
        world, GET, ("notes", "get_note", {"id": "n99"}), ("notes", "get_note", {})
    )
    assert [one.kind for one in (found, missing, invalid)] == ["read", "refusal", "refusal"]
    assert [len(rows(one, "notes")) for one in (found, missing, invalid)] == [4, 4, 4]


def test_a_sum_gets_every_row_that_it_rests_on_or_is_left_out(notes):
    world = notes('return {"letters": sum([len(note["title"]) for note in db.find("notes")])}')
    [whole], [cramped] = derived(world, GET), derived(world, GET, limit=400)
    assert whole.outcome.result == {
        "letters": sum(len(row["title"]) for row in rows(whole, "notes").values())
    }
    assert str(cramped) == "it rests on more than 400 characters of state"


def test_a_page_of_a_long_list_keeps_its_rows_and_gives_up_only_its_total(notes):
    world = notes('return db.list("notes", limit=2)')
    [whole], [cramped] = derived(world, GET), derived(world, GET, limit=500)
    assert (len(rows(whole, "notes")), whole.unknowable) == (20, [])
    assert len(compact(cramped.state.model_dump(exclude_defaults=True))) <= 500
    assert {"n19", "n20"} <= rows(cramped, "notes").keys()
    assert ("result", "total") in cramped.unknowable
    assert not any("notes" in place for place in cramped.unknowable)


def test_a_later_page_shows_the_rows_before_it(notes):
    [page] = derived(notes('return db.list("notes", limit=2, offset=5)["notes"]'), GET)
    assert [note["id"] for note in page.outcome.result] == list(rows(page, "notes"))[::-1][5:7]


def test_a_call_whose_course_is_chance_is_left_out(notes):
    [read] = derived(notes("return {str(random.random()): 1}"), GET)
    assert str(read) == "a reaction, an invariant or chance decided it"


def test_the_handbook_shows_its_pages(saas):
    [read] = derived(saas, ("handbook", "get_policy", {"name": "refund-ends-entitlement"}))
    assert read.outcome.result in read.state.tables["policies"].rows
