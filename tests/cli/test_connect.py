import json
import tomllib
from dataclasses import replace

import pytest
from mcp import Client, StdioServerParameters

import worldfleet
from worldfleet.fleet.clients.known import CLIENTS


@pytest.mark.parametrize(
    ("client", "place", "section"),
    [
        ("claude-desktop", "home/.config/Claude/claude_desktop_config.json", "mcpServers"),
        ("claude-code", "my office/.mcp.json", "mcpServers"),
        ("cursor", "my office/.cursor/mcp.json", "mcpServers"),
        ("vscode", "my office/.vscode/mcp.json", "servers"),
        ("gemini", "my office/.gemini/settings.json", "mcpServers"),
        ("codex", "home/.codex/config.toml", "mcp_servers"),
    ],
)
def test_what_is_printed_is_what_is_written(run, tmp_path, office, monkeypatch, client, place, section):
    monkeypatch.setattr("sys.platform", "linux")
    printed = run("connect", "office", "--client", client).stdout
    assert not (tmp_path / place).exists()
    assert run("connect", "office", "--client", client, "--write").returncode == 0
    assert (tmp_path / place).read_text() == printed
    servers = (tomllib if client == "codex" else json).loads(printed)[section]
    assert list(servers) == ["notes-twin", "chat-twin"]
    assert servers["notes-twin"]["args"][-4:] == ["stdio", "office/notes", "--workspace", str(office)]
    assert servers["chat-twin"]["args"][-1] == "--portable-names"


@pytest.mark.parametrize(
    ("platform", "folder"), [("darwin", "Library/Application Support"), ("win32", "AppData/Roaming")]
)
def test_claude_desktops_file_depends_on_the_system(home, monkeypatch, platform, folder):
    monkeypatch.setattr("sys.platform", platform)
    assert CLIENTS["claude-desktop"].locate(home) == home / folder / "Claude/claude_desktop_config.json"


async def test_an_entry_works_from_any_folder_with_no_path(run, office, home):
    result = run("connect", "office", "--client", "claude-desktop", "--episode", "demo", "--json")
    entry = json.loads(result.stdout)["servers"]["chat-twin"]
    (home / "yaml.py").write_text("raise SystemExit('a module of the client was imported')")
    async with Client(StdioServerParameters(**entry, cwd=home, env={"PATH": ""})) as client:
        await client.call_tool("messages_post", {"text": "hello"})
    with worldfleet.load("office", workspace=office).episode("demo") as episode:
        assert [change.after["text"] for change in episode.diff()] == ["hello"]


@pytest.mark.parametrize(
    ("client", "key", "kind"),
    [
        ("claude-code", "url", "http"),
        ("cursor", "url", None),
        ("gemini", "httpUrl", None),
        ("codex", "url", None),
    ],
)
def test_a_running_fleet_is_spelled_as_each_client_wants(run, client, key, kind):
    result = run("connect", "office", "--client", client, "--url", "http://127.0.0.1:8765/mcp", "--json")
    typed = {"type": kind} if kind else {}
    assert json.loads(result.stdout)["servers"] == {
        "notes-twin": {**typed, key: "http://127.0.0.1:8765/notes/mcp"},
        "chat-twin": {**typed, key: "http://127.0.0.1:8765/chat/mcp?names=portable"},
    }


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--client", "claude-desktop", "--url", "http://127.0.0.1:8765"], "only start servers over stdio"),
        (["--client", "cursor", "--url", "localhost:8765"], "is not a fleet's address"),
        (["--client", "cursor", "--url", "http://localhost:port"], "is not a fleet's address"),
        (["--client", "cursor", "--url", "http://localhost/e/demo/mcp"], "name it with --episode"),
        (["--client", "vs-code"], 'did you mean "vscode"?'),
    ],
)
def test_what_a_client_cannot_use_is_refused(run, options, message):
    result = run("connect", "office", *options)
    assert result.returncode == 2
    assert message in result.stderr


def test_more_tools_than_a_client_takes_is_a_warning(run, monkeypatch):
    assert "warning" not in run("connect", "office", "--client", "cursor").stderr
    monkeypatch.setitem(CLIENTS, "cursor", replace(CLIENTS["cursor"], tool_cap=5))
    assert (
        "office has 6 tools, and Cursor may use only 5"
        in run("connect", "office", "--client", "cursor").stderr
    )
