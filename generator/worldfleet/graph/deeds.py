"""What one call that wrote did with each of its arguments, read off the rows that it changed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from worldfleet.graph.arguments import Path, choices, flatten, name_of, schema_at, words_of
from worldfleet.graph.entities import Entity
from worldfleet.graph.records import Record, Records, Trail
from worldfleet.runtime.db.cells import leaves
from worldfleet.runtime.records import Change
from worldfleet.runtime.seeding.words import singular, words
from worldfleet.runtime.tools import Tool

_ID_WORDS = {"id", "key", "uuid", "gid", "sid", "number", "identifier", "slug", "ref"}
_REMOVING = {"remove", "delete", "revoke", "unassign", "unlink", "detach", "leave"}
_PREPOSITIONS = {"to", "from", "for", "in", "on", "of", "with", "by", "as", "into"}


@dataclass(frozen=True)
class Slot:
    path: Path
    value: Any
    record: Record | None = None
    """The row, already there, that it names..."""
    column: str = ""
    """...by this cell."""
    change: Change | None = None
    """The row that it was written to..."""
    written: str = ""
    """...and the column."""
    follows: tuple[Path, Trail] | None = None
    """Another slot's row implies its row, which is this far up from that one."""

    @property
    def is_anchor(self) -> bool:
        return self.record is not None and self.follows is None

    @property
    def names(self) -> bool:
        """Whether its cell is one by which rows are told apart."""
        entity = self.record and self.record.entity
        return bool(entity and (self.column in entity.distinct or self.column == entity.meaning.title))

    @property
    def removes(self) -> bool:
        """Whether it took its value out of a list."""
        if self.change is None or not isinstance(now := (self.change.after or {}).get(self.written), list):
            return False
        lost = [
            str(one) for one in leaves((self.change.before or {}).get(self.written)) if one not in leaves(now)
        ]
        return not {str(self.value), str(self.record.key if self.record else self.value)}.isdisjoint(lost)

    @property
    def is_value(self) -> bool:
        return self.record is None and self.change is not None

    @property
    def is_idle(self) -> bool:
        return self.record is None and self.change is None


@dataclass(frozen=True)
class Deed:
    tool: Tool
    slots: list[Slot]
    changes: list[Change]
    """The tool's own, without those of reactions."""
    main: Change
    entity: Entity

    @property
    def target(self) -> Slot | None:
        """The slot that names the row that was updated or deleted."""
        own = (self.entity, self.main.key)
        return next(
            (one for one in self.slots if one.is_anchor and one.record and one.record.id == own), None
        )


def ends_of(deed: Deed) -> dict[str, Slot]:
    """For a row that no argument names, such as a membership: the anchors that it refers to, by column."""
    row = deed.main.before or {}
    return {
        tie.column: slot
        for tie in deed.entity.references()
        for slot in deed.slots
        if slot.is_anchor and slot.record and slot.record.id == (tie.target, row.get(tie.column))
    }


def understand(before: Records, tool: Tool, args: dict[str, Any], made: Sequence[Change]) -> Deed | None:
    """None if the call itself changed nothing."""
    if not (changes := [change for change in made if not change.reaction]):
        return None
    places = list(_places(before, changes))
    slots = [_slot(before, tool, path, value, places) for path, value in flatten(args)]
    slots = _with_followers(before, slots)
    main = max(changes, key=lambda change: _prominence(before.of(change), change, tool, slots))
    return Deed(tool, slots, changes, main, before.of(main).entity)


def _places(before: Records, changes: Sequence[Change]) -> Iterator[tuple[Slot, int]]:
    """Every cell that an argument might have named or filled, and how far it is from a changed row."""
    for change in changes[:12]:
        row, old, new = before.of(change), change.before or {}, change.after or {}
        for name, column in row.entity.meaning.columns.items():
            if change.after is None or old.get(name) == new[name] or column.stamp:
                continue
            was, now = list(leaves(old.get(name))), list(leaves(new[name]))
            lost = [one for one in was if one not in now] if column.type == "list" else []
            tie = row.entity.ties.get(name)
            for value in [*(one for one in now if one not in was), *lost]:
                is_name = tie and (not tie.crosses or name not in row.entity.distinct or name.endswith("id"))
                if tie and is_name and (named := before.get(tie.target, value, tie.target_column)):
                    yield from _cells(before, named, change, name)
                else:
                    yield Slot((), value, change=change, written=name), 0
        if change.before is not None:
            yield from _cells(before, row, None, "")


def _cells(before: Records, row: Record, change: Change | None, written: str) -> Iterator[tuple[Slot, int]]:
    for trail, record in before.above(row):
        meaning, own = record.entity.meaning, Slot((), None, record, "", None if trail else change, written)
        for name, value in record.cells.items():
            names = name in record.entity.distinct or name == meaning.title
            if isinstance(value, str | int) and (names or not meaning.columns[name].refers):
                yield replace(own, value=value, column=name), len(trail) + (0 if names else 3)
        for alias in meaning.aliases:
            yield replace(own, value=alias, column=meaning.key), len(trail)


def _slot(before: Records, tool: Tool, path: Path, value: Any, places: Sequence[tuple[Slot, int]]) -> Slot:
    said, best, top = words_of(path), Slot(path, value), 0.0
    own = set(map(singular, words(name_of(path))))
    vague = isinstance(value, bool) or bool(choices(schema_at(tool.input_schema, path)))
    for place, distance in places:
        if not _same(value, place):
            continue
        column = set(map(singular, words(place.written or place.column)))
        if place.record is None:
            score = 6.0 + 3 * len(own & column) + len(said & column)
            if isinstance(value, bool) and not said & column:
                score = 0.5
        else:
            cell = set(map(singular, words(place.column)))
            akin = len(said & (place.record.entity.words | column) - _ID_WORDS)
            score = 5.0 - distance + 3 * akin + len(own & cell) + 2 * bool(own & _ID_WORDS and distance < 3)
            score += 1.5 if place.change else 0
            if (vague or distance >= 3) and not said & cell:
                continue
        if score > top:
            best, top = replace(place, path=path, value=value), score
    return best


def _same(value: Any, place: Slot) -> bool:
    cell = place.value
    if isinstance(value, bool) != isinstance(cell, bool) or isinstance(value, dict | list):
        return False
    if value == cell or str(value).casefold() == str(cell).casefold():
        return True
    # It may have been added to a text as a new line.
    return place.record is None and isinstance(cell, str) and cell.endswith(f"\n{value}")


def _with_followers(before: Records, slots: list[Slot]) -> list[Slot]:
    """A slot follows another if that one's row leaves it no choice."""

    def identifies(slot: Slot) -> int:
        assert slot.record
        entity = slot.record.entity
        return 0 if slot.column in entity.distinct else 1 if slot.column == entity.meaning.title else 2

    named = [(slot, before.above(slot.record)) for slot in slots if slot.record]
    named.sort(key=lambda pair: (-len(pair[1]), identifies(pair[0])))
    follows: dict[Path, tuple[Path, Trail]] = {}
    for at, (slot, _) in enumerate(named):
        assert slot.record
        for leader, above in named[:at]:
            trails = (trail for trail, record in above if record.id == slot.record.id)
            if leader.path in follows or (trail := next(trails, None)) is None:
                continue
            owns = leader.record and trail[:1] == (leader.record.entity.meaning.parent,)
            same_use = not trail and slot.written == leader.written
            if slot.change is None or same_use or (owns and slot.change.op == "insert"):
                follows[slot.path] = leader.path, trail
                break
    return [replace(slot, follows=follows[slot.path]) if slot.path in follows else slot for slot in slots]


def object_words(tool: str) -> list[str]:
    """The words of a tool's name, up to any preposition."""
    said = list(map(singular, words(tool)))
    return said[: next((at for at, word in enumerate(said) if at and word in _PREPOSITIONS), None)]


def _prominence(row: Record, change: Change, tool: Tool, slots: Sequence[Slot]) -> tuple[int, ...]:
    """The main change is to what the tool is named for, and else to a row that it was given."""
    named = any(slot.is_anchor and slot.record and slot.record.id == row.id for slot in slots)
    filled = sum(slot.change is change for slot in slots)
    said = object_words(tool.name)
    place = max((at for at, word in enumerate(said) if word in row.entity.words), default=0)
    addressed = named or (change.op == "insert" and filled > 0)
    # What a removal adds is only its record, such as a line in an audit log.
    removes = change.op == "delete" and not _REMOVING.isdisjoint(said)
    return removes, addressed, place, named and change.op == "delete", filled, named
