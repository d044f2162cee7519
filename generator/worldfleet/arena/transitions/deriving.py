"""From an episode's calls to transitions, each with a state that is shown to be enough."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache
from random import Random
from typing import Any

from worldfleet.arena.transitions.probing import Probe, Rowids, Unlike, observed, varying
from worldfleet.arena.transitions.slices import holding, seen, slices
from worldfleet.formats.documents import compact
from worldfleet.formats.transitions import (
    Outcome,
    Place,
    Reacted,
    RowChange,
    Seen,
    SeenTable,
    Transition,
    filled,
)
from worldfleet.runtime.calls import perform
from worldfleet.runtime.program import Program
from worldfleet.runtime.records import Change, call_of
from worldfleet.runtime.wiring import handbook, place
from worldfleet.runtime.wiring.invariants import Invariants
from worldfleet.runtime.wiring.reactions import Reactions
from worldfleet.runtime.world import World
from worldfleet.store.base import Base, Builder
from worldfleet.store.history import Entry, History
from worldfleet.store.state import State
from worldfleet.store.transaction import Transaction


class LeftOut(Exception):
    """A call makes no transition. The message says why."""


def transitions_of(world: World, history: History, source: str, limit: int) -> Iterator[Transition | LeftOut]:
    """One for each call. `limit` is the most characters that a state may take."""
    state = history.start.copy()
    for entry in history.entries():
        if entry.kind == "call":
            try:
                yield _Deriver(world, history.base, state, entry).transition(source, limit)
            except LeftOut as left_out:
                yield left_out
        state.apply(entry.deltas, entry.counters)


class _Deriver:
    def __init__(self, world: World, base: Base, state: State, entry: Entry) -> None:
        self._world, self._base, self._state, self._entry = world, base, state, entry
        self._call = call_of(entry, base)
        if entry.outcome == "fault":
            raise LeftOut("the tool crashed")

    def transition(self, source: str, limit: int) -> Transition:
        call, real = self._call, self._again()
        try:
            probed, touched = self._probe(self._base, self._state)
            fresh = varying(real, probed)
        except Unlike:
            raise LeftOut("a reaction, an invariant or chance decided it") from None
        state, unknowable = self._enough(real, fresh, touched, limit)
        tool = next(one for one in self._world.program.toolbox(call.service).tools() if one.name == call.tool)
        asked = [
            self._world.name,
            call.service,
            call.tool,
            call.arguments,
            state.model_dump(exclude_defaults=True)["tables"],
        ]
        own = [
            RowChange(**change | {"values": _values(one)})
            for change, one in zip(real["changes"], call.changes, strict=False)
        ]
        return Transition(
            id=hashlib.sha256(ascii(asked).encode()).hexdigest()[:16],
            world=self._world.name,
            source=source,
            service=call.service,
            tool=call.tool,
            description=tool.description,
            parameters=tool.input_schema,
            state=state,
            arguments=call.arguments,
            outcome=Outcome(refused=real["refused"], result=real["result"], changes=own),
            unknowable=unknowable,
            reactions=[
                Reacted(
                    service=one.service,
                    reaction=one.reaction,
                    table=one.table,
                    op=one.op,
                    key=one.before and one.key,
                    values=_values(one),
                )
                for one in call.changes
                if one.reaction
            ],
        )

    def _again(self) -> dict[str, Any]:
        """An entry does not hold the text that the client got."""
        old, program = self._entry, self._world.program
        if old.service in program.toolboxes and (
            function := program.toolbox(old.service).functions.get(old.tool)
        ):
            with Transaction(self._base, self._state) as rows:
                again = perform(program, rows, old.service, function, self._call.arguments, old.time)
            new = call_of(again.entry, self._base)
            if (new.error, new.value, new.changes) == (
                self._call.error,
                self._call.value,
                self._call.changes,
            ):
                return observed(again, self._base)
        raise LeftOut("the tool no longer does what it did")

    def _probe(self, base: Base, state: State) -> tuple[dict[str, Any], Rowids]:
        """The tool alone, a second later, with other ids and other luck."""
        entry, program = self._entry, _unwired(self._world)
        function = program.toolbox(entry.service).find(entry.tool)
        with Probe(base, state) as rows:
            performed = perform(program, rows, entry.service, function, self._call.arguments, entry.time + 1)
        return observed(performed, base), rows.touched

    def _enough(
        self, real: dict[str, Any], fresh: list[Place], touched: Rowids, limit: int
    ) -> tuple[Seen, list[Place]]:
        """The fullest state that fits, and on which alone the call ends in the same way."""
        call, empty = self._call, _empty(self._world, self._entry.service)
        now = f"{datetime.fromtimestamp(self._entry.time, UTC):%Y-%m-%dT%H:%M:%SZ}"
        tables = {table: touched.get(table, set()) for table in self._tables(touched)}
        with Transaction(self._base, self._state) as rows:
            for part in slices(rows, tables, [call.arguments, real], Random(f"{call.tool} {call.arguments}")):
                state = Seen(now=now, tables=self._policies() | seen(part, self._base.layouts))
                if len(compact(state.model_dump(exclude_defaults=True))) > limit:
                    continue
                with suppress(Unlike):
                    unknowable = varying(real, self._probe(empty, holding(empty, part))[0])
                    if all(one in fresh or _is_about_a_page(one, real["result"]) for one in unknowable):
                        return state, list(dict.fromkeys([*fresh, *unknowable]))
        raise LeftOut(f"it rests on more than {limit:,} characters of state")

    def _tables(self, touched: Rowids) -> list[str]:
        """Also those that the gate saw it use: a call that ends early must not be told by fewer tables."""
        service, program = self._entry.service, self._world.program
        report = program.toolbox(service).report
        verdicts = [one for one in (report.tools if report else []) if one.name == self._entry.tool]
        used = {table for one in verdicts for table in (*one.reads, *one.writes)}
        tables = program.recipe.schemas[service].items()
        return [table.name for own, table in tables if own in used or table.name in touched]

    def _policies(self) -> dict[str, SeenTable]:
        """The handbook keeps its pages in no table."""
        if self._entry.service != handbook.NAME:
            return {}
        pages: Any = [{"name": one.name, "policy": one.policy.strip()} for one in self._world.policies]
        return {"policies": SeenTable(key="name", columns=["name", "policy"], rows=pages)}


def _values(change: Change) -> dict[str, Any]:
    before, after = change.before, change.after or {}
    return {name: one for name, one in after.items() if one != before[name]} if before else filled(after)


def _is_about_a_page(where: Place, result: Any) -> bool:
    """Beside a list of rows stand its total and its cursor, which rest on rows that are not on it."""
    return where[0] == "result" and all(isinstance(key, str) for key in where) and _holds_a_list(result)


def _holds_a_list(value: Any) -> bool:
    if isinstance(value, dict):
        return any(map(_holds_a_list, value.values()))
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


@lru_cache(maxsize=8)
def _unwired(world: World) -> Program:
    program, nowhere = world.program, place.Place.of(world.name)
    reactions = Reactions([], nowhere, program.recipe, program.toolboxes)
    return replace(program, reactions=reactions, invariants=Invariants([], nowhere, program.recipe))


@lru_cache(maxsize=64)
def _empty(world: World, service: str) -> Base:
    return Builder({service: world.program.recipe.schemas[service]}).finish()
