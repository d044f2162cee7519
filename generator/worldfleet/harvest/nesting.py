"""How deeply HTML is nested, found before it is parsed: parsing takes time by the square of the depth."""

import re
from collections import Counter

from worldfleet.formats.errors import BadInput

MAX_DEPTH = 5000

_TAG = re.compile(r"<(/?)([a-z][^\s/<>]*)")
_NEEDS_NO_END = re.compile(
    r"area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr|a|p|li|d[dt]|t[dhr]|option"
    r"|path|circle|ellipse|line|poly(gon|line)|rect|stop|use"
)


def check_nesting(markup: str, place: object) -> None:
    unclosed: Counter[str] = Counter()
    depth = 0
    for closes, name in _TAG.findall(markup.lower()):
        if not _NEEDS_NO_END.fullmatch(name) and (unclosed[name] or not closes):
            step = -1 if closes else 1
            unclosed[name] += step
            if (depth := depth + step) > MAX_DEPTH:
                message = f"{place}: its HTML is nested more than {MAX_DEPTH:,} deep"
                raise BadInput(message, "close its tags, or save only the part that matters")
