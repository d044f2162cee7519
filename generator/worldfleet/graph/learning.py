"""Learns what tools can do by running their tests and watching, so an edited tool is any other's equal."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from worldfleet.formats.cases import Case, ToolCases
from worldfleet.formats.errors import Refusal, WorldfleetError
from worldfleet.graph.arguments import assemble, choices, flatten, schema_at
from worldfleet.graph.deeds import Deed, Slot, understand
from worldfleet.graph.entities import Entity
from worldfleet.graph.lookups import Lookup, lookup_of
from worldfleet.graph.records import Record, Records
from worldfleet.graph.sightings import Sight
from worldfleet.runtime.episode import Episode
from worldfleet.runtime.placeholders import Unresolved, fill
from worldfleet.runtime.tools import Tool
from worldfleet.runtime.world import World


class Learner:
    def __init__(self, world: World, records: Records, tools: dict[tuple[str, str], Tool]) -> None:
        self._world, self._records, self._tools = world, records, tools
        self._deeds: dict[object, Deed] = {}
        self._lookups: dict[object, Lookup] = {}

    def learn(self) -> tuple[list[Deed], dict[Entity, list[Lookup]]]:
        """An example of each way to write, and the ways to see each entity."""
        for service, toolbox in self._world.program.toolboxes.items():
            for path, text in toolbox.draft.tests.items():
                with suppress(WorldfleetError):  # The gate reports a file that it cannot read.
                    document = ToolCases.parse(text, path)
                    for case in document.cases if (service, document.tool) in self._tools else ():
                        if any(step.call == document.tool and not step.refused for step in case.steps):
                            self._watch(service, case)
        for tool in self._tools.values():
            if tool.annotations.get("readOnlyHint") and not tool.input_schema.get("required"):
                with suppress(WorldfleetError):
                    self._call(self._records.episode, tool, {}, [])
        lookups = defaultdict(list)
        for lookup in self._lookups.values():
            lookups[lookup.entity].append(lookup)
        return list(self._deeds.values()), lookups

    def _watch(self, service: str, case: Case) -> None:
        saved: dict[str, Any] = {}
        cast: list[tuple[Entity, Any]] = []
        # A world's rows differ from those that the case passed on, so it may no longer run.
        with self._records.episode.fork() as episode, suppress(Refusal, Unresolved, WorldfleetError):
            for step in case.steps:
                if step.call is None:
                    table, values = step.insert or step.select or "", fill(step.values, saved)
                    saved[step.save or ""] = row = _arrange(
                        episode, service, table, values, bool(step.insert)
                    )
                    entity = self._records.entities[service, table]
                    cast.append((entity, (row or {}).get(entity.meaning.key)))
                elif not step.refused:
                    tool = self._tools.get((service, step.call))
                    args = fill(step.args, saved, tool.input_schema if tool else None)
                    if tool:
                        result = self._call(episode, tool, args, cast)
                    else:
                        result = episode.call(service, step.call, args)
                    saved[step.save or ""] = result.answer.raw if case.raw and result.answer else result.value
                    cast += [self._records.of(change).id for change in result.changes if change.after]

    def _call(
        self, episode: Episode, tool: Tool, args: dict[str, Any], cast: Sequence[tuple[Entity, Any]]
    ) -> Any:
        before = episode.fork()
        result = episode.call(tool.service, tool.name, args)
        if result.ok and result.changes:
            self._note_write(before, tool, args, result.changes)
        elif result.ok and tool.annotations.get("readOnlyHint"):
            records, sight = self._records.at(episode), Sight(result.value)
            for record in _shown(records, tool.service, result.reads, cast, sight):
                lookup = lookup_of(records, tool, args, record)
                known = self._lookups.setdefault(lookup.outline, lookup)
                known.filters = lookup.filters | known.filters
                known.searches = list(dict.fromkeys([*known.searches, *lookup.searches]))
        return result

    def _note_write(self, before: Episode, tool: Tool, args: dict[str, Any], changes: Any) -> None:
        leaves = dict(flatten(args))
        single = {
            path: value for path, value in leaves.items() if not any(key for key in path if type(key) is int)
        }
        if len(single) < len(leaves):  # One item of a batch shows as much, and is easier to ask for.
            args = assemble(single)
            changes = before.fork().call(tool.service, tool.name, args).changes
        if not (deed := understand(self._records.at(before), tool, args, changes)):
            return
        modes = [
            (slot.path, slot.value)
            for slot in deed.slots
            if slot.is_idle and choices(schema_at(tool.input_schema, slot.path))
        ]
        target = deed.target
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


def _arrange(episode: Episode, service: str, table: str, values: dict[str, Any], new: bool) -> Any:
    return episode.arrange(service, lambda db: (db.insert if new else db.first)(table, values))


def _shown(
    records: Records, service: str, tables: frozenset[str], cast: Sequence[tuple[Entity, Any]], sight: Sight
) -> Iterator[Record]:
    """For each table that was read, a row that the result shows whole; one of the case's own, if any."""
    for table in sorted(tables):
        entity = records.entities[service, table]
        keys = [key for own, key in reversed(cast) if own is entity]
        keys += [key for key in records.values(entity, entity.meaning.key) if sight.has(key)][:5]
        for key in keys:
            if (record := records.get(entity, key)) and len(sight.columns(record)) >= min(
                3, len(record.cells) - 1
            ):
                yield record
                break
