"""Phrases for policies, in the words that an agent sees in the tools."""

from collections.abc import Iterable

from worldfleet.planet.survey import Entity, State
from worldfleet.planet.vocabulary import vocabulary
from worldfleet.runtime.seeding.words import words

FROM_NOW_ON = "This applies only to changes made from now on."


def one(entity: Entity) -> str:
    """`an invoice in billing`."""
    return f"{'an' if entity.noun[0] in 'aeio' else 'a'} {entity.noun} in {entity.service}"


def field(facet: str, column: str) -> str:
    return vocabulary().labels.get(facet) or spoken(column)


def text_field(entity: Entity, column: str) -> str:
    """Without a product's prefix: `body`, for a note's `crm_note_body`."""
    return spoken(column) if words(column)[0] in entity.noun.split() else " ".join(entity.own_words(column))


def spoken(column: str) -> str:
    return " ".join(words(column))


def either(options: Iterable[str]) -> str:
    *others, last = dict.fromkeys(options)
    return f"{', '.join(others)} or {last}" if others else last


def listed(items: Iterable[str]) -> str:
    *others, last = [*dict.fromkeys(items)] or [""]
    return f"{', '.join(others)} and {last}" if others else last


def condition(state: State) -> str:
    """`has the status "paid"`, or `is marked as archived`."""
    if isinstance(value := state.values[0], bool):
        flag = spoken(state.column).removeprefix("is ")
        return f"is marked as {flag}" if value else f"is marked as not {flag}"
    values = either(f'"{value}"'.lower() for value in state.values)
    return f"has the {spoken(state.column)} {values}"


def sameness(facet: str, column: str, *, loosely: bool) -> str:
    leeway = "capitals do not matter" + (", and a hyphen counts as a space" if loosely else "")
    return f"the same {field(facet, column)} ({leeway})"
