"""The floor: the SDK's low-level server with one tool that does nothing. `PARSER PORT` serves HTTP."""

import sys

import anyio
from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server


async def list_tools(*_: object) -> types.ListToolsResult:
    return types.ListToolsResult(tools=[types.Tool(name="nothing", input_schema={"type": "object"})])


async def call_tool(*_: object) -> types.CallToolResult:
    return types.CallToolResult(content=[])


server = Server(
    "empty", on_list_tools=list_tools, on_call_tool=call_tool, get_tool_input_schema=lambda _: None
)


async def over_stdio() -> None:
    async with stdio_server() as (reader, writer):
        await server.run(reader, writer, server.create_initialization_options())


def over_http(parser: str, port: str) -> None:
    import uvicorn

    app = server.streamable_http_app(stateless_http=True, json_response=True)
    uvicorn.run(app, port=int(port), http=parser, log_level="warning", access_log=False)


if __name__ == "__main__":
    over_http(*sys.argv[1:]) if sys.argv[1:] else anyio.run(over_stdio)
