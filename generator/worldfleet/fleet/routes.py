"""The HTTP routes: MCP for each episode and service, the control API and the explorer."""

from math import ceil

from anyio import to_thread
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.applications import Starlette
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from worldfleet.fleet.address import PATHS, Address
from worldfleet.fleet.control import control_routes
from worldfleet.fleet.errors import NotFound, TooMany
from worldfleet.fleet.explorer.routes import explorer_routes
from worldfleet.fleet.guard import Guard, failure
from worldfleet.fleet.host import Host
from worldfleet.fleet.lanes import Lanes
from worldfleet.fleet.protocol import Context, build_server
from worldfleet.formats.errors import BadInput, WorldfleetError
from worldfleet.store.journal import Deleted


def build_app(host: Host, *, token: str, exposed: bool) -> ASGIApp:
    sessions = StreamableHTTPSessionManager(
        build_server(host, _address_of, Lanes(shared=True)), stateless=True, json_response=True
    )
    others = Starlette(
        routes=[*control_routes(host, token), *explorer_routes(host, token, exposed=exposed)],
        exception_handlers=dict.fromkeys((HTTPException, WorldfleetError, ClientDisconnect), _explain),
        lifespan=lambda _: sessions.run(),
    )

    async def choose(scope: Scope) -> ASGIApp:
        # MCP needs none of Starlette's routing and middleware, which would add a twentieth to a call.
        if scope["type"] != "http" or not (address := Address.at(scope["path"])):
            return others
        try:
            scope["address"] = _with_options(address, scope["query_string"])
            if not host.is_open(address):
                await to_thread.run_sync(host.open, address)
        except WorldfleetError as error:
            return _explain(Request(scope), error)
        return sessions.handle_request

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        await (await choose(scope))(scope, receive, send)

    return Guard(app, token, exposed)


def _with_options(address: Address, query: bytes) -> Address:
    if not query or (names := QueryParams(query).get("names")) is None:
        return address
    if names != "portable":
        raise BadInput('the only value of "names" is "portable"')
    return address._replace(portable=True)


def _address_of(context: Context) -> Address:
    assert context.request is not None
    address: Address = context.request.scope["address"]
    return address


def _explain(request: Request, error: Exception) -> Response:
    path = request.scope["path"]
    match error:
        case HTTPException(status_code=404):
            where = f"MCP is served at {', '.join(PATHS)}, and episodes are managed at /api/episodes"
            return failure(path, 404, f"there is no such route; {where}")
        case HTTPException(status_code=405, headers={"Allow": allowed}):
            return failure(path, 405, f"this route takes {allowed}, not {request.method}", error.headers)
        case HTTPException():
            return failure(path, error.status_code, error.detail)
        case TooMany():
            return failure(path, 429, str(error), {"Retry-After": str(ceil(error.retry_after))})
        case NotFound() | Deleted():
            return failure(path, 404, str(error))
        case BadInput() | ClientDisconnect():
            return failure(path, 400, str(error))
    return failure(path, 503, str(error))
