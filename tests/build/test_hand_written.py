import pytest
from tests.build.sources import append, contents, unplan
from tests.gate.drafts import cases_file

import worldfleet
from worldfleet.build.generate import generate
from worldfleet.build.refresh import retest

LISTS = '\ndef list_notes(db, args):\n    return {"mine": True}\n'
CASES = cases_file("list_notes", [{"call": "list_notes", "result": {"mine": True}}])


@pytest.fixture
def root(workspace):
    unplan(workspace.root, "list_notes")
    retest(workspace)
    return workspace.root


def test_a_function_and_a_test_file_are_all_that_a_tool_that_is_not_modelled_needs(workspace, root, source):
    entries = contents(root)["servers/notes/service.yaml"]
    append(root / "servers/notes/tools.py", LISTS)
    (root / "tool_tests/notes/list_notes.yaml").write_text(CASES)
    for _ in ("as edited", "generated again"):
        with worldfleet.load("notes", workspace=root).episode() as episode:
            assert episode.call("notes", "list_notes", {}).value == {"mine": True}
        generate(workspace, [source])
    assert contents(root)["servers/notes/service.yaml"] == entries


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        (LISTS, "has no test"),
        ("\ndef list_notes(db, args):\n    return (\n", "does not compile: servers/notes/tools.py:"),
        ("\nfrom math import log as list_notes\n", "not modelled: I do not want it"),
    ],
)
def test_the_reason_is_about_the_function_once_there_is_one(workspace, root, code, reason):
    append(root / "servers/notes/tools.py", code)
    assert retest(workspace).services[0].report.tools[2].reason.startswith(reason)
