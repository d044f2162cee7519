"""Serve every kept service of a workspace over HTTP, and check that the SDK's client lists its kept tools."""

import argparse
import asyncio
import sys
from pathlib import Path

from mcp import Client

import worldfleet
from worldfleet.formats.report import Report


async def listed(url):
    async with Client(url) as client:
        return {tool.name for tool in (await client.list_tools()).tools}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace", type=Path)
    workspace = parser.parse_args().workspace
    services = tools = wrong = 0
    for path in sorted(workspace.glob("servers/*/report.json")):
        name, kept = path.parent.name, {tool.name for tool in Report.read(path).tools if tool.kept}
        if not kept:
            continue
        world = worldfleet.load(name, workspace=workspace)
        with world.episode() as episode, world.serve() as fleet:
            names = asyncio.run(listed(fleet.url(episode, name)))
        services, tools, wrong = services + 1, tools + len(names), wrong + (names != kept)
        if names != kept:
            print(f"{name}: listed and kept differ in {sorted(names ^ kept)}")
    print(f"{services} services listed {tools} tools; {wrong} differed from their reports")
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
