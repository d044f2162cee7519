"""Many clients on one fleet for a long time: `python -m benchmarks.soak [--minutes 10] [--clients 256]`.

Each client makes an episode of `saas`, writes to it with plain and sandboxed tools, checks that it holds
its own writes and nobody else's, deletes it, and starts again. Half speak each generation of MCP.
Exits with 1 after an error or a leak, or if memory grew by more than a tenth. It needs the extra `bench`.
"""

import argparse
import asyncio
import json
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path
from statistics import median

import psutil
from benchmarks.speed import wire

SAMPLES = 50


class Leak(Exception):
    """An episode does not hold exactly what was written to it."""


async def live(connection: wire.Connection, token: str, generation: str, mark: str, tally: Counter) -> None:
    """One episode, from its start to its deletion. Every episode writes to the same rows and keys."""
    episode = (await connection.control("POST", "", token))["id"]

    async def call(tool: str, **arguments: object) -> dict:
        result = await connection.call(f"/e/{episode}/billing/mcp", generation, tool, arguments)
        tally["calls"] += 1
        return result["structuredContent"]

    # `create_customer` and `update_customer` run in the sandbox, and the others are plain.
    new = await call("create_customer", name=mark, domain="soak.example.com", email="a@soak.example.com")
    await call("update_customer", customer_id="cus_1", name=mark)
    for _ in range(3):
        await call("create_invoice", customer_id=new["id"], memo=mark)
    invoices = (await call("list_invoices", customer_id=new["id"]))["invoices"]
    seen = [invoice["memo"] for invoice in invoices]
    seen += [(await call("get_customer", customer_id=key))["name"] for key in ("cus_1", new["id"])]
    changes = (await connection.control("GET", f"/{episode}/diff", token))["changes"]
    own = [change["after"] for change in changes if not change["reaction"]]
    seen += [row.get("memo") or row["name"] for row in own]
    if seen != [mark] * 10:
        raise Leak(f"{mark} saw {seen}")
    await connection.control("DELETE", f"/{episode}", token)
    tally["episodes"] += 1


async def client(number: int, port: int, token: str, end: float, tally: Counter) -> None:
    rounds, generation = count(), wire.GENERATIONS[number % 2]
    while time.monotonic() < end:
        try:
            async with wire.Connection(port) as connection:
                await live(connection, token, generation, f"soak {number} {next(rounds)}", tally)
        except Exception as error:
            tally["leaks" if isinstance(error, Leak) else "errors"] += 1
            print(repr(error), file=sys.stderr)
            await asyncio.sleep(1)


def resident(server: psutil.Process) -> tuple[float, float]:
    """The MiB of the server, and of its workers together."""
    workers = 0
    for worker in server.children():
        with suppress(psutil.NoSuchProcess):
            workers += worker.memory_info().rss
    return server.memory_info().rss / 2**20, workers / 2**20


async def soak(clients: int, seconds: float, server: psutil.Process, port: int, token: str) -> dict:
    tally, end, samples = Counter(episodes=0, calls=0, errors=0, leaks=0), time.monotonic() + seconds, []
    everyone = asyncio.gather(*(client(number, port, token, end, tally) for number in range(clients)))
    for _ in range(SAMPLES):
        await asyncio.sleep(seconds / SAMPLES)
        samples.append(resident(server))
    await everyone
    fifths = [samples[at : at + SAMPLES // 5] for at in range(0, SAMPLES, SAMPLES // 5)]
    own, workers = ([round(median(one[part] for one in fifth), 1) for fifth in fifths] for part in (0, 1))
    return {
        **tally,
        "CPU seconds": round(sum(server.cpu_times()[:2])),
        "server MiB, by fifth": own,
        "workers MiB, by fifth": workers,
        "growth after the second fifth": round((own[-1] + workers[-1]) / (own[1] + workers[1]) - 1, 3),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--clients", type=int, default=256)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, wire.fleet("saas", Path(folder)) as (pid, port, token):
        result = asyncio.run(soak(options.clients, options.minutes * 60, psutil.Process(pid), port, token))
    print(json.dumps(result, indent=2))
    grew = result["growth after the second fifth"] > 0.1
    sys.exit(bool(result["errors"] or result["leaks"] or grew or not result["episodes"]))


if __name__ == "__main__":
    main()
