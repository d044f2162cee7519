"""Harvests running servers, several at once."""

import logging
import signal
import sys
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import anyio
import httpx2
from mcp import ConnectionClosedError, MCPError
from mcp.client.sse import sse_client
from mcp.client.streamable_http import streamable_http_client
from pydantic import ValidationError

from worldfleet.formats.errors import BadInput
from worldfleet.formats.names import service_name
from worldfleet.formats.spec import Skipped, Spec
from worldfleet.harvest.listing import MAX_PAGES, Answer, Endless, ask
from worldfleet.harvest.outcomes import Found, skip
from worldfleet.harvest.parsing import MAX_BYTES, plain
from worldfleet.harvest.processes import Remains, spawn
from worldfleet.harvest.secrets import Secrets
from worldfleet.harvest.targets import Command, LiveSource, Remote
from worldfleet.harvest.tools import read_tools

_AT_ONCE = 8
_TAIL_LINES = 15
_NOT_STREAMABLE = (400, 404, 405)


@dataclass
class _Evidence(Remains):
    http_status: int | None = None
    """The first that was not a success."""


def read_servers(sources: Sequence[LiveSource], timeout: float) -> list[Found | Skipped]:
    # The SDK logs URLs and messages, secrets and all; each failure is reported below instead.
    level = logging.root.manager.disable
    logging.disable()
    handlers = _ending_signals()
    try:
        outcomes, received = anyio.run(_read_all, sources, timeout, list(handlers))
    finally:
        logging.disable(level)
        for number, handler in handlers.items():
            signal.signal(number, handler)
    if received:
        signal.raise_signal(received)
        raise KeyboardInterrupt
    return outcomes


def _ending_signals() -> dict[signal.Signals, Any]:
    """The signals that would end this process, with their handlers. asyncio deals with Ctrl-C itself."""
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        return {}
    handlers = {number: signal.getsignal(number) for number in (signal.SIGTERM, signal.SIGHUP)}
    return {number: handler for number, handler in handlers.items() if handler not in (signal.SIG_IGN, None)}


async def _read_all(
    sources: Sequence[LiveSource], timeout: float, ending: list[signal.Signals]
) -> tuple[list[Found | Skipped], int | None]:
    outcomes: dict[int, Found | Skipped] = {}
    limiter, received = anyio.CapacityLimiter(_AT_ONCE), None

    async def read_one(index: int) -> None:
        async with limiter:
            outcomes[index] = await _read(sources[index], timeout)

    async def stop_on_signal() -> None:
        """Servers have their own process groups, so a signal that ends us would not reach them."""
        nonlocal received
        with anyio.open_signal_receiver(*ending) as signals:
            async for number in signals:
                received = number
                readers.cancel_scope.cancel()

    async with anyio.create_task_group() as watcher:
        if ending:
            watcher.start_soon(stop_on_signal)
        async with anyio.create_task_group() as readers:
            for index in range(len(sources)):
                readers.start_soon(read_one, index)
        watcher.cancel_scope.cancel()
    return [outcomes[index] for index in sorted(outcomes)], received


async def _read(source: LiveSource, timeout: float) -> Found | Skipped:
    target, evidence = source.target, _Evidence()
    try:
        if isinstance(target, Command):
            async with spawn(target, evidence) as streams:
                with anyio.fail_after(timeout):
                    answer = await ask(streams)
        else:
            with anyio.fail_after(timeout):
                answer = await _ask_remote(target, evidence)
        return _found(source, answer)
    except BadInput as error:
        return skip(source.shown, error)
    except Exception as error:  # a server can fail the SDK in any way, and must not sink the other sources
        cause, hint = _explain(_first(error), evidence, timeout)
        reason = f"{source.secrets.scrub(cause)[:500]}; {hint}{_tail(evidence, source.secrets)}"
        return Skipped(source=source.shown, reason=plain(reason))


async def _ask_remote(remote: Remote, evidence: _Evidence) -> Answer:
    async def note_status(response: httpx2.Response) -> None:
        if response.request.method == "POST" and response.is_error and not evidence.http_status:
            evidence.http_status = response.status_code

    def client(**_: Any) -> httpx2.AsyncClient:
        return httpx2.AsyncClient(
            headers=remote.headers, timeout=None, event_hooks={"response": [note_status]}
        )

    try:
        async with (
            client() as http,
            streamable_http_client(remote.url, http_client=http, max_sse_event_size=MAX_BYTES) as streams,
        ):
            return await ask(streams)
    except Exception as error:
        if evidence.http_status not in _NOT_STREAMABLE or not isinstance(_first(error), MCPError):
            raise
        try:
            async with sse_client(
                remote.url, httpx_client_factory=lambda *_, **__: client(), max_sse_event_size=MAX_BYTES
            ) as streams:
                evidence.http_status = None
                return await ask(streams)
        except Exception as second:
            raise (error if evidence.http_status else second) from None


def _found(source: LiveSource, answer: Answer) -> Found:
    secrets = source.secrets
    tools, skipped = read_tools(secrets.scrub_json(plain(answer.tools)), source.shown, source.shown)
    fallback = secrets.scrub(source.target.name, words=False)
    own_name = secrets.scrub(answer.name, words=False).rstrip("/").rpartition("/")[2]
    spec = Spec(
        name=service_name(source.name or own_name.strip() or fallback),
        description=plain(secrets.scrub(answer.instructions)),
        source=source.shown,
        tools=tools,
        skipped=skipped,
    )
    return Found(spec, origin=source.text, qualifier=fallback, place=source.text if source.name else "")


def _first(error: BaseException) -> BaseException:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return error


def _explain(error: BaseException, evidence: _Evidence, timeout: float) -> tuple[str, str]:
    if evidence.http_status in (401, 403):
        return (
            f"the server answered HTTP {evidence.http_status}",
            'pass --header "Authorization: Bearer TOKEN"',
        )
    if isinstance(error, TimeoutError):
        return f"no list of tools within {timeout:g} s", "check that it is an MCP server, or raise --timeout"
    if isinstance(error, Endless):
        return (
            f"its list of tools repeats a page or passes {MAX_PAGES:,} pages",
            "correct the server's cursors",
        )
    if evidence.overflowed:
        return f"the server sent a line of more than {MAX_BYTES >> 20} MiB", "check that it is an MCP server"
    if evidence.status is not None:
        return (
            f"the server exited with status {evidence.status} before it listed its tools",
            "check the command, and pass any keys that it needs with --env",
        )
    if evidence.http_status:
        return f"the server answered HTTP {evidence.http_status}", "check the URL: it often ends in /mcp"
    if isinstance(error, httpx2.RequestError):
        return (
            f"cannot connect: {str(error) or type(error).__name__}",
            "check the URL, and that the server is up",
        )
    if isinstance(error, OSError):
        return f"cannot be started: {error.strerror}", "check the command"
    if isinstance(error, ConnectionClosedError):
        return "the server closed the connection", "check that it is an MCP server"
    if isinstance(error, ValidationError):
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        return f"the server's answer is not valid MCP ({where}: {fault['msg']})", "correct the server"
    return f"listing its tools failed: {str(error) or type(error).__name__}", "check that it is an MCP server"


def _tail(remains: Remains, secrets: Secrets) -> str:
    text = secrets.scrub(remains.output.decode(errors="replace"))
    lines = [line.rstrip()[:300] for line in text.splitlines() if line.strip()]
    return "".join(f"\n  | {line}" for line in lines[-_TAIL_LINES:])
