"""Rounds on the built-ins and on random twins: `python benchmarks/complexify.py CORPUS/mcp`."""

import argparse
import random
import tempfile
import time
from pathlib import Path

from worldfleet.build.complexify import complexify
from worldfleet.build.generate import generate
from worldfleet.formats.workspace import Workspace


def report(workspace: Workspace, world: str, rounds: int) -> bool:
    start = time.process_time()
    result = complexify(workspace, world, rounds=rounds, write=False)
    first, last = result.figures[0], result.figures[-1]
    shown = ("rows", "history_days", "top_share", "near_duplicates")
    changes = ", ".join(f"{name} {getattr(first, name)} > {getattr(last, name)}" for name in shown)
    print(f"{world}: {changes}; {result.cases} cases; {time.process_time() - start:.1f} s", flush=True)
    for kind, lines in (("finding", result.findings), ("note", result.notes)):
        for line in lines:
            print(f"  {kind}: {line[:200]}")
    return not result.findings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("specs", type=Path)
    parser.add_argument("--twins", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--worlds", nargs="*", default=["saas", "retail", "workplace"])
    options = parser.parse_args()
    specs = sorted(options.specs.glob("*.json"))
    random.Random(options.seed).shuffle(specs)
    with tempfile.TemporaryDirectory() as folder:
        workspace, twins = Workspace(Path(folder)), []
        while specs and len(twins) < options.twins:
            twins += generate(workspace, [str(specs.pop())]).servable
        for worlds in filter(None, (twins, options.worlds)):
            verified = [report(workspace, world, options.rounds) for world in worlds]
            print(f"{sum(verified)} of {len(verified)} were verified.")


if __name__ == "__main__":
    main()
