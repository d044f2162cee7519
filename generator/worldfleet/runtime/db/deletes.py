"""Deleting a row, and what that does to the rows that refer to it."""

from typing import Any

from worldfleet.formats.errors import Refusal
from worldfleet.runtime.db import following
from worldfleet.runtime.db.cells import encode, quoted
from worldfleet.runtime.db.records import UNSTORED, Filter, Records, Row
from worldfleet.runtime.db.shapes import Shape


def delete(records: Records, shape: Shape, rows: list[Row]) -> list[dict[str, Any]]:
    records.writes.add(shape.name)
    _delete(records, list({row.rowid: row for row in rows if row.rowid != UNSTORED}.values()))
    named = [name for name in (shape.key, shape.table.title) if name and name in shape.visible]
    return [{"deleted": True} | {name: row[name] for name in named} for row in rows]


def _delete(records: Records, doomed: list[Row]) -> None:
    seen = {(row.shape.name, row.rowid) for row in doomed}
    referring: list[tuple[Row, str, Row]] = []
    for target in doomed:
        for shape, name in target.shape.referrers:
            cascades = shape.on_delete.get(name) == "cascade" and shape.columns[name].type != "list"
            for row in records.referring(shape, name, target.key):
                if not cascades:
                    referring.append((row, name, target))
                elif (shape.name, row.rowid) not in seen:
                    seen.add((shape.name, row.rowid))
                    doomed.append(row)
    surviving = [link for link in referring if (link[0].shape.name, link[0].rowid) not in seen]
    for row, name, target in surviving:
        if row.shape.on_delete.get(name) == "restrict":
            raise Refusal(
                f"The {target.shape.noun} {quoted(target.key)} cannot be deleted: the {row.shape.noun} "
                f"{quoted(row.key)} refers to it. Change or delete that {row.shape.noun} first."
            )
    for row in reversed(doomed):
        records.delete(row)
    for row, name, target in surviving:
        _clear(records, row, name, target.key)


def _clear(records: Records, stale: Row, name: str, key: Any) -> None:
    # One list may hold several of the deleted keys, so the row is read again each time.
    row = records.first(stale.shape, Filter().add("_rowid_ = ?", stale.rowid)) or stale
    held = row[name]
    rest = [item for item in held if item != key] if isinstance(held, list) else None
    following.write(records, row, {name: encode(row.shape.columns[name], rest)})
