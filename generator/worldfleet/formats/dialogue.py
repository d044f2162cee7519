"""What passed between an agent and its tools."""

from typing import Any, Literal

from worldfleet.formats.documents import Model


class Usage(Model):
    """Tokens read and written by a model."""

    input: int = 0
    output: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(input=self.input + other.input, output=self.output + other.output)

    @property
    def total(self) -> int:
        return self.input + self.output


class ToolUse(Model):
    name: str
    """As the agent wrote it."""
    arguments: dict[str, Any] | str
    """Text if the agent's was not a JSON object."""
    outcome: Literal["ok", "refused", "malformed", "unknown", "fault"]
    """A `malformed` call, or one to an `unknown` tool, never reached the world."""
    result: str
    """The text that the agent was given."""
    service: str | None = None
    tool: str | None = None
    """With `service`, the world's own name for the tool, which a task may mask."""


class Turn(Model):
    """One reply of the agent, and the results of its calls."""

    text: str = ""
    calls: list[ToolUse] = []
    usage: Usage = Usage()
    trimmed: int = 0
    """Characters cut from earlier results, to fit the request for this reply into the model's context."""


Stop = Literal["answered", "turns", "tokens", "context"]
"""Why an agent stopped: it gave its answer, or it reached that limit."""
LIMITS: dict[Stop | None, str] = {
    "turns": "ran out of turns",
    "tokens": "ran out of tokens",
    "context": "filled its context",
}
