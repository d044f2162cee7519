"""Ranking rows by the telling words that they share with a text, in place of a semantic search."""

import math
import re
from collections import Counter
from functools import lru_cache
from typing import Any

from worldfleet.runtime.db import search
from worldfleet.runtime.db.records import Filter, Records
from worldfleet.runtime.db.shapes import Shape

# Chinese and Japanese put no spaces between words, so each of their characters counts as one.
_UNSPACED = "\u3040-\u30ff\u4e00-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_SUFFIX = re.compile(r"(?<=...)(?:ations?|ments?|ings?|ions?|ie[sd]|ers?|ed|es|ly|(?<![su])s)$")
_ENDING = re.compile(r"(?<=...)(?:ate?|e|y)$|(?<=..(\D))\1$")
_STOP_WORDS = frozenset(
    """a about after all also am an and any anything are as at be been before but by can could did do does
    for from had has have he her here him his how i if in into is it its me my no not of on or our please s
    she should so some something t than that the their them then there these they this those to too us was
    we were what when where which who whom whose why will with would you your""".split()  # noqa: SIM905
)


def sought(value: Any) -> set[str] | None:
    """The telling words of a text or a list of texts, or `None` if it has no words at all."""
    text = " ".join(search.words(value)).casefold()
    return _telling(text) if _WORD.search(text) else None


def scores(records: Records, shape: Shape, where: Filter, words: set[str]) -> dict[int, float]:
    """By rowid, how well each row that has some of `words` fits them."""
    reader = search.Search(records, shape)
    shared = {row.rowid: words & _telling(reader.text(row)) for row in records.select(shape, where)}
    counts = Counter(word for own in shared.values() for word in own)
    weights = {word: math.log(1 + len(shared) / count) for word, count in counts.items()}
    return {rowid: math.fsum(weights[word] for word in own) for rowid, own in shared.items() if own}


def _telling(text: str) -> set[str]:
    return {_stem(word[:40]) for word in set(_WORD.findall(text)) - _STOP_WORDS}


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    for _ in range(2):
        word = _ENDING.sub("", _SUFFIX.sub("", word))
    return word
