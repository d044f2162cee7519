"""Millions of rows, as a stream: each seeded row is followed by cheap variations of it.

Copy `k` of a row refers to copy `k` of whatever the row refers to. Every cell is a function of the row and
`k`, so nothing needs to be remembered.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache, lru_cache
from typing import Any

from worldfleet.runtime import templates
from worldfleet.runtime.db.cells import as_text, encode
from worldfleet.runtime.seeding import clock
from worldfleet.runtime.seeding.cast import DRAWN, Person
from worldfleet.runtime.seeding.distinct import numbered
from worldfleet.runtime.seeding.growth.survey import Ledger, Record
from worldfleet.store.rows import Cell

Maker = Callable[[Record, int], Cell]
"""One cell of a row's copy, where copy 0 is the row itself."""

_NEIGHBOURS = 200
"""A copy takes its text, state and dates from one of this many rows of about its own age."""
_TAIL = 6
_RANDOM = re.compile(r"\{(?:hex|alnum|upper|lower|digits):(\d+)\}")
_PERSONAL = {"first_name": "first", "last_name": "last", "handle": "username"}
_PERSONAL |= {field: field for field in ("email", "company", "domain")}
_iso = lru_cache(maxsize=64)(clock.iso)


class Bulk:
    def __init__(self, ledgers: Sequence[Ledger], copies: Mapping[str, int]) -> None:
        """`copies` is by service."""
        self.copies: dict[Record, int] = {}
        """Of the rows that have any."""
        self.tables = {one: _Table(self, one, copies[one.sheet.setting.service]) for one in ledgers}
        # Twice, since a link may lead to a table that comes later.
        for table in [*self.tables.values()] * 2:
            self.copies |= dict.fromkeys(table.copied(), table.copies)

    def rows(self, ledger: Ledger) -> Iterator[Sequence[Cell]]:
        table = self.tables[ledger]
        makers = [table.maker(name) for name in ledger.columns]
        for record in ledger.records:
            yield [encode(column, record.cells[name]) for name, column in ledger.columns.items()]
            for k in range(1, self.copies.get(record, 1)):
                yield [make(record, k) for make in makers]

    def cell(self, record: Record, name: str, k: int) -> Cell:
        table = self.tables[record.ledger]
        k %= self.copies.get(record, 1)
        return table.maker(name)(record, k) if k else table.stored(name)[record.at]


def _recombined(people: list[Person], field: str, side: str, n: int) -> str:
    """One field of person `n`, who has one of `people`'s given names and another's family name."""
    turn, place = divmod(n, DRAWN)
    one, other = people[place], people[(place + turn) % DRAWN]
    domain = f"c{n}.{other.domain}" if side == "outsiders" else one.domain
    match field:
        case "person":
            return one.person.replace(one.last, other.last)
        case "email":
            given, family = one.email.partition("@")[0], other.email.partition("@")[0]
            return f"{given.partition('.')[0]}.{family.rpartition('.')[2]}.{n}@{domain}"
        case "username":
            return f"{one.username}_{n}"
        case "company":
            return f"{other.company} No. {n}" if side == "outsiders" else one.company
    return domain if field == "domain" else one.first if field == "first" else other.last


class _Table:
    def __init__(self, bulk: Bulk, ledger: Ledger, copies: int) -> None:
        self.bulk, self.ledger, self.copies = bulk, ledger, copies
        self.maker, self.stored = cache(self._maker), cache(self._stored)
        self.groups = [
            group
            for group in ledger.distinct
            if group in ledger.sheet.distinct or group != [ledger.name] or not ledger.sheet.family.cast
        ]
        self.tagged = {name for group in self.groups if (name := ledger.yielding(group))}
        """The columns that are made distinct."""
        for column in ledger.columns.values():
            parts = templates.parts(column.generate or "") if column.follows else ()
            self.tagged |= {name for name in parts if name in ledger.columns and ledger.is_free(name)}

    def copied(self) -> Iterator[Record]:
        """The rows whose copies would be distinct, if the table is one that grows with `rows`."""
        ledger, table = self.ledger, self.ledger.table
        closed = [group for group in self.groups if not ledger.yielding(group)]
        if ledger.sheet.role not in ("party", "container", "record", "leaf"):
            closed.append([table.parent or ""])
        for record in ledger.records[ledger.fixed :] if table.rows is None and not table.open else ():
            if all(any(self._varies(record.target(name)) for name in group) for group in closed):
                yield record

    def _varies(self, target: Record | None) -> bool:
        return target is not None and self.bulk.copies.get(target, 1) >= self.copies

    def _serial(self, record: Record, k: int) -> int:
        """A copy's own number, which is above that of every seeded row."""
        return len(self.ledger.records) + (record.at - self.ledger.fixed) * (self.copies - 1) + k

    def _stored(self, name: str) -> list[Cell]:
        return [encode(self.ledger.columns[name], record.cells[name]) for record in self.ledger.records]

    def _maker(self, name: str) -> Maker:
        ledger, column = self.ledger, self.ledger.columns[name]
        if name in ledger.references:
            return self._reference(name, name, ledger.references[name])
        if name == ledger.created:
            return self._created(name)
        if name in self.tagged and (opaque := self._opaque(name)):
            return opaque
        if column.generate and (name != ledger.name or name == ledger.table.key or column.follows):
            return self._generated(name, column.generate)
        if personal := self._personal(name):
            return personal
        if name in self.tagged:
            return self._tagged(name, self._borrowed(name))
        if repeated := self._repeated(name):
            return repeated
        if any(name in group for group in self.groups):
            cells = self.stored(name)
            return lambda record, _: cells[record.at]
        return self._after_creation(name, self._borrowed(name))

    def _reference(self, name: str, through: str, theirs: str) -> Maker:
        cell, cells, column = self.bulk.cell, self.stored(name), self.ledger.columns[name]

        def one(record: Record, k: int) -> Cell:
            targets = record.targets[through]
            return cell(targets[0], theirs, k) if targets else cells[record.at]

        def several(record: Record, k: int) -> Cell:
            targets = record.targets[through]
            if not any(target in self.bulk.copies for target in targets):
                return cells[record.at]
            return encode(column, [cell(target, theirs, k) for target in targets])

        return several if column.type == "list" else one

    def _repeated(self, name: str) -> Maker | None:
        """For a column that always repeats one of a row that is referred to, as `project_key` does."""
        ledger = self.ledger
        for through in ledger.sheet.early if ledger.is_free(name) else ():
            pairs = [(one.cells[name], target) for one in ledger.records if (target := one.target(through))]
            for theirs in pairs[0][1].cells if len({as_text(own) for own, _ in pairs}) > 1 else ():
                if all(own == target.cells[theirs] for own, target in pairs):
                    return self._reference(name, through, theirs)
        return None

    def _created(self, name: str) -> Maker:
        """Within the minute after the row, and so after its parent's copies and before the next row."""
        records, cells, copies = self.ledger.records, self.stored(name), self.copies
        times = [record.created or 0 for record in records]
        gaps = [
            min(max(later - time, 0), clock.MINUTE)
            for time, later in zip(times, [*times[1:], 0], strict=True)
        ]

        def make(record: Record, k: int) -> Cell:
            at = record.at
            if not times[at]:
                return cells[at]
            time = times[at] + gaps[at] * k // copies
            return _iso(time) if isinstance(cells[at], str) else time

        return make

    def _borrowed(self, name: str) -> Maker:
        cells, first = self.stored(name), self.ledger.fixed
        width = min(_NEIGHBOURS, len(cells) - first)
        starts = [max(first, at - width + 1) for at in range(len(cells))]
        return lambda record, k: cells[starts[record.at] + (record.at + k * 37) % width]

    def _after_creation(self, name: str, borrowed: Maker) -> Maker:
        """A time that never precedes a seeded row's creation does not precede a copy's."""
        created = self.ledger.created
        if not created or not (self.ledger.columns[name].stamp or self.ledger.kinds[name].make == "time"):
            return borrowed
        pairs: list[tuple[Any, Any]] = [*zip(self.stored(name), self.stored(created), strict=True)]
        if not all(own is None or (type(own) is type(start) and own >= start) for own, start in pairs):
            return borrowed
        start: Callable[[Record, int], Any] = self.maker(created)
        return lambda record, k: (own := borrowed(record, k)) and max(own, start(record, k))

    def _personal(self, name: str) -> Maker | None:
        ledger, sheet = self.ledger, self.ledger.sheet
        side, field = sheet.family.cast, _PERSONAL.get(ledger.kinds[name].name)
        if not side or not ledger.is_free(name) or ledger.columns[name].shape:
            return None
        if name == ledger.name:
            firms = {sheet.setting.cast.person(side, at).company for at in range(DRAWN)}
            field = "company" if ledger.records[ledger.fixed :][0].cells[name] in firms else "person"
        if not field or ledger.columns[name].type != "text":
            return None

        people = [sheet.setting.cast.person(side, at) for at in range(DRAWN)]

        def make(record: Record, k: int) -> Cell:
            return _recombined(people, field, side, self._serial(record, k))

        distinct = field in ("email", "username") or (side == "outsiders" and field in ("company", "domain"))
        return self._tagged(name, make) if name in self.tagged and not distinct else make

    def _opaque(self, name: str) -> Maker | None:
        """A long random id keeps its start, which is both cheap and kind to the index."""
        template, cells = self.ledger.columns[name].generate, self.stored(name)
        ending = list(_RANDOM.finditer(template or ""))[-1:]
        is_long = any(int(part[1]) >= 2 * _TAIL and part.end() == len(part.string) for part in ending)
        is_own = self.ledger.kinds[name].name == "own_id" if not template else template.endswith("{uuid}")
        texts = [cell for cell in cells if isinstance(cell, str) and len(cell) >= 2 * _TAIL]
        heads = [text[:-_TAIL] for text in texts]
        if not (is_long or is_own) or len(set(heads)) < len(cells):
            return None
        tails = [int(text[-_TAIL:]) if text[-_TAIL:].isdecimal() else at**3 for at, text in enumerate(texts)]
        return lambda record, k: f"{heads[record.at]}{(tails[record.at] + k * 387_419) % 10**_TAIL:0{_TAIL}}"

    def _generated(self, name: str, template: str) -> Maker:
        ledger, column, taken = self.ledger, self.ledger.columns[name], set(self.stored(name))
        if name in self.tagged:  # Short random parts would collide.
            template = _RANDOM.sub(lambda part: f"{{n+{10 ** min(int(part[1]) - 1, 17)}}}", template)
        counts = bool({"n", "seq", "uuid"} & {*templates.parts(template)})
        optional = templates.upward(ledger.sheet.name, ledger.table) if column.follows else ()
        busy: set[Record] = set()

        def value(record: Record, k: int, path: str) -> Any:
            own, _, beyond = path.partition(".")
            row = record.target(own) if beyond else record
            return self.bulk.cell(row, beyond or own, k) if row and (beyond or own) in row.cells else None

        def render(record: Record, k: int, n: int) -> Cell:
            now = datetime.fromtimestamp(record.created or ledger.sheet.setting.clock.now, UTC)
            read: Callable[[str], Any] = lambda path: value(record, k, path)  # noqa: E731
            text = templates.render(
                template, salt=name, n=n, seq=lambda: n, now=now, value=read, optional=optional
            )
            return encode(column, text)

        def make(record: Record, k: int) -> Cell:
            if record in busy:  # Templates that name each other.
                return None
            busy.add(record)
            n = self._serial(record, k)
            while (cell := render(record, k, n)) in taken and cell is not None and counts:
                n += len(ledger.records) * self.copies
            busy.discard(record)
            return self.stored(name)[record.at] if cell is None else cell

        return self._tagged(name, make) if name in self.tagged and not (counts or column.follows) else make

    def _tagged(self, name: str, make: Maker) -> Maker:
        """The numbers are all of one length, so that no two values can come out the same."""
        first = 10 ** len(str(len(self.ledger.records) * self.copies))
        highest = int(max([cell for cell in self.stored(name) if isinstance(cell, int | float)], default=0))

        def tagged(record: Record, k: int) -> Cell:
            cell, n = make(record, k), self._serial(record, k)
            return (
                None if cell is None else numbered(cell, first + n) if isinstance(cell, str) else highest + n
            )

        return tagged
