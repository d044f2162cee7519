"""Generating and gating real specs."""

import json
import tempfile
from pathlib import Path

from benchmarks.speed import wire
from benchmarks.speed.measuring import Figure, cpu, require
from benchmarks.speed.worlds import ROOT

CORPUS = ROOT.parent / "shared" / "corpus" / "mcp"


def corpus() -> list[Figure]:
    if not (files := sorted(CORPUS.glob("*.json"))):
        print(f"skipped: there are no specs in {CORPUS}")
        return []
    (part, some), (whole, tools) = _generate(files[::8]), _generate([CORPUS])
    what = f"Generating and gating {len(files)} specs"
    return [
        Figure(f"{what}, of {tools:,} tools", "5 minutes on two cores", "s", whole, 600, 1),
        Figure("The same, for each tool", "every eighth spec alone", "s", whole / tools, part / some, 1.5),
    ]


def _generate(sources: list[Path]) -> tuple[float, int]:
    """CPU seconds, with those of the workers, and how many tools there were."""
    with tempfile.TemporaryDirectory() as folder:
        start = cpu()
        with wire.running("worldfleet", "generate", *sources, "--json", "--workspace", folder) as process:
            services = json.loads(process.communicate()[0])["services"]
        seconds = cpu() - start
    tools = [tool for service in services for tool in service["tools"]]
    require(any(tool["kept"] and tool["passed"] for tool in tools), "the gate ran")
    return seconds, len(tools)
