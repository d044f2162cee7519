"""The `@TABLE` step of a template's path, which goes from keys to rows and from rows to their children."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from worldfleet.formats.tables import Table

Fetch = Callable[[str, Sequence[str], Sequence[Any]], list[dict[str, Any]]]
"""The rows of a table, oldest first, in which one of these columns holds one of these keys."""


class Linked(dict[str, Any]):
    """A row that knows its table."""

    def __init__(self, table: str, row: Mapping[str, Any]) -> None:
        super().__init__(row)
        self.table = table


class Links:
    def __init__(self, tables: Mapping[str, Table], fetch: Fetch) -> None:
        self._tables, self._fetch = tables, fetch

    def follow(self, value: Any, table: str) -> Any:
        if table not in self._tables:
            return None
        items = value if isinstance(value, list) else [value]
        if rows := [item for item in items if isinstance(item, Linked)]:
            owner = rows[0].table
            columns = [name for name, column in self._tables[table].columns.items() if column.refers == owner]
            return self._rows(table, columns, [row.get(self._tables[owner].key) for row in rows])
        keys = [item for item in items if isinstance(item, str | int | float)]
        found = self._rows(table, [self._tables[table].key], keys)
        return found if isinstance(value, list) else next(iter(found), None)

    def _rows(self, table: str, columns: Sequence[str], keys: Sequence[Any]) -> list[Linked]:
        return [Linked(table, row) for row in self._fetch(table, columns, keys)] if keys else []
