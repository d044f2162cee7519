"""What a sort means for a table, and values that come first under it."""

from typing import Any, NamedTuple

from worldfleet.authors.emit.naming import column_for
from worldfleet.formats.errors import Refusal
from worldfleet.formats.tables import Table
from worldfleet.runtime.db import fields, sorting


class Ordering(NamedTuple):
    column: str | None
    """None is the order of creation."""
    descending: bool


NEWEST_FIRST = Ordering(None, descending=True)


def ordering(table: Table, sort: Any, order: Any = None) -> Ordering | None:
    """The first term of the sort, unless it names nothing that the table is known to have."""
    try:
        name, descending = next(iter(sorting.terms(sort, order)), NEWEST_FIRST)
    except Refusal:
        return None
    if name and (column := column_for(table, name)):
        return Ordering(column, bool(descending))
    if name and (stamp := fields.stamp_called(name)):
        columns = table.columns.items()
        stamped = (own for own, column in columns if (column.stamp or fields.stamp_called(own)) == stamp)
        return Ordering(next(stamped, None), bool(descending))
    return Ordering(None, bool(descending)) if name is None or name.lower() in fields.WHEN else None


def can_lead(table: Table, order: Ordering) -> bool:
    """Whether new rows can be put ahead of all others, in an order of one's choosing."""
    if order.column is None:
        return order.descending
    column = table.columns[order.column]
    return not column.refers and column.type in ("text", "integer", "number")


def leading(table: Table, order: Ordering, rank: int) -> dict[str, Any]:
    """The value that puts a row ahead of all seeded ones; the higher the rank, the further."""
    if order.column is None or not can_lead(table, order):
        return {}
    column, sign = table.columns[order.column], 1 if order.descending else -1
    if column.type == "text" and (column.stamp or column.format in ("date", "date-time")):
        return {order.column: f"{2020 + sign * (30 + rank)}-01-01T00:00:00Z"}
    if column.type == "text" and order.descending:
        return {order.column: f"zzz {10 + rank}"}
    # Numbers sort before any text.
    number = sign * (9_000_000_000_000 + rank)
    return {order.column: str(number) if column.type == "text" else number}
