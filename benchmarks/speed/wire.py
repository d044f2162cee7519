"""Bare clients, since the SDK's own costs more than the servers that are measured."""

import asyncio
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.speed.worlds import CACHE, ROOT

GENERATIONS = OLD, NEW = "2025-11-25", "2026-07-28"
_ME = {"name": "bench", "version": "1"}
_GREETING = {"protocolVersion": OLD, "capabilities": {}, "clientInfo": _ME}
_ENVELOPE = {
    "io.modelcontextprotocol/protocolVersion": NEW,
    "io.modelcontextprotocol/clientCapabilities": {},
    "io.modelcontextprotocol/clientInfo": _ME,
}
# Every side has its bytecode cached, as it has once installed, and none asks the network for updates.
_ENVIRONMENT = os.environ | {
    "PYTHONDONTWRITEBYTECODE": "",
    "PYTHONPYCACHEPREFIX": str(CACHE / "bytecode"),
    "FASTMCP_CHECK_FOR_UPDATES": "off",
}


@contextmanager
def running(module: str, *arguments: object) -> Iterator[subprocess.Popen[bytes]]:
    command = [sys.executable, "-m", module, *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, env=_ENVIRONMENT, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def fleet(world: str, workspace: Path) -> Iterator[tuple[int, int, str]]:
    """The process id, the port and the token of `worldfleet up`."""
    with running("worldfleet", "up", world, "--port", 0, "--json", "--workspace", workspace) as process:
        ready = json.loads(process.stdout.readline())
        try:
            yield process.pid, int(ready["url"].rpartition(":")[2]), ready["token"]
        finally:
            process.terminate()
            process.wait()


def over_stdio(process: subprocess.Popen[bytes], method: str, params: dict[str, Any]) -> dict[str, Any]:
    """The result of one request, after the handshake."""
    for message in (
        {"id": 1, "method": "initialize", "params": _GREETING},
        {"method": "notifications/initialized"},
        {"id": 2, "method": method, "params": params},
    ):
        process.stdin.write(json.dumps({"jsonrpc": "2.0"} | message).encode() + b"\n")
        process.stdin.flush()
        if "id" in message:
            result = json.loads(process.stdout.readline())["result"]
    return result


class Connection:
    """One HTTP connection to a port on loopback. Servers close idle ones, so keep it busy."""

    def __init__(self, port: int) -> None:
        self._port = port

    async def __aenter__(self) -> "Connection":
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._writer.close()

    async def request(self, verb: str, path: str, headers: dict[str, str], body: Any = None) -> Any:
        data = b"" if body is None else json.dumps(body).encode()
        headers = headers | {"Host": f"127.0.0.1:{self._port}", "Content-Length": str(len(data))}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        self._writer.write(f"{verb} {path} HTTP/1.1\r\n{lines}\r\n".encode() + data)
        head = await self._reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"(?i)content-length: (\d+)", head)
        answer = await self._reader.readexactly(int(length[1])) if length else b"null"
        if not head.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{verb} {path}: {head.splitlines()[0].decode()}: {answer.decode()}")
        return json.loads(answer)

    async def control(self, verb: str, path: str, token: str) -> Any:
        return await self.request(verb, f"/api/episodes{path}", {"Authorization": f"Bearer {token}"})

    async def call(
        self, path: str, generation: str, tool: str, arguments: dict[str, Any], episode: str = "none"
    ) -> dict[str, Any]:
        """The result. A refusal or an error raises."""
        params = {"name": tool, "arguments": arguments}
        headers = {"Accept": "application/json, text/event-stream", "Content-Type": "application/json"}
        headers |= {"MCP-Protocol-Version": generation, "X-Episode": episode}
        if generation == NEW:
            params["_meta"] = _ENVELOPE
            headers |= {"Mcp-Method": "tools/call", "Mcp-Name": tool}
        request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        answer = await self.request("POST", path, headers, request)
        if "error" in answer or answer["result"].get("isError"):
            raise RuntimeError(f"{tool}: {answer}")
        return answer["result"]
