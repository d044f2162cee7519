"""Pages through an MCP registry. Its entries say what a server is for, but list no tools."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import parse_qsl, urlencode

from worldfleet.formats.documents import Model
from worldfleet.formats.errors import BadInput
from worldfleet.formats.names import service_name
from worldfleet.harvest.downloads import download
from worldfleet.harvest.parsing import listed, mapping, parse_file
from worldfleet.harvest.reading import Reading
from worldfleet.harvest.secrets import Secrets

OFFICIAL = "https://registry.modelcontextprotocol.io"
MAX_PAGES = 10_000

_LIST = re.compile(r"https?://[^?#\s]+/v0(\.1)?/servers/?(\?.*)?", re.IGNORECASE)
_STATUS = "io.modelcontextprotocol.registry/official"
_FILLER = re.compile(r"(mcp|server|api|remote|[-_])*", re.IGNORECASE)
_PACKAGE = re.compile(r"[\w@][\w@./:+-]*")
_LAUNCHERS = {
    "npm": (["npx", "-y"], "@"),
    "pypi": (["uvx"], "=="),
    "oci": (["docker", "run", "-i", "--rm"], ""),
}
"""By kind of package: our own launcher, never the entry's, and what joins the name to the version."""


class Theme(Model):
    """A registry's entry."""

    id: str
    description: str = ""
    release: str = ""
    repository: str = ""
    url: str = ""
    command: list[str] = []

    @property
    def name(self) -> str:
        """The part after the slash; where that says nothing, as in `com.acme/mcp`, the publisher."""
        publisher, _, own = self.id.rpartition("/")
        return service_name(publisher.rpartition(".")[2] or own if _FILLER.fullmatch(own) else own)


@dataclass(frozen=True)
class Page:
    themes: list[Theme]
    deleted: list[str]
    """The ids of the entries that were taken down."""
    unreadable: int
    next_cursor: str


@dataclass(frozen=True)
class Registry:
    url: str
    query: dict[str, str]

    @property
    def shown(self) -> str:
        return Secrets().show_url(self.url)

    @property
    def listing(self) -> str:
        """What a cursor is good for."""
        return (
            f"{self.shown}?{urlencode({key: self.query.get(key, '') for key in ('search', 'updated_since')})}"
        )

    def pages(self, cursor: str, reading: Reading) -> Iterator[Page]:
        seen = {cursor}
        with TemporaryDirectory(prefix="worldfleet-") as scratch:
            while True:
                query = {"limit": "100", "version": "latest", "include_deleted": "true"} | self.query
                address = f"{self.url}?{urlencode(query | ({'cursor': cursor} if cursor else {}))}"
                path, _ = download(address, Path(scratch), reading.headers, reading.timeout)
                page = _page(path)
                yield page
                if not (cursor := page.next_cursor):
                    return
                if cursor in seen or len(seen) >= MAX_PAGES:
                    raise BadInput(f"repeats a page or passes {MAX_PAGES:,} pages", "correct its cursors")
                seen.add(cursor)


def as_registry(source: str) -> Registry | None:
    """None, unless `source` is `registry:[WORD]`, `registry:URL`, or the URL of a list of servers."""
    given = source.removeprefix("registry:").strip()
    if not _LIST.fullmatch(given) and not source.startswith("registry:"):
        return None
    if not re.match(r"https?://", given, re.IGNORECASE):
        return Registry(f"{OFFICIAL}/v0.1/servers", {"search": given} if given else {})
    url, _, query = given.partition("?")
    url = url.rstrip("/") + ("" if _LIST.fullmatch(given) else "/v0.1/servers")
    return Registry(url, dict(parse_qsl(query)))


def _page(path: Path) -> Page:
    try:
        document = mapping(parse_file(path))
    except BadInput:
        document = {}
    if not isinstance(entries := document.get("servers") or [], list) or "servers" not in document:
        raise BadInput("did not answer with a list of servers", "check that it is an MCP registry")
    themes, deleted, unreadable = [], [], 0
    for entry in map(mapping, entries):
        server = mapping(entry.get("server")) or entry
        state = mapping(mapping(entry.get("_meta")).get(_STATUS))
        if not _text(server, "name"):
            unreadable += 1
        elif state.get("isLatest") is False:
            continue
        elif state.get("status") == "deleted":
            deleted.append(_text(server, "name"))
        else:
            themes.append(_theme(server))
    return Page(themes, deleted, unreadable, _text(mapping(document.get("metadata")), "nextCursor"))


def _theme(server: dict[str, Any]) -> Theme:
    urls = (_text(remote, "url") for remote in _mappings(server.get("remotes")))
    return Theme(
        id=_text(server, "name"),
        description=": ".join(filter(None, (_text(server, "title"), _text(server, "description")))),
        release=_text(server, "version"),
        repository=_text(mapping(server.get("repository")), "url"),
        url=next((url for url in urls if url and "{" not in url), ""),
        command=next(filter(None, map(_command, _mappings(server.get("packages")))), []),
    )


def _command(package: dict[str, Any]) -> list[str]:
    kind, name, version = (_text(package, key) for key in ("registryType", "identifier", "version"))
    if kind not in _LAUNCHERS or _text(mapping(package.get("transport")), "type") not in ("stdio", ""):
        return []
    launcher, joiner = _LAUNCHERS[kind]
    if not _PACKAGE.fullmatch(name) or not _PACKAGE.fullmatch(version or name):
        return []
    words = [*launcher, f"{name}{joiner}{version}" if version and joiner else name]
    for argument in _mappings(package.get("packageArguments")):
        if value := _text(argument, "value") or _text(argument, "default"):
            words += [_text(argument, "name"), value] if argument.get("type") == "named" else [value]
    return words


def _mappings(value: Any) -> list[dict[str, Any]]:
    return list(map(mapping, listed(value)))


def _text(holder: dict[str, Any], key: str) -> str:
    return value if isinstance(value := holder.get(key), str) else ""
