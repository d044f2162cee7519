"""`summary.json`: the results of a run. `docs/evaluation.md` says how each figure is worked out."""

from worldfleet.formats.dialogue import Stop, Usage
from worldfleet.formats.documents import Document, Model
from worldfleet.formats.run import Cause, Check, Settings


class Estimate(Model):
    """A mean over `tasks` tasks, and its 95% interval."""

    k: int
    value: float
    low: float
    high: float
    tasks: int


class Group(Model):
    """Each attempt at one of its tasks is counted once: passed, failed, an error, or still pending."""

    tasks: int
    passed: int
    failed: int
    errors: int
    pending: int
    pass_at_k: list[Estimate]
    """That at least one of k attempts passes."""
    pass_hat_k: list[Estimate]
    """That all of k attempts pass."""


class Failure(Model):
    task: str
    sample: int
    stop: Stop | None
    missed: list[Check]


class Error(Cause):
    task: str
    sample: int


class Summary(Document):
    WHOLE = True

    settings: Settings
    overall: Group
    by_world: dict[str, Group]
    by_kind: dict[str, Group]
    by_difficulty: dict[str, Group]
    failures: list[Failure]
    errors: list[Error]
    repeated: int
    """Earlier attempts that ended in an error, and were made again."""
    usage: Usage
