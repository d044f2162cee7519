"""Asks the user's search server, through one tool, for the addresses of pages."""

import json
import logging
import re
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, Self

import anyio
import httpx2
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client
from mcp.types import CallToolResult, ResourceLink, TextContent, Tool

from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.spec import Skipped
from worldfleet.harvest.data.naming import spelled
from worldfleet.harvest.listing import greet
from worldfleet.harvest.parsing import MAX_BYTES, mapping
from worldfleet.harvest.processes import Remains, spawn
from worldfleet.harvest.targets import Command, LiveSource, locate
from worldfleet.studio.research.reach import address_of

RESULTS = 3
"""How many of a query's pages are read."""
_SECONDS = 60
_QUERY = ("query", "q", "search_query", "queries", "keywords", "search", "term", "text")
_ADDRESS_KEYS = ("url", "link", "href", "uri")
_ADDRESS = r"(https?://(?:[^\s<>\"()\[\]]|\([^\s()]*\))+)"
_LABELLED = re.compile(rf"^\W*(?:url|link|source)\W+{_ADDRESS}", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Search:
    source: LiveSource
    tool: str | None = None

    @classmethod
    def at(cls, source: str, tool: str | None, headers: Mapping[str, str], env: Mapping[str, str]) -> Self:
        if isinstance(live := locate(source, headers, env), Skipped):
            raise BadInput(f"--search {live.source}: {live.reason}")
        return cls(live, tool)

    async def ask(self, queries: Sequence[str]) -> dict[str, list[httpx2.URL] | str]:
        """Each query's pages, or the server's refusal. Raises `BadInput` if the server cannot be used."""
        remains, level = Remains(), logging.root.manager.disable
        logging.disable()  # The SDK logs URLs and messages, secrets and all.
        try:
            async with self._connected(remains) as streams, ClientSession(*streams) as session:
                with anyio.fail_after(_SECONDS):
                    await greet(session)
                    tool, parameter = choose_tool((await session.list_tools()).tools, self.tool)
                return {query: await self._ask(session, tool, parameter, query) for query in queries}
        except Exception as error:  # A server can fail the SDK in any way.
            raise self._failure(error, remains) from None
        finally:
            logging.disable(level)

    async def _ask(
        self, session: ClientSession, tool: Tool, parameter: str, query: str
    ) -> list[httpx2.URL] | str:
        is_list = mapping(tool.input_schema["properties"][parameter]).get("type") == "array"
        with anyio.fail_after(_SECONDS):
            result = await session.call_tool(tool.name, {parameter: [query] if is_list else query})
        if result.is_error:
            said = " ".join(block.text for block in result.content if isinstance(block, TextContent))
            return self.source.secrets.scrub(" ".join(said.split()))[:200]
        return addresses_in(result)

    @asynccontextmanager
    async def _connected(self, remains: Remains) -> AsyncIterator[tuple[Any, Any]]:
        if isinstance(target := self.source.target, Command):
            async with spawn(target, remains) as pipes:
                yield pipes
            return
        async with (
            httpx2.AsyncClient(headers=target.headers, timeout=_SECONDS) as http,
            streamable_http_client(target.url, http_client=http, max_sse_event_size=MAX_BYTES) as streams,
        ):
            yield streams

    def _failure(self, error: BaseException, remains: Remains) -> BadInput:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        cause = str(error) or type(error).__name__
        hint = "check that it is an MCP server, and pass its keys with --env or --header"
        if isinstance(error, BadInput):
            cause, hint = error.message, error.hint
        elif isinstance(error, TimeoutError):
            cause = f"gave no answer within {_SECONDS} s"
        elif remains.status is not None:
            last = remains.output.decode(errors="replace").strip().rpartition("\n")[2]
            cause = f"exited with status {remains.status}{': ' * bool(last)}{last}"
        return BadInput(f"--search {self.source.shown}: {self.source.secrets.scrub(cause)[:300]}", hint)


def choose_tool(tools: Sequence[Tool], named: str | None) -> tuple[Tool, str]:
    """The tool to call, and its parameter for the query."""
    usable = {tool.name: (tool, own) for tool in tools if (own := _parameter(tool))}
    if named is not None:
        if named not in usable:
            raise BadInput(f'has no tool "{named}" that needs only a query', suggest(named, usable))
        return usable[named]
    searches = [name for name in usable if "search" in spelled(name)]
    searches = [name for name in searches if "web" in spelled(name)] or searches
    if len(searches) != 1:
        cause = "has several search tools" if searches else "has no search tool"
        raise BadInput(cause, f"name one with --search-tool: {', '.join(searches or usable) or 'none fits'}")
    return usable[searches[0]]


def _parameter(tool: Tool) -> str | None:
    properties, required = (
        mapping(tool.input_schema.get("properties")),
        tool.input_schema.get("required") or [],
    )
    if len(required) > 1:
        return None
    return next((own for own in required or _QUERY if own in properties), None)


def addresses_in(result: CallToolResult) -> list[httpx2.URL]:
    """A snippet is a page's own text, so an address in running text counts only if there is no other."""
    texts = [block.text for block in result.content if isinstance(block, TextContent)]
    found = [str(block.uri) for block in result.content if isinstance(block, ResourceLink)]
    values, prose = [result.structured_content], []
    for text in texts:
        try:
            values.append(json.loads(text))
        except (ValueError, RecursionError):
            prose.append(text)
    with suppress(RecursionError):
        found += _keyed(values)
    text = "\n".join(prose)
    found = found or [own.rstrip(".,;") for own in _LABELLED.findall(text) or re.findall(_ADDRESS, text)]
    return list(dict.fromkeys(filter(None, map(address_of, found))))[:RESULTS]


def _keyed(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from [item] if isinstance(item, str) and re.fullmatch(_ADDRESS, item) else _keyed(item)
    elif isinstance(value, dict):
        own = [item for key, item in value.items() if key.lower() in _ADDRESS_KEYS and isinstance(item, str)]
        yield from own[:1] or _keyed([item for item in value.values() if not isinstance(item, str)])
