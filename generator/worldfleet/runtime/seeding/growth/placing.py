"""Where and when the copy of a story can stand."""

from collections.abc import Iterator, Sequence
from random import Random

from worldfleet.runtime.seeding.clock import DAY
from worldfleet.runtime.seeding.growth import dates
from worldfleet.runtime.seeding.growth.copying import Variation
from worldfleet.runtime.seeding.growth.survey import Record
from worldfleet.runtime.seeding.growth.web import Web

_CENTURY = 36_500


def outside(story: Sequence[Record], web: Web) -> list[Record]:
    """The other rows that a story is about or refers to."""
    inside = set(story)
    named = (one for record in story for row in (web.above[record], *record.targets.values()) for one in row)
    return [one for one in dict.fromkeys(named) if one not in inside]


def stand_ins(story: Sequence[Record], home: Record, web: Web, rng: Random) -> dict[Record, Record] | None:
    """What must take the place of what for the story to belong to `home`; None if `home` has no such rows."""
    root = story[0]
    moves = dict(_owners(root.target(root.ledger.sheet.anchor), home))
    found = dict(moves)
    said = repr([record.cells for record in story])
    people = (one for old in moves for one in web.estate(old) if one.ledger.sheet.family.cast)
    named = [one for one in people if (name := one.cells.get(one.ledger.name or "")) and str(name) in said]
    for other in (*outside(story, web), *(one for one in named if one not in story)):
        owner = next((old for old in moves if other in web.estate(old)), None)
        if owner and other not in found:
            theirs = [one for one in web.estate(moves[owner]) if one.ledger is other.ledger]
            state = other.ledger.state
            theirs = [one for one in theirs if not state or one.cells[state] == other.cells[state]]
            if not theirs:
                return None
            found[other] = rng.choice(theirs)
    return found


def _owners(old: Record | None, new: Record | None) -> Iterator[tuple[Record, Record]]:
    while old and new and old is not new:
        yield old, new
        old, new = old.target(old.ledger.sheet.anchor), new.target(new.ledger.sheet.anchor)


def leeway(variation: Variation, now: int) -> range:
    """The days by which it can move, so that no row precedes one that it needs, and the past stays past."""
    inside, earliest, latest = set(variation.story), -_CENTURY, _CENTURY
    for record in variation.story:
        sheet = record.ledger.sheet
        for name in record.targets:
            target = record.target(name)
            if target and target not in inside and (name == sheet.anchor or sheet.must_have(name)):
                since = variation.stand_ins.get(target, target).created
                if since is not None and record.created is not None:
                    earliest = max(earliest, -((record.created - since) // DAY))
        past = [time for time in dates.times(record.ledger, record.cells) if time <= now]
        latest = min([latest, *((now - time) // DAY for time in past)])
    return range(earliest, latest + 1)


def is_over(story: Sequence[Record], now: int) -> bool:
    """Whether it could as well have happened long ago: its root is finished, and nothing is yet to come."""
    root = story[0]
    if root.ledger.state and not root.ledger.is_finished(root.cells):
        return False
    return all(time <= now for record in story for time in dates.times(record.ledger, record.cells))
