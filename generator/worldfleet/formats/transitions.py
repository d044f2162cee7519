"""Transitions: JSON Lines, one call to a line. `docs/world-models.md` describes them."""

from pathlib import Path
from typing import Literal

from pydantic import JsonValue

from worldfleet.formats.documents import Document, Model, json_lines, read_text
from worldfleet.formats.errors import BadInput
from worldfleet.formats.task import Op, Values

Place = tuple[str | int, ...]
"""The keys and positions that lead to a part of an outcome. A position in text is that of a word."""
Kind = Literal["read", "write", "refusal"]


class SeenTable(Model):
    key: str
    columns: list[str]
    aliases: list[str] = []
    rows: list[Values]


class Seen(Model):
    now: str
    tables: dict[str, SeenTable]


class RowChange(Model):
    table: str
    op: Op
    key: JsonValue = None
    values: Values = {}


class Reacted(RowChange):
    service: str
    reaction: str


class Outcome(Model):
    refused: bool
    result: JsonValue
    changes: list[RowChange]


class Transition(Document):
    id: str
    world: str
    source: str
    service: str
    tool: str
    description: str
    parameters: Values
    state: Seen
    arguments: Values
    outcome: Outcome
    unknowable: list[Place] = []
    reactions: list[Reacted] = []

    @property
    def kind(self) -> Kind:
        return "refusal" if self.outcome.refused else "write" if self.outcome.changes else "read"


def read_transitions(path: Path) -> list[Transition]:
    hint = "give a file that `worldfleet transitions export` wrote, without --chat"
    transitions = [
        Transition.of_line(data, place, hint) for place, data in json_lines(read_text(path), path, hint)
    ]
    if not transitions:
        raise BadInput(f"{path}: holds no transitions", hint)
    return transitions


def dotted(place: Place) -> str:
    return ".".join(map(str, place))


def filled(row: Values) -> Values:
    return {column: value for column, value in row.items() if value is not None and value != []}
