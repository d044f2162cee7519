"""Countries, industries and what companies need. The files in `data/` explain each field."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from worldfleet.formats.documents import Model
from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.yaml_text import parse_yaml
from worldfleet.planet.vocabulary import read_data
from worldfleet.runtime.seeding.vocabulary import vocabulary as seeding
from worldfleet.runtime.seeding.words import singular

Words = tuple[str, ...]


@dataclass(frozen=True)
class Country:
    code: str
    name: str
    locale: str
    legal_form: str
    cities: dict[str, str]
    """Each with its time zone."""
    aliases: tuple[str, ...]
    currency: str
    timezone: str

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.aliases, *self.cities


class Industry(Model):
    name: str
    firm: str
    words: list[str]
    trades: list[str]
    core: list[str]
    holds: dict[str, str] = {}
    extras: list[str]
    never: list[str] = []
    unsuited: list[str] = []
    goods: list[str] = []


class Kind(Model):
    keeps: str
    words: list[str]
    instead: list[str] = []
    unless: list[str] = []
    office: bool = False


class Processing(Model):
    nouns: list[str]
    countries: list[str]


class Needs(Model):
    kinds: dict[str, Kind]
    joints: list[str]
    filler: list[str]
    companions: dict[str, list[str]]
    talking: list[str]
    processing: Processing
    names: list[str]


@cache
def countries() -> dict[str, Country]:
    found = {}
    for code, line in parse_yaml(read_data("countries.yaml")).items():
        name, locale, form, cities, aliases = line.split(" | ")
        currency, usual = seeding().cast["countries"][code]
        zones = {city: zone or usual for city, _, zone in (one.partition("=") for one in cities.split(", "))}
        found[code] = Country(code, name, locale, form, zones, (*aliases.split(", "),), currency, usual)
    return found


@cache
def industries() -> dict[str, Industry]:
    return {
        name: Industry(name=name, **one) for name, one in parse_yaml(read_data("industries.yaml")).items()
    }


@cache
def needs() -> Needs:
    return Needs.model_validate(parse_yaml(read_data("needs.yaml")))


def country_named(name: str) -> Country:
    for country in countries().values():
        if plain(name) in map(plain, (country.code, country.name, *country.aliases)):
            return country
    known = [country.name for country in countries().values()]
    raise BadInput(f"{name[:80]!r} is not a known country", suggest(name.title(), known))


def industry_named(name: str) -> Industry:
    for industry in industries().values():
        if plain(name) in map(plain, (industry.name, *industry.words)):
            return industry
    raise BadInput(f"{name[:80]!r} is not a known industry", f"choose from: {', '.join(industries())}")


def plain(text: str) -> Words:
    """Its words, in the singular and in lower case, without accents."""
    bare = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return tuple(singular(word) if len(word) > 3 else word for word in re.findall(r"[^\W_]+", bare.lower()))


def places_of(term: Words, words: Words) -> Iterable[int]:
    """Where `term` starts in `words`."""
    return (at for at in range(len(words)) if words[at : at + len(term)] == term)
