"""Tables that hold a user's data as it is. Only what no row can do without is filled in."""

from copy import deepcopy
from typing import Any

from worldfleet.runtime.db.cells import as_list, coerce
from worldfleet.runtime.seeding import fixed
from worldfleet.runtime.seeding.sheet import Link, Sheet
from worldfleet.runtime.seeding.timeline import HISTORY


def take(sheet: Sheet) -> None:
    """Give the sheet its rows. A column is left to the filler only if some row needs its template."""
    count, latest = len(sheet.fixed), sheet.setting.clock.latest
    sheet.created = [latest - HISTORY + HISTORY // 2 * row // count for row in range(count)]
    if any(column.stamp == "created" for column in sheet.table.columns.values()):
        stated = (fixed.created(sheet, row) for row in range(count))
        sheet.created = [min(own or usual, latest) for own, usual in zip(stated, sheet.created, strict=True)]
    for name, column in sheet.table.columns.items():
        if name in sheet.early:
            refer(sheet, name)
        elif not column.generate or all(name in row for row in sheet.fixed):
            blank = [] if column.default is None and column.type == "list" else column.default
            sheet.cells[name] = [row[name] if name in row else deepcopy(blank) for row in sheet.fixed]
    if sheet.anchor:
        parent, links = sheet.targets[sheet.anchor], sheet.links[sheet.anchor]
        sheet.owners[parent.name] = links
        for table, owners in parent.owners.items():
            sheet.owners[table] = [None if at is None else owners[at] for at in links]


def refer(sheet: Sheet, name: str) -> None:
    """Store a reference as its row's key. One that names no row is kept as it is."""
    column, target = sheet.table.columns[name], sheet.targets[name]
    keys = target.keys

    def stored(value: Any, at: Link) -> Any:
        return value if at is None else keys[at]

    if column.type == "list":
        lists = [[(item, fixed.find(target, item)) for item in as_list(row.get(name))] for row in sheet.fixed]
        sheet.list_links[name] = [[at for _, at in items if at is not None] for items in lists]
        sheet.cells[name] = [[stored(*item) for item in items] for items in lists]
        return
    # Rows that do not say where they belong share the first parent, so that one list finds them all.
    usual = fixed.find(target, column.default)
    if usual is None and sheet.must_have(name) and len(target) and target is not sheet:
        usual = 0
    sheet.links[name] = [fixed.find(target, row[name]) if name in row else usual for row in sheet.fixed]
    given = (None if row.get(name) == "" else row.get(name) for row in sheet.fixed)
    sheet.cells[name] = [coerce(column, stored(*pair)) for pair in zip(given, sheet.links[name], strict=True)]
