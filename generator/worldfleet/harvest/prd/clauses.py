"""Who does what to which thing, in one sentence."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worldfleet.harvest.prd.english import (
    BREAKS,
    DETERMINERS,
    PEOPLE,
    is_participle,
    noun_phrase,
    singular,
    stems,
    verb_of,
)

_MODALS = ("can", "may", "shall", "must", "should", "will", "to", "cannot")
_OPENERS = (*_MODALS, "also", "then", "only", "not", "and", "or", ",", ":", "/", ";", "i", "we", "they")
_ADVERBS = ("sometimes", "often", "always", "never", "later", "longer", "still")
_JOINS = (",", "and", "or", "/", "&")
_PARTICLES = ("up", "for", "on", "out", "off", "in", "through")
_AUXILIARIES = (
    "be",
    "have",
    "allow",
    "let",
    "enable",
    "support",
    "provide",
    "ensure",
    "keep",
    "know",
    "use",
    "include",
)
_ABLE = re.compile(
    r"\b(?:allows?|lets?|enables?|permits?) ([a-z ]{3,30}?) to\b"
    r"|\b([a-z -]{3,40}?) (?:can|may|(?:\w+ )?(?:be|is|are) able)\b",
    re.I,
)


class Clause(NamedTuple):
    verb: str
    thing: list[str]
    """The words of its object. "it" and "them" stay as they are."""
    rest: list[str]
    """What follows the object."""
    denied: bool = False


def clauses(said: Sequence[str]) -> Iterator[Clause]:
    """One for each verb and each object of "create and edit posts and comments"."""
    at = 0
    while at < len(said):
        if said[at] == "be" and (passive := list(_passives(said, at))):
            yield from passive
        elif verb := _verb_at(said, at):
            verbs, end = _chain(said, at, verb)
            denied = bool({"cannot", "not", "never", "longer"} & set(said[max(at - 4, 0) : at]))
            for thing, after in _objects(said, end):
                yield from (Clause(verb, thing, list(said[after:]), denied) for verb in verbs)
            at = end - 1
        at += 1


def actor(text: str) -> str:
    """Who acts, by "As a nurse", "allow managers to" or "Guests can"."""
    if story := re.search(r"\bas an? ([a-z -]{3,30}?),? (?:I|we)\b", text, re.I):
        return person(story[1])
    found = _ABLE.search(text)
    who = person(found[1] or found[2]) if found else ""
    return who if who.rpartition(" ")[2] in PEOPLE else ""


def person(text: str) -> str:
    said = [word for word in re.findall(r"[a-z-]+", text.lower()) if word not in DETERMINERS]
    while breaks := [i for i, word in enumerate(said) if word in BREAKS]:
        said = said[breaks[0] + 1 :]
    return " ".join([*said[-3:-1], singular(said[-1])]) if said else ""


def _verb_at(said: Sequence[str], at: int) -> str:
    word, before = said[at], said[at - 1] if at else ":"
    verb = verb_of(word)
    takes_object = "".join(said[at + 1 : at + 2]) in (*DETERMINERS, "it", "them")
    if before in _JOINS and not takes_object and {"with", "including", "providing", "("} & set(said[:at]):
        return ""  # "start time", in a list of fields
    if not verb:
        unknown = (
            word.isalpha() and word not in BREAKS and word not in DETERMINERS and word not in _AUXILIARIES
        )
        return word if before in _MODALS and takes_object and unknown else ""
    if word == verb:
        return (
            verb
            if before in (*_OPENERS, *_ADVERBS)
            or before.endswith("ly")
            or word == "crud"
            or singular(before) in PEOPLE - {before}
            else ""
        )
    if word.endswith("ing"):
        return verb if before in (":", "for", "by", ",", "and", "as", "of") else ""
    return verb if word.endswith("s") and (before in PEOPLE or before in ("system", "who", "and")) else ""


def _chain(said: Sequence[str], at: int, first: str) -> tuple[list[str], int]:
    verbs, end = [first], at + 1
    while True:
        after = end
        while after < len(said) and said[after] in _JOINS:
            after += 1
        if after == end or after == len(said) or not (verb := verb_of(said[after])):
            return verbs, end
        verbs.append(verb)
        end = after + 1


def _objects(said: Sequence[str], at: int) -> Iterator[tuple[list[str], int]]:
    if at < len(said) and said[at] in _PARTICLES and said[at : at + 2] != ["up", "to"]:
        at += 1
    if at < len(said) and said[at] in ("it", "them"):
        yield [said[at]], at + 1
    while (phrase := noun_phrase(said, at))[0]:
        yield phrase
        at = end = phrase[1]
        while at < len(said) and said[at] in _JOINS:
            at += 1
        if at in (end, len(said)) or verb_of(said[at]) == said[at] or said[at].endswith("ing"):
            return


def _passives(said: Sequence[str], at: int) -> Iterator[Clause]:
    """The clauses of "a paid order cannot be cancelled or edited"."""
    modal = next((i for i in range(at - 1, max(at - 4, -1), -1) if said[i] in _MODALS), None)
    if modal is None:
        return
    start = max((i + 1 for i in range(modal) if said[i] in (",", ":", ";")), default=0)
    thing = ["it"] if said[modal - 1] in ("it", "they", "and", "but") else noun_phrase(said, start)[0]
    if modal - start <= 5 and not (BREAKS - {"or"}) & set(said[start:modal]):
        thing = list(said[start:modal])[-3:]
    denied = bool({"cannot", "not", "never", "no"} & set(said[modal:at]))
    for end in range(at + 1, len(said)):
        if is_participle(said[end]):
            yield Clause(verb_of(said[end]) or stems(said[end])[1], thing, list(said[end + 1 :]), denied)
        elif said[end] not in _JOINS:
            return
