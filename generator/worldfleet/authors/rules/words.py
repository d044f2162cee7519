"""Names and sentences as words."""

import re
from functools import lru_cache

from worldfleet.authors.rules.vocabulary import ACTIONS, NOUNS, VERBS

Words = tuple[str, ...]

_WORD = re.compile(r"[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+")


def split(text: str) -> Words:
    """The lower-case words of a name in any style, or of a sentence."""
    return tuple(word.lower() for word in _WORD.findall(text))


def snake(value: object) -> str:
    """A name or a listed value in one spelling: `In Progress` and `inProgress` are `in_progress`."""
    return "_".join(split(str(value)))


@lru_cache(maxsize=1 << 16)
def singular(word: str) -> str:
    if word in NOUNS["irregular"]:
        return str(NOUNS["irregular"][word])
    if word in NOUNS.invariant or len(word) < 3 or word.endswith(("ss", "sis", "ous")):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith(("sses", "xes", "ches", "shes")):
        return word[:-2]
    return word.removesuffix("s")


def plural(word: str) -> str:
    if word in NOUNS.uncountable:
        return word
    if irregular := next((many for many, one in NOUNS["irregular"].items() if one == word), None):
        return str(irregular)
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")


def normal(words: Words) -> Words:
    """`words` in the singular, with abbreviations spelled out."""
    known = NOUNS["abbreviations"]
    return tuple(part for word in map(singular, words) for part in known.get(word, word).split())


def root(word: str) -> str:
    """Enough of a word to match its other forms: authenticated, authentication."""
    return re.sub(r"(ation|ated|ate|ing|ed|e)$", "", word) if len(word) > 5 else word


def leads_to(action: Words, state: str) -> bool:
    """Whether `state` is what an action leaves: "waive" leads to `waived`, and "check in" to `CHECKED_IN`."""
    said = split(state)
    if not action or not said or said[1:] != action[1:]:
        return False
    verb = action[0]
    regular = (f"{verb.removesuffix('e')}ed", f"{verb}{verb[-1]}ed", f"{verb.removesuffix('y')}ied")
    return said[0] in (*regular, VERBS["participles"].get(verb))


def summary(description: str) -> str:
    """A description's first sentence, without a leading tag such as "[beta]" or "Service |"."""
    text = re.sub(r"^\s*(\[[^\]]{0,40}\]|[\w ]{1,20}\|)\s*", "", description.strip()[:400])
    return re.split(r"(?<=[a-z)])[.!?](?:\s|$)|\n", text, maxsplit=1)[0]


def leading_verb(words: Words) -> tuple[str, Words]:
    """The verb that a sentence opens with, perhaps after "This tool will", and the words that follow it."""
    for index, word in enumerate(words[:7]):
        if (verb := singular(word)) in VERBS.giving:
            return "get", words[index + 1 :]
        if verb in ACTIONS and verb not in ("use", "call") and not _is_object(verb, words[:index]):
            return verb, words[index + 1 :]
    return "", words


def _is_object(word: str, before: Words) -> bool:
    """In "Triage an issue", the only known verb is a noun."""
    writes = word in VERBS.nouns and ACTIONS[word] not in ("get", "list", "other")
    return writes and bool({*before[1:][-2:]} & {"a", "an", "the"}) and before[-1] != "to"


def unsquash(word: str, known: set[str]) -> Words:
    """`createjiraissue` as the fewest `known` words that spell it; a word that is known stays whole."""
    best: dict[int, Words] = {0: ()}
    if 7 <= len(word) <= 64 and word not in known and singular(word) not in known:
        for end in range(2, len(word) + 1):
            ways = [(*best[start], word[start:end]) for start in best if singular(word[start:end]) in known]
            if ways:
                best[end] = min(ways, key=len)
    return best.get(len(word), (word,))


def holds(words: Words, part: Words) -> bool:
    """Whether `part` is a run of `words`."""
    return bool(part) and any(words[i : i + len(part)] == part for i in range(len(words) - len(part) + 1))


def ends(words: Words, part: Words) -> bool:
    return bool(part) and words[-len(part) :] == part
