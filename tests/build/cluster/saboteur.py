"""Runs a command whose second job really kills its worker or its node: `worker|node ARGUMENT...`.

It says on standard error what each node sees of the workspace's folder, and that the driver saw the death.
"""

import os
import sys
from functools import partial
from itertools import count
from pathlib import Path

from tests.build.jobs import die_afterwards, kill_node

from worldfleet.build.cluster.connecting import unobtrusive
from worldfleet.build.pool import WorkerDied
from worldfleet.cli.main import main

victim, *arguments = sys.argv[1:]
with unobtrusive():
    import ray
    from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

    from worldfleet.build.cluster import workers

real, numbers = workers.Cluster.run_once, count(1)


async def run_once(cluster, work, job):
    if next(numbers) != 2:
        return await real(cluster, work, job)
    for node in workers._working_nodes():
        place = NodeAffinitySchedulingStrategy(node["NodeID"], soft=False)
        listing = ray.remote(num_cpus=0, scheduling_strategy=place)(lambda path: os.listdir(path))  # noqa: PTH208
        print(f"sees {ray.get(listing.remote(Path.cwd().parent))}", file=sys.stderr)
    doomed = object.__new__(workers.Cluster)
    doomed._task = cluster._task.options(resources={"spare": 1}) if victim == "node" else cluster._task
    try:
        return await real(doomed, partial(kill_node if victim == "node" else die_afterwards, work), job)
    except WorkerDied:
        print("died", file=sys.stderr)
        raise


workers.Cluster.run_once = run_once
main(arguments)
