"""The files of an arena's folder. `docs/arena.md` describes them."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from worldfleet.formats.diagnosis import FailureKind, Weakness
from worldfleet.formats.documents import Document, Misplaced, Model
from worldfleet.formats.task import Difficulty, Kind
from worldfleet.formats.training import Recipe

SETTINGS, RESULTS, REPORT = "arena.json", "results.json", "report.html"

ArmName = Literal["targeted", "control"]


class ArenaSettings(Document):
    """`arena.json`."""

    WHOLE = True

    weights: str
    weights_digest: str
    pool: list[str]
    """The worlds that were named. With none, those that the workspace had at the start."""
    rounds: int = Field(ge=1)
    control: bool
    worlds_per_round: int = Field(ge=1)
    probe_tasks: int = Field(ge=1)
    train_tasks: int = Field(ge=1)
    held_out_tasks: int = Field(ge=1)
    held_out_tasks_digest: str | None = None
    """Of the user's own set."""
    by: Literal["world", "pattern"] = "world"
    kinds: list[Kind] = []
    difficulty: Difficulty | None = None
    max_tools: int | None = None
    recipe: Recipe
    """Of each training. Its seed is the arena's, and its limits hold for scoring too."""

    def flat(self) -> dict[str, Any]:
        return self.model_dump(exclude={"version", "recipe"}) | self.recipe.model_dump()


class Stocked(Model):
    category: str
    rounds: int
    """Of complexification, that it came with."""


class Stocktake(Document):
    """`worlds/pool.json`."""

    worlds: dict[str, Stocked]


class Growth(Document):
    """`complexified.json`."""

    rounds: dict[str, int] = {}
    """How many the arena has added to each world, so far."""
    refusals: list[str] = []
    """Why some weak world got no more this time."""


class Trained(Document):
    """`trained.json`."""

    rewards: list[float] = []
    """The mean of each step."""
    faults: int = 0
    """Rollouts that had no reward."""


class Interval(Model):
    """A mean over `tasks` tasks, and its 95% interval."""

    value: float
    low: float
    high: float
    tasks: int


class Scored(Model):
    run: str
    """Its folder, within the arena's."""
    rate: Interval
    errors: int
    kinds: dict[FailureKind, int]
    passed: dict[str, float]
    """The share of each task's scored attempts."""


class Arm(Model):
    tasks: dict[str, int]
    """How many it trained on in this round, by world."""
    on_weak_tools: int
    """Those whose solution uses a tool that the round's diagnosis blames."""
    weights: str
    """Their folder, within the arena's."""
    rewards: list[float]
    faults: int
    held_out: Scored
    gain: Interval
    """Over `before`, task by task."""


class Round(Model):
    number: int
    worlds: dict[str, str]
    """With the category of each."""
    probe: Scored
    weak_kinds: list[Weakness]
    weak_tools: list[Weakness]
    weak_worlds: list[Weakness]
    growth: Growth
    arms: dict[ArmName, Arm]
    lead: Interval | None
    """Of the targeted arm over the control, task by task."""

    @model_validator(mode="after")
    def _has_the_targeted_arm(self) -> Self:
        if "targeted" not in self.arms:
            raise Misplaced(
                ("arms",), "the targeted arm is missing", "the same `worldfleet arena` writes it anew"
            )
        return self


class Results(Document):
    """`results.json`."""

    WHOLE = True

    settings: ArenaSettings
    held_out_worlds: list[str]
    held_out_digest: str
    before: Scored
    rounds: list[Round]

    @property
    def errors(self) -> int:
        """Where the arms share their work, it counts once."""
        arms = {arm.weights: arm for one in self.rounds for arm in one.arms.values()}.values()
        runs = [self.before, *(one.probe for one in self.rounds), *(arm.held_out for arm in arms)]
        return sum(run.errors for run in runs) + sum(arm.faults for arm in arms)
