"""The rounds. Each stage is skipped if its work is on disk, so resuming is playing again from the start."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Protocol

from worldfleet.arena.diagnosis.acts import solution_tools
from worldfleet.arena.diagnosis.lessons import aim_of
from worldfleet.arena.diagnosis.run import diagnose
from worldfleet.arena.rounds.folder import BEFORE, HELD_OUT, WORLDS, holding, kept
from worldfleet.arena.rounds.held_out import check_apart, make_held_out, open_worlds
from worldfleet.arena.rounds.scores import difference, scored
from worldfleet.arena.rounds.stock import Stock
from worldfleet.arena.rounds.supply import Need, Supply
from worldfleet.arena.worlds import Worlds
from worldfleet.build.pool import Pool
from worldfleet.formats.arena import (
    RESULTS,
    ArenaSettings,
    Arm,
    ArmName,
    Growth,
    Results,
    Round,
    Scored,
    Trained,
)
from worldfleet.formats.diagnosis import DIAGNOSIS, Diagnosis
from worldfleet.formats.run import TASKS, Run
from worldfleet.formats.task import Task, read_tasks
from worldfleet.formats.writing import write_whole
from worldfleet.tasks.sets.exporting import export

_NAMED = 3
"""How many weaknesses of each sort a round's results give."""


class Learner(Protocol):
    """Each method resumes its own work in `out`. A task file has its worlds beside it."""

    def evaluate(self, weights: str, tasks: Path, out: Path) -> None:
        """Leaves a run in `out`, with every attempt made."""

    def train(self, weights: str, tasks: Path, out: Path) -> Trained:
        """Afterwards `out` names the new weights."""


@dataclass(frozen=True)
class Means:
    learner: Learner
    workspace: Path
    pool: Pool
    announce: Callable[[str], None]
    """Is told of each stage that is not done yet, as it starts."""


@dataclass
class _Standing:
    """What an arm takes into the next round."""

    weights: str
    used: set[str] = field(default_factory=set)


def play(
    folder: Path, settings: ArenaSettings, means: Means, own_set: Path | None = None
) -> Iterator[Results]:
    """The results so far, after the first score and after each round. `own_set` is a held-out task file."""
    with holding(folder, settings):
        supply = Supply(Stock.at(folder / WORLDS, settings.pool, means.workspace), settings, means.pool)
        if not (folder / HELD_OUT).exists():
            means.announce("making the held-out set")
            if own_set:
                worlds = Worlds(means.workspace, own_set.parent)
                export(read_tasks(own_set), worlds.of, folder / HELD_OUT)
            else:
                make_held_out(supply, folder / HELD_OUT)
        arena = _Arena(folder, replace(supply, held_out=read_tasks(folder / HELD_OUT / TASKS)), means)
        reached = len(Results.read(path).rounds) if (path := folder / RESULTS).exists() else 0
        for results in arena.play():
            if len(results.rounds) >= reached:  # Resuming goes through the earlier rounds again.
                write_whole(path, results.to_json())
            yield results


class _Arena:
    def __init__(self, folder: Path, supply: Supply, means: Means) -> None:
        self._folder, self._supply, self._means, self._settings = folder, supply, means, supply.settings
        self._open = open_worlds(supply.stock, supply.held_out, self._settings.by)
        self._targeted, self._control = _Standing(self._settings.weights), _Standing(self._settings.weights)
        self._growth = Growth()

    def play(self) -> Iterator[Results]:
        before, _ = self._score(self._settings.weights, self._folder / HELD_OUT, self._folder / BEFORE)
        results = Results(
            settings=self._settings,
            held_out_worlds=sorted({task.world for task in self._supply.held_out}),
            held_out_digest=Run.read(self._folder / BEFORE).settings.tasks_digest,
            before=before,
            rounds=[],
        )
        yield results
        for number in range(1, self._settings.rounds + 1):
            results.rounds.append(self._round(number, before))
            yield results

    def _round(self, number: int, before: Scored) -> Round:
        settings, stock, place = self._settings, self._supply.stock, self._folder / f"round-{number}"
        targeted, control = self._targeted, self._control
        worlds = stock.sample(
            self._open, settings.worlds_per_round, Random(f"{settings.recipe.seed} round {number}")
        )
        need = Need(f"probe {number}", settings.probe_tasks, worlds, self._growth, used=targeted.used)
        probes = {task.id for task in self._tasks(need, place / "probe")}
        probe, diagnosis = self._score(targeted.weights, place / "probe", place / "probe-run")
        self._growth = kept(place / "complexified.json", Growth, lambda: self._complexify(diagnosis, probe))

        need = Need(f"round {number}", settings.train_tasks, worlds, self._growth, aim_of(diagnosis))
        need = replace(need, weights={world.name: world.weight for world in diagnosis.worlds})
        is_same = not need.aim and not self._growth.rounds and targeted.weights == control.weights
        targeted.used, control.used = targeted.used | probes, control.used | probes
        arms: dict[ArmName, Arm] = {
            "targeted": self._arm(targeted, need, place / "targeted", diagnosis, before)
        }
        if is_same:  # With nothing to aim at, the control would do just that again.
            self._control = replace(targeted)
        if settings.control:
            need = Need(need.label, sum(arms["targeted"].tasks.values()), worlds)
            arms["control"] = (
                arms["targeted"]
                if is_same
                else self._arm(control, need, place / "control", diagnosis, before)
            )
        return Round(
            number=number,
            worlds={name: stock.worlds[name].category for name in worlds},
            probe=probe,
            weak_kinds=diagnosis.kinds[:_NAMED],
            weak_tools=diagnosis.tools[:_NAMED],
            weak_worlds=diagnosis.worlds[:_NAMED],
            growth=self._growth,
            arms=arms,
            lead=difference(arms["targeted"].held_out, arms["control"].held_out)
            if settings.control
            else None,
        )

    def _complexify(self, diagnosis: Diagnosis, probe: Scored) -> Growth:
        """A world is weak if it fails as often as the probe does."""
        weak = [world.name for world in diagnosis.worlds if round(world.rate + probe.rate.value, 5) >= 1]
        if weak:
            self._means.announce(f"complexifying {', '.join(weak)}")
        return self._supply.stock.complexified(weak, self._growth)

    def _arm(self, standing: _Standing, need: Need, place: Path, diagnosis: Diagnosis, before: Scored) -> Arm:
        tasks = self._tasks(replace(need, used=standing.used), place / "tasks")

        def train() -> Trained:
            self._announce(place / "training", "training")
            return self._means.learner.train(standing.weights, place / "tasks" / TASKS, place / "training")

        trained = kept(place / "trained.json", Trained, train)
        standing.weights, standing.used = str(place / "training"), standing.used | {task.id for task in tasks}
        held_out, _ = self._score(standing.weights, self._folder / HELD_OUT, place / "held-out-run")
        weak = {tool.name for tool in diagnosis.tools}
        return Arm(
            tasks=dict(Counter(task.world for task in tasks).most_common()),
            on_weak_tools=sum(not weak.isdisjoint(solution_tools(task)) for task in tasks),
            weights=self._within(place / "training"),
            rewards=trained.rewards,
            faults=trained.faults,
            held_out=held_out,
            gain=difference(held_out, before),
        )

    def _tasks(self, need: Need, place: Path) -> list[Task]:
        if not place.exists():
            self._announce(place, "making tasks")
            self._supply.write(self._supply.make(need), place)
        check_apart(tasks := read_tasks(place / TASKS), place, self._supply.held_out, self._settings.by)
        return tasks

    def _score(self, weights: str, tasks: Path, place: Path) -> tuple[Scored, Diagnosis]:
        def evaluate() -> Diagnosis:
            self._announce(place, "evaluating")
            self._means.learner.evaluate(weights, tasks / TASKS, place)
            return diagnose(Run.read(place), tasks)

        diagnosis = kept(place / DIAGNOSIS, Diagnosis, evaluate)
        return scored(Run.read(place), self._within(place), diagnosis), diagnosis

    def _announce(self, place: Path, doing: str) -> None:
        self._means.announce(f"{self._within(place)}: {doing}")

    def _within(self, place: Path) -> str:
        return place.relative_to(self._folder).as_posix()
