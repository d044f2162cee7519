"""Compare the rules author's twins, once gated, with the labels of `labels/scored` (or `labels/learn`)."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations

from labelled import RECORD_OPS, labelled

from worldfleet.authors.emit import emit
from worldfleet.authors.rules import infer
from worldfleet.formats.workspace import Draft
from worldfleet.gate.run import run_gate

FITTING = {
    "create": {"create", "copy", "upsert"},
    "get": {"get"},
    "list": {"list"},
    "update": {"update", "upsert"},
    "upsert": {"upsert"},
    "delete": {"delete"},
    "transition": {"update"},
    "link": {"update", "create"},
    "unlink": {"update", "delete"},
}
"""The blueprint operations that carry out each labelled one."""


def compare(server):
    _, spec, labels = server
    blueprint = infer(spec)
    files = emit(spec, blueprint, seed=0, rows=20) | {f"servers/{spec.name}/spec.json": spec.to_json()}
    counts, tables = Counter(), []
    for tool in run_gate(Draft(spec.name, files)).tools:
        if tool.name not in labels:
            continue
        (op, entity), plan = labels[tool.name], blueprint.tools[tool.name]
        group = "record" if op in RECORD_OPS else op
        counts[group, "all"] += 1
        if not tool.kept:
            continue
        counts[group, "lookup" if tool.kind == "lookup" else "stateful"] += 1
        if op in FITTING and plan.op != "switch":
            counts["operation", plan.op in FITTING[op]] += 1
            tables += [(entity, plan.table)] if op not in ("link", "unlink") else []
    counts.update(("pair", a[0] == b[0], a[1] == b[1]) for a, b in combinations(tables, 2))
    return counts


def share(part, whole):
    return f"{part}/{whole} ({part / max(whole, 1):.1%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=("scored", "learn"), default="scored")
    with ProcessPoolExecutor() as pool:
        servers = list(pool.map(compare, labelled(parser.parse_args().part)))
    n = sum(servers, Counter())
    print(f"{len(servers)} servers")
    for group in ("record", "none", "lookup", "compute"):
        kept = n[group, "stateful"] + n[group, "lookup"]
        print(
            f"labelled {group}: kept {share(kept, n[group, 'all'])}, {n[group, 'lookup']} of them as lookups"
        )
    print("operation as labelled:", share(n["operation", True], n["operation", True] + n["operation", False]))
    together = n["pair", True, True]
    print(
        "pairs of tools about one entity that share a table:",
        share(together, together + n["pair", True, False]),
    )
    print(
        "pairs that share a table and are about one entity:",
        share(together, together + n["pair", False, True]),
    )


if __name__ == "__main__":
    main()
