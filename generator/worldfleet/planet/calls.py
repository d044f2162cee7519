"""Turns moves into a demonstration's steps, which take their ids from the rows and so hold on any seed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from worldfleet.formats.manifest import Step
from worldfleet.formats.spec import Schema
from worldfleet.graph.arguments import Path, assemble, choices, schema_at
from worldfleet.graph.records import Trail
from worldfleet.planet import sql
from worldfleet.planet.moves import Move, Repertoire
from worldfleet.planet.survey import Entity, State
from worldfleet.planet.vocabulary import vocabulary
from worldfleet.runtime.seeding.words import words

Steps = list[Step]

_TRIED = 4
"""How many moves are tried for one purpose."""


def creations(
    repertoire: Repertoire, entity: Entity, values: Mapping[str, Any], *, linked: Sequence[str] = ()
) -> Iterator[Steps]:
    """Ways to make a row with as many of `values` as a tool takes, and with the references in `linked`.

    Whatever else the tool requires is borrowed from a row that is there already.
    """
    meaning, save = entity.meaning, f"other_{label(entity)}"
    distinct = {meaning.key, *meaning.lookup, *(name for group in meaning.unique for name in group)}
    owners = {meaning.parent, *linked, *(name for name, column in meaning.columns.items() if column.required)}
    moves = [move for move in repertoire.moves(entity, "insert") if _takes(move, values) or not values]
    for brief in True, False:
        for move in moves[:_TRIED]:
            given = {path: values[column] for path, column in move.writes.items() if column in values}
            wanted = {*given, *(path for path, trail in move.names.items() if trail[0] in owners)}
            borrowed = {
                path: (column,)
                for path, column in move.writes.items()
                if brief
                and column not in distinct
                and meaning.columns[column].type in ("text", "integer", "number")
            }
            trails = (move.hints if brief else {}) | borrowed | move.names
            args, cells = _arguments(move, wanted if brief else None, given, trails, save)
            there = _filled(entity, cells.values())
            model = (
                [Step(select=sql.select(entity, "t", cells, there, "t._rowid_"), save=save)] if cells else []
            )
            yield [*model, Step(call=_tool(move), args=args)]


def transitions(repertoire: Repertoire, entity: Entity, state: State | None) -> list[Move]:
    """The moves that put a row into `state`, those made for the purpose first; with none, that delete one."""
    if state is None:
        return repertoire.moves(entity, "delete")[:_TRIED]
    moves = repertoire.moves(entity, "update")
    takes = [move for move in moves if state.column in move.writes.values()]
    does = [
        move
        for move in moves
        if move not in takes
        and _held(move.change.after, state) in state.values
        and _held(move.change.before, state) not in state.values
    ]
    return [*does[:_TRIED], *takes[:_TRIED]]


def change_one(
    entity: Entity, move: Move, state: State | None, where: Sequence[str], keep: Mapping[str, Trail]
) -> Steps:
    """Pick a row `t` that meets `where`, save `keep` of it under its `label`, and make the move on it."""
    args, cells = _aimed(entity, move, state, label(entity))
    there = _filled(entity, cells.values())
    order = "t._rowid_ DESC"
    if state and isinstance(was := _held(move.change.before, state), str):
        order = f"t.{sql.name(state.column)} IS NOT {sql.literal(was)}, {order}"  # The tool may insist on it.
    picked = sql.select(entity, "t", cells | dict(keep), [*where, *there], order)
    return [Step(select=picked, save=label(entity)), Step(call=_tool(move), args=args)]


def change_all(entity: Entity, move: Move, state: State | None, where: Sequence[str]) -> Steps:
    """Make the move on each row `o` that meets `where`."""
    args, cells = _aimed(entity, move, state, "row")
    rows = sql.select(entity, "o", cells, where, "o._rowid_")
    return [Step(for_each=rows, call=_tool(move), args=args)]


def newest(entity: Entity, keep: Mapping[str, Trail]) -> Step:
    return Step(select=sql.select(entity, "t", keep, [], "t._rowid_ DESC"), save=label(entity))


def label(entity: Entity) -> str:
    """The name under which a step saves one of its rows."""
    return entity.noun.replace(" ", "_")


def _tool(move: Move) -> str:
    return f"{move.deed.tool.service}.{move.deed.tool.name}"


def _filled(entity: Entity, trails: Iterable[Trail]) -> list[str]:
    return [
        f"{sql.cell(entity, 't', trail)} IS NOT NULL" for trail in trails if trail != (entity.meaning.key,)
    ]


def _held(row: Mapping[str, Any] | None, state: State) -> Any:
    return (row or {}).get(state.column)


def _takes(move: Move, values: Mapping[str, Any]) -> bool:
    return not values.keys().isdisjoint(move.writes.values())


def _aimed(
    entity: Entity, move: Move, state: State | None, save: str
) -> tuple[dict[str, Any], dict[str, Trail]]:
    given = {
        path: state.values[0] for path, column in move.writes.items() if state and column == state.column
    }
    # A tool that replaces a row requires fields that are to stay as they are.
    same = {path: (column,) for path, column in move.writes.items() if column == entity.meaning.title}
    return _arguments(move, {*given, *move.names}, given, same | move.names, save)


def _arguments(
    move: Move, wanted: set[Path] | None, given: Mapping[Path, Any], trails: Mapping[Path, Trail], save: str
) -> tuple[dict[str, Any], dict[str, Trail]]:
    """The move's arguments, less the optional ones that are not `wanted`; and the cells that they draw on."""
    cells: dict[str, Trail] = {}

    def needed(path: Path, schema: Schema) -> bool:
        if wanted is None or any(one[: len(path)] == path for one in wanted):
            return True
        # An option that reaches no column may be what tells the tool which of its jobs to do.
        return bool(choices(schema)) and len(path) == 1 and path not in move.writes

    def build(value: Any, path: Path, schema: Schema) -> Any:
        if isinstance(value, list):
            return [build(one, (*path, at), schema_at(schema, (at,))) for at, one in enumerate(value)]
        if isinstance(value, dict):
            parts = {key: schema_at(schema, (key,)) for key in value}
            return {
                key: build(one, (*path, key), parts[key])
                for key, one in value.items()
                if key in schema.get("required", [])
                or not schema.get("properties")
                or needed((*path, key), parts[key])
            }
        if path in given:
            return given[path]
        if trail := trails.get(path):
            cells["_".join(trail)] = trail
            return f"${{{save}.{'_'.join(trail)}}}"
        if wanted is not None and not choices(schema) and type(filler := _filler(path)) is type(value):
            return filler
        return value.replace("${", "$${") if isinstance(value, str) else value

    args = assemble({slot.path: slot.value for slot in move.deed.slots})
    return build(args, (), move.deed.tool.input_schema), cells


def _filler(path: Path) -> Any:
    """A value that reads better than a test's random one."""
    said = " " + " ".join(word for part in path if isinstance(part, str) for word in words(part))
    return next((value for end, value in vocabulary().fillers.items() if said.endswith(f" {end}")), None)
