"""Compose corpus services: random triples must verify, and realistic sets should get an invariant."""

import argparse
import json
import random
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import yaml

from worldfleet.build.generate import generate
from worldfleet.build.manifest import write_manifest
from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.names import service_name
from worldfleet.formats.workspace import Workspace
from worldfleet.planet.compose import compose
from worldfleet.runtime.demonstrations import demonstrate
from worldfleet.runtime.world import World

HERE = Path(__file__).resolve().parent
CORPUS = HERE.parents[1] / "shared" / "corpus" / "mcp"
SAMPLE = 20


def twin(workspace, stem):
    """The name of the service made from a corpus file, or None if the gate kept none of it."""
    name = service_name(stem.replace("__", "-"))
    folder = workspace.service_folder(name)
    if not (folder / "report.json").exists():
        generate(workspace, [str(CORPUS / f"{stem}.json")], name=name)
    report = folder / "report.json"
    kept = report.exists() and any(tool["kept"] for tool in json.loads(report.read_text("utf-8"))["tools"])
    return name if kept else None


def build(workspace, world):
    """Compose it, and then load and verify what was written, as a user would."""
    name, services = world
    outcome = {"name": name, "services": services, "links": 0, "invariants": [], "findings": []}
    try:
        started = time.process_time()
        composition = compose(workspace, name, services)
        write_manifest(workspace, name, composition.manifest)
        outcome |= {"seconds": time.process_time() - started, "links": len(composition.manifest.links)}
        loaded = World.load(workspace, name)
        outcome["findings"] = [str(finding) for finding in loaded.verify().findings]
        for invariant in [] if outcome["findings"] else loaded.invariants:
            with loaded.episode() as episode:
                shown = demonstrate(loaded.program, episode, invariant.name)
            outcome["invariants"].append((invariant.name, invariant.policy, shown.breach, shown.mends[0]))
    except WorldfleetError as error:
        outcome["findings"].append(error.line)
    return outcome


def write_sample(path, outcomes, rng):
    proposed = [(one["services"], *invariant) for one in outcomes for invariant in one["invariants"]]
    lines = [f"# {min(SAMPLE, len(proposed))} of {len(proposed)} proposed invariants, drawn at random"]
    for number, (services, name, policy, breach, mend) in enumerate(
        rng.sample(proposed, min(SAMPLE, len(proposed))), 1
    ):
        lines += [
            "",
            f"## {number}. {name}",
            "",
            f"Services: {', '.join(services)}",
            "",
            f"Policy: {policy}",
            "",
        ]
        for verb, calls in ("Broken", breach), ("Mended", mend):
            lines += [f"- {verb} by `{service}.{tool} {json.dumps(args)}`" for service, tool, args in calls]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def triples(prefix, services, count, rng):
    return {f"{prefix}-{number}": rng.sample(services, 3) for number in range(count)}


def measure(workspace, options):
    rng = random.Random(options.seed)
    sets = yaml.safe_load((HERE / "compose_sets.yaml").read_text("utf-8"))
    stems = sorted(path.stem for path in CORPUS.glob("*.json"))
    drawn = rng.sample(stems, min(options.pool, len(stems)))
    needed = list(dict.fromkeys([*drawn, *(stem for members in sets.values() for stem in members)]))
    with ProcessPoolExecutor() as pool:
        twins = dict(zip(needed, pool.map(partial(twin, workspace), needed), strict=True))
        kept = [twins[stem] for stem in drawn if twins[stem]]
        companies = {name: [twins[stem] for stem in members if twins[stem]] for name, members in sets.items()}
        # Few of the corpus's servers are business systems, so triples of those are the harder test.
        business = sorted({service for members in companies.values() for service in members})
        worlds = {
            f"random triples of {len(kept)} kept services": triples("any", kept, options.triples, rng),
            f"random triples of the sets' {len(business)}": triples("mix", business, options.triples, rng),
            "realistic sets": companies,
        }
        groups = {
            label: list(pool.map(partial(build, workspace), some.items())) for label, some in worlds.items()
        }

    outcomes = [one for group in groups.values() for one in group]
    for one in outcomes:
        if one["name"] in companies:
            print(f"{one['name']}: {', '.join(name for name, *_ in one['invariants']) or 'none'}")
        for finding in one["findings"]:
            print(f"FAILED {one['name']} ({', '.join(one['services'])}): {finding}")
    for label, group in groups.items():
        if seconds := [one["seconds"] for one in group if "seconds" in one]:
            print(
                f"{len(group)} {label}: {sum(not one['findings'] for one in group)} verify,"
                f" {sum(bool(one['links']) for one in group)} have a link,"
                f" {sum(bool(one['invariants']) for one in group)} have an invariant"
                f" ({sum(len(one['invariants']) for one in group)} in all);"
                f" CPU to compose: median {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s"
            )
    if options.sample:
        write_sample(options.sample, outcomes, rng)
    return any(one["findings"] for one in outcomes)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--triples", type=int, default=100)
    parser.add_argument(
        "--pool", type=int, default=300, help="how many corpus files to draw the triples from"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--sample", type=Path, help=f"write {SAMPLE} of the invariants here, for a reader to judge"
    )
    parser.add_argument("--workspace", type=Path, help="keep the services here, and reuse those that it has")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        raise SystemExit(measure(Workspace(options.workspace or Path(scratch)), options))


if __name__ == "__main__":
    main()
