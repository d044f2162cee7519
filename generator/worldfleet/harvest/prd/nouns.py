"""Which entity a phrase names."""

from collections.abc import Iterator, Sequence

from worldfleet.harvest.prd.english import (
    ABSTRACT,
    BREAKS,
    COMPOUNDING,
    DETERMINERS,
    FACETS,
    SOMETIMES_CONCRETE,
    STATES,
    SYNONYMS,
    is_participle,
    singular,
    snake,
    tokens,
)
from worldfleet.harvest.prd.model import Entity
from worldfleet.harvest.prd.statements import Statement


def noun_of(phrase: Sequence[str]) -> str:
    """A phrase as an entity's noun: "pending leave requests" is "leave request". "" if it can be none."""
    said = [word for part in phrase for word in snake(part).split("_") if word]
    said[-1:] = map(singular, said[-1:])
    while len(said) > 1 and said[-1] in FACETS and said[-1] not in COMPOUNDING:
        said[-2:] = [singular(said[-2])]
    while len(said) > 1 and (said[0] in DETERMINERS or said[0] in STATES or is_participle(said[0])):
        said.pop(0)
    if not said or not said[0][:1].isalpha() or len(said) > 3 or len(said[-1]) < 3 or _is_no_noun(said[-1]):
        return ""
    is_compound = len(said) > 1 and said[-1] in COMPOUNDING and said[0] not in ABSTRACT - {"time"}
    return "" if said[-1] in ABSTRACT - SOMETIMES_CONCRETE and not is_compound else " ".join(said)


def _is_no_noun(word: str) -> bool:
    return is_participle(word) or word in DETERMINERS or word in BREAKS


class Nouns:
    """The entities found so far, under each name that the text gives them."""

    def __init__(self, entities: dict[str, Entity]) -> None:
        self.entities = entities
        self.aliases: dict[str, str] = {}
        self._heads: set[str] = set()

    def add(self, noun: str) -> Entity:
        self._heads.add(noun.rpartition(" ")[2])
        return self.exactly(noun) or self.entities.setdefault(noun, Entity(noun))

    def exactly(self, noun: str) -> Entity | None:
        """By its own noun, an alias, or the last word of no other's noun: "request" for "leave request"."""
        same = [word for group in SYNONYMS if noun in group for word in group]
        for name in (noun, self.aliases.get(noun), *same):
            if name in self.entities:
                return self.entities[name]
        if noun.rpartition(" ")[2] not in self._heads:
            return None
        longer = [entity for entity in self.entities.values() if entity.noun.endswith(f" {noun}")]
        return longer[0] if len(longer) == 1 else None

    def named(self, phrase: Sequence[str]) -> Entity | None:
        """The entity that a whole phrase names, whatever qualifies it: "overdue library books"."""
        said = [singular(word) for part in phrase for word in snake(part).split("_") if word]
        while said:
            for start in range(len(said)):
                if entity := self.exactly(" ".join(said[start:])):
                    return entity
            if said.pop() not in (*FACETS, "member"):
                break
        return None

    def within(self, said: Sequence[str]) -> Iterator[tuple[int, int, Entity]]:
        """Each mention of an entity among words, with where it starts and ends."""
        at = 0
        while at < len(said):
            for size in (3, 2, 1):
                run = said[at : at + size]
                if len(run) == size and (entity := self.exactly(" ".join(map(singular, run)))):
                    yield at, at + size, entity
                    at += size - 1
                    break
            at += 1

    def subject(self, statement: Statement) -> Entity | None:
        """The first entity that a statement mentions, or else the nearest heading does."""
        for said in (statement.said, *map(tokens, reversed(statement.headings))):
            if found := next(self.within(said), None):
                return found[2]
        return None

    def rename(self, entity: Entity, noun: str) -> None:
        self.aliases[entity.noun] = noun
        self._heads.add(noun.rpartition(" ")[2])
        self.entities[noun] = self.entities.pop(entity.noun)
        for one in (one for other in self.entities.values() for one in other.fields.values()):
            one.refers = noun if one.refers == entity.noun else one.refers
        entity.noun = noun
