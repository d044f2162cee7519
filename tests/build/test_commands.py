import json
import shlex

import pytest
from tests.build.sources import append, contents, record_tools, unplan, write_source
from tests.gate.drafts import FAILS, PASSES, cases_file, make_draft, write_draft

from worldfleet.build import batch
from worldfleet.build.outcome import Built, Outcome
from worldfleet.cli.verdicts import describe
from worldfleet.formats.report import Report, ToolReport


def test_json_has_exactly_the_documented_keys(run, source):
    status, out, err = run("generate", source, "missing.json", "--json")
    result = json.loads(out)
    assert (status, list(result), list(result["services"][0])) == (
        0,
        ["services", "skipped"],
        ["name", "tools"],
    )
    tool = result["services"][0]["tools"][0]
    counts = {"passed": tool["tests"], "tests": tool["passed"]}
    assert tool == {"name": "create_note", "kept": True, "reason": None, "kind": "stateful", **counts}
    assert [list(one) for one in result["skipped"]] == [["source", "reason"]]
    assert err.startswith("skipped: missing.json: ")


def test_no_usable_source_is_bad_input_and_writes_nothing(run, empty):
    status, out, err = run("generate", "missing.json")
    assert (status, out, list(empty.root.iterdir())) == (2, "", [])
    assert err.startswith("error: missing.json: ")


def test_a_service_that_keeps_nothing_is_a_finding_and_can_be_corrected(run, workspace):
    for tool in ("create_note", "get_note", "list_notes"):
        unplan(workspace.root, tool)
    assert run("generate")[:2] == (
        1,
        "notes: kept 0 of 3 tools, so it cannot be served\n"
        "  dropped create_note, get_note, list_notes: not modelled: I do not want it\n"
        "  its blueprint and code are in servers/notes/, for you to correct\n"
        "  kept your edits in servers/notes/: blueprint.yaml\n",
    )
    assert run("test")[0] == 1
    (workspace.root / "servers/notes/blueprint.yaml").unlink()
    assert run("generate")[0] == run("test")[0] == 0


def test_a_kept_tool_shows_its_failure_with_a_command_that_repeats_it_and_writes_nothing(run, empty):
    write_draft(make_draft(echo=[PASSES, PASSES, FAILS, PASSES]), empty.root)
    status, out, _ = run("test")
    failure = [
        "failed: echo: case 3",
        '  step 1 (echo): expected the result to have "bye", got {"word": "hi"}',
        '  call: echo {"word": "hi"}',
    ]
    first, *_, again = out.splitlines()
    assert (status, first) == (1, "notes: kept 1 of 11 tools (1 computed); 3 of 4 cases pass")
    assert out.splitlines()[-4:-1] == [f"  {line}" for line in failure]

    append(empty.root / "servers/notes/tools.py", "# mine\n")
    before = contents(empty.root)
    assert run(*shlex.split(again)[2:])[:2] == (1, "\n".join(failure) + "\n")
    assert run("test", "notes", "--case", "case 1")[:2] == (0, "passed: echo: case 1\n")
    assert contents(empty.root) == before


def test_code_that_does_not_compile_is_reported_once(run, empty):
    write_draft(make_draft("def echo(db, args:\n", echo=[PASSES, PASSES]), empty.root)
    status, out, _ = run("test")
    assert (status, out.count("does not compile: servers/notes/tools.py:1")) == (1, 1)


def test_a_test_file_of_no_tool_is_a_finding(run, empty):
    write_draft(make_draft(echo=[PASSES], files={"old.yaml": cases_file("purge", PASSES)}), empty.root)
    status, out, _ = run("test")
    assert status == 1
    assert "not run: tool_tests/notes/old.yaml:1: " in out


def test_a_broken_service_is_bad_input_and_the_others_are_still_tested(run, workspace, tmp_path):
    run("generate", write_source(tmp_path / "tasks.json", record_tools("task")))
    append(workspace.root / "servers/notes/schema.sql", "CREATE TABEL;")
    status, out, err = run("test")
    assert (status, out.partition(" (")[0]) == (2, "tasks: kept 3 of 3 tools")
    assert "servers/notes/schema.sql" in err


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        (["test", "note"], 'did you mean "notes"?'),
        (["test", "--tool", "echo"], "need exactly one service"),
        (["test", "notes", "--tool", "ecko"], 'did you mean "echo"?'),
        (["test", "--min-accuracy", "80"], "give a share from 0.5"),
        (["test", "--workspace", "nowhere"], "holds no services"),
    ],
)
def test_misuse_gets_one_message(run, empty, argv, message):
    write_draft(make_draft(echo=[PASSES]), empty.root)
    status, out, err = run(*argv)
    assert (status, out, err.count("error: ")) == (2, "", 1)
    assert message in err


def test_many_services_get_a_line_each():
    tools = [ToolReport(name="a", kept=True, kind="lookup"), ToolReport(name="b", kept=False, reason="why")]
    services = [Built(f"s{number}", Report(digest="", tools=tools)) for number in range(20)]
    lines = describe(Outcome(services, [])).splitlines()
    assert (len(lines), lines[20]) == (22, "20 of 20 services kept, with 20 of 40 tools (50%)")


def test_many_edited_files_get_a_short_line_for_each_folder():
    edited = ["servers/s/tools.py", *(f"tool_tests/s/t{number}.yaml" for number in range(9))]
    assert describe(Outcome([Built("s", Report(digest="", tools=[]), edited)], [])).splitlines()[-2:] == [
        "  kept your edits in servers/s/: tools.py",
        "  kept your edits in tool_tests/s/: t0.yaml, t1.yaml, t2.yaml and 6 more",
    ]


def test_a_source_lost_to_a_fault_in_worldfleet_fails_the_run_but_spares_the_others(
    run, source, tmp_path, monkeypatch
):
    def replace_service(workspace, name, *files):
        assert name != "memos", "a bug"
        return real(workspace, name, *files)

    real = batch.replace_service
    monkeypatch.setattr(batch, "replace_service", replace_service)
    status, out, err = run("generate", source, write_source(tmp_path / "memos.json"))
    assert (status, out.split(":")[0]) == (1, "notes")
    assert "skipped: memos.json: a fault in worldfleet: AssertionError" in err
