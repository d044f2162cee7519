"""Runs a service's tests to watch their calls, so that an edited tool is any other's equal."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from worldfleet.formats.cases import Case, Step, ToolCases
from worldfleet.formats.errors import Refusal, WorldfleetError
from worldfleet.graph.arguments import assemble, flatten
from worldfleet.graph.deeds import Deed, understand
from worldfleet.graph.records import Identity, Records
from worldfleet.runtime.episode import Episode
from worldfleet.runtime.placeholders import Unresolved, fill
from worldfleet.runtime.records import Result, answer_of
from worldfleet.runtime.tools import Tool
from worldfleet.runtime.world import World

Tools = Mapping[tuple[str, str], Tool]


@dataclass(frozen=True)
class Watched:
    tool: Tool
    args: dict[str, Any]
    result: Result
    before: Records
    after: Records
    """Only until the next call is watched."""
    cast: Sequence[Identity]
    """The rows that its case has arranged or changed so far."""

    def deed(self) -> Deed | None:
        """Of the first item alone, if it is a batch: that shows as much, and is easier to ask for."""
        if not (self.result.ok and self.result.changes):
            return None
        args, changes, leaves = self.args, self.result.changes, dict(flatten(self.args))
        single = {
            path: value for path, value in leaves.items() if not any(key for key in path if type(key) is int)
        }
        if len(single) < len(leaves):
            args = assemble(single)
            changes = self.before.episode.fork().call(self.tool.service, self.tool.name, args).changes
        return understand(self.before, self.tool, args, changes)


def examples(world: World, tools: Tools) -> Iterator[tuple[Tool, list[Case]]]:
    """From each file of tests of one of `tools`, the cases in which it succeeds."""
    for service, toolbox in world.program.toolboxes.items():
        for path, text in toolbox.draft.tests.items():
            # Most files are of other tools, and parsing them is slow.
            if any(own == service and name in text for own, name in tools):
                with suppress(WorldfleetError):  # The gate reports a file that it cannot read.
                    document = ToolCases.parse(text, path)
                    if tool := tools.get((service, document.tool)):
                        yield tool, [case for case in document.cases if _succeeds(tool, case)]


def watch(records: Records, tools: Tools, service: str, case: Case) -> Iterator[Watched]:
    """The calls that `case` makes to any of `tools`, on a fork of `records`."""
    saved: dict[str, Any] = {}
    cast: list[Identity] = []
    # A world's rows differ from those that the case passed on, so it may no longer run.
    with records.episode.fork() as episode, suppress(Refusal, Unresolved, WorldfleetError):
        for step in case.steps:
            if step.call is None:
                saved[step.save or ""] = row = _arrange(episode, service, step, fill(step.values, saved))
                entity = records.entities[service, step.insert or step.select or ""]
                cast.append((entity, (row or {}).get(entity.meaning.key)))
            elif not step.refused:
                if tool := tools.get((service, step.call)):
                    call = make_call(
                        records.at(episode), tool, fill(step.args, saved, tool.input_schema), cast
                    )
                    yield call
                    result = call.result
                else:
                    result = episode.call(service, step.call, fill(step.args, saved))
                saved[step.save or ""] = answer_of(result).raw if case.raw else result.value
                cast += [records.of(change).id for change in result.changes if change.after]


def make_call(records: Records, tool: Tool, args: dict[str, Any], cast: Sequence[Identity] = ()) -> Watched:
    before = records.at(records.episode.fork())
    return Watched(tool, args, records.episode.call(tool.service, tool.name, args), before, records, cast)


def _succeeds(tool: Tool, case: Case) -> bool:
    return any(step.call == tool.name and not step.refused for step in case.steps)


def _arrange(episode: Episode, service: str, step: Step, values: dict[str, Any]) -> Any:
    table = step.insert or step.select or ""
    return episode.arrange(service, lambda db: (db.insert if step.insert else db.first)(table, values))
