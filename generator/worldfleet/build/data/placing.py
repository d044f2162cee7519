"""Data sets as the rows of a blueprint's tables, and an account of what went where."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any

from worldfleet.authors.emit.action import Action
from worldfleet.build.data.matching import Match, best_match
from worldfleet.build.outcome import Placed
from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.spec import Skipped, Spec
from worldfleet.formats.tables import Column, Table
from worldfleet.harvest.data.dataset import Dataset
from worldfleet.harvest.data.keys import can_identify
from worldfleet.harvest.data.naming import identifiers, spelled
from worldfleet.runtime.db.cells import as_text, coerce, quoted
from worldfleet.runtime.seeding.samples import fits

SOURCE_KEY = "imported_id"
"""Holds the user's ids where they cannot be the table's keys. References still find rows by it."""

_SAMPLE = 200

Row = dict[str, Any]


@dataclass
class Placement:
    rows: dict[str, list[Row]] = field(default_factory=dict)
    placed: list[Placed] = field(default_factory=list)
    unplaced: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def place(datasets: Sequence[Dataset], spec: Spec, blueprint: Blueprint) -> Placement:
    """Data sets that are alike, such as a file for each year, share a table. Others compete for it."""
    placement, tables = Placement(), blueprint.tables
    matches = {dataset: match for dataset in datasets if (match := best_match(dataset, tables))}
    for dataset in datasets:
        if (match := matches.get(dataset)) is None:
            reason = f"{spec.name} has no table like it; name it after one of: {', '.join(tables) or 'none'}"
            placement.unplaced.append(Skipped(source=dataset.origin, reason=reason))
            continue
        rivals = (other for other, theirs in matches.items() if theirs.table == match.table)
        best = max(rivals, key=lambda other: matches[other][:2])
        if match.likeness < matches[best].likeness or match.columns != matches[best].columns:
            reason = f"the table {match.table} of {spec.name} is filled from {best.origin}"
            placement.unplaced.append(Skipped(source=dataset.origin, reason=reason))
            continue
        _add(placement, dataset, match, tables[match.table])
    for name, rows in placement.rows.items():
        key = tables[name].key
        if why := _why_no_keys([row[key] for row in rows if key in row], name, spec, blueprint):
            placement.notes.append(
                f"{name}: your {key} values {why}, so they are in {SOURCE_KEY}, beside new ones"
            )
            rows[:] = [{SOURCE_KEY if own == key else own: row[own] for own in row} for row in rows]
    return placement


def _add(placement: Placement, dataset: Dataset, match: Match, table: Table) -> None:
    strays = [heading for heading in dataset.columns if heading not in match.columns]
    taken = [*table.columns, *(column.shows for column in table.columns.values() if column.shows)]
    added = dict(zip(strays, identifiers([*taken, *strays], "column")[len(taken) :], strict=True))
    names = match.columns | added
    columns = {
        names[heading]: cells if heading in added else conformed(table.columns[names[heading]], cells)
        for heading, cells in dataset.columns.items()
    }
    if table.key in columns:
        columns[table.key] = [None if key == "" else key for key in columns[table.key]]
    placement.rows.setdefault(match.table, []).extend(replace(dataset, columns=columns).rows())
    placement.placed.append(Placed(dataset.origin, match.table, len(dataset), names))
    placement.notes += dataset.notes
    placement.notes += _account(dataset, match, added)


def _account(dataset: Dataset, match: Match, added: dict[str, str]) -> Iterator[str]:
    pairs = match.columns.items()
    if renamed := [f"{quoted(own)} as {name}" for own, name in pairs if spelled(own) != spelled(name)]:
        yield f"{match.table}: took {', '.join(renamed)}"
    if added:
        yield f"{match.table}: added columns that no tool sets or filters by: {', '.join(added.values())}"


def conformed(column: Column, cells: list[Any]) -> list[Any]:
    """In the service's own spelling: `In Progress` as its `in_progress`, and a time as its seconds."""
    if column.values and column.type == "text":
        own = {spelled(value): value for value in column.values if isinstance(value, str) and spelled(value)}
        texts = {cell for cell in cells if isinstance(cell, str)}.difference(map(as_text, column.values))
        respelled = {text: own.get(spelled(text), text) for text in texts}
        return [respelled.get(cell, cell) if isinstance(cell, str) else cell for cell in cells]
    if column.stamp and column.type in ("integer", "number"):
        return [_seconds(cell) for cell in cells]
    return cells


def _seconds(cell: Any) -> Any:
    try:
        moment = datetime.fromisoformat(cell)
    except (TypeError, ValueError):
        return cell
    return int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())


def _why_no_keys(keys: list[Any], name: str, spec: Spec, blueprint: Blueprint) -> str | None:
    table = blueprint.tables[name]
    column = table.columns[table.key]
    keys = [int(key) if isinstance(key, float) and key.is_integer() else key for key in keys]
    if not can_identify(keys):
        return "are not all different names or whole numbers"
    sample = [coerce(column, key) for key in (*keys[:_SAMPLE], *keys[-_SAMPLE:]) if key is not None]
    for tool in spec.tools:
        if (plan := blueprint.tools.get(tool.name)) is None or plan.table != name:
            continue
        action = Action(tool, plan, blueprint.tables)
        for path, role in action.roles.items():
            if role[:2] != ("key", table.key) or (schema := action.schema(path)).get("type") in (
                "array",
                "object",
            ):
                continue
            spellings = ((key, as_text(key), coerce(Column(type="integer"), key)) for key in sample)
            if not all(any(fits(schema, one) for one in spelling) for spelling in spellings):
                return f"would be refused by {tool.name}"
    return None
