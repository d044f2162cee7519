"""One plan beside its tool's schema: the facts that the code and its tests must agree on."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from pydantic import JsonValue

from worldfleet.authors import parameters
from worldfleet.formats.blueprint import Plan, Role
from worldfleet.formats.spec import Schema, ToolSpec
from worldfleet.formats.tables import Table
from worldfleet.runtime.db.cells import as_boolean, as_number, as_text
from worldfleet.runtime.db.results import embedded_as


@dataclass(frozen=True)
class Action:
    tool: ToolSpec
    plan: Plan
    tables: Mapping[str, Table]
    chosen: Mapping[str, JsonValue] = field(default_factory=dict)
    """The arguments that lead a switch to this plan."""

    @property
    def table_name(self) -> str:
        return self.plan.table or ""

    @property
    def table(self) -> Table:
        return self.tables[self.table_name]

    @cached_property
    def roles(self) -> dict[str, Role]:
        """Each role by its path. A list of keys or of objects to spread is a batch, even without `[]`."""
        roles = {}
        for path, role in self.plan.roles().items():
            listed = role.kind in ("key", "spread") and self.type_of(path) == "array"
            roles[f"{path}[]" if listed and "[]" not in self.steps(path) else path] = role
        return roles

    def having(self, *kinds: str) -> dict[str, Role]:
        return {path: role for path, role in self.roles.items() if role.kind in kinds}

    def steps(self, path: str) -> list[str]:
        return parameters.steps(self.tool.input_schema, path) or [path]

    def schema(self, path: str) -> Schema:
        return parameters.declared_at(self.tool.input_schema, path)

    def type_of(self, path: str) -> str | None:
        return parameters.plain(self.schema(path)).get("type")

    def default(self, path: str) -> JsonValue:
        value: JsonValue = parameters.plain(self.schema(path)).get("default")
        return None if value in ("", [], {}) else value

    def required(self, path: str) -> bool:
        return parameters.is_required(self.tool.input_schema, path)

    def itemwise(self, *kinds: str) -> bool:
        """Whether a parameter with one of these roles is given once for each item of a list."""
        return any("[]" in self.steps(path) for path in self.having(*kinds))

    @cached_property
    def batch(self) -> bool:
        return self.itemwise("key", "set", "spread", "merge", "field")

    @property
    def tallies(self) -> bool:
        """Whether the result says how many rows there were, and gives none of them."""
        return self.plan.op == "count" or self.plan.each

    def embedded_as(self, child: str) -> str:
        return embedded_as(child, self.table_name)

    @cached_property
    def naming(self) -> list[str]:
        """The key parameters that name the row itself, where the others say whose it is."""
        own = (self.table.key, *self.table.lookup)
        keys = self.having("key")
        return [path for path, role in keys.items() if role.target in own] or [
            path for path, role in keys.items() if not self.table.columns[role.target].refers
        ]

    @cached_property
    def target(self) -> Literal["keyed", "first", "latest", "matching"]:
        """How rows are found: by keys, as the table's first, as the latest that fits, or by conditions."""
        plan, table = self.plan, self.table
        if self.tallies or (plan.op in ("update", "delete") and self.having("query")):
            return "matching"
        keys = {role.target for role in self.having("key").values()}
        if not keys:
            return "latest" if plan.where or (plan.sort and plan.op == "get") else "first"
        known = keys | set(plan.where)
        if keys & {table.key, *table.lookup} or any(known.issuperset(group) for group in table.unique):
            return "keyed"
        vague = plan.where or plan.sort or not self.naming
        return "latest" if plan.op == "get" and vague and not self.batch else "keyed"

    @cached_property
    def alias(self) -> str | None:
        """What a call means when it leaves out its only key, as in "get me"."""
        keys = self.having("key")
        if len(keys) != 1 or self.batch or self.plan.where or self.plan.op not in ("get", "update"):
            return None
        [(path, role)] = keys.items()
        if self.required(path) or role.target != self.table.key:
            return None
        return next(iter(self.table.aliases), None)

    def branches(self) -> Iterator[tuple[JsonValue, "Action"]]:
        """A switch's modelled cases, each with the argument that chooses it."""
        by = self.plan.by or ""
        for text, plan in self.plan.cases.items():
            value = self._typed(by, text)
            branch = Action(self.tool, plan, self.tables, {**self.chosen, by: value})
            if not branch.obstacle():
                yield value, branch

    def _typed(self, path: str, text: str) -> JsonValue:
        schema = parameters.plain(self.schema(path))
        choices: list[JsonValue] = schema.get("enum", [])
        if matches := [choice for choice in choices if as_text(choice) == text]:
            return matches[0]
        read = {"boolean": as_boolean, "integer": as_number, "number": as_number}.get(schema.get("type", ""))
        value = read(text) if read else None
        return text if value is None else value

    def obstacle(self) -> str | None:
        """Why no function can be made from the plan, if none can."""
        if self.plan.op == "python":
            return "its Python is not written yet"
        if self.plan.op == "none":
            return self.plan.reason or "the blueprint gives it no operation"
        for path in self.having("refuse"):
            if self.required(path) and self.default(path) is None and path not in self.chosen:
                return f'it requires "{path}", which cannot be honoured'
        if self.plan.op == "switch" and not any(self.branches()):
            return "none of its cases is modelled"
        return None
