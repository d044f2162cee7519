"""Numbers as people write them: `1.234,50 €`, `(20.75)`, `12 %`."""

import math
import re
import unicodedata
from decimal import Decimal as Exact
from functools import cache
from typing import NamedTuple

from worldfleet.harvest.data.dataset import Decimal
from worldfleet.harvest.data.naming import vocabulary

_PLAIN = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(\.(?:[0-9]{1,2}|[0-9]{4,}))?")
_SIGNS = tuple("$£¥€₹₩₽₺₪฿")
_EXACT_DIGITS = 18
"""A longer run of digits is a label, and would not fit a 64-bit column."""


def _body(point: str, group: str) -> re.Pattern[str]:
    thousands = rf"[1-9]\d{{0,2}}(?:[{group} ']\d{{3}})+"
    lakhs = rf"[1-9]\d?(?:{group}\d\d)+{group}\d{{3}}"
    whole = rf"0|[1-9]\d*|{thousands}|{lakhs}|(?={point})"
    return re.compile(rf"({whole})(?:{point}(\d+))?([eE][-+]?\d{{1,3}})?", re.ASCII)


_BODIES: dict[Decimal, re.Pattern[str]] = {"point": _body(r"\.", ","), "comma": _body(",", r"\.")}


class Numeral(NamedTuple):
    """The number that a text is under each decimal mark, or None if it is none under that mark."""

    point: int | float | None
    comma: int | float | None
    unit: str = ""

    @property
    def mark(self) -> Decimal | None:
        """The decimal mark that this text proves."""
        return "point" if self.comma is None else "comma" if self.point is None else None

    @property
    def is_ambiguous(self) -> bool:
        return self.mark is None and self.point != self.comma

    def under(self, mark: Decimal) -> int | float | None:
        return self.point if mark == "point" else self.comma


def read_numeral(text: str) -> Numeral | None:
    if plain := _PLAIN.fullmatch(text):
        return Numeral(float(text), None) if plain[1] else Numeral(whole := int(text), whole)
    if len(text) > 60:
        return None
    text = unicodedata.normalize("NFKC", text).replace("\u2212", "-").replace("\u2013", "-")
    if not (found := _dressed().fullmatch(text.replace("\u2019", "'").strip())):
        return None
    signs = "".join(filter(None, found.group("outer", "inner", "trailing")))
    units = list(filter(None, found.group("before", "after")))
    if signs not in ("", "-", "+", "(") or len(units) > 1 or (signs == "(") != bool(found["closing"]):
        return None
    if signs == "+" and not re.search(r"[.,]", found["body"]) and len(found["body"]) > 6:
        return None  # A telephone number.
    unit = units[0] if units else ""
    point, comma = (_value(found["body"], mark, signs in ("-", "("), unit == "%") for mark in _BODIES)
    return None if point is None and comma is None else Numeral(point, comma, unit)


def is_money(unit: str) -> bool:
    return unit in _SIGNS or unit in vocabulary("currencies")


@cache
def _dressed() -> re.Pattern[str]:
    money = "|".join(map(re.escape, [*_SIGNS, *sorted(vocabulary("currencies"))]))
    measures = "|".join(map(re.escape, sorted(vocabulary("units"))))
    return re.compile(
        rf"(?P<outer>[-+(])?(?:(?P<before>{money}) ?)?(?P<inner>[-+(])?"
        rf"(?P<body>[.,]?\d(?:[\d.,' ]*\d)?(?:[eE][-+]?\d+)?)(?P<trailing>-)?"
        rf"(?: ?(?P<after>%|{money}|(?<= )(?:{measures})))?(?P<closing>\))?"
    )


def _value(body: str, mark: Decimal, negative: bool, percent: bool) -> int | float | None:
    if not (found := _BODIES[mark].fullmatch(body)):
        return None
    whole, fraction, exponent = re.sub(r"\D", "", found[1]), found[2], found[3]
    if not (fraction or exponent or percent):
        return None if len(whole) > _EXACT_DIGITS else -int(whole) if negative else int(whole)
    number = float(Exact(f"{whole or 0}.{fraction or 0}{exponent or ''}").scaleb(-2 if percent else 0))
    return (-number if negative else number) if math.isfinite(number) else None
