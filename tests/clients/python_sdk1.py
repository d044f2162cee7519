"""Makes calls with the 1.x Python SDK, in its own environment: `python_sdk1.py TARGET CALLS`, both JSON."""

import asyncio
import json
import sys

from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client


async def run(target, calls):
    if isinstance(target, str):
        transport = streamable_http_client(target)
    else:
        transport = stdio_client(StdioServerParameters(command=target[0], args=target[1:]))
    async with transport as (reader, writer, *_), ClientSession(reader, writer) as session:
        await session.initialize()
        await session.list_tools()
        results = [await session.call_tool(name, arguments) for name, arguments in calls]
    return [result.model_dump(mode="json", exclude_none=True) for result in results]


print(json.dumps(asyncio.run(run(*map(json.loads, sys.argv[1:])))))
