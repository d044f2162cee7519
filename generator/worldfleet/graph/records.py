"""An episode's rows, read a few at a time, so that the size of a table costs nothing."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from worldfleet.graph.entities import Entities, Entity, Tie
from worldfleet.runtime.db.cells import decode, encode
from worldfleet.runtime.episode import Change, Episode, table_version
from worldfleet.store.sqltext import quote

Trail = tuple[str, ...]
"""References to follow, one after another."""
Identity = tuple[Entity, Any]

_MOST_VALUES = 500
_REMEMBERED = 20_000


@dataclass(frozen=True, slots=True, eq=False)
class Record:
    entity: Entity
    cells: Mapping[str, Any]

    @property
    def key(self) -> Any:
        return self.cells[self.entity.meaning.key]

    @property
    def id(self) -> Identity:
        return self.entity, self.key

    @property
    def title(self) -> Any:
        return self.cells.get(self.entity.meaning.title or "")


class Records:
    def __init__(self, entities: Entities, episode: Episode, memory: dict[Any, Any] | None = None) -> None:
        self.entities, self.episode = entities, episode
        self._memory = {} if memory is None else memory

    def at(self, episode: Episode) -> "Records":
        """Another episode's, which share what is known of the tables that are alike."""
        return Records(self.entities, episode, self._memory)

    def of(self, change: Change) -> Record:
        """The row as it was; or, if it is new, as it is."""
        return Record(self.entities[change.service, change.table], change.before or change.after or {})

    def where(self, entity: Entity, cells: Mapping[str, Any] = {}, limit: int = 30) -> list[Record]:
        """The newest rows that hold these values. Text is compared ignoring case."""
        test, params = _condition(entity, cells)
        sql = f"SELECT * FROM {quote(entity.sql)} WHERE {test} ORDER BY _rowid_ DESC LIMIT {limit}"
        key = (table_version(self.episode, entity.sql), sql, params)
        if (found := self._memory.get(key)) is None:
            columns = entity.meaning.columns.items()
            found = [
                Record(entity, {name: decode(column, row[name]) for name, column in columns})
                for row in self.episode.sql(sql, params)
            ]
            self._remember(key, found)
        return list(found)

    def values(self, entity: Entity, column: str, cells: Mapping[str, Any] = {}) -> list[Any]:
        """The different values of a column, in the newest rows that hold `cells`."""
        test, params = _condition(entity, cells)
        name = quote(column)
        sql = (
            f"SELECT DISTINCT {name} AS value FROM (SELECT {name} FROM {quote(entity.sql)}"
            f" WHERE {test} AND {name} IS NOT NULL ORDER BY _rowid_ DESC LIMIT {_MOST_VALUES})"
        )
        key = (table_version(self.episode, entity.sql), sql, params)
        if (found := self._memory.get(key)) is None:
            kind = entity.meaning.columns[column]
            self._remember(
                key, found := [decode(kind, row["value"]) for row in self.episode.sql(sql, params)]
            )
        return list(found)

    def get(self, entity: Entity, key: Any, column: str | None = None) -> Record | None:
        """The one row with that key, or with that value in `column`."""
        if key is None or isinstance(key, dict | list):
            return None
        found = self.where(entity, {column or entity.meaning.key: key}, 2)
        return found[0] if len(found) == 1 else None

    def through(self, record: Record, tie: Tie) -> Record | None:
        return self.get(tie.target, record.cells[tie.column], tie.target_column)

    def follow(self, record: Record, trail: Trail) -> Record | None:
        for column in trail:
            if (reached := self.through(record, record.entity.ties[column])) is None:
                return None
            record = reached
        return record

    def above(self, record: Record, hops: int = 3) -> list[tuple[Trail, Record]]:
        """The row, and those that its own service's references lead to, nearest first."""
        found: list[tuple[Trail, Record]] = [((), record)]
        for trail, one in found:
            for tie in one.entity.references() if len(trail) < hops else ():
                # Past the first hop, only ownership says which row is meant.
                if (not trail or tie.column == one.entity.meaning.parent) and (up := self.through(one, tie)):
                    found.append(((*trail, tie.column), up))
        return found

    def below(self, record: Record, tie: Tie, limit: int = 30) -> list[Record]:
        """The rows whose `tie` leads to this one."""
        value = record.cells[tie.target_column]
        if value is None or tie.source.meaning.columns[tie.column].type in ("list", "json"):
            return []
        return self.where(tie.source, {tie.column: value}, limit)

    def neighbours(self, record: Record, limit: int = 30) -> Iterator[tuple[Tie, Record]]:
        for tie in record.entity.ties.values():
            if found := self.through(record, tie):
                yield tie, found
        for tie in record.entity.referrers:
            yield from ((tie, found) for found in self.below(record, tie, limit))

    def _remember(self, key: object, found: list[Any]) -> None:
        if len(self._memory) >= _REMEMBERED:
            self._memory.clear()
        self._memory[key] = found


def _condition(entity: Entity, cells: Mapping[str, Any]) -> tuple[str, tuple[Any, ...]]:
    meaning = entity.meaning
    tests = [
        # Keys and references are exact, and so can use their indexes.
        f"{quote(name)} = ?"
        + ("" if name == meaning.key or meaning.columns[name].refers else " COLLATE NOCASE")
        for name in cells
    ]
    params = tuple(encode(meaning.columns[name], value) for name, value in cells.items())
    return " AND ".join(tests) or "1", params
