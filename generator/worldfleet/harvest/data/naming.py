"""Headings as identifiers, and whether two names mean the same."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from anyascii import anyascii

from worldfleet.formats.names import distinct, shorten
from worldfleet.formats.tables import EXTRA
from worldfleet.formats.yaml_text import parse_yaml
from worldfleet.runtime.seeding.words import singular, words

Words = tuple[str, ...]

_LONGEST = 48


@cache
def vocabulary(part: str) -> frozenset[str]:
    return frozenset(" ".join(lexicon()[part]).split())


@cache
def lexicon() -> dict[str, list[str]]:
    parts: dict[str, list[str]] = parse_yaml(files(__package__).joinpath("lexicon.yaml").read_text("utf-8"))
    return parts


def spelled(text: str) -> Words:
    """The ASCII words of a heading in any script or style."""
    text = text.replace("#", " number ").replace("%", " percent ")
    return words(anyascii(re.sub(r"['\u2019$€£¥]", "", text)))


def identifiers(names: Iterable[str], filler: str) -> list[str]:
    """Each name in snake case, and all different. `filler` leads one that has no letter to start with."""
    made = []
    for number, name in enumerate(names, 1):
        text = "_".join(spelled(name)) or str(number)
        made.append(shorten(text if text[0].isalpha() else f"{filler}_{text}", _LONGEST))
    return distinct([EXTRA, *made])[1:]


def stem(name: str) -> Words:
    """A name's words, in the singular and with abbreviations spelled out."""
    return tuple(_spellings().get(word, word) for word in map(singular, spelled(name)))


@cache
def _spellings() -> dict[str, str]:
    return {word: line.split()[0] for line in lexicon()["spellings"] for word in line.split()}


def noun(name: str) -> Words:
    """What one row of a table or file is, without the marks that exports and warehouses add."""
    said = [singular(word) for word in spelled(name)]
    kept = tuple(word for word in said if word not in vocabulary("decorations") and not word.isdigit())
    return tuple("person" if word == "people" else word for word in kept or said or ["row"])


def without_id(said: Words) -> Words:
    """`customer id` and `id customer` are about a `customer`."""
    if said[-1:] and said[-1] in vocabulary("ids"):
        return said[:-1]
    return said[1:] if said[:1] in (("id",), ("fk",)) else said


def akin(ours: Words, theirs: Words, part: str) -> bool:
    """Whether a line of that part of the lexicon holds both."""
    return not _groups(part).get("".join(ours), set()).isdisjoint(_groups(part).get("".join(theirs), ()))


@cache
def _groups(part: str) -> dict[str, set[int]]:
    groups: dict[str, set[int]] = {}
    for number, line in enumerate(lexicon()[part]):
        for name in line.split():
            groups.setdefault("".join(stem(name)), set()).add(number)
    return groups
