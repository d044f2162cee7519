"""Copying a story: new keys, names and dates, with every reference and mention following them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from worldfleet.runtime import templates
from worldfleet.runtime.db.cells import as_text, coerce
from worldfleet.runtime.seeding.clock import DAY
from worldfleet.runtime.seeding.distinct import numbered
from worldfleet.runtime.seeding.growth import dates
from worldfleet.runtime.seeding.growth.survey import Ledger, Record
from worldfleet.runtime.seeding.growth.web import TOKEN, Web
from worldfleet.runtime.seeding.growth.wording import Wording
from worldfleet.runtime.seeding.samples import checker

Rows = list[tuple[Ledger, dict[str, Any]]]

_ATTEMPTS = 50


@dataclass
class Variation:
    """A story, whose first row is its root, and how its copy differs."""

    story: list[Record]
    stand_ins: dict[Record, Record]
    """Rows outside the story that others take the place of."""
    days: int = 0
    wording: Wording = field(default_factory=Wording)
    edits: dict[tuple[Record, str], Any] = field(default_factory=dict)


class Register:
    """The values that are taken, and the numbers that come next."""

    def __init__(self, ledgers: Sequence[Ledger]) -> None:
        self._taken: set[tuple[Any, ...]] = set()
        self._counts: Counter[Any] = Counter()
        self.yielded: dict[Ledger, dict[str | None, list[list[str]]]] = {ledger: {} for ledger in ledgers}
        """The groups that each column keeps distinct."""
        for ledger in ledgers:
            for group in ledger.distinct:
                self.yielded[ledger].setdefault(ledger.yielding(group), []).append(group)
            self._counts[ledger] = len(ledger.records)
            for record in ledger.records:
                self._taken.update(_marks(ledger, ledger.distinct, record.cells))

    def next(self, counter: Any, floor: int = 0) -> int:
        self._counts[counter] = number = max(self._counts[counter], floor) + 1
        return number

    def claim(self, ledger: Ledger, groups: list[list[str]], cells: Mapping[str, Any]) -> bool:
        marks = _marks(ledger, groups, cells)
        if free := self._taken.isdisjoint(marks):
            self._taken.update(marks)
        return free


def _marks(ledger: Ledger, groups: list[list[str]], cells: Mapping[str, Any]) -> list[tuple[Any, ...]]:
    rows = [(group, [cells[name] for name in group]) for group in groups]
    return [
        (ledger, *group, *(as_text(one).casefold() for one in row)) for group, row in rows if None not in row
    ]


class _Unfit(Exception):
    """A row of the copy cannot be made distinct, or valid."""


def copy(variation: Variation, web: Web, register: Register) -> Rows | None:
    try:
        return _Copier(variation, web, register).rows()
    except _Unfit:
        return None


class _Copier:
    """Works each cell out when it is first needed, since cells draw on each other in no fixed order."""

    def __init__(self, variation: Variation, web: Web, register: Register) -> None:
        self.variation, self.web, self.register = variation, web, register
        self.made: dict[Record, dict[str, Any]] = {record: {} for record in variation.story}
        self.claimed: dict[Record, list[list[str]]] = {record: [] for record in variation.story}
        self.oldest_first = sorted(variation.story, key=lambda record: record.at)
        self.numbers = {record: register.next(record.ledger) for record in self.oldest_first}
        self.places: dict[Record, int] = {}

    def rows(self) -> Rows:
        rows = []
        for record in self.oldest_first:
            ledger, cells = record.ledger, {name: self.cell(record, name) for name in record.cells}
            rest = [group for group in ledger.distinct if group not in self.claimed[record]]
            if not self.register.claim(ledger, rest, cells):
                raise _Unfit
            rows.append((ledger, cells))
        return rows

    def cell(self, record: Record, name: str) -> Any:
        """What the copy has in place of a cell of any row."""
        if (made := self.made.get(record)) is None:
            return self.variation.stand_ins.get(record, record).cells[name]
        if name not in made:
            made[name] = record.cells[name]  # Cells that draw on each other find this, instead of looping.
            made[name] = value = self._make(record, name)
            shape = record.ledger.columns[name].shape
            if shape and value not in (None, record.cells[name]) and not checker(shape)(value):
                raise _Unfit
        return made[name]

    def _make(self, record: Record, name: str) -> Any:
        ledger, old = record.ledger, record.cells[name]
        if (record, name) in self.variation.edits:
            value = self.variation.edits[record, name]
        elif name in ledger.references:
            theirs = ledger.references[name]
            keys = {as_text(one.cells[theirs]): self.cell(one, theirs) for one in record.targets[name]}
            if isinstance(old, list):
                return list(dict.fromkeys(keys.get(as_text(key), key) for key in old))
            return keys.get(as_text(old), old)
        elif old is None or ledger.columns[name].values:
            return old
        elif (owner := self._owner(old, record, name)) not in (None, (record, name)):
            return self.cell(*owner) if owner else old
        elif (value := self._generated(record, name)) is None:
            is_instant = dates.is_instant(ledger, name, old)
            value = dates.moved_instant(old, self.variation.days) if is_instant else self._reworded(old)
        return None if value is None else self._distinct(record, name, value)

    def _owner(self, value: Any, record: Record | None = None, name: str = "") -> tuple[Record, str] | None:
        """The first of the changing rows that an id or an address names."""
        owners = self.web.owners.get(value, []) if isinstance(value, str) else []
        if record and (record, name) in owners:
            owners = [one for one in owners if one[0] is record or one[0] in self.web.above[record]]
        changing = (one for one in owners if one[0] in self.made or one[0] in self.variation.stand_ins)
        return next((one for one in changing if one[1] not in one[0].ledger.references), None)

    def _reworded(self, value: Any) -> Any:
        if isinstance(value, list):
            return [*map(self._reworded, value)]
        if isinstance(value, dict):
            return {key: self._reworded(item) for key, item in value.items()}
        if not isinstance(value, str):
            return value
        pieces, done = [], 0
        for found in TOKEN.finditer(value):
            for part in (found[0], found[0].partition("@")[2]):
                if (owner := self._owner(part)) and (new := self.cell(*owner)) not in (None, part):
                    pieces += [self._said(value[done : found.end() - len(part)]), as_text(new)]
                    done = found.end()
                    break
        return "".join(pieces) + self._said(value[done:])

    def _said(self, text: str) -> str:
        return self.variation.wording.say(dates.moved_text(text, self.variation.days))

    def _generated(self, record: Record, name: str) -> Any:
        ledger, column = record.ledger, record.ledger.columns[name]
        if not column.generate or (name == ledger.name and name != ledger.table.key and not column.follows):
            return None
        created = (record.created or ledger.sheet.setting.clock.now) + self.variation.days * DAY
        text = templates.render(
            column.generate,
            salt=f"{ledger.sheet.setting.seed}/{ledger.stored.name}/{name}",
            n=self.numbers[record],
            seq=lambda: self._place(record),
            now=datetime.fromtimestamp(created, UTC),
            value=lambda path: self._value(record, path),
            optional=templates.upward(ledger.sheet.name, ledger.table) if column.follows else (),
        )
        return coerce(column, text)

    def _value(self, record: Record, path: str) -> Any:
        name, _, beyond = path.partition(".")
        row = record.target(name) if beyond else record
        return self.cell(row, beyond or name) if row and (beyond or name) in row.cells else None

    def _place(self, record: Record) -> int:
        """The copy's number within its parent."""
        if record not in self.places:
            ledger, name = record.ledger, record.ledger.table.parent
            parent = self.cell(record, name) if name else None
            seeded = sum(not name or one.cells[name] == parent for one in ledger.records)
            self.places[record] = self.register.next((ledger, as_text(parent)), seeded)
        return self.places[record]

    def _distinct(self, record: Record, name: str, first: Any) -> Any:
        ledger, value = record.ledger, first
        if not (groups := self.register.yielded[ledger].get(name)):
            return value
        others = {other: self.cell(record, other) for group in groups for other in group}
        for attempt in range(_ATTEMPTS):
            if self.register.claim(ledger, groups, others | {name: value}):
                self.claimed[record] += groups
                return value
            value = self._another(record, name, first, stride=2 ** max(0, attempt - _ATTEMPTS // 2))
        raise _Unfit

    def _another(self, record: Record, name: str, first: Any, stride: int) -> Any:
        ledger = record.ledger
        template = ledger.columns[name].generate or ""
        if name != ledger.name and (
            {"n", "seq"} & {*templates.parts(template)} or templates.is_random(template)
        ):
            self.numbers[record] = self.register.next(ledger, self.numbers[record] + stride - 1)
            self.places.pop(record, None)
            if (again := self._generated(record, name)) is not None:
                return again
        if isinstance(first, int | float):
            held = [value for one in ledger.records if isinstance(value := one.cells[name], int | float)]
            return self.register.next((ledger, name, "highest"), int(max(held)))
        return numbered(first, self.register.next((ledger, name, as_text(first)), 1))
