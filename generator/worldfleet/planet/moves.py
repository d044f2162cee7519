"""What a service's tools can do to a table: what `graph` sees in their tests, told of one row."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache

from worldfleet.formats.cases import Case
from worldfleet.formats.errors import WorldfleetError
from worldfleet.graph.arguments import Path
from worldfleet.graph.deeds import Deed, understand
from worldfleet.graph.records import Record, Trail
from worldfleet.graph.tools import records_of, sound_tools
from worldfleet.graph.watching import Watched, examples, watch
from worldfleet.planet.survey import Entity
from worldfleet.runtime.records import Change
from worldfleet.runtime.seeding.words import singular, words
from worldfleet.runtime.world import World


@dataclass(frozen=True)
class Move:
    """One call that was seen to insert, update or delete a row. A trail here ends in a column."""

    deed: Deed
    change: Change
    writes: dict[Path, str]
    """The column that each argument's value went to."""
    names: dict[Path, Trail]
    """Where the value stands of each argument that names the row, or a row that it refers to."""
    hints: dict[Path, Trail]
    """For an argument that reached no cell, a column of that name in a row referred to."""


class Repertoire:
    """The moves of several services, each learnt where its tests passed: in a world of its own."""

    def __init__(self, alone: Callable[[str], World]) -> None:
        self._alone = cache(alone)

    def moves(self, entity: Entity, op: str) -> list[Move]:
        """Those of the tools that are most plainly named for the entity first."""
        known = _moves(self._alone(entity.service), entity.service, entity.table)
        return sorted((move for move in known if move.change.op == op), key=lambda move: _rank(move, entity))


@lru_cache(maxsize=512)
def _moves(world: World, service: str, table: str) -> list[Move]:
    report = world.program.toolbox(service).report
    writers = {one.name for one in report.tools if table in one.writes} if report else set()
    records, sound = records_of(world), sound_tools(world)
    moves = {}
    for tool, cases in examples(world, {key: tool for key, tool in sound.items() if tool.name in writers}):
        for case in [case for case in cases if _is_plain(tool.name, case)] or cases:
            with suppress(WorldfleetError):  # Cut down to one item, a batch may crash its tool.
                calls = (call for call in watch(records, sound, service, case) if call.tool is tool)
                if move := next(filter(None, (_move(call, table) for call in calls)), None):
                    moves[_outline(move)] = move
    return list(moves.values())


def _is_plain(tool: str, case: Case) -> bool:
    """Whether it expects changes of a lone call."""
    steps = [step for step in case.steps if step.call == tool]
    return len(steps) == 1 and bool(steps[0].changes)


def _move(call: Watched, table: str) -> Move | None:
    """None, unless it changed just one row of `table`."""
    before = call.before
    # Not every list is a batch: the tool may insist on all of it.
    deed = call.deed() or understand(before, call.tool, call.args, call.result.changes)
    if not deed or len(changes := [change for change in deed.changes if change.table == table]) != 1:
        return None
    row = before.of(changes[0])
    columns = row.entity.meaning.columns
    move, above = Move(deed, changes[0], {}, {}, {}), before.above(row)
    for slot in deed.slots:
        trail = next((trail for trail, one in above if slot.record and one.id == slot.record.id), None)
        if slot.is_value and slot.change is move.change and columns[slot.written].type != "json":
            move.writes[slot.path] = slot.written
        elif slot.record and trail is not None:
            is_key = trail and slot.column == slot.record.entity.meaning.key
            move.names[slot.path] = trail if is_key else (*trail, slot.column)
        elif hint := next(_namesakes(above, slot.path[-1]), None):
            move.hints[slot.path] = hint
    if move.change.op == "insert" or any(not columns[trail[0]].refers for trail in move.names.values()):
        return move
    # Where tables number their rows alike, the row's own key may have been taken for another's.
    own = [slot.path for slot in deed.slots if slot.record and slot.value == move.change.key]
    if own and move.change.op == "update":
        move.names[own[0]] = (row.entity.meaning.key,)
        return move
    return None  # A row that no argument names went only because its owner did.


def _namesakes(above: list[tuple[Trail, Record]], name: str | int) -> Iterator[Trail]:
    return ((*trail, str(name)) for trail, one in above if trail and name != "id" and name in one.cells)


def _outline(move: Move) -> str:
    traced = {*move.writes, *move.names}
    fixed = [(slot.path, slot.value) for slot in move.deed.slots if slot.path not in traced]
    return repr((move.deed.tool.name, move.change.op, move.writes, move.names, fixed))


def _rank(move: Move, entity: Entity) -> tuple[bool, int, int]:
    said = set(map(singular, words(move.deed.tool.name)))
    return said.isdisjoint(entity.noun.split()), len(said), -len(move.writes)
