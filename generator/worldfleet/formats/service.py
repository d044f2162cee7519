"""`service.yaml`: what a service's tables mean, how to seed them, and which function is which tool."""

from typing import Self

from pydantic import Field, model_validator

from worldfleet.formats.documents import Document, Model
from worldfleet.formats.limits import MAX_ROWS
from worldfleet.formats.results import Refusals, Template
from worldfleet.formats.tables import Identifier, Table, check_references


class ToolEntry(Model):
    function: str
    """The function in `tools.py`, and the name of the tool's file in `tool_tests/`."""
    not_modelled: str | None = None
    """Why the author wrote no such function. Once someone writes one, this no longer counts."""
    result: Template = None
    """How what the function returns looks to a client."""
    text: Template = None
    """The result's text content, where that is not the result itself."""
    refusals: Refusals = {}
    """How this tool's refusals of each kind look."""


class Service(Document):
    seed: int = 0
    rows: int = Field(default=20, ge=0, le=MAX_ROWS)
    """How many rows a typical table is seeded with."""
    tables: dict[Identifier, Table] = {}
    tools: dict[str, ToolEntry] = {}
    refusals: Refusals = {}
    """How refusals of each kind look, for all tools."""
    refusals_are_errors: bool = True
    """Whether a refusal is marked `isError`."""

    @model_validator(mode="after")
    def _references_resolve(self) -> Self:
        check_references(self.tables)
        return self
