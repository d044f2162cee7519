"""What kind of system a service is, and what its tables and columns are, judged from `service.yaml`."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from worldfleet.formats.tables import Table
from worldfleet.planet.vocabulary import Concept, vocabulary
from worldfleet.runtime.seeding.words import singular, words
from worldfleet.store.schema import StoredTable

Tables = Mapping[str, StoredTable]

_COUNTER = re.compile(r"\{(n|seq)\}")


@dataclass(frozen=True)
class State:
    """A row is in it when `column` holds any of `values`."""

    column: str
    values: tuple[Any, ...]


@dataclass(frozen=True, eq=False)
class Entity:
    """A table, with its service's others."""

    service: str
    systems: tuple[str, ...]
    tables: Tables
    table: str
    noun: str
    """In the singular, and without the product's own word."""

    @property
    def meaning(self) -> Table:
        return self.tables[self.table].meaning

    @property
    def path(self) -> str:
        return f"{self.service}.{self.table}"

    def columns(self, facet: str) -> list[str]:
        """The columns that hold a facet, best first."""
        if facet == "id":
            return self._identifiers()
        types = ("text", "list") if facet == "recipient" else ("text",)
        columns = self.meaning.columns.items()
        plain = [name for name, one in columns if one.type in types and not one.refers and not one.secret]
        return [
            name
            for wanted in vocabulary().facets[facet]
            for name in plain
            if self._called(name) == _squashed(wanted)
        ]

    def column(self, facet: str) -> str | None:
        return next(iter(self.columns(facet)), None)

    def state(self, name: str) -> State | None:
        known = vocabulary()
        said = known.states[name]
        for column, meaning in self.meaning.columns.items():
            if meaning.type == "boolean":
                for value, flags in (True, said.set), (False, said.unset):
                    if _squashed(column) in map(_squashed, flags):
                        return State(column, (value,))
            elif meaning.type == "text" and words(column)[-1] in known.state_columns:
                wanted = set(map(_squashed, said.values))
                if values := tuple(value for value in meaning.values if _squashed(str(value)) in wanted):
                    return State(column, values)
        return None

    def own_words(self, column: str) -> tuple[str, ...]:
        """What a column's name says besides the table's noun: `subject`, for `crm_task_subject`."""
        said, last = words(column), self.noun.split()[-1]
        return said[said.index(last) + 1 :] if last in said[:-1] else said

    def _called(self, column: str) -> str:
        called = "".join(self.own_words(column))
        # An application's `app` is its name, but a message's `message` is its text.
        is_noun = self.noun.startswith(called) and called not in vocabulary().facets["body"]
        if column == self.meaning.title and is_noun:
            return "name"
        return "firstname" if called == "name" and self._lacks_first_name() else called

    def _lacks_first_name(self) -> bool:
        """Beside a last name alone, `name` is the first."""
        facets, names = vocabulary().facets, set(map(_squashed, self.meaning.columns))
        first, last = (not names.isdisjoint(map(_squashed, facets[part])) for part in ("first", "last"))
        return last and not first

    def _identifiers(self) -> list[str]:
        """Generated text that would not turn up in a sentence by chance, as a bare number would."""
        names = [name for name in (*self.meaning.lookup, self.meaning.key) if name != self.meaning.title]
        columns = ((name, self.meaning.columns[name]) for name in names)
        return [
            name
            for name, column in columns
            if column.type == "text"
            and column.generate
            and "://" not in column.generate
            and not _COUNTER.fullmatch(column.generate)
        ]


def survey(service: str, tables: Tables) -> list[Entity]:
    nouns = nouns_of(service, {name: table.meaning for name, table in tables.items()})
    systems = systems_of(nouns.values())
    return [Entity(service, systems, tables, table, noun) for table, noun in nouns.items() if noun]


def systems_of(nouns: Iterable[str]) -> tuple[str, ...]:
    present = set(nouns)
    return tuple(
        name
        for name, system in vocabulary().systems.items()
        if all(present.intersection(some) for some in system.has)
        and present.isdisjoint(system.lacks)
        and present.issubset(system.only or present)
    )


def find(entities: Sequence[Entity], descriptions: Iterable[str]) -> list[tuple[Entity, Concept]]:
    """The entities that fit each `SYSTEM ENTITY` in turn."""
    found: dict[Entity, Concept] = {}
    for description in descriptions:
        system, name = description.split()
        concept = vocabulary().entities[name]
        for noun in concept.nouns:
            for entity in entities:
                if entity.noun == noun and system in ("any", *entity.systems) and not entity.meaning.open:
                    found.setdefault(entity, concept)
    return list(found.items())


def nouns_of(service: str, tables: Mapping[str, Table]) -> dict[str, str]:
    """A word of the service's name, or one that only ever starts several nouns, is the product's own."""
    said = {name: tuple(map(singular, words(table.noun))) for name, table in tables.items()}
    known = {noun for concept in vocabulary().entities.values() for noun in concept.nouns}
    known |= {noun for system in vocabulary().systems.values() for some in system.has for noun in some}
    starts = Counter(noun[0] for noun in said.values() if " ".join(noun[1:]) in known)
    things = known | {noun[-1] for noun in said.values() if noun}
    own = {*words(service), *(word for word, count in starts.items() if count > 1)} - things
    whole = set(said.values())
    return {
        name: " ".join(noun[1:] if len(noun) > 1 and noun[0] in own and noun[1:] not in whole else noun)
        for name, noun in said.items()
    }


def _squashed(name: str) -> str:
    return "".join(words(name))
