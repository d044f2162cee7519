"""Rules that nothing states but that shaped rows follow: totals that add up, things that happen once."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import isclose
from typing import Any

from worldfleet.runtime.seeding.growth.survey import Ledger, Record
from worldfleet.runtime.seeding.growth.web import Web

_EVIDENCE = 3
"""On how many rows a total must add up for that to be no accident."""

Test = Callable[[Record], bool]


class Habits:
    def __init__(self, ledgers: Sequence[Ledger], web: Web) -> None:
        self._web = web
        self.counted: dict[Record, set[str]] = {}
        """The references by which a row is counted in another row's total."""
        times: Counter[tuple[Record, Any]] = Counter()
        for ledger in ledgers:
            if ledger.shaped:
                for name in ledger.sheet.targets:
                    for record in _counted(ledger, name):
                        self.counted.setdefault(record, set()).add(name)
                for record in ledger.records:
                    times.update(product(web.above[record], _sorts(record)))
        self._repeated = {(above.ledger, sort) for (above, sort), seen in times.items() if seen > 1}

    def story(self, root: Record) -> list[Record] | None:
        """The rows to copy along with `root`, or None if a copy would be out of character."""
        estate = self._web.estate(root)
        left_out: dict[Record, None] = {}
        for record in estate:
            totals = [name for name in self.counted.get(record, ()) if record.target(name) not in estate]
            if totals and (record is root or totals != [record.ledger.table.parent]):
                return None
            parent = record.target(record.ledger.table.parent)
            strays = record.ledger.shaped and parent and parent not in estate and self._is_matter(parent)
            if totals or (strays and record is not root):
                left_out |= self._web.estate(record)
        for above in self._web.above[root] if root.ledger.shaped else ():
            if above not in estate and not self._may_gain(above, root):
                return None
        return None if root in left_out else [record for record in estate if record not in left_out]

    def _may_gain(self, above: Record, root: Record) -> bool:
        """A ticket may gain a comment, but an order no second payment, and an employee is hired once."""
        is_remark = root.ledger.table.title in root.ledger.prose
        is_usual = all((above.ledger, sort) in self._repeated for sort in _sorts(root))
        return is_remark or (is_usual and not self._is_matter(above))

    def _is_matter(self, record: Record) -> bool:
        """Whether it is something that happened, or is about that, and so is complete as it stands."""
        rows = (record, *(one for one in self._web.above[record] if one not in self._web.estate(record)))
        return any(one.ledger.grows and one.ledger.sheet.role in ("record", "leaf") for one in rows)


def _sorts(record: Record) -> list[tuple[Any, ...]]:
    """What a row is, by each of its choices together with its state: an assigned laptop."""
    ledger = record.ledger
    state = repr(record.cells[ledger.state]) if ledger.state else None
    return [(ledger, state, name, repr(record.cells[name])) for name in ledger.choices] or [(ledger,)]


def _counted(ledger: Ledger, name: str) -> Iterator[Record]:
    """The rows whose number, or whose amounts, a column of the rows that they refer to adds up."""
    rows = [(record, target) for record in ledger.records if (target := record.target(name))]
    if not rows or not (totals := _numbers(rows[0][1].ledger)):
        return
    above = rows[0][1].ledger.records
    for test in _subsets(ledger):
        chosen = [(record, target) for record, target in rows if test(record)]
        for amount in (None, *_numbers(ledger)):
            sums: Counter[Record] = Counter()
            for record, target in chosen:
                sums[target] += (record.cells[amount] or 0) if amount else 1
            if sum(map(bool, sums.values())) >= _EVIDENCE and any(
                all(isclose(one.cells[total] or 0, sums[one], abs_tol=0.01) for one in above)
                for total in totals
            ):
                yield from (record for record, _ in chosen)


def _subsets(ledger: Ledger) -> Iterator[Test]:
    """All rows; those in one state; and those whose parent is in one."""
    yield lambda _: True
    states = dict.fromkeys(state for record in ledger.records for state in _states(record))
    for state in states:
        yield lambda record, state=state: state in _states(record)  # type: ignore[misc]


def _states(record: Record) -> list[tuple[Ledger, str]]:
    rows = filter(None, (record, record.target(record.ledger.table.parent)))
    return [(row.ledger, repr(row.cells[row.ledger.state])) for row in rows if row.ledger.state]


def _numbers(ledger: Ledger) -> list[str]:
    return [
        name
        for name, column in ledger.columns.items()
        if column.type in ("integer", "number")
        and ledger.is_free(name)
        and name != ledger.table.key
        and all(isinstance(record.cells[name], int | float | None) for record in ledger.records)
    ]
