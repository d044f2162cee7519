"""Runs each job as a Ray task."""

import asyncio
import re
from collections.abc import Callable
from functools import partial
from typing import Any

import ray
from ray.exceptions import RayError, RayTaskError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from worldfleet.build.cluster.release import release
from worldfleet.build.pool import Job, Pool, PoolLost, Result, T, WorkerDied, attempt
from worldfleet.formats.errors import WorldfleetError

_PATIENCE = 15
"""Seconds that a job waits, between looks at whether the cluster has any CPU left."""
_ADD_A_NODE = "add a node that has some: ray start --address HOST:PORT --num-cpus N"


class Cluster(Pool):
    """The one that this process is connected to."""

    is_remote = True

    def __init__(self) -> None:
        """Raises `PoolLost` now, and not halfway through, if a node cannot run jobs."""
        if not (nodes := _working_nodes()):
            raise PoolLost("the Ray cluster has no CPUs", _ADD_A_NODE)
        # Two for each CPU, so that none waits for the driver.
        self.size = 2 * sum(int(node["Resources"]["CPU"]) for node in nodes)
        self._task = ray.remote(max_retries=0)(_perform)
        places = [NodeAffinitySchedulingStrategy(node["NodeID"], soft=False) for node in nodes]
        probes = [self._task.options(num_cpus=0, scheduling_strategy=place) for place in places]
        for probe in [probe.remote(release(), bool, None) for probe in probes]:
            try:
                ray.get(probe)
            except RayTaskError as error:
                raise _unfit(error) from None
            except RayError:
                continue  # The node has just died, and Ray gives it no job.

    def share(self, value: T) -> Callable[[], T]:
        return partial(_fetch, ray.put(value))

    async def run_once(self, work: Callable[[Job], Result], job: Job) -> Result | WorldfleetError:
        task = self._task.remote(release(), work, job)
        answer: asyncio.Future[Result | WorldfleetError] = asyncio.wrap_future(task.future())
        try:
            while not answer.done():
                await asyncio.wait([answer], timeout=_PATIENCE)
                if not answer.done() and not _working_nodes():
                    raise PoolLost("the Ray cluster has no CPUs left", _ADD_A_NODE)
            return answer.result()
        except RayTaskError as error:
            raise _unfit(error) from None
        except RayError:
            raise WorkerDied from None
        finally:
            answer.cancel()


def _perform(wanted: str, work: Callable[[Job], Result], job: Job) -> Result | WorldfleetError:
    """A node may have joined since the first check, so every job makes it again."""
    if release() != wanted:
        raise ImportError(f"it has {release()}")
    return attempt(work, job)


def _fetch(reference: Any) -> Any:
    return ray.get(reference)


def _working_nodes() -> list[dict[str, Any]]:
    return [node for node in ray.nodes() if node["Alive"] and node["Resources"].get("CPU", 0) >= 1]


def _unfit(error: RayTaskError) -> PoolLost:
    """A job's own faults come back as values, so this one is its node's."""
    node = re.search(r"ip=([^,)]+)", str(error))  # Only its text keeps that.
    cause = str(error.cause).strip().rpartition("\n")[2]
    return PoolLost(
        f"{f'the Ray node {node[1]}' if node else 'a Ray node'} cannot run jobs: {cause}",
        f"install what this machine has on every node: {release()}",
    )
