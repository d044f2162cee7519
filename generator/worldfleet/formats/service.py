"""`service.yaml`: what a service's tables mean, how to seed them, and which function is which tool."""

from typing import Self

from pydantic import Field, model_validator

from worldfleet.formats.documents import Document, Model
from worldfleet.formats.results import Template
from worldfleet.formats.tables import Identifier, Table, check_references


class ToolEntry(Model):
    function: str
    """The function in `tools.py`, and the name of the tool's file in `tool_tests/`."""
    not_modelled: str | None = None
    """Why the author wrote no such function."""
    result: Template = None
    """How what the function returns looks to a client."""
    text: Template = None
    """The result's text content, where that is not the result itself."""


class Service(Document):
    seed: int = 0
    rows: int = Field(default=20, ge=0)
    """How many rows a typical table is seeded with."""
    tables: dict[Identifier, Table] = {}
    tools: dict[str, ToolEntry] = {}

    @model_validator(mode="after")
    def _references_resolve(self) -> Self:
        check_references(self.tables)
        return self
