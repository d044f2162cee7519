"""Who may reach the fleet: the Host, Origin and token checks."""

import hmac
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from worldfleet.fleet.address import Address
from worldfleet.fleet.explorer import shell

_CHALLENGE = {"WWW-Authenticate": "Bearer"}


def is_loopback(hostname: str) -> bool:
    try:
        return ip_address(hostname).is_loopback
    except ValueError:
        return hostname == "localhost"


def episode_token(token: str, episode: str) -> str:
    """Opens one episode's MCP routes and nothing else, so it may be handed to an agent."""
    return hmac.new(token.encode(), episode.encode(errors="replace"), "sha256").hexdigest()


def failure(path: str, status: int, message: str, headers: Mapping[str, str] | None = None) -> Response:
    if _is_control(path):
        return JSONResponse({"error": {"message": message}}, status, headers)
    # MCP clients show their users an error that has JSON-RPC's shape.
    body = {"jsonrpc": "2.0", "id": None, "error": {"code": -32600, "message": message}}
    return JSONResponse(body, status, headers)


@dataclass(frozen=True)
class Guard:
    app: ASGIApp
    token: str
    exposed: bool
    """Other machines can connect, under names that we cannot know: the token stands in for the Host check."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(scope["path"], dict(scope["headers"])) if scope["type"] == "http" else None
        await (refusal or self.app)(scope, receive, send)

    def _refusal(self, path: str, headers: dict[bytes, bytes]) -> Response | None:
        host, origin = headers.get(b"host", b""), headers.get(b"origin")
        if not self.exposed and not _names_loopback(b"//" + host):
            message = "the Host header does not name this machine; use localhost or 127.0.0.1"
            return failure(path, 421, message)
        if origin and not (_names_loopback(origin) or origin.partition(b"://")[2].lower() == host.lower()):
            return failure(path, 403, "pages of another origin may not use this fleet")
        if (self.exposed or _is_control(path)) and not self._opens(path, headers.get(b"authorization", b"")):
            # A browser cannot send the header until the page that asks for the token has loaded.
            if path == "/":
                return shell.front_page(401, _CHALLENGE)
            if path in shell.assets():
                return None
            message = "send the token that the fleet printed, as the header `Authorization: Bearer TOKEN`"
            return failure(path, 401, message, _CHALLENGE)
        return None

    def _opens(self, path: str, authorization: bytes) -> bool:
        scheme, _, given = authorization.partition(b" ")
        tokens = [self.token]
        if address := Address.at(path):
            tokens.append(episode_token(self.token, address.episode))
        matches = [hmac.compare_digest(given.strip(), token.encode()) for token in tokens]
        return scheme.lower() == b"bearer" and any(matches)


def _is_control(path: str) -> bool:
    return path == "/api" or path.startswith("/api/")


@lru_cache(maxsize=16)
def _names_loopback(url: bytes) -> bool:
    try:
        return is_loopback(urlsplit(url.decode("latin-1")).hostname or "")
    except ValueError:
        return False
