"""The words and labels by which pages document tools."""

import re
from pathlib import Path

from worldfleet.formats.yaml_text import parse_yaml
from worldfleet.runtime.seeding.words import words

_DATA = parse_yaml(Path(__file__).with_name("words.yaml").read_text(encoding="utf-8"))


def by_word(groups: dict[str, str]) -> dict[str, str]:
    """The group that each word is listed under."""
    return {word: group for group, listed in groups.items() for word in listed.split()}


VERBS, TYPES = by_word(_DATA["verbs"]), by_word(_DATA["types"])
FILLER, PREPOSITIONS, OFTEN_NOUNS, TITLED, TEXTUAL = (
    frozenset(_DATA[key].split()) for key in ("filler", "prepositions", "often_nouns", "titled", "textual")
)
CHOSEN = frozenset(_DATA["chosen"].split())

_INPUTS = r"(?:parameters?|params?|arguments?|args|inputs?|options|properties|参数|输入|入参|パラメータ)"
INPUTS_LABEL = re.compile(
    rf"\W*(?:(?:(?P<need>required|optional)\s+)?(?:(?:input|tool|request|query|additional)\s+)?{_INPUTS}"
    rf"(?:\s+schema)?(?:\s*\((?P<after>[^)]*)\))?|(?P<alone>required|optional))[*\s]*(?:[:\uff1a][*\s]*|$)",
    re.IGNORECASE,
)
OUTPUTS_LABEL = re.compile(
    r"\W*(?:(?:example|sample)\s+)?(?:returns?|outputs?|responses?|results?|errors?|返回|输出)\b",
    re.IGNORECASE,
)
NO_INPUTS = re.compile(
    rf"\W*(?:(?:takes|requires|has)\s+)?no\s+(?:input\s+)?{_INPUTS}\b|\W*(?:none|n/a|无)\b", re.IGNORECASE
)
DASHES = "-\u2013\u2014"
SEPARATORS = f"{DASHES}:\uff1a→ \n"
"""What stands between a name and the words about it."""


def has_verb(name: str) -> bool:
    return any(word in VERBS for word in words(name))


def is_compound(name: str) -> bool:
    return len(words(name)) > 1
