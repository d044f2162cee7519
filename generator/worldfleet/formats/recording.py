"""A recording: what a client and a real server said, as JSON Lines. `docs/recording.md` describes it."""

import json
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Self

from pydantic import Field, TypeAdapter, ValidationError

from worldfleet.formats.documents import Model, json_lines, misfit
from worldfleet.formats.errors import BadInput, check_version

VERSION = 1
_HINT = "give a file that `worldfleet record` wrote, or remove that line"


class Start(Model):
    """Begins a session: one run of `worldfleet record`."""

    kind: Literal["start"] = "start"
    version: int = VERSION
    source: str


class Greeting(Model):
    kind: Literal["server"] = "server"
    name: str
    instructions: str = ""


class Tools(Model):
    """One page of the tool list, as it was sent."""

    kind: Literal["tools"] = "tools"
    tools: list[Any]


class Exchange(Model):
    """A call, and the MCP result or else the protocol error that answered it."""

    kind: Literal["call"] = "call"
    tool: str
    arguments: dict[str, Any] = {}
    result: dict[str, Any] | None = None
    error: dict[str, Any] | None = None


Line = Start | Greeting | Tools | Exchange
_LINE: TypeAdapter[Line] = TypeAdapter(Annotated[Line, Field(discriminator="kind")])


def to_line(line: Line) -> str:
    data = {name: value for name, value in line.model_dump().items() if value is not None}
    return json.dumps(data, ensure_ascii=False).encode(errors="replace").decode() + "\n"


@dataclass
class Recording:
    source: str = ""
    name: str = ""
    instructions: str = ""
    tools: dict[str, Any] = field(default_factory=dict)
    """The latest entry for each name."""
    sessions: list[list[Exchange]] = field(default_factory=list)

    @classmethod
    def parse(cls, text: str, place: str) -> Self:
        recording = cls()
        for line, data in json_lines(text, place, _HINT):
            recording._take(_parse_line(data, line, first=not recording.sessions))
        if not recording.sessions:
            raise BadInput(f"{place}: is empty", "make one with: worldfleet record SOURCE --out FILE")
        return recording

    def _take(self, line: Line) -> None:
        if isinstance(line, Start):
            self.source = line.source
            self.sessions.append([])
        elif isinstance(line, Greeting):
            self.name, self.instructions = line.name, line.instructions
        elif isinstance(line, Tools):
            named = (tool for tool in line.tools if isinstance(tool, dict))
            self.tools |= {tool["name"]: tool for tool in named if isinstance(tool.get("name"), str)}
        else:
            self.sessions[-1].append(line)


def _parse_line(data: object, place: str, *, first: bool) -> Line:
    if first and not (isinstance(data, dict) and data.get("kind") == "start"):
        raise BadInput(f"{place}: is not the start of a recording", _HINT)
    if isinstance(data, dict):
        check_version(place, data.get("version"), VERSION)
    try:
        return _LINE.validate_python(data)
    except ValidationError as error:
        raise misfit(error, place, _HINT) from None
