"""`manifests/NAME.yaml`: a world. `docs/worlds.md` specifies it."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, JsonValue, model_validator

from worldfleet.formats.documents import Document, Misplaced, Model

DEFAULT_NOW = "2026-01-15T09:00:00Z"
MAX_ROUNDS = 20

Event = Literal["insert", "update", "delete"]
Span = dict[Literal["days", "hours", "minutes", "seconds"], Annotated[int, Field(ge=0)]]

_ACTIONS = ("call", "select", "insert", "update", "delete", "advance")
_PARTS = {
    "args": ("call",),
    "values": ("insert", "update"),
    "key": ("update", "delete"),
    "save": ("call", "select", "insert", "update", "delete"),
    "for_each": ("call", "insert", "update", "delete"),
}
_GIVEN = ("now", "today", "new", "old", "row")


def _spelled(pattern: str, advice: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise Misplaced((), f"{text[:80]!r} is not valid here", advice)
        return text

    return AfterValidator(check)


def _no_count(rows: object) -> object:
    if isinstance(rows, int):
        hint = "list them as {SERVICE: {TABLE: [ROW]}}; to have more invented, use `generate --rows N`"
        raise Misplaced((), "these are the rows themselves, and not their number", hint)
    return rows


_UNCOUNTED = BeforeValidator(_no_count)
_TableRows = Annotated[list[dict[str, JsonValue]], _UNCOUNTED]
_ServiceRows = Annotated[dict[str, _TableRows], _UNCOUNTED]

Name = Annotated[
    str, _spelled(r"(?=.{1,64}$)[a-z0-9]+([-_][a-z0-9]+)*", "use lower-case words, joined by hyphens")
]
Prose = Annotated[str, _spelled(r"(?s)\s*\S.*", "write the rule as a colleague would say it")]
ToolPath = Annotated[str, _spelled(r"[^.]+\..+", "write SERVICE.TOOL")]
TablePath = Annotated[str, _spelled(r"[^.]+\.[^.]+", "write SERVICE.TABLE")]
ColumnPath = Annotated[str, _spelled(r"[^.]+\.[^.]+\.[^.]+", "write SERVICE.TABLE.COLUMN")]


class Link(Model):
    """In seeded rows, `column` holds values of `same_as`."""

    column: ColumnPath
    same_as: ColumnPath
    also: dict[str, str] = {}
    """More columns of the row, each with the column of the other row that it copies."""
    one_to_one: bool = False
    """No two rows take the same other row. A key, `unique` or `lookup` column implies it."""


class Step(Model):
    """One of `call`, `select`, `insert`, `update`, `delete` and `advance`."""

    call: ToolPath | None = None
    args: dict[str, JsonValue] = {}
    select: str | None = None
    """A query, whose first row is the step's value."""
    insert: TablePath | None = None
    update: TablePath | None = None
    delete: TablePath | None = None
    key: JsonValue = None
    values: dict[str, JsonValue] = {}
    advance: Span | None = None
    for_each: str | None = None
    """A query. The step is taken once for each of its rows, as `${row}`."""
    save: Annotated[str, _spelled(r"[A-Za-z_]\w*", "use letters, digits and underscores")] | None = None

    @property
    def action(self) -> str:
        return next(action for action in _ACTIONS if getattr(self, action) is not None)

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(getattr(self, action) is not None for action in _ACTIONS) != 1:
            raise Misplaced((), "a step does exactly one thing", f"give one of: {', '.join(_ACTIONS)}")
        for part, actions in _PARTS.items():
            if getattr(self, part) not in (None, {}) and self.action not in actions:
                raise Misplaced((part,), f"`{self.action}` takes no `{part}`", "remove it")
        if self.action in _PARTS["key"] and self.key is None:
            raise Misplaced((self.action,), "it names no row", "add `key`")
        if self.save in _GIVEN:
            raise Misplaced(("save",), f"${{{self.save}}} has a meaning already", "choose another name")
        return self


def _forbid(steps: Sequence[Step], keys: tuple[str | int, ...], actions: Sequence[str], hint: str) -> None:
    for at, step in enumerate(steps):
        if step.action in actions:
            raise Misplaced((*keys, at), f"`{step.action}` cannot be a step here", hint)


class Reaction(Model):
    name: Name
    description: str = ""
    table: TablePath
    after: list[Event] = Field(["insert", "update"], min_length=1)
    when: str | None = None
    """An SQL condition on `${new.COLUMN}` and `${old.COLUMN}`."""
    do: list[Step] = Field(min_length=1)

    @model_validator(mode="after")
    def _takes_no_time(self) -> Self:
        _forbid(self.do, ("do",), ["advance"], "a reaction runs inside the call that caused it")
        return self


class Demonstration(Model):
    given: list[Step] = []
    """Steps after which the invariant still holds."""
    breach: list[Step] = Field(min_length=1)
    mend: list[Step] = []
    other_mends: list[Annotated[list[Step], Field(min_length=1)]] = []

    @property
    def parts(self) -> dict[tuple[str | int, ...], list[Step]]:
        """Each list of steps, by its keys."""
        parts: dict[tuple[str | int, ...], list[Step]] = {("given",): self.given, ("breach",): self.breach}
        parts[("mend",)] = self.mend
        return parts | {("other_mends", at): steps for at, steps in enumerate(self.other_mends)}

    @model_validator(mode="after")
    def _uses_only_tools(self) -> Self:
        for keys, steps in self.parts.items():
            _forbid(steps, keys, ["insert", "update", "delete"], "show what the tools can do: use `call`")
        return self


class Policy(Model):
    """A page of the handbook."""

    name: Name
    policy: Prose


class Invariant(Policy):
    sql: str
    """A query that gives the rows in breach."""
    blocking: bool = False
    from_now_on: bool = False
    """Rows that the query gives on the seed are excused."""
    demonstration: Demonstration | None = None

    @model_validator(mode="after")
    def _is_mended(self) -> Self:
        if self.demonstration and not self.demonstration.mend and not self.blocking:
            raise Misplaced(("demonstration",), "nothing mends the breach", "add `mend`")
        return self


class Company(Model):
    """Whose world it is. Agents are told this, and colleagues' addresses are made from the name."""

    name: Annotated[str, _spelled(r"(?=.{1,80}$)\S.*", "give a name of one line, and at most 80 characters")]
    industry: str = ""
    country: str = ""
    currency: str = ""
    timezone: str = ""
    products: list[Annotated[str, Field(min_length=1)]] = []
    """What it deals in, for invented rows to speak of."""

    @property
    def introduction(self) -> str:
        facts = {"industry": self.industry, "country": self.country, "currency": self.currency}
        facts["time zone"] = self.timezone
        known = "; ".join(f"{label}: {fact}" for label, fact in facts.items() if fact)
        return f"{self.name} ({known})" if known else self.name


class Manifest(Document):
    PAGE = "docs/worlds.md"

    description: str = ""
    company: Company | None = None
    services: list[str] = []
    extends: str | None = None
    """The world that this one is, but for `rounds`. Its own name means the built-in of that name."""
    rounds: int = Field(default=0, ge=0, le=MAX_ROUNDS)
    """Of complexification."""
    seed: int = 0
    locale: str = "en_US"
    now: str = DEFAULT_NOW
    """When an unnamed episode starts."""
    rows: Annotated[dict[str, _ServiceRows], _UNCOUNTED] = {}
    """Rows to add to the seeded ones, by service and table."""
    links: list[Link] = []
    prepare: list[str] = []
    """INSERT, UPDATE and DELETE statements that run once, on the seeded and linked rows."""
    reactions: list[Reaction] = []
    invariants: list[Invariant] = []
    policies: list[Policy] = []
    """Pages of the handbook that no query checks."""

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.extends is None and not self.services:
            raise Misplaced(
                ("services",), "a world has at least one service", "list their names in `services`"
            )
        for key in sorted(self.model_fields_set - {"version", "extends", "rounds"}) if self.extends else ():
            raise Misplaced((key,), f"a world that extends another has no `{key}` of its own", "remove it")
        return self

    @model_validator(mode="after")
    def _names_are_distinct(self) -> Self:
        for group in (("reactions",), ("invariants", "policies")):
            seen = set()
            named = [(part, at, one) for part in group for at, one in enumerate(getattr(self, part))]
            for key, at, one in named:
                if one.name in seen:
                    raise Misplaced((key, at, "name"), f'"{one.name}" is taken', "choose another name")
                seen.add(one.name)
        return self
