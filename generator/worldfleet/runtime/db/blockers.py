"""Refusing to change a row while certain others refer to it."""

from collections.abc import Mapping, Sequence
from typing import Any

from worldfleet.formats.errors import Refusal, ToolFault
from worldfleet.runtime.db import conditions
from worldfleet.runtime.db.cells import quoted
from worldfleet.runtime.db.names import SEVERAL
from worldfleet.runtime.db.records import Records, Row
from worldfleet.runtime.db.shapes import Shape


def check(records: Records, rows: Sequence[Row], blocked_by: Mapping[str, Any], done: str) -> None:
    """`rows` are changed together, so none of them blocks another."""
    own = {(row.shape.name, row.rowid) for row in rows}
    for table, where in blocked_by.items():
        other = records.shapes[table]
        for row in rows:
            found = [one for one in _blocking(records, row, other, where) if (table, one.rowid) not in own]
            if found:
                more = f" and {len(found) - SEVERAL} more" if len(found) > SEVERAL else ""
                raise Refusal(
                    f"The {row.shape.noun} {quoted(row.key)} cannot be {done} because of these {table}: "
                    f"{', '.join(map(_named, found[:SEVERAL]))}{more}. Change or delete them first.",
                    "rule",
                )


def _blocking(records: Records, row: Row, other: Shape, where: Any) -> list[Row]:
    columns = [name for name, table in other.references.items() if table == row.shape.name]
    if not columns or not isinstance(where, dict):
        raise ToolFault(
            f'"{other.name}" cannot block "{row.shape.name}"',
            "name a table that refers to it, with a dictionary of conditions",
        )
    rowids = [one.rowid for name in columns for one in records.referring(other, name, row.key)]
    matching = conditions.build(records, other, conditions.merged(other, [where]))
    return list(records.select(other, matching.only(rowids)))


def _named(row: Row) -> str:
    title = row.shape.table.title
    known = title != row.shape.key and title in row.shape.visible and row[title or ""]
    return quoted(row.key) + (f" ({quoted(known)})" if known else "")
