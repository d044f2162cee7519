import json
import os
import sys

import anyio
import pytest
from mcp import Client, StdioServerParameters
from tests.studio.talking import LIBRARY, talking

import worldfleet
from worldfleet.build.generate import generate
from worldfleet.formats.errors import BadInput, NewerFormat
from worldfleet.formats.recording import Recording
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.secrets import Secrets
from worldfleet.studio.recorder.proxy import record
from worldfleet.studio.recorder.redaction import Redactor


def read(path):
    return Recording.parse(path.read_text("utf-8"), str(path))


def test_messages_pass_unchanged_and_calls_are_saved_as_they_go_without_secrets(tmp_path):
    out, odd = tmp_path / "calls.jsonl", '{ "method":"echo",  "x": [1.50, "\\u00e9"] }'
    with talking("record", LIBRARY, "--out", out, "--env", "LIBRARY_KEY=open-sesame-42") as talk:
        talk.greet()
        assert talk.line(odd) == odd + "\n"
        server = talk.ask("pid")["result"]
        assert (
            talk.call("create_book", title="About open-sesame-42")["book"]["title"] == "About open-sesame-42"
        )
        assert read(out).sessions[0][0].arguments == {"title": "About REDACTED"}
        assert talk.process.communicate()[0] == ""
    assert (talk.process.returncode, server["key"]) == (0, "open-sesame-42")
    assert "sesame" not in out.read_text("utf-8")
    assert read(out).name == "library"
    assert "get_book" in read(out).tools
    with pytest.raises(ProcessLookupError):
        os.kill(server["pid"], 0)


def test_a_signal_ends_the_server_too(tmp_path):
    with talking("record", LIBRARY, "--out", tmp_path / "calls.jsonl") as talk:
        server = talk.ask("pid")["result"]
        talk.process.terminate()
        talk.process.wait()
    with pytest.raises(ProcessLookupError):
        os.kill(server["pid"], 0)


def test_a_server_that_dies_ends_the_proxy_with_an_error(tmp_path):
    with talking("record", LIBRARY, "--out", tmp_path / "calls.jsonl") as talk:
        assert talk.line('{"method": "exit"}') == ""
        assert talk.process.wait() == 2


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_a_real_client_reaches_an_http_server_through_it(tmp_path, mode):
    schema = {"type": "object", "properties": {"title": {"type": "string"}}, "required": ["title"]}
    (tmp_path / "notes.json").write_text(
        json.dumps({"tools": [{"name": "create_note", "inputSchema": schema}]})
    )
    generate(Workspace(tmp_path), [str(tmp_path / "notes.json")], rows=0)
    out = tmp_path / "calls.jsonl"

    async def use(url):
        words = ["-m", "worldfleet", "record", url, "--out", str(out)]
        async with Client(StdioServerParameters(command=sys.executable, args=words), mode=mode) as client:
            return await client.call_tool("create_note", {"title": "Hello"})

    with worldfleet.load("notes", workspace=tmp_path).serve() as fleet:
        result = anyio.run(use, fleet.url())
    [[call]] = read(out).sessions
    assert call.result["structuredContent"] == result.structured_content
    assert result.structured_content["title"] == "Hello"


def test_it_adds_only_to_a_recording(tmp_path):
    (out := tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(BadInput, match="must be a new file, or a recording"):
        record(LIBRARY, out, headers={}, env={})
    assert out.read_text() == "mine"


def test_a_recording_from_a_later_release_is_refused():
    with pytest.raises(NewerFormat, match=r"calls\.jsonl:1: has format version 2"):
        Recording.parse('{"kind": "start", "version": 2, "source": ""}', "calls.jsonl")


def test_each_secret_has_one_stand_in_and_ids_stay():
    redactor, token = Redactor(Secrets()), "ghp_" + "a1" * 18
    kept = {
        "id": "65f1c2a9b3d4e5f6a7b8c9d0",
        "issue_key": "ENG-7",
        "next_page_token": "abc123",
        "max_tokens": 5,
    }
    first = redactor.redact({"note": "it is hunter22", "password": "hunter22", **kept})
    assert first == {"note": "it is REDACTED-1", "password": "REDACTED-1", **kept}
    inside = json.dumps({"apiKey": "k", "log": f"{token} and hunter22 at pg://me:pw@db"})
    assert json.loads(redactor.redact(inside)) == {
        "apiKey": "REDACTED-2",
        "log": "REDACTED-3 and REDACTED-1 at pg://me:REDACTED-4@db",
    }


@pytest.mark.parametrize("key", ["token", "page_access_token", "NEXTAUTH_SECRET", "sync_password"])
def test_a_credential_is_hidden_even_if_its_name_sounds_like_paging(key):
    assert Redactor(Secrets()).redact({key: "hunter22"}) == {key: "REDACTED-1"}
