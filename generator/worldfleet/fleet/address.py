"""What a client is connected to."""

import re
from typing import NamedTuple, Self
from urllib.parse import quote

MAIN = "main"
PATHS = ("/mcp", "/SERVICE/mcp", "/e/EPISODE/mcp", "/e/EPISODE/SERVICE/mcp")

_PATH = re.compile(r"(?:/e/([^/]+))?(?:/([^/]+))?/mcp/?")


class Address(NamedTuple):
    episode: str = MAIN
    service: str | None = None
    """None is the whole world."""
    portable: bool = False
    """Tools go by names that the strictest clients accept."""

    @classmethod
    def at(cls, path: str) -> Self | None:
        """None if `path` is no route of MCP."""
        match = _PATH.fullmatch(path)
        return cls(match[1] or MAIN, match[2]) if match else None

    @property
    def path(self) -> str:
        episode = "" if self.episode == MAIN else f"/e/{quote(self.episode, safe='')}"
        service = f"/{quote(self.service, safe='')}" if self.service else ""
        return f"{episode}{service}/mcp{'?names=portable' if self.portable else ''}"
