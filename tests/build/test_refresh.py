import json
import subprocess
import sys

import pytest
from tests.build.sources import append, contents, edit_yaml, kept, unplan
from tests.gate.drafts import PASSES, make_draft, write_draft

import worldfleet
from worldfleet.build import batch
from worldfleet.build.loading import load
from worldfleet.build.refresh import refresh, retest
from worldfleet.fleet.address import MAIN, Address
from worldfleet.fleet.host import Host
from worldfleet.formats.errors import BadInput

BREAKS_GET = "\ndef get_note(db, args):\n    return {}\n"


def served(workspace):
    return [tool.name for tool in worldfleet.load("notes", workspace=workspace.root).tools()]


def test_edited_code_is_gated_before_it_is_served(workspace):
    append(workspace.root / "servers/notes/tools.py", BREAKS_GET)
    assert "get_note" not in served(workspace)
    assert "list_notes" in served(workspace)


def test_an_edited_blueprint_is_emitted_before_it_is_served(workspace):
    unplan(workspace.root, "list_notes")
    assert served(workspace) == ["create_note", "get_note"]
    assert b"def list_notes" not in contents(workspace.root)["servers/notes/tools.py"]


def test_a_tool_that_is_taken_out_of_the_blueprint_is_not_inferred_again(workspace):
    edit_yaml(workspace.root / "servers/notes/blueprint.yaml", lambda data: data["tools"].pop("list_notes"))
    assert kept(retest(workspace)) == {"notes": ["create_note", "get_note"]}


def test_gating_edited_code_does_not_import_the_authors(workspace):
    append(workspace.root / "servers/notes/tools.py", "\n# mine\n")
    code = "import sys, worldfleet; worldfleet.load('notes'); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], cwd=workspace.root, capture_output=True, text=True)
    assert "worldfleet.build.refresh" in done.stdout.split()
    assert "worldfleet.authors" not in done.stdout.split()


def test_a_service_written_by_hand_only_gains_a_report(empty):
    draft = make_draft(echo=[PASSES])
    write_draft(draft, empty.root)
    assert kept(retest(empty)) == {"notes": ["echo"]}
    assert contents(empty.root).keys() == {*draft.files, "servers/notes/report.json"}


def test_a_raised_threshold_outlives_an_edit(workspace):
    retest(workspace, min_accuracy=1)
    append(workspace.root / "servers/notes/tools.py", "\n# mine\n")
    assert refresh(workspace, ["notes"])[0].report.min_accuracy == 1


@pytest.mark.parametrize("file", ["report.json", "generated.json"])
def test_a_file_from_a_later_release_is_not_overwritten(workspace, file):
    (workspace.root / "servers/notes" / file).write_text(json.dumps({"version": 2}))
    with pytest.raises(BadInput, match="format version 2"):
        refresh(workspace, ["notes"])


def test_an_edit_made_while_the_gate_runs_is_not_lost(workspace, monkeypatch):
    def carry_out_and_edit(order, files):
        monkeypatch.undo()
        append(workspace.root / "servers/notes/tools.py", "\n# mine\n")
        return batch.carry_out(order, files)

    unplan(workspace.root, "list_notes")
    monkeypatch.setattr(batch, "carry_out", carry_out_and_edit)
    assert "servers/notes/tools.py" in retest(workspace).services[0].preserved
    assert contents(workspace.root)["servers/notes/tools.py"].endswith(b"# mine\n")


def test_several_processes_can_refresh_at_once(workspace):
    unplan(workspace.root, "list_notes")
    command = [sys.executable, "-c", "import worldfleet; print(len(worldfleet.load('notes').tools()))"]
    processes = [subprocess.Popen(command, cwd=workspace.root, stdout=subprocess.PIPE) for _ in range(3)]
    assert [process.communicate()[0].strip() for process in processes] == [b"2"] * 3
    assert retest(workspace).services[0].preserved == []
    assert [path.name for path in (workspace.root / "servers").iterdir()] == ["notes"]


def test_an_edit_to_the_blueprint_reaches_a_world_that_is_being_served(workspace):
    with Host(load("notes", workspace=workspace.root)) as host:
        assert "get_note" in host.tools(Address(MAIN))
        unplan(workspace.root, "get_note")
        assert "get_note" not in host.tools(Address(MAIN))


def test_a_file_of_cases_that_ends_in_yml_is_named_as_not_run(workspace):
    (workspace.root / "tool_tests/notes/mine.yml").write_text("tool: get_note\ncases: []\n")
    [service] = retest(workspace).services
    assert service.notes == ["not run: tool_tests/notes/mine.yml: rename it to end in .yaml"]
