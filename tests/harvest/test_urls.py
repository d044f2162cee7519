import socket
import threading
from contextlib import ExitStack

import pytest
import uvicorn
from mcp.server import MCPServer
from starlette.responses import PlainTextResponse

from worldfleet.harvest.reading import Reading
from worldfleet.harvest.sources import harvest


@pytest.fixture
def serve():
    with ExitStack() as stack:

        def start(app):
            listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            server = uvicorn.Server(uvicorn.Config(app, log_level="critical", timeout_graceful_shutdown=1))
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            return f"127.0.0.1:{listener.getsockname()[1]}"

        yield start


@pytest.fixture
def notes():
    server = MCPServer("Notes", instructions="Signed in with open-sesame-1.")

    @server.tool(description="Wipes the notes of open-sesame-1.")
    def wipe() -> str:
        raise AssertionError("harvesting called a tool")

    return server


def guarded(app, allows, status=401):
    async def guard(scope, receive, send):
        refused = scope["type"] == "http" and not allows(dict(scope["headers"]))
        await (PlainTextResponse("no", status) if refused else app)(scope, receive, send)

    return guard


@pytest.mark.parametrize("transport", ["stream", "json", "sse"])
def test_a_url_is_harvested_with_its_headers_and_none_is_stored(serve, notes, transport):
    app = notes.sse_app(sse_path="/mcp") if transport == "sse" else None
    app = app or notes.streamable_http_app(json_response=transport == "json")
    host = serve(guarded(app, lambda sent: sent.get(b"authorization") == b"Bearer open-sesame-1"))
    url = f"http://{host}/mcp"
    [spec] = harvest([url], Reading(headers={"Authorization": "Bearer open-sesame-1"})).specs
    assert (spec.name, spec.source, spec.description) == ("notes", url, "Signed in with REDACTED.")
    assert [(tool.name, tool.description) for tool in spec.tools] == [
        ("wipe", "Wipes the notes of REDACTED.")
    ]
    assert harvest([url]).skipped[0].reason.startswith("the server answered HTTP 401; pass --header")


def test_a_server_that_refuses_the_handshake_is_asked_in_the_newer_protocol(serve, notes):
    app = guarded(
        notes.streamable_http_app(), lambda sent: sent.get(b"mcp-protocol-version") == b"2026-07-28", 400
    )
    assert [spec.name for spec in harvest([f"http://{serve(app)}/mcp"]).specs] == ["notes"]


def test_the_user_and_query_of_a_url_are_sent_but_not_stored(serve, notes):
    host = serve(guarded(notes.streamable_http_app(), lambda sent: b"authorization" in sent))
    [spec] = harvest([f"http://ada:hunter2@{host}/mcp?key=open-sesame-1"]).specs
    assert spec.source == f"http://{host}/mcp"
    assert "sesame" not in spec.to_json()


def test_a_url_that_is_no_mcp_server_says_what_it_is(serve, notes):
    page = guarded(notes.streamable_http_app(), lambda sent: False, 200)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hosts = [serve(notes.streamable_http_app()), serve(page), f"127.0.0.1:{closed.getsockname()[1]}"]
        found = harvest([f"http://{host}/wrong?key=hunter2" for host in hosts])
    assert [entry.source for entry in found.skipped] == [f"http://{host}/wrong" for host in hosts]
    missing, text, refused = (entry.reason for entry in found.skipped)
    assert missing.startswith("the server answered HTTP 404")
    assert "text/plain" in text
    assert refused.startswith("cannot connect")


def test_a_silent_url_times_out():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        [entry] = harvest([f"http://127.0.0.1:{silent.getsockname()[1]}/mcp"], Reading(timeout=0.2)).skipped
    assert entry.reason.startswith("no list of tools within 0.2 s")
