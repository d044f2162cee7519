"""How columns, values and tables are spoken of."""

import re
from typing import Any

from worldfleet.graph.entities import Entities, Entity, Tie
from worldfleet.runtime.seeding.words import singular, words
from worldfleet.tasks.values import spelled

_SUFFIXES = {"id", "ids", "uuid", "gid", "cents"}
_TIMES = {"starts": "start", "ends": "end", "expires": "expiry"}
_LONGEST_QUOTE = 140


def label(name: str) -> str:
    """`assigneeId` is "assignee", and `starts_at` is "start time"."""
    said = list(words(name))
    if len(said) > 1 and said[-1] in ("at", "on"):
        said[-2:] = _TIMES.get(said[-2], said[-2]), "time" if said[-1] == "at" else "date"
    if len(said) > 1 and said[-1] in _SUFFIXES:
        said.pop()
    return " ".join(said[1:] if len(said) > 1 and said[0] in ("is", "new") else said) or name


def role(column: str) -> str:
    """What a row is to the one that refers to it. "prepared by" is no noun."""
    name = label(column)
    return f"'{name}' entry" if name.split()[-1] in ("by", "to", "with", "from") else name


def is_plain(tie: Tie) -> bool:
    """Whether the column is named for what it refers to, and so needs no word of its own."""
    said = set(map(singular, words(tie.column))) - {"id", "key", "name"}
    return tie.source is not tie.target and said <= {*tie.target.words, *words(tie.target.meaning.key)}


def quotable(value: Any) -> bool:
    """Whether an agent can copy it from an instruction exactly."""
    if not isinstance(value, str):
        return isinstance(value, int | float)
    return 0 < len(value) <= _LONGEST_QUOTE and value == " ".join(value.split()) and '"' not in value


def quoted(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f'"{value}"' if isinstance(value, str) else spelled(value)


def noun(entity: Entity, entities: Entities) -> str:
    """With its service, where another service has things of that name too."""
    others = (one.noun for one in entities.values() if one.service != entity.service)
    shared = any(f" {one}".endswith(f" {entity.noun}") for one in others)
    return f"{entity.service} {entity.noun}" if shared and entity.service not in entity.noun else entity.noun


def plural(phrase: str) -> str:
    if phrase.endswith("person"):
        return phrase.removesuffix("person") + "people"
    if re.search(r"[^aeiou]y$", phrase):
        return phrase[:-1] + "ies"
    return phrase + ("es" if re.search(r"(s|x|ch|sh)$", phrase) else "s")


def indefinite(phrase: str) -> str:
    return ("an " if re.match(r"[aeio]|u(?!s[ae]|ni|r[il]|ti)", phrase) else "a ") + phrase


def listed(parts: list[str]) -> str:
    if len(parts) < 3:
        return " and ".join(parts)
    return f"{', '.join(parts[:-1])}, and {parts[-1]}"
