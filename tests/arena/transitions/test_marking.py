import copy

import pytest

from worldfleet.arena.transitions.marking import mark
from worldfleet.formats.transitions import Outcome, Transition

BILLS = [{"id": 1, "state": "open", "owner": "ana", "sum": 5}, {"id": 2, "state": "open"}]
REAL = {
    "refused": False,
    "result": {
        "id": "r_7",
        "sum": 5,
        "full": True,
        "note": "Made r_7 today",
        "tags": ["a", "b"],
        "why": None,
    },
    "changes": [
        {
            "table": "bills",
            "op": "update",
            "key": 1,
            "values": {"state": "paid", "owner": None, "at": "09:00"},
        },
        {"table": "receipts", "op": "insert", "values": {"id": "r_7", "sum": 5}},
        {"table": "receipts", "op": "insert", "values": {"id": "r_8", "sum": 0}},
        {"table": "holds", "op": "delete", "key": "h1"},
    ],
}
FRESH = [
    ("result", "id"),
    ("result", "note", 1),
    ("changes", 0, "values", "at"),
    ("changes", 1, "values", "id"),
    ("changes", 2, "values", "id"),
]


def paying(outcome=REAL):
    names = dict.fromkeys(["id", "world", "source", "service", "tool", "description"], "x")
    state = {"now": "", "tables": {"bills": {"key": "id", "columns": [], "rows": BILLS}}}
    return Transition(**names, parameters={}, state=state, arguments={}, outcome=outcome, unknowable=FRESH)


def marked(edit):
    edit(given := copy.deepcopy(REAL))
    return mark(paying(), Outcome(**given))


@pytest.mark.parametrize(
    "edit",
    [
        lambda given: given["result"].update(id="other", note="Made other today"),
        lambda given: given["result"].pop("id"),
        lambda given: given["result"].pop("why"),
        lambda given: given["result"].update(sum=5.0),
        lambda given: given["changes"].reverse(),
        lambda given: given["changes"][0]["values"].update(at="later", sum=5),
        lambda given: given["changes"][0].update(key="1"),
        lambda given: given["changes"][1]["values"].update(id="mine", tags=[]),
        lambda given: given["changes"].append(
            {"table": "bills", "op": "update", "key": 2, "values": BILLS[1]}
        ),
    ],
)
def test_what_cannot_be_known_or_makes_no_difference_is_not_held_against_it(edit):
    marks = marked(edit)
    assert (marks.exact, marks.refused, marks.changes, marks.result, marks.overlap) == (1, 1, 1, 1, 1)


@pytest.mark.parametrize(
    ("edit", "mistake"),
    [
        (lambda given: given["result"].update(sum=6), "result.sum differs"),
        (lambda given: given["result"].update(full=1), "result.full differs"),
        (lambda given: given["result"].update(note="Made r_7 yesterday"), "result.note.2 differs"),
        (lambda given: given["result"].update(extra="x"), "result.extra differs"),
        (lambda given: given["result"].pop("sum"), "result.sum differs"),
        (lambda given: given["result"]["tags"].reverse(), "result.tags.0 differs"),
        (lambda given: given["result"]["tags"].pop(), "result.tags differs"),
    ],
)
def test_a_mistake_in_the_result_costs_only_the_result(edit, mistake):
    marks = marked(edit)
    assert (marks.mistake, marks.exact, marks.refused, marks.changes, marks.result) == (mistake, 0, 1, 1, 0)


@pytest.mark.parametrize(
    ("edit", "mistake"),
    [
        (lambda changes: changes[0].update(key=2), "the update of bills 1 is missing"),
        (
            lambda changes: changes[0]["values"].update(state="void"),
            "the update of bills 1 has another state",
        ),
        (lambda changes: changes[0]["values"].pop("owner"), "the update of bills 1 has another owner"),
        (lambda changes: changes[0]["values"].update(sum=0), "the update of bills 1 has another sum"),
        (lambda changes: changes[2]["values"].update(sum=5), "the insert of receipts has another sum"),
        (lambda changes: changes.pop(), "the delete of holds h1 is missing"),
        (lambda changes: changes.append(changes[1]), "the insert of receipts does not happen"),
        (lambda changes: changes.append({**changes[0], "key": 9}), "the update of bills 9 does not happen"),
    ],
)
def test_a_mistake_in_the_changes_costs_only_the_changes(edit, mistake):
    marks = marked(lambda given: edit(given["changes"]))
    assert (marks.mistake, marks.exact, marks.refused, marks.changes, marks.result) == (mistake, 0, 1, 0, 1)


def test_an_update_of_a_timestamp_alone_may_be_predicted_or_not():
    touch = {"table": "bills", "op": "update", "key": 1, "values": {"at": "09:00", "tags": []}}
    touched = paying(real := {"refused": False, "result": "ok", "changes": [touch]})
    assert [mark(touched, Outcome(**real | {"changes": own})).exact for own in ([touch], [])] == [1, 1]


def test_the_wording_of_a_refusal_is_free_but_the_refusal_is_not():
    refusal = paying({"refused": True, "result": "It is paid.", "changes": []})
    assert mark(refusal, Outcome(refused=True, result="No.", changes=[])).exact == 1
    assert mark(refusal, Outcome(refused=False, result="It is paid.", changes=[])).exact == 0
    assert mark(refusal, Outcome(**REAL | {"refused": True})).exact == 0
    assert marked(lambda given: given.update(refused=True)).result == 0


def test_overlap_rewards_the_facts_in_any_layout_and_not_padding():
    facts = ["mine", 5, True, "Made", "mine", "today", "a", "b"]
    assert marked(lambda given: given.update(result={"all": facts})).overlap == 1
    assert marked(lambda given: given.update(result=[5, "a"])).overlap == 2 * 2 / (6 + 2)
    assert marked(lambda given: given.update(result=[*facts, *range(10, 22)])).overlap == 2 * 6 / (6 + 18)
    assert marked(lambda given: given.update(result=None)).overlap == 0
