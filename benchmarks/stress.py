"""Kills stdio servers with SIGKILL while four of them write to one episode, and looks for damage.

    python benchmarks/stress.py [--kills 100] [--seed 0]

Each call writes three rows: a customer, and by a reaction a ticket and a comment. Exits with 1 if a call
that was answered is missing, a call is there in part, or `verify` finds anything.
"""

import argparse
import json
import multiprocessing
import os
import random
import shutil
import socket
import sys
import tempfile
import threading
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import worldfleet
from worldfleet.cli.main import main as command
from worldfleet.formats.workspace import Workspace

SERVERS = 4
PATIENCE = 120
MANIFEST = """
services: [helpdesk]
reactions:
  - name: welcome
    table: helpdesk.customers
    after: [insert]
    do:
      - call: helpdesk.create_ticket
        args: {customer_id: "${new.id}", subject: "${new.name}"}
        save: ticket
      - insert: helpdesk.comments
        values: {ticket_id: "${ticket.id}", body: "${new.name}"}
"""
WRITTEN = """
SELECT name, count(*) AS parts FROM (
    SELECT name FROM helpdesk_customers
    UNION ALL SELECT subject FROM helpdesk_tickets
    UNION ALL SELECT body FROM helpdesk_comments
) WHERE name LIKE 'stress %' GROUP BY name
"""
GREETING = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "s", "version": "1"}}

# Each server is the real command, forked with its imports done, so that a restart takes milliseconds.
processes = multiprocessing.get_context("forkserver")
processes.set_forkserver_preload(["worldfleet.cli.main", "worldfleet.api", "worldfleet.fleet.stdio"])


def serve(line: socket.socket, root: Path) -> None:
    for stream in (0, 1):
        os.dup2(line.fileno(), stream)
    sys.stdin, sys.stdout = os.fdopen(0), os.fdopen(1, "w")
    command(["stdio", "stress", "--workspace", str(root)])


class Client(threading.Thread):
    """Writes without pause, and starts another server whenever its own dies."""

    def __init__(self, root: Path, stop: threading.Event) -> None:
        super().__init__(daemon=True)
        self.root, self.stop, self.connected = root, stop, threading.Event()
        self.numbers, self.sent = count(), 0
        self.answered: list[str] = []
        self.errors: list[str] = []

    def run(self) -> None:
        while not self.stop.is_set():
            ours, theirs = socket.socketpair()
            with theirs:
                self.server = processes.Process(target=serve, args=(theirs, self.root), daemon=True)
                self.server.start()
            with suppress(ConnectionError, EOFError), ours, ours.makefile("rwb") as self.line:
                self.write()
            self.server.join()
            if self.server.exitcode not in (0, -9):
                self.errors.append(f"a server ended with {self.server.exitcode}")
                self.connected.set()
                return

    def write(self) -> None:
        self.ask("initialize", GREETING)
        self.line.write(b'{"jsonrpc": "2.0", "method": "notifications/initialized"}\n')
        self.connected.set()
        while not self.stop.is_set():
            self.sent += 1
            name = f"stress {self.name} {self.sent}"
            arguments = {"name": name, "email": f"{self.sent}@example.com"}
            answer = self.ask("tools/call", {"name": "create_customer", "arguments": arguments})
            if "error" in answer or answer["result"].get("isError"):
                self.errors.append(json.dumps(answer))
            else:
                self.answered.append(name)

    def ask(self, method: str, params: dict) -> dict:
        request = {"jsonrpc": "2.0", "id": next(self.numbers), "method": method, "params": params}
        self.line.write(json.dumps(request).encode() + b"\n")
        self.line.flush()
        if not (answer := self.line.readline()).endswith(b"\n"):
            raise EOFError
        return json.loads(answer)


def stress(root: Path, kills: int, rng: random.Random) -> dict:
    for folder in ("servers/helpdesk", "tool_tests/helpdesk"):
        shutil.copytree(Workspace.builtin().root / folder, root / folder)
    (root / "manifests").mkdir()
    (root / "manifests/stress.yaml").write_text(MANIFEST)
    episode, stop = worldfleet.load("stress", workspace=root).episode("main"), threading.Event()
    clients = [Client(root, stop) for _ in range(SERVERS)]
    for client in clients:
        client.start()
    try:
        for _ in range(kills):
            if not all(client.connected.wait(PATIENCE) and not client.errors for client in clients):
                sys.exit(f"a server failed: {[client.errors for client in clients]}")
            time.sleep(rng.uniform(0, 0.25))
            victim = rng.choice(clients)
            victim.connected.clear()
            victim.server.kill()
    finally:
        stop.set()
        for client in clients:
            client.join(PATIENCE)
    answered = {name for client in clients for name in client.answered}
    written = {row["name"]: row["parts"] for row in episode.sql(WRITTEN)}
    report = episode.verify()
    return {
        "kills": kills,
        "answered": len(answered),
        "kept but not answered": len(written.keys() - answered),
        "cut off and not kept": sum(client.sent for client in clients) - len(written),
        "replayed": report.replayed,
        "lost": len(answered - written.keys()),
        "half": sum(parts != 3 for parts in written.values()),
        "errors": [error for client in clients for error in client.errors],
        "findings": [finding.message for finding in report.findings],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as root:
        result = stress(Path(root), options.kills, random.Random(options.seed))
    print(json.dumps(result, indent=2))
    sys.exit(any(result[key] for key in ("lost", "half", "errors", "findings")))


if __name__ == "__main__":
    main()
