"""A construction: a job that a model works on, and the trace of all that it was asked and answered.

An open one is `.worldfleet/drafts/NAME.json`. Once it ends, it is `.worldfleet/traces/NAME.N.json`.
"""

from typing import Any, Literal

from worldfleet.formats.documents import Document, Model

Ending = Literal["open", "succeeded", "failed", "abandoned"]


class Attempt(Model):
    step: str
    author: str
    """The model's name, or the MCP client's."""
    guide: str
    prompt: str
    reply: str
    accepted: bool
    findings: list[str] = []


class Construction(Document):
    kind: str
    name: str
    origin: str
    """A digest of what the job started from. A job with the same origin resumes this one."""
    rounds: int
    """How many attempts each step gets."""
    outcome: Ending = "open"
    attempts: list[Attempt] = []
    given_up: list[str] = []
    """The steps that ended with no accepted answer."""
    state: dict[str, Any] = {}
    """The job's own, while it is open. It is no part of the format."""

    def attempts_at(self, step: str) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.step == step]
