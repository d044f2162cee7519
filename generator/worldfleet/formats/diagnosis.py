"""`diagnosis.json`: what an agent is bad at. `docs/diagnosis.md` says how each part is worked out."""

from typing import Literal

from pydantic import Field

from worldfleet.formats.documents import Document, Model

DIAGNOSIS = "diagnosis.json"

FailureKind = Literal[
    "wrong_tool",
    "malformed_call",
    "invented_id",
    "wrong_record",
    "wrong_value",
    "failed_lookup",
    "skipped_step",
    "missed_follow_up",
    "damage",
    "wrong_answer",
    "no_retry",
    "gave_up",
    "ran_out",
]


class Finding(Model):
    """Why one attempt failed."""

    task: str
    sample: int
    world: str
    kind: FailureKind
    tool: str | None
    """`SERVICE.TOOL`, by its real name: the one at which the attempt went wrong."""
    what: str


class Example(Finding):
    instruction: str
    replay: str
    """The command that shows it."""


class Weakness(Model):
    """A world, a tool or a kind of failure."""

    name: str
    failed: int = Field(ge=1)
    """The attempts that it is blamed for."""
    attempts: int = Field(ge=1)
    """Those that it could have been blamed for, at so many `tasks`."""
    tasks: int = Field(ge=1)
    rate: float
    """The mean, over those tasks, of the share of their attempts. Its 95% interval follows."""
    low: float
    high: float
    weight: float = Field(gt=0, le=1)
    """What it is ranked by."""
    kinds: dict[FailureKind, int]
    examples: list[Example]


class Guideline(Model):
    text: str
    by: Literal["rules", "model"]
    tasks: list[str]
    """The ids of some failures that call for it."""


class Diagnosis(Document):
    WHOLE = True

    run: str
    agent: str
    attempts: int
    """Those with a score. The `errors` are not among them, and count towards nothing."""
    errors: int
    kinds: list[Weakness]
    tools: list[Weakness]
    worlds: list[Weakness]
    guidelines: list[Guideline]
    failures: list[Finding]
