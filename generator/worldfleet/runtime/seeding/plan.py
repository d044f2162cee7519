"""In what order tables are seeded, and how many rows each gets."""

from collections.abc import Mapping
from graphlib import TopologicalSorter
from typing import Any, get_args

from worldfleet.formats.tables import Table
from worldfleet.runtime.seeding.sheet import Setting, Sheet
from worldfleet.runtime.seeding.vocabulary import Role, vocabulary

_RANK = {role: rank for rank, role in enumerate(get_args(Role))}


def plan(
    tables: Mapping[str, Table], fixed: Mapping[str, list[dict[str, Any]]], setting: Setting, rows: int
) -> dict[str, Sheet]:
    """An empty sheet for each table, those that are referred to first."""
    sheets = {}
    for name, table in tables.items():
        family = vocabulary().family_of(table)
        sheets[name] = Sheet(name, table, family, family.role, setting, fixed.get(name, []))
    for sheet in sheets.values():
        columns = sheet.table.columns.items()
        sheet.targets = {name: sheets[column.refers] for name, column in columns if column.refers}
    ordered = [sheets[name] for name in _order(sheets)]
    depths: dict[str, int] = {}
    for sheet in ordered:
        depths[sheet.name] = 1 + max((depths[sheet.targets[name].name] for name in sheet.early), default=0)
        _choose_anchor(sheet, depths)
    for sheet in reversed(ordered):
        if sheet.fixed or sheet.needed or _wanted(sheet, rows):
            for name, target in sheet.targets.items():
                given = sheet.fixed and all(name in row for row in sheet.fixed) and not _wanted(sheet, rows)
                target.needed |= sheet.must_have(name) and not given
    return {sheet.name: sheet for sheet in ordered}


def row_count(sheet: Sheet, rows: int) -> int:
    """How many rows to invent. The tables that it refers to early have theirs already."""
    for name, target in sheet.targets.items():
        empty = not len(target) if name in sheet.early else target.table.rows == 0 and not target.fixed
        if empty and sheet.must_have(name):
            return 0
    if sheet.table.rows is not None:
        return sheet.table.rows
    count = _wanted(sheet, rows) or int(sheet.needed and not sheet.fixed)
    parent = sheet.targets[sheet.anchor] if sheet.anchor and sheet.anchor == sheet.table.parent else None
    if not rows or parent is None or parent.role == "party" or sheet.table.open:
        return count
    if sheet.role == "category" and [sheet.table.title] not in sheet.distinct:
        return max(count, len(parent) * min(count, 4 if parent.role not in ("record", "leaf") else 2))
    if sheet.family.timing == "cycles":
        return max(count, len(parent) * min(count, 3))
    return count if sheet.role == "leaf" else max(count, len(parent))


def _wanted(sheet: Sheet, rows: int) -> int:
    table = sheet.table
    if table.rows is not None:
        return table.rows
    if not rows:
        return int(bool(table.aliases) and not sheet.fixed)
    if table.open:
        # Nothing lists these, so rows spread over many of them could not be found.
        return min(rows, 1 if table.aliases or sheet.role in ("single", "top") else 3)
    usual = {
        "single": 1,
        "top": 2,
        "category": min(6, len(sheet.setting.cast.trade.deck(sheet.family))),
        "container": max(3, rows // 4),
        "leaf": rows + rows // 2,
    }.get(sheet.role, rows)
    return usual if sheet.role == "leaf" else min(rows, usual)


def _order(sheets: Mapping[str, Sheet]) -> list[str]:
    """Sorts each reference into `early` or `late`. In a cycle, the one that matters least is late."""
    before: dict[str, list[str]] = {name: [] for name in sheets}

    def weakness(reference: tuple[Sheet, str]) -> tuple[bool, ...]:
        sheet, name = reference
        return (
            name != sheet.table.key,
            name != sheet.table.parent,
            not sheet.must_have(name),
            sheet.table.columns[name].type == "list",
            _RANK[sheet.targets[name].role] > _RANK[sheet.role],
        )

    references = [(sheet, name) for sheet in sheets.values() for name in sheet.targets]
    for sheet, name in sorted(references, key=weakness):
        target = sheet.targets[name]
        if _reaches(before, target.name, sheet.name):
            sheet.late.append(name)
        else:
            sheet.early.append(name)
            before[sheet.name].append(target.name)
    return list(TopologicalSorter(before).static_order())


def _reaches(before: Mapping[str, list[str]], start: str, goal: str) -> bool:
    seen, waiting = {start}, [start]
    while waiting:
        for name in before[waiting.pop()]:
            if name not in seen:
                seen.add(name)
                waiting.append(name)
    return goal in seen


def _choose_anchor(sheet: Sheet, depths: Mapping[str, int]) -> None:
    """The anchor is the reference that fixes the most others: a task's story, which fixes its project."""
    table = sheet.table
    single = [name for name in sheet.early if table.columns[name].type != "list"]
    owning = [name for name in single if sheet.targets[name].family.owns]
    binding = [name for name in single if name in (table.key, table.parent)]
    firm = binding + [
        name for name in owning if sheet.must_have(name) and sheet.targets[name].role != "category"
    ]
    if firm:
        deeper = [
            name for name in firm if not binding or _belongs(sheet.targets[name], sheet.targets[firm[0]])
        ]
        sheet.anchor = max([firm[0], *deeper], key=lambda name: depths[sheet.targets[name].name])
    elif above := [name for name in owning if _RANK[sheet.targets[name].role] <= _RANK[sheet.role]]:
        sheet.anchor = min(above, key=lambda name: depths[sheet.targets[name].name])
    sheet.early.sort(key=lambda name: (name != sheet.anchor, name not in binding, not sheet.must_have(name)))
    if sheet.role == "leaf" and not sheet.anchor:
        sheet.role = "record"


def _belongs(child: Sheet, owner: Sheet) -> bool:
    while child.anchor:
        if (child := child.targets[child.anchor]) is owner:
            return True
    return False
