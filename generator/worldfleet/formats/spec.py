"""`spec.json`: one service's tools, as its source describes them."""

from typing import Any, Literal

from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.documents import Document, Model

Schema = dict[str, Any]
Place = Literal["path", "query", "header", "cookie", "body"]


class Endpoint(Model):
    """The HTTP operation that a tool stands for."""

    method: str
    path: str
    tags: list[str] = []
    places: dict[str, Place] = {}
    """Where each parameter goes; `body` is the whole body. Any other parameter is a field of the body."""
    sends: str | None = None
    """The media type of a body that is a file, and not data."""
    gives: str | None = None
    """The same, of the response."""


class ToolSpec(Model):
    name: str
    description: str = ""
    input_schema: Schema
    """Has `type: object` and `properties` at its root, and no `$ref` anywhere."""
    output_schema: Schema | None = None
    annotations: dict[str, Any] = {}
    """MCP tool annotations, in MCP's spelling (`title`, `readOnlyHint`, ...)."""
    repairs: list[str] = []
    """What was changed so that clients accept the tool, a sentence each."""
    http: Endpoint | None = None


class Skipped(Model):
    """A source, or a tool within one, that could not be used."""

    source: str
    reason: str


class Spec(Document):
    name: str
    description: str = ""
    source: str = ""
    """Where it came from: a file's name, a URL or a command, without secrets or folders."""
    commit: str = ""
    """Of the repository that it was read from."""
    licence: str = ""
    """As the source states it, if it does."""
    tools: list[ToolSpec]
    skipped: list[Skipped] = []
    blueprint: Blueprint | None = None
    """What the tools mean, where the source itself says so. Nothing is then inferred."""
