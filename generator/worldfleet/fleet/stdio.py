"""Serving over standard input and output."""

import sys
import threading
from concurrent.futures import Future
from typing import Any

import anyio
from mcp.server import Server
from mcp.server.stdio import stdio_server

from worldfleet.fleet.address import Address
from worldfleet.fleet.host import Host
from worldfleet.fleet.lanes import Lanes
from worldfleet.fleet.protocol import build_server


def serve_stdio(host: Host, address: Address) -> None:
    run_stdio(build_server(host, lambda _: address, Lanes(shared=False)))


def run_stdio(server: Server[Any]) -> None:
    """Serve until the client goes, or the calling thread is interrupted."""
    ended: Future[None] = Future()

    async def serve() -> None:
        try:
            async with stdio_server() as (reader, writer):
                await server.run(reader, writer, server.create_initialization_options())
        except* ConnectionError:
            # The client went while an answer was on its way. The SDK's buffer still holds that, and from
            # Python 3.13 its last attempt to send it is reported.
            report = sys.unraisablehook
            sys.unraisablehook = lambda it: None if isinstance(it.exc_value, ConnectionError) else report(it)

    def run() -> None:
        try:
            ended.set_result(anyio.run(serve))
        except BaseException as error:
            ended.set_exception(error)

    # A read of standard input cannot be cancelled, so it is left to a thread that nobody waits for.
    threading.Thread(target=run, name="worldfleet-stdio", daemon=True).start()
    ended.result()
