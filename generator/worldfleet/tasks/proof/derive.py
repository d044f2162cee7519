"""Writes a task's checks from what its solution changed, leaving free what the instruction does."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

from worldfleet.formats.task import ANY, NEW, Allowed, Required
from worldfleet.graph.arguments import choices, name_of, parameter_names, schema_at
from worldfleet.graph.deeds import Slot
from worldfleet.graph.entities import Entity
from worldfleet.graph.records import Identity, Records
from worldfleet.runtime.db.cells import leaves
from worldfleet.runtime.records import Change
from worldfleet.runtime.seeding.words import singular, words
from worldfleet.tasks.changes import altered
from worldfleet.tasks.proof.grounding import Grounds
from worldfleet.tasks.proof.play import Move, Play
from worldfleet.tasks.values import canonical, holds

_VAGUE = {"id", "is", "at"}


class Deriver:
    """Each of `plays` starts with the `asked` moves that the instruction asks for, and then follows up."""

    def __init__(
        self, records: Records, grounds: Grounds, plays: Sequence[Play], asked: int, policies: str
    ) -> None:
        self._records, self._grounds, self._plays, self._policies = records, grounds, plays, policies
        self._request = [move for move in plays[0].moves[:asked] if move.deed]
        self._asked = asked
        self._ends = [{records.of(change).id: change for change in one.end.diff()} for one in plays]
        self._given = {
            canonical(slot.value) for move in self._request for slot in _slots(move) if _plain(slot.value)
        }
        self._span = records.episode.now.timestamp(), max(one.end.now for one in plays).timestamp()
        # A reaction may have made the row that a later step writes.
        touched = dict.fromkeys(row for move in self._request for row, _ in self._touched(move))
        rows = [row for row in touched if all(row in end and end[row].op == "insert" for end in self._ends)]
        self._names = {row: f"{row[0].noun.replace(' ', '_')}_{at}" for at, row in enumerate(rows, 1)}

    def required(self) -> list[Required]:
        fixed: dict[Identity, set[str]] = {}
        free: dict[Identity, set[str]] = {}
        for move in self._request:
            for row, change in self._touched(move):
                own = (
                    self._fixed_by(move, change, row[0])
                    if change.op == "insert"
                    else set(altered(change, row[0].meaning))
                )
                loose = _left_free(move, change, row[0])
                fixed[row] = fixed.get(row, set()) | (own - loose)
                free[row] = free.get(row, set()) | loose
        for row, columns in self._by_reactions().items():
            free[row] = free.get(row, set()) | columns
        found = (self._requirement(row, columns, free[row]) for row, columns in fixed.items())
        return [one for one in found if one]

    def scope(self, required: Sequence[Required]) -> list[Allowed]:
        """All that any of the follow-ups changes."""
        asked = {(one.service, one.table, one.key): {*one.values, *one.free} for one in required}
        updates: dict[tuple[Identity, str], list[tuple[dict[str, Any], set[str]]]] = {}
        inserts: dict[Entity, list[tuple[int, Move, Change]]] = {}
        for number, (one, end) in enumerate(zip(self._plays, self._ends, strict=True)):
            for move in one.moves[self._asked :]:
                for row, change in self._touched(move):
                    if (net := end.get(row)) is None or row in self._names:
                        continue
                    if net.op == "insert":
                        inserts.setdefault(row[0], []).extend(
                            [(number, move, change)] * (change.op == "insert")
                        )
                        continue
                    columns = {
                        *altered(change, row[0].meaning),
                        *_left_free(move, change, row[0]),
                        *self._by_reactions().get(row, ()),
                    }
                    columns -= asked.get((net.service, net.table, net.key), set())
                    updates.setdefault((row, net.op), []).append(
                        (self._prescribed(move, change, net), columns)
                    )
        scope = [_allowed_change(row, op, ways) for (row, op), ways in updates.items()]
        return scope + [
            one for entity, made in inserts.items() if made for one in self._allowed_rows(entity, made)
        ]

    def _by_reactions(self) -> dict[Identity, set[str]]:
        """A row that a tool writes too is not marked as a reaction's."""
        columns: dict[Identity, set[str]] = {}
        for change in (change for one in self._plays for move in one.moves for change in move.result.changes):
            if change.reaction:
                row = self._records.of(change)
                columns.setdefault(row.id, set()).update(altered(change, row.entity.meaning))
        return columns

    def _touched(self, move: Move) -> Iterator[tuple[Identity, Change]]:
        for change in move.deed.changes if move.deed else ():
            yield self._records.of(change).id, change

    def _fixed_by(self, move: Move, change: Change, entity: Entity) -> set[str]:
        """Of a new row: what it was given, and what the choice of tool decided."""
        slots = [slot for slot in _slots(move) if slot.change is change]
        known = {slot.written for slot in slots if self._grounds.known(move, slot.path, slot.value)}
        return known | {
            name
            for name, column in entity.meaning.columns.items()
            if (column.refers or column.values or column.type == "boolean")
            and not column.generate
            and (change.after or {})[name] not in (None, [])
            and name not in {slot.written for slot in slots}
        }

    def _requirement(self, row: Identity, columns: set[str], free: set[str]) -> Required | None:
        entity, nets = row[0], [end.get(row) for end in self._ends]
        if (net := nets[0]) is None or any(one is None or one.op != net.op for one in nets):
            return None
        place = {"service": net.service, "table": net.table, "op": net.op}
        if net.after is None:
            return Required.model_validate(place | {"key": net.key})
        values = {
            name: self._expected(entity, name, value)
            for name, value in net.after.items()
            if name in columns
            and (net.before is None or net.before[name] != value)
            and all(one and one.after and holds(value, one.after[name], {}) for one in nets[1:])
        }
        loose = {name for name, value in values.items() if value == {ANY: True}}
        values = {name: value for name, value in values.items() if name not in loose}
        if net.before is None:
            return Required.model_validate(place | {"values": values, "name": self._names[row]})
        if not values and not loose:
            return None
        spare = sorted((free | loose) - values.keys())
        return Required.model_validate(place | {"key": net.key, "values": values, "free": spare})

    def _expected(self, entity: Entity, column: str, value: Any) -> Any:
        """`value`, but for the keys of new rows and the time of the call."""
        if isinstance(value, list):
            return [self._expected(entity, column, item) for item in value]
        if isinstance(value, dict):
            return {key: self._expected(entity, column, item) for key, item in value.items()}
        if (tie := entity.ties.get(column)) and tie.target_column == tie.target.meaning.key:
            if name := self._names.get((tie.target, value)):
                return {NEW: name}
            if (made := self._ends[0].get((tie.target, value))) and made.op == "insert":
                return {ANY: True}
        return {ANY: True} if self._is_now(value) else value

    def _is_now(self, value: Any) -> bool:
        moment = canonical(value)
        if moment in self._given:
            return False
        if isinstance(moment, datetime):
            return self._span[0] <= moment.timestamp() <= self._span[1] and len(value) > 10
        return isinstance(moment, int | float) and any(
            self._span[0] <= moment / scale <= self._span[1] for scale in (1, 1000)
        )

    def _prescribed(self, move: Move, change: Change, net: Change) -> dict[str, Any]:
        """The choices that a policy spells out, which its query may not insist on."""
        return {
            slot.written: net.after[slot.written]
            for slot in _slots(move)
            if slot.change is change
            and net.after
            and net.after[slot.written] == slot.value
            and choices(schema_at(move.tool.input_schema, slot.path))
            and re.search(rf"\b(to|as|kind|reason) {re.escape(str(slot.value))}\b", self._policies)
        }

    def _allowed_rows(self, entity: Entity, made: Sequence[tuple[int, Move, Change]]) -> Iterator[Allowed]:
        counts = Counter(number for number, _, _ in made)
        place = {"service": entity.service, "table": entity.table, "op": "insert"}
        if len(counts) == len(self._plays) and len(set(counts.values())) == 1:
            # The goals need this many, so none is left over to do harm with.
            yield Allowed.model_validate(place | {"most": counts[0]})
            return
        for _, move, change in (one for one in made if one[0] == counts.most_common(1)[0][0]):
            named = (slot for slot in _slots(move) if slot.change is change and slot.record)
            old = {slot.written for slot in named if slot.record and self._records.get(*slot.record.id)}
            yield Allowed.model_validate(
                place | {"values": {name: (change.after or {})[name] for name in sorted(old)}}
            )


def _allowed_change(row: Identity, op: str, ways: Sequence[tuple[Mapping[str, Any], set[str]]]) -> Allowed:
    values = {
        name: value for name, value in ways[0][0].items() if all(way.get(name) == value for way, _ in ways)
    }
    free = sorted({name for _, columns in ways for name in columns} - values.keys())
    entity, key = row
    return Allowed.model_validate(
        {
            "service": entity.service,
            "table": entity.table,
            "op": op,
            "key": key,
            "values": values,
            "free": free,
        }
    )


def _left_free(move: Move, change: Change, entity: Entity) -> set[str]:
    """The columns of options that the call did not use, such as the reason for a cancellation.

    A tool that only writes what it is given has no options: there, another column is another request.
    """
    slots, moved = _slots(move), set(altered(change, entity.meaning))
    written = {slot.written for slot in slots if slot.change is change}
    if change.after is None or (change.before is not None and moved <= written):
        return set()
    unused = set(parameter_names(move.tool.input_schema)) - {name_of(slot.path) for slot in slots}
    options = [said for name in unused if (said := _words(name))]
    return {
        name
        for name in entity.meaning.columns
        if name not in written
        and name != entity.meaning.key
        and any(said <= _words(name) or _words(name) == said - entity.words for said in options)
        and (change.before is None or not list(leaves(change.before[name])))
    }


def _words(name: str) -> set[str]:
    return set(map(singular, words(name))) - _VAGUE


def _slots(move: Move) -> list[Slot]:
    return move.deed.slots if move.deed else []


def _plain(value: Any) -> bool:
    return not isinstance(value, dict | list)
