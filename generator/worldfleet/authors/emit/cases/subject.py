"""The plan under test, and how a case calls it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from worldfleet.authors import parameters
from worldfleet.authors.emit import naming
from worldfleet.authors.emit.action import Action
from worldfleet.authors.emit.cases.calls import Calls, Layout
from worldfleet.authors.emit.cases.scene import Scene
from worldfleet.authors.emit.listing import always
from worldfleet.authors.emit.records import child_field
from worldfleet.formats.blueprint import Role
from worldfleet.formats.cases import Case
from worldfleet.formats.spec import Schema
from worldfleet.formats.tables import EXTRA, Table
from worldfleet.runtime.seeding.samples import fits

Item = dict[str, Any]
"""Arguments by path: a whole call's, or those of one item of a batch."""


class Attempt(NamedTuple):
    """A call that should succeed, and the keys of `Step` that say how."""

    items: list[Item]
    expect: dict[str, Any]


class Subject(ABC):
    def __init__(self, action: Action) -> None:
        self.action, self.plan, self.table = action, action.plan, action.table
        self.where = {
            name: value for name, value in self.plan.where.items() if not always(action, name, value)
        }
        self.roles = dict(_opened(action))
        self.calls = Calls(action, [*action.chosen, *self.roles])

    @abstractmethod
    def arrange(self, scene: Scene, layout: Layout) -> Attempt:
        """Sets the scene for a call with these parameters."""

    @abstractmethod
    def cases(self) -> Iterator[Case]:
        """The cases that are particular to the operation."""

    def having(self, *kinds: str) -> dict[str, Role]:
        return {path: role for path, role in self.roles.items() if role.kind in kinds}

    def base(self) -> list[str]:
        """The parameters that every call gives, required or not."""
        chosen = [path for path, value in self.action.chosen.items() if value != self.action.default(path)]
        return [*chosen, *filter(self.action.default, self.having("dry_run"))]

    def layout(self, *more: str) -> Layout:
        return self.calls.least([*self.base(), *more])

    def allows(self, *more: str) -> bool:
        return self.calls.layout([*self.base(), *more]) is not None

    def scene(self) -> Scene:
        return Scene(self.action.tables)

    def incidental(self, scene: Scene, layout: Layout) -> Item:
        """Values for the parameters in `layout` that neither choose rows nor are written."""
        item: Item = {path: self.action.chosen[path] for path in layout if path in self.action.chosen}
        for path, role in self.roles.items():
            if path not in layout or path in item:
                continue
            if role.kind == "check":
                item[path] = scene.reference(role.target, layout[path])[1]
            elif role.kind == "refuse":
                item[path] = self.action.default(path)
            elif role.kind == "dry_run":
                item[path] = accepted(layout[path], False, "", 0)
            elif role.kind == "fields":
                item[path] = accepted(layout[path], "*", ["*"])
        return {path: value for path, value in item.items() if value is not None}

    def call(self, scene: Scene, items: Sequence[Mapping[str, Any]], **expect: Any) -> None:
        scene.add(call=self.action.tool.name, args=self.calls.arguments(items), **expect)

    def succeed(self, scene: Scene, attempt: Attempt, **more: Any) -> None:
        self.call(scene, attempt.items, **attempt.expect, **more)

    def refuse(self, scene: Scene, attempt: Attempt, wrong: Item, words: str | bool = True) -> None:
        """The attempt, with its first item made wrong, is refused."""
        self.call(scene, [attempt.items[0] | wrong, *attempt.items[1:]], refused=words)

    def miss(self, scene: Scene, attempt: Attempt, wrong: Item) -> None:
        """As `refuse`, where the first item names no row, or a row that exists already."""
        if self.plan.skips:
            self.call(scene, [attempt.items[0] | wrong], changes=[])
        else:
            self.refuse(scene, attempt, wrong)

    def allowed(self, scene: Scene) -> dict[str, Any]:
        """Values for a row that the plan's guards let through."""
        values = {name: choices[0] for name, choices in self.plan.requires.items()}
        for name, choices in self.plan.forbids.items():
            column = self.table.columns[name]
            if name not in values and column.default in choices:
                values[name] = scene.other(name, column, choices)
        return values

    def children(self, scene: Scene, key: Any) -> list[Any]:
        """Gives the row a child in each table that results embed, and says how they appear."""
        found = []
        for name in [name for name in self.plan.embed if name not in self.plan.blocked_by]:
            child_table = self.action.tables[name]
            columns = sorted(child_table.columns.items(), key=lambda pair: pair[0] != child_table.parent)
            for own, column in columns:
                if column.refers == self.action.table_name:
                    child = scene.row(name, {own: [key] if column.type == "list" else key})
                    found.append({self.action.embedded_as(name): [child.identity]})
                    break
        return found


def accepted(schema: Schema, *values: Any) -> Any:
    """The first of `values` that `schema` accepts, or None."""
    return next((value for value in values if fits(schema, value)), None)


def free_text(table: Table) -> list[str]:
    """The columns that can hold any words, and that results show: the title first."""
    taken = {table.key, *(name for group in table.unique for name in group)}
    names = [
        name
        for name, column in table.columns.items()
        if column.type == "text" and name not in taken
        if not (column.refers or column.stamp or column.secret or column.generate)
    ]
    return sorted(names, key=lambda name: (name != table.title, bool(table.columns[name].values)))


def _opened(action: Action) -> Iterator[tuple[str, Role]]:
    """The roles that matter to a case, with each spread object and each child opened into its fields.

    A field with no column keeps its own name as the role's target; a child with no fields has no target.
    """
    for path, role in action.roles.items():
        if role.kind == "spread":
            if "$set" in parameters.plain(action.schema(path)).get("properties", {}):
                path = f"{path}.$set"
            for inner, column in _fields(action, path, action.table):
                yield inner, Role("set", column)
        elif role.kind == "children":
            items = f"{path.removesuffix('[]')}[]"
            field = child_field(action, path, role)
            fields = [(items, field)] if field else _fields(action, items, action.tables[role.target])
            own = [(inner, column) for inner, column in fields if column != role.detail]
            for inner, column in own or [(items, "")]:
                yield inner, Role("child", column, path)
        elif role.kind != "ignore" and path not in action.chosen:
            yield path, role


def _fields(action: Action, path: str, table: Table) -> Iterator[tuple[str, str]]:
    """The fields of the object at `path` that a case gives: the required ones, and a couple more."""
    declared = parameters.plain(action.schema(path))
    written = {role.target for role in action.having("set", "key").values()} | set(action.plan.sets)
    names = list(declared.get("properties", {})) or [
        *(n for n in free_text(table) if n not in written),
        "note",
    ]
    spare = 2
    for name in dict.fromkeys([*declared.get("required", []), *names]):
        inner, column = f"{path}.{name}", naming.column_for(table, name)
        if inner in action.roles or (column is None and EXTRA not in table.columns):
            continue
        if name in declared.get("required", []):
            yield inner, column or name
        elif spare and column not in (*written, table.key):
            spare -= 1
            yield inner, column or name
