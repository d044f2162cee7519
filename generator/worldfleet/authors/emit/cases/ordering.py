"""What a sort means, and values that come before any seeded ones under it."""

from typing import Any, NamedTuple

from worldfleet.authors.emit.cases.subject import column_for
from worldfleet.formats.errors import Refusal
from worldfleet.formats.tables import Table
from worldfleet.runtime.db import sorting


class Ordering(NamedTuple):
    column: str | None
    """None is the order of creation, or one that a case cannot steer."""
    descending: bool


def ordering(table: Table, sort: Any, order: Any = None) -> Ordering:
    try:
        name, descending = next(iter(sorting.terms(sort, order)), (None, True))
    except Refusal:
        return Ordering(None, True)
    if name is None:
        return Ordering(None, bool(descending))
    stamps = {f"{column.stamp}": own for own, column in table.columns.items() if column.stamp}
    found = column_for(table, name) or next(
        (stamps[word] for word in stamps if word[:-1] in name.lower()), None
    )
    if (
        found is None
        or table.columns[found].refers
        or table.columns[found].type in ("boolean", "list", "json")
    ):
        return Ordering(None, descending is not False)
    return Ordering(found, bool(descending))


def leading(table: Table, order: Ordering, rank: int) -> dict[str, Any]:
    """The value that puts a row ahead of all seeded ones; the higher the rank, the further."""
    if order.column is None:
        return {}
    column, sign = table.columns[order.column], 1 if order.descending else -1
    if column.type == "text" and (column.stamp or column.format in ("date", "date-time")):
        return {order.column: f"{2020 + sign * (30 + rank)}-01-01T00:00:00Z"}
    if column.type == "text" and order.descending:
        return {order.column: f"zzz {10 + rank}"}
    # Numbers sort before any text.
    number = sign * (9_000_000_000_000 + rank)
    return {order.column: str(number) if column.type == "text" else number}
