"""What a server costs: for a call over HTTP, and from its start to a list of tools over stdio."""

import asyncio
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import count

import psutil
from benchmarks.speed import wire
from benchmarks.speed.measuring import Figure, each, interleaved, require
from benchmarks.speed.worlds import CACHE, NAME, Desk

EPISODES, CONNECTIONS, CALLS_EACH = 256, 16, 4
_EMPTY, _FASTMCP = "benchmarks.speed.empty_server", "benchmarks.speed.fastmcp_server"


def http() -> list[Figure]:
    desk, figures, rounds = Desk(1_000), [], count()

    async def load(port: int, generation: str, paths: list[str], *, works: bool) -> None:
        """Each episode renames two tickets and reads each back. No episode has two calls in a row."""
        turn = next(rounds)

        async def client(first: int) -> None:
            async with wire.Connection(port) as connection:
                for step in range(CALLS_EACH):
                    for at in range(first, EPISODES, CONNECTIONS):
                        args = desk.rename(step // 2) | {"subject": (subject := f"{turn} {at} {step // 2}")}
                        tool = "get_ticket" if step % 2 else "update_ticket"
                        args = {"ticket_id": args["ticket_id"]} if step % 2 else args
                        result = await connection.call(paths[at], generation, tool, args, str(at))
                        require(not works or result["structuredContent"]["subject"] == subject, "it wrote")

        await asyncio.gather(*map(client, range(CONNECTIONS)))

    def sample(pid: int, port: int, generation: str, paths: list[str], *, works: bool = True) -> float:
        before = _cpu_of(pid)
        asyncio.run(load(port, generation, paths, works=works))
        return (_cpu_of(pid) - before) / (EPISODES * CALLS_EACH)

    with ExitStack() as stack:
        pid, port, token = stack.enter_context(wire.fleet(NAME, desk.root))
        stock, tuned = (stack.enter_context(_listening(_EMPTY, parser)) for parser in ("h11", "httptools"))
        fastmcp = stack.enter_context(_listening(_FASTMCP, desk.file))
        paths, one = asyncio.run(_episodes(port, token)), ["/mcp"] * EPISODES
        for generation in wire.GENERATIONS:
            ours, theirs, *floors = interleaved(
                21,
                partial(sample, pid, port, generation, paths),
                partial(sample, *fastmcp, generation, one),
                *(partial(sample, *empty, generation, one, works=False) for empty in (stock, tuned)),
            )
            what = f"A call over HTTP, MCP {generation}"
            figures.append(Figure(what, "fastmcp", "s", ours, theirs, 1))
            for how, floor in zip(("as installed", "on our HTTP parser"), floors, strict=True):
                figures.append(Figure(what, f"the SDK's empty tool, {how}", "s", ours, floor, 1.3))
    return figures


def stdio() -> list[Figure]:
    def listing(tools: int, *command: object) -> float:
        def start() -> None:
            with wire.running(*command) as server:
                require(len(wire.over_stdio(server, "tools/list", {})["tools"]) >= tools, "it has its tools")

        return each(start)

    def ours(world: str, tools: int) -> float:
        return listing(tools, "worldfleet", "stdio", world, "--workspace", CACHE)

    twin, world, floor = interleaved(
        7, lambda: ours(NAME, 17), lambda: ours("saas", 80), lambda: listing(1, _EMPTY)
    )
    return [
        Figure("`stdio` start to tool list: `helpdesk`", "an empty SDK server", "s", twin, floor, 1.3),
        Figure("`stdio` start to tool list: all of `saas`", "an empty SDK server", "s", world, floor, 1.3),
    ]


def _cpu_of(pid: int) -> float:
    """The user and system time of a running process, with all its threads."""
    return sum(psutil.Process(pid).cpu_times()[:2])


async def _episodes(port: int, token: str) -> list[str]:
    async with wire.Connection(port) as connection:
        return [f"/e/{(await connection.control('POST', '', token))['id']}/mcp" for _ in range(EPISODES)]


@contextmanager
def _listening(module: str, *arguments: object) -> Iterator[tuple[int, int]]:
    """The process id and the port of a baseline's server."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with wire.running(module, *arguments, port) as server:
        while not any(one.status == "LISTEN" for one in psutil.Process(server.pid).net_connections()):
            require(server.poll() is None, f"{module} starts")
            time.sleep(0.2)
        yield server.pid, port
