"""The categories and their subcategories, and which of them a server belongs to."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import pairwise

from worldfleet.formats.documents import Document, Model
from worldfleet.formats.spec import Spec
from worldfleet.formats.workspace import Workspace

_WEAK = 0.35
"""What a weak word counts for, beside a strong one."""
_NAME, _DESCRIPTION, _TOOL_NAMES, _TOOL_TEXTS = 2.0, 1.0, 1.5, 1.5
_OPENING = 300
"""Characters of a description that say what a thing is. Examples and caveats follow."""
_FINDABLE = 5
"""Letters in the shortest word that is looked for inside a name written without gaps."""

_WORD = re.compile(r"[A-Za-z0-9]+")
_HUMP = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_NOISE = re.compile(r"<[^>]*>|https?://\S+|model context protocol|large language models?", re.IGNORECASE)

Place = tuple[str, str]


class Subcategory(Model):
    strong: str
    weak: str


class Category(Model):
    about: str
    subcategories: dict[str, Subcategory]


class Taxonomy(Document):
    categories: dict[str, Category]


@cache
def categories() -> dict[str, Category]:
    return Taxonomy.read(Workspace.builtin().root / "harvest" / "taxonomy.yaml").categories


def places() -> list[Place]:
    return [(name, sub) for name, category in categories().items() for sub in category.subcategories]


def classify(spec: Spec) -> Place:
    """The category and subcategory whose words `spec` uses most. It needs no tools."""
    evidence: defaultdict[str, float] = defaultdict(float)
    for cue in _cues_in(spec.name) | _cues_within(spec.name):
        evidence[cue] += _NAME
    for cue in _cues_in(spec.description):
        evidence[cue] += _DESCRIPTION
    for weight, texts in (
        (_TOOL_NAMES, [tool.name for tool in spec.tools]),
        (_TOOL_TEXTS, [tool.description for tool in spec.tools]),
    ):
        for cue, uses in Counter(cue for text in texts for cue in _cues_in(text)).items():
            evidence[cue] += weight * math.sqrt(uses / len(texts))

    scores = dict.fromkeys(places(), 0.0)
    for cue, amount in sorted(evidence.items()):
        for place, weight in _weights()[cue].items():
            scores[place] += amount * weight
    if not any(scores.values()):
        return places()[-1]

    def support(place: Place) -> float:
        """Its siblings count for less, or a category would win by having many."""
        siblings = sum(score for other, score in scores.items() if other[0] == place[0] and other != place)
        return scores[place] + siblings / 2

    return max(scores, key=support)


@cache
def _weights() -> dict[str, dict[Place, float]]:
    weights: defaultdict[str, dict[Place, float]] = defaultdict(dict)
    for category, sub in places():
        words = categories()[category].subcategories[sub]
        for cues, weight in (words.weak, _WEAK), (words.strong, 1):
            for cue in cues.split():
                weights["-".join(_stems(cue.split("-")))][category, sub] = weight
    return dict(weights)


@cache
def _unspaced_cues() -> list[str]:
    """Those of languages that do not mark where a word ends."""
    return [cue for cue in _weights() if not cue.isascii()]


def _cues_in(text: str) -> set[str]:
    text = _NOISE.sub(" ", text[: 4 * _OPENING])[:_OPENING]
    found = {cue for cue in _unspaced_cues() if cue in text}
    # "GitHub" is one word, and "listPullRequests" is three.
    for words in _stems(_WORD.findall(text)), _stems(_HUMP.findall(text)):
        found.update(words, map("-".join, pairwise(words)))
    return found & _weights().keys()


def _cues_within(name: str) -> set[str]:
    return {
        cue for cue, to in _weights().items() if len(cue) >= _FINDABLE and cue in name and 1 in to.values()
    }


def _stems(words: Iterable[str]) -> list[str]:
    """Without the plural's ending, except where a different word would be left: news, aws."""
    lower = [word.lower() for word in words]
    return [
        word if len(word) < 4 or word == "news" else re.sub(r"(?<=[^s])s$", "", re.sub("ies$", "y", word))
        for word in lower
    ]
