"""A `generate` template that makes keys like the ones seen."""

import os
import re
from collections.abc import Sequence

_UUID = re.compile(r"(.*)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_ALPHABETS = {"hex": "0-9a-f", "lower": "0-9a-z", "upper": "0-9A-Z", "alnum": "0-9A-Za-z"}
_DENSE = 1000
"""Numbers further apart than this are random, not counted."""


def key_template(keys: Sequence[str]) -> str | None:
    if not keys or any(re.search(r"[{}\s]", key) for key in keys):
        return None
    prefixes = {match[1] if (match := _UUID.fullmatch(key)) else None for key in keys}
    if len(prefixes) == 1 and None not in prefixes:
        return f"{prefixes.pop()}{{uuid}}"
    shared = os.path.commonprefix(list(keys))  # noqa: RUF071
    numbered = re.match(r"\D*", shared)
    if numbered and all(re.fullmatch("[0-9]{1,18}", key[numbered.end() :]) for key in keys):
        return numbered[0] + _number([key[numbered.end() :] for key in keys])
    marked = re.match(r".*[_:.-]", shared) or (len(keys) > 2 and re.match("[A-Za-z]{2,}", shared))
    prefix = marked[0] if marked else ""
    rests = [key[len(prefix) :] for key in keys]
    for kind, alphabet in _ALPHABETS.items():
        if len(rests[0]) >= 4 and all(
            re.fullmatch(f"[{alphabet}]{{{len(rests[0])}}}", rest) for rest in rests
        ):
            return f"{prefix}{{{kind}:{len(rests[0])}}}"
    return None


def _number(digits: Sequence[str]) -> str:
    numbers = sorted(map(int, digits))
    if numbers[-1] - numbers[0] > _DENSE * len(numbers):
        return f"{{digits:{len(digits[0])}}}"
    if any(one.startswith("0") and len(one) > 1 for one in digits):
        return f"{{n:{len(digits[0])}}}"
    return f"{{n+{numbers[0] - 1}}}" if numbers[0] > 1 else "{n}"
