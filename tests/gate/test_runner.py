import pytest
from tests.gate.drafts import CODE, make_draft

from worldfleet.formats.cases import Case
from worldfleet.formats.report import Call
from worldfleet.gate.runner import Runner
from worldfleet.runtime.world import World

NOTE = {"insert": "notes", "values": {"title": "Plan", "body": "Soon"}, "save": "note"}


@pytest.fixture(scope="module")
def runner():
    draft = make_draft()
    return Runner(draft, World.of_draft(draft))


def run(runner, *steps, tool=None):
    tool = tool or next(step["call"] for step in steps if "call" in step)
    return runner.run(tool, Case.model_validate({"name": "case", "steps": steps}))


@pytest.mark.parametrize(
    ("value", "expectation", "passes"),
    [
        ({"a": 1, "b": 2}, {"result": {"a": 1}}, True),
        ({"a": 1}, {"result": {"a": "1"}}, True),
        ({"a": "2"}, {"result": {"a": 2.0}}, True),
        ({"a": "01"}, {"result": {"a": 1}}, False),
        ({"a": True}, {"result": {"a": 1}}, False),
        ({"a": 1}, {"result": {"b": None}}, False),
        ({"a": 1}, {"result": None}, False),
        ({"a": [1, 2]}, {"result": {"a": [1]}}, False),
        ({"a": [1, 2]}, {"result": {"a": [2, 1]}}, False),
        ({"a": [{"b": "note 12"}]}, {"has": ["note 12"]}, True),
        ({"a": [{"b": "note 12"}]}, {"has": ["note 1"]}, False),
        ({"a": [{"b": "note 12"}]}, {"lacks": ["note 1", "b"]}, True),
        ({"a": [12]}, {"lacks": ["12"]}, False),
        ({"a": [{"b": 1, "c": 2}]}, {"has": [{"b": 1}]}, True),
        ({"a": [{"b": 1}, {"c": 2}]}, {"has": [{"b": 1, "c": 2}]}, False),
    ],
)
def test_expectations_match_whole_values(runner, value, expectation, passes):
    assert (run(runner, {"call": "echo", "args": value, **expectation}).failure is None) == passes


def test_a_saved_number_reaches_a_tool_that_takes_text(runner):
    get = {"call": "get_note", "args": {"id": "${note.id}"}, "result": {"id": "${note.id}", "title": "Plan"}}
    assert run(runner, NOTE, get).failure is None


def test_a_failure_names_its_step_both_values_and_the_call(runner):
    result = run(
        runner, NOTE, {"call": "get_note", "args": {"id": "${note.id}"}, "result": {"title": "Plot"}}
    )
    assert result.failure == 'step 2 (get_note): expected result.title to be "Plot", got "Plan"'
    assert (result.step, result.call) == (2, Call(tool="get_note", arguments={"id": "4"}))


def test_each_case_starts_from_the_seed(runner):
    add = {"call": "add_note", "args": {"title": "Plan"}, "result": {"id": 4}}
    assert [run(runner, add).failure for _ in range(2)] == [None, None]


def test_select_takes_the_oldest_match_and_asserts_that_there_is_one(runner):
    add = {"call": "add_note", "args": {"title": "Plan"}}
    select = {"select": "notes", "values": {"title": "Plan"}}
    assert run(runner, add, add, select | {"result": {"id": 4}}).failure is None
    assert run(runner, add, select | {"values": {"title": "Plot"}}).failure == (
        'step 2 (select notes): expected a row that matches {"title": "Plot"}, but there is none'
    )


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ({"call": "get_note", "args": {"id": "99"}, "has": [1]}, "expected a result, got the refusal"),
        ({"call": "get_note", "args": {"id": "1"}, "refused": True}, "expected a refusal, got {"),
        ({"call": "get_note", "args": {"id": "99"}, "refused": "locked"}, 'a refusal that says "locked"'),
        ({"call": "divide", "args": {"number": 0}, "refused": True}, "ZeroDivisionError"),
        ({"call": "get_not", "refused": True}, 'there is no such tool; did you mean "get_note"?'),
        ({"call": "take_photo", "refused": True}, "not modelled: it needs a camera"),
        ({"call": "echo", "args": {"a": "${nothing}"}, "has": [1]}, 'no earlier step saved "nothing"'),
    ],
)
def test_a_step_fails_unless_it_ends_as_it_says(runner, step, message):
    assert message in run(runner, step).failure


@pytest.mark.parametrize(
    "step",
    [{"insert": "nots"}, {"select": "nots"}, {"insert": "notes", "values": {"shelf_id": 99}}],
)
def test_a_state_that_cannot_be_arranged_fails_the_case(runner, step):
    assert run(runner, step, {"call": "echo", "result": {}}).step == 1


def test_a_refusal_may_be_asked_to_name_a_saved_value(runner):
    args = {"id": "${note.id}"}
    again = {"call": "drop_note", "args": args, "refused": "${note.id}"}
    assert run(runner, NOTE, {"call": "drop_note", "args": args}, again).failure is None


def test_a_case_that_asserts_nothing_about_its_tool_fails(runner):
    checked, unchecked = {"call": "echo", "result": {}}, {"call": "list_cities"}
    assert "asserts nothing about list_cities" in run(runner, unchecked).failure
    assert "asserts nothing about list_cities" in run(runner, checked, unchecked, tool="list_cities").failure
    assert run(runner, checked, tool="list_cities").failure == "the case never calls list_cities"


@pytest.mark.parametrize(
    ("changes", "failure"),
    [
        ([{"op": "update", "table": "notes", "values": {"title": "New"}, "only": ["title", "body"]}], None),
        ([], "expected no change, got 1 update in notes"),
        ([{"op": "delete", "table": "notes"}], "expected 1 delete in notes, got 1 update in notes"),
        (
            [{"op": "update", "table": "notes", "values": {"title": "${note.title}"}}],
            'the update in notes: expected row.title to be "Plan", got "New"',
        ),
        (
            [{"op": "update", "table": "notes", "only": ["title"]}],
            'the update in notes: expected it to alter only ["title"], but it also altered ["body"]',
        ),
    ],
)
def test_changes_are_all_that_a_call_may_do(runner, changes, failure):
    edit = {
        "call": "edit_note",
        "args": {"id": "${note.id}", "title": "New", "body": "Now"},
        "changes": changes,
    }
    assert run(runner, NOTE, edit).failure == (failure and f"step 2 (edit_note): {failure}")


def test_changes_pair_off_one_to_one_in_any_order(runner):
    def add(*values):
        changes = [{"op": "insert", "table": "notes", "values": one} for one in values]
        return run(runner, {"call": "add_notes", "args": {"titles": ["a", "b"]}, "changes": changes}).failure

    assert add({}, {"title": "a"}) is None
    assert add({"title": "a"}, {"title": "a"}).endswith('expected row.title to be "a", got "b"')


def test_the_same_case_runs_on_a_variant_of_the_code():
    draft = make_draft()
    world = World.of_draft(draft)
    mutant = world.with_code("notes", CODE.replace('db.delete("notes"', 'db.get("notes"'))
    drop = {"call": "drop_note", "args": {"id": 1}, "changes": [{"op": "delete", "table": "notes"}]}
    assert run(Runner(draft, world), drop).failure is None
    assert run(Runner(draft, mutant), drop).failure.endswith("expected 1 delete in notes, got no change")
