"""The look-ups that a template could be made of."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from worldfleet.formats.blueprint import Plan, Role
from worldfleet.formats.tables import EXTRA, Column, Table
from worldfleet.runtime.db.cells import as_text

Tables = Mapping[str, Table]

_FEW = 6


def states(table: Table) -> dict[str, list[Any]]:
    """The columns that hold one of a few values, and those values."""
    found: dict[str, list[Any]] = {}
    for name, column in table.columns.items():
        if column.type == "boolean":
            found[name] = [False, True]
        elif column.type == "text" and 1 < len(column.values) <= _FEW:
            found[name] = column.values
    return found


@dataclass
class Sources:
    """Each kind is in order of preference."""

    tables: Tables
    values: list[str] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)
    """Those of `values` that have few of them."""
    lists: dict[str, str] = field(default_factory=dict)
    """Lists of rows, and the table of each."""
    given: list[str] = field(default_factory=list)
    """The paths within an item of the call's batch."""
    row: tuple[Table, str] | None = None
    """The table of the row that is being shown, and what the paths of its columns start with."""

    def of_item(self, table: str) -> "Sources":
        inner = Sources(self.tables)
        inner.add_row(table, "")
        inner.values += ["$number", *self.given, *(one for one in self.values if one.startswith("$args."))]
        return inner

    def add_row(self, name: str, at: str, *, depth: int = 0) -> None:
        table = self.tables[name]
        if depth == 0:
            self.row = self.row or (table, at)
        for own, column in table.columns.items():
            if not column.secret and own != EXTRA:
                self.values.append(at + own)
                self.choices += [at + own] * (own in states(table))
        self._add_children(name, at if at.endswith(f"@{name}.") else f"{at}{table.key}.@{name}.")
        for own, column in table.columns.items() if depth == 0 else ():
            if column.refers and column.type != "list":
                self.add_row(column.refers, f"{at}{own}.@{column.refers}.", depth=1)
            elif column.refers:
                self.add_list(column.refers, f"{at}{own}.@{column.refers}")

    def add_rows(self, name: str, *, batch: bool) -> None:
        """The rows that a list or a batch gives."""
        self.add_list(name, name)
        self._add_children(name, f"{name}.{self.tables[name].key}.@{name}.")
        if batch:
            self.add_row(name, f"{name}.0.")

    def add_list(self, name: str, path: str) -> None:
        self.lists[path] = name
        self.values += [f"{path}|count", f"{path}.{self.tables[name].key}"]
        for column, values in states(self.tables[name]).items():
            texts = [as_text(value) for value in values if not set(as_text(value)) & set(",|{}")]
            groups = [*([text] for text in texts), *([one for one in texts if one != text] for text in texts)]
            self.values += dict.fromkeys(f"{path}|where:{column}={','.join(group)}|count" for group in groups)

    def _add_children(self, name: str, at: str) -> None:
        for child, table in self.tables.items():
            if any(column.refers == name for column in table.columns.values()):
                self.add_list(child, f"{at}@{child}")

    def add_arguments(self, plan: Plan, calls: Sequence[dict[str, Any]]) -> None:
        paths = list(dict.fromkeys(path for args in calls for path in _paths(args, "$args")))
        self.values += paths
        batches = (next((value for value in args.values() if isinstance(value, list)), []) for args in calls)
        self.given = list(
            dict.fromkeys(path for batch in batches for one in batch for path in _paths(one, "$given"))
        )
        self.given += ["$given"]
        table = self.tables.get(plan.table or "")
        for path, role in plan.roles().items() if table else ():
            assert table
            own = (
                plan.table
                if role == Role("key", table.key)
                else table.columns.get(role.target, Column()).refers
            )
            if own and f"$args.{path}" in paths:
                self.add_row(own, f"$args.{path}.@{own}.", depth=1)


def result_sources(tables: Tables, plan: Plan, turns: Sequence[tuple[Any, dict[str, Any]]]) -> Sources:
    """`turns` are what the function returned, and its arguments."""
    sources, name = Sources(tables), plan.table or ""
    if plan.op == "list":
        sources.values += ["total", "has_more", "next_cursor"]
        for one in (name, *plan.also):
            sources.add_rows(one, batch=False)
    elif all(isinstance(raw, dict) and list(raw) == [name] for raw, _ in turns):
        sources.add_rows(name, batch=True)
    else:
        sources.add_row(name, "")
        loose = (key for raw, _ in turns if isinstance(raw, dict) for key in raw if key.isidentifier())
        sources.values += [key for key in dict.fromkeys(loose) if key not in sources.values]
    sources.add_arguments(plan, [args for _, args in turns])
    return sources


def _paths(value: Any, at: str) -> Iterator[str]:
    for name, item in value.items() if isinstance(value, dict) else ():
        if name.replace("-", "_").isidentifier():
            yield f"{at}.{name}"
            yield from [f"{at}.{name}|count"] if isinstance(item, list) else _paths(item, f"{at}.{name}")
