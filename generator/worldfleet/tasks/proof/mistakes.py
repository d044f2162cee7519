"""The wrong things that an agent might give a tool, or do beside its task."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from worldfleet.formats.errors import Refusal, WorldfleetError
from worldfleet.graph.arguments import Path, choices, schema_at
from worldfleet.graph.deeds import Deed, Slot
from worldfleet.graph.entities import Entity
from worldfleet.graph.records import Identity, Record, Records
from worldfleet.runtime.episode import Episode
from worldfleet.tasks.proof.play import as_type_of
from worldfleet.tasks.values import canonical


def wrong_arguments(records: Records, deed: Deed, slot: Slot) -> Iterator[dict[Path, Any]]:
    """Other values for a slot, and for those that follow it. The most alike come first."""
    if slot.record is None:
        yield from ({slot.path: value} for value in _other_values(records, deed, slot))
        return
    aims = (aimed_at(records, deed, slot, other) for other in _rivals(records, slot.record))
    yield from (leaves for leaves in aims if None not in leaves.values())


def aimed_at(records: Records, deed: Deed, slot: Slot, row: Record) -> dict[Path, Any]:
    """What a slot, and those that follow it, would be for another row."""
    leaves = {slot.path: as_type_of(slot.value, row.cells[slot.column])}
    for one in deed.slots:
        if one.follows and one.follows[0] == slot.path and (up := records.follow(row, one.follows[1])):
            leaves[one.path] = as_type_of(one.value, up.cells[one.column])
    return leaves


def _rivals(records: Records, record: Record) -> list[Record]:
    """A tool's guards are most likely to let through a row that is in the same state."""
    meaning = record.entity.meaning
    states = [name for name, column in meaning.columns.items() if column.values or name == meaning.parent]
    others = [one for one in records.where(record.entity) if one.key != record.key]
    return sorted(others, key=lambda one: sum(one.cells[name] != record.cells[name] for name in states))


def _other_values(records: Records, deed: Deed, slot: Slot) -> list[Any]:
    value = slot.value
    if listed := choices(schema_at(deed.tool.input_schema, slot.path)):
        return [one for one in listed if one != value]
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int | float):
        return [value + 1, value - 1]
    if not isinstance(value, str):
        return []
    if isinstance(moment := canonical(value), datetime):
        spans = [timedelta(days=1)] if len(value) == 10 else [timedelta(minutes=n) for n in (-10, 10)]
        return [
            (moment + span).isoformat()[: len(value)].removesuffix("+") + "Z" * value.endswith("Z")
            for span in spans
        ]
    held = records.values(records.of(slot.change).entity, slot.written) if slot.change else []
    return [
        f"x{value}",
        *(one for one in held[:8] if isinstance(one, str) and canonical(one) != canonical(value)),
    ]


def do_harm(records: Records, episode: Episode, near: Sequence[Entity], spared: set[Identity]) -> bool:
    """Alter or delete a row that the task has nothing to do with, and say whether that was possible."""
    for entity in [*near, *records.entities.values()]:
        for record in [one for one in records.where(entity) if one.id not in spared][:2]:
            with suppress(Refusal, WorldfleetError):
                episode.arrange(entity.service, lambda db, record=record: _harm(db, record))  # type: ignore[misc]
                return True
    return False


def _harm(db: Any, record: Record) -> None:
    entity = record.entity
    for name, column in entity.meaning.columns.items():
        if isinstance(record.cells[name], str) and not (
            column.refers or column.stamp or name in entity.distinct
        ):
            db.update(entity.table, record.key, {name: f"x{record.cells[name]}"})
            return
    db.delete(entity.table, record.key)
