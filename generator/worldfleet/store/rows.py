"""What `db` needs of the store during one call."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Protocol

Cell = str | int | float | None
StoredRow = dict[str, Cell]
"""A row as SQLite holds it: booleans are 0 or 1, and lists and objects are JSON text."""
CODED = ("boolean", "list", "json")
"""The types of column whose cells are not their values."""


class Rows(Protocol):
    """One episode's tables, inside a call's savepoint. Tables go by their names in the world.

    A broken UNIQUE, NOT NULL or CHECK constraint raises `sqlite3.IntegrityError`, and changes nothing.
    Foreign keys are the caller's business.
    """

    def select(
        self,
        table: str,
        where: str = "1",
        params: Sequence[Cell] = (),
        *,
        newest_first: bool = False,
        limit: int = -1,
        offset: int = 0,
    ) -> Iterator[tuple[int, StoredRow]]:
        """Each matching row with its rowid, in order of creation."""

    def by_key(self, table: str, key: Cell) -> tuple[int, StoredRow] | None: ...

    def memo(self, table: str) -> dict[Any, Any]:
        """Where to keep what was read from the table. It is another one once the table has other rows."""

    def count(self, table: str, where: str = "1", params: Sequence[Cell] = ()) -> int: ...

    def insert(self, table: str, row: Mapping[str, Cell]) -> tuple[int, StoredRow]:
        """The new rowid, and the row as stored, with the schema's defaults."""

    def update(self, table: str, rowid: int, values: Mapping[str, Cell]) -> StoredRow: ...

    def delete(self, table: str, rowid: int) -> None: ...

    def next(self, counter: str, floor: int = 0) -> int:
        """Advance one of the episode's counters, past `floor` if need be. A failed call undoes it."""

    def seeded(self, table: str) -> int:
        """How many rows the table has in the base."""
