"""A small gated world of two services, and ways to run commands on it."""

import json
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

import worldfleet
from worldfleet.authors.emit import emit
from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.spec import Spec, ToolSpec

WORLDFLEET = [sys.executable, "-m", "worldfleet"]
PATIENCE = 120
LONG_NAME = "search_for_every_single_message_that_was_ever_posted_anywhere"

NOTES = """
tables:
  users:
    noun: user
    title: name
    aliases: [me]
    columns: {id: {generate: "u{n}"}, name: {required: true}}
  notes:
    noun: note
    title: title
    columns: {id: {generate: "n{n}"}, title: {required: true}}
tools:
  get_user: {op: get, table: users, params: {id: key id}}
  create_note: {op: create, table: notes, params: {title: set title}}
  get_note: {op: get, table: notes, params: {id: key id}}
  delete_note: {op: delete, table: notes, params: {id: key id}}
"""
CHAT = f"""
tables:
  messages:
    noun: message
    columns: {{id: {{generate: "m{{n}}"}}, text: {{required: true}}}}
tools:
  messages.post: {{op: create, table: messages, params: {{text: set text}}}}
  {LONG_NAME}: {{op: get, table: messages, params: {{id: key id}}}}
"""


def write_service(root, name, blueprint_text):
    blueprint = Blueprint.parse(blueprint_text, "blueprint.yaml")
    tools = [
        ToolSpec(
            name=tool,
            description=f"Does {tool}.\nIt is \x1b[31m[red]simple.",
            input_schema={
                "type": "object",
                "properties": {parameter: {"type": "string"} for parameter in plan.params},
                "required": list(plan.params),
            },
        )
        for tool, plan in blueprint.tools.items()
    ]
    spec = Spec(name=name, tools=tools)
    files = {**emit(spec, blueprint, seed=0, rows=3), f"servers/{name}/spec.json": spec.to_json()}
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text)


@pytest.fixture(scope="session")
def gated_office(tmp_path_factory):
    root = tmp_path_factory.mktemp("office")
    write_service(root, "notes", NOTES)
    write_service(root, "chat", CHAT)
    (root / "manifests").mkdir()
    (root / "manifests" / "office.yaml").write_text("services: [notes, chat]\n")
    assert len(worldfleet.load("office", workspace=root).tools()) == 6
    return root


@pytest.fixture
def office(gated_office, tmp_path):
    """A workspace of its own that holds the world `office`."""
    return shutil.copytree(gated_office, tmp_path / "my office")


def stdio_command(workspace, target, *options):
    return [*WORLDFLEET, "stdio", target, "--workspace", str(workspace), *options]


@contextmanager
def running(command, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def up(folder, *arguments, program=WORLDFLEET, **options):
    """`worldfleet up` in `folder`: the process, and the line that says that it is ready."""
    with running([*program, "up", "--port", "0", "--json", *arguments], cwd=folder, **options) as process:
        line = process.stdout.readline()
        assert line, process.stderr.read()
        yield process, json.loads(line)
