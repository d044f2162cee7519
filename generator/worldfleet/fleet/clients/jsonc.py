"""JSON with comments and trailing commas, edited in place so that the rest of the text stays as it is."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

_STRING = r'"(?:[^"\\\n]|\\.)*"'
_COMMENT = re.compile(rf"({_STRING})|//[^\r\n]*|/\*.*?\*/", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*[}}\]])")
_TOKEN = re.compile(r"[^\s,:]")


class _Member(NamedTuple):
    key: str
    start: int
    end: int


def _blank(pattern: re.Pattern[str], text: str) -> str:
    """`text` with spaces for the matches outside strings, so that every offset and line still holds."""
    return pattern.sub(lambda match: match[1] or re.sub(r"[^\r\n]", " ", match[0]), text)


def _strict(text: str) -> str:
    return _blank(_TRAILING_COMMA, _blank(_COMMENT, text))


def is_empty(text: str) -> bool:
    return not _blank(_COMMENT, text).strip()


def loads(text: str) -> Any:
    return json.loads(_strict(text))


def put(text: str, keys: Sequence[str], value: object) -> str:
    """`text`, which holds an object, with `value` under `keys`."""
    strict = _strict(text)
    indented = re.search(r'^([ \t]+)"', strict, re.MULTILINE)
    unit = indented[1] if indented else "  "
    start = _next_token(strict, 0)
    for depth, key in enumerate(keys):
        members = list(_members(strict, start))
        # Of repeated keys, clients read the last.
        found = next((member for member in reversed(members) if member.key == key), None)
        if found is None or depth == len(keys) - 1 or strict[found.start] != "{":
            break
        start = found.start
    for inner in reversed(keys[depth + 1 :]):
        value = {inner: value}
    newline = "\r\n" if "\r\n" in text else "\n"
    margin = newline + unit * (depth + 1)
    written = json.dumps(value, indent=unit, ensure_ascii=False).replace("\n", margin)
    if found:
        return text[: found.start] + written + text[found.end :]

    end = members[-1].end if members else start + 1
    close = _next_token(strict, end)
    comma = "," if members and "," not in _blank(_COMMENT, text[end:close]) else ""
    remarks = text[end:close].rstrip()
    added = f"{margin}{json.dumps(key, ensure_ascii=False)}: {written}{newline}{unit * depth}"
    return text[:end] + comma + remarks + added + text[close:]


def _next_token(strict: str, position: int) -> int:
    match = _TOKEN.search(strict, position)
    assert match
    return match.start()


def _members(strict: str, start: int) -> Iterator[_Member]:
    decoder, end = json.JSONDecoder(), start + 1
    while strict[key_start := _next_token(strict, end)] != "}":
        key, end = decoder.raw_decode(strict, key_start)
        start = _next_token(strict, end)
        _, end = decoder.raw_decode(strict, start)
        yield _Member(key, start, end)
