"""The values that a parameter takes, where its page gives a closed list of them.

A wrong list makes a twin refuse good calls, so a doubtful one is not taken.
"""

import re

from worldfleet.harvest.prose.lexicon import CHOSEN
from worldfleet.runtime.seeding.words import words

QUOTED = r"""(?:`["']?[^`"'\n]{1,40}["']?`|"[^"\n]{1,40}"|'[^'\n]{1,40}')"""

_JOIN = r"(?:\s*[,|/]\s*(?:or\s+)?|\s+or\s+)"
_GLOSS = r" \([^()]{1,120}\)"
_BARE = rf"([\w-]+(?:{_JOIN}[\w-]+)+)"
_IN_QUOTES = re.compile(rf"{QUOTED}(?:(?:{_GLOSS})?{_JOIN}{QUOTED})+")
_ANNOUNCED = re.compile(
    rf"(?:one of|(?:allowed|valid|possible|supported|accepted) values(?: are)?|options|choices|enum)"
    rf"[:\s]+{_BARE}",
    re.I,
)
_SET_OFF = re.compile(rf"\({_BARE}\)|(?::|\beither) {_BARE}(?=\.? \(?[Dd]efault|\.?$)")
_OPEN_LIST = re.compile(r"e\.g|example|such as|like\b|etc\b|\.\.\.|…|each with|separated", re.I)
_NO_VALUE = re.compile(r"etc|optional|required|default|.*:")


def stated_values(name: str, notes: str, about: str) -> list[str]:
    """Bare words in brackets, as in "State (open, closed)", count only under a name such as `state`."""
    is_chosen = not CHOSEN.isdisjoint([word for word in words(name) if word != "by"][-1:])
    for text, pattern in (
        *((text.strip(), pattern) for text in (notes, about) for pattern in (_IN_QUOTES, _ANNOUNCED)),
        *([(about.strip(), _SET_OFF)] if is_chosen else []),
    ):
        if (found := pattern.search(text)) and _is_closed(found, name):
            values = _values(found)
            return [] if any(map(_NO_VALUE.fullmatch, values)) else list(dict.fromkeys(values))
    return []


def _values(found: re.Match[str]) -> list[str]:
    if found.lastindex:
        bare = re.split(_JOIN, found[found.lastindex])
        return [] if all(map(str.isdigit, bare)) else bare  # An enum of text would refuse numbers.
    return [value.strip("`\"'") for value in re.findall(rf"({QUOTED})(?:{_GLOSS})?", found[0])]


def _is_closed(found: re.Match[str], name: str) -> bool:
    """Examples are not; nor are the formats of a value, unless the format is what is chosen."""
    before, after = found.string[: found.start()], found.string[found.end() :]
    if "format" in before.lower() and "format" not in words(name):
        return False
    goes_on = re.match(rf"(?:{_GLOSS})?,?\s*(?:etc|\.\.\.|…|or\b|and\b)", after)
    return not (goes_on or _OPEN_LIST.search(before))
