"""What a run of research came to."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Self

from worldfleet.formats.counting import counted
from worldfleet.formats.research import Visit
from worldfleet.runtime.db.cells import quoted
from worldfleet.studio.research.merging import Merged, Stock

_MOST_NOTES = 12


@dataclass
class PageRead:
    url: str
    time: str
    found: dict[str, int]
    """Rows, by table."""
    problem: str
    notes: list[str]

    @classmethod
    def of(cls, visit: Visit) -> Self:
        found: Counter[str] = Counter()
        for find in visit.finds:
            found[find.table] += len(find.rows)
        return cls(visit.url, visit.time, dict(found), visit.problem, visit.notes)


@dataclass
class TableState:
    rows: int = 0
    mined: int = 0
    """Rows that some page bears out."""
    added: int = 0
    filled: int = 0
    """Cells of rows that were there already."""
    empty: dict[str, int] = field(default_factory=dict)


@dataclass
class Findings:
    service: str
    tables: dict[str, TableState]
    rounds: int = 0
    queries: list[str] = field(default_factory=list)
    pages: list[PageRead] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    waiting: int = 0
    """Pages that another run could read."""
    tokens: int = 0
    stopped: str = ""
    """Why it ended early."""


def remarks_on(merged: Merged, stock: Stock) -> list[str]:
    remarks = []
    for row, own, value in merged.conflicts[:1]:
        more = f", and {counted(len(merged.conflicts) - 1, 'more value')} likewise" * (
            len(merged.conflicts) > 1
        )
        remarks.append(
            f"{quoted(stock.label(row))} keeps its {own} {quoted(row[own])}, not {quoted(value)}{more}"
        )
    if merged.rekeyed:
        key = stock.table.key
        remarks.append(f"{counted(merged.rekeyed, 'row')} had the {key} of another, and got a new one")
    return remarks


def shortened(notes: list[str]) -> list[str]:
    notes = list(dict.fromkeys(notes))
    return notes[:_MOST_NOTES] + [f"and {len(notes) - _MOST_NOTES} more notes"] * (len(notes) > _MOST_NOTES)
