"""Which of a service's tables a data set is, and which column each of its headings."""

from collections.abc import Mapping
from typing import NamedTuple

from worldfleet.formats.tables import EXTRA, Table
from worldfleet.harvest.data.dataset import Dataset
from worldfleet.harvest.data.keys import id_columns
from worldfleet.harvest.data.model import type_of
from worldfleet.harvest.data.naming import Words, akin, identifiers, noun, stem, without_id

_SAME, _SURE, _LIKELY, _KIN = 4, 3, 2, 1
_NAMING = ("name", "title", "email", "login", "username")


class Match(NamedTuple):
    likeness: int
    """Of the names: from 0, where only the columns agree."""
    share: float
    table: str
    columns: dict[str, str]
    """The column for each heading that has one."""


def best_match(dataset: Dataset, tables: Mapping[str, Table]) -> Match | None:
    found = []
    for name, table in tables.items():
        columns = match_columns(dataset, table, tables)
        likeness, share = _likeness(dataset.name, name, table), len(columns) / len(dataset.columns)
        telling = sum(own != table.key and not table.columns[own].stamp for own in columns.values())
        if likeness >= _SURE or (likeness and telling and share >= 0.3) or (telling >= 3 and share >= 0.75):
            found.append(Match(likeness, share, name, columns))
    return max(found, key=lambda match: match[:2], default=None)


def _likeness(given: str, name: str, table: Table) -> int:
    if given == name:
        return _SAME
    ours = stem("_".join(noun(given)))
    theirs = {stem(name), stem(table.noun)} - {()}
    if "".join(ours) in map("".join, theirs):
        return _SURE
    if any(ours[-len(one) :] == one or one[-len(ours) :] == ours for one in theirs):
        return _LIKELY
    return _KIN * any(akin(own, one, "tables") for one in theirs for own in (ours, ours[-1:]))


def match_columns(dataset: Dataset, table: Table, tables: Mapping[str, Table]) -> dict[str, str]:
    """The surest pairs first, and no column twice."""
    plain = dict(zip(identifiers(dataset.columns, "column"), dataset.columns, strict=True))
    ids = id_columns(Dataset(dataset.name, "", {name: [] for name in plain}))
    own = {stem(table.noun), stem("_".join(noun(dataset.name)))}
    ranked = []
    for at, (name, heading) in enumerate(plain.items()):
        for column in (column for column in table.columns if column != EXTRA):
            if name == column or heading == column:
                score = 10
            elif column == table.key and name in ids[:1] and without_id(stem(column)) != stem(column):
                score = 8
            else:
                score = _score(stem(name), column, table, tables, own)
            if score > 7 or (score and _can_hold(table, column, dataset, heading)):
                ranked.append((-score, at, heading, column))
    found: dict[str, str] = {}
    for *_, heading, column in sorted(ranked):
        if heading not in found and column not in found.values():
            found[heading] = column
    return found


def _score(said: Words, name: str, table: Table, tables: Mapping[str, Table], own: set[Words]) -> int:
    theirs, column = stem(name), table.columns[name]
    if "".join(said) == "".join(theirs):
        return 9
    said, theirs = _bare(said, own), _bare(theirs, own)
    if said == theirs:
        return 7
    if column.refers:
        about = said[:-1] if len(said) > 1 and said[-1] in _NAMING else without_id(said)
        target, theirs = stem(tables[column.refers].noun), without_id(theirs)
        if about and about == theirs:
            return 6 if said[-1] not in _NAMING else 5
        if about == target or akin(about, theirs, "columns"):
            return 4
        return 2 * (theirs == target and akin(about, target, "tables"))
    if column.stamp:
        return 4 * akin(said, (column.stamp, "at"), "columns")
    if akin(said, theirs, "columns") or (without_id(theirs) == said and name != table.key):
        return 3
    return int(name == table.title and (akin(said, ("title",), "columns") or said in own))


def _bare(said: Words, own: set[Words]) -> Words:
    """In a table of issues, `issue title` is `title`, and `is open` is `open`."""
    for lead in (*own, ("is",)):
        if len(said) > len(lead) > 0 and said[: len(lead)] == lead:
            return said[len(lead) :]
    return said


def _can_hold(table: Table, name: str, dataset: Dataset, heading: str) -> bool:
    """Like names are not enough where the values are of another kind."""
    column, kind = table.columns[name], type_of(dataset.columns[heading][:1000])
    if column.stamp or column.format in ("date", "date-time"):
        return heading in dataset.formats or kind == "integer"
    if column.refers or name == table.key:
        return kind in ("text", "integer", column.type)
    numeric = ("integer", "number")
    return (
        kind == column.type or column.type in ("list", "json") or (kind in numeric and column.type in numeric)
    )
