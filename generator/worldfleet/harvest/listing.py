"""Asks a connected MCP server for its tools. Nothing here can call one."""

from dataclasses import dataclass
from typing import Any

from mcp import ClientSession, ConnectionClosedError, MCPError
from mcp.client import MCPMessage, SendNext
from mcp.types import METHOD_NOT_FOUND, PaginatedRequestParams

MAX_PAGES = 1_000


class Endless(Exception):
    """The server's pages of tools never end."""


@dataclass(frozen=True)
class Answer:
    name: str
    instructions: str
    tools: list[Any]
    """As sent, valid or not."""


async def ask(streams: tuple[Any, Any]) -> Answer:
    tools: list[Any] = []

    async def take_tools(message: MCPMessage[ClientSession], call_next: SendNext) -> dict[str, Any]:
        """The SDK refuses a whole page for one bad tool, so it is shown none."""
        result = await call_next(message)
        if message.method == "tools/list" and isinstance(result.get("tools"), list):
            tools.extend(result["tools"])
            return result | {"tools": []}
        return result

    async with ClientSession(*streams, middleware=[take_tools]) as session:
        await greet(session)
        await _turn_pages(session)
        return Answer(
            session.server_info.name if session.server_info else "", session.instructions or "", tools
        )


async def greet(session: ClientSession) -> None:
    """The handshake comes first, because many older servers exit or hang on any other first request."""
    try:
        await session.initialize()
    except ConnectionClosedError:
        raise
    except MCPError as refusal:
        try:
            await session.discover()
        except MCPError:
            raise refusal from None


async def _turn_pages(session: ClientSession) -> None:
    cursors: set[str] = set()
    params = None
    while len(cursors) < MAX_PAGES:
        try:
            cursor = (await session.list_tools(params=params)).next_cursor
        except MCPError as error:
            if error.code == METHOD_NOT_FOUND and not cursors:
                return
            raise
        if not cursor:
            return
        if cursor in cursors:
            break
        cursors.add(cursor)
        params = PaginatedRequestParams(cursor=cursor)
    raise Endless
