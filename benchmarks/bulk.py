"""CPU time and peak memory of a twin with very many rows: `python benchmarks/bulk.py [ROWS]`. Linux only."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

SPEC = Path(__file__).resolve().parents[1] / "harvest" / "specs" / "helpdesk.json"


def run(label: str, workspace: str, *arguments: str, serves: bool = False) -> str:
    """Runs a command to its end or, if it `serves`, until it is ready."""
    command = [sys.executable, "-m", "worldfleet", *arguments, "--workspace", workspace]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        output = process.stdout.readline() if serves else process.stdout.read()
        if serves:
            process.terminate()
        _, status, usage = os.wait4(process.pid, 0)
    figures = f"{usage.ru_utime + usage.ru_stime:7.1f} s {usage.ru_maxrss >> 10:5} MB"
    print(f"{label:34}{figures}  exit {os.waitstatus_to_exitcode(status)}", flush=True)
    return output


def measure(workspace: str, rows: str) -> None:
    def call(label: str, tool: str, **arguments: object) -> str:
        return run(label, workspace, "call", "desk", "desk", tool, json.dumps(arguments))

    run("generate", workspace, "generate", str(SPEC), "--name", "desk", "--rows", rows)
    size = sum(path.stat().st_size for path in Path(workspace).glob(".worldfleet/bases/*"))
    print(f"The base is {size >> 20} MB.")
    run("up, the first time", workspace, "up", "desk", "--port", "0", "--json", serves=True)
    ticket = json.loads(call("list", "list_tickets", limit=1))["tickets"][0]
    run("up", workspace, "up", "desk", "--port", "0", "--json", serves=True)
    call("get", "get_ticket", ticket_id=ticket["id"])
    call("list by a reference", "list_tickets", customer_id=ticket["customer_id"])
    call("list by a state", "list_tickets", status="pending")
    call("search customers for a name", "list_customers", search=ticket["customer"])
    call("search tickets for a common word", "list_tickets", search="export")
    call("create", "create_ticket", customer_id=ticket["customer_id"], subject="Cannot sign in")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        measure(folder, sys.argv[1] if len(sys.argv) > 1 else "1000000")
