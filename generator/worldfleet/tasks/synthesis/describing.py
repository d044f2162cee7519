"""Words that single out a row, directly or by way of other rows, with the reads that resolve them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from worldfleet.graph.entities import Entity, Tie
from worldfleet.graph.lookups import Cell
from worldfleet.graph.records import Identity, Record
from worldfleet.tasks.synthesis.finding import learn, show
from worldfleet.tasks.synthesis.labels import is_plain, label, noun, quotable, quoted, role
from worldfleet.tasks.synthesis.story import DeadEnd, Story
from worldfleet.tasks.values import canonical

_MOST_SIBLINGS = 15
_LONGEST_NAME = 70
_ADJECTIVES = {"status", "state"}
_BY_KEY = 0.12


def describe(story: Story, record: Record, depth: int, avoiding: Sequence[Identity] = ()) -> str:
    """At most `depth` other rows are passed through. Afterwards the agent can tell which row is meant."""
    if record.id in story.mentioned:
        return _again(story, record)
    ways: list[Callable[[], str]] = []
    if depth and record.id not in story.made:
        ways = list(_indirect(story, record, depth, [*avoiding, record.id]))
    direct: list[Callable[[], str]] = [
        partial(_by_name, story, record),
        partial(_by_name_in_owner, story, record, avoiding),
    ]
    direct.insert(
        0 if story.rng.random() < _by_key_chance(story, record.entity) else 2, partial(_by_key, story, record)
    )
    for way in [*ways[:3], *direct]:
        with story.trying():
            text = way()
            story.mentioned[record.id] = record
            return text
    raise DeadEnd


def _by_key_chance(story: Story, entity: Entity) -> float:
    """A tool that fetches a row is needed only if its key is given, and one that lists only if not."""
    ways = [way for way in story.graph.lookups.get(entity, ()) if story.lean.is_for(way.tool)]
    if ways and story.lacks_its_tool():
        return float(all(Cell((), entity.meaning.key) in way.required.values() for way in ways))
    return 0 if story.lean.trait in ("lookup", "indirect") else _BY_KEY


def _noun(story: Story, entity: Entity) -> str:
    return noun(entity, story.records.entities)


def _again(story: Story, record: Record) -> str:
    head = record.entity.noun.split()[-1]
    alike = [one for one in story.mentioned if one[0].noun.split()[-1] == head]
    if record.id in story.made and sum(one in story.made for one in alike) == 1:
        return f"the new {record.entity.noun}"
    if len(alike) == 1:
        return f"that {record.entity.noun}"
    title = record.entity.meaning.title
    if title and (record.id, title) in story.told and _is_unique(story, record, {title: record.title}):
        return f"the {_noun(story, record.entity)} {quoted(record.title)}"
    raise DeadEnd


def _by_key(story: Story, record: Record) -> str:
    entity = record.entity
    if record.id in story.made or not quotable(record.key):
        raise DeadEnd
    story.tell(record, entity.meaning.key)
    if entity.meaning.key == entity.meaning.title or entity.meaning.open:
        return f"the {_noun(story, entity)} {quoted(record.key)}"
    return f"the {_noun(story, entity)} with the {label(entity.meaning.key)} {quoted(record.key)}"


def _names(record: Record) -> list[str]:
    meaning = record.entity.meaning
    columns = dict.fromkeys([meaning.title, *sorted(record.entity.distinct - {meaning.key})])
    return [
        name
        for name in columns
        if name and quotable(value := record.cells[name]) and len(str(value)) <= _LONGEST_NAME
    ]


def _called(story: Story, record: Record, column: str) -> str:
    story.tell(record, column)
    own, value = _noun(story, record.entity), quoted(record.cells[column])
    return (
        f"the {own} {value}"
        if column == record.entity.meaning.title
        else f"the {own} with the {label(column)} {value}"
    )


def _by_name(story: Story, record: Record) -> str:
    columns = [name for name in _names(record) if _is_unique(story, record, {name: record.cells[name]})]
    if not columns:
        raise DeadEnd
    column = columns[0] if story.rng.random() < 0.8 else story.rng.choice(columns)
    text, key = _called(story, record, column), record.entity.meaning.key
    if column != key and not any(sight.columns(record) >= {column, key} for sight in story.sights):
        show(story, record, {column, key})
    return text


def _by_name_in_owner(story: Story, record: Record, avoiding: Sequence[Identity]) -> str:
    """For a name that is distinct only within the row's owner, or that cannot be sought without it."""
    for tie in sorted(record.entity.references(), key=lambda tie: tie.column != record.entity.meaning.parent):
        owner = story.records.through(record, tie)
        if owner is None or owner.id in avoiding or owner.id == record.id or not is_plain(tie):
            continue
        for column in _names(record)[:2]:
            if _is_unique(
                story, record, {column: record.cells[column], tie.column: record.cells[tie.column]}
            ):
                place = _owner(story, record, tie, owner, 0, [*avoiding, record.id])
                text = _called(story, record, column)
                show(story, record, {column, record.entity.meaning.key})
                return f"{text} in {place}"
    raise DeadEnd


def _is_unique(story: Story, record: Record, cells: dict[str, Any]) -> bool:
    """Now, and also at the start, since an agent may look everything up first."""
    now, then = (records.where(record.entity, cells, 2) for records in (story.records, story.start))
    return [one.key for one in now] == [record.key] and [one.key for one in then] in ([], [record.key])


def _indirect(
    story: Story, record: Record, depth: int, avoiding: Sequence[Identity]
) -> Iterator[Callable[[], str]]:
    """Ways through rows that the instruction has mentioned come first."""
    ways = []
    for tie, other in story.records.neighbours(record, 4):
        if other.id in avoiding or (other.id not in story.mentioned and other.id in story.made):
            continue
        upward = tie.source is record.entity and record.cells[tie.column] == other.cells[tie.target_column]
        way = _through_owner if upward else _through_referrer
        rank = (other.id not in story.mentioned, story.rng.random() * (1 if upward else 2))
        ways.append((rank, partial(way, story, record, tie, other, depth - 1, avoiding)))
    return (way for _, way in sorted(ways, key=lambda pair: pair[0]))


def _owner(
    story: Story, record: Record, tie: Tie, owner: Record, depth: int, avoiding: Sequence[Identity]
) -> str:
    text = describe(story, owner, depth, avoiding)
    learn(story, owner, tie.target_column)
    story.tell(record, tie.column)
    return text


def _through_owner(
    story: Story, record: Record, tie: Tie, owner: Record, depth: int, avoiding: Sequence[Identity]
) -> str:
    siblings = story.records.below(owner, tie, _MOST_SIBLINGS + 1)
    earlier = story.start.below(owner, tie, _MOST_SIBLINGS + 1)
    if len(siblings) > _MOST_SIBLINGS or [one.cells for one in siblings] != [one.cells for one in earlier]:
        raise DeadEnd
    which, columns = _distinction(story, record, siblings, tie)
    place = _owner(story, record, tie, owner, depth, avoiding)
    show(story, record, {record.entity.meaning.key, *columns}, siblings if columns else ())
    if is_plain(tie):
        return f"{which} {'under' if ' with ' in which else 'for' if tie.crosses else 'of'} {place}"
    if tie.target_column != tie.target.meaning.key:
        return f"{which} {_sharing(tie.column, tie.target_column)} {place}"
    return f"{which} whose {role(tie.column)} is {place}"


def _sharing(own: str, other: str) -> str:
    if label(own) == label(other):
        return f"that has the same {label(own)} as"
    return f"whose {label(own)} is the {label(other)} of"


def _distinction(story: Story, record: Record, siblings: Sequence[Record], tie: Tie) -> tuple[str, list[str]]:
    """What tells the row from its siblings, and the columns that show it."""
    own, others = _noun(story, record.entity), [one for one in siblings if one.key != record.key]
    if not others:
        return f"the {own}", []
    found = []
    for name, column in record.entity.meaning.columns.items():
        value, rivals = record.cells[name], [one.cells[name] for one in others]
        if value is None or name in record.entity.ties or name in record.entity.distinct or column.secret:
            continue
        if column.values and isinstance(value, str) and canonical(value) not in map(canonical, rivals):
            adjective = name in _ADJECTIVES and value.isalpha() and value.lower() != "new"
            found.append(
                (
                    f"the {value.lower()} {own}"
                    if adjective
                    else f"the {own} with the {label(name)} {quoted(value)}",
                    [name],
                )
            )
        elif (extreme := _extreme(value, rivals)) is not None:
            if column.stamp == "created":
                found.append((f"the {'most recently' if extreme else 'earliest'} created {own}", [name]))
            elif type(value) in (int, float) and not column.stamp and not column.generate:
                found.append(
                    (f"the {own} with the {'highest' if extreme else 'lowest'} {label(name)}", [name])
                )
    if not found:
        raise DeadEnd
    return story.rng.choice(found)


def _extreme(value: Any, rivals: Sequence[Any]) -> bool | None:
    """True for the strictly greatest, and False for the least."""
    if any(type(one) is not type(value) for one in rivals) or isinstance(value, bool | list | dict):
        return None
    return True if value > max(rivals) else False if value < min(rivals) else None


def _through_referrer(
    story: Story, record: Record, tie: Tie, referrer: Record, depth: int, avoiding: Sequence[Identity]
) -> str:
    is_one_of_several = sum(one.target is tie.target for one in tie.source.ties.values()) > 1
    if (referrer.id, tie.column) in story.written or (tie.crosses and is_one_of_several):
        raise DeadEnd
    place, own = describe(story, referrer, depth, avoiding), _noun(story, record.entity)
    learn(story, referrer, tie.column)
    story.tell(record, tie.target_column)
    if tie.target_column != tie.target.meaning.key:
        learn(story, record, record.entity.meaning.key)
        return f"the {own} {_sharing(tie.target_column, tie.column)} {place}"
    if tie.crosses:
        return f"the {own} behind {place}"
    return f"the {own if is_plain(tie) else role(tie.column)} of {place}"
