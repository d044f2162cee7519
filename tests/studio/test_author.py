import json

import pytest
from mcp import Client
from tests.build.authoring.library import CODE, PLANS, TESTS, TOOLS

from worldfleet.cli.main import main
from worldfleet.formats.construction import Construction
from worldfleet.formats.workspace import Workspace
from worldfleet.studio.author import build_server


@pytest.fixture
def call(tmp_path):
    """Each call meets a new server, as it may after a client's restart."""

    async def call(tool, *, fails=False, **arguments):
        async with Client(build_server(Workspace(tmp_path / "workspace"))) as client:
            result = await client.call_tool(tool, arguments)
        assert result.is_error == fails, result.content[0].text
        return result.content[0].text

    return call


async def test_a_client_twins_a_server_by_talking(call, tmp_path):
    assert "keeps 3 of 5 tools" in await call(
        "start_service", name="library", tools=TOOLS, description="Be kind"
    )
    brief = await call("brief", name="library")
    assert "# Plans" in brief and "- book_id*: string" in brief and "Be kind" in brief
    assert "# Plans" not in await call("brief", name="library", guide=False)
    assert "open now: blueprint-1" in await call("brief", name="library", step="code-1", fails=True)

    refused = await call("submit", name="library", step="blueprint-1", answer={"tools": {"zip": {}}})
    assert 'did you mean "zap"?' in refused and "attempts left: 5" in refused
    assert "Open steps: tests-1" in await call("submit", name="library", step="blueprint-1", answer=PLANS)
    assert "Resumed" in await call("start_service", name="library")
    assert "tally: waits for" in await call("findings", name="library")
    await call("submit", name="library", step="tests-1", answer=json.dumps(TESTS))
    assert "Call `publish`" in await call("submit", name="library", step="code-1", answer=CODE)

    assert "keeps 5 of 5 tools (before: 3)" in await call("publish", name="library")
    assert "Drafts: none\nServices: library" in await call("findings")
    trace = Construction.read(tmp_path / "workspace/.worldfleet/traces/library.1.json")
    assert [attempt.accepted for attempt in trace.attempts] == [False, True, True, True]
    assert [path.name for path in tmp_path.iterdir()] == ["workspace"]


@pytest.mark.parametrize(
    ("tool", "arguments", "message"),
    [
        ("start_service", {"name": "../out", "description": "x"}, "not a valid service name"),
        ("start_service", {"name": "a", "source": "cmd:touch launched"}, "is no file"),
        ("start_service", {"name": "a", "tools": []}, "tools"),
        ("start_service", {"name": "a"}, "give `source`, `tools` or `description`"),
        ("publish", {"name": "../out"}, "there is no open draft"),
        ("submit", {"name": "a", "step": "tools"}, "either `answer` or `skip`"),
        ("brief", {}, "arguments.name: Field required"),
    ],
)
async def test_a_bad_call_is_explained_and_writes_no_service(call, tmp_path, tool, arguments, message):
    assert message in await call(tool, fails=True, **arguments)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_a_client_is_set_up_with_absolute_paths(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit):
        main(["author", "--client", "claude-code", "--write"])
    entry = json.loads((tmp_path / ".mcp.json").read_text())["mcpServers"]["worldfleet-author"]
    assert entry["args"][-3:] == ["author", "--workspace", str(tmp_path.resolve())]
