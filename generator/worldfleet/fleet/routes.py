"""The HTTP routes: MCP for each episode and service, the control API and the explorer."""

from dataclasses import dataclass

from anyio import to_thread
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.applications import Starlette
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from worldfleet.fleet.address import MAIN, Address
from worldfleet.fleet.control import control_routes
from worldfleet.fleet.episodes import Full
from worldfleet.fleet.explorer.routes import explorer_routes
from worldfleet.fleet.guard import Guard, failure
from worldfleet.fleet.host import Host, NotFound
from worldfleet.fleet.protocol import Context, build_server
from worldfleet.formats.errors import BadInput, WorldfleetError
from worldfleet.store.journal import Deleted

MCP_PATHS = ("/mcp", "/{service}/mcp", "/e/{episode}/mcp", "/e/{episode}/{service}/mcp")
_STATUSES = ((NotFound, 404), (Deleted, 404), (BadInput, 400), (Full, 429))


def build_app(host: Host, *, token: str, exposed: bool) -> ASGIApp:
    sessions = StreamableHTTPSessionManager(
        build_server(host, _address_of), stateless=True, json_response=True
    )

    app = Starlette(
        routes=[
            *(Route(path, _Endpoint(host, sessions)) for path in MCP_PATHS),
            *explorer_routes(host, token, exposed=exposed),
            *control_routes(host, token),
        ],
        exception_handlers={HTTPException: _explain, WorldfleetError: _explain},
        lifespan=lambda _: sessions.run(),
    )
    return Guard(app, token, exposed)


@dataclass(frozen=True)
class _Endpoint:
    host: Host
    sessions: StreamableHTTPSessionManager

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        names = QueryParams(query).get("names") if (query := scope["query_string"]) else None
        if names not in (None, "portable"):
            raise HTTPException(400, 'the only value of "names" is "portable"')
        parts = scope["path_params"]
        address = Address(parts.get("episode", MAIN), parts.get("service"), portable=bool(names))
        if not self.host.is_open(address):
            await to_thread.run_sync(self.host.open, address)
        await self.sessions.handle_request({**scope, "address": address}, receive, send)


def _address_of(context: Context) -> Address:
    assert context.request is not None
    address: Address = context.request.scope["address"]
    return address


def _explain(_: Request, error: Exception) -> Response:
    if not isinstance(error, HTTPException):
        return failure(
            next((status for kind, status in _STATUSES if isinstance(error, kind)), 503), str(error)
        )
    if error.status_code == 404:
        return failure(404, f"there is no such route; MCP is served at {', '.join(MCP_PATHS)}")
    return failure(error.status_code, error.detail, dict(error.headers or {}))
