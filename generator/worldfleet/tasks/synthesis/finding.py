"""Adds the reads by which an agent would come to know a cell, using only what it knows already."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

from worldfleet.graph.arguments import Path, assemble, name_of
from worldfleet.graph.entities import Tie
from worldfleet.graph.lookups import Cell, Lookup
from worldfleet.graph.records import Identity, Record
from worldfleet.graph.sightings import Sight
from worldfleet.runtime.seeding.samples import fits
from worldfleet.runtime.seeding.words import singular, words
from worldfleet.tasks.synthesis.labels import label
from worldfleet.tasks.synthesis.story import DeadEnd, Story
from worldfleet.tasks.synthesis.values import context_value

_TRIED = 5
_FARTHEST, _MOST_VISITED, _CROWD = 4, 600, 15


def learn(story: Story, record: Record, column: str) -> Any:
    """The cell's value, after reading it if need be."""
    if not story.knows(record, column):
        show(story, record, {column})
    return record.cells[column]


def learn_above(story: Story, record: Record, cell: Cell) -> Any:
    """A cell of a row that this one refers to."""
    for column in cell.trail:
        tie = record.entity.ties[column]
        if (up := story.records.through(record, tie)) is None:
            raise DeadEnd
        if not story.knows(record, column):
            _learn_or_assume(story, record, tie, up)
        elif up.id not in story.mentioned or (record.id, column) not in story.told:
            story.tell(up, tie.target_column)
        record = up
    return learn(story, record, cell.column)


def _learn_or_assume(story: Story, record: Record, tie: Tie, up: Record) -> None:
    with story.trying():
        show(story, record, {tie.column})
        story.tell(up, tie.target_column)
        return
    _assume(story, record, tie, up)


def _assume(story: Story, record: Record, tie: Tie, up: Record) -> None:
    """Has the instruction say which owner is meant, as a colleague would say which workspace."""
    value = up.cells[tie.target_column]
    name = label(tie.column)
    if not (story.assuming or name in story.context) or story.context.setdefault(name, value) != value:
        raise DeadEnd
    story.tell(record, tie.column)
    story.tell(up, tie.target_column)


def show(story: Story, record: Record, columns: Collection[str], beside: Sequence[Record] = ()) -> Sight:
    """One read whose result holds these cells of the row, and of those `beside` it."""
    for assuming in False, True:
        plans = [
            (_cost(story, lookup, record), at, lookup)
            for at, lookup in enumerate(story.graph.lookups.get(record.entity, ()))
        ]
        for (missing, *_), _, lookup in sorted(plans)[:_TRIED]:
            if missing > 2 or assuming != bool(missing):
                continue
            with story.trying():
                for args in _calls(story, lookup, record, beside):
                    result, _ = story.attempt(lookup.tool, args)
                    sight = Sight(result.value if result else None)
                    if all(sight.columns(one).issuperset(columns) for one in [record, *beside]):
                        story.add(lookup.tool, args, sight)
                        return sight
                raise DeadEnd
    raise DeadEnd


def _cost(story: Story, lookup: Lookup, record: Record) -> tuple[int, bool, bool, int]:
    """First what would have to be assumed; then the tool that is wanted, named for the row, and narrowest."""
    missing = 0
    for cell in lookup.required.values():
        if not cell.column:
            missing += 9 * (_search_text(story, record) is None)
        elif not _is_known(story, record, cell):
            missing += 1 if cell.trail else 9
    narrowing = len(lookup.required) * 2 + sum(
        _is_known(story, record, cell) for cell in lookup.filters.values()
    )
    narrowing += bool(lookup.searches and _search_text(story, record))
    if not narrowing and len(story.records.values(record.entity, record.entity.meaning.key)) > 100:
        missing += 9
    is_unnamed = record.entity.words.isdisjoint(map(singular, words(lookup.tool.name)))
    return missing, not story.lean.is_for(lookup.tool), is_unnamed, -narrowing


def _is_known(story: Story, record: Record, cell: Cell) -> bool:
    first = cell.trail[0] if cell.trail else cell.column
    return record.cells[first] is not None and story.knows(record, first)


def _search_text(story: Story, record: Record) -> str | None:
    entity = record.entity
    for column in (entity.meaning.title, *sorted(entity.distinct - {entity.meaning.key})):
        if column and isinstance(record.cells[column], str) and (record.id, column) in story.told:
            return str(record.cells[column])
    return None


def _calls(
    story: Story, lookup: Lookup, record: Record, beside: Sequence[Record]
) -> Iterator[dict[str, Any]]:
    """The narrowest call first."""
    base = dict(lookup.fixed)
    for path, example in lookup.context.items():
        base[path] = context_value(story, lookup.tool, path, example)
    for path, cell in lookup.required.items():
        value = _required(story, record, cell) if cell.column else _search_text(story, record)
        base[path] = _typed(lookup, path, value)
    narrow: dict[Path, Any] = {}
    for path, cell in lookup.filters.items():
        first = cell.trail[0] if cell.trail else cell.column
        shared = all(one.cells[first] == record.cells[first] for one in beside)
        if (
            len(cell.trail) < 2
            and shared
            and (record.id, first) in story.told
            and record.cells[first] is not None
        ):
            up = story.records.follow(record, cell.trail)
            if (
                up
                and (not cell.trail or story.knows(up, cell.column))
                and name_of(path) not in map(name_of, narrow)
            ):
                narrow[path] = _typed(lookup, path, up.cells[cell.column])
    if not narrow and not beside and lookup.searches and (text := _search_text(story, record)):
        narrow[lookup.searches[0]] = text
    yield assemble(base | narrow)
    if wide := lookup.largest_page:
        yield assemble(base | narrow | wide)
    if narrow:
        yield assemble(base | wide)


def _required(story: Story, record: Record, cell: Cell) -> Any:
    if cell.trail and not story.knows(record, cell.trail[0]):
        tie = record.entity.ties[cell.trail[0]]
        # An owner that could be looked up belongs in the row's description, and not in the context.
        if (up := story.records.through(record, tie)) is None or (
            up.entity.meaning.parent and up.entity in story.graph.lookups
        ):
            raise DeadEnd
        _assume(story, record, tie, up)
    return learn_above(story, record, cell)


def _typed(lookup: Lookup, path: Path, value: Any) -> Any:
    schema = lookup.schema(path)
    if fits(schema, value):
        return value
    return int(value) if isinstance(value, str) and value.isdecimal() else str(value)


def reach(story: Story, origins: Sequence[Record], is_sought: Callable[[Record], object]) -> Record | None:
    """Reads along the shortest chain of ties from a known row to one that `is_sought`, and gives that."""
    routes: dict[Identity, list[tuple[Record, Tie, Record]]] = {one.id: [] for one in origins}
    queue = list(origins)
    for record in queue:
        if is_sought(record):
            with story.trying():
                for here, tie, there in routes[record.id]:
                    _hop(story, here, tie, there)
                return record
        if len(routes[record.id]) < _FARTHEST and len(routes) < _MOST_VISITED:
            found = list(story.records.neighbours(record, _CROWD + 1))
            for tie, other in found:
                if other.id not in routes and sum(one is tie for one, _ in found) <= _CROWD:
                    routes[other.id] = [*routes[record.id], (record, tie, other)]
                    queue.append(other)
    return None


def _hop(story: Story, here: Record, tie: Tie, there: Record) -> None:
    if tie.source is here.entity and here.cells[tie.column] == there.cells[tie.target_column]:
        learn(story, here, tie.column)
        story.tell(there, tie.target_column)
    else:
        learn(story, here, tie.target_column)
        story.tell(there, tie.column)
        learn(story, there, there.entity.meaning.key)
