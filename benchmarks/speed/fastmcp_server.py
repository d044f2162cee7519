"""The hand-written tools on fastmcp: `FILE` serves that database over stdio, and `FILE PORT` over HTTP.

Over HTTP each value of the header `X-Episode` has its own copy in memory.
"""

import sqlite3
import sys
from functools import cache
from pathlib import Path

from benchmarks.speed.by_hand import Tools, connect
from fastmcp import FastMCP
from fastmcp.server.dependencies import get_http_request


class ByEpisode(Tools):
    def __init__(self, image: bytes) -> None:
        self._copy = cache(lambda _: connect(image=image))

    @property
    def db(self) -> sqlite3.Connection:
        return self._copy(get_http_request().headers["x-episode"])


def main(path: str, port: str | None = None) -> None:
    server, tools = FastMCP("helpdesk"), ByEpisode(Path(path).read_bytes()) if port else Tools(connect(path))
    for tool in (tools.get_ticket, tools.list_tickets, tools.create_ticket, tools.update_ticket):
        server.tool(tool, run_in_thread=False)
    quiet = {"show_banner": False, "log_level": "WARNING"}
    if port:
        http = {"stateless_http": True, "json_response": True}
        options = {"access_log": False, "http": "httptools"}
        server.run("http", host="127.0.0.1", port=int(port), uvicorn_config=options, **http, **quiet)
    else:
        server.run("stdio", **quiet)


if __name__ == "__main__":
    main(*sys.argv[1:])
