"""Sample many worlds from the corpus's twins, with no model, and verify each again from its files."""

import argparse
import random
import resource
import statistics
import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path

from worldfleet.build.generate import generate
from worldfleet.build.pool import spread
from worldfleet.formats.report import Report
from worldfleet.formats.workspace import Workspace
from worldfleet.planet import batch as batches
from worldfleet.planet.founding import purpose
from worldfleet.planet.offers import offers_at_hand
from worldfleet.runtime.world import World

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus" / "mcp"
SAMPLE = 20


def cpu_seconds():
    """Of this process, and of the workers that have ended."""
    own = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + own.ru_utime + own.ru_stime


def findings(workspace, name):
    return World.load(workspace, name).verify().findings


def describe(workspace, founded):
    charter, manifest = founded.charter, founded.composition.manifest
    world = World.load(workspace, charter.name)
    yield f"\n## {charter.name}: {manifest.description}\n"
    yield f"{manifest.company.introduction}; locale {manifest.locale}.\n\nServices:"
    with world.episode() as episode:
        for offer in charter.offers:
            yield f"- `{offer.name}` ({offer.tools} tools), for {purpose(offer)}. Some of its rows:"
            tables = [one for one in world.program.recipe.schemas[offer.name].values() if one.meaning.title]
            for table in tables[:3]:
                rows = episode.sql(f'SELECT "{table.meaning.title}" AS it FROM "{table.name}" LIMIT 2')
                yield f"  - {table.meaning.noun}: {'; '.join(str(row['it'])[:60] for row in rows)}"
    yield "\nLinks:" if manifest.links else "\nLinks: none"
    yield from (f"- {link.column} = {link.same_as}" for link in manifest.links)
    yield "\nPolicies:"
    yield from (f"- {invariant.policy}" for invariant in manifest.invariants)


def report(workspace, worlds, discarded, wall, cpu):
    charters = [world.charter for world in worlds]
    manifests = [world.composition.manifest for world in worlds]
    invariants = [one for manifest in manifests for one in manifest.invariants]
    services = {name for manifest in manifests for name in manifest.services}
    reports = (Report.read(workspace.service_folder(name) / "report.json") for name in services)
    tools = [tool.name for report in reports for tool in report.tools if tool.kept]
    figures = {
        "verified worlds": len(worlds),
        "different sets of services": len({frozenset(manifest.services) for manifest in manifests}),
        "draws discarded": dict(Counter(reason[:60] for _, reason in discarded)),
        "wall seconds": round(wall),
        "CPU seconds": f"{cpu:.0f} ({cpu / len(worlds):.2f} a world)",
        "distinct services": len(services),
        "distinct tools": len(tools),
        "distinct tool names": len(set(tools)),
        "services a world, mean": round(statistics.mean(len(one.services) for one in manifests), 1),
        "worlds with a link": sum(bool(manifest.links) for manifest in manifests),
        "invariants": len(invariants),
        "distinct invariants, by query": len({one.sql for one in invariants}),
        "distinct invariants, by pattern": len({one.name for one in invariants}),
        "industries": len({charter.industry.name for charter in charters}),
        "countries": len({charter.country.code for charter in charters}),
    }
    print("\n".join(f"{label}: {figure}" for label, figure in figures.items()), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workspace", type=Path, help="one with the corpus's twins, or to keep them in")
    parser.add_argument("--sample", type=Path, help=f"describe {SAMPLE} random worlds in this file")
    parser.add_argument("--reload", type=int, default=50, help="how many to verify again from their files")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        workspace = Workspace(options.workspace or Path(folder))
        if not workspace.services():
            generate(workspace, [str(CORPUS)])
        started, used = time.monotonic(), cpu_seconds()
        offers = [offer for offer in offers_at_hand(workspace) if offer.origin == "workspace"]
        batch = batches.found_many(workspace, "world", options.count, offers, seed=options.seed)
        report(workspace, batch.worlds, batch.discarded, time.monotonic() - started, cpu_seconds() - used)
        print(f"industries left out: {', '.join(batch.uncovered)}")

        rng, clean = random.Random(options.seed), []
        names = [one.charter.name for one in rng.sample(batch.worlds, min(options.reload, len(batch.worlds)))]
        spread(partial(findings, workspace), names, lambda _, found: clean.append(found == []))
        print(f"clean when loaded from their files: {sum(clean)} of {len(names)} drawn at random")
        if options.sample:
            drawn = rng.sample(batch.worlds, min(SAMPLE, len(batch.worlds)))
            lines = [f"# {len(drawn)} of {len(batch.worlds)} worlds, drawn at random"]
            lines += [line for world in drawn for line in describe(workspace, world)]
            options.sample.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
