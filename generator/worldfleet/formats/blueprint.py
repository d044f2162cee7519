"""`blueprint.yaml`: what a spec means. `docs/blueprint.md` describes each key."""

from typing import Literal, NamedTuple, Self

from pydantic import Field, JsonValue, model_validator

from worldfleet.formats.documents import Document, Misplaced, Model
from worldfleet.formats.results import Template
from worldfleet.formats.tables import Identifier, Table, check_references

Operation = Literal["create", "get", "list", "update", "upsert", "delete", "copy", "switch", "none"]

COMPARISONS = ("eq", "ne", "gt", "gte", "lt", "lte", "contains", "prefix", "or_all", "include", "exclude")
COLUMN_ROLES = ("key", "set", "merge", "add", "remove", "filter")
TABLE_ROLES = ("check", "children", "within")
LIST_ROLES = ("search", "query", "limit", "offset", "page", "cursor", "sort", "order", "fields")
BARE_ROLES = (*LIST_ROLES, "spread", "dry_run", "ignore", "refuse")

_WRITING = ("set", "spread", "dry_run")
_ROLES_OF: dict[str, tuple[str, ...]] = {
    "create": (*_WRITING, "children"),
    "get": ("key", "fields"),
    "list": ("filter", "within", *LIST_ROLES),
    "update": ("key", *_WRITING, "merge", "add", "remove"),
    "upsert": ("key", *_WRITING),
    "delete": ("key", "dry_run"),
    "copy": ("key", *_WRITING),
}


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
    sets: dict[str, JsonValue] = {}
    """Fixed values to write. Arguments override them. `$now` is the time of the call."""
    requires: dict[str, list[JsonValue]] = {}
    """The call is refused unless the row's column holds one of these."""
    forbids: dict[str, list[JsonValue]] = {}
    """The call is refused if the row's column holds one of these."""
    sort: str | None = None
    """A list's order when the call gives none."""
    embed: list[str] = []
    """Tables whose rows that refer to the result are included in it."""
    result: Template = None
    """How the result looks to a client."""
    text: Template = None
    """The result's text content, where that is not the result itself."""
    by: str | None = None
    """The parameter by which a `switch` chooses among its `cases`."""
    cases: dict[str, "Plan"] = {}

    def roles(self) -> dict[str, Role]:
        return {path: Role.parse(text) for path, text in self.params.items()}


class Blueprint(Document):
    tables: dict[Identifier, Table] = {}
    tools: dict[str, Plan] = {}

    @model_validator(mode="after")
    def _names_resolve(self) -> Self:
        check_references(self.tables)
        for name, plan in self.tools.items():
            self._check(plan, ("tools", name))
        return self

    def _check(self, plan: Plan, keys: tuple[str, ...]) -> None:
        if plan.op == "none":
            return
        if plan.op == "switch":
            if not plan.by or not plan.cases:
                raise Misplaced(keys, "a switch needs `by` and `cases`")
            for value, case in plan.cases.items():
                self._check(case, (*keys, "cases", value))
            return
        for name in (plan.table or "", *plan.also, *plan.embed):
            if name not in self.tables:
                raise Misplaced.unknown(keys, "table", name, self.tables)
        table = self.tables[plan.table or ""]
        for part in ("where", "sets", "requires", "forbids"):
            for name in getattr(plan, part):
                if name.partition("__")[0] not in table.columns:
                    raise Misplaced.unknown((*keys, part, name), "column", name, table.columns)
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
        if role.kind == "filter" and role.detail and role.detail not in COMPARISONS:
            raise Misplaced.unknown(keys, "comparison", role.detail, COMPARISONS)
        if role.kind in ("within", "children") and role.detail not in self.tables[role.target].columns:
            raise Misplaced.unknown(keys, "column", role.detail, self.tables[role.target].columns)
