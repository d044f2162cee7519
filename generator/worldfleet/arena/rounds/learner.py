"""Local weights as the arena's learner."""

from dataclasses import dataclass
from pathlib import Path

from worldfleet.arena.training.course import Pace, train
from worldfleet.arena.training.evaluating import evaluate_weights
from worldfleet.arena.training.folder import Watch
from worldfleet.arena.worlds import Worlds
from worldfleet.build.outcome import Progress
from worldfleet.formats.arena import Trained
from worldfleet.formats.training import Recipe
from worldfleet.llm.react import Limits


@dataclass(frozen=True)
class LocalLearner:
    """It is scored within the limits that it is trained within."""

    recipe: Recipe
    samples: int
    pace: Pace
    progress: Progress
    watch: Watch

    def evaluate(self, weights: str, tasks: Path, out: Path) -> None:
        limits = Limits(self.recipe.max_turns, None, self.recipe.max_reply_tokens)
        evaluate_weights(
            weights,
            tasks,
            out,
            self._worlds(tasks),
            limits,
            samples=self.samples,
            concurrency=self.pace.concurrency,
            progress=self.progress,
        )

    def train(self, weights: str, tasks: Path, out: Path) -> Trained:
        training = train(
            weights, tasks, out, self._worlds(tasks), self.recipe, pace=self.pace, watch=self.watch
        )
        faults = sum(count for point in training.curve for count in point.faults.values())
        return Trained(rewards=training.rewards, faults=faults)

    def _worlds(self, tasks: Path) -> Worlds:
        return Worlds(tasks.parent, tasks.parent)
