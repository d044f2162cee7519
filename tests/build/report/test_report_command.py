import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
import yaml
from tests.build.sources import NOTES, append, contents, record_tools, unplan, write_source
from tests.gate.drafts import FAILS, PASSES, make_draft, write_draft

from worldfleet.build.generate import generate
from worldfleet.build.report import mutation
from worldfleet.build.report.collect import collect
from worldfleet.build.report.commands import reruns
from worldfleet.formats.spec import Spec
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.sources import harvest

WRONG_GET = "\ndef get_note(db, args):\n    return {}\n"


def shell(command):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        command, shell=True, capture_output=True, text=True, env=os.environ | {"PATH": path}
    )


def tools_of(out):
    return {tool["name"]: tool for tool in json.loads(out)["services"][0]["tools"]}


def write_echo(root, *cases):
    """`cases` are names, origins and steps."""
    listed = [{"name": name, "origin": origin, "steps": steps} for name, origin, steps in cases]
    write_draft(make_draft(files={"echo.yaml": yaml.safe_dump({"tool": "echo", "cases": listed})}), root)


def test_each_tool_is_kept_not_modelled_or_failed_and_says_why(run, empty):
    write_echo(empty.root, ("a", "blueprint", PASSES), ("b", "recording", PASSES), ("c", "recording", FAILS))
    status, out, _ = run("report", "--json", "--no-mutation")
    tools, summary = tools_of(out), json.loads(out)["summary"]
    verdicts = {name: (one["status"], one["reason"], one["reason_kind"]) for name, one in tools.items()}
    assert status == 0
    assert verdicts["echo"] == ("kept", None, None)
    assert verdicts["divide"] == ("failed", "has no test", "no_test")
    assert verdicts["take_photo"] == ("not_modelled", "it needs a camera", "other")
    assert tools["echo"]["accuracy"] == {
        "blueprint": {"count": 1, "total": 1},
        "recording": {"count": 1, "total": 2},
    }
    assert [tools["echo"][key] for key in ("kind", "code", "confidence")] == ["computed", "edited", None]
    assert list(summary["funnel"].values()) == [11, 10, 10, 1, 1, 0]
    assert summary["reasons"] == {"no_test": 9, "other": 1}


@pytest.mark.parametrize("name", ['--it\'s "$(touch x)" `a`; b', "two\nlines \x1b[2J"])
def test_the_command_shown_for_a_failing_case_reproduces_it(run, tmp_path, name):
    root = tmp_path / "it's here"
    write_echo(root, (name, "independent", FAILS))
    _, out, _ = run("report", "--workspace", str(root), "--no-mutation")
    [command] = [line.partition("again: ")[2] for line in out.splitlines() if "again: " in line]
    done = shell(f"{command} --json")
    assert "\x1b" not in out
    assert (done.returncode, [case["name"] for case in json.loads(done.stdout)["cases"]]) == (1, [name])
    assert not Path("x").exists()


def test_a_source_leaves_nothing_behind(run, empty, source, tmp_path, monkeypatch):
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    status, out, _ = run("report", source, "--json")
    assert (status, [tool["status"] for tool in tools_of(out).values()]) == (0, ["kept"] * 3)
    assert [*empty.root.iterdir(), *(tmp_path / "temporary").iterdir()] == []


def test_the_command_for_a_source_generates_only_its_own_file_first(run, tmp_path):
    folder = tmp_path / "my specs"
    own = write_source(folder / "notes.json")
    write_source(folder / "tasks.json", record_tools("task"))
    again = reruns(harvest([str(folder)]).specs, [str(folder)], {}, {})["notes"]
    case = generate(Workspace(tmp_path / "other"), [own]).services[0].report.tools[1].cases[0].name
    done = shell(again.command("get_note", case))
    assert again.generate == (own, "--name", "notes", "--force")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, f"passed: get_note: {case}")
    assert [path.name for path in Path().iterdir()] == [".worldfleet"]


@pytest.mark.parametrize(
    ("source", "shown", "typed"),
    [
        (
            "http://me:hunter22@127.0.0.1:9/mcp?key=hunter22",
            "http://127.0.0.1:9/mcp",
            "http://127.0.0.1:9/mcp",
        ),
        ("sh run.sh --token hunter22", "sh run.sh --token REDACTED", "cmd:sh run.sh --token REDACTED"),
        ("sh /opt/run.sh", "sh run.sh", "sh /opt/run.sh"),
    ],
)
def test_the_command_for_a_live_source_holds_no_secret(source, shown, typed):
    spec = Spec(name="live", source=shown, tools=[])
    again = reruns([spec], [source], {"Authorization": "Bearer hunter22"}, {"KEY": "hunter22"})["live"]
    secrets = ("--header", "Authorization: REDACTED", "--env", "KEY")
    assert again.generate == (typed, "--name", "live", *secrets, "--force")


def test_a_stale_report_is_gated_again_and_saved(run, workspace):
    append(workspace.root / "servers/notes/tools.py", WRONG_GET)
    unplan(workspace.root, "list_notes")
    before = contents(workspace.root)["servers/notes/report.json"]
    tools = tools_of(run("report", "notes", "--json", "--no-mutation")[1])
    assert tools["get_note"]["status"] == "failed"
    assert tools["list_notes"]["reason_kind"] == "no_test"
    assert contents(workspace.root)["servers/notes/report.json"] != before


def test_mutants_are_counted_once_for_each_state_of_a_service(workspace, monkeypatch):
    runs, mutate = [], mutation.mutate
    monkeypatch.setattr(
        mutation, "mutate", lambda *args, **options: runs.append(1) or mutate(*args, **options)
    )
    assert (collect(workspace, mutation=False).summary.mutants, runs) == (None, [])
    first = collect(workspace)
    assert first.summary.mutants.count > 0
    assert (collect(workspace), len(runs)) == (first, 1)
    append(workspace.root / "servers/notes/tools.py", "\n# mine\n")
    assert (collect(workspace).summary, len(runs)) == (first.summary, 2)
    (workspace.state / "mutation/notes.json").write_text("{")
    assert (collect(workspace).summary, len(runs)) == (first.summary, 3)


def test_a_weak_test_leaves_mutants_that_the_report_names(empty):
    write_draft(
        make_draft(add_note=[[{"call": "add_note", "args": {"title": "a"}, "lacks": ["b"]}]]), empty.root
    )
    mutants = collect(empty).services[0].tools[0].mutants
    assert mutants.caught.total - mutants.caught.count == len(mutants.survivors) > 0
    assert {survivor.line for survivor in mutants.survivors} == {3}


def test_agreement_with_a_recording_is_shown(run, workspace):
    path = workspace.root / "servers/notes/report.json"
    report = json.loads(path.read_text())
    differs = {"number": 7, "arguments": {"title": "a"}, "difference": "the real server refused"}
    report["tools"][0]["agreement"] = {"calls": 4, "agreed": 3, "disagreements": [differs]}
    path.write_text(json.dumps(report))
    _, out, _ = run("report", "--no-mutation", "--html", "page.html")
    assert "recorded calls agreed   3 of 4 (75%)" in out
    assert 'call 7: create_note {"title": "a"}\n    the real server refused' in out
    assert "3 of 4 recorded calls" in Path("page.html").read_text()


@pytest.mark.parametrize(("least", "status"), [("0", 0), ("0.66", 0), ("0.67", 1), ("1", 1)])
def test_fail_under_compares_the_share_of_all_tools_that_are_clean(run, workspace, least, status):
    unplan(workspace.root, "list_notes")
    found, _, err = run("report", "--no-mutation", "--fail-under", least)
    assert (found, "2 of 3 (67%)" in err) == (status, bool(status))


def test_fail_under_passes_at_the_exact_share_but_never_over_what_was_skipped(run, workspace):
    assert run("report", "--no-mutation", "--fail-under", "1")[0] == 0
    assert run("report", "notes", "gone.json", "--no-mutation")[0] == 0
    assert run("report", "notes", "gone.json", "--no-mutation", "--fail-under", "1")[0] == 2


def test_many_services_get_a_line_each_and_bars(run, tmp_path):
    sources = [write_source(tmp_path / f"{name}.json", NOTES) for name in "abcd"]
    _, out, _ = run("report", *sources, "--no-mutation")
    assert [line.split()[:3] for line in out.splitlines()[1:5]] == [
        [name, "█" * 12, "3/3"] for name in "abcd"
    ]
    assert f"  Pass every case  {'█' * 24}  12  100%" in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ntes"], 'did you mean "notes"?'),
        (["gone.json"], "no such file"),
        (["--fail-under", "90"], "0.9 is 90%"),
        (["--fail-under", "nan"], "out of range"),
        (["--html", "servers"], "is a folder"),
        (["--html", "gone/page.html"], "its folder does not exist"),
    ],
)
def test_bad_input_gets_one_message_and_exits_with_2(run, workspace, arguments, message):
    status, out, err = run("report", *arguments)
    assert (status, out, err.startswith("error: "), message in err) == (2, "", True, True)
