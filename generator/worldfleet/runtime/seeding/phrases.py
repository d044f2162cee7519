"""Filling in the vocabulary's phrases: `Fix {area} on {platform}`."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from random import Random

from worldfleet.runtime.seeding.words import slug

Facts = Callable[[str], str | None]
"""What a row says for a slot, or `None` to leave it to `data/slots.yaml`."""

_SLOT = re.compile(r"\{(\w+)(?::([\w-]+))?\}")


def say(
    phrase: str, rng: Random, facts: Facts, bound: dict[str, str], choices: Mapping[str, list[str]]
) -> str:
    """`bound` holds the slots drawn so far, so that phrases which share it speak of the same things."""
    if "{" not in phrase:
        return phrase
    start, slots = _split(phrase)
    pieces = [start]
    for name, style, tail in slots:
        if name == "int":
            low, high = style.split("-")
            text = str(rng.randint(int(low), int(high)))
        elif name == "hex":
            text = f"{rng.getrandbits(4 * int(style)):0{style}x}"
        else:
            found = bound.get(name) or facts(name)
            if found is None:
                found = bound[name] = say(rng.choice(choices[name]), rng, facts, bound, choices)
            text = STYLES[style](found) if style else found
        pieces += (text, tail)
    return "".join(pieces)


@lru_cache(maxsize=4096)
def _split(phrase: str) -> tuple[str, list[tuple[str, str, str]]]:
    parts = _SLOT.split(phrase)
    return parts[0], list(zip(parts[1::3], parts[2::3], parts[3::3], strict=True))


def _short(text: str, joiner: str) -> str:
    return joiner.join(slug(text).split("-")[:6]) or "item"


def _initials(text: str) -> str:
    parts = [part for part in slug(text).split("-") if part.isalpha()] or ["item"]
    return (parts[0][:3] if len(parts) == 1 else "".join(part[0] for part in parts[:4])).upper()


STYLES: dict[str, Callable[[str], str]] = {
    "cap": lambda text: text[:1].upper() + text[1:],
    "lower": str.lower,
    "slug": lambda text: _short(text, "-"),
    "snake": lambda text: _short(text, "_"),
    "constant": lambda text: _short(text, "_").upper(),
    "initials": _initials,
}
