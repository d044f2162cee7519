"""A recording: what a client and a real server said, as JSON Lines. `docs/recording.md` describes it."""

import json
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Self

from pydantic import Field, TypeAdapter, ValidationError

from worldfleet.formats.documents import Model
from worldfleet.formats.errors import BadInput, NewerFormat

VERSION = 1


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
        for number, line in enumerate(text.split("\n"), 1):
            if line.strip():
                recording._take(_parse_line(line, f"{place}:{number}", first=not recording.sessions))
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


def _parse_line(text: str, place: str, *, first: bool) -> Line:
    hint = "give a file that `worldfleet record` wrote" if first else "remove that line"
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise BadInput(f"{place}: is not a line of JSON", hint) from None
    if first and not (isinstance(data, dict) and data.get("kind") == "start"):
        raise BadInput(f"{place}: is not the start of a recording", hint)
    if isinstance(data, dict) and isinstance(version := data.get("version"), int) and version > VERSION:
        message = f"{place}: has format version {version}, and this release reads up to {VERSION}"
        raise NewerFormat(message, "upgrade worldfleet")
    try:
        return _LINE.validate_python(data)
    except ValidationError as error:
        fault = error.errors()[0]
        raise BadInput(f"{place}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}", hint) from None
