"""A solution as it was played, and playing it again with differences."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from worldfleet.formats.errors import BadInput, ToolFault
from worldfleet.formats.task import Step
from worldfleet.graph.arguments import Path, assemble
from worldfleet.graph.deeds import Deed, understand
from worldfleet.graph.records import Identity, Records
from worldfleet.graph.sightings import Sight
from worldfleet.runtime.episode import Episode, Result
from worldfleet.runtime.tools import Tool

Tools = Mapping[tuple[str, str], Tool]


class Rejected(Exception):
    """A task is not admitted. `reason` is one of a few phrases, so that they can be counted."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(f"{reason}: {detail}" if detail else reason)
        self.reason = reason


@dataclass(frozen=True)
class Move:
    step: Step
    tool: Tool
    before: Episode
    result: Result
    deed: Deed | None
    """None for a call that changed nothing."""

    @cached_property
    def sight(self) -> Sight:
        return Sight(self.result.value)


@dataclass(frozen=True)
class Play:
    moves: list[Move]
    end: Episode

    @property
    def writes(self) -> list[Move]:
        return [move for move in self.moves if move.deed]


def play(records: Records, tools: Tools, start: Episode, steps: Sequence[Step]) -> Play:
    """Leaves `start` as it was. `tools` are those that a task may use."""
    episode, moves = start, []
    for number, step in enumerate(steps, 1):
        before, episode = episode, episode.fork()
        try:
            result = episode.call(step.service, step.tool, step.arguments)
        except (BadInput, ToolFault) as error:
            raise Rejected("a step cannot be made", f"step {number}: {error.line}") from None
        if (tool := tools.get((step.service, step.tool))) is None:
            raise Rejected("a tool fails some of its tests", f"step {number}: {step.tool}")
        if not result.ok:
            raise Rejected("a step is refused", f"step {number}: {result.error}")
        deed = understand(records.at(before), tool, step.arguments, result.changes)
        moves.append(Move(step, tool, before, result, deed))
    return Play(moves, episode)


@dataclass
class Replay:
    """Makes moves again. Where new rows get other keys this time, later moves use those."""

    records: Records
    episode: Episode
    accepted: bool = True
    _made: dict[Identity, Mapping[str, Any]] = field(default_factory=dict)

    def make(self, move: Move, instead: Mapping[Path, Any] = {}) -> Result | None:
        """None if it is refused. `instead` replaces some of its arguments."""
        leaves = dict(instead)
        for slot in move.deed.slots if move.deed else ():
            if slot.record and (made := self._made.get(slot.record.id)) and slot.path not in leaves:
                leaves[slot.path] = as_type_of(slot.value, made[slot.column])
        arguments = move.step.arguments
        if leaves and move.deed:
            arguments = assemble({slot.path: slot.value for slot in move.deed.slots} | leaves)
        try:
            result = self.episode.call(move.step.service, move.step.tool, arguments)
        except ToolFault:
            result = None
        if result is None or not result.ok:
            self.accepted = False
            return None
        pairs = zip(
            *([one for one in side.changes if one.op == "insert"] for side in (move.result, result)),
            strict=False,
        )
        for then, now in pairs:
            if then.table == now.table and then.key != now.key and now.after:
                self._made.setdefault(self.records.of(then).id, now.after)
        return result

    def make_all(self, moves: Sequence[Move]) -> "Replay":
        for move in moves:
            self.make(move)
        return self


def as_type_of(model: Any, value: Any) -> Any:
    """A key is text to one tool and a number to another."""
    if isinstance(model, str) and type(value) is int:
        return str(value)
    return int(value) if type(model) is int and isinstance(value, str) and value.isdecimal() else value
