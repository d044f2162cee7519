"""How much of a file is read, and the readers that stop there. `docs/limits.md` lists every limit."""

import json
import math
import os
import re
from pathlib import Path
from typing import Any

import yaml

from worldfleet.formats.errors import BadInput

MAX_BYTES = 512 << 20
MAX_DEPTH = 128
MAX_VALUES = 3_000_000
CHARACTERS_PER_VALUE = 64
"""So much of a YAML text counts as one more value, since an alias repeats it at no cost to the file."""
MAX_DIGITS = 300
MAX_ROWS = 10_000_000
MAX_TABLE_ROWS = 100_000
"""A table that has its own `rows` is not filled in bulk."""

_CHUNK = 1 << 20
_TOO_DEEP = f"is nested more than {MAX_DEPTH} deep"
_HAS_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_LONE_SURROGATE = re.compile(r"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..", re.IGNORECASE)


class Excess(ValueError):
    """The message completes a sentence that starts with the file's name."""

    def at(self, place: object) -> BadInput:
        return BadInput(f"{place}: {self}", "make it smaller or flatter; docs/limits.md has the limits")


def read_bytes(path: Path, most: int) -> bytes:
    """The path may be a pipe or a device, whose size is not known beforehand."""
    chunks: list[bytes] = []
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            while size <= most and (chunk := file.read(_CHUNK)):
                chunks.append(chunk)
                size = max(size, (len(chunks) - 1) * _CHUNK + len(chunk))
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}", "check the path") from None
    if size > most:
        raise BadInput(f"{path}: is larger than {most >> 20} MiB", "give a part of it")
    return b"".join(chunks)


def load_json(text: str) -> Any:
    """A value that any JSON library can write again. Raises `Excess` or `JSONDecodeError`.

    Half of a surrogate pair becomes U+FFFD, and `NaN` and the infinities become text.
    """
    if _HAS_SURROGATE.search(text):
        text = _LONE_SURROGATE.sub(lambda escape: escape[1] or r"\ufffd", text)
    try:
        value = _DECODER.decode(text.removeprefix("\ufeff"))
    except RecursionError:
        raise Excess(_TOO_DEEP) from None
    if text.count("[") + text.count("{") > MAX_DEPTH:
        _check_depth(value)
    return value


def _check_depth(value: object) -> None:
    level: list[Any] = [[value]]
    for _ in range(MAX_DEPTH + 1):
        inside = (item for one in level for item in (one.values() if type(one) is dict else one))
        if not (level := [item for item in inside if type(item) in (dict, list)]):
            return
    raise Excess(_TOO_DEEP)


def _integer(text: str) -> int:
    if len(text) > MAX_DIGITS:
        raise Excess(f"holds a number of more than {MAX_DIGITS} digits")
    return int(text)


def _number(text: str) -> float | str:
    return number if math.isfinite(number := float(text)) else text


_DECODER = json.JSONDecoder(parse_int=_integer, parse_float=_number, parse_constant=str)


class BoundedYaml:
    """Goes before a PyYAML loader, which then raises `Excess`.

    The C loader calls back around each node, and so is stopped before it overflows the stack.
    """

    def __init__(self, text: str) -> None:
        super().__init__(text)  # type: ignore[call-arg]
        self._may_have_aliases = "&" in text and "*" in text
        self._depth = self._nodes = self._values = 0

    def descend_resolver(self, *_: object) -> None:
        self._depth += 1
        self._nodes += 1
        if self._depth > MAX_DEPTH + 1:
            raise Excess(_TOO_DEEP)
        if self._nodes > MAX_VALUES:
            raise too_many_values()

    def ascend_resolver(self) -> None:
        self._depth -= 1

    def construct_document(self, node: yaml.Node) -> Any:
        if self._may_have_aliases:
            self._values += _expanded(node, {})[0]
            if self._values > MAX_VALUES:
                raise too_many_values()
        return super().construct_document(node)  # type: ignore[misc]


def too_many_values() -> Excess:
    return Excess(f"holds more than {MAX_VALUES:,} values, counting each use of an alias")


def _expanded(node: yaml.Node, known: dict[yaml.Node, tuple[int, int] | None]) -> tuple[int, int]:
    """How many values it stands for, and how deep, were every alias written out."""
    if isinstance(node, yaml.ScalarNode):
        return 1 + len(node.value) // CHARACTERS_PER_VALUE, 0
    if node not in known:
        known[node] = None
        values, depth = 1, 0
        for item in node.value:
            for child in item if isinstance(item, tuple) else (item,):
                more, below = _expanded(child, known)
                values, depth = values + more, max(depth, below)
        if depth >= MAX_DEPTH:
            raise Excess(_TOO_DEEP)
        known[node] = values, depth + 1
    if (found := known[node]) is None:
        raise Excess(f"has an alias within its own anchor, at line {node.start_mark.line + 1}")
    return found
