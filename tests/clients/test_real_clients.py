"""Each real client creates a record and reads it back, over each transport."""

import asyncio
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters
from tests.fleet.office import PATIENCE, stdio_command, up

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def targets(gated_office, tmp_path_factory):
    workspace = shutil.copytree(gated_office, tmp_path_factory.mktemp("served") / "office")
    with up(workspace) as (_, ready):
        yield {"http": f"{ready['url']}/notes/mcp", "stdio": stdio_command(workspace, "office/notes")}


def output_of(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, **options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.fixture
def python_2():
    async def call(target, name, arguments):
        server = (
            target if isinstance(target, str) else StdioServerParameters(command=target[0], args=target[1:])
        )
        async with Client(server) as client:
            assert client.protocol_version == "2026-07-28"
            return (await client.call_tool(name, arguments)).model_dump(by_alias=True)

    return lambda *request: asyncio.run(call(*request))


@pytest.fixture
def python_1(sdk1_python):
    return lambda *request: output_of(sdk1_python, HERE / "python_sdk1.py", json.dumps(request))


@pytest.fixture
def typescript(npm_project):
    return lambda *request: output_of(
        "node", HERE / "typescript_sdk.mjs", json.dumps(request), cwd=npm_project
    )


@pytest.fixture
def inspector(npm_project, tmp_path):
    def call(target, name, arguments):
        entry = (
            {"type": "http", "url": target}
            if isinstance(target, str)
            else {"command": target[0], "args": target[1:]}
        )
        (tmp_path / "mcp.json").write_text(json.dumps({"mcpServers": {"twin": entry}}))
        return output_of(
            npm_project / "node_modules/.bin/mcp-inspector",
            *("--cli", "--config", tmp_path / "mcp.json", "--server", "twin", "--connect-timeout", "0"),
            *("--method", "tools/call", "--tool-name", name, "--tool-args-json", json.dumps(arguments)),
            env={**os.environ, "HOME": str(tmp_path)},
        )

    return call


@pytest.mark.parametrize("transport", ["http", "stdio"])
@pytest.mark.parametrize("client", ["python_2", "python_1", "typescript", "inspector"])
def test_a_record_is_created_and_read_back(request, targets, client, transport):
    call, title = request.getfixturevalue(client), f"Grüße from {client} over {transport}"
    made = call(targets[transport], "create_note", {"title": title})["structuredContent"]
    found = call(targets[transport], "get_note", {"id": made["id"]})
    assert found["structuredContent"] == json.loads(found["content"][0]["text"]) == made
    assert made["title"] == title
