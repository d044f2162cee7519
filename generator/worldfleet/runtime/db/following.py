"""Changing a stored row, and with it whatever repeats its values: references and paths."""

from collections import deque
from collections.abc import Collection, Iterator
from typing import Any

from worldfleet.formats.errors import Refusal
from worldfleet.runtime import templates
from worldfleet.runtime.db.cells import encode, quoted
from worldfleet.runtime.db.records import Records, Row, keys_in
from worldfleet.store.rows import StoredRow


def write(records: Records, row: Row, cells: StoredRow) -> Row:
    for name in row.shape.upward:
        if name in cells:
            _refuse_loop(records, Row(row.shape, row.rowid, row.cells | cells), name)
    if not row.shape.is_followed:
        return _write(records, row, cells)
    cells = _rendered(records, row, cells, cells) | cells
    changed = _write(records, row, cells)
    pending = deque([(changed, cells)])
    while pending:
        for reader, read in _readers(records, *pending.popleft()):
            if stale := _rendered(records, reader, {}, [read]):
                pending.append((_write(records, reader, stale), stale))
    return changed


def _refuse_loop(records: Records, row: Row, name: str) -> None:
    shape, seen = row.shape, set()
    above = records.by_key(shape, row[name])
    while above and above.rowid not in seen:
        if above.rowid == row.rowid:
            raise Refusal(f"The {shape.noun} {quoted(row.key)} cannot go inside itself. Give another {name}.")
        seen.add(above.rowid)
        above = records.by_key(shape, above[name])


def _rendered(records: Records, row: Row, cells: StoredRow, changed: Collection[str]) -> StoredRow:
    """New cells for the following columns that read one of `changed`, once `row` holds `cells`."""
    shape, made = row.shape, StoredRow()
    after = Row(shape, row.rowid, row.cells | cells)

    def value(path: str) -> Any:
        name, _, inner = path.partition(".")
        held = after[name] if name in shape.columns else None
        if not inner or held is None:
            return held
        table = shape.references.get(name)
        found = records.by_key(records.shapes[table], held) if table else None
        return found[inner] if found and inner in found.cells else None

    for name, template in shape.following.items():
        read = {part.partition(".")[0] for part in templates.parts(template)}
        if name in cells or read.isdisjoint([*changed, *made]):
            continue
        cell = encode(shape.columns[name], templates.follow(template, value, shape.upward))
        if cell not in (None, row.cells[name]):
            made[name] = after.cells[name] = cell
    return made


def _readers(records: Records, row: Row, changed: Collection[str]) -> Iterator[tuple[Row, str]]:
    """The rows whose following columns read what changed in `row`, each with its reference to it."""
    for other, name in row.shape.referrers:
        read = {part for template in other.following.values() for part in templates.parts(template)}
        if any(f"{name}.{own}" in read or (own == row.shape.key and name in read) for own in changed):
            yield from ((reader, name) for reader in records.referring(other, name, row.key))


def _write(records: Records, row: Row, cells: StoredRow) -> Row:
    shape, changed = row.shape, records.update(row, cells)
    if shape.key not in cells:
        return changed
    for other, name in shape.referrers:
        for referring in records.referring(other, name, row.key):
            held = referring[name]
            keys = [changed.key if key == row.key else key for key in keys_in(held)]
            _write(
                records,
                referring,
                {name: encode(other.columns[name], keys if isinstance(held, list) else keys[0])},
            )
    return records.by_key(shape, changed.key) or changed
