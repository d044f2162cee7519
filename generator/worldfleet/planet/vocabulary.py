"""The files in `data/`, which explain each field."""

from functools import cache
from importlib.resources import files
from typing import Literal

from worldfleet.formats.documents import Model
from worldfleet.formats.yaml_text import parse_yaml


class Concept(Model):
    nouns: list[str]
    known_by: list[str] = ["id", "title"]
    example: dict[str, str] = {}


class System(Model):
    has: list[list[str]]
    lacks: list[str] = []
    only: list[str] = []


class StateWords(Model):
    values: list[str]
    set: list[str] = []
    unset: list[str] = []


class Group(Model):
    among: list[str]
    never: list[str] = []
    by: list[str]
    also: list[str]


class Vocabulary(Model):
    entities: dict[str, Concept]
    systems: dict[str, System]
    facets: dict[str, list[str]]
    labels: dict[str, str]
    fillers: dict[str, str | int]
    state_columns: list[str]
    states: dict[str, StateWords]
    groups: dict[str, Group]


class Pattern(Model):
    name: str
    shape: Literal["counterpart", "record", "closure", "roster"]
    when: list[str]
    state: str | None = None
    needs: list[str]
    closed: str | None = None
    by: list[str] = []
    loosely: bool = False
    to_customer: bool = False
    why: str
    says: tuple[str, str] = ("", "")


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary.model_validate(parse_yaml(read_data("vocabulary.yaml")))


@cache
def patterns() -> list[Pattern]:
    return [Pattern(name=name, **entry) for name, entry in parse_yaml(read_data("patterns.yaml")).items()]


def read_data(name: str) -> str:
    return (files("worldfleet.planet") / "data" / name).read_text("utf-8")
