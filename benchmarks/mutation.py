"""The share of mutants that the emitted tests catch, over the tools that the gate keeps.

python benchmarks/mutation.py ../shared/corpus/mcp --sample 40
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

from worldfleet.authors.emit import emit
from worldfleet.authors.rules import infer
from worldfleet.formats.errors import BadInput
from worldfleet.formats.workspace import Draft
from worldfleet.gate.mutation import Mutation, mutate
from worldfleet.gate.run import run_gate
from worldfleet.harvest.files import read_spec


def measure(path: Path) -> dict[str, Mutation]:
    try:
        spec = read_spec(path)
        files = emit(spec, infer(spec), seed=0, rows=20)
        draft = Draft(spec.name, {**files, f"servers/{spec.name}/spec.json": spec.to_json()})
        return mutate(draft, tools=[tool.name for tool in run_gate(draft).tools if tool.kept])
    except BadInput as error:
        print(f"skipped {path.name}: {error.message}", file=sys.stderr)
        return {}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("corpus", type=Path, help="a folder of tool lists")
    parser.add_argument("--sample", type=int, metavar="N", help="measure N servers, drawn at random")
    parser.add_argument("--seed", type=int, default=0, help="decides the draw")
    parser.add_argument("--workers", type=int, help="processes to use: by default, one for each core")
    parser.add_argument("--survivors", action="store_true", help="print each mutant that was not caught")
    options = parser.parse_args()
    paths = sorted(options.corpus.glob("*.json"))
    if options.sample is not None:
        paths = Random(options.seed).sample(paths, max(0, min(options.sample, len(paths))))

    counts = Counter()
    with ProcessPoolExecutor(options.workers) as pool:
        for path, results in zip(paths, pool.map(measure, paths), strict=True):
            for tool, result in results.items():
                counts.update(tools=1, caught=result.caught, total=result.total, whole=not result.survivors)
                for mutant in result.survivors if options.survivors else ():
                    print(f"{path.stem} {tool!a}: {mutant.change}")
    if not counts["total"]:
        sys.exit(f"{options.corpus}: no tool was kept, so there is nothing to measure")
    print(f"{len(paths)} servers, {counts['tools']:,} kept tools, {counts['whole']:,} with no survivor")
    caught, total = counts["caught"], counts["total"]
    print(f"caught {caught:,} of {total:,} mutants: {caught / total:.1%}")


if __name__ == "__main__":
    main()
