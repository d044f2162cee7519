"""Conversations to fine-tune on: JSON Lines in the chat format, in which runs and traces are exported."""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, Json, model_validator

from worldfleet.formats.documents import Document, json_lines, read_text
from worldfleet.formats.errors import BadInput


class Called(BaseModel):
    name: str
    arguments: dict[str, Any] | Json[dict[str, Any]] = {}


class Call(BaseModel):
    id: str = "call00000"
    type: Literal["function"] = "function"
    function: Called


class Said(BaseModel):
    role: Literal["system", "user", "assistant", "tool"]
    content: str | None = None
    tool_calls: list[Call] | None = None
    tool_call_id: str | None = None


class Signature(BaseModel):
    name: str
    description: str = ""
    parameters: dict[str, Any] = {}


class Offer(BaseModel):
    type: Literal["function"] = "function"
    function: Signature


class Example(Document):
    """Other keys say where it came from, and are not read."""

    model_config = ConfigDict(extra="ignore")

    messages: list[Said] = Field(min_length=2)
    tools: list[Offer] = []
    accepted: bool = True
    """A trace's rejected answers are not to be imitated."""

    @model_validator(mode="after")
    def _is_an_exchange(self) -> Self:
        roles = [message.role for message in self.messages]
        if "assistant" not in roles or "user" not in roles[: roles.index("assistant")]:
            raise ValueError("it needs a message of the user, and then one of the assistant")
        return self


def read_examples(path: Path) -> dict[str, Example]:
    """By the place of each."""
    lines = json_lines(read_text(path), path, "each line is one conversation, as a JSON object")
    examples = {place: Example.of_line(data, place, "see docs/training.md") for place, data in lines}
    if not examples:
        raise BadInput(f"{path}: holds no conversations", "see `worldfleet export-trajectories --help`")
    return examples
