"""Local weights as the arena's learner."""

from dataclasses import dataclass
from pathlib import Path

from worldfleet.arena.evaluate import evaluate
from worldfleet.arena.training.course import train
from worldfleet.arena.training.folder import Watch
from worldfleet.arena.training.local import Local
from worldfleet.arena.training.weights import Weights
from worldfleet.arena.worlds import Worlds
from worldfleet.arena.writer import Plan, writing
from worldfleet.build.outcome import Progress
from worldfleet.formats.arena import Trained
from worldfleet.formats.task import read_tasks
from worldfleet.formats.training import Recipe
from worldfleet.llm.react import Limits


@dataclass(frozen=True)
class LocalLearner:
    """It is scored within the limits that it is trained within."""

    recipe: Recipe
    concurrency: int
    progress: Progress
    watch: Watch

    def evaluate(self, weights: str, tasks: Path, out: Path) -> None:
        found, worlds = read_tasks(tasks), Worlds(tasks.parent, tasks.parent)
        local = Local(Weights.find(weights), self.concurrency)
        limits = Limits(self.recipe.max_turns, None, self.recipe.max_reply_tokens)
        worlds.check(found)
        with writing(out, Plan(local.settings(found, limits), found), tasks.parent) as writer:
            evaluate(writer, found, worlds, local, self.progress)

    def train(self, weights: str, tasks: Path, out: Path) -> Trained:
        worlds = Worlds(tasks.parent, tasks.parent)
        training = train(
            weights, tasks, out, worlds, self.recipe, concurrency=self.concurrency, watch=self.watch
        )
        faults = sum(count for point in training.curve for count in point.faults.values())
        return Trained(rewards=training.rewards, faults=faults)
