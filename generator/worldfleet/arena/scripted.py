"""Running the agents that need no model: on every core, when there is enough to do."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from worldfleet.arena import agents
from worldfleet.arena.attempt import Attempt, Job
from worldfleet.arena.worlds import Worlds
from worldfleet.build.pool import spread
from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.run import Trajectory
from worldfleet.formats.workspace import Workspace
from worldfleet.runtime.world import World

Agent = Callable[[Attempt], None]

AGENTS: dict[str, Agent] = {"reference": agents.reference, "idle": agents.idle}
WORTH_WORKERS, BATCH = 500, 100


@dataclass(frozen=True)
class _Batch:
    """Jobs on one world."""

    agent: Agent
    root: Path
    jobs: Sequence[Job]


def run_scripted(
    agent: Agent, jobs: Sequence[Job], worlds: Worlds, keep: Callable[[Trajectory], None]
) -> None:
    if len(jobs) < WORTH_WORKERS:
        for job in jobs:
            keep(_attempt(agent, worlds.of(job.task), job))
        return

    def done(batch: _Batch, result: list[Trajectory] | WorldfleetError) -> None:
        if isinstance(result, WorldfleetError):
            result = [Attempt(job).failed(result) for job in batch.jobs]
        for trajectory in result:
            keep(trajectory)

    spread(_play, _batches(agent, jobs, worlds), done)


def _batches(agent: Agent, jobs: Sequence[Job], worlds: Worlds) -> Iterator[_Batch]:
    by_world = defaultdict(list)
    for job in jobs:
        by_world[worlds.root_of(job.task), job.task.world].append(job)
    for (root, _), own in by_world.items():
        yield from (_Batch(agent, root, own[at : at + BATCH]) for at in range(0, len(own), BATCH))


def _play(batch: _Batch) -> list[Trajectory]:
    task = batch.jobs[0].task
    world = _world(batch.root, task.world, task.world_digest)
    return [_attempt(batch.agent, world, job) for job in batch.jobs]


@lru_cache(maxsize=1)
def _world(root: Path, name: str, _digest: str) -> World:
    return World.load(Workspace(root), name)


def _attempt(agent: Agent, world: World, job: Job) -> Trajectory:
    with Attempt(job) as attempt:
        attempt.begin(world)
        agent(attempt)
        attempt.score()
    return attempt.trajectory()
