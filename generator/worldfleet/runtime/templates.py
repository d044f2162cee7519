"""The `generate` templates of a column: see `docs/blueprint.md`."""

import re
import string
import unicodedata
from collections.abc import Callable, Collection
from datetime import datetime
from functools import cache, lru_cache
from hashlib import shake_256
from typing import NamedTuple

from worldfleet.formats.tables import Table

_PART = re.compile(r"\{([A-Za-z][\w.]*)(?::(\d{1,3})|\+(\d{1,30})|\|(slug|initials))?\}", re.ASCII)
_ALPHABETS = {
    "hex": "0123456789abcdef",
    "alnum": string.ascii_letters + string.digits,
    "upper": string.ascii_uppercase + string.digits,
    "lower": string.ascii_lowercase + string.digits,
    "digits": string.digits,
}
_BY_BYTE = {kind: (alphabet * 26)[:256].encode() for kind, alphabet in _ALPHABETS.items()}


def render(
    template: str,
    *,
    salt: str,
    n: int,
    seq: Callable[[], int],
    now: datetime,
    value: Callable[[str], object],
    optional: Collection[str] = (),
) -> str | None:
    """`template` filled in for row number `n`, or `None` if `value` lacks a column that it names.

    Random parts depend on `salt` and `n` alone. `seq` is called once at most. What is read through the
    references in `optional` may be missing.
    """
    (pieces, tail), made, within_parent = _parsed(template), "", None
    for before, name, width, base, style, start in pieces:
        if name in _ALPHABETS and width is not None:
            text = _characters(name, width, f"{salt}/{n}/{start}")
        elif name in ("n", "seq"):
            if name == "seq" and within_parent is None:
                within_parent = seq()
            text = str((n if name == "n" else within_parent or 0) + base).zfill(width or 0)
        elif name == "uuid":
            text = _uuid(f"{salt}/{n}/{start}")
        elif name == "epoch":
            text = str(int(now.timestamp()))
        else:
            found = value(name)
            text = "" if found is None else _styled(str(found), style)
            if not text and name.partition(".")[0] not in optional:
                return None
        made += before + text
    return made + tail


def follow(template: str, value: Callable[[str], object], optional: Collection[str]) -> str | None:
    """As `render`, for a template that reads only columns."""
    return render(template, salt="", n=0, seq=int, now=datetime.min, value=value, optional=optional)


@lru_cache(maxsize=1024)
def numbered(template: str, salt: str, n: int) -> str | None:
    """As `render`, for a template that `is_numbered`. Every episode makes the same ones."""
    return render(template, salt=salt, n=n, seq=int, now=datetime.min, value=str)


def upward(name: str, table: Table) -> list[str]:
    """The references of the table `name` to itself that make a tree: its parent, and those in paths."""
    followed = [parts(column.generate or "") for column in table.columns.values() if column.follows]
    read = {table.parent, *(part.partition(".")[0] for own in followed for part in own)}
    single = [own for own, column in table.columns.items() if column.refers == name and column.type != "list"]
    return [own for own in single if own in read]


class _Piece(NamedTuple):
    """One part in braces, and the text before it."""

    before: str
    name: str
    width: int | None
    base: int
    style: str | None
    start: int

    @property
    def is_random(self) -> bool:
        return self.name == "uuid" or (self.name in _ALPHABETS and self.width is not None)


@cache
def _parsed(template: str) -> tuple[list[_Piece], str]:
    """Its pieces, and the text after the last."""
    pieces, end = [], 0
    for part in _PART.finditer(template):
        name, width, base, style = part.groups()
        before, end = template[end : part.start()], part.end()
        pieces.append(
            _Piece(before, name, int(width) if width else None, int(base or 0), style, part.start())
        )
    return pieces, template[end:]


@cache
def parts(template: str) -> tuple[str, ...]:
    """The name of each part of `template`: `n`, `uuid`, `project_id.key`."""
    return tuple(piece.name for piece in _parsed(template)[0])


def is_random(template: str) -> bool:
    """Whether `template` has random parts."""
    return any(piece.is_random for piece in _parsed(template)[0])


def is_numbered(template: str) -> bool:
    """Whether `template` depends on nothing but the row's number."""
    return all(piece.is_random or piece.name == "n" for piece in _parsed(template)[0])


def _uuid(source: str) -> str:
    text = shake_256(source.encode()).hexdigest(16)
    variant = "89ab"[int(text[16], 16) % 4]
    return f"{text[:8]}-{text[8:12]}-4{text[13:16]}-{variant}{text[17:20]}-{text[20:]}"


def _characters(kind: str, width: int, source: str) -> str:
    noise = shake_256(source.encode()).digest(width)
    text = noise.translate(_BY_BYTE[kind]).decode()
    # A leading zero would be lost in a numeric column.
    return str(noise[0] % 9 + 1) + text[1:] if kind == "digits" and text else text


def _styled(text: str, style: str | None) -> str:
    if style is None:
        return text
    bare = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    words: list[str] = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", bare))
    if style == "slug":
        return "-".join(words).lower()
    return (words[0][:3] if len(words) == 1 else "".join(word[0] for word in words[:4])).upper()
