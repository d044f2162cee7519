"""A table's rows, and which of them a found row is."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from worldfleet.build.data.placing import Row
from worldfleet.formats.tables import Table
from worldfleet.runtime.db.cells import as_text

Group = tuple[str, ...]

_NAMESAKES = 50
"""How many rows of one name are compared, so that a page full of them costs no more than another."""


def is_empty(value: Any) -> bool:
    return value is None or value in ("", [], {})


def folded(value: Any) -> str:
    """Without what two pages may well spell differently: case, accents, spacing and most punctuation."""
    text = as_text(value)
    if not isinstance(value, str):
        return text
    plain = re.sub("[\u0300-\u036f'\u2019]", "", unicodedata.normalize("NFKD", text.casefold()))
    return " ".join(re.sub(r'[-\u2010-\u2015.,:;!?"\u201c\u201d()]', " ", plain).split()) or text


def name_of(table: Table) -> Group:
    """The columns by which people know a row."""
    if table.title:
        return (table.title,)
    return ("first_name", "last_name") if {"first_name", "last_name"} <= table.columns.keys() else ()


@dataclass
class Merged:
    added: int = 0
    filled: int = 0
    """Cells of earlier rows."""
    conflicts: list[tuple[Row, str, Any]] = field(default_factory=list)
    """The row and column that kept their value, and the value that was found."""
    rekeyed: int = 0
    """New rows whose key was another row's already."""


class Stock:
    def __init__(self, table: Table, rows: list[Row]) -> None:
        self.table, self.rows = table, rows
        self.given = len(rows)
        """How many it had before any merging."""
        self._name, self._key = name_of(table), (table.key,)
        codes: list[Group] = [
            (own,) for own in (*table.lookup, "email", "isbn", "sku") if own in table.columns
        ]
        codes += [tuple(group) for group in table.unique if group]
        codes += [] if table.columns[table.key].generate else [self._key]
        self._codes = [group for group in dict.fromkeys(codes) if group != self._name]
        """No two rows share one of these, as they may a name, or a number that a site made up."""
        self._index: dict[tuple[Group, Group], list[int]] = {}
        for at, row in enumerate(rows):
            self._file(at, row)

    def identifies(self, values: Row) -> bool:
        """Whether `values` say which row they are about. Where rows have no names, any two values do."""
        groups = (self._name, self._key, *self._codes)
        return any(_spelling(values, group) for group in groups) or (not self._name and len(values) > 1)

    def own(self, found: list[Row]) -> list[Row]:
        """Without the columns that the table has lost since these were found."""
        return [{own: row[own] for own in row if own in self.table.columns} for row in found]

    def label(self, row: Row) -> str:
        groups = (self._name, *self._codes, self._key, tuple(row)[:3])
        group = next((group for group in groups if _spelling(row, group)), ())
        return " ".join(as_text(row[own]) for own in group)

    def positions(self, found: list[Row]) -> Iterator[int | None]:
        """Where each of these rows is held."""
        claimed: set[int] = set()
        for values in found:
            yield (at := self._position(values, claimed))
            claimed.update([] if at is None else [at])

    def merge(self, found: list[Row]) -> Merged:
        """Adds the rows that are new, and fills the gaps of the others. No value is ever replaced."""
        merged, claimed = Merged(), set[int]()
        for values in found:
            if (at := self._position(values, claimed)) is None:
                at = len(self.rows)
                self.rows.append({})
                merged.added += 1
            row, is_new = self.rows[at], not self.rows[at]
            merged.conflicts += ((row, own, values[own]) for own in self._differences(row, values))
            gaps = {own: value for own, value in values.items() if is_empty(row.get(own))}
            if (self._key, _spelling(gaps, self._key)) in self._index:
                del gaps[self.table.key]
                merged.rekeyed += is_new
            row.update(gaps)
            merged.filled += 0 if is_new else len(gaps)
            claimed.add(at)
            self._file(at, row)
        return merged

    def _position(self, values: Row, claimed: set[int]) -> int | None:
        """`claimed` are the rows of the same list, which has its reasons to name a thing twice."""
        near = {at for mark in self._marks(values) for at in self._index.get(mark, [])[:_NAMESAKES]}
        same = [at for at in near if self._is_same(self.rows[at], values, strictly=at in claimed)]
        return min(same, key=lambda at: (len(self._differences(self.rows[at], values)), at), default=None)

    def _is_same(self, row: Row, values: Row, *, strictly: bool) -> bool:
        def agree(group: Group) -> bool | None:
            ours, theirs = _spelling(row, group), _spelling(values, group)
            return ours == theirs if ours and theirs else None

        codes = set(map(agree, self._codes)) - {None}
        if codes:
            return True in codes
        if strictly and (self._differences(row, values) or agree(self._key) is False):
            return False
        if (named := agree(self._name)) is None:
            return bool(agree(self._key)) or not self._differences(row, values)
        return named and not any(
            agree((own,)) is False and not any(is_keylike(one[own]) for one in (row, values))
            for own, column in self.table.columns.items()
            if column.refers and (own == self.table.parent or strictly)
        )

    def _differences(self, row: Row, values: Row) -> list[str]:
        """A reference is left out where one side may be a key, and the other that row's name."""
        return [
            own
            for own, value in values.items()
            if own != self.table.key and not is_empty(held := row.get(own)) and folded(held) != folded(value)
            if not self.table.columns[own].refers or is_keylike(held) == is_keylike(value)
        ]

    def _marks(self, row: Row) -> list[tuple[Group, Group]]:
        groups = [self._name, self._key, *self._codes]
        if not any(_spelling(row, group) for group in (self._name, *self._codes)):
            groups.append(
                tuple(sorted(own for own in row if own != self.table.key and not is_empty(row[own])))
            )
        return [(group, spelling) for group in groups if (spelling := _spelling(row, group))]

    def _file(self, at: int, row: Row) -> None:
        for mark in self._marks(row):
            if at not in (held := self._index.setdefault(mark, []))[:_NAMESAKES]:
                held.append(at)


def is_keylike(value: Any) -> bool:
    return bool(re.fullmatch(r"\S*\d\S*", as_text(value)))


def _spelling(row: Row, group: Group) -> Group:
    """Empty unless the row has all of the group's values."""
    return () if any(is_empty(row.get(own)) for own in group) else tuple(folded(row[own]) for own in group)
