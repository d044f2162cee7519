"""Believable values for a write: those of another seeding of the same tables, or of rows that are there."""

import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any
from weakref import WeakKeyDictionary

from worldfleet.formats.errors import WorldfleetError
from worldfleet.graph.arguments import Path, choices, flatten, name_of, schema_at
from worldfleet.graph.deeds import Slot
from worldfleet.graph.entities import Entity
from worldfleet.graph.records import Record
from worldfleet.graph.tools import ToolGraph
from worldfleet.runtime.seeding import seed_rows
from worldfleet.runtime.seeding.samples import fits, sample
from worldfleet.runtime.seeding.words import words
from worldfleet.runtime.tools import Tool
from worldfleet.tasks.synthesis.labels import label, quotable
from worldfleet.tasks.synthesis.story import DeadEnd, Story
from worldfleet.tasks.values import canonical

Row = Mapping[str, Any]

_ROWS = 30
_AHEAD = {"due", "start", "starts", "end", "ends", "expected", "expires", "expiry", "deadline", "scheduled"}
_PERSONAL = {"email", "phone", "first", "last", "username", "website", "url"}
_strangers: WeakKeyDictionary[ToolGraph, dict[str, dict[str, list[dict[str, Any]]]]] = WeakKeyDictionary()


class Donors:
    """Two whole rows to take values from, so that a name fits its email, and an end its start."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self._rows: dict[Entity, tuple[Row, Row]] = {}

    def value(self, tool: Tool, slot: Slot, current: Record | None, *, needed: bool) -> Any:
        """None if there is no good one, and none is `needed`."""
        rng, schema = self._story.rng, schema_at(tool.input_schema, slot.path)
        held = current.cells.get(slot.written) if current else None
        for value in self._offers(tool, slot, held, needed):
            value = value if fits(schema, value) else str(value)
            if quotable(value) and fits(schema, value) and (slot.removes or canonical(value) != _key(held)):
                return value
        return sample(schema, rng, name_of(slot.path)) if needed else None

    def _offers(self, tool: Tool, slot: Slot, held: Any, needed: bool) -> Iterator[Any]:
        rng = self._story.rng
        if slot.removes:
            yield from rng.sample(held, len(held)) if isinstance(held, list) else ()
            raise DeadEnd
        if listed := choices(schema_at(tool.input_schema, slot.path)):
            yield from rng.sample(listed, len(listed))
        elif isinstance(slot.value, bool):
            yield not held
        elif slot.change:
            entity = self._story.records.of(slot.change).entity
            stranger, fellow = self._of(entity)
            if (tie := entity.ties.get(slot.written)) and tie.target_column == tie.target.meaning.key:
                yield from rng.sample(
                    keys := self._story.records.values(tie.target, tie.target_column), len(keys)
                )
            new = slot.written in entity.distinct or slot.written == entity.meaning.title
            personal = new or (slot.change.op == "insert" and not _PERSONAL.isdisjoint(words(slot.written)))
            for row in (stranger,) if new else (stranger, fellow) if personal else (fellow, stranger):
                yield from _within(row.get(slot.written), slot, rng)
            yield from rng.sample(known := entity.meaning.columns[slot.written].values, len(known))
        if needed and (not isinstance(slot.value, str) or " " in slot.value):
            yield slot.value

    def _of(self, entity: Entity) -> tuple[Row, Row]:
        if entity not in self._rows:
            story = self._story
            strangers = _seeded(story.graph, entity.service).get(entity.table) or [{}]
            keys = story.start.values(entity, entity.meaning.key)
            fellow = story.start.get(entity, story.rng.choice(keys)) if keys else None
            now = story.records.episode.now
            self._rows[entity] = (
                _ahead(story.rng.choice(strangers), now),
                _ahead(fellow.cells if fellow else {}, now),
            )
        return self._rows[entity]


def context_value(story: Story, tool: Tool, path: Path, example: Any) -> Any:
    """For text that a tool demands and does nothing with. The instruction gives it once."""
    name = label(name_of(path))
    if name not in story.context:
        made = sample(schema_at(tool.input_schema, path), story.rng, name_of(path))
        story.context[name] = made if quotable(made) else example
    if not quotable(story.context[name]):
        raise DeadEnd
    return story.context[name]


def _key(held: Any) -> Any:
    return None if isinstance(held, dict | list) else canonical(held)


def _within(cell: Any, slot: Slot, rng: Random) -> Iterator[Any]:
    """The cell; or its part that the slot fills; or the first sentence of a long text."""
    if isinstance(cell, dict | list):
        parts = [
            value for path, value in flatten(cell) if isinstance(path[-1], int) or path[-1] == slot.path[-1]
        ]
        yield from rng.sample(parts, len(parts))
    elif cell is not None:
        yield cell
        if isinstance(cell, str):
            yield re.split(r"(?<=[.!?])\s|\n", cell.strip())[0]


def _ahead(row: Row, now: datetime) -> Row:
    """With its plans moved into the future by whole weeks."""
    plans = {
        name: moment
        for name, value in row.items()
        if isinstance(value, str)
        and not _AHEAD.isdisjoint(words(name))
        and isinstance(moment := canonical(value), datetime)
    }
    if not plans:
        return row
    shift = timedelta(weeks=max((now - min(plans.values())).days // 7 + 2, 0))
    moved = {name: (moment + shift).date().isoformat() + row[name][10:] for name, moment in plans.items()}
    return {**row, **moved}


def _seeded(graph: ToolGraph, service: str) -> dict[str, list[dict[str, Any]]]:
    services = _strangers.setdefault(graph, {})
    if service not in services:
        program = graph.world.program
        tables = {
            entity.table: entity.meaning.model_copy(update={"rows": None})
            for entity in graph.records.entities.values()
            if entity.service == service
        }
        seed, now = program.recipe.seeds[service] + 1, datetime.fromtimestamp(program.recipe.now, UTC)
        try:
            services[service] = seed_rows(
                service,
                tables,
                rows=_ROWS,
                seed=seed,
                world_seed=program.manifest.seed + 1,
                locale=program.manifest.locale,
                now=now,
                fixed={},
            )
        except WorldfleetError:  # Its tables may rest on its fixed rows.
            services[service] = {}
    return services[service]
