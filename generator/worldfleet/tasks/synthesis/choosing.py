"""Chooses the arguments of a write: which options to give, on which rows, with which values."""

from collections.abc import Mapping, Sequence
from typing import Any

from worldfleet.graph.arguments import (
    Path,
    assemble,
    choices,
    is_mode,
    is_required,
    name_of,
    schema_at,
    words_of,
)
from worldfleet.graph.deeds import Deed, Slot
from worldfleet.graph.records import Record
from worldfleet.runtime.seeding.words import words
from worldfleet.tasks.proof.play import as_type_of
from worldfleet.tasks.synthesis.aims import SEVERAL
from worldfleet.tasks.synthesis.story import DeadEnd, Story
from worldfleet.tasks.synthesis.values import Donors, context_value

_MOST_DETAILS = 9
_TECHNICAL = words("id uuid key token sha etag region embedding version cursor format force confirm")
_ENDINGS = words("deleted hidden archived completed trashed trash closed done")


def arguments_like(story: Story, example: Deed, given: Mapping[Path, Record]) -> dict[str, Any]:
    tool, slots, rows = example.tool, _chosen(story, example, given), dict(given)
    for slot in sorted(slots, key=lambda slot: slot is not example.target):
        leads = slot.follows is None or all(one.path != slot.follows[0] for one in slots)
        if slot.record and leads and slot.path not in rows:
            rows[slot.path] = _row(story, example, slot, rows)
    current = rows.get(example.target.path) if example.target else None
    donors, values = Donors(story), {}
    for slot in slots:
        if slot.record:
            row = rows.get(slot.path) or (
                slot.follows and story.records.follow(rows[slot.follows[0]], slot.follows[1])
            )
            if not row:
                raise DeadEnd
            column = row.entity.meaning.key if slot.value in row.entity.meaning.aliases else slot.column
            value = as_type_of(slot.value, row.cells[column])
        elif slot.is_value:
            needed = is_required(tool.input_schema, slot.path, (one.path for one in slots))
            value = donors.value(
                tool, slot, current if slot.change and slot.change.before else None, needed=needed
            )
        elif isinstance(slot.value, str) and not choices(schema_at(tool.input_schema, slot.path)):
            value = context_value(story, tool, slot.path, slot.value)
        else:
            value = slot.value
        if value is not None:
            values[slot.path] = value
    return assemble(values)


def _chosen(story: Story, example: Deed, given: Mapping[Path, Record]) -> list[Slot]:
    """All that the call must have, and a few of its options."""
    schema, meaning, target = example.tool.input_schema, example.entity.meaning, example.target
    inserts = example.main.op == "insert"
    paths = {
        slot.path
        for slot in example.slots
        if slot is target
        or slot.path in given
        or (slot.is_idle and is_mode(schema, slot.path))
        or (inserts and slot.change is example.main and slot.written in (meaning.parent, meaning.title))
        or is_required(schema, slot.path)
    }
    options = [slot for slot in example.slots if slot.path not in paths and _is_natural(slot, inserts)]
    is_edit = example.main.op == "update" and not any(
        slot.change and slot.path in paths for slot in example.slots
    )
    count = story.rng.choice((1, 1, 2) if is_edit else (0, 1, 1, 2))
    if story.lean.trait == "values":
        count = max(count + 1, SEVERAL - len(paths))
    paths |= {slot.path for slot in story.rng.sample(options, min(count, len(options)))}
    paths |= {slot.path for slot in example.slots if is_required(schema, slot.path, paths)}
    paths |= {slot.path for slot in example.slots if slot.follows and slot.follows[0] in paths and slot.names}
    # Two parameters for one column would contradict each other.
    once = {
        (slot.written, name_of(slot.path) if len(slot.path) > 1 else "") if slot.is_value else slot.path: slot
        for slot in reversed(example.slots)
        if slot.path in paths
    }
    chosen = [
        slot
        for slot in example.slots
        if slot in once.values() or (slot.path in paths and is_required(schema, slot.path, paths))
    ]
    if sum(not slot.follows for slot in chosen) > _MOST_DETAILS:
        raise DeadEnd
    return chosen


def _is_natural(slot: Slot, inserts: bool) -> bool:
    """Whether anyone would ask for this option."""
    said = words_of(slot.path[-1:])
    if slot.change is None or slot.follows or (slot.record and "url" in said):
        return False
    return bool(slot.record) or said.isdisjoint(_TECHNICAL + (_ENDINGS if inserts else ()))


def _row(story: Story, example: Deed, slot: Slot, rows: Mapping[Path, Record]) -> Record:
    assert slot.record
    entity, rng, records = slot.record.entity, story.rng, story.records
    if slot.removes and example.target:
        keys, column = (
            rows[example.target.path].cells[slot.written],
            example.entity.ties[slot.written].target_column,
        )
        found = records.get(entity, rng.choice(keys), column) if keys else None
    elif (near := related(story, list(rows.values()), slot)) and rng.random() < 0.8:
        found = rng.choice(near)
    else:
        # A row in the example's state is the likeliest to be accepted.
        state = _state(example, slot) if rng.random() < 0.6 else {}
        keys = records.values(entity, entity.meaning.key, state) or records.values(entity, entity.meaning.key)
        found = records.get(entity, rng.choice(keys)) if keys else None
    if found is None:
        raise DeadEnd
    return found


def related(story: Story, rows: Sequence[Record], slot: Slot) -> list[Record]:
    """The rows of the slot's kind that belong with these: tied to one, or under the same owner."""
    assert slot.record
    entity, found = slot.record.entity, []
    for row in rows:
        for trail, one in story.records.above(row, 1):
            if not trail or trail[0] == row.entity.meaning.parent:
                found += [
                    up
                    for tie in one.entity.ties.values()
                    if tie.target is entity and not trail and (up := story.records.through(one, tie))
                ]
                found += [
                    down
                    for tie in one.entity.referrers
                    if tie.source is entity
                    for down in story.records.below(one, tie)
                ]
    return [one for one in found if all(one.id != row.id for row in rows)]


def _state(example: Deed, slot: Slot) -> dict[str, Any]:
    assert slot.record
    columns = slot.record.entity.meaning.columns
    return {
        name: value
        for name, value in slot.record.cells.items()
        if name in ("status", "state", "stage", "archived")
        and isinstance(value, str | bool)
        and not columns[name].refers
    }
