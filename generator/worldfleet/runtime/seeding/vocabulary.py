"""What the files in `data/` say about nouns and column names."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.resources import files
from typing import Any, Literal, NamedTuple

from worldfleet.formats.tables import Table
from worldfleet.formats.yaml_text import parse_yaml
from worldfleet.runtime.seeding.words import singular, words

Role = Literal["single", "top", "party", "category", "container", "record", "leaf"]
Side = Literal["colleagues", "outsiders"]


class Topic(NamedTuple):
    """What a row is about."""

    title: str
    description: str
    pins: dict[str, str]
    """Values that go with this title, by kind of column."""


@dataclass(frozen=True, eq=False)
class Family:
    """A sort of entity. `data/families_people.yaml` explains each field."""

    name: str
    nouns: list[str]
    topics: str
    role: Role = "record"
    senses: list[str] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    cast: Side | None = None
    about: Side = "colleagues"
    owns: bool = True
    prose: bool = False
    repeats: bool = False
    timing: Literal["period", "scheduled", "logged", "cycles"] = "period"
    price: tuple[int, int] = (20, 400)
    priced_by: list[str] = field(default_factory=list)
    text: dict[str, list[str]] = field(default_factory=dict)

    @cached_property
    def deck(self) -> list[Topic]:
        return deck_of(self.topics)


@dataclass(frozen=True, eq=False)
class Kind:
    """A sort of column. `data/columns.yaml` explains each field."""

    name: str
    names: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)
    range: tuple[float, float] | None = None
    numbers: list[float] = field(default_factory=list)
    entries: list[str] = field(default_factory=list)
    make: str | None = None
    format: str | None = None
    filled: float = 1.0
    shared: bool = False


class Vocabulary:
    def __init__(self) -> None:
        documents = {
            file.name: parse_yaml(file.read_text("utf-8"))
            for file in sorted(
                (files("worldfleet.runtime.seeding") / "data").iterdir(), key=lambda file: file.name
            )
        }
        self.slots: dict[str, list[str]] = documents["slots.yaml"]
        self.cues: dict[str, Any] = documents["cues.yaml"]
        self.cast: dict[str, Any] = documents["cast.yaml"]
        self.growth: dict[str, Any] = documents["growth.yaml"]
        self.trade: dict[str, Any] = documents["trade.yaml"]
        self.kinds = {name: Kind(name, **entry) for name, entry in documents["columns.yaml"].items()}
        self.families = {
            name: Family(name, **entry)
            for file, document in documents.items()
            if file.startswith("families_")
            for name, entry in document.items()
        }
        self._families: dict[str, list[Family]] = {}
        for family in self.families.values():
            for noun in family.nouns:
                self._families.setdefault(noun.replace(" ", ""), []).insert(0, family)
            for noun in family.senses:
                self._families.setdefault(noun, []).append(family)
        self._kinds: dict[str, list[Kind]] = {}
        for kind in self.kinds.values():
            for name in kind.names:
                self._kinds.setdefault(name.replace(" ", ""), []).append(kind)

    def family_of(self, table: Table) -> Family:
        """By the noun. The columns decide between its senses, and stand in for an unknown one."""
        present = {ending for name in table.columns for ending in endings(words(name))}

        def marks(family: Family) -> int:
            return sum(mark in present for mark in family.marks)

        noun = words(table.like or table.noun)
        while len(noun) > 1 and noun[-1] in self.cues["views"] and not self.families_named(noun):
            noun = noun[:-1]
        if senses := self.families_named(noun):
            return max(senses, key=marks)
        likeliest = max(self.families.values(), key=marks)
        return likeliest if marks(likeliest) >= 3 else self.families["thing"]

    def families_named(self, name: tuple[str, ...]) -> list[Family]:
        """The senses of the longest ending of `name`, the usual one first."""
        return next((self._families[end] for end in endings(name) if end in self._families), [])

    def kinds_named(self, name: tuple[str, ...]) -> Iterator[Kind]:
        """The kinds that endings of `name` suggest, longest ending first."""
        for ending in endings(name):
            yield from self._kinds.get(ending, ())


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()


def endings(name: tuple[str, ...]) -> Iterator[str]:
    """`("first", "names")` gives `firstnames`, `firstname`, `names`, `name`."""
    for start in range(len(name)):
        yield (ending := "".join(name[start:]))
        if (one := singular(ending)) != ending:
            yield one


def deck_of(topics: str) -> list[Topic]:
    return [_topic(*line.split(" | ")) for line in topics.splitlines()]


def _topic(title: str, description: str = "", pins: str = "") -> Topic:
    pairs = (pin.split("=") for pin in pins.split("; ") if pin)
    return Topic(title, description or title, dict(pairs))
