"""The words that the rules know, from the files in `data/`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from worldfleet.formats.yaml_text import parse_yaml

DATA = Path(__file__).with_name("data")


class Section:
    """One data file. An attribute is one of its word lists, in order; an item is any entry as written."""

    def __init__(self, name: str, folder: Path = DATA) -> None:
        self._entries = parse_yaml((folder / f"{name}.yaml").read_text(encoding="utf-8"))

    def __getitem__(self, key: str) -> Any:
        return self._entries[key]

    def __getattr__(self, key: str) -> dict[str, None]:
        words = dict.fromkeys(self._entries[key].split())
        setattr(self, key, words)
        return words

    def groups(self, key: str) -> dict[str, str]:
        """The group that each word of an entry is listed under; the first, if several."""
        return {
            word: group for group, words in reversed(self._entries[key].items()) for word in words.split()
        }


@dataclass(frozen=True)
class Transition:
    """What a verb does to a record's state."""

    status: str = ""
    states: str = ""
    first: str = ""
    flag: str = ""
    to: bool = True
    once: bool = False
    starts: bool = False


VERBS, NOUNS, PARAMETERS = Section("verbs"), Section("nouns"), Section("parameters")

TRANSITIONS = {verb: Transition(**entry) for verb, entry in VERBS["transitions"].items()}
OUTCOMES = {verb: Transition(**entry) for verb, entry in VERBS["outcomes"].items()}
MARKS = {
    word: TRANSITIONS[entry] if isinstance(entry, str) else Transition(**entry)
    for word, entry in VERBS["marks"].items()
}
ACTIONS = {**dict.fromkeys(TRANSITIONS, "transition"), **VERBS.groups("actions")}
LIST_OPTIONS = PARAMETERS.groups("list")
SYNONYMS = [frozenset(line.split()) for line in NOUNS["synonyms"]]
TYPICAL = {noun: columns.split() for nouns, columns in NOUNS["typical"].items() for noun in nouns.split()}


def synonyms_of(word: str) -> set[str]:
    return {other for group in SYNONYMS if word in group for other in group} - {word}
