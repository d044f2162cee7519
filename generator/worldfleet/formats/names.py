"""Names that are safe as a folder, a URL segment, an SQL prefix, or in any client's list of tools."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Literal

from worldfleet.formats.errors import BadInput

RESERVED = frozenset({"api", "e", "mcp", "handbook"})
"""The fleet's own routes and services."""

LONGEST = 64
LONGEST_DERIVED = 40
"""Clients count a service's name towards each of its tools' names, so the ones that we choose are shorter."""

_NAME = re.compile(r"[a-z0-9]+([-_][a-z0-9]+)*")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")
_BAD_SQL_PREFIX = re.compile(r"[0-9]|sqlite([-_]|$)")  # SQLite keeps sqlite_* tables for itself


def check_name(name: str, kind: Literal["service", "world", "episode"] = "service") -> str:
    """`name`, if a user may give it to a thing of this kind."""
    if not _NAME.fullmatch(name):
        fault = "use lower-case letters and digits, joined by single hyphens or underscores"
    elif len(name) > LONGEST:
        fault = f"it is longer than {LONGEST} characters"
    elif _WINDOWS_DEVICE.fullmatch(name) or (kind != "episode" and name in RESERVED):
        fault = "it is reserved"
    elif kind == "service" and _BAD_SQL_PREFIX.match(name):
        fault = 'its tables are named after it, so it cannot start with a digit or "sqlite"'
    else:
        return name
    raise BadInput(f"{name[:80]!r} is not a valid {kind} name: {fault}", f'try "{service_name(name)}"')


def check_found(name: str, folder: object) -> None:
    """A name that came with a workspace goes into URLs and printed commands, as it is."""
    if not re.fullmatch(r"\w[\w.-]*", name):
        raise BadInput(
            f"{folder}: {name[:80]!r} cannot be a name", f'rename it, perhaps to "{service_name(name)}"'
        )


def service_name(text: str) -> str:
    """The valid service name that is nearest to `text`."""
    name = re.sub(r"[^a-z0-9]+", lambda gap: "_" if set(gap[0]) == {"_"} else "-", _unaccented(text).lower())
    name = name.strip("-_") or f"service-{_digest(text)}"
    if name in RESERVED or _WINDOWS_DEVICE.fullmatch(name):
        name += "-server"
    if _BAD_SQL_PREFIX.match(name):
        name = f"mcp-{name}"
    return shorten(name, LONGEST_DERIVED, "-")


def sql_prefix(name: str) -> str:
    """Two services can share a world only if this differs."""
    return name.replace("-", "_")


def mcp_name(tool_name: str) -> str:
    """`tool_name` as MCP allows it: `[A-Za-z0-9_.-]{1,64}`."""
    return _tool_name(tool_name, r"[^A-Za-z0-9_.-]+")


def portable(tool_name: str) -> str:
    """`tool_name` as every client allows it: `[A-Za-z0-9_-]{1,64}`."""
    return _tool_name(tool_name, r"[^A-Za-z0-9_-]+")


def shorten(name: str, limit: int = LONGEST, joiner: str = "_") -> str:
    """`name` within `limit` characters. A digest keeps apart names that differ only in what is cut."""
    if len(name) <= limit:
        return name
    return f"{name[: limit - 7].rstrip('-_.')}{joiner}{_digest(name)}"


def distinct(
    names: Iterable[str], *, limit: int = LONGEST, joiner: str = "_", key: Callable[[str], str] = str
) -> list[str]:
    """`names`, with a number after each repeat. A name that was already unique never changes."""
    wanted = list(names)
    taken = {key(name) for name in wanted}
    last_number: dict[str, int] = {}
    result = []
    for name in wanted:
        chosen, number = name, last_number.get(key(name), 1)
        if key(name) in last_number:
            while key(chosen) in taken:
                number += 1
                chosen = shorten(f"{name}{joiner}{number}", limit, joiner)
            taken.add(key(chosen))
        last_number[key(name)] = number
        result.append(chosen)
    return result


def _tool_name(name: str, illegal: str) -> str:
    joined = "_".join(filter(None, re.split(illegal, _unaccented(name))))
    if (joined != name and not re.search(r"[A-Za-z0-9]", joined)) or not joined:
        return f"tool_{_digest(name)}"
    return shorten(joined)


def _unaccented(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:6]
