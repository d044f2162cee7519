import json
from pathlib import Path

import pytest

from worldfleet.cli.main import main
from worldfleet.cli.reading import parse_env, parse_headers

TOOL = {"name": "ping", "description": "[red]\x1b[2J", "inputSchema": {"type": "object", "properties": {}}}


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("net.json").write_text(json.dumps([TOOL, {"name": "a b", "annotations": {"readOnlyHint": True}}]))

    def command(*arguments):
        with pytest.raises(SystemExit) as ending:
            main(["harvest", *arguments])
        return ending.value.code, *capsys.readouterr()

    return command


def test_json_holds_mcp_tools_and_what_was_skipped(run):
    status, out, _ = run("net.json", "gone/a.json", "--json")
    second = TOOL | {"name": "a_b", "description": "", "annotations": {"readOnlyHint": True}}
    assert status == 0
    assert json.loads(out) == {
        "specs": [{"name": "net", "tools": [TOOL, second]}],
        "skipped": [{"source": "gone/a.json", "reason": "no such file or folder; check the path"}],
    }


def test_one_source_shows_its_tools_and_repairs_as_plain_text(run):
    assert run("net.json")[1].splitlines() == [
        "net  2 tools, 1 repaired, from net.json",
        "  ping  [red]\\u001b[2J",
        "  a_b",
        "    repaired: Added an empty input schema.",
        "    repaired: Renamed from 'a b', a name that MCP does not allow.",
        "catalog: 1 new",
    ]


def test_finding_nothing_is_bad_input(run):
    assert run("gone/a.json") == (2, "", "error: gone/a.json: no such file or folder; check the path\n")


@pytest.mark.parametrize("option", [("--header", "Bearer hunter2"), ("--env", "hunter2"), ("--timeout", "0")])
def test_a_malformed_option_is_refused_without_repeating_a_secret(run, option):
    status, _, err = run("net.json", *option)
    assert status == 2
    assert option[0] in err
    assert "hunter2" not in err


def test_options_keep_their_values_whole(monkeypatch):
    monkeypatch.setenv("MINE", "passed")
    assert parse_headers(["A: b: c=d", "X-Key=e:f"]) == {"A": "b: c=d", "X-Key": "e:f"}
    assert parse_env(["A=b=c", "EMPTY=", "MINE"]) == {"A": "b=c", "EMPTY": "", "MINE": "passed"}
