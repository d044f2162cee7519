"""What every job that a model can do looks like, whoever drives it.

A job is a state machine. It has some open *steps*; each has a *brief*; an *answer* to it gets a *verdict*.
A job knows nothing of models, clients, rounds or traces: `build.authoring.desk` keeps those, for an
endpoint and for an MCP client alike.

For a new kind of job, subclass `Job`, and give the class to a `Desk`.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from worldfleet.formats.spec import Schema
from worldfleet.formats.workspace import Workspace


@dataclass(frozen=True)
class Brief:
    """All that an author needs for one step. It has seen no documentation, and no earlier step."""

    guide: str
    """The rules, and the answer's form with an example: the system message. Like steps share it."""
    task: str
    """The matter of this step. Findings on an earlier attempt are added by the desk."""
    schema: Schema
    """Of the answer, which is an object. Not every author is held to it, so the job checks for itself."""


@dataclass(frozen=True)
class Verdict:
    findings: Sequence[str] = ()
    """What is wrong, each with its place and remedy. With any, the step stays open for another attempt."""
    notes: Sequence[str] = ()
    """What came of the answer, for the author's information."""

    @property
    def accepted(self) -> bool:
        return not self.findings


@dataclass(frozen=True)
class Published:
    succeeded: bool
    notes: Sequence[str]
    """What was written, and what the user can do next."""
    undone: Sequence[str] = ()
    """What of the author's work was left out, and why."""


class Job(ABC):
    """Its methods are called one at a time, off the event loop, and on a job that was just restored.

    The same answers must lead to the same briefs, so that cached replies are found again.
    """

    kind: ClassVar[str]

    @property
    @abstractmethod
    def name(self) -> str:
        """Of what it makes: a valid service or world name."""

    @abstractmethod
    def dump(self) -> dict[str, Any]:
        """Its whole state, as JSON."""

    @classmethod
    @abstractmethod
    def restore(cls, workspace: Workspace, state: dict[str, Any]) -> Self: ...

    @abstractmethod
    def steps(self) -> list[str]:
        """Those that can be answered now, in any order. With none, the job is finished."""

    @abstractmethod
    def brief(self, step: str) -> Brief: ...

    @abstractmethod
    def submit(self, step: str, answer: dict[str, Any]) -> Verdict:
        """Take what is good in `answer`, and close the step unless there are findings.

        Raising `BadInput` is the same as one finding, with nothing taken.
        """

    @abstractmethod
    def give_up(self, step: str) -> None:
        """Close a step that has used its rounds, or that its author skips."""

    @abstractmethod
    def findings(self) -> list[str]:
        """How the draft stands: what works, and what does not."""

    @abstractmethod
    def publish(self, workspace: Workspace) -> Published:
        """Write the draft as it stands. Raises `BadInput`, with nothing written, if it is too soon."""
