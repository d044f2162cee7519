"""`tool_tests/SERVICE/FUNCTION.yaml`: one tool's test cases.

Any string in a step may hold `${name}` or `${name.field.0}`: a value that an earlier step saved with
`save`. A string that is only that takes the value's own type, or the type that the tool's schema asks for.
`$${` is a plain `${`.
"""

from typing import Literal, Self

from pydantic import Field, JsonValue, model_validator

from worldfleet.formats.documents import Document, Model

Values = dict[str, JsonValue]
Origin = Literal["blueprint", "independent", "recording"]


class ExpectedChange(Model):
    op: Literal["insert", "update", "delete"]
    table: str
    values: Values = {}
    """Columns that the row holds after the call; for a delete, before it."""
    only: list[str] | None = None
    """The only columns that an update may alter, time stamps aside."""


class Step(Model):
    """Calls a tool, or arranges the state: one of `call`, `insert` and `select`."""

    call: str | None = None
    args: Values = {}
    insert: str | None = None
    """A table to add a row of `values` to, as `db.insert` would."""
    select: str | None = None
    """A table to take the oldest row from that matches `values`, as `db.find` would."""
    values: Values = {}
    save: str | None = None
    """A name for the row; for a call, for its result."""

    refused: bool | str = False
    """The call is refused; if this is text, with a message that holds it."""
    result: JsonValue = None
    """The result holds this: objects may have more keys, and lists match item for item."""
    has: list[JsonValue] = []
    """Each is somewhere in the result: a scalar as a value, an object as part of an object."""
    lacks: list[JsonValue] = []
    shown: JsonValue = None
    """In a `raw` case, the client's result holds this: lists need only start so, and null is anything."""
    changes: list[ExpectedChange] | None = None
    """All that the call changes, in any order."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(part is not None for part in (self.call, self.insert, self.select)) != 1:
            raise ValueError("a step has exactly one of `call`, `insert` and `select`")
        if self.call is None and (self.args or self.refused or self.changes is not None):
            raise ValueError("`args`, `refused` and `changes` belong to a `call`")
        if self.call is not None and self.values:
            raise ValueError("a `call` takes `args`, not `values`")
        if self.refused and (self.result is not None or self.has or self.lacks or self.save):
            raise ValueError("a refused call has no result to check or save")
        return self

    @property
    def expects_result(self) -> bool:
        """`result: null` is an expectation; leaving `result` out is none."""
        return "result" in self.model_fields_set

    @property
    def asserts(self) -> bool:
        """Whether the step checks more than that a call returns."""
        finds_a_row = self.select is not None and self.values
        checks_result = self.expects_result or self.has or self.lacks or self.shown is not None
        return bool(self.refused or checks_result or self.changes is not None or finds_a_row)


class Case(Model):
    name: str
    origin: Origin = "independent"
    empty: bool = False
    """It starts without the seeded rows, but for those of tables that fix their own number."""
    raw: bool = False
    """Its steps look at what functions return, before any result template shapes it."""
    steps: list[Step] = Field(min_length=1)


class ToolCases(Document):
    PAGE = "docs/gate.md"

    tool: str
    cases: list[Case]
