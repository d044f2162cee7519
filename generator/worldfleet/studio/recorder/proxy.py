"""A proxy that passes every message between a client and a real server, and records their calls."""

import asyncio
import json
import logging
import os
import signal
import sys
import threading
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, suppress
from pathlib import Path

import anyio
from anyio import to_thread

from worldfleet.formats.errors import BadInput
from worldfleet.formats.spec import Skipped
from worldfleet.harvest.targets import Command, LiveSource, locate
from worldfleet.studio.recorder.links import Link, lines_of, over_http, over_stdio
from worldfleet.studio.recorder.notes import Notes, messages, part, taking_notes

_OUR_ID = "worldfleet-record"
_PATIENCE = 10
"""Seconds that answers are awaited once the client has nothing more to say."""


def record(source: str, out: Path, *, headers: Mapping[str, str], env: Mapping[str, str]) -> int:
    """Serve this process's standard streams until the client leaves. Gives the number of calls recorded."""
    if os.path.exists(source):  # noqa: PTH110  # Path raises on an overlong name
        raise BadInput(f"{source}: is a file, not a server", f'to run it, write "cmd:{source}"')
    live = locate(source, headers, env)
    if isinstance(live, Skipped):
        raise BadInput(f"{live.source}: {live.reason}")
    # The SDK logs URLs and messages, secrets and all.
    logging.disable()
    with taking_notes(out, live) as notes:
        if anyio.run(_Proxy(live, notes).run):
            raise BadInput(f"{live.shown}: the server ended before its client", "see its own messages above")
        return notes.calls


class _Proxy:
    def __init__(self, source: LiveSource, notes: Notes) -> None:
        self._source, self._notes = source, notes
        self._client_left = False
        self._cursor: object = None

    async def run(self) -> bool:
        """Whether the server was the first to go."""
        failure = None
        async with anyio.create_task_group() as group:
            if sys.platform != "win32":
                group.start_soon(self._end_on_signal, group.cancel_scope)
            failure = await self._converse()
            group.cancel_scope.cancel()
        if failure:
            raise BadInput(f"{self._source.shown}: {self._source.secrets.scrub(failure)}", "check the source")
        return not self._client_left

    def _connect(self) -> AbstractAsyncContextManager[Link]:
        target = self._source.target
        return over_stdio(target) if isinstance(target, Command) else over_http(target, self._notes)

    async def _converse(self) -> str | None:
        try:
            async with self._connect() as link, anyio.create_task_group() as group:
                group.start_soon(self._forward, link, group.cancel_scope)
                await self._answer(link)
                group.cancel_scope.cancel()
        except Exception as error:  # A server can fail the SDK in any way.
            cause: BaseException = error
            while isinstance(cause, BaseExceptionGroup):
                cause = cause.exceptions[0]
            return str(cause) or type(cause).__name__
        return None

    async def _end_on_signal(self, scope: anyio.CancelScope) -> None:
        """The server has its own process group, so a signal that ends us would not reach it."""
        with anyio.open_signal_receiver(signal.SIGINT, signal.SIGTERM, signal.SIGHUP) as signals:
            async for _ in signals:
                self._client_left = True
                scope.cancel()

    async def _forward(self, link: Link, scope: anyio.CancelScope) -> None:
        async for line in lines_of(_input()):
            self._notes.from_client(line)
            await link.send(line)
        self._client_left = True
        with anyio.move_on_after(_PATIENCE):
            await self._settled()
            if self._notes.calls and not self._notes.tools:
                await self._ask_for_tools(link)
        scope.cancel()

    async def _answer(self, link: Link) -> None:
        async for line in link.lines:
            ours = [one for one in messages(line) if one.get("id") == _OUR_ID] if self._client_left else []
            # First, so that whatever the client has seen is on disk.
            self._notes.from_server(line)
            if ours:
                self._cursor = part(ours[0], "result").get("nextCursor")
            else:
                with suppress(BrokenPipeError), anyio.CancelScope(shield=True):
                    await to_thread.run_sync(_output, line)

    async def _ask_for_tools(self, link: Link) -> None:
        """A recording needs the tool list, which a client that knows it already never asks for."""
        meta = {k: v for k, v in part(self._notes.last_call, "_meta").items() if k != "progressToken"}
        while True:
            params = ({"_meta": meta} if meta else {}) | ({"cursor": self._cursor} if self._cursor else {})
            request = {"jsonrpc": "2.0", "id": _OUR_ID, "method": "tools/list", "params": params}
            line = json.dumps(request).encode() + b"\n"
            self._notes.from_client(line)
            await link.send(line)
            await self._settled()
            if not self._cursor:
                return

    async def _settled(self) -> None:
        while self._notes.waiting:
            await anyio.sleep(0.01)


async def _input() -> AsyncIterator[bytes]:
    """Read by a daemon thread, since any other would hold the process open until the client next spoke."""
    loop = asyncio.get_running_loop()
    chunks: asyncio.Queue[bytes] = asyncio.Queue()

    def read() -> None:
        with suppress(RuntimeError):  # The loop has closed.
            with suppress(OSError):
                while chunk := os.read(0, 1 << 16):
                    loop.call_soon_threadsafe(chunks.put_nowait, chunk)
            loop.call_soon_threadsafe(chunks.put_nowait, b"")

    threading.Thread(target=read, daemon=True).start()
    while chunk := await chunks.get():
        yield chunk


def _output(line: bytes) -> None:
    while line:
        line = line[os.write(1, line) :]
