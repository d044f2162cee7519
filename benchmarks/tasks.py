"""Makes 10,000 tasks from the built-ins and the corpus, and plays the reference and idle agents on them.

python benchmarks/tasks.py WORKSPACE [--out FILE]

WORKSPACE holds the corpus's twins: worldfleet generate ../shared/corpus/mcp --workspace WORKSPACE
"""

import argparse
import resource
import time
from collections import Counter
from itertools import groupby
from pathlib import Path

import worldfleet
from worldfleet.formats.report import Report
from worldfleet.formats.task import write_tasks
from worldfleet.formats.workspace import Workspace
from worldfleet.tasks.agents import play_reference
from worldfleet.tasks.summary import summarize
from worldfleet.tasks.synthesis.run import Order, synthesize

BUILT_INS = ["saas", "retail", "workplace", "helpdesk"]


def can_write(workspace, service):
    report = Report.read(workspace.service_folder(service) / "report.json")
    return any(tool.kept and tool.writes for tool in report.tools)


def tasks_of(made):
    return [task for own in made.values() for task in own.tasks.values()]


def describe(title, made):
    tasks = tasks_of(made)
    print(f"\n{title}: {summarize(tasks)}")
    print("  by needed calls:", dict(sorted(Counter(min(task.chain, 10) for task in tasks).items())))
    for reason, count in sum((own.rejections for own in made.values()), Counter()).most_common():
        print(f"  rejected {count:6,}  {reason}")
    for world, own in made.items():
        if own.error:
            print(f"  error in {world}: {own.error}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace", type=Path)
    parser.add_argument("--out", type=Path)
    parser.add_argument("--built-in", type=int, default=200, help="tasks for each built-in world")
    parser.add_argument("--twin", type=int, default=46, help="tasks for each twin")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    workspace = Workspace(options.workspace.absolute())
    twins = [name for name in workspace.services() if name not in BUILT_INS and can_write(workspace, name)]

    began = time.monotonic()
    built_in = synthesize(workspace, BUILT_INS, Order(options.built_in, options.seed))
    corpus = synthesize(workspace, twins, Order(options.twin, options.seed))
    seconds, tasks = time.monotonic() - began, tasks_of(built_in | corpus)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    chains = {tuple((step.service, step.tool) for step in task.solution) for task in tasks}
    print(f"{len(tasks):,} tasks, in {len(chains):,} tool chains, in {seconds:.0f} s", end="")
    print(f" ({used.ru_utime + used.ru_stime:.0f} s of the workers' CPU)")
    writing = [
        name for name, own in corpus.items() if any(task.checks.required for task in own.tasks.values())
    ]
    print(f"{len(writing)} of the {len(twins)} twins that can write gave a task that does")
    describe("built-ins", built_in)
    describe("corpus", corpus)
    if options.out:
        write_tasks(options.out, tasks)

    rewards = Counter()
    for name, own in groupby(tasks, lambda task: task.world):
        world = worldfleet.load(name, workspace=workspace.root)
        for task in own:
            with world.episode(task=task) as episode:
                rewards["idle"] += episode.score().reward
                rewards["reference"] += episode.score(play_reference(episode)).reward
    print(f"\nreference {rewards['reference']:,.0f} and idle {rewards['idle']:,.0f} of {len(tasks):,}")


if __name__ == "__main__":
    main()
