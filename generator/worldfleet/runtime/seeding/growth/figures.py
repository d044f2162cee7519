"""Measuring how hard a base's rows are. It looks at the rows alone, and not at what a round meant to do."""

import re
import sqlite3
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil
from statistics import median_high
from typing import Any

from worldfleet.runtime.db.cells import as_text
from worldfleet.runtime.seeding import clock
from worldfleet.runtime.seeding.growth import dates
from worldfleet.runtime.seeding.growth.oddities import LONG
from worldfleet.runtime.seeding.growth.survey import Ledger
from worldfleet.runtime.seeding.vocabulary import vocabulary

_OUTLIER = 100


@dataclass
class Figures:
    """A base after a round. `docs/seed-data.md` defines each figure."""

    round: int
    refused: int = 0
    rows: int = 0
    history_days: int = 0
    finished: int = 0
    top_share: float = 0.0
    near_duplicates: int = 0
    empty_cells: int = 0
    long_texts: int = 0
    unicode_texts: int = 0
    quoted_texts: int = 0
    zero_amounts: int = 0
    huge_amounts: int = 0
    month_ends: int = 0
    tables: dict[str, int] = field(default_factory=dict)


def measure(connection: sqlite3.Connection, ledgers: Sequence[Ledger], number: int, refused: int) -> Figures:
    figures, children, favoured, ages = Figures(number, refused), 0, 0, []
    for ledger in ledgers:
        rows = list(ledger.read(connection))
        figures.tables[ledger.stored.name] = len(rows)
        figures.rows += len(rows)
        figures.finished += sum(map(ledger.is_finished, rows))
        figures.near_duplicates += _near_duplicates([row[ledger.name] for row in rows] if ledger.name else [])
        figures.month_ends += sum(any(map(dates.is_month_end, dates.times(ledger, row))) for row in rows)
        for name in ledger.columns:
            _count_cells(figures, ledger, name, [row[name] for row in rows])
        if ledger.created and ledger.sheet.role in ("record", "leaf"):
            now = ledger.sheet.setting.clock.now
            oldest = min(clock.parse(row[ledger.created]) or now for row in rows)
            ages.append((now - oldest) // clock.DAY)
        if anchor := ledger.sheet.anchor:
            sizes = Counter(as_text(row[anchor]) for row in rows if row[anchor] is not None)
            children += sizes.total()
            favoured += sum(size for _, size in sizes.most_common(ceil(len(sizes) / 10)))
    figures.history_days = median_high(ages) if ages else 0
    figures.top_share = round(favoured / children, 3) if children else 0.0
    return figures


def _count_cells(figures: Figures, ledger: Ledger, name: str, values: list[Any]) -> None:
    texts = [value for value in values if isinstance(value, str)]
    figures.empty_cells += values.count(None)
    figures.long_texts += sum(len(text) >= LONG for text in texts)
    figures.unicode_texts += sum(not text.isascii() for text in texts)
    figures.quoted_texts += sum("'" in text or '"' in text for text in texts)
    if ledger.is_money(name):
        amounts = [abs(value) for value in values if isinstance(value, int | float)]
        usual = sorted(filter(None, amounts)) or [0]
        figures.zero_amounts += amounts.count(0)
        figures.huge_amounts += sum(amount > _OUTLIER * usual[len(usual) // 2] for amount in amounts)


def _near_duplicates(names: list[Any]) -> int:
    """Names that differ from another only in an afterthought, in case, or in a swapped or doubled letter."""
    idle = {
        word.strip("().").lower() for words in vocabulary().growth["afterthoughts"].values() for word in words
    }
    outlines: Counter[tuple[Any, ...]] = Counter()
    for name in {name for name in names if isinstance(name, str)}:
        said = [word for word in re.findall(r"[^\W_]+", name.casefold()) if word not in idle]
        outlines[tuple(word if word.isdigit() else (word[0], frozenset(word)) for word in said)] += 1
    return outlines.total() - len(outlines)
