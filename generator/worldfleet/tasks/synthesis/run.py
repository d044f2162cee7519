"""Makes proven tasks on any number of worlds, in shards that any worker can take."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from random import Random

from worldfleet.build.outcome import Progress
from worldfleet.build.pool import CORES, Pool, attempt, spread
from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.task import Difficulty, Kind, Task
from worldfleet.formats.workspace import Workspace
from worldfleet.graph.tools import ToolGraph
from worldfleet.runtime.world import World
from worldfleet.tasks.proof.admit import Proposal, Prover
from worldfleet.tasks.proof.play import Rejected
from worldfleet.tasks.shipping import Shipment, ship
from worldfleet.tasks.synthesis import declines, policies, programs, walks
from worldfleet.tasks.synthesis.views import Hardships

Maker = Callable[[ToolGraph, Random, Difficulty], Proposal]

_MAKERS: dict[Kind, tuple[Maker, int]] = {
    "graph": (walks.walk, 15),
    "program": (programs.program, 2),
    "policy": (policies.follow_through, 5),
    "repair": (policies.repair, 2),
    "decline": (declines.decline, 1),
}
"""With the weight of each kind."""
_MIX: dict[Difficulty, int] = {"easy": 1, "medium": 2, "hard": 7}
_SHARD = 200
_PATIENCE = 60
"""Failures in a row after which a kind has nothing more to give. One that never gave any has a third."""


@dataclass(frozen=True)
class Order:
    count: int
    """For each world."""
    seed: int = 0
    kinds: tuple[Kind, ...] = ()
    difficulty: Difficulty | None = None
    hardships: Hardships = field(default_factory=Hardships)


@dataclass
class Made:
    tasks: dict[str, Task] = field(default_factory=dict)
    rejections: Counter[str] = field(default_factory=Counter)
    exhausted: bool = False
    error: str | None = None


@dataclass(frozen=True)
class _Shard:
    world: Shipment
    order: Order
    number: int
    taken: frozenset[str]


def synthesize(
    workspace: Workspace,
    worlds: Sequence[str],
    order: Order,
    progress: Progress | None = None,
    pool: Pool = CORES,
) -> dict[str, Made]:
    """The result depends on the order alone, and not on the number of workers."""
    made = {world: Made() for world in worlds}
    numbers, finished = Counter[str](), 0

    def shards() -> Iterator[_Shard]:
        for name, own in wanting.items():
            world, missing = attempt(partial(ship, pool, workspace), name), order.count - len(own.tasks)
            if isinstance(world, WorldfleetError):
                own.error = world.line
                continue
            for start in range(0, missing, _SHARD):
                numbers[name] += 1
                part = replace(order, count=min(_SHARD, missing - start))
                yield _Shard(world, part, numbers[name], frozenset(own.tasks))

    def done(shard: _Shard, result: Made | WorldfleetError) -> None:
        nonlocal finished
        results[shard.world.name, shard.number] = (
            result if isinstance(result, Made) else Made(error=result.line)
        )
        finished += shard.order.count * (not shard.taken)
        if progress:
            progress(finished, order.count * len(made))

    # Two shards may make the same task, so another round makes up for those.
    while wanting := {
        name: own
        for name, own in made.items()
        if len(own.tasks) < order.count and not (own.exhausted or own.error)
    }:
        results: dict[tuple[str, int], Made] = {}
        spread(_make, shards(), done, pool)
        for (world, _), result in sorted(results.items()):
            own = made[world]
            own.rejections += result.rejections + Counter(
                {_AGAIN: len(own.tasks.keys() & result.tasks.keys())}
            )
            own.tasks |= result.tasks
            own.exhausted, own.error = own.exhausted or result.exhausted, own.error or result.error
    return made


_AGAIN = "it was made already"


def _make(shard: _Shard) -> Made:
    return make_tasks(shard.world.open(), shard.order, shard.number, shard.taken)


@lru_cache(maxsize=1)
def _bench(world: World, _: int) -> tuple[ToolGraph, Prover]:
    graph = ToolGraph(world)
    return graph, Prover(world, graph.records)


def kinds_of(graph: ToolGraph) -> list[Kind]:
    lacking = {"policy", "repair"} if not policies.mendable(graph.world) else set()
    lacking |= set() if declines.guarded(graph) else {"decline"}
    return [kind for kind in _MAKERS if kind not in lacking]


def make_tasks(world: World, order: Order, shard: int = 1, taken: frozenset[str] = frozenset()) -> Made:
    """In this process."""
    graph, prover = _bench(world, id(world.program))
    made, tools, draw = Made(), world.tools(), 0
    left = {
        kind: _PATIENCE // (1 if order.kinds or order.difficulty else 3)
        for kind in kinds_of(graph)
        if kind in (order.kinds or _MAKERS)
    }
    while left and len(made.tasks) < order.count:
        rng = Random(f"{world.name} {order.seed} {shard} {(draw := draw + 1)}")
        [kind] = rng.choices(list(left), [_MAKERS[kind][1] for kind in left])
        [difficulty] = (
            [order.difficulty] if order.difficulty else rng.choices(list(_MIX), list(_MIX.values()))
        )
        try:
            proposal = _MAKERS[kind][0](graph, rng, difficulty)
            if (name := prover.id_of(proposal)) in made.tasks or name in taken:
                raise Rejected(_AGAIN)
            task = prover.admit(proposal, lambda steps: order.hardships.view(tools, steps, rng))  # noqa: B023
            if order.difficulty not in (None, task.difficulty):
                raise Rejected("it is of another difficulty")
        except Rejected as rejected:
            made.rejections[rejected.reason] += 1
            left[kind] -= 1
            if not left[kind]:
                del left[kind]
        else:
            made.tasks[task.id], left[kind] = task, _PATIENCE
    made.exhausted = not left
    return made
