"""A real server as lines of JSON-RPC in and out, whatever its transport."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, NamedTuple

import anyio
import httpx2
from anyio.abc import Process
from mcp.client.streamable_http import streamable_http_client
from mcp.shared import inbound
from mcp.shared.message import ClientMessageMetadata, SessionMessage
from mcp.types import PROTOCOL_VERSION_META_KEY, jsonrpc_message_adapter

from worldfleet.harvest.parsing import MAX_BYTES
from worldfleet.harvest.processes import stop
from worldfleet.harvest.targets import Command, Remote
from worldfleet.studio.recorder.notes import Message, Notes, messages, part


class Link(NamedTuple):
    send: Callable[[bytes], Awaitable[None]]
    lines: AsyncIterator[bytes]


async def lines_of(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """Each line with its own ending, so that joining them gives back every byte."""
    held = bytearray()
    async for chunk in chunks:
        *ends, rest = chunk.split(b"\n")
        for end in ends:
            yield bytes(held) + end + b"\n"
            held.clear()
        held += rest
    if held:
        yield bytes(held)


@asynccontextmanager
async def over_stdio(command: Command) -> AsyncIterator[Link]:
    with anyio.CancelScope(shield=True):
        process = await anyio.open_process(
            command.words, env=command.env, stderr=None, start_new_session=True
        )

    async def send(line: bytes) -> None:
        assert process.stdin
        with suppress(OSError, anyio.BrokenResourceError, anyio.ClosedResourceError):
            await process.stdin.send(line)

    try:
        yield Link(send, lines_of(_output(process)))
    finally:
        with anyio.CancelScope(shield=True):
            await stop(process)


async def _output(process: Process) -> AsyncIterator[bytes]:
    """Ends with the server, though its children may hold the pipe open."""
    assert process.stdout
    while True:
        chunk = b""
        try:
            with anyio.move_on_after(0.5):
                chunk = await process.stdout.receive()
        except (anyio.EndOfStream, anyio.ClosedResourceError):
            return
        if not chunk and process.returncode is not None:
            return
        yield chunk


@asynccontextmanager
async def over_http(remote: Remote, notes: Notes) -> AsyncIterator[Link]:
    agreed: dict[str, str] = {}

    async def send(line: bytes) -> None:
        for message in messages(line):
            with suppress(ValueError):
                metadata = ClientMessageMetadata(headers=agreed | _headers(message, notes))
                await outgoing.send(
                    SessionMessage(jsonrpc_message_adapter.validate_python(message), metadata)
                )

    async def receive() -> AsyncIterator[bytes]:
        async for item in incoming:
            if isinstance(item, SessionMessage):
                message = item.message.model_dump(mode="json", by_alias=True, exclude_unset=True)
                if isinstance(version := part(message, "result").get("protocolVersion"), str):
                    agreed[inbound.MCP_PROTOCOL_VERSION_HEADER] = version
                yield json.dumps(message).encode() + b"\n"

    async with (
        httpx2.AsyncClient(headers=remote.headers, timeout=httpx2.Timeout(None, connect=30)) as http,
        streamable_http_client(remote.url, http_client=http, max_sse_event_size=MAX_BYTES) as streams,
    ):
        incoming, outgoing = streams
        yield Link(send, receive())


def _headers(message: Message, notes: Notes) -> dict[str, str]:
    """Since 2026 a request states its own version, and HTTP must repeat parts of it in headers."""
    params = part(message, "params")
    if not isinstance(version := part(params, "_meta").get(PROTOCOL_VERSION_META_KEY), str):
        return {}
    method = str(message.get("method"))
    headers = {inbound.MCP_PROTOCOL_VERSION_HEADER: version, inbound.MCP_METHOD_HEADER: method}
    name: Any = params.get(inbound.NAME_BEARING_METHODS.get(method, ""))
    if isinstance(name, str):
        headers[inbound.MCP_NAME_HEADER] = inbound.encode_header_value(name)
        if method == "tools/call" and name in notes.tools:
            mirrored = inbound.x_mcp_header_map(part(notes.tools[name], "inputSchema"))
            headers |= inbound.mcp_param_headers(mirrored, part(params, "arguments"))
    return headers
