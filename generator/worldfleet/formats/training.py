"""What `worldfleet train` writes. `docs/training.md` describes it."""

from typing import Literal

from pydantic import Field

from worldfleet.formats.documents import Document, Model

TRAINING, PLOT = "training.json", "curve.png"

Stage = Literal["supervised", "grpo"]


class Recipe(Model):
    """How to train: first on examples, if there are any, and then by GRPO."""

    warm_start: bool = False
    """Whether the tasks' own solutions are among the examples."""
    epochs: int = Field(default=1, ge=1)
    examples_per_step: int = Field(default=8, ge=1)
    supervised_learning_rate: float = Field(default=2e-4, gt=0, le=1)
    steps: int = Field(default=100, ge=0)
    tasks_per_step: int = Field(default=32, ge=1)
    samples: int = Field(default=8, ge=2)
    updates_per_step: int = Field(default=2, ge=1)
    learning_rate: float = Field(default=2e-5, gt=0, le=1)
    max_turns: int = Field(default=30, ge=1)
    max_reply_tokens: int = Field(default=1024, ge=1)
    context: int | None = Field(default=None, ge=2)
    seed: int = Field(default=0, ge=0, lt=2**32)


class Point(Model):
    """One step of training."""

    stage: Stage
    step: int
    tokens: int
    """Those that had a gradient."""
    seconds: float
    loss: float | None = None
    reward: float | None = None
    """The mean over the rollouts that have one."""
    rollouts: int = 0
    truncated: int = 0
    """Rollouts that reached a limit, and were scored as they stood."""
    groups: int = 0
    """Those whose rewards differed, which alone are learned from."""
    faults: dict[str, int] = {}
    """Rollouts that have no reward, by cause."""


class Training(Document):
    WHOLE = True

    weights: str
    """What it began from."""
    weights_digest: str
    tasks_digest: str
    examples_digest: str
    recipe: Recipe
    left_out: dict[str, str] = {}
    """Why, for each task or example that is not trained on."""
    curve: list[Point] = []
    finished: bool = False

    @property
    def last_stage(self) -> Stage:
        return "grpo" if self.recipe.steps else "supervised"

    @property
    def rewards(self) -> list[float]:
        return [point.reward for point in self.curve if point.reward is not None]
