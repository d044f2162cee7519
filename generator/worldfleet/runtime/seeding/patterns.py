"""Text that a regular expression matches.

The libraries for this expand repeats without limit, emit control characters, and order negated classes
by hash, so their output differs between processes.
"""

import re
import string
import warnings
from functools import lru_cache
from random import Random
from re import _parser  # type: ignore[attr-defined]
from typing import Any

MAX_STEPS = 20_000

_PLAIN = string.ascii_lowercase + string.digits
_TIERS = (_PLAIN + string.ascii_uppercase, "-_. ", string.punctuation, "é中\t\n")
_CATEGORIES = {"DIGIT": re.compile(r"\d"), "SPACE": re.compile(r"\s"), "WORD": re.compile(r"\w")}
_PROPERTIES = {"Lu": "A-Z", "N": "0-9", "Nd": "0-9", "P": ".,", "Z": " ", "Zs": " "}
_ECMA = re.compile(r"\\p\{(\w+)\}|\\k<(\w+)>|\(\?<(?=[A-Za-z_])|\[\^\]|\\.|.", re.DOTALL)


class _TooLong(Exception):
    pass


def matching(pattern: str, rng: Random, stretch: int) -> str | None:
    """A likely match, whose open repeats run about `stretch` times; `None` if none can be built.

    Look-arounds are skipped, so the caller checks the result.
    """
    tree = _parse(pattern)
    if tree is None:
        return None
    try:
        return _Writer(rng, stretch).write(tree)
    except (_TooLong, RecursionError):
        return None


@lru_cache(maxsize=512)
def _parse(pattern: str) -> Any:
    if len(pattern) > MAX_STEPS:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return _parser.parse(_as_python(pattern))
    except (re.error, OverflowError, RecursionError, ValueError):
        return None


def _as_python(pattern: str) -> str:
    """JSON Schema patterns are ECMAScript's, which spells a few things differently."""
    pieces, in_class = [], False
    for token in _ECMA.finditer(pattern):
        text = token[0]
        if token[1]:
            members = _PROPERTIES.get(token[1], "a-z")
            text = members if in_class else f"[{members}]"
        elif token[2]:
            text = f"(?P={token[2]})"
        elif text in ("[", "]"):
            in_class = text == "["
        elif not in_class:
            text = {"(?<": "(?P<", "[^]": "."}.get(text, text)
        pieces.append(text)
    return "".join(pieces)


class _Writer:
    def __init__(self, rng: Random, stretch: int) -> None:
        self.rng, self.stretch, self.steps = rng, stretch, 0
        self.groups: dict[int, str] = {}

    def write(self, nodes: Any) -> str:
        self._spend(1)
        return "".join([self._node(op.name, value) for op, value in nodes])

    def _spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise _TooLong

    def _node(self, op: str, value: Any) -> str:
        self._spend(1)
        match op:
            case "LITERAL":
                return chr(value)
            case "ANY":
                return self.rng.choice(_PLAIN)
            case "NOT_LITERAL":
                return self.rng.choice(_PLAIN.replace(chr(value), ""))
            case "IN":
                return self.rng.choice(_members(tuple((kind.name, item) for kind, item in value)))
            case "RANGE" | "CATEGORY":
                return self.rng.choice(_members(((op, value),)))
            case "BRANCH":
                return self.write(self.rng.choice(value[1]))
            case "SUBPATTERN":
                text = self.groups[value[0]] = self.write(value[-1])
                return text
            case "ATOMIC_GROUP":
                return self.write(value)
            case "GROUPREF":
                self._spend(len(text := self.groups.get(value, "")))
                return text
            case "MAX_REPEAT" | "MIN_REPEAT" | "POSSESSIVE_REPEAT":
                return "".join([self.write(value[2]) for _ in range(self._times(*value))])
        return ""

    def _times(self, low: int, high: int, body: Any) -> int:
        one_character = body.getwidth()[1] <= 1 and high > 1
        wanted = self.stretch if one_character else self.rng.randint(0, 1 + self.stretch // 8)
        return min(max(low, wanted), high)


@lru_cache(maxsize=1024)
def _members(items: tuple[tuple[str, Any], ...]) -> str:
    """The most readable characters of a class."""
    negated = items[0][0] == "NEGATE"
    for tier in (_PLAIN, *_TIERS) if negated else _TIERS:
        if found := "".join(char for char in tier if _holds(items, char) != negated):
            return found
    kind, value = items[0]
    return chr(value[0] if kind == "RANGE" else value) if kind in ("RANGE", "LITERAL") else "x"


def _holds(items: tuple[tuple[str, Any], ...], char: str) -> bool:
    for kind, value in items:
        if kind == "CATEGORY":
            category = _CATEGORIES[value.name.rpartition("_")[2]]
            if bool(category.match(char)) != ("_NOT_" in value.name):
                return True
        elif (kind == "LITERAL" and ord(char) == value) or (
            kind == "RANGE" and value[0] <= ord(char) <= value[1]
        ):
            return True
    return False
