"""A stdio MCP server that behaves, and misbehaves, in the ways named on its command line."""

import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

modes = sys.argv[1:]


def tool(name, description=""):
    return {"name": name, "description": description, "inputSchema": {"type": "object", "properties": {}}}


def page(cursor):
    if "loop" in modes or "endless" in modes:
        return {"tools": [tool("a")], "nextCursor": cursor + "x" if "endless" in modes else "x"}
    if "tell" in modes:
        told = [
            *sys.argv[2:],
            *(os.environ.get(name, "unset") for name in ("GIVEN", "MY_API_KEY", "MY_PROXY")),
        ]
        return {"tools": [tool("postgres_query", " ".join(told))]}
    if cursor:
        return {"tools": [tool("second"), {"name": "rootless", "inputSchema": {"q": {"type": "str"}}}, 5]}
    return {"tools": [tool("first")], "nextCursor": "2"}


def answer(method, params):
    modern = "modern" in modes
    if method == "initialize" and not modern:
        info = {"name": "" if "nameless" in modes else "acme/Scripted Notes", "version": "1"}
        return {"protocolVersion": "2024-11-05", "capabilities": {}, "serverInfo": info, "instructions": "Hi"}
    fresh = {"resultType": "complete", "ttlMs": 0, "cacheScope": "private"} if modern else {}
    if method == "server/discover":
        assert modern, "like many older servers, this one dies of a request that it does not know"
        return fresh | {"supportedVersions": ["2026-07-28"], "capabilities": {"tools": {}}}
    if method == "tools/list" and "toolless" not in modes:
        return fresh | page(params.get("cursor") or "")
    assert method in ("initialize", "tools/list"), f"harvesting sent {method}"
    return None


if "stubborn" in modes:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
if "parent" in modes:
    child = subprocess.Popen([sys.executable, "-c", "import threading; threading.Event().wait(60)"])
    Path(os.environ["PIDS"]).write_text(f"{os.getpid()} {child.pid}")
if "meet" in modes:
    # Opening a pipe blocks until its other end is opened too.
    Path(os.environ["PIPE"]).open("w" if "writer" in modes else "r").close()
if "die" in modes:
    sys.exit(f"starting\nbad key {os.environ.get('GIVEN')}")
if "hang" in modes:
    threading.Event().wait(60)
print("Server started, and logging to the wrong stream", flush=True)
for line in sys.stdin:
    request = json.loads(line)
    if "id" in request:
        result = answer(request["method"], request.get("params") or {})
        reply = {"result": result} if result else {"error": {"code": -32601, "message": "Method not found"}}
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
