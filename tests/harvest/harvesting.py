"""What the tests of the catalog and its sources share."""

import json
import subprocess
import sys
import threading
from contextlib import ExitStack
from functools import cache
from http.server import ThreadingHTTPServer
from pathlib import Path

import pytest
import typer

from worldfleet.cli.main import main

_get_command = cache(typer.main.get_command)  # Building the commands costs more than running most of them.
SCRIPTED = [sys.executable, str(Path(__file__).with_name("scripted_server.py"))]


def tool(name, description="", *required, optional=()):
    properties = {key: {"type": "string"} for key in (*required, *optional)}
    schema = {"type": "object", "properties": properties, "required": list(required)}
    return {"name": name, "description": description, "inputSchema": schema}


def records(noun):
    return [
        tool(f"create_{noun}", f"Create a {noun}.", "title"),
        tool(f"get_{noun}", f"Get one {noun}.", f"{noun}_id"),
        tool(f"list_{noun}s", f"List the {noun}s."),
        tool(f"delete_{noun}", f"Delete a {noun}.", f"{noun}_id"),
    ]


def save(path, value):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(value if isinstance(value, str) else json.dumps(value), encoding="utf-8")
    return str(path)


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs a command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(typer.main, "get_command", _get_command)

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(list(map(str, arguments)))
        return subprocess.CompletedProcess(arguments, ended.value.code, *capsys.readouterr())

    return run


def listed(cli, *query):
    return {entry["name"]: entry for entry in json.loads(cli("catalog", *query, "--json").stdout)["entries"]}


@pytest.fixture
def host():
    """Serves a request handler on loopback, and gives its origin."""
    with ExitStack() as stack:

        def start(handler):
            server = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), handler))
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            stack.callback(server.shutdown)
            return f"http://127.0.0.1:{server.server_port}"

        yield start
