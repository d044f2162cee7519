"""Who may reach the fleet: the Host, Origin and token checks."""

import hmac
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send


def is_loopback(hostname: str) -> bool:
    try:
        return ip_address(hostname).is_loopback
    except ValueError:
        return hostname == "localhost"


def failure(status: int, message: str, headers: dict[str, str] | None = None) -> Response:
    """An error in JSON-RPC's shape, which MCP clients show to their users."""
    body = {"jsonrpc": "2.0", "id": None, "error": {"code": -32600, "message": message}}
    return JSONResponse(body, status, headers)


@dataclass(frozen=True)
class Guard:
    app: ASGIApp
    token: str
    exposed: bool
    """Other machines can connect, under names that we cannot know: the token stands in for the Host check."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(scope["path"], Headers(scope=scope)) if scope["type"] == "http" else None
        await (refusal or self.app)(scope, receive, send)

    def _refusal(self, path: str, headers: Headers) -> Response | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self.exposed and not _names_loopback(f"//{host}"):
            return failure(421, "the Host header does not name this machine; use localhost or 127.0.0.1")
        if origin and not (_names_loopback(origin) or origin.partition("://")[2].lower() == host.lower()):
            return failure(403, "pages of another origin may not use this fleet")
        if (self.exposed or path.split("/")[1:2] == ["api"]) and not self._has_token(headers):
            message = "send the token that the fleet printed, as the header `Authorization: Bearer TOKEN`"
            return failure(401, message, {"WWW-Authenticate": "Bearer"})
        return None

    def _has_token(self, headers: Headers) -> bool:
        scheme, _, token = headers.get("authorization", "").partition(" ")
        return scheme.lower() == "bearer" and hmac.compare_digest(token.strip().encode(), self.token.encode())


def _names_loopback(url: str) -> bool:
    try:
        return is_loopback(urlsplit(url).hostname or "")
    except ValueError:
        return False
