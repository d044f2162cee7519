"""No value of a call is lost, whatever its parameter is called."""

import pytest
from tests.authors.rules.twins import spec

from worldfleet.authors.rules import infer


def notes(made, changed=""):
    return f"""
        create_note {{title!, {made}}} Create a note.
        get_note {{note_id!}} Get a note.
        update_note {{note_id!, title, {changed}}} Update a note.
    """


@pytest.mark.parametrize(
    ("first", "second"),
    [("dueDate", "due_date"), ("c++", "c#"), ("a*b", "a-b"), ("reply_to", "reply_to_name"), ("url", "URL")],
)
def test_two_parameters_with_the_same_words_each_keep_their_value(twin, first, second):
    pad = twin(notes(f'"{first}", "{second}"', f'"{second}", "{first}"'))
    made = pad.call("create_note", title="Tides", **{first: "one", second: "two"})
    assert {"one", "two"} <= set(made.values())
    changed = pad.call("update_note", note_id=made["id"], **{second: "three"})
    assert [(made[name], changed[name]) for name in made if made[name] in ("one", "two")] == [
        ("one", "one"),
        ("two", "three"),
    ]


def test_a_tool_that_adds_a_record_keeps_a_value_apart_from_its_new_one():
    plan = infer(
        spec("add_offer {title!, price, new_price} Add an offer.\nlist_offers {} List offers.")
    ).tools
    assert plan["add_offer"].params == {
        "title": "set title",
        "price": "set price",
        "new_price": "set new_price",
    }


def test_a_column_stays_with_the_parameter_that_it_is_named_after():
    plan = infer(spec(notes("due_date", "dueDate, due_date"))).tools["update_note"]
    assert (plan.params["dueDate"], plan.params["due_date"]) == ("set dueDate", "set due_date")


def test_a_parameter_that_is_called_an_alias_shares_its_column():
    plan = infer(spec(notes("due_date, dueDate: string Alias of due_date"))).tools["create_note"]
    assert plan.params["dueDate"] == plan.params["due_date"] == "set due_date"


@pytest.mark.parametrize("name", ["*", "meta.*", "tags[]"])
def test_a_parameter_that_no_path_can_name_is_refused(twin, name):
    pad = twin(notes(f'"{name}"'))
    assert f"{name} is not supported" in pad.refusal("create_note", title="Tides", **{name: "x"})
    assert pad.call("create_note", title="Tides")["title"] == "Tides"
