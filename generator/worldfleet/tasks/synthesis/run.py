"""Makes proven tasks on any number of worlds, in shards that any worker can take."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from random import Random

from worldfleet.build.outcome import Progress
from worldfleet.build.pool import CORES, Pool, attempt, spread
from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.task import Difficulty, Kind, Step, Task, View
from worldfleet.formats.workspace import Workspace
from worldfleet.graph.tools import ToolGraph
from worldfleet.runtime.world import World
from worldfleet.tasks.proof.admit import Proposal, Prover
from worldfleet.tasks.proof.play import Rejected
from worldfleet.tasks.shipping import Shipment, ship
from worldfleet.tasks.synthesis import declines, policies, programs, walks
from worldfleet.tasks.synthesis.aims import Aim, Lean, has_trait, rivals
from worldfleet.tasks.synthesis.menu import Menu
from worldfleet.tasks.synthesis.views import Hardships

Maker = Callable[[ToolGraph, Random, Difficulty, Lean], Proposal]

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
_AGAIN, _OFF = "it was made already", "it is off target"


@dataclass(frozen=True)
class Order:
    count: int
    """For each world."""
    seed: int = 0
    kinds: tuple[Kind, ...] = ()
    difficulty: Difficulty | None = None
    hardships: Hardships = field(default_factory=Hardships)
    aim: Aim = ()
    counts: Mapping[str, int] = field(default_factory=dict)
    """For the worlds that are to give another number than `count`."""
    barred: frozenset[str] = frozenset()
    """Ids and patterns that no task may have."""

    def count_for(self, world: str) -> int:
        return self.counts.get(world, self.count)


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
            world, missing = (
                attempt(partial(ship, pool, workspace), name),
                order.count_for(name) - len(own.tasks),
            )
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
            progress(finished, sum(map(order.count_for, made)))

    # Two shards may make the same task, so another round makes up for those.
    while wanting := {
        name: own
        for name, own in made.items()
        if len(own.tasks) < order.count_for(name) and not (own.exhausted or own.error)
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
    kinds = {kind: _MAKERS[kind][1] for kind in kinds_of(graph) if kind in (order.kinds or _MAKERS)}
    menu = Menu(graph, kinds, order.aim, insistent=bool(order.kinds or order.difficulty))
    made, draw = Made(), 0
    while menu and len(made.tasks) < order.count:
        rng = Random(f"{world.name} {order.seed} {shard} {(draw := draw + 1)}")
        lean, kind = menu.draw(rng)
        [difficulty] = (
            [order.difficulty] if order.difficulty else rng.choices(list(_MIX), list(_MIX.values()))
        )
        try:
            proposal = _MAKERS[kind][0](graph, rng, difficulty, lean)
            if (name := prover.id_of(proposal)) in made.tasks or name in taken or name in order.barred:
                raise Rejected(_AGAIN)
            task = prover.admit(proposal, partial(_view, graph, order.hardships, lean, rng))
            if order.difficulty not in (None, task.difficulty):
                raise Rejected("it is of another difficulty")
            if lean.trait and not has_trait(task, lean.trait, graph):
                raise Rejected(_OFF)
            if task.pattern in order.barred:
                raise Rejected("its pattern is held out")
        except Rejected as rejected:
            made.rejections[rejected.reason] += 1
            menu.failed(lean, kind)
        else:
            made.tasks[task.id] = task
            menu.gave(lean, kind)
    made.exhausted = not menu
    return made


def _view(graph: ToolGraph, hardships: Hardships, lean: Lean, rng: Random, steps: Sequence[Step]) -> View:
    """The prover asks for it before the proof, so a task without its tool costs little."""
    if lean.tool and all(f"{step.service}.{step.tool}" != lean.tool for step in steps):
        raise Rejected(_OFF)
    if lean.trait == "faults":
        hardships = replace(hardships, faults=1)
    confusing = steps if lean.trait == "rivals" else ()
    decoys = {one for step in confusing for one in rivals(graph, step.service, step.tool)}
    return hardships.view(graph.world.tools(), steps, rng, decoys)
