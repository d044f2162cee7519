"""What a service's tools can do to a table, learnt by running their tests and watching the rows."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from worldfleet.formats.cases import Case, Step, ToolCases
from worldfleet.formats.errors import Refusal, WorldfleetError
from worldfleet.formats.spec import Schema
from worldfleet.gate.suites import read_cases
from worldfleet.planet.survey import Entity
from worldfleet.runtime.episode import Change, Episode
from worldfleet.runtime.placeholders import Unresolved, fill
from worldfleet.runtime.seeding.words import singular, words
from worldfleet.runtime.world import World

Path = tuple[str | int, ...]
Trail = tuple[str, ...]
"""A column, after the references that lead to its row."""

_HOPS = 2


@dataclass(frozen=True)
class Move:
    """One call that was seen to insert, update or delete a row."""

    tool: str
    schema: Schema
    args: dict[str, Any]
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
        return _learner(self._alone(entity.service)).moves(entity, op)


@lru_cache(maxsize=128)
def _learner(world: World) -> "_Learner":
    return _Learner(world)


class _Learner:
    """Only a tool that passes every test counts, as in tasks."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._schemas = {(tool.service, tool.name): tool.input_schema for tool in world.tools()}
        self._moves: dict[str, list[Move]] = {}

    def moves(self, entity: Entity, op: str) -> list[Move]:
        """Those of the tools that are most plainly named for the entity first."""
        if entity.path not in self._moves:
            distinct = {_outline(move): move for move in self._learn(entity)}
            self._moves[entity.path] = sorted(distinct.values(), key=lambda move: _rank(move, entity))
        return [move for move in self._moves[entity.path] if move.change.op == op]

    def _learn(self, entity: Entity) -> Iterator[Move]:
        toolbox = self._world.program.toolbox(entity.service)
        draft, tools = toolbox.draft, toolbox.report.tools if toolbox.report else []
        sound = [
            one.name
            for one in tools
            if one.kept and one.passed == len(one.cases) and entity.table in one.writes
        ]
        for path, text in draft.tests.items():
            if any(tool in text.partition("cases:")[0] for tool in sound):
                with suppress(WorldfleetError):  # The gate reports a file that belongs to no tool.
                    document = read_cases(draft, path)
                    for case in _examples(document) if document.tool in sound else []:
                        yield from self._watch(entity, document.tool, case)

    def _watch(self, entity: Entity, tool: str, case: Case) -> Iterator[Move]:
        """The first call of `tool` in `case` that changes just one of the entity's rows."""
        saved: dict[str, Any] = {}
        # Its calls are cut down to one item each, so the case may no longer run.
        with self._world.episode() as episode, suppress(Refusal, Unresolved, WorldfleetError):
            for step in case.steps:
                if step.call is None:
                    saved[step.save or ""] = _arrange(episode, entity.service, step, fill(step.values, saved))
                    continue
                schema = self._schemas.get((entity.service, step.call), {})
                given = fill(step.args, saved, schema)
                for args in [_singly(given), given] if step.call == tool else [given]:
                    if (result := episode.call(entity.service, step.call, args)).ok:
                        break
                saved[step.save or ""] = result.answer.raw if case.raw and result.answer else result.value
                own = [one for one in result.changes if f"{one.service}.{one.table}" == entity.path]
                if step.call == tool and len(own) == 1:
                    move = _read(episode, entity, Move(tool, schema, args, own[0], {}, {}, {}))
                    # A row that no argument names went only because its owner did.
                    if move.change.op == "insert" or _names_its_row(entity, move):
                        yield move
                    return


def _examples(document: ToolCases) -> list[Case]:
    """The cases that expect changes of a lone call; or, if none does, all in which the tool succeeds."""
    own = [(case, [step for step in case.steps if step.call == document.tool]) for case in document.cases]
    plain = [case for case, steps in own if len(steps) == 1 and steps[0].changes]
    return plain or [case for case, steps in own if not all(step.refused for step in steps)]


def _singly(value: Any) -> Any:
    """With each list cut to its first item, so that a batch makes one row."""
    if isinstance(value, dict):
        return {key: _singly(item) for key, item in value.items()}
    return [_singly(item) for item in value[:1]] if isinstance(value, list) else value


def _leaves(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(item, (*path, key))
    elif value is not None:
        yield path, value


def _arrange(episode: Episode, service: str, step: Step, values: dict[str, Any]) -> Any:
    table = step.insert or step.select or ""
    return episode.arrange(service, lambda db: (db.insert if step.insert else db.first)(table, values))


def _read(episode: Episode, entity: Entity, move: Move) -> Move:
    """`move`, with each argument traced to the cell that holds the same value."""
    columns, before, after = entity.meaning.columns, move.change.before, move.change.after
    row = before or after or {}
    written: dict[Trail, Any] = {
        (name,): value
        for name, value in (after or {}).items()
        if not columns[name].refers
        and (not before or value != before[name] or columns[name].values or columns[name].type == "boolean")
    }
    naming: dict[Trail, Any] = {
        (name,): value for name, value in row.items() if before or columns[name].refers
    }
    naming |= _related(episode, entity, entity.table, row, ())
    for path, value in _leaves(move.args):
        if trail := _holder(written, path, value):
            move.writes[path] = trail[0]
        elif not isinstance(value, bool) and (trail := _holder(naming, path, value)):
            move.names[path] = trail
        elif trail := next((one for one in naming if len(one) > 1 and one[-1] == path[-1] != "id"), None):
            move.hints[path] = trail
    return move


def _related(
    episode: Episode, entity: Entity, table: str, row: Mapping[str, Any], trail: Trail
) -> dict[Trail, Any]:
    cells: dict[Trail, Any] = {}
    for name, column in entity.tables[table].meaning.columns.items():
        if column.refers and column.type != "list" and row[name] is not None and len(trail) < _HOPS:
            other = entity.tables[column.refers]
            for found in episode.sql(
                f'SELECT * FROM "{other.name}" WHERE "{other.meaning.key}" = ?', [row[name]]
            ):
                cells |= {(*trail, name, own): value for own, value in found.items()}
                cells |= _related(episode, entity, column.refers, found, (*trail, name))
    return cells


def _holder(cells: Mapping[Trail, Any], path: Path, value: Any) -> Trail | None:
    """The nearest cell that holds `value`; of several, the one that is named most like the argument."""
    said = {word for part in path for word in words(str(part))}

    def likeness(trail: Trail) -> int:
        return len(said.intersection(words(trail[-1])))

    holders = [
        trail
        for trail, cell in cells.items()
        if str(value) in map(str, cell if isinstance(cell, list) else [cell])
        and (likeness(trail) or not isinstance(value, bool))
    ]
    return min(holders, key=lambda trail: (len(trail), -likeness(trail)), default=None)


def _names_its_row(entity: Entity, move: Move) -> bool:
    return any(not entity.meaning.columns[trail[0]].refers for trail in move.names.values())


def _outline(move: Move) -> str:
    fixed = [leaf for leaf in _leaves(move.args) if leaf[0] not in move.writes and leaf[0] not in move.names]
    return repr((move.tool, move.change.op, move.writes, move.names, fixed))


def _rank(move: Move, entity: Entity) -> tuple[bool, int, int]:
    said = set(map(singular, words(move.tool)))
    return said.isdisjoint(entity.noun.split()), len(said), -len(move.writes)
