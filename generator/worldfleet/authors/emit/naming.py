"""Names and phrases for emitted code and tests."""

import keyword
import re
import unicodedata
from collections.abc import Sequence
from itertools import count

from pydantic import JsonValue

from worldfleet.formats.tables import Table
from worldfleet.runtime.db.cells import as_text

_TAKEN = {"db", "args", "any", "zip", "found", "given", "key", "result"}
# Functions name files too, and Windows keeps these for devices.
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_LONGEST = 80


def words(name: str) -> list[str]:
    bare = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return [word.lower() for word in re.findall(r"[A-Z]+s?\d*(?![a-z])|[A-Z]?[a-z]+\d*|\d+", bare)]


def function_names(tools: Sequence[str]) -> dict[str, str]:
    """A distinct snake_case function for each tool, without the words that they all start with."""
    split = [words(tool) for tool in tools]
    while _share_a_prefix(split):
        split = [parts[1:] for parts in split]
    names: dict[str, str] = {}
    taken: set[str] = set()
    for tool, parts in zip(tools, split, strict=True):
        stem = _identifier("_".join(parts)[:_LONGEST], "tool")
        candidates = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
        names[tool] = name = next(name for name in candidates if name not in taken)
        taken.add(name)
    return names


def _share_a_prefix(split: Sequence[list[str]]) -> bool:
    """Whether all start with one word that is worth dropping: `get_user` and `get_team` keep theirs."""
    if len(split) < 2 or any(len(parts) < 2 or parts[0] != split[0][0] for parts in split):
        return False
    return split[0][0] not in ("get", "list", "search", "find", "read", "create", "add", "update", "delete")


def row_name(table: Table) -> str:
    """A variable for one of the table's rows."""
    return _identifier("_".join(words(table.noun)), "row")


def _identifier(name: str, noun: str) -> str:
    if not name[:1].isalpha():
        return f"{noun}_{name}".rstrip("_")
    return f"{name}_{noun}" if keyword.iskeyword(name) or name in _TAKEN or _DEVICE.fullmatch(name) else name


def column_for(table: Table, name: str) -> str | None:
    """The column that `db` takes `name` for."""
    if name in table.columns:
        return name
    columns = {"".join(words(column)): column for column in table.columns}
    bare = "".join(words(name))
    return columns.get(bare) or columns.get(f"{bare}id")


def spoken(name: str) -> str:
    return " ".join(words(name)) or name


def listing(values: Sequence[JsonValue], joint: str = "or") -> str:
    """`open, closed or empty`."""
    *others, last = ("empty" if value is None else as_text(value) for value in values)
    return f"{', '.join(others)} {joint} {last}" if others else last
