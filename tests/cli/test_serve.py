import json
import shlex
import shutil
import signal
import socket
import sys
from itertools import takewhile
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters
from tests.fleet.office import PATIENCE, WORLDFLEET, running, stdio_command, up

HELPDESK = str(Path(__file__).parents[2] / "harvest/specs/helpdesk.json")
HELLO = {
    "jsonrpc": "2.0",
    "id": 1,
    "method": "initialize",
    "params": {
        "protocolVersion": "2024-11-05",
        "capabilities": {},
        "clientInfo": {"name": "t", "version": "1"},
    },
}
both_signals = pytest.mark.parametrize(
    "number", [signal.SIGINT, signal.SIGTERM], ids=lambda number: number.name
)


def stdio_client(workspace, target):
    command, *args = stdio_command(workspace, target)
    return Client(StdioServerParameters(command=command, args=args))


def greet(process):
    print(json.dumps(HELLO), file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())["result"]


def test_up_prints_each_url_and_how_to_connect_and_opens_the_explorer(office, monkeypatch):
    monkeypatch.setenv("BROWSER", "echo opened %s")
    with running([*WORLDFLEET, "up", "--port", "0", "--open"], cwd=office) as process:
        lines = [line.split() for line in takewhile(lambda line: "Ctrl-C" not in line, process.stdout)]
        opened = process.stdout.readline().split()
    origin = lines[0][-1]
    assert lines[:4] == [
        ["Serving", "office", "at", origin],
        ["notes", f"{origin}/notes/mcp", "4", "tools"],
        ["chat", f"{origin}/chat/mcp", "2", "tools"],
        ["everything", f"{origin}/mcp", "6", "tools"],
    ]
    assert " ".join(lines[5]).endswith("worldfleet connect office --client NAME --write")
    link = f"{origin}/#token={lines[7][-1]}"
    assert (lines[-1][-1], opened) == (link, ["opened", link])


def test_up_lists_the_choices_when_there_are_several(run, office):
    shutil.rmtree(office / "manifests")
    result = run("up", "--port", "0")
    assert result.returncode == 2
    assert result.stderr.endswith(": chat, notes\n")


@pytest.mark.parametrize("source", [HELPDESK, "http://127.0.0.1:9/mcp", "python server.py"])
def test_a_source_in_the_place_of_a_world_is_pointed_to_from(run, source):
    result = run("up", source, "--port", "0")
    assert (result.returncode, shlex.split(result.stderr)[-2:]) == (2, ["--from", source])


def test_a_busy_port_is_found_before_any_work(run, home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("up", "--from", HELPDESK, "--port", port, "--workspace", home)
    assert result.returncode == 2
    assert result.stderr.startswith(f"error: port {port} on 127.0.0.1 is already in use")
    assert list(home.iterdir()) == []


def test_up_from_nothing_usable_writes_nothing(run, home):
    result = run("up", "--from", "missing.json", "--port", "0", "--workspace", home)
    assert result.returncode == 2
    assert result.stderr.startswith("error: missing.json")
    assert list(home.iterdir()) == []


def test_up_from_a_source_can_name_its_world(home):
    with up(home, "support", "--from", HELPDESK) as (_, ready):
        assert ready["services"] == ["helpdesk"]
    assert [path.name for path in (home / "manifests").iterdir()] == ["support.yaml"]


@both_signals
async def test_a_signal_stops_up_cleanly_under_connected_clients(office, number):
    with up(office) as (process, ready):
        port = int(ready["url"].rpartition(":")[2])
        async with Client(f"{ready['url']}/mcp") as client:
            await client.call_tool("notes__create_note", {"title": "A"})
            with socket.create_connection(("127.0.0.1", port)) as stalled:
                stalled.sendall(b"POST /mcp HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{")
                await client.list_tools()
                process.send_signal(number)
                assert process.communicate(timeout=PATIENCE) == ("", "")
    assert process.returncode == 0


@both_signals
def test_a_signal_stops_stdio_while_its_client_stays(office, number):
    with running(stdio_command(office, "office")) as process:
        assert greet(process)["serverInfo"]["name"] == "office"
        process.send_signal(number)
        assert (process.wait(PATIENCE), process.stdout.read(), process.stderr.read()) == (0, "", "")


def test_stdio_ends_with_its_client_and_prints_only_protocol(office):
    with (office / "servers/notes/tools.py").open("a") as code:
        code.write("\n# An edit, which sends the service through the gate as it starts.\n")
    with running([sys.executable, office / "servers/notes/server.py"]) as process:
        assert greet(process)["protocolVersion"] == "2024-11-05"
        assert process.communicate(timeout=PATIENCE)[0] == ""
    assert process.returncode == 0


def test_stdio_is_quiet_when_its_client_goes_before_the_answer(office):
    with running(stdio_command(office, "office")) as process:
        process.stdout.close()
        print(json.dumps(HELLO), file=process.stdin, flush=True)
        process.stdin.close()
        assert (process.wait(PATIENCE), process.stderr.read()) == (0, "")


async def test_two_stdio_processes_and_http_share_an_episode_that_survives_a_restart(office):
    with up(office) as (_, ready):
        async with (
            stdio_client(office, "office/notes") as first,
            stdio_client(office, "office/notes") as second,
            Client(f"{ready['url']}/notes/mcp") as third,
        ):
            clients = [first, second, third]
            made = [
                await client.call_tool("create_note", {"title": str(n)}) for n, client in enumerate(clients)
            ]
            notes = [result.structured_content for result in made]
            assert notes == [{"id": f"n{n + 4}", "title": str(n)} for n in range(3)]
            for client in clients:
                for note in notes:
                    assert (await client.call_tool("get_note", {"id": note["id"]})).structured_content == note
    with up(office) as (_, ready):
        async with Client(f"{ready['url']}/mcp") as client:
            for note in notes:
                assert (
                    await client.call_tool("notes__get_note", {"id": note["id"]})
                ).structured_content == note
