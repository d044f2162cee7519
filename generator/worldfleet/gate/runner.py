"""Runs test cases, each on a fresh episode."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from worldfleet.formats.cases import Case, Step
from worldfleet.formats.errors import Refusal, ToolFault, WorldfleetError, suggest
from worldfleet.formats.report import Call, CaseResult
from worldfleet.formats.workspace import Draft
from worldfleet.gate.effects import destroys, mismatch
from worldfleet.gate.matching import begins, brief, difference, holds_somewhere
from worldfleet.gate.recorded.replay import empty
from worldfleet.runtime.episode import Episode
from worldfleet.runtime.placeholders import Unresolved, fill, fill_text
from worldfleet.runtime.records import answer_of
from worldfleet.runtime.world import World


@dataclass
class Footprint:
    """What a tool's calls were seen to do."""

    reads: set[str] = field(default_factory=set)
    writes: set[str] = field(default_factory=set)
    destructive: bool = False


class _Failed(Exception):
    """A step did not go as its case expects."""


class Runner:
    """Runs a draft's cases on a world: its own, or one that holds a variant of its code."""

    def __init__(self, draft: Draft, world: World) -> None:
        self.footprints: defaultdict[str, Footprint] = defaultdict(Footprint)
        self._draft, self._world = draft, world
        self._schemas = {tool.name: tool.input_schema for tool in world.tools()}

    def obstacle(self, tool: str) -> str | None:
        """Why `tool` cannot be called at all."""
        if tool in self._schemas:
            return None
        if why := self._world.broken.get((self._draft.name, tool)):
            return f"does not compile: {why}"
        entry = self._draft.service.tools.get(tool)
        if entry and entry.not_modelled:
            return f"not modelled: {entry.not_modelled}"
        return f"there is no such tool; {suggest(tool, self._schemas)}"

    def run(self, tool: str, case: Case) -> CaseResult:
        """Run `case` as a test of `tool`."""
        result = CaseResult(name=case.name, origin=case.origin)
        result.failure = self.obstacle(tool) or why_vacuous(tool, case)
        if result.failure:
            return result
        saved: dict[str, Any] = {}
        with self._world.episode() as episode:
            if case.empty:
                empty(episode, self._draft)
            for number, step in enumerate(case.steps, 1):
                call = None
                try:
                    if step.call is None:
                        value = self._arrange(episode, step, fill(step.values, saved))
                    else:
                        args = fill(step.args, saved, self._schemas.get(step.call))
                        call = Call(tool=step.call, arguments=args)
                        value = self._call(episode, step, call, saved, raw=case.raw)
                    _check_value(step, value, saved)
                except (_Failed, Unresolved) as failure:
                    result.failure = f"step {number} ({_label(step)}): {failure}"
                    result.step, result.call = number, call
                    break
                if step.save:
                    saved[step.save] = value
        return result

    def _arrange(self, episode: Episode, step: Step, values: dict[str, Any]) -> Any:
        def act(db: Any) -> Any:
            return db.first(step.select, values) if step.insert is None else db.insert(step.insert, values)

        try:
            row = episode.arrange(self._draft.name, act)
        except (Refusal, WorldfleetError) as error:
            raise _Failed(error.line if isinstance(error, WorldfleetError) else str(error)) from None
        if row is None:
            raise _Failed(f"expected a row that matches {brief(values)}, but there is none")
        return row

    def _call(self, episode: Episode, step: Step, call: Call, saved: dict[str, Any], *, raw: bool) -> Any:
        if why := self.obstacle(call.tool):
            raise _Failed(why)
        before = episode.diff() if step.refused else None
        try:
            result = episode.call(self._draft.name, call.tool, call.arguments)
        except ToolFault as fault:
            raise _Failed(f"the tool failed: {fault.message}") from None

        tables = self._draft.service.tables
        footprint = self.footprints[call.tool]
        footprint.reads.update(result.reads)
        footprint.writes.update(result.writes)
        footprint.destructive |= any(destroys(change, tables) for change in result.changes)

        if step.refused:
            words = "" if step.refused is True else fill_text(step.refused, saved)
            if result.ok:
                raise _Failed(f"expected a refusal, got {brief(result.value)}")
            if words not in (result.error or ""):
                raise _Failed(f"expected a refusal that says {brief(words)}, got {brief(result.error)}")
            if episode.diff() != before:
                raise _Failed("the call was refused, but changed the state")
        elif not result.ok:
            raise _Failed(f"expected a result, got the refusal {brief(result.error)}")
        if step.changes is not None:
            expected = [one.model_copy(update={"values": fill(one.values, saved)}) for one in step.changes]
            if found := mismatch(expected, result.changes, tables):
                raise _Failed(found)
        value = answer_of(result).raw if raw else result.value
        if step.shown is not None:
            shown = fill(step.shown, saved | {step.save or "": value})
            if not begins(result.value, shown):
                raise _Failed(f"expected the client to be shown {brief(shown)}, got {brief(result.value)}")
        return value


def _check_value(step: Step, value: Any, saved: dict[str, Any]) -> None:
    if step.expects_result and (found := difference(fill(step.result, saved), value, "result")):
        raise _Failed(found)
    for verb, items, wanted in (("have", step.has, True), ("lack", step.lacks, False)):
        for item in fill(items, saved):
            if holds_somewhere(value, item) != wanted:
                raise _Failed(f"expected the result to {verb} {brief(item)}, got {brief(value)}")


def why_vacuous(tool: str, case: Case) -> str | None:
    first = next((index for index, step in enumerate(case.steps) if step.call == tool), None)
    if first is None:
        return f"the case never calls {tool}"
    if not any(step.asserts for step in case.steps[first:]):
        return (
            f"the case asserts nothing about {tool}:"
            " give its call, or a later step, `result`, `has`, `lacks`, `changes` or `refused`"
        )
    return None


def _label(step: Step) -> str:
    if step.call is not None:
        return step.call
    return f"select {step.select}" if step.insert is None else f"insert {step.insert}"
