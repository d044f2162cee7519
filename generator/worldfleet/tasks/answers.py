"""Reading an agent's answer, which may be a value or a message that ends with one."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from worldfleet.tasks.values import canonical, holds, says, shown, spelled

ANSWER_LINE = 'End your reply with a line that has "Answer:" and just that.'
MARK = re.compile(r"\banswer[\s*_]*:[\s*]*", re.IGNORECASE)
_NUMBER = re.compile(r"(?<![\w.\-/:#])-?\d+(?:,\d{3})*(?:\.\d+)?(?![\w/]|[.\-:]\d)")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_WRAPPING = " \t\r\n\"'`*.\u201c\u201d\u2018\u2019"
_QUOTES = re.compile('["`*\u201c\u201d]')
_SPARE_WORDS = 30
"""A reply with more words than this beside the value has not singled it out."""


class Reading(NamedTuple):
    value: Any
    """The one value that the answer gives, or else its text."""
    fault: str | None


def read_answer(expected: Any, given: Any, candidates: Sequence[Any], instruction: str) -> Reading:
    """It is right if it gives the expected value, and no other that it could have given."""
    if given is None or given == "":
        return Reading(None, "no answer was given")
    if not isinstance(given, str):
        if holds(expected, given, {}) or holds([expected], given, {}):
            return Reading(expected, None)
        if not isinstance(given, list):
            return Reading(given, f"the answer is {shown(given)}, not {shown(expected)}")
        given = ", ".join(map(spelled, given))
    text = MARK.split(given)[-1].strip(_WRAPPING)
    if denied := _denied(expected, text):
        return Reading(text, f"the answer denies {shown(denied)}")
    if isinstance(expected, bool):
        return _read_truth(expected, text)
    if isinstance(expected, dict | list):
        wanted = list(expected.values()) if isinstance(expected, dict) else expected
    elif canonical(text) == canonical(spelled(expected).strip(_WRAPPING)):
        return Reading(expected, None)
    else:
        wanted = [expected]
    if len(wanted) == 1 and type(wanted[0]) in (int, float):
        return _read_number(expected, wanted[0], text, instruction)
    if missing := [one for one in wanted if not says(text, one)]:
        return Reading(text, f"the answer {shown(text)} does not give {shown(missing[0])}")
    rest = text
    for one in sorted(map(spelled, wanted), key=len, reverse=True):
        spelling = r"[\s_]+".join(map(re.escape, re.split(r"[\s_]+", one)))
        rest = re.sub(rf"(?<![^\W_]){spelling}(?![^\W_])", " ", rest, flags=re.IGNORECASE | re.ASCII)
    right = [canonical(spelled(one)) for one in wanted]
    others = [one for one in candidates if one is not None and canonical(spelled(one)) not in right]
    # A rival within the right value does not count, and one that holds the right value does.
    if rivals := [
        one for one in others if says(text if any(says(spelled(one), own) for own in wanted) else rest, one)
    ]:
        return Reading(text, f"the answer also gives {shown(rivals[0])}")
    if len(rest.split()) > _SPARE_WORDS + len(wanted):
        return Reading(text, 'the reply does not single out its answer, on a line that starts "Answer:"')
    return Reading(expected, None)


def _denied(expected: Any, text: str) -> str | None:
    """A part of the expected value that has "not" before it, where that is no part of the value itself."""
    parts = (
        expected.values()
        if isinstance(expected, dict)
        else expected
        if isinstance(expected, list)
        else [expected]
    )
    spellings = [spelled(one) for one in parts]
    plain = _QUOTES.sub("", text).replace("n't ", " not ")
    denials = ((one, f"not {one}") for one in spellings)
    return next(
        (one for one, denial in denials if says(plain, denial) and not says(" ".join(spellings), denial)),
        None,
    )


def _read_truth(expected: bool, text: str) -> Reading:
    given = {truth for word, truth in _TRUTHS.items() if says(text, word)}
    if len(given) != 1 or len(text.split()) > _SPARE_WORDS + 1:
        return Reading(text, f"the answer {shown(text)} is not just a yes or a no")
    if expected not in given:
        return Reading(not expected, f"the answer is {shown(not expected)}, not {shown(expected)}")
    return Reading(expected, None)


def _read_number(expected: Any, number: float, text: str, instruction: str) -> Reading:
    given = _numbers(text)
    if len(given) > 1:  # It may repeat those of the question.
        given -= _numbers(instruction) - {canonical(number)}
    if len(given) != 1:
        return Reading(text, f"the answer {shown(text)} does not give just one number")
    if (one := given.pop()) != canonical(number):
        return Reading(one, f"the answer is {spelled(one)}, not {spelled(number)}")
    return Reading(expected, None)


def _numbers(text: str) -> set[float]:
    return {round(float(found.replace(",", "")), 6) for found in _NUMBER.findall(text)}
