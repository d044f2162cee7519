"""The words that HTTP APIs use, from `data/words.yaml`."""

from functools import lru_cache
from pathlib import Path

from worldfleet.authors.rules.vocabulary import ACTIONS, Section
from worldfleet.authors.rules.words import Words, normal, split

WORDS = Section("words", Path(__file__).with_name("data"))
VERB_CLASSES = ACTIONS | WORDS.groups("actions")

UNCLEAR = "it is not clear which record it means"


class Unfit(Exception):
    """Records cannot model the operation. The message is the reason."""


@lru_cache(maxsize=1 << 14)
def said(name: str) -> Words:
    """A name's words, in the singular."""
    return normal(split(name))


def kind_named(title: str) -> Words:
    """What a schema's name says that its record is: `File--Full` and `FileMini` are files."""
    words = said(title.partition("--")[0].rpartition(".")[2])
    while len(words) > 1 and words[-1] in WORDS.variants:
        words = words[:-1]
    return words
