"""Runs a server over stdio, and ends it with all its children.

The SDK's transport signals the process group only if the server outlives its input, so the children of one
that exits would stay.
"""

import os
import signal
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import anyio
from anyio.abc import ObjectReceiveStream, ObjectSendStream, Process
from anyio.streams.buffered import BufferedByteReceiveStream
from anyio.streams.memory import MemoryObjectReceiveStream, MemoryObjectSendStream
from mcp.shared.message import SessionMessage
from mcp.types import jsonrpc_message_adapter

from worldfleet.harvest.parsing import MAX_BYTES, embedded
from worldfleet.harvest.targets import Command

_GRACE = 1.0
_TAIL_BYTES = 16_384
_GONE = (OSError, anyio.BrokenResourceError, anyio.ClosedResourceError)

Streams = tuple[MemoryObjectReceiveStream[SessionMessage | Exception], MemoryObjectSendStream[SessionMessage]]


@dataclass
class Remains:
    """What a server leaves to explain its failure."""

    status: int | None = None
    """Its exit status, if it ended unasked."""
    output: bytes = b""
    """The end of all that it wrote besides messages."""
    overflowed: bool = False

    def keep(self, data: bytes) -> None:
        self.output += data
        if len(self.output) > _TAIL_BYTES:
            # Whole lines only: half of a secret would not be recognised.
            self.output = self.output[-_TAIL_BYTES:].partition(b"\n")[2]


@asynccontextmanager
async def spawn(command: Command, remains: Remains) -> AsyncIterator[Streams]:
    to_session, received = anyio.create_memory_object_stream[SessionMessage | Exception]()
    to_server, outgoing = anyio.create_memory_object_stream[SessionMessage]()
    with to_session, received, to_server, outgoing:
        with anyio.CancelScope(shield=True):
            process = await anyio.open_process(
                command.words, env=command.env, cwd=command.folder, start_new_session=True
            )
        try:
            async with anyio.create_task_group() as group:
                group.start_soon(_read_messages, process, to_session, remains)
                group.start_soon(_read_errors, process, remains)
                group.start_soon(_write_messages, process, outgoing)
                group.start_soon(_watch, process, remains)
                try:
                    yield received, to_server
                finally:
                    group.cancel_scope.cancel()
        finally:
            with anyio.CancelScope(shield=True):
                await stop(process)


async def _read_messages(
    process: Process, to_session: ObjectSendStream[SessionMessage | Exception], remains: Remains
) -> None:
    assert process.stdout
    lines = BufferedByteReceiveStream(process.stdout)
    async with to_session:
        try:
            while True:
                line = await lines.receive_until(b"\n", MAX_BYTES)
                await anyio.lowlevel.checkpoint()
                try:
                    message = jsonrpc_message_adapter.validate_python(
                        embedded(line.decode("utf-8-sig", "replace"))
                    )
                except ValueError:
                    remains.keep(line + b"\n")
                else:
                    await to_session.send(SessionMessage(message))
        except anyio.DelimiterNotFound:
            remains.overflowed = True
        except (anyio.IncompleteRead, *_GONE):
            # The session fails as soon as this stream closes; first let the status and last words arrive.
            await _exit(process)
            await anyio.sleep(0.05)
            remains.keep(lines.buffer)


async def _read_errors(process: Process, remains: Remains) -> None:
    assert process.stderr
    async for chunk in process.stderr:
        remains.keep(chunk)


async def _write_messages(process: Process, outgoing: ObjectReceiveStream[SessionMessage]) -> None:
    assert process.stdin
    async for sent in outgoing:
        with suppress(*_GONE):
            await process.stdin.send(
                sent.message.model_dump_json(by_alias=True, exclude_unset=True).encode() + b"\n"
            )


async def _watch(process: Process, remains: Remains) -> None:
    """A dead server's children may hold its output open, which would look like a hang."""
    while process.returncode is None:
        await _exit(process)
    remains.status = process.returncode
    if remains.status:
        _signal_group(process, kill=True)


async def _exit(process: Process) -> None:
    """Waits a moment for the process to end. `Process.wait` would also wait for its pipes to close."""
    with anyio.move_on_after(_GRACE):
        while process.returncode is None:
            await anyio.sleep(0.01)


async def stop(process: Process) -> None:
    """Asks first, so that a launcher such as `docker run` can end what it started elsewhere."""
    assert process.stdin
    try:
        with anyio.move_on_after(_GRACE), suppress(*_GONE):
            await process.stdin.aclose()
        await _exit(process)
        _signal_group(process, kill=False)
        await _exit(process)
    finally:
        _signal_group(process, kill=True)
    with anyio.move_on_after(_GRACE):
        await process.aclose()


def _signal_group(process: Process, *, kill: bool) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True, check=False)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL if kill else signal.SIGTERM)
