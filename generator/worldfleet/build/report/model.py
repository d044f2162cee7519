"""A report as data. `worldfleet report --json` prints it, and `docs/reports.md` describes each key."""

from collections.abc import Iterable
from typing import Literal, Self

from pydantic import field_serializer

from worldfleet.formats.cases import Origin
from worldfleet.formats.documents import Model
from worldfleet.formats.report import CaseResult, Disagreement, Kind
from worldfleet.formats.spec import Skipped

Status = Literal["kept", "not_modelled", "failed"]
Use = Literal["honoured", "ignored", "refused", "read", "unknown"]
"""`read` is all that edited code shows: that it looks at the parameter, not what it makes of it."""


STATUS_LABELS: dict[Status, str] = {"kept": "kept", "not_modelled": "not modelled", "failed": "failed"}
USE_LABELS: dict[Use, str] = {
    "honoured": "honoured",
    "ignored": "ignored",
    "refused": "refused",
    "read": "read by edited code",
    "unknown": "unknown",
}


class Share(Model):
    count: int = 0
    total: int = 0

    @classmethod
    def sum(cls, shares: Iterable[Self | None]) -> Self:
        known = [share for share in shares if share]
        return cls(count=sum(share.count for share in known), total=sum(share.total for share in known))

    @property
    def percent(self) -> str:
        return percent(self.count, self.total)

    def __str__(self) -> str:
        return f"{self.count:,} of {self.total:,} ({self.percent})"


def percent(count: int, total: int) -> str:
    """Rounded, but never to 0% or 100% unless it is that exactly."""
    if not total:
        return "-"
    if 0 < count * 100 < total:
        return "<1%"
    if total * 99 < count * 100 < total * 100:
        return f"{count * 1000 // total / 10}%"
    return f"{round(count * 100 / total)}%"


class Failure(CaseResult):
    command: str
    """Runs the case again."""


class Survivor(Model):
    line: int
    change: str


class Mutants(Model):
    caught: Share
    by_origin: dict[Origin, int]
    """How many the cases of each origin catch on their own."""
    survivors: list[Survivor]


class Fault(Model):
    kind: str
    message: str


class ToolQuality(Model):
    name: str
    description: str
    function: str | None
    status: Status
    reason: str | None
    reason_kind: str | None
    kind: Kind | None
    code: Literal["blueprint", "edited"] | None
    """Whether its function is the one that the blueprint gives. None if it has no function."""
    confidence: float | None
    accuracy: dict[Origin, Share]
    failures: list[Failure]
    mutants: Mutants | None = None
    parameters: dict[str, Use]
    agreement: Share | None
    disagreements: list[Disagreement]
    faults: list[Fault]
    estimated_tokens: int

    @property
    def cases(self) -> Share:
        return Share.sum(self.accuracy.values())

    @property
    def clean(self) -> bool:
        return self.status == "kept" and not self.failures

    def having(self, use: Use) -> list[str]:
        return [path for path, own in self.parameters.items() if own == use]


class Bar(Model):
    kind: str
    label: str
    count: int


class Summary(Model):
    tools: int
    statuses: dict[Status, int]
    clean: Share
    """The tools that are kept and pass every case, which is what `--fail-under` compares."""
    kinds: dict[Kind, int]
    accuracy: dict[Origin, Share]
    mutants: Share | None
    agreement: Share | None
    parameters: dict[Use, int]
    estimated_tokens: int
    funnel: list[Bar]
    reasons: list[Bar]
    faults: list[Bar]

    @field_serializer("funnel", "reasons", "faults")
    def _counts(self, bars: list[Bar]) -> dict[str, int]:
        return {bar.kind: bar.count for bar in bars}

    @property
    def cases(self) -> Share:
        return Share.sum(self.accuracy.values())


class ServiceQuality(Model):
    name: str
    source: str
    summary: Summary
    tools: list[ToolQuality]
    faults: list[Fault]
    """Those of the spec as a whole."""
    notes: list[str]


class Quality(Model):
    version: int = 1
    summary: Summary
    services: list[ServiceQuality]
    skipped: list[Skipped]
