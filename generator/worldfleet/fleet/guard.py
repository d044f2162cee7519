"""Who may reach the fleet: the Host, Origin and token checks."""

import hmac
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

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
        if (self.exposed or path.split("/")[1:2] == ["api"]) and not self._has_token(path, headers):
            # A browser cannot send the header until the page that asks for the token has loaded.
            if path == "/":
                return shell.front_page(401, _CHALLENGE)
            if path in shell.assets():
                return None
            message = "send the token that the fleet printed, as the header `Authorization: Bearer TOKEN`"
            return failure(401, message, _CHALLENGE)
        return None

    def _has_token(self, path: str, headers: Headers) -> bool:
        scheme, _, given = headers.get("authorization", "").partition(" ")
        parts, tokens = path.split("/"), [self.token]
        if len(parts) > 3 and parts[1] == "e":
            tokens.append(episode_token(self.token, parts[2]))
        matches = [hmac.compare_digest(given.strip().encode(), token.encode()) for token in tokens]
        return scheme.lower() == "bearer" and any(matches)


@lru_cache(maxsize=16)
def _names_loopback(url: str) -> bool:
    try:
        return is_loopback(urlsplit(url).hostname or "")
    except ValueError:
        return False
