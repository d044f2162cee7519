"""Running the agents that need no model: on workers, when there is enough to do."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from worldfleet.arena import agents
from worldfleet.arena.attempt import Attempt, Job
from worldfleet.arena.worlds import Worlds
from worldfleet.build.pool import CORES, Pool, spread
from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.run import Trajectory
from worldfleet.runtime.world import World
from worldfleet.tasks.shipping import Shipment

Agent = Callable[[Attempt], None]

AGENTS: dict[str, Agent] = {"reference": agents.reference, "idle": agents.idle}
WORTH_WORKERS, BATCH = 500, 100


@dataclass(frozen=True)
class _Batch:
    agent: Agent
    world: Shipment
    jobs: Sequence[Job]


def run_scripted(
    agent: Agent, jobs: Sequence[Job], worlds: Worlds, keep: Callable[[Trajectory], None], pool: Pool = CORES
) -> None:
    if len(jobs) < WORTH_WORKERS and not pool.is_remote:
        for job in jobs:
            keep(_attempt(agent, worlds.of(job.task), job))
        return
    singly: list[_Batch] = []

    def done(batch: _Batch, result: list[Trajectory] | WorldfleetError) -> None:
        if not isinstance(result, WorldfleetError):
            for trajectory in result:
                keep(trajectory)
        elif len(batch.jobs) > 1:  # One task may have killed the workers, and the others are not to blame.
            singly.extend(replace(batch, jobs=[job]) for job in batch.jobs)
        else:
            keep(Attempt(batch.jobs[0]).failed(result))

    spread(_play, _batches(agent, jobs, worlds, pool), done, pool)
    spread(_play, singly, done, pool)


def _batches(agent: Agent, jobs: Sequence[Job], worlds: Worlds, pool: Pool) -> Iterator[_Batch]:
    by_world = defaultdict(list)
    for job in jobs:
        by_world[worlds.shipped(job.task, pool)].append(job)
    size = min(BATCH, len(jobs) // pool.size + 1)
    for world, own in by_world.items():
        yield from (_Batch(agent, world, own[at : at + size]) for at in range(0, len(own), size))


def _play(batch: _Batch) -> list[Trajectory]:
    world = batch.world.open()
    return [_attempt(batch.agent, world, job) for job in batch.jobs]


def _attempt(agent: Agent, world: World, job: Job) -> Trajectory:
    with Attempt(job) as attempt:
        attempt.begin(world)
        agent(attempt)
        attempt.score()
    return attempt.trajectory()
