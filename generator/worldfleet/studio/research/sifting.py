"""Which table a page's data set belongs to, and its rows in that table's terms."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from worldfleet.build.data.matching import best_match, match_columns
from worldfleet.build.data.placing import Row, conformed
from worldfleet.formats.counting import counted
from worldfleet.formats.errors import BadInput
from worldfleet.formats.research import Find, Method
from worldfleet.formats.tables import Column, Table
from worldfleet.harvest.data.dataset import Conventions, Dataset
from worldfleet.harvest.data.values import GAPS, settle
from worldfleet.runtime.db.cells import as_text, coerce, quoted
from worldfleet.studio.research.merging import Stock, is_empty, name_of

_LONGEST_VALUE = 10_000
_WIDEST = 200
_SAMPLE = 50
_KINDS: dict[str, tuple[type, ...]] = {"integer": (int,), "number": (int, float), "boolean": (bool,)}


@dataclass
class Sieve:
    """Gathers the finds of one page."""

    stocks: Mapping[str, Stock]
    wanted: Sequence[str]
    conventions: Conventions
    finds: list[Find] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    in_doubt: bool = False
    """Something was left out that an option would settle."""
    strays: dict[str, tuple[Method, Dataset]] = field(default_factory=dict)
    """The data sets that are like no table, each under the note that says so."""

    def sift(self, method: Method, raw: Dataset, titles: Sequence[str]) -> None:
        """`titles` are the page's. JSON-LD says itself what it describes, so they do not count for it."""
        raw = replace(raw, columns=dict(list(raw.columns.items())[:_WIDEST]))
        if not len(raw):
            return
        dataset, doubts = self._settled(raw)
        names = [name for name in (raw.name, *(titles if method != "json-ld" else ())) if name]
        offers = [
            (fit, name, columns)
            for name in self.wanted
            if (columns := self._columns(dataset, name))
            if (fit := self._fit(method, raw, dataset, names, name, columns))
        ]
        if not offers:
            self.notes.append(note := f"{raw.origin} ({_some(list(raw.columns))}) is like no table")
            self.strays[note] = method, raw
            self._doubt(doubts)
            return
        _, name, columns = max(offers, key=lambda offer: offer[0])
        if strays := [heading for heading in dataset.columns if heading not in columns]:
            self.notes.append(f"{raw.origin}: {name} has no column for {_some(strays)}")
        self._keep(method, name, raw, dataset, columns, doubts)

    def take(self, method: Method, name: str, raw: Dataset) -> None:
        """For a data set whose headings are this table's columns."""
        dataset, doubts = self._settled(raw)
        self._keep(method, name, raw, dataset, {own: own for own in dataset.columns}, doubts)

    def _keep(
        self,
        method: Method,
        name: str,
        raw: Dataset,
        dataset: Dataset,
        columns: dict[str, str],
        doubts: list[str],
    ) -> None:
        stock = self.stocks[name]
        self._doubt(doubts)
        rows, misfits = _rows(stock.table, raw, dataset, columns)
        named = [row for row in rows if stock.identifies(row)]
        self.notes += dataset.notes
        if misfits:
            count = counted(len(misfits), "value")
            self.notes.append(f"{raw.origin}: left out {count} that the column cannot hold: {_some(misfits)}")
        if unnamed := len(rows) - len(named):
            self.notes.append(
                f"{raw.origin}: left out {counted(unnamed, 'row')} naming no {stock.table.noun}"
            )
        if named:
            self.finds.append(Find(table=name, method=method, rows=named))

    def _doubt(self, doubts: list[str]) -> None:
        self.notes += doubts
        self.in_doubt |= bool(doubts)

    def _settled(self, raw: Dataset) -> tuple[Dataset, list[str]]:
        """A column that only the user could settle is left out, so that the others are not lost with it."""

        def attempt(headings: list[str]) -> Dataset:
            columns = {own: list(raw.columns[own]) for own in headings}
            copy = replace(raw, columns=columns, formats={}, notes=list(raw.notes))
            settle(copy, self.conventions)
            return copy

        try:
            return attempt(list(raw.columns)), []
        except BadInput:
            doubts = {}
        for heading in raw.columns:
            try:
                attempt([heading])
            except BadInput as error:
                doubts[heading] = f"left out a column: {error.line}"
        return attempt([own for own in raw.columns if own not in doubts]), list(doubts.values())

    def _columns(self, dataset: Dataset, name: str) -> dict[str, str]:
        table, tables = self.stocks[name].table, {own: stock.table for own, stock in self.stocks.items()}
        columns = match_columns(replace(dataset, name=name), table, tables)
        if table.title and table.title not in columns.values() and "heading" in dataset.columns:
            columns["heading"] = table.title
        if columns.get("#") == table.key:  # It numbers the lines of a list.
            del columns["#"]
        return {heading: own for heading, own in columns.items() if not table.columns[own].secret}

    def _fit(
        self,
        method: Method,
        raw: Dataset,
        dataset: Dataset,
        names: list[str],
        name: str,
        columns: dict[str, str],
    ) -> tuple[int, ...] | None:
        """How surely the data set is that table: by rows that it has already, by name, or by columns."""
        stock, tables = self.stocks[name], {own: stock.table for own, stock in self.stocks.items()}
        sample = [
            row for row in _rows(stock.table, raw, dataset, columns, _SAMPLE)[0] if stock.identifies(row)
        ]
        if not sample:
            return None
        telling = len(set(columns.values()) - {stock.table.key})
        keyless = [{own: row[own] for own in row if own != stock.table.key} for row in sample]
        known = telling > 1 and any(at is not None for at in stock.positions(keyless))
        matches = [match for own in names if (match := best_match(replace(dataset, name=own), tables))]
        said = next((match for match in matches if match.likeness), None)
        likeness = said.likeness if said and said.table == name else 0
        # What a page calls by the name of another table, or gives a type of its own, needs more in common.
        needed = 4 if method == "json-ld" or said else 2 if len(self.wanted) == 1 else 3
        alike = telling >= needed and len(columns) * 2 >= min(len(dataset.columns), len(stock.table.columns))
        enough = telling > 1 or (bool(name_of(stock.table)) and likeness > 2 and "heading" not in columns)
        return (known, likeness, telling) if known or alike or (likeness and enough) else None


def _rows(
    table: Table, raw: Dataset, dataset: Dataset, columns: dict[str, str], limit: int | None = None
) -> tuple[list[Row], list[Any]]:
    """The rows, and the values that their columns cannot hold."""
    rows: list[Row] = [{} for _ in range(len(raw))[:limit]]
    misfits = []
    for heading, own in columns.items():
        column, cells = table.columns[own], dataset.columns[heading][:limit]
        if column.type == "text" and heading not in dataset.formats:  # `1.10` is no 1.1 there.
            pairs = zip(cells, raw.columns[heading], strict=False)
            cells = [None if cell is None else spelled for cell, spelled in pairs]
        for row, cell in zip(rows, conformed(column, cells), strict=True):
            if is_empty(cell) or (isinstance(cell, str) and cell in GAPS and not cell.isalpha()):
                continue
            if (value := _held(column, cell)) is None:
                misfits.append(cell)
            else:
                row[own] = value
    return [row for row in rows if row], misfits


def _held(column: Column, cell: Any) -> Any:
    if isinstance(cell, dict) and column.type != "json":
        cell = cell.get("name")
    if isinstance(cell, list) and column.type == "text" and not column.refers:
        cell = ", ".join(map(as_text, cell))
    if cell is None or len(as_text(cell)) > _LONGEST_VALUE:
        return None
    if isinstance(cell, dict | list) and column.type not in ("list", "json"):
        return None
    if column.type == "text" and column.format in ("date", "date-time") and not _is_date(as_text(cell)):
        return None
    value = coerce(column, cell)
    return value if column.refers or type(value) in _KINDS.get(column.type, (type(value),)) else None


def _is_date(text: str) -> bool:
    try:
        return bool(datetime.fromisoformat(text))
    except ValueError:
        return False


def _some(values: list[Any]) -> str:
    return ", ".join(map(quoted, values[:5])) + (", ..." if len(values) > 5 else "")
