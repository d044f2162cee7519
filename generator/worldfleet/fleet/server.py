"""A world's servers, running on one port."""

import asyncio
import secrets
import socket
import threading
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Self

import anyio
import uvicorn

from worldfleet.fleet.address import MAIN, Address
from worldfleet.fleet.episodes import IDLE_SECONDS, MAX_EPISODES
from worldfleet.fleet.guard import is_loopback
from worldfleet.fleet.host import Host
from worldfleet.fleet.routes import build_app
from worldfleet.fleet.sockets import listen
from worldfleet.formats.errors import BadInput, WorldfleetError
from worldfleet.formats.task import Task
from worldfleet.runtime.episode import Episode
from worldfleet.runtime.world import World

_SECONDS_TO_FINISH = 2
_SECONDS_KEPT_ALIVE = 120
"""Longer than clients keep an idle connection, or a call might be sent down one that is closing."""


class Fleet:
    """Serves `world` over HTTP from a background thread, for the length of a `with` block."""

    exposed: bool
    """Whether other machines can connect, so that every route needs the token."""

    def __init__(
        self,
        world: World,
        *,
        host: str = "127.0.0.1",
        port: int = 0,
        max_episodes: int | None = None,
        idle_seconds: float | None = None,
        tasks: Sequence[Task] = (),
    ) -> None:
        self.token = secrets.token_urlsafe(32)
        most = MAX_EPISODES if max_episodes is None else max_episodes
        self._host = Host(world, most, IDLE_SECONDS if idle_seconds is None else idle_seconds, tasks)
        self._bind = (host, port)
        self._origin: str | None = None

    @property
    def origin(self) -> str:
        """`http://HOST:PORT`."""
        if self._origin is None:
            raise BadInput("the fleet has not been started", "use it in a block: with world.serve() as fleet")
        return self._origin

    @property
    def explorer(self) -> str:
        """The link to the explorer. It holds the token, in the part that a browser never sends."""
        return f"{self.origin}/#token={self.token}"

    def url(self, episode: Episode | str = MAIN, service: str | None = None) -> str:
        """Where a client reaches `episode`: one service of it, or the whole world."""
        origin = self.origin
        name = episode if isinstance(episode, str) else self._host.episodes.admit(episode)
        self._host.open(address := Address(name, service))
        return origin + address.path

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            stack.enter_context(self._host)
            listener = stack.enter_context(listen(*self._bind))
            ip, port = listener.getsockname()[:2]
            self.exposed = not is_loopback(ip)
            self._origin = f"http://{_reachable(ip)}:{port}"
            config = uvicorn.Config(
                build_app(self._host, token=self.token, exposed=self.exposed),
                lifespan="on",
                # httptools saves a quarter of a call, but puts no limit on a stranger's headers.
                http="h11" if self.exposed else "httptools",
                ws="none",
                log_config=None,
                access_log=False,
                proxy_headers=False,
                server_header=False,
                timeout_keep_alive=_SECONDS_KEPT_ALIVE,
            )
            server = _BackgroundServer(config, listener)
            stack.callback(server.stop)
            server.start()
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()


def _reachable(ip: str) -> str:
    """The host of a URL at which this machine reaches a socket bound to `ip`."""
    ip = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(ip, ip)
    return f"[{ip}]" if ":" in ip else ip


class _BackgroundServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, listener: socket.socket) -> None:
        super().__init__(config)
        self._settled = threading.Event()
        self._thread = threading.Thread(target=self._work, args=[listener], name="worldfleet", daemon=True)

    def start(self) -> None:
        self._thread.start()
        self._settled.wait()
        if not self.started:
            raise WorldfleetError("the HTTP server did not start", "its log says why")

    def stop(self) -> None:
        self.should_exit = True
        self._thread.join()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._settled.set()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn's own time limit cancels requests, and logs a traceback for each.
        asyncio.get_running_loop().call_later(_SECONDS_TO_FINISH, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()

    def _work(self, listener: socket.socket) -> None:
        try:
            # Started by anyio, the SDK's calls need not work out each time which kind of loop this is.
            anyio.run(
                self.serve, [listener], backend_options={"loop_factory": self.config.get_loop_factory()}
            )
        finally:
            self._settled.set()
