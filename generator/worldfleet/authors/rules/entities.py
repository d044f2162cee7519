"""A spec's kinds of record, and the names by which its tools and parameters know them."""

import re
from dataclasses import dataclass, field

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.vocabulary import NOUNS, OUTCOMES, PARAMETERS
from worldfleet.authors.rules.words import Words, ends, normal, split

_ID_OF = re.compile(r"\b(?:ids?|identifiers?|uuid|names?|slug) (?:of|for) (?:the |an? )?((?:[\w-]+ ?){1,3})")
_ITS_ID = re.compile(r"^((?:[\w'-]+ ){1,4}?)(?:ids?|identifier|uuid|ref)\b")


@dataclass(eq=False)
class Entity:
    name: Words
    readings: list[Reading] = field(default_factory=list)
    names: set[Words] = field(default_factory=set)
    """Every noun and id stem that means it."""

    def does(self, *actions: str) -> bool:
        return any(reading.action in actions for reading in self.readings)

    def has_op(self, *ops: str) -> bool:
        return any(reading.op in ops for reading in self.readings)

    @property
    def made(self) -> bool:
        return any(self.makes(reading) for reading in self.readings)

    def makes(self, reading: Reading) -> bool:
        if not reading.adds:
            return False
        named = any(param.is_id and param.required and param.stem in self.names for param in reading.params)
        if reading.action == "add":
            return not _joins(reading) and not (named and reading.verb != "add")
        if reading.verb == "set" and not any(param.names_something for param in reading.params):
            return False
        return not (named and reading.verb in OUTCOMES)

    def made_with(self, stem: Words) -> bool:
        """Whether making one takes the id of something of that name."""
        makers = [reading for reading in self.readings if reading.action in ("create", "add")]
        return any(param.is_id and param.stem == stem for reading in makers for param in reading.params)

    @property
    def listed(self) -> bool:
        return any(reading.lists for reading in self.readings)

    @property
    def read(self) -> bool:
        return self.does("get", "list")

    @property
    def given(self) -> bool:
        """Some tool gives its ids."""
        return self.made or self.listed


def _joins(reading: Reading) -> bool:
    """Whether an "add" names records that exist, instead of describing new ones."""
    head = reading.noun[-1:]
    members = [p for p in reading.params if p.scalar and ends(p.stem, head) and (p.is_id or p.many)]
    holders = [p for p in reading.params if p.stem and p not in members and p.names_something]
    content = [p for p in reading.params if p.is_id and p.many and not p.stem]
    return bool(members) and not content and (bool(reading.holder) or any(p.required for p in holders))


class Entities:
    def __init__(self) -> None:
        self.all: list[Entity] = []
        self.named: dict[Words, Entity] = {}
        self._endings: set[str] = set()
        """The last word of each name, and each name as one word. Most parameters end in none of them."""

    def __getitem__(self, name: Words) -> Entity:
        return self.named[name]

    def place(self, reading: Reading, noun: Words) -> None:
        if noun not in self.named:
            self.all.append(Entity(noun, names={noun}))
            self.alias(self.all[-1], noun)
        self.named[noun].readings.append(reading)

    def alias(self, entity: Entity, name: Words) -> None:
        entity.names.add(name)
        self.named[name] = entity
        self._endings.update(name[-1:], ["".join(name)])

    def remove(self, entity: Entity) -> None:
        self.all.remove(entity)
        for name in entity.names:
            del self.named[name]

    def find(self, stem: Words, near: Words = ()) -> Entity | None:
        """The entity that `stem` means in a tool about `near`."""
        if not stem or stem[0] in PARAMETERS.foreign:
            return self.named.get(stem)
        own = self.named.get(near)
        another = own and stem in self.named and own.made_with(stem)
        if own and (stem in own.names or (ends(near, stem) and not another)):
            return own
        for words in ((*near, *stem), (*near[:-1], *stem), *(stem[start:] for start in range(len(stem)))):
            if words in self.named:
                return self.named[words]
        possible = self.all if stem[-1] in self._endings else []
        longer = [
            e for e in possible if any(ends(name, stem) or ("".join(name),) == stem for name in e.names)
        ]
        if len(longer) == 1 and stem[-1] not in NOUNS.loose:
            return longer[0]
        possible = self.all if stem == near[: len(stem)] else []
        if starting := [e for e in possible if e.name[: len(stem)] == stem]:
            return min(starting, key=lambda entity: (not entity.given, len(entity.name)))
        return self.people if "_".join(stem) in NOUNS.person_roles else None

    @property
    def people(self) -> Entity | None:
        return next((self.named[(noun,)] for noun in NOUNS.people if (noun,) in self.named), None)

    def described(self, param: Param) -> Entity | None:
        """The entity that a parameter's description says it identifies."""
        text = param.about[:140]
        for words in map(normal, map(split, _ID_OF.findall(text))):
            runs = [words[start : start + size] for size in (3, 2, 1) for start in (0, 1)]
            if entity := next((self.named[run] for run in runs if run in self.named), None):
                return entity
        said = _ITS_ID.match(text)
        return self.find(normal(split(said[1].replace("'s ", " ")))) if said else None

    def mentioned(self, words: Words) -> list[Entity]:
        """The entities that a sentence names, in its order."""
        found: dict[Entity, None] = {}
        for start in range(len(words)):
            runs = [words[start : start + size] for size in (3, 2, 1)]
            if entity := next((self.named[run] for run in runs if run in self.named), None):
                found[entity] = None
        return list(found)
