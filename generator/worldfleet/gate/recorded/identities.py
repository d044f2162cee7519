"""Finding, in a real server's replies, the keys of rows and the rows themselves."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from worldfleet.formats.tables import Table
from worldfleet.gate.recorded.replies import parts
from worldfleet.runtime.seeding.words import singular, words

_PATTERNS = {
    "n": "[0-9]+",
    "seq": "[0-9]+",
    "digits": "[0-9]+",
    "uuid": "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}",
    "hex": "[0-9a-f]{%s}",
    "alnum": "[A-Za-z0-9]{%s}",
    "upper": "[A-Z0-9]{%s}",
    "lower": "[a-z0-9]{%s}",
}
_KEY_WORDS = ("id", "uuid", "gid", "uid", "key")


def names_a_key(field: str) -> bool:
    return bool(words(field)) and singular(words(field)[-1]) in _KEY_WORDS


def names_own_key(field: str, table: Table) -> bool:
    """`id` or `taskId`, and not `parent_id`."""
    said = words(field)
    own = set(said[:-1]) <= {*words(table.noun), "new", "created", "inserted"}
    return said == words(table.key) or (names_a_key(field) and own)


@cache
def pattern(template: str) -> re.Pattern[str]:
    """What a `generate` template can give."""
    found = ""
    for number, piece in enumerate(re.split(r"\{([^{}]*)\}", template)):
        kind, _, width = re.sub(r"\+.*", "", piece).partition(":")
        known = _PATTERNS.get(kind, r"[\w-]+?").replace("%s", width if width.isdigit() else "1,")
        found += known if number % 2 else re.escape(piece)
    return re.compile(rf"(?<![\w-]){found}(?![\w-])")


def keys_in(value: Any, table: Table) -> Iterator[Any]:
    """What could be keys of the table, likeliest first."""
    column = table.columns[table.key]
    fitting = pattern(column.generate or "")
    found = [pair for pair in parts(value) if type(pair[1]) in (str, int)]
    for test in (lambda name: names_own_key(name, table), names_a_key):
        yield from (item for name, item in found if test(name) and fitting.fullmatch(str(item)))
    numeric = fitting.fullmatch("1")
    for _, item in found:
        if isinstance(item, str) and (not numeric or item is value):
            yield from (int(key) if column.type == "integer" else key for key in fitting.findall(item))


def records_in(value: Any, table: Table) -> Iterator[tuple[Any, dict[str, Any]]]:
    """Each object that has a key of the table, with that key."""
    generate = table.columns[table.key].generate
    for _, item in parts(value):
        for name, key in item.items() if isinstance(item, dict) else ():
            keyed = type(key) in (str, int) and names_own_key(name, table)
            if keyed and (not generate or pattern(generate).fullmatch(str(key))):
                yield key, item
                break
