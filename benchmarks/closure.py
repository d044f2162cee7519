"""Measure how well the rules author's blueprints close, over the whole corpus. Needs no labels."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from labelled import corpus_files

from worldfleet.authors.rules import infer
from worldfleet.authors.rules.words import split
from worldfleet.harvest.files import read_spec


def tables_named(plan, tables):
    """The table of each record that a plan's parameters name."""
    for role in plan.roles().values():
        table = tables[plan.table]
        if role.kind in ("check", "within"):
            yield role.target
        elif role.kind == "key" and role.target == table.key and not plan.also:
            yield plan.table
        elif role.target in table.columns and table.columns[role.target].refers:
            yield table.columns[role.target].refers


def measure(path):
    blueprint = infer(read_spec(path))
    tables, counts = blueprint.tables, Counter()
    plans = [
        case for plan in blueprint.tools.values() for case in plan.cases.values() or [plan] if case.table
    ]
    read = {
        name for plan in plans if plan.op in ("get", "list") for name in (plan.table, *plan.also, *plan.embed)
    }
    written = {plan.table for plan in plans if plan.op not in ("get", "list")}
    given = {
        plan.table
        for plan in plans
        if plan.op in ("create", "upsert", "list") or not any(r.kind == "key" for r in plan.roles().values())
    }
    given |= {name for plan in plans for name in plan.embed}
    given |= {column.refers for name in read & given for column in tables[name].columns.values()}
    counts.update(("id", name in given) for plan in plans for name in tables_named(plan, tables))
    counts.update(("written", name in read) for name in written)
    if written & read:
        for name, plan in blueprint.tools.items():
            counts.update((verb, plan.op != "none") for verb in ("create", "list") if verb in split(name))
    return counts


def main():
    with ProcessPoolExecutor() as pool:
        n = sum(pool.map(measure, corpus_files(), chunksize=8), Counter())
    for key, text in (
        ("id", "parameters that name a record whose id no tool gives"),
        ("written", "entities that are written and that nothing reads"),
        ("create", 'tools named "create" dropped, in services that keep records'),
        ("list", 'tools named "list" dropped, in services that keep records'),
    ):
        whole = n[key, True] + n[key, False]
        print(f"{text}: {n[key, False]}/{whole} ({n[key, False] / whole:.1%})")


if __name__ == "__main__":
    main()
