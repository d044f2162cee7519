import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from tests.fleet.office import WORLDFLEET

from worldfleet.cli.output import show_json
from worldfleet.cli.reference import commands, reference


def test_the_version_is_the_packages(run):
    assert run("--version").stdout == f"worldfleet {version('worldfleet')}\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["serve"], "No such command 'serve'"),
        (["call", "office"], "Missing argument"),
        (["up", "--port", "many"], "--port"),
        (["up", "--port", "70000"], "port 70000 is out of range"),
        (["up", "--port", "0", "--workspace", "elsewhere"], "no such folder"),
        (["tools", "ofice"], 'did you mean "office"?'),
        (["tools", "\x1b[2J"], "\\u001b[2J"),
        (["tools", "office", "--workspace", "manifests/office.yaml"], "is not a folder"),
        (["stdio", "office/mail"], 'office has no service "mail"'),
        (["stdio", "office", "--episode", "../up"], "not a valid episode name"),
        (["connect", "office", "--client", "cursor", "--write", "--file", "servers"], "Is a directory"),
    ],
)
def test_bad_input_gets_one_message_and_exits_with_2(run, office, arguments, message):
    result = run(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("error: ")
    assert message in result.stderr
    assert not (office / ".worldfleet/episodes").exists()


def test_the_help_lists_every_command_under_a_heading(run):
    shown = run("--help").stdout
    assert "\nMaking twins:\n  generate " in shown
    assert {path.split()[1] for path, _ in commands()} <= {
        line.split()[0] for line in shown.splitlines() if line
    }


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "worldfleet", "--help"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "typer" in imported
    assert not imported & {"mcp", "pydantic", "yaml", "rich", "faker", "starlette", "sqlite3"}


def test_a_closed_pipe_ends_a_command_quietly(office):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(
        [*WORLDFLEET, "tools", "office"], cwd=office, stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert result.stderr == b""


def test_json_survives_being_made_safe_for_a_terminal(capsys):
    value = {"text": "é \x1b \x9b \u202e \ud800 \\"}
    show_json(value)
    printed = capsys.readouterr().out
    assert json.loads(printed) == value
    assert printed.strip().isprintable()


def test_the_command_reference_is_current():
    page = Path(__file__).parents[2] / "docs/commands.md"
    assert page.read_text() == reference() + "\n", "run `make docs`"
