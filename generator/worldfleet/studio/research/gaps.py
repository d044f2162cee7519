"""What the tables still lack, and the queries that might find it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, zip_longest

from worldfleet.formats.tables import EXTRA, Table
from worldfleet.harvest.data.naming import spelled, stem, without_id
from worldfleet.studio.research.merging import Stock, folded, is_empty

_LONGEST_NAME = 80


def sought(table: Table) -> list[str]:
    """The columns that a page could fill: not those that the service itself does."""
    return [
        name
        for name, column in table.columns.items()
        if name != EXTRA and not (column.generate or column.stamp or column.secret or column.type == "json")
    ]


@dataclass(frozen=True)
class Gap:
    name: str
    table: Table
    holes: dict[str, list[str]]
    """The empty columns of each row that has some, by the row's name."""

    @cached_property
    def nouns(self) -> set[str]:
        return {*stem(self.name), *stem(self.table.noun)}

    @cached_property
    def names(self) -> set[str]:
        return set(map(folded, self.holes))

    def bearing(self, words: set[str]) -> int:
        """How much a text of these words has to do with the table."""
        columns = sum(words.issuperset(without_id(stem(own))) for own in sought(self.table))
        return 3 * len(self.nouns & words) + columns


def empty_cells(stock: Stock) -> dict[str, int]:
    defaults = {own: stock.table.columns[own].default for own in sought(stock.table)}
    return dict(
        Counter(own for row in stock.rows for own in defaults if is_empty(row.get(own, defaults[own])))
    )


def gaps_of(stocks: Mapping[str, Stock]) -> dict[str, Gap]:
    """For each table that has a column which a page could fill."""
    gaps = {}
    for name, stock in stocks.items():
        columns = sought(stock.table)
        empty = ((row, [own for own in columns if is_empty(row.get(own))]) for row in stock.rows)
        holes = {stock.label(row): own for row, own in empty if own}
        if columns:
            gaps[name] = Gap(name, stock.table, holes)
    return gaps


def queries_for(gaps: Mapping[str, Gap], about: str) -> Iterator[str]:
    """The tables take turns, and so do queries for more rows and for empty cells."""
    kinds = [ask(gap, about) for gap in gaps.values() for ask in (_for_rows, _for_holes)]
    return (" ".join(query.split()) for query in chain.from_iterable(zip_longest(*kinds)) if query)


def _for_rows(gap: Gap, about: str) -> Iterator[str]:
    things = f"{about} {' '.join(spelled(gap.name))}"
    yield f"list of {things}"
    yield f"{things} {_words(sought(gap.table))}"
    yield f"{things} data csv"


def _for_holes(gap: Gap, about: str) -> Iterator[str]:
    for name, columns in gap.holes.items():
        # A name may come from a page, so it is cut down to words: no address, and no `site:` operator.
        if words := " ".join(re.findall(r"\w+", name[:_LONGEST_NAME])):
            yield f"{words} {about} {gap.table.noun} {_words(columns)}"


def _words(columns: list[str]) -> str:
    return " ".join(word for own in columns[:3] for word in without_id(spelled(own)))
