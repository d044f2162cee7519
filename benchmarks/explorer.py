"""CPU time of the explorer's requests at 10,000 calls and a million rows: `python benchmarks/explorer.py`."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import httpx2

import worldfleet

CALLS, ROWS, REPEATS = 10_000, 1_000_000, 3
FIELDS = ("name", "email", "phone", "company", "city", "title")


def measure(world: worldfleet.World, requests: dict[str, tuple[str, dict[str, object]]]) -> None:
    """The client is in this process too, and adds a millisecond or two."""
    with world.serve() as fleet, httpx2.Client(trust_env=False, timeout=None) as http:
        http.headers["Authorization"] = f"Bearer {fleet.token}"
        fleet.url()
        for label, (route, query) in requests.items():
            times = []
            for _ in range(REPEATS):
                started = time.process_time()
                url = f"{fleet.origin}/api/explorer/{route}"
                http.get(url, params={"episode": "main", **query}).raise_for_status()
                times.append(time.process_time() - started)
            print(f"{label:44}{median(times) * 1000:7.0f} ms", flush=True)


def many_calls(workspace: str) -> None:
    """Each call writes to a table that an invariant reads."""
    world = worldfleet.load("saas", workspace=workspace)
    with world.episode("main") as episode:
        episode.call("billing", "refund_invoice", {"invoice_id": "in_1"})
        for number in range(1, CALLS):
            assert episode.call("chat", "post_message", {"channel_id": "sales", "text": f"Note {number}"}).ok
    requests = {
        "look for news": ("pulse", {}),
        "one new call": ("steps", {"after": CALLS - 1, "until": CALLS}),
        "the latest 50 calls": ("steps", {"after": 0, "until": CALLS}),
        "the earliest 50 calls": ("steps", {"after": 0, "until": 50}),
        "find that the first call broke an invariant": ("breaker", {"invariant": "refund-ends-entitlement"}),
    }
    measure(world, requests)


def many_rows(workspace: str) -> None:
    parameters = {"create_contact": FIELDS, "get_contact": ["id"], "list_contacts": []}
    tools = [
        {
            "name": name,
            "inputSchema": {"type": "object", "properties": {field: {"type": "string"} for field in own}},
        }
        for name, own in parameters.items()
    ]
    (spec := Path(workspace, "people.json")).write_text(json.dumps({"tools": tools}))
    command = ["generate", str(spec), "--rows", str(ROWS), "--workspace", workspace]
    subprocess.run([sys.executable, "-m", "worldfleet", *command], check=True, capture_output=True)
    world = worldfleet.load("people", workspace=workspace)
    with world.episode() as episode:
        [last] = episode.sql("SELECT id, _rowid_ AS at FROM people_contacts ORDER BY at DESC LIMIT 1")
    print(f"The table has {last['at']:,} rows.")
    selections = {
        "the first page": {},
        "the last page": {"offset": ROWS - 50},
        "follow a reference": {"column": "id", "value": last["id"]},
        "sort by a column with no index": {"sort": "name", "descending": True},
        "search for a common word": {"search": "manager"},
        "search for what no row has": {"search": "nonesuch"},
    }
    table = {"service": "people", "table": "contacts"}
    measure(world, {label: ("rows", table | selection) for label, selection in selections.items()})


if __name__ == "__main__":
    for part in many_calls, many_rows:
        with tempfile.TemporaryDirectory() as folder:
            part(folder)
