"""`report.json`: what the gate found. Only the tools that it marks as kept are served."""

from typing import Literal

from worldfleet.formats.cases import Origin
from worldfleet.formats.documents import Document, Model

Kind = Literal["stateful", "computed", "lookup"]


class CaseResult(Model):
    name: str
    origin: Origin
    failure: str | None = None


class ToolReport(Model):
    name: str
    kept: bool
    reason: str | None = None
    """Why the tool was dropped."""
    kind: Kind | None = None
    cases: list[CaseResult] = []
    reads: list[str] = []
    writes: list[str] = []
    destructive: bool = False
    """It was seen to delete or overwrite."""

    @property
    def passed(self) -> int:
        return sum(case.failure is None for case in self.cases)


class Report(Document):
    digest: str
    """Of the files that were gated. When they no longer match, the report says nothing about them."""
    min_accuracy: float = 0.5
    tools: list[ToolReport]
