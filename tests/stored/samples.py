"""What each release stored, as `make.py` wrote it then."""

import zipfile
from pathlib import Path

RELEASES = sorted(Path(__file__).parent.glob("*.zip"))

READERS = {
    "servers/library/spec.json": "tools library",
    "servers/library/blueprint.yaml": "tools library",
    "servers/library/service.yaml": "tools library",
    "servers/library/recording.jsonl": "tools library",
    "servers/library/report.json": "tools library",
    "servers/library/generated.json": "generate --name library",
    "servers/library/research.json": "research library --sources",
    "tool_tests/library/get_book.yaml": "test library",
    "manifests/town.yaml": "verify town",
    "manifests/pair.yaml": "compose pair library shelf",
    "calls.jsonl": "generate --recording calls.jsonl",
    "tasks.jsonl": "eval tasks.jsonl --agent reference",
    "mine.yaml": "taskset prove mine.yaml",
    "bench/bases/town.json": "eval bench --agent reference --workspace bench",
    "runs/reference/run.json": "replay runs/reference",
    "runs/reference/tasks.jsonl": "replay runs/reference",
    "runs/reference/trajectories.jsonl": "eval tasks.jsonl --agent reference --out runs/reference",
    "runs/reference/summary.json": "eval tasks.jsonl --agent reference --out runs/reference",
    "runs/idle/diagnosis.json": "tasks town --count 1 --target runs/idle/diagnosis.json --out aimed.jsonl",
    "arena/results.json": "compare-arenas arena --out arena.html",
    ".worldfleet/traces/shelf.1.json": "export-traces --out traces.jsonl",
    ".worldfleet/drafts/shelf.json": "export-traces --out traces.jsonl",
    ".worldfleet/catalog.db": "harvest shelf.json",
    ".worldfleet/episodes/town/main/2/journal.sqlite": "call town library list_books",
}
"""A file of each format that has a version, and a command that reads it."""

ARENA = {"pool": ["library", "shelf"], "rounds": 1, "control": False, "worlds_per_round": 1}
ARENA |= dict.fromkeys(["probe_tasks", "train_tasks", "held_out_tasks"], 2)
"""The settings of the stored arena."""

BUILT_INS = {
    "saas": "8c48bc2664a6c147",
    "retail": "efb6f7f49e0ac600",
    "workplace": "ee23f602ee09ec45",
    "helpdesk": "19a1ff715e17ff6d",
}
"""The digest that journals hold of each. With another, an upgrade would archive users' named episodes."""


def unpack(release, folder):
    with zipfile.ZipFile(release) as archive:
        archive.extractall(folder)
    return folder
