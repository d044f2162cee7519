"""Makes a call with the 1.x Python SDK. Its argument is JSON: [URL or command, tool, arguments]."""

import asyncio
import json
import sys

from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client


async def run(target, name, arguments):
    if isinstance(target, str):
        transport = streamable_http_client(target)
    else:
        transport = stdio_client(StdioServerParameters(command=target[0], args=target[1:]))
    async with transport as (reader, writer, *_), ClientSession(reader, writer) as session:
        await session.initialize()
        await session.list_tools()
        result = await session.call_tool(name, arguments)
    return result.model_dump(mode="json")


print(json.dumps(asyncio.run(run(*json.loads(sys.argv[1])))))
