"""Adds a write to a story: chooses its arguments, tries it, finds the reads that it needs, and words it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from worldfleet.graph.arguments import (
    Path,
    assemble,
    choices,
    flatten,
    is_mode,
    is_required,
    name_of,
    schema_at,
    words_of,
)
from worldfleet.graph.deeds import Deed, Slot, ends_of, understand
from worldfleet.graph.entities import Entity
from worldfleet.graph.lookups import Cell
from worldfleet.graph.records import Record
from worldfleet.graph.sightings import Sight
from worldfleet.runtime.db.cells import leaves
from worldfleet.runtime.episode import Episode, Result
from worldfleet.runtime.seeding.words import words
from worldfleet.runtime.tools import Tool
from worldfleet.tasks.changes import altered
from worldfleet.tasks.proof.play import as_type_of
from worldfleet.tasks.synthesis.describing import describe
from worldfleet.tasks.synthesis.finding import learn_above
from worldfleet.tasks.synthesis.labels import label, quotable
from worldfleet.tasks.synthesis.phrasing import phrase
from worldfleet.tasks.synthesis.story import DeadEnd, Story
from worldfleet.tasks.synthesis.values import Donors, context_value

_MOST_CHANGES, _MOST_REPEATS = 25, 2
_MOST_DETAILS = 7
_TECHNICAL = words("id uuid key token sha etag region embedding version cursor format force confirm")
_RETIRING = {"delete", "trash", "archive", "cancel", "void"}
_ENDINGS = words("deleted hidden archived completed trashed trash closed done")


class Trial(NamedTuple):
    """A write that was accepted, on a fork."""

    deed: Deed
    args: dict[str, Any]
    result: Result
    after: Episode


def try_call(story: Story, tool: Tool, args: dict[str, Any]) -> Trial:
    result, after = story.attempt(tool, args)
    if not result or not result.ok or not (deed := understand(story.records, tool, args, result.changes)):
        raise DeadEnd
    return Trial(deed, args, result, after)


def try_like(story: Story, example: Deed, given: Mapping[Path, Record] = {}) -> Trial:
    """The example's call, on other rows and with other values. It keeps every policy, and undoes nothing."""
    trial = try_call(story, example.tool, arguments_like(story, example, given))
    deed = trial.deed
    if (deed.entity, deed.main.op) != (example.entity, example.main.op) or len(deed.changes) > _MOST_CHANGES:
        raise DeadEnd
    meant = {slot.path for slot in example.slots if not slot.is_idle}
    if any(slot.is_idle and slot.path in meant for slot in deed.slots):
        raise DeadEnd
    if not _is_coherent(story, deed):
        raise DeadEnd
    for change in deed.changes:
        row = story.records.of(change)
        cells = {(row.id, name) for name in altered(change, row.entity.meaning)}
        is_gone = change.op == "delete" and (
            row.id in story.made or any(one == row.id for one, _ in story.written)
        )
        if is_gone or (change is deed.main and not cells.isdisjoint(story.written)):
            raise DeadEnd
    earlier = [step.arguments for step in story.steps if step.tool == deed.tool.name]
    titles = {
        slot.value for slot in deed.slots if slot.is_value and slot.written == deed.entity.meaning.title
    }
    if len(earlier) >= _MOST_REPEATS or any(
        one == trial.args or titles & set(leaves(one)) for one in earlier
    ):
        raise DeadEnd
    if trial.after.violations():
        raise DeadEnd
    return trial


def _is_coherent(story: Story, deed: Deed) -> bool:
    """Whether its rows belong together, and a name that it gives is not taken."""
    titles = (slot for slot in deed.slots if slot.is_value and slot.written == deed.entity.meaning.title)
    if any(
        story.records.where(deed.entity, {slot.written: slot.value}, 1)
        for slot in titles
        if slot.change is deed.main
    ):
        return False
    owners: dict[Entity, Any] = {}
    moving = {slot.record.entity for slot in deed.slots if slot.record and slot.change and slot.change.before}
    for slot in deed.slots:
        row = slot.record if slot.is_anchor else None
        while row and row.entity not in moving:
            parent = row.entity.meaning.parent
            up = story.records.follow(row, (parent,)) if parent else None
            if owners.setdefault(row.entity, row.key) != row.key and row is not slot.record:
                return False
            row = up if up and up.entity is not row.entity else None
    return True


def _singles_out(story: Story, deed: Deed) -> bool:
    """Whether the rows that it names leave no doubt about the one that it changed."""
    if deed.main.op == "insert" or deed.target:
        return True
    row = story.records.of(deed.main)
    return len(story.records.where(row.entity, {name: row.cells[name] for name in ends_of(deed)}, 2)) == 1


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
    if sum(not slot.follows for slot in chosen) > _MOST_DETAILS + 2:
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


def ask_for(story: Story, trial: Trial, depth: int) -> str:
    """Makes the write part of the story, and gives the words that ask for it."""
    deed, rows = trial.deed, {}
    if not _singles_out(story, deed):
        raise DeadEnd
    anchors = [slot for slot in deed.slots if slot.is_anchor and slot.record]
    spared = [slot.record.id for slot in anchors if slot.record]
    for at, slot in enumerate(sorted(anchors, key=lambda slot: slot is not deed.target)):
        assert slot.record
        others = [one for one in spared if one != slot.record.id and one not in story.mentioned]
        rows[slot.path] = describe(
            story, slot.record, depth if not at else min(depth, story.rng.randrange(2)), others
        )
    for slot in deed.slots:
        if slot.record:
            leader = next(one for one in deed.slots if one.path == slot.follows[0]) if slot.follows else slot
            assert leader.record
            if slot.value not in slot.record.entity.meaning.aliases:
                learn_above(story, leader.record, Cell(slot.follows[1] if slot.follows else (), slot.column))
        elif not isinstance(slot.value, dict | list) and not quotable(slot.value):
            raise DeadEnd
    text = phrase(without_context(story, deed), rows, story.records.entities)
    commit(story, trial)
    check_context(story)
    return text


def check_context(story: Story) -> None:
    """What the instruction gives for the whole task must not be contradicted by a part of it."""
    for name, value in story.context.items():
        given = (
            one
            for step in story.steps
            for path, one in flatten(step.arguments)
            if label(name_of(path)) == name
        )
        rows = (key for entity, key in story.mentioned if entity.noun == name)
        if any(str(one) != str(value) for one in (*given, *rows)):
            raise DeadEnd


def without_context(story: Story, deed: Deed) -> Deed:
    given = list(story.context.values())
    slots = [slot for slot in deed.slots if not (slot.is_idle and slot.value in given)]
    return Deed(deed.tool, slots, deed.changes, deed.main, deed.entity)


def commit(story: Story, trial: Trial) -> None:
    deed = trial.deed
    story.add(deed.tool, trial.args, Sight(trial.result.value))
    story.records = story.records.at(trial.after)
    for change in trial.result.changes:
        row = story.records.of(change)
        story.written |= {(row.id, name) for name in altered(change, row.entity.meaning)}
        if change.op == "insert":
            story.made.append(row.id)
    main = story.records.of(deed.main)
    for slot in deed.slots:
        if slot.change is deed.main and slot.is_value:
            story.written.add((main.id, slot.written))
            story.tell(main, slot.written)
    if deed.main.op == "insert":
        story.mentioned[main.id] = main
    rows = [main, *(slot.record for slot in deed.slots if slot.is_anchor and slot.record)]
    is_over = deed.main.op == "update" and not _RETIRING.isdisjoint(words(deed.tool.name))
    story.focus = story.current(one for one in rows if not is_over or one.id != main.id)
