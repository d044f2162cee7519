import pytest

from worldfleet.formats.workspace import Draft
from worldfleet.gate.mutation import mutate
from worldfleet.gate.run import run_gate
from worldfleet.gate.suites import read_suites


@pytest.mark.parametrize(("seed", "rows"), [(0, 0), (1, 5), (2, 120)])
def test_every_case_holds_on_any_seed(author, seed, rows):
    report = run_gate(author(seed=seed, rows=rows))
    failures = [
        (tool.name, case.name, case.failure) for tool in report.tools for case in tool.cases if case.failure
    ]
    assert failures == []
    assert [tool.name for tool in report.tools if not tool.kept] == ["tracker_screenshot"]


def test_the_cases_catch_nearly_every_mutant(tracker):
    results = mutate(tracker).values()
    survivors = [mutant.change for result in results for mutant in result.survivors]
    assert len(survivors) < 0.05 * sum(result.total for result in results), survivors


def test_cases_are_named_for_what_they_show(tracker):
    assert [case.name for case in read_suites(tracker)["tracker_delete_issue"].cases] == [
        "deletes the issue",
        "refuses keys that fit no issue",
        "deletes its steps too",
        "is gone for tracker_get_issue",
    ]


@pytest.mark.parametrize("statement", ['db.refuse("no")', "return args"])
def test_a_tool_that_only_refuses_or_echoes_is_dropped_and_sinks_no_other(tracker, statement):
    code = tracker.text("tools.py")
    broken = {"tracker_get_issue", "tracker_create_group", "tracker_list_issues", "tracker_variables"}
    for tool in broken:
        head = f"def {tracker.service.tools[tool].function}(db, args):\n"
        code = code.replace(head, f"{head}    {statement}\n")
    report = run_gate(Draft(tracker.name, {**tracker.files, tracker.path("tools.py"): code}))
    assert {tool.name for tool in report.tools if not tool.kept} == {*broken, "tracker_screenshot"}


@pytest.mark.parametrize("text", ["${note.id}", "$${note.id}", "${nothing}"])
def test_a_specs_own_placeholder_is_text(author, text):
    tables = {"notes": {"noun": "note", "columns": {"id": {"generate": "{n}"}, "mood": {}}}}
    takes = {"id!": "string", "mood": f"string of {text}", text: "string"}
    plan = {"op": "update", "table": "notes", "params": {"id": "key id", "mood": "set mood", text: "refuse"}}
    draft = author(tools={"set_mood": {"takes": takes, **plan}}, tables=tables)
    [tool] = run_gate(draft).tools
    assert "refuses what it cannot honour" in [case.name for case in tool.cases]
    assert [case.failure for case in tool.cases if case.failure] == []
