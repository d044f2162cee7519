import os
import select
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from worldfleet.harvest.reading import Reading
from worldfleet.harvest.sources import harvest

SCRIPT = Path(__file__).with_name("scripted_server.py")
linux_only = pytest.mark.skipif(not hasattr(os, "pidfd_open"), reason="needs pidfd_open")


def server(*modes):
    return shlex.join([sys.executable, str(SCRIPT), *modes])


def reason(source, **options):
    found = harvest([source], Reading(**options))
    assert found.specs == []
    [entry] = found.skipped
    return entry.reason


def assert_ended(pids):
    for pid in map(int, pids.split()):
        try:
            handle = os.pidfd_open(pid)
        except ProcessLookupError:
            continue
        ended = select.select([handle], [], [], 10)[0]
        os.close(handle)
        assert ended, f"process {pid} was left behind"


def test_a_server_made_with_the_sdk_is_harvested(tmp_path):
    script = tmp_path / "my server.py"
    script.write_text(
        "from mcp.server import MCPServer\n"
        "server = MCPServer('Adder')\n"
        "@server.tool()\n"
        "def add(a: int, b: int = 1) -> int: return a + b\n"
        "server.run()\n"
    )
    [spec] = harvest([shlex.join([sys.executable, str(script)])]).specs
    assert (spec.name, spec.source) == ("adder", f"{Path(sys.executable).name} 'my server.py'")
    assert spec.tools[0].input_schema["required"] == ["a"]
    assert spec.tools[0].output_schema["properties"]["result"]["type"] == "integer"


@pytest.mark.parametrize(
    ("mode", "name"),
    [("old", "scripted-notes"), ("nameless", "scripted_server"), ("modern", "scripted_server")],
)
def test_all_pages_are_read_past_noise_and_bad_tools_in_either_protocol(mode, name):
    [spec] = harvest([server(mode)]).specs
    assert (spec.name, [tool.name for tool in spec.tools]) == (name, ["first", "second", "rootless"])
    assert spec.tools[2].input_schema["properties"] == {"q": {"type": "string"}}
    assert [entry.reason for entry in spec.skipped] == ["entry 4 is not a tool with a name"]


@pytest.mark.parametrize(
    ("mode", "message"),
    [("loop", "repeats a page"), ("endless", "1,000 pages"), ("toolless", "lists no tools")],
)
def test_a_listing_without_an_end_or_a_tool_is_refused(mode, message):
    assert message in reason(server(mode))


def test_a_dead_server_is_reported_with_its_last_words_but_not_its_key():
    text = reason(server("die"), env={"GIVEN": "hunter2-secret"})
    assert text.startswith("the server exited with status 1 ")
    assert text.endswith("\n  | starting\n  | bad key REDACTED")


def test_a_server_gets_the_environment_but_not_the_keys_and_no_secret_is_stored(monkeypatch):
    monkeypatch.setenv("MY_API_KEY", "not-for-this-server")
    monkeypatch.setenv("MY_PROXY", "inherited")
    [spec] = harvest([server("tell", "--token", "swordfish-9")], Reading(env={"GIVEN": "postgres"})).specs
    assert spec.source.endswith("scripted_server.py tell --token REDACTED")
    assert spec.tools[0].description == "--token REDACTED REDACTED unset inherited"
    assert spec.tools[0].name == "postgres_query"


def test_assignments_before_a_command_are_its_environment():
    [spec] = harvest([f"GIVEN=hunter2 {server('tell')}"]).specs
    assert spec.tools[0].description == "REDACTED unset unset"
    assert "hunter2" not in spec.to_json()


@linux_only
def test_servers_are_harvested_at_once_and_a_failure_sinks_no_other(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    found = harvest(
        [server("meet"), server("die"), server("meet", "writer")], Reading(env={"PIPE": str(pipe)})
    )
    assert [spec.name for spec in found.specs] == ["scripted-notes", "scripted-notes-2"]
    assert len(found.skipped) == 1


@linux_only
@pytest.mark.parametrize(
    ("mode", "timeout", "failures"),
    [("polite", 30, []), ("die", 30, ["the server"]), ("hang", 2, ["no list of"])],
)
def test_no_process_outlives_the_harvest(tmp_path, mode, timeout, failures):
    pids = tmp_path / "pids"
    found = harvest([server("parent", "stubborn", mode)], Reading(env={"PIDS": str(pids)}, timeout=timeout))
    assert [entry.reason[:10] for entry in found.skipped] == failures
    assert_ended(pids.read_text())


@linux_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_no_process_outlives_an_interrupted_command(tmp_path, number):
    os.mkfifo(pipe := tmp_path / "pids")
    code = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "from worldfleet.cli.main import main; main()"
    )
    arguments = ["harvest", server("parent", "stubborn", "hang"), "--env", f"PIDS={pipe}"]
    with subprocess.Popen([sys.executable, "-c", code, *arguments], stderr=subprocess.PIPE) as command:
        pids = pipe.read_text()
        command.send_signal(number)
        assert command.stderr.read() == b""
        assert command.wait() in (130, -number)
    assert_ended(pids)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("notez.json", 'no such file or folder; did you mean "notes.json"?'),
        ("test specs/gone.json", "no such file or folder"),
        ("", "no such file or folder"),
        ("x" * 5000, "no such file or folder"),
        ("cat", 'write "cmd:cat"'),
        ("127.0.0.1:1/mcp", "a URL starts with http://"),
        ("no-such-program --flag", 'no such file, and no command "no-such-program"'),
        ("my gone.json", 'no such file, and no command "my"'),
        ("./notes.json --flag", "not executable"),
        ("sh 'open", "open quote"),
        ("cmd:", "names no command"),
        ("cmd:false", "exited with status 1"),
        ("catalog:linear", "the catalog is empty"),
        ("ftp://127.0.0.1/a", "only http and https"),
        ("http://127.0.0.1:port/mcp", "not a valid URL"),
        ("test specs", "the folder holds no"),
    ],
    ids=lambda value: value[:20],
)
def test_a_source_is_never_mistaken_for_another_kind(tmp_path, monkeypatch, source, message):
    monkeypatch.chdir(tmp_path)
    Path("notes.json").touch()
    Path("test specs").mkdir()
    assert message in reason(source)


def test_an_existing_file_wins_over_a_command_of_the_same_text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("touch ran.json").write_text('[{"name": "ping", "inputSchema": {}}]')
    assert [spec.name for spec in harvest(["touch ran.json"]).specs] == ["touch-ran"]
    assert not Path("ran.json").exists()
