import pytest
from tests.gate.drafts import CODE, FAILS, PASSES, cases_file, make_draft

from worldfleet.formats.errors import BadInput
from worldfleet.gate.run import run_cases, run_gate

ADDS = [{"call": "add_note", "args": {"title": "Plan"}, "result": {"title": "Plan"}}]


def gate(draft, **options):
    return {tool.name: tool for tool in run_gate(draft, **options).tools}


@pytest.mark.parametrize(
    ("passing", "failing", "min_accuracy", "reason"),
    [
        (2, 2, 0.5, "passes 2 of 4 cases, and needs more than 50%"),
        (3, 1, 0.5, None),
        (3, 1, 0.75, "passes 3 of 4 cases, and needs more than 75%"),
        (7, 3, 0.7, "passes 7 of 10 cases, and needs more than 70%"),
        (9, 1, 1, "passes 9 of 10 cases, and needs all"),
        (2, 0, 1, None),
        (0, 0, 0.5, "has no test"),
    ],
)
def test_a_tool_is_kept_only_strictly_above_the_threshold(passing, failing, min_accuracy, reason):
    echo = gate(make_draft(echo=[PASSES] * passing + [FAILS] * failing), min_accuracy=min_accuracy)["echo"]
    assert (echo.kept, echo.reason) == (reason is None, reason)
    assert (echo.passed, sum(case.failure is not None for case in echo.cases)) == (passing, failing)


@pytest.mark.parametrize("value", [0.49, 1.1, float("nan")])
def test_the_threshold_can_only_be_raised(value):
    with pytest.raises(BadInput, match="out of range"):
        run_gate(make_draft(), min_accuracy=value)


def test_a_tool_that_is_not_modelled_is_listed_with_its_reason():
    photo = gate(make_draft())["take_photo"]
    assert (photo.kept, photo.reason, photo.kind) == (False, "not modelled: it needs a camera", None)


def test_a_tool_without_its_function_is_dropped_alone():
    tools = gate(make_draft(CODE.replace("def echo", "def ecco"), echo=[PASSES], add_note=[ADDS]))
    assert tools["echo"].reason.startswith("does not compile: ")
    assert (tools["echo"].passed, tools["add_note"].kept) == (0, True)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("echo.yaml", "cases: [", "not YAML"),
        ("echo.yaml", cases_file("ecko", PASSES), 'notes has no tool "ecko"; did you mean "echo"?'),
        ("echo.yaml", cases_file("echo", [{"call": "echo", "values": {"a": 1}}]), "takes `args`"),
        ("mine.yaml", cases_file("echo", [{"call": "echo", "hass": [1]}]), "not part of the format"),
    ],
)
def test_a_broken_test_file_fails_only_its_tool(name, text, message):
    tools = gate(
        make_draft(add_note=[ADDS], files={"good.yaml": cases_file("echo", PASSES, PASSES), name: text})
    )
    assert tools["add_note"].kept
    assert (tools["echo"].kept, tools["echo"].reason) == (False, "has a test file that cannot be used")
    assert tools["echo"].cases[0].failure.startswith(f"tool_tests/notes/{name}:")
    assert message in tools["echo"].cases[0].failure


def test_a_test_file_of_no_tool_is_reported():
    report = run_gate(make_draft(files={"old.yaml": cases_file("purge", PASSES)}))
    assert [stray.partition(";")[0] for stray in report.strays] == [
        'tool_tests/notes/old.yaml:1: notes has no tool "purge"'
    ]


def test_cases_in_an_added_file_count_for_the_tool_that_it_names():
    echo = gate(make_draft(echo=[PASSES], files={"mine.yaml": cases_file("echo", FAILS)}))["echo"]
    assert (echo.passed, len(echo.cases), echo.kept) == (1, 2, False)


def test_a_tool_is_described_by_its_own_calls_and_not_by_those_around_them():
    note = {"call": "add_note", "args": {"title": "Plan"}, "save": "note"}

    def after_adding(tool, **args):
        return [[note, {"call": tool, "args": {"id": "${note.id}", **args}, "has": ["${note.id}"]}]]

    tools = gate(
        make_draft(
            add_note=[ADDS],
            get_note=after_adding("get_note"),
            edit_note=after_adding("edit_note", title="Plot"),
            tag_note=after_adding("tag_note", tag="urgent"),
            drop_note=after_adding("drop_note"),
        )
    )
    assert (tools["get_note"].reads, tools["get_note"].writes) == (["notes"], [])
    assert tools["tag_note"].writes == ["notes"]
    assert [name for name, tool in tools.items() if tool.destructive] == ["edit_note", "drop_note"]


def test_a_read_is_a_lookup_unless_a_kept_tool_writes_its_table_or_one_that_refers_to_it():
    reads = {
        "echo": [PASSES],
        "get_note": [[{"call": "get_note", "args": {"id": "1"}, "has": [1]}]],
        "list_shelves": [[{"call": "list_shelves", "has": [1]}]],
        "list_cities": [[{"call": "list_cities", "has": [1]}]],
    }

    def kinds(add_note):
        tools = gate(make_draft(add_note=[add_note], **reads))
        return [tools[name].kind for name in ("add_note", *reads)]

    assert kinds(ADDS) == ["stateful", "computed", "stateful", "stateful", "lookup"]
    assert kinds([ADDS[0] | {"has": ["?"]}]) == [None, "computed", "lookup", "lookup", "lookup"]


def test_cases_can_be_narrowed_to_a_tool_and_a_name():
    draft = make_draft(echo=[PASSES, FAILS], add_note=[ADDS])
    assert list(run_cases(draft, case="case 1")) == ["add_note", "echo"]
    assert [case.step for case in run_cases(draft, tool="echo", case="case 2")["echo"]] == [1]
    with pytest.raises(BadInput, match='did you mean "case 2"'):
        run_cases(draft, tool="echo", case="case2")
    with pytest.raises(BadInput, match="divide has no cases"):
        run_cases(draft, tool="divide")
