"""Finds the list of tools in a document, by shape alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from worldfleet.formats.errors import BadInput
from worldfleet.harvest.parsing import embedded

SCHEMA_KEYS = ("inputSchema", "input_schema", "parametersJsonSchema", "parameters", "arguments")
_LOOKALIKES = ("prompts", "resources", "resourceTemplates")
_SERVER_KEYS = ("serverInfo", "server_info")
DATA_HINT = "give rows of data to `generate` or `up` with --data"
_LIVE_HINT = "harvest the running server instead: give its command or URL"


@dataclass(frozen=True)
class Listing:
    entries: list[Any]
    path: tuple[str, ...]
    """The keys that lead to it."""
    holders: tuple[dict[str, Any], ...] = ()
    """The objects around it, innermost first."""
    lone: bool = False
    """The document is one tool, and no list."""

    @property
    def names(self) -> set[str]:
        return {entry["name"] for entry in map(unwrap, self.entries) if _is_named(entry)}

    def about(self, *keys: str) -> str:
        """What the nearest surrounding object says of the server under one of `keys`."""
        for holder in self.holders:
            for place in (
                holder,
                *(holder[key] for key in _SERVER_KEYS if isinstance(holder.get(key), dict)),
            ):
                for key in keys:
                    if isinstance(text := place.get(key), str) and text.strip():
                        return text.strip()
        return ""


def unwrap(entry: Any) -> Any:
    """A tool without the envelope that OpenAI's API puts around it."""
    if isinstance(entry, dict) and isinstance(entry.get("function"), dict):
        return entry["function"]
    return entry


def find_listings(document: Any, place: str) -> list[Listing]:
    """Every list of tools in `document`, the richest first. There is at least one."""
    found = list(_listings(_join_pages(document), (), ()))
    if rich := [listing for listing in found if _richness(listing)[0]]:
        return sorted(rich, key=_richness, reverse=True)
    for listing in found:
        described = any(isinstance(entry, dict) and "description" in entry for entry in listing.entries)
        if (not listing.path and described) or (listing.path == ("tools",) and len(listing.holders[0]) == 1):
            return [listing]
    if any(listing.path[-1:] == ("tools",) for listing in found):
        raise BadInput(f"{place}: names tools, but gives no schemas", _LIVE_HINT)
    keys = set(document) if isinstance(document, dict) else set()
    if keys & {"openapi", "swagger"}:
        raise BadInput(f"{place}: is an OpenAPI document without a version", 'write one: "openapi": "3.1.0"')
    if keys & {"mcpServers", "servers"}:
        raise BadInput(f"{place}: configures servers, but holds no tools", _LIVE_HINT)
    expected = 'expected a list of {"name", "description", "inputSchema"}'
    raise BadInput(f"{place}: holds no tools", f"{expected}; {DATA_HINT}" if found else expected)


def _is_named(entry: Any) -> bool:
    return isinstance(entry, dict) and isinstance(entry.get("name"), str)


def _schema_of(entry: Any) -> Any:
    """An entry's schema, in whichever form, if it has one. The `arguments` of a call are not one."""
    for key in SCHEMA_KEYS if isinstance(entry, dict) else ():
        value = embedded(entry.get(key))
        if isinstance(value, list) or (
            isinstance(value, dict) and (key != "arguments" or "description" in entry)
        ):
            return value
    return None


def _is_tool(entry: Any) -> bool:
    return _is_named(entry) and _schema_of(entry) is not None


def _richness(listing: Listing) -> tuple[bool, bool, int, int]:
    tools = list(filter(_is_tool, map(unwrap, listing.entries)))
    real_schemas = any(isinstance(_schema_of(tool), dict) for tool in tools)
    return bool(tools), real_schemas, len(tools), len(repr(tools))


def _join_pages(document: Any) -> Any:
    """A log of JSON-RPC replies as one reply."""
    if not isinstance(document, list):
        return document
    joined: dict[str, Any] = {}
    tools: list[Any] = []
    for message in document:
        if isinstance(message, dict) and isinstance(result := message.get("result"), dict):
            joined |= result
            tools += result["tools"] if isinstance(result.get("tools"), list) else []
    return joined | {"tools": tools} if tools else document


def _listings(value: Any, path: tuple[str, ...], holders: tuple[dict[str, Any], ...]) -> Iterator[Listing]:
    if path[-1:] == ("tools",):
        value = embedded(value)
    if isinstance(value, list):
        entries = list(map(unwrap, value))
        if any(map(_is_named, entries)):
            yield Listing(value, path, holders)
        for entry in entries:
            if not _is_tool(entry) or "tools" in entry:
                yield from _listings(entry, path, holders)
    elif isinstance(value, dict):
        if not path and _is_tool(unwrap(value)) and "tools" not in value:
            yield Listing([value], path, lone=True)
            return
        if path[-1:] in ((), ("tools",)) and value and all(_schema_of(v) is not None for v in value.values()):
            yield Listing([{"name": name, **entry} for name, entry in value.items()], path, holders)
            return
        for key, child in value.items():
            if key not in _LOOKALIKES:
                yield from _listings(child, (*path, key), (value, *holders))
