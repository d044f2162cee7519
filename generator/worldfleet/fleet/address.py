"""What a client is connected to."""

from dataclasses import dataclass
from urllib.parse import quote

MAIN = "main"


@dataclass(frozen=True)
class Address:
    episode: str = MAIN
    service: str | None = None
    """None is the whole world."""
    portable: bool = False
    """Tools go by names that the strictest clients accept."""

    @property
    def path(self) -> str:
        episode = "" if self.episode == MAIN else f"/e/{quote(self.episode, safe='')}"
        service = f"/{quote(self.service, safe='')}" if self.service else ""
        return f"{episode}{service}/mcp{'?names=portable' if self.portable else ''}"
