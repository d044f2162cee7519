"""The clients that `connect` knows, and how each spells a server."""

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from worldfleet.formats.errors import BadInput, suggest

Entry = dict[str, object]


@dataclass(frozen=True)
class Client:
    title: str
    locate: Callable[[Path], Path]
    """The configuration file, given the project's folder."""
    section: str = "mcpServers"
    toml: bool = False
    typed: bool = False
    """Entries state their transport."""
    url_key: str | None = "url"
    """None where the file can only name commands."""
    tool_cap: int | None = None

    def stdio_entry(self, command: Sequence[str]) -> Entry:
        return {**self._type("stdio"), "command": command[0], "args": list(command[1:])}

    def http_entry(self, url: str) -> Entry:
        if self.url_key is None:
            raise BadInput(f"--url: {self.title} can only start servers over stdio", "leave --url out")
        return {**self._type("http"), self.url_key: url}

    def _type(self, transport: str) -> Entry:
        return {"type": transport} if self.typed else {}


def _folder(variable: str, *default: str) -> Path:
    return Path(os.environ.get(variable) or Path.home().joinpath(*default))


def _claude_desktop_file(_: Path) -> Path:
    folders = {
        "darwin": Path.home() / "Library" / "Application Support",
        "win32": _folder("APPDATA", "AppData", "Roaming"),
    }
    folder = folders.get(sys.platform, _folder("XDG_CONFIG_HOME", ".config"))
    return folder / "Claude" / "claude_desktop_config.json"


CLIENTS: Mapping[str, Client] = {
    "claude-desktop": Client("Claude Desktop", _claude_desktop_file, url_key=None),
    "claude-code": Client("Claude Code", lambda project: project / ".mcp.json", typed=True),
    "cursor": Client("Cursor", lambda project: project / ".cursor" / "mcp.json", tool_cap=40),
    "vscode": Client(
        "VS Code", lambda project: project / ".vscode" / "mcp.json", "servers", typed=True, tool_cap=128
    ),
    "codex": Client(
        "Codex", lambda _: _folder("CODEX_HOME", ".codex") / "config.toml", "mcp_servers", toml=True
    ),
    "gemini": Client("Gemini CLI", lambda project: project / ".gemini" / "settings.json", url_key="httpUrl"),
}


def find_client(name: str) -> Client:
    if name not in CLIENTS:
        raise BadInput(f'--client: there is no client "{name}"', suggest(name, CLIENTS))
    return CLIENTS[name]
