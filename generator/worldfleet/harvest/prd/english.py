"""As much English as requirements need: words, verbs, noun phrases and lists."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from inflection import singularize

from worldfleet.formats.yaml_text import parse_yaml
from worldfleet.harvest.prose.lexicon import by_word

_DATA = parse_yaml(Path(__file__).with_name("words.yaml").read_text(encoding="utf-8"))


def _listed(key: str) -> frozenset[str]:
    return frozenset(_DATA[key].split())


VERBS, TYPES = by_word(_DATA["verbs"]), by_word(_DATA["types"])
MAKES: dict[str, str] = _DATA["makes"]
MAY_MAKE: dict[str, str] = _DATA["may_make"]
SYNONYMS: list[list[str]] = [line.split() for line in _DATA["synonyms"]]
DETERMINERS, BREAKS, FACETS = _listed("determiners"), _listed("breaks"), _listed("facets")
ABSTRACT, SOMETIMES_CONCRETE = _listed("abstract"), _listed("sometimes_concrete")
PEOPLE, ROLES, REVIVING = _listed("people"), _listed("roles"), _listed("reviving")
STATES, INITIAL, COMPOUNDING = _listed("states"), _listed("initial"), _listed("compounding")

_UNCHANGING = _listed("unchanging")


def is_english(text: str) -> bool:
    letters = [char for char in text if char.isalpha()]
    if 3 * sum(char > "\u024f" for char in letters) > len(letters):
        return False
    said = re.findall(r"[^\W\d]+", text.lower())
    english, foreign = _listed("english"), _listed("foreign")
    ours = sum(word in english for word in said)
    return sum(word in foreign for word in said) <= ours and (len(said) < 80 or 40 * ours > len(said))


def tokens(text: str) -> list[str]:
    """Lower-case words, numbers and punctuation. `'s` is a token, and "can't" is "cannot"."""
    text = re.sub(r"\bcan(?:'t| not)\b", "cannot", text.lower().replace("\u2019", "'").replace("|", " or "))
    text = text.replace("crud operations", "crud")
    return re.findall(r"[a-z][a-z0-9]*(?:[-_][a-z0-9]+)*|\d+(?:\.\d+)?|'s\b|[,;:()/&.]", text)


@lru_cache(maxsize=4096)
def singular(word: str) -> str:
    regular = word if word in _UNCHANGING or word.endswith(("ss", "us")) else singularize(word)
    return str(_DATA["plurals"].get(word, regular))


def stems(word: str) -> list[str]:
    """What `word` may be a form of: "cancelled" gives "cancel", among others."""
    if word in _DATA["irregular"]:
        return [_DATA["irregular"][word]]
    if not (cut := re.fullmatch(r"(.{2,}?)(ies|ied|ing|ed|es|s)", word)):
        return [word]
    base = cut[1]
    return [word, base + "y"] if cut[2] in ("ies", "ied") else [word, base + "e", base, base[:-1]]


def verb_of(word: str) -> str:
    """The known verb of which `word` is a form, or ""."""
    return next((stem for stem in stems(word) if stem in VERBS), "")


def is_participle(word: str) -> bool:
    return (word.endswith("ed") and not word.endswith("eed") and len(word) > 4) or word in _DATA["irregular"]


def participle(verb: str) -> str:
    if irregular := next(
        (form for form, base in _DATA["irregular"].items() if base == verb and form != "done"), ""
    ):
        return str(irregular)
    if re.search(r"[^aeiou]y$", verb):
        return verb[:-1] + "ied"
    doubles = verb in ("cancel", "ship", "submit", "fulfil", "stop")
    return verb.removesuffix("e") + verb[-1] * doubles + "ed"


def noun_phrase(said: Sequence[str], start: int) -> tuple[list[str], int]:
    """The words of the phrase that begins at `start`, less its determiners, and where it ends."""
    at = start
    while at < len(said) and (said[at] in DETERMINERS or said[at][0].isdigit() or _is_measure(said, at)):
        at += 1
    end = at
    while end < min(len(said), at + 4) and said[end][0].isalpha() and said[end] not in BREAKS:
        if end > at and (said[end] in DETERMINERS or is_participle(said[end]) or said[end].endswith("ly")):
            break
        end += 1
        if singular(said[end - 1]) != said[end - 1] and said[end - 1] != "sales":
            break
    return list(said[at:end]), end


def _is_measure(said: Sequence[str], at: int) -> bool:
    """The small words within "up to three", "one or more", "at least one" and "a list of"."""
    before, after = said[at - 1] if at else "", "".join(said[at + 1 : at + 2])
    return (
        (before, said[at]) in (("up", "to"), ("one", "or"))
        or (said[at] == "at" and after in ("least", "most"))
        or (singular(said[at]) in ("list", "detail") and after == "of")
        or (said[at] == "of" and singular(before) in ("list", "detail", "all", "any", "one"))
    )


def pieces(text: str) -> list[str]:
    """The items of "a, b (x, y) and c"."""
    kept = re.sub(r"\b(one or more|between \S+ and)\b", lambda found: found[0].replace(" ", "\0"), text)
    cut = re.split(r"(?:[,;\n]|\band\b|\bas well as\b|&)(?![^()]*\))", kept)
    return [piece for one in cut if (piece := one.replace("\0", " ").strip(" ."))]


def choices(text: str, *, codes: bool = False) -> list[str]:
    """The values of "low, medium or high", "a | b" or "0 for open, 1 for closed"; none if it is no such list.

    With `codes`, a value in capitals stays so.
    """
    coded = re.findall(
        r"""\b\d+ ?(?:for|=|represents|means) ?["']?([a-z][a-z ]*?)["']?(?=\s*(?:[,.;)]|and\b|$))""",
        text,
        re.I,
    )
    cut = coded if len(coded) > 1 else re.split(r",|/|\||;|\bor\b|\band\b", text)
    values = [
        re.sub(r"^(?:either|an?|finally|then) |\(.*\)", "", one.strip(" .")).strip(" \"'") for one in cut
    ]
    values = [value for value in values if value]
    short = all(re.fullmatch(r"[A-Za-z][\w-]*(?: [\w-]+){0,2}", value) for value in values)
    spelt = [value if codes and value.isupper() else snake(value) for value in values]
    return list(dict.fromkeys(spelt)) if short and len(values) > 1 else []


def snake(text: str) -> str:
    return "_".join(re.findall(r"[a-z0-9]+", re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|ID)", " ", text).lower()))
