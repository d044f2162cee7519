"""`report.json`: what the gate found. Only the tools that it marks as kept are served."""

from typing import Literal

from worldfleet.formats.cases import Origin, Values
from worldfleet.formats.documents import Document, Model

Kind = Literal["stateful", "computed", "lookup"]

MIN_ACCURACY = 0.5
"""A tool must pass more than this share of its cases. A user may ask for more, never for less."""


class Call(Model):
    tool: str
    arguments: Values


class CaseResult(Model):
    name: str
    origin: Origin
    failure: str | None = None
    step: int | None = None
    """The step that failed, counted from 1."""
    call: Call | None = None
    """The call that it made, with its placeholders filled."""


class Disagreement(Model):
    number: int
    """The call's place among all the calls of the recording, counted from 1."""
    arguments: Values
    difference: str


class Agreement(Model):
    """How a tool answers when the real server's recorded calls are made again, ids and times aside."""

    calls: int
    agreed: int
    disagreements: list[Disagreement] = []
    """The first few."""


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
    agreement: Agreement | None = None

    @property
    def passed(self) -> int:
        return sum(case.failure is None for case in self.cases)


class Report(Document):
    digest: str
    """Of the files that were gated. When they no longer match, the report says nothing about them."""
    min_accuracy: float = MIN_ACCURACY
    tools: list[ToolReport]
    strays: list[str] = []
    """What is wrong with each test file that belongs to no tool."""
