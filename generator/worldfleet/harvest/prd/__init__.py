"""Reads a product requirements document: its theme, actors, entities, operations and rules."""

import re
from collections.abc import Sequence

from worldfleet.formats.errors import BadInput
from worldfleet.harvest.prd.clauses import actor, person
from worldfleet.harvest.prd.english import is_english
from worldfleet.harvest.prd.entities import connect, declare
from worldfleet.harvest.prd.model import Requirements
from worldfleet.harvest.prd.nouns import Nouns
from worldfleet.harvest.prd.operations import discover, read_operations
from worldfleet.harvest.prd.rules import read_rules
from worldfleet.harvest.prd.statements import Statement, statements
from worldfleet.harvest.prd.states import complete_transitions, read_states
from worldfleet.harvest.prose.outline import Block, outline

__all__ = ["Requirements", "read_requirements", "requirements_of"]

MAX_STATEMENTS = 5000
_ACTORS = re.compile(r"\b(?:roles|actors|personas|stakeholders|user types)\b|^(?:target )?users$", re.I)
_ASKS = re.compile(r"\b(?:can|may|shall|must|should|will|wants?|needs?|allows?|lets?|able to)\b", re.I)
_KIND_OF_DOCUMENT = re.compile(
    r"\(?\b(?:PRD|SRS|(?:(?:product|software|functional|business"
    r"|system) )?requirements?(?: (?:document|specification))?"
    r"|user stories|functional spec\w*)\b\)?(?: for)?",
    re.I,
)


def read_requirements(text: str, place: str = "the text") -> Requirements:
    """What Markdown or plain English says. It may name no entity; another language raises `BadInput`."""
    return requirements_of(outline(text, place=place), place)


def requirements_of(page: Block, place: str) -> Requirements:
    _check_language(page, place)
    text = list(statements(page))
    if len(text) > MAX_STATEMENTS:
        raise BadInput(
            f"{place}: has more than {MAX_STATEMENTS:,} sentences", "give one product's requirements"
        )
    found = Requirements(title=_title(page), theme=_theme(text), actors=_actors(text))
    nouns = Nouns(found.entities)
    declare(found, nouns, text)
    connect(nouns, found.actors)
    discover(nouns, text)
    connect(nouns, found.actors)
    read_states(found, nouns, text)
    read_operations(found, nouns, text)
    complete_transitions(found)
    read_rules(found, nouns, text)
    found.not_understood = _not_understood(text, found.theme)
    sentences = [statement for statement in text if statement.text and not statement.is_heading]
    found.coverage = sum(statement.used for statement in sentences) / max(len(sentences), 1)
    return found


def _check_language(page: Block, place: str) -> None:
    prose = [block.text for block in page.walk() if block.kind != "code"]
    cells = [cell for block in page.walk() for row in block.rows for cell in row]
    if not is_english(" ".join(prose + cells)):
        raise BadInput(
            f"{place}: is not in English, and requirements are read in English only",
            "translate it, or give a tool list or an OpenAPI document",
        )


def _title(page: Block) -> str:
    for block in page.walk():
        if re.fullmatch(r"(?:product|project) (?:title|name)", block.plain, re.I) and block.children:
            return block.children[0].plain
    title = _KIND_OF_DOCUMENT.sub("", page.title()).strip(" :-\u2013\u2014")
    return "" if title.lower() in ("introduction", "overview", "summary") else title


def _theme(text: Sequence[Statement]) -> str:
    """The first sentence that sets the scene."""
    prose = [
        one
        for one in text
        if one.block.kind == "text"
        and len(one.said) > 6
        and one.text.endswith(".")
        and not actor(one.text[:40])
    ]
    return next((one.text for one in sorted(prose, key=lambda one: not one.background)), "")


def _actors(text: Sequence[Statement]) -> list[str]:
    actors = []
    for statement in text:
        label = re.split(r"[:(]| [-\u2013\u2014] | can ", statement.text)[0]
        listed = (
            statement.headings and _ACTORS.search(statement.headings[-1]) and statement.block.kind != "text"
        )
        if listed and 0 < len(label.split()) <= 3:
            actors.append(person(label))
            statement.used |= " can " not in statement.text and not _ASKS.search(statement.text)
        else:
            actors.append(actor(statement.text))
    return list(dict.fromkeys(filter(None, actors)))


def _not_understood(text: Sequence[Statement], theme: str) -> list[str]:
    """Sentences with a "shall" or the like, and the items of lists, from which nothing came."""
    helped = {id(one.block) for one in text if one.used}
    seen: set[int] = set()
    missed = []
    for one in text:
        opens_item = (
            one.block.kind in ("item", "table") and id(one.block) not in helped | seen and len(one.said) > 3
        )
        if not (one.used or one.background or one.is_heading or one.below or one.text == theme):
            missed += [one.text] if opens_item or _ASKS.search(one.text) else []
        seen |= {id(one.block)} if one.block.kind == "item" else set()
    return list(dict.fromkeys(missed))
