"""Reading a scenario with no model: its industry, its country, its name, and what it asks for."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby, takewhile
from pathlib import Path

from worldfleet.formats.documents import read_text
from worldfleet.formats.errors import BadInput
from worldfleet.planet.almanac import Country, Industry, Words, countries, industries, needs, places_of, plain

_LONGEST = 500_000
_LIKE_A_PATH = re.compile(r"\S*(/\S*|\.[A-Za-z]{2,8})")
_CLAUSE = re.compile(r'[^,;:.!?()\[\]/&\n*#"\u2013\u2014\u2022\u201c\u201d\u3001\u3002]+')
_CAPITALISED = r"[^\W\d_a-z][\w&-]*(?:['\u2019]\w+)?"
_NAMED = re.compile(rf"\b(?:called|named) \W?({_CAPITALISED}(?: (?:& )?{_CAPITALISED}){{0,4}})")
_REFUSING = ("no", "without")
_OPENING = 12
"""A scenario says what the company is within this many words, and there a word counts for more."""


@dataclass(frozen=True)
class Scenario:
    text: str
    file: str | None = None


@dataclass(frozen=True)
class Wish:
    """A phrase that asks for something."""

    text: str
    words: Words
    """Those that are no filler."""
    kind: str | None = None
    """The kind of system that it names."""
    whole: bool = True
    """False if the kind is named by a word that only qualifies the phrase: `customer` loyalty points."""


@dataclass(frozen=True)
class Reading:
    industry: Industry | None
    country: Country | None
    city: str | None
    name: str | None
    wishes: list[Wish]


def load_scenario(given: str) -> Scenario:
    """`given` is the scenario, or the name of a file that holds it."""
    try:
        is_file = "\n" not in given and bool(given) and Path(given).exists()
    except (OSError, ValueError):  # Too long to be a file's name.
        is_file = False
    if not is_file and _LIKE_A_PATH.fullmatch(given):
        raise BadInput(f"{given}: no such file", "name a file of text, or describe the company in quotes")
    if not is_file:
        return scenario_of(given, "the scenario")
    return Scenario(scenario_of(read_text(Path(given)), given).text, given)


def scenario_of(text: str, place: str) -> Scenario:
    hint = 'describe the company: "A bakery in Lyon, with online orders and deliveries"'
    if "\0" in text:
        raise BadInput(f"{place}: is not text", "save it as plain text or Markdown")
    if not plain(text):
        raise BadInput(f"{place}: has no words", hint)
    if len(text) > _LONGEST:
        raise BadInput(f"{place}: is longer than {_LONGEST:,} characters", "keep the part about the company")
    return Scenario(text.encode(errors="replace").decode().strip())


def read_scenario(scenario: Scenario, theme: str = "") -> Reading:
    """A document's `theme` says more of its industry than the rest does."""
    industry = _industry(plain(theme)) or _industry(plain(scenario.text))
    country, city = _country(scenario.text)
    named = _NAMED.search(scenario.text[:500])
    name = named[1][:60] if named else None
    said = [*(country.names if country else ()), name or ""]
    wishes = (_wish(phrase, industry, said) for phrase in _phrases(scenario.text))
    return Reading(industry, country, city, name, list({one.words: one for one in wishes if one}.values()))


def _industry(words: Words) -> Industry | None:
    """A longer term hides those within it. One that qualifies a need or another term counts for little."""
    terms = [(plain(term), one.name) for one in industries().values() for term in (one.name, *one.words)]
    found = {(at, len(term), name) for term, name in terms for at in places_of(term, words)}
    asked = {at + n for term in _kind_terms() for at in places_of(term, words) for n in range(len(term))}
    starts, longer = {at for at, *_ in found}, {(at + n, size) for at, size, _ in found for n in range(size)}
    scores: Counter[str] = Counter()
    for at, size, name in sorted(found):
        if not any((at, more) in longer for more in range(size + 1, 5)):
            opening = 4 * (_OPENING - at) if at < _OPENING else 0
            qualifies = at in asked or at + size in starts
            scores[name] += (size + opening) * (1 if qualifies else 10)
    return industries()[scores.most_common(1)[0][0]] if scores else None


def _country(text: str) -> tuple[Country | None, str | None]:
    """The one that is named first, but not by an adjective alone: an Italian restaurant in Leeds."""
    words, found = plain(text), []
    for country in countries().values():
        for name in country.names:
            # `US` is a country only in capitals.
            if not (name.isupper() and not re.search(rf"\b{re.escape(name)}(?!\w)", text)):
                for at in places_of(plain(name), words):
                    placed = "in" in words[max(at - 2, 0) : at] or name == country.name
                    found.append((not placed, at, country.code, name))
    if not found:
        return None, None
    country = countries()[min(found)[2]]
    return country, next((name for *_, name in sorted(found) if name in country.cities), None)


def _phrases(text: str) -> Iterator[str]:
    """Less what the company is said to do without."""
    joints = set(needs().joints)
    for clause in _CLAUSE.findall(text):
        # A joint may be part of a term: `single sign on`, `bed and breakfast`.
        bound = _jointed_terms().sub(lambda term: term[0].replace(" ", "\0"), clause)
        is_refused = False
        for is_joint, group in groupby(bound.split(), key=lambda word: word.lower() in joints):
            words = list(group)
            if is_joint:  # `no payroll or chat`
                is_refused &= [word.lower() for word in words] == ["or"]
            elif not is_refused:
                wanted = list(takewhile(lambda word: word.lower() not in _REFUSING, words))
                is_refused = wanted != words
                yield " ".join(wanted).replace("\0", " ")


def _wish(phrase: str, industry: Industry | None, said: list[str]) -> Wish | None:
    """None, if the phrase says only what and where the company is."""
    words, filler = plain(phrase), set(plain(" ".join(needs().filler)))
    own = [*said, *((industry.name, *industry.words) if industry else ())]
    spent = {at + n for term in map(plain, own) for at in places_of(term, words) for n in range(len(term))}
    left = [
        at for at, word in enumerate(words) if at not in spent and word not in filler and not word.isdigit()
    ]
    named = [
        (at + len(term), len(term), kind)
        for term, kind in _kind_terms().items()
        for at in places_of(term, words)
    ]
    if not named and (not left or (spent and max(spent) > left[-1])):
        return None
    text = re.sub(r"(?i)^(an?|the|its|our|their) ", "", " ".join(phrase.split()))
    content = tuple(word for word in words if word not in filler)
    if not named:
        return Wish(text, content)
    end, _, kind = max(named)
    return Wish(text, content, kind, whole=not left or left[-1] < end)


@cache
def _kind_terms() -> dict[Words, str]:
    return {plain(term): name for name, kind in needs().kinds.items() for term in kind.words}


@cache
def _jointed_terms() -> re.Pattern[str]:
    terms = [term for industry in industries().values() for term in industry.words]
    terms += [term for kind in needs().kinds.values() for term in kind.words]
    jointed = (term for term in terms if " " in term and {*needs().joints} & {*term.split()})
    return re.compile(rf"\b({'|'.join(jointed)})\b", re.IGNORECASE)
