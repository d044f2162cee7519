"""Adds a write to a story: tries it, finds the reads that it needs, and words it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from worldfleet.graph.arguments import Path, flatten, name_of
from worldfleet.graph.deeds import Deed, ends_of, understand
from worldfleet.graph.entities import Entity
from worldfleet.graph.lookups import Cell
from worldfleet.graph.records import Record
from worldfleet.graph.sightings import Sight
from worldfleet.runtime.db.cells import leaves
from worldfleet.runtime.episode import Episode, Result
from worldfleet.runtime.seeding.words import words
from worldfleet.runtime.tools import Tool
from worldfleet.tasks.changes import altered
from worldfleet.tasks.synthesis.choosing import arguments_like
from worldfleet.tasks.synthesis.describing import describe
from worldfleet.tasks.synthesis.finding import learn_above
from worldfleet.tasks.synthesis.labels import label, quotable
from worldfleet.tasks.synthesis.phrasing import phrase
from worldfleet.tasks.synthesis.story import DeadEnd, Story

_MOST_CHANGES, _MOST_REPEATS = 25, 2
_RETIRING = {"delete", "trash", "archive", "cancel", "void"}


class Trial(NamedTuple):
    """A write that was accepted, on a fork."""

    deed: Deed
    args: dict[str, Any]
    result: Result
    after: Episode


def try_call(story: Story, tool: Tool, args: dict[str, Any]) -> Trial:
    result, after = story.attempt(tool, args)
    if not result or not (deed := understand(story.records, tool, args, result.changes)):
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
