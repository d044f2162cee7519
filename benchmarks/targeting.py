"""Plants each weakness in a scripted agent, diagnoses it, and measures the tasks that are then aimed at it.

python benchmarks/targeting.py [--count N] [WEAKNESS]...
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from planted import FLAWS, Planted, weak_at_tool

from worldfleet.arena.diagnosis.lessons import aim_of
from worldfleet.arena.diagnosis.run import diagnose
from worldfleet.build.loading import load
from worldfleet.formats.task import write_tasks
from worldfleet.tasks.synthesis.run import Order, make_tasks
from worldfleet.tasks.synthesis.views import Hardships

WORLD, NOISE, HARDSHIPS = "saas", 0.1, Hardships(faults=0.05)
TOOLS = ("crm.update_contact", "support.add_comment", "crm.search_accounts")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="WEAKNESS")
    parser.add_argument("--count", type=int, default=60)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        root = Path(folder)
        world = load(WORLD, workspace=root)

        def written(name, order):
            tasks = make_tasks(world, order).tasks
            write_tasks(root / f"{name}.jsonl", tasks.values())
            return root / f"{name}.jsonl", len(tasks)

        plain, _ = written("plain", Order(options.count, hardships=HARDSHIPS))
        print("| Planted | Ranked first | Its failures named so | Untargeted | Targeted |")
        for name, flaw in (FLAWS | {tool: weak_at_tool(tool) for tool in TOOLS}).items():
            if options.only and name not in options.only:
                continue
            before, after = Planted(flaw, NOISE), Planted(flaw)
            diagnosis = diagnose(before.evaluate(plain, root / f"{name}-before"), root)
            own = [one for one in diagnosis.failures if one.task in before.struck]
            named = sum(name in (one.kind, one.tool) for one in own)
            file, count = written(
                name, Order(options.count // 2, 1, hardships=HARDSHIPS, aim=aim_of(diagnosis))
            )
            after.evaluate(file, root / f"{name}-after")
            first = (diagnosis.kinds if name in FLAWS else diagnosis.tools)[0].name
            shares = f"{len(before.struck) / options.count:.0%} | {len(after.struck) / count:.0%} of {count}"
            print(f"| `{name}` | `{first}` | {named} of {len(own)} | {shares} |", flush=True)


if __name__ == "__main__":
    main()
