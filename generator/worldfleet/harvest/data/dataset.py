"""One table's worth of a user's data, and how to read what a file leaves open."""

import codecs
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from worldfleet.formats.errors import BadInput
from worldfleet.formats.tables import ColumnType
from worldfleet.runtime.db.cells import quoted

Decimal = Literal["point", "comma"]
DateOrder = Literal["dmy", "mdy"]


@dataclass(frozen=True, kw_only=True)
class Conventions:
    """The user's answers. Each counts only where a column's own values do not settle the matter."""

    decimal: Decimal | None = None
    dates: DateOrder | None = None
    encoding: str | None = None

    def __post_init__(self) -> None:
        try:
            b"test".decode(codecs.lookup(self.encoding or "utf-8").name, "ignore")
        except (LookupError, ValueError):
            raise BadInput(
                f"--encoding {self.encoding}: there is no such text encoding",
                "try cp1252, cp1251 or shift_jis",
            ) from None


UNSTATED = Conventions()


@dataclass(eq=False)
class Dataset:
    name: str
    origin: str
    """The file, and the part of it, as messages name them."""
    columns: dict[str, list[Any]]
    """Each column's values, under its heading. All are equally long."""
    lines: Sequence[int] = ()
    """The line on which each row starts, where rows have lines."""
    separator: str = ""
    """Between the fields of a delimited file."""
    key: list[str] = field(default_factory=list)
    """The primary key that a database declares."""
    refers: dict[str, str] = field(default_factory=dict)
    """The origin of the data set whose key a column is declared to hold."""
    types: dict[str, ColumnType] = field(default_factory=dict)
    """As a database declares them, for the columns that have no value to tell by."""
    formats: dict[str, str] = field(default_factory=dict)
    """`date` or `date-time`, for the columns that hold those."""
    notes: list[str] = field(default_factory=list)
    """What was left out or interpreted, a sentence each."""

    def __len__(self) -> int:
        return len(next(iter(self.columns.values()), ()))

    def rows(self) -> Iterator[dict[str, Any]]:
        names = list(self.columns)
        return (dict(zip(names, row, strict=True)) for row in zip(*self.columns.values(), strict=True))

    def check_density(self, rows: int, columns: int, cells: int) -> None:
        """Filling every gap of such a table would take far more memory than its file."""
        if rows * columns > max(100 * cells, 1_000_000):
            raise BadInput(
                f"{self.origin}: its {rows:,} rows leave nearly all of its {columns:,} columns empty",
                "give the rows the same columns",
            )

    def place(self, row: int) -> str:
        return f"{self.origin}:{self.lines[row]}" if self.lines else f"{self.origin}: record {row + 1}"

    def cite(self, column: str, value: Any) -> str:
        """Where `value` first stands, and what it is."""
        return f"{self.place(self.columns[column].index(value))}: {quoted(value)} in {quoted(column)}"
