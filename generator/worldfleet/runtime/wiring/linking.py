"""Seeding a world's services so that linked columns hold the same values."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, cycle
from typing import Any

from worldfleet.formats.tables import Table
from worldfleet.runtime.db.cells import as_text
from worldfleet.runtime.db.records import keys_in
from worldfleet.runtime.seeding.cast import Cast
from worldfleet.runtime.wiring.links import End, Tie
from worldfleet.runtime.wiring.recasting import Recaster

Row = dict[str, Any]
Seeded = dict[str, dict[str, list[Row]]]
"""Rows by service and table."""
Meanings = dict[str, dict[str, Table]]

_GROWTHS, _ATTEMPTS = 2, 6


class _Short(Exception):
    """A link's leader has too few values."""

    def __init__(self, tie: Tie, missing: int) -> None:
        super().__init__()
        self.tie, self.missing = tie, missing


def seed_linked(
    ties: Sequence[Tie],
    meanings: Meanings,
    fixed: Seeded,
    seed: Callable[[str, Mapping[str, Table]], dict[str, list[Row]]],
    cast: Cast,
) -> Seeded:
    sized = {service: dict(tables) for service, tables in meanings.items()}
    seeded = {service: seed(service, tables) for service, tables in sized.items()}
    shortages: Counter[End] = Counter()
    while ties:
        linker = _Linker(seeded, meanings, fixed, cast)
        try:
            for tie in ties:
                linker.honour(tie)
            return linker.rows
        except _Short as short:
            tie, missing = short.tie, short.missing
        shortages[tie.follower] += 1
        free = meanings[tie.leader.service][tie.leader.table].rows is None
        grows = free and shortages[tie.follower] <= _GROWTHS
        service, name, _ = tie.leader if grows else tie.follower
        invented = len(seeded[service][name]) - len(fixed[service].get(name, ()))
        count = invented + missing if grows else invented - missing
        if shortages[tie.follower] > _ATTEMPTS or (not grows and count <= 0):
            hint = "give that column values, in service.yaml or with fixed rows"
            raise tie.place.error(f"finds too few values in {'.'.join(tie.leader)}", hint)
        sized[service][name] = sized[service][name].model_copy(update={"rows": count})
        seeded[service] = seed(service, sized[service])
    return seeded


@dataclass
class _Slot:
    """The rows that hold one value, and so will take one leader."""

    value: Any
    rows: list[Row]
    leader: Row | None = None


class _Linker:
    def __init__(self, seeded: Seeded, meanings: Meanings, fixed: Seeded, cast: Cast) -> None:
        self.rows = {
            service: {name: [dict(row) for row in rows] for name, rows in tables.items()}
            for service, tables in seeded.items()
        }
        self._meanings, self._fixed = meanings, fixed
        longest = max((len(rows) for tables in seeded.values() for rows in tables.values()), default=0)
        self._recaster = Recaster(cast, longest)
        self._settled: set[End] = set()

    def honour(self, tie: Tie) -> None:
        service, name, column = tie.follower
        table, rows = self._meanings[service][name], self.rows[service][name]
        fixed = self._fixed[service].get(name, [])
        given = {id(row): set(own) for row, own in zip(rows, fixed, strict=False)}
        free = [row for row in rows if column not in given.get(id(row), ())]
        leaders: dict[str, Row] = {}
        for row in self.rows[tie.leader.service][tie.leader.table]:
            if row[tie.leader.column] not in (None, ""):
                leaders.setdefault(as_text(row[tie.leader.column]), row)
        pinned = {as_text(row[column]) for row in rows if column in given.get(id(row), ())}
        slots = _slots(tie, free)
        _pair(tie, slots, leaders, pinned)
        self._settled |= tie.writes | tie.reads
        keys = [row[table.key] for row in rows]
        if table.columns[column].type == "list":
            _relist(tie, slots)
        else:
            referrers = self._referrers(service, name)
            for slot in slots:
                for row in slot.rows:
                    self._follow(tie, row, slot.leader or {}, given.get(id(row), set()), referrers)
        self._carry(service, name, keys)

    def _follow(
        self, tie: Tie, row: Row, leader: Row, given: set[str], referrers: Mapping[str, list[tuple[str, Row]]]
    ) -> None:
        service, name, column = tie.follower
        copied = {column: tie.leader.column} | {own: to for own, to in tie.also.items() if own not in given}
        pairs = [(row[own], leader[theirs]) for own, theirs in copied.items()]
        if not given and (change := self._recaster.between(pairs, (row, leader) if tie.one_to_one else None)):
            change.apply(row, self._open(service, name, distinct=tie.one_to_one))
            for other, child in referrers.get(as_text(row[self._meanings[service][name].key]), ()):
                change.apply(child, self._open(service, other, distinct=False))
        row.update({own: leader[theirs] for own, theirs in copied.items()})

    def _open(self, service: str, name: str, *, distinct: bool) -> list[str]:
        """The columns in which a name may be replaced."""
        table = self._meanings[service][name]
        closed = {table.key, *(() if distinct else chain(table.lookup, *table.unique))}
        return [
            own
            for own, column in table.columns.items()
            if not (own in closed or column.refers or column.values or (service, name, own) in self._settled)
        ]

    def _referrers(self, service: str, name: str) -> dict[str, list[tuple[str, Row]]]:
        """The invented rows that refer to each key of a table."""
        found: dict[str, list[tuple[str, Row]]] = {}
        for other, own in self._references(service, name):
            for row in self.rows[service][other][len(self._fixed[service].get(other, ())) :]:
                found.setdefault(as_text(row[own]), []).append((other, row))
        return found

    def _references(self, service: str, name: str) -> list[tuple[str, str]]:
        tables = self._meanings[service].items()
        return [(other, own) for other, one in tables for own, to in one.columns.items() if to.refers == name]

    def _carry(self, service: str, name: str, old: list[Any]) -> None:
        """Let references follow the keys that have changed from `old`."""
        tables, rows = self._meanings[service], self.rows[service]
        new = [row[tables[name].key] for row in rows[name]]
        moved = {as_text(before): after for before, after in zip(old, new, strict=True) if before != after}
        for other, own in self._references(service, name) if moved else ():
            keys = [row[tables[other].key] for row in rows[other]]
            for row in rows[other]:
                held = [moved.get(as_text(key), key) for key in keys_in(row[own])]
                row[own] = held if isinstance(row[own], list) else held[0] if held else None
            if own == tables[other].key and other != name:
                self._carry(service, other, keys)


def _slots(tie: Tie, rows: list[Row]) -> list[_Slot]:
    column = tie.follower.column
    filled = [row for row in rows if row[column] not in (None, "", [])]
    if tie.one_to_one or not filled:
        return [_Slot(row[column], [row]) for row in filled or rows]
    slots: dict[str, _Slot] = {}
    for row in filled:
        for value in keys_in(row[column]):
            slots.setdefault(as_text(value), _Slot(value, [])).rows.append(row)
    return list(slots.values())


def _pair(tie: Tie, slots: list[_Slot], leaders: dict[str, Row], pinned: set[str]) -> None:
    """First those that agree already, in the linked column or another; then the rest, oldest with oldest."""
    unused = {text: row for text, row in leaders.items() if not (tie.keeps_apart and text in pinned)}
    if (missing := len(slots) - len(unused)) > 0 and (tie.keeps_apart or not leaders):
        raise _Short(tie, missing)
    for slot in slots:
        slot.leader = unused.pop(as_text(slot.value), None) if slot.value is not None else None
    for own, theirs in tie.also.items():
        named = {as_text(row[theirs]): text for text, row in unused.items() if row[theirs] is not None}
        for slot in slots:
            if slot.leader is None and (text := named.pop(as_text(slot.rows[0][own]), None)) is not None:
                slot.leader = unused.pop(text)
    rest = chain(unused.values(), cycle(leaders.values()))
    for slot in slots:
        slot.leader = slot.leader or next(rest)


def _relist(tie: Tie, slots: list[_Slot]) -> None:
    lists: dict[int, tuple[Row, dict[str, Any]]] = {}
    for slot in slots:
        value = (slot.leader or {})[tie.leader.column]
        for row in slot.rows:
            lists.setdefault(id(row), (row, {}))[1][as_text(value)] = value
    for row, values in lists.values():
        row[tie.follower.column] = list(values.values())
