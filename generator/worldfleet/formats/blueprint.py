"""`blueprint.yaml`: what a spec means. `docs/blueprint.md` describes each key."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, Self

from pydantic import Field, JsonValue, model_validator

from worldfleet.formats.documents import Document, Misplaced, Model
from worldfleet.formats.results import Refusals, Template
from worldfleet.formats.tables import Identifier, Table, check_references

Operation = Literal[
    "create", "get", "list", "count", "update", "upsert", "delete", "copy", "switch", "python", "none"
]

TOGGLES = ("include", "exclude", "only")
"""The comparisons that a boolean turns on. Each may name a value: `include:completed`."""
COMPARISONS = ("eq", "ne", "gt", "gte", "lt", "lte", "contains", "prefix", "or_all", "present", *TOGGLES)
COLUMN_ROLES = ("key", "set", "merge", "add", "remove", "filter")
TABLE_ROLES = ("check", "children", "within")
LIST_ROLES = ("search", "similar", "query", "limit", "offset", "page", "cursor", "sort", "order", "fields")

_WRITING = ("set", "spread", "dry_run")
_ROLES_OF: dict[str, tuple[str, ...]] = {
    "create": (*_WRITING, "children"),
    "get": ("key", "fields"),
    "list": ("filter", "within", *LIST_ROLES),
    "count": ("filter", "within", "search", "similar", "query"),
    "update": ("key", "filter", "query", *_WRITING, "merge", "add", "remove", "field", "value"),
    "upsert": ("key", *_WRITING, "merge", "add"),
    "delete": ("key", "filter", "query", "dry_run"),
    "copy": ("key", *_WRITING),
}


def is_comparison(text: str) -> bool:
    word, _, value = text.partition(":")
    return text in COMPARISONS or (word in TOGGLES and bool(value))


class Role(NamedTuple):
    """What a parameter is for, written as words: `filter created_at gte`."""

    kind: str
    target: str = ""
    detail: str = ""

    @classmethod
    def parse(cls, text: str) -> Self:
        words = text.split()
        if not 1 <= len(words) <= 3:
            raise ValueError("a role is one to three words")
        return cls(*words)

    def __str__(self) -> str:
        return " ".join(word for word in self if word)


class Plan(Model):
    """What one tool does."""

    op: Operation
    table: str | None = None
    also: list[str] = []
    """More tables that a `get` or `list` looks in."""
    confidence: float = Field(default=1.0, ge=0, le=1)
    reason: str | None = None
    """Why the tool is not modelled, when `op` is `none`."""
    params: dict[str, str] = {}
    """Each parameter's role, by its path in the arguments."""
    where: dict[str, JsonValue] = {}
    """Fixed conditions on the rows meant, as `db.list` takes them. Arguments override them."""
    each: bool = False
    """An `update` or a `delete` is of every row that matches, and takes no keys."""
    moves_to: str | None = None
    """A deleted row's like-named columns become a new row of this table, to which `sets` applies."""
    sets: dict[str, JsonValue] = {}
    """Fixed values to write. Arguments override them. `$now` is the time of the call."""
    requires: dict[str, list[JsonValue]] = {}
    """The call is refused unless the row's column holds one of these."""
    forbids: dict[str, list[JsonValue]] = {}
    """The call is refused if the row's column holds one of these."""
    blocked_by: dict[str, dict[str, JsonValue]] = {}
    """The call is refused while a row of one of these tables refers to the row and meets the conditions."""
    skips: bool = False
    """A key that names nothing, or a new row that exists already, is passed over and not refused."""
    limit: int | None = Field(default=None, gt=0)
    """The size of a list's page when the call gives none."""
    sort: str | None = None
    """A list's order when the call gives none."""
    embed: list[str] = []
    """Tables whose rows that refer to the result are included in it."""
    result: Template = None
    """How the result looks to a client."""
    text: Template = None
    """The result's text content, where that is not the result itself."""
    refusals: Refusals = {}
    """How this tool's refusals of each kind look."""
    by: str | None = None
    """The parameter by which a `switch` chooses among its `cases`."""
    cases: dict[str, "Plan"] = {}
    does: str | None = None
    """What a `python` tool must do, in words."""
    code: str | None = None
    """A `python` tool's function, and whatever imports, constants and helpers it needs."""

    @property
    def result_table(self) -> str:
        return self.moves_to or self.table or ""

    def columns(self) -> Iterator[tuple[tuple[str, ...], str, str]]:
        """Each column or condition that is named outside `params`, after its place and its table."""
        for part in ("where", "sets", "requires", "forbids"):
            table = self.result_table if part == "sets" else self.table or ""
            yield from (((part,), table, name) for name in getattr(self, part))
        for table, conditions in self.blocked_by.items():
            yield from ((("blocked_by", table), table, name) for name in conditions)

    def roles(self) -> dict[str, Role]:
        return {path: Role.parse(text) for path, text in self.params.items()}


class Blueprint(Document):
    PAGE = "docs/blueprint.md"

    tables: dict[Identifier, Table] = {}
    tools: dict[str, Plan] = {}
    refusals: Refusals = {}
    """How refusals of each kind look, for all tools."""
    refusals_are_errors: bool = True
    """Whether a refusal is marked `isError`."""

    @model_validator(mode="after")
    def _names_resolve(self) -> Self:
        check_references(self.tables)
        for name, plan in self.tools.items():
            self._check(plan, ("tools", name))
        return self

    def _check(self, plan: Plan, keys: tuple[str, ...]) -> None:
        if plan.op != "python" and plan.code is not None:
            raise Misplaced((*keys, "code"), "only a `python` plan has code", "write `op: python`")
        if plan.op == "python" and "cases" in keys[2:]:
            raise Misplaced(keys, "one case of a switch cannot be Python", "make the whole tool `python`")
        if plan.op in ("none", "python"):
            return
        if plan.op == "switch":
            if not plan.by or not plan.cases:
                raise Misplaced(keys, "a switch needs `by` and `cases`")
            for value, case in plan.cases.items():
                self._check(case, (*keys, "cases", value))
            return
        for name in (plan.table or "", plan.result_table, *plan.also, *plan.embed, *plan.blocked_by):
            if name not in self.tables:
                raise Misplaced.unknown(keys, "table", name, self.tables)
        table = self.tables[plan.table or ""]
        for part, table_name, name in plan.columns():
            if name.partition("__")[0] not in (columns := self.tables[table_name].columns):
                raise Misplaced.unknown((*keys, *part, name), "column", name, columns)
        for path, text in plan.params.items():
            self._check_role(text, plan, table, (*keys, "params", path))

    def _check_role(self, text: str, plan: Plan, table: Table, keys: tuple[str, ...]) -> None:
        try:
            role = Role.parse(text)
        except ValueError as error:
            raise Misplaced(keys, str(error)) from None
        allowed = (*_ROLES_OF[plan.op], "check", "ignore", "refuse")
        if role.kind not in allowed:
            raise Misplaced.unknown(keys, f"{plan.op} role", role.kind, allowed)
        if role.kind in COLUMN_ROLES and role.target not in table.columns:
            raise Misplaced.unknown(keys, "column", role.target, table.columns)
        if role.kind in TABLE_ROLES and role.target not in self.tables:
            raise Misplaced.unknown(keys, "table", role.target, self.tables)
        if role.kind == "filter" and role.detail and not is_comparison(role.detail):
            raise Misplaced.unknown(keys, "comparison", role.detail, COMPARISONS)
        if role.kind in ("within", "children") and role.detail not in self.tables[role.target].columns:
            raise Misplaced.unknown(keys, "column", role.detail, self.tables[role.target].columns)
