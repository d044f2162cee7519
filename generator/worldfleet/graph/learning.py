"""Sums up what was seen of a world's tools: each way to write, and each way to see an entity."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from worldfleet.formats.errors import WorldfleetError
from worldfleet.graph.arguments import choices, schema_at
from worldfleet.graph.deeds import Deed, Slot
from worldfleet.graph.entities import Entity
from worldfleet.graph.lookups import Lookup, lookup_of
from worldfleet.graph.records import Record, Records
from worldfleet.graph.sightings import Sight
from worldfleet.graph.watching import Tools, Watched, examples, make_call, watch
from worldfleet.runtime.world import World


class Learner:
    def __init__(self, world: World, records: Records, tools: Tools) -> None:
        self._world, self._records, self._tools = world, records, tools
        self._deeds: dict[object, Deed] = {}
        self._lookups: dict[object, Lookup] = {}

    def learn(self) -> tuple[list[Deed], dict[Entity, list[Lookup]]]:
        """An example of each way to write, and the ways to see each entity."""
        for tool, cases in examples(self._world, self._tools):
            for case in cases:
                with suppress(WorldfleetError):  # Cut down to one item, a batch may crash its tool.
                    for call in watch(self._records, self._tools, tool.service, case):
                        self._note(call)
        for tool in self._tools.values():
            if tool.annotations.get("readOnlyHint") and not tool.input_schema.get("required"):
                with suppress(WorldfleetError):
                    self._note(make_call(self._records, tool, {}))
        lookups = defaultdict(list)
        for lookup in self._lookups.values():
            lookups[lookup.entity].append(lookup)
        return list(self._deeds.values()), lookups

    def _note(self, call: Watched) -> None:
        if deed := call.deed():
            self._note_write(deed)
        elif call.result.ok and not call.result.changes and call.tool.annotations.get("readOnlyHint"):
            for record in _shown(call):
                lookup = lookup_of(call.after, call.tool, call.args, record)
                known = self._lookups.setdefault(lookup.outline, lookup)
                known.filters = lookup.filters | known.filters
                known.searches = list(dict.fromkeys([*known.searches, *lookup.searches]))

    def _note_write(self, deed: Deed) -> None:
        tool, target = deed.tool, deed.target
        modes = [
            (slot.path, slot.value)
            for slot in deed.slots
            if slot.is_idle and choices(schema_at(tool.input_schema, slot.path))
        ]
        outline = (tool.service, tool.name, deed.entity, deed.main.op, repr(modes), target and target.path)
        known = self._deeds.setdefault(outline, deed)
        slots = {slot.path: slot for slot in known.slots}
        for slot in deed.slots:
            if slot.path not in slots or _use(slot) > _use(slots[slot.path]):
                slots[slot.path] = slot
        self._deeds[outline] = replace(known, slots=list(slots.values()))


def _use(slot: Slot) -> int:
    """In one example a value may change nothing, or happen to be the one that the row had."""
    return 0 if slot.is_idle else 1 if slot.follows and slot.record and not slot.names else 2


def _shown(call: Watched) -> Iterator[Record]:
    """For each table that was read, a row that the result shows whole; one of the case's own, if any."""
    records, sight = call.after, Sight(call.result.value)
    for table in sorted(call.result.reads):
        entity = records.entities[call.tool.service, table]
        keys = [key for own, key in reversed(call.cast) if own is entity]
        keys += [key for key in records.values(entity, entity.meaning.key) if sight.has(key)][:5]
        for key in keys:
            record = records.get(entity, key)
            if record and len(sight.columns(record)) >= min(3, len(record.cells) - 1):
                yield record
                break
