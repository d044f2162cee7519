"""Making a stage's tasks: as many as are asked for, fresh, and sharing nothing with the held-out set."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from worldfleet.arena.rounds.stock import Stock
from worldfleet.build.pool import Pool
from worldfleet.formats.arena import ArenaSettings, Growth
from worldfleet.formats.errors import BadInput, WorldfleetError
from worldfleet.formats.task import Task
from worldfleet.runtime.world import World
from worldfleet.tasks.sets.exporting import export
from worldfleet.tasks.sets.leakage import alike, patterns_of
from worldfleet.tasks.synthesis.aims import Aim
from worldfleet.tasks.synthesis.run import Order, synthesize
from worldfleet.tasks.synthesis.views import Hardships

_PASSES = 8
"""Each makes up for the worlds that ran dry, and for tasks that read like a held-out one."""


@dataclass(frozen=True)
class Need:
    label: str
    """Equal needs with equal labels give equal tasks."""
    count: int
    worlds: Sequence[str]
    growth: Growth = field(default_factory=Growth)
    aim: Aim = ()
    weights: Mapping[str, float] = field(default_factory=dict)
    """Of the worlds that the aim is for. What they cannot give is made up with no aim, on all."""
    used: Collection[str] = ()
    """The ids of earlier tasks."""


@dataclass(frozen=True)
class Supply:
    stock: Stock
    settings: ArenaSettings
    pool: Pool
    held_out: Sequence[Task] = ()

    def make(self, need: Need) -> list[Task]:
        self.stock.grow(need.worlds, need.growth)
        rng, tasks, rejections = (
            Random(f"{self.settings.recipe.seed} {need.label}"),
            list[Task](),
            Counter[str](),
        )
        barred = {*need.used, *(pattern for task in self.held_out for pattern in patterns_of(task))}
        for aim, weights in (need.aim, dict(need.weights)), ((), dict.fromkeys(need.worlds, 1.0)):
            for _ in range(_PASSES):
                if not weights or len(tasks) == need.count:
                    break
                counts = apportion(need.count - len(tasks), weights)
                order = replace(self._order(rng), aim=aim, counts=counts, barred=frozenset(barred))
                for world, made in synthesize(
                    self.stock.workspace, list(counts), order, pool=self.pool
                ).items():
                    if made.error:
                        raise WorldfleetError(f"{world}: {made.error}", "the same command resumes the arena")
                    if made.exhausted:
                        del weights[world]
                    near = {one.first for one in alike(list(made.tasks.values()), self.held_out)}
                    tasks += [task for task in made.tasks.values() if task.id not in near]
                    barred |= made.tasks.keys()
                    rejections += made.rejections
        if not tasks:
            why = "".join(f", mostly because {reason}" for reason, _ in rejections.most_common(1))
            hint = "start another arena with more worlds, or with fewer limits on its tasks"
            raise BadInput(f"{need.label}: {', '.join(need.worlds)} gave no task{why}", hint)
        return rng.sample(tasks, len(tasks))

    def write(self, tasks: Sequence[Task], out: Path) -> None:
        """With their worlds as they are now, so that they replay whatever becomes of those."""
        workspace = self.stock.workspace
        worlds = {name: World.load(workspace, name) for name in {task.world for task in tasks}}
        export(tasks, lambda task: worlds[task.world], out)

    def _order(self, rng: Random) -> Order:
        own = self.settings
        return Order(
            0, rng.getrandbits(32), tuple(own.kinds), own.difficulty, Hardships(max_tools=own.max_tools)
        )


def apportion(total: int, weights: Mapping[str, float]) -> dict[str, int]:
    """Whole numbers that add up to `total`, by the largest remainders. Zeros are left out."""
    exact = {name: total * weight / sum(weights.values()) for name, weight in weights.items()}
    counts = Counter({name: int(share) for name, share in exact.items()})
    counts.update(sorted(exact, key=lambda name: counts[name] - exact[name])[: total - counts.total()])
    return dict(+counts)
