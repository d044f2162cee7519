"""Reading a sort in its usual spellings, and ordering rows by it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, NamedTuple

from worldfleet.formats.errors import Refusal
from worldfleet.runtime.db import fields, times
from worldfleet.runtime.db.cells import as_number, as_text, from_json, leaves, quoted
from worldfleet.runtime.db.compare import folded, is_empty
from worldfleet.runtime.db.records import Records, Row
from worldfleet.runtime.db.results import shown
from worldfleet.runtime.db.shapes import Shape, loose

_MAX_TERMS = 10
_ASCENDING = ("asc", "ascending", "ascend", "up", "oldest", "oldestfirst", "earliest", "chronological", "az")
_DESCENDING = (
    *("desc", "descending", "descend", "down", "newest", "newestfirst", "latest", "recent", "mostrecent"),
    *("new", "reverse", "reversechronological", "za"),
)
_UNRANKED = ("relevance", "relevancy", "relevant", "score", "rank", "bestmatch", "default", "none")
_FIELD_KEYS = (
    *("field", "fieldname", "property", "propertyname", "column", "key", "name", "attribute"),
    *("by", "sortby", "orderby", "sort", "timestamp", "path"),
)
_DIRECTION_KEYS = ("direction", "dir", "order", "sortorder", "sortdirection", "orderdirection")
_SUFFIXED = re.compile(r"(.+?)(?:[ :_.|-]|(?<=[a-z])(?=[AD]))((?i:asc|desc)(?i:ending)?)")
_PREFIXED = re.compile(r"(asc|desc)(?:ending)?[ :(]([^)]+)\)?", re.IGNORECASE)


class Term(NamedTuple):
    field: str | None
    """`None` is the order of creation."""
    descending: bool | None


def direction(value: Any) -> bool | None:
    """Whether `value` says descending, or `None` if it names no direction."""
    if isinstance(value, bool):
        return value
    if (number := as_number(value)) is not None:
        return number < 0 if abs(number) == 1 else None
    word = loose(value) if isinstance(value, str) else ""
    word = word.removeprefix("sort").removeprefix("order")
    return True if word in _DESCENDING else False if word in _ASCENDING else None


def terms(sort: Any, order: Any = None) -> list[Term]:
    found = _terms(sort)
    descending = direction(order)
    if descending is None and not is_empty(order):
        if found and loose(as_text(order)) not in _UNRANKED:
            raise _no_direction(order)
        found = found or _terms(order)
    if len(found) > _MAX_TERMS:
        raise Refusal(f"A sort has at most {_MAX_TERMS} fields. Give fewer.")
    if descending is None:
        return found
    # A tool's usual sort may hold a direction, which an agent's `order` must be able to turn.
    first, *rest = found or [Term(None, None)]
    return [
        Term(first.field, descending),
        *(Term(name, descending if own is None else own) for name, own in rest),
    ]


def names_an_order(sort: Any) -> bool:
    """Whether `sort` asks for anything but the best match first."""
    return any(name is None or loose(name) not in _UNRANKED for name, _ in _terms(sort))


def _terms(sort: Any) -> list[Term]:
    if isinstance(sort, str) and (inside := from_json(sort)) is not None:
        sort = inside
    if is_empty(sort):
        return []
    if isinstance(sort, list):
        if len(sort) == 2 and isinstance(sort[0], str) and direction(sort[1]) is not None:
            return [Term(sort[0], direction(sort[1]))]
        return [term for item in sort for term in _terms(item)]
    if isinstance(sort, dict):
        return _of_object(sort)
    return [_of_text(part.strip()) for part in as_text(sort)[:1000].split(",") if part.strip()]


def _of_text(text: str) -> Term:
    text = re.sub(r"(?i) nulls (first|last)$", "", " ".join(text.split()))
    if text.startswith(("-", "+")) and text[1:2].isalpha():
        return Term(text[1:], text[0] == "-")
    if (descending := direction(text)) is not None:
        return Term(None, descending)
    if found := _SUFFIXED.fullmatch(text):
        return Term(found[1].strip(), direction(found[2]))
    if found := _PREFIXED.fullmatch(text):
        return Term(found[2], direction(found[1]))
    return Term(text, None)


def _of_object(sort: dict[str, Any]) -> list[Term]:
    entries = {loose(name): value for name, value in sort.items() if not is_empty(value)}
    named = [entries[key] for key in _FIELD_KEYS if key in entries]
    named = [name for name in named if isinstance(name, str) and direction(name) is None]
    descending = None
    for key, value in entries.items():
        if key in _DIRECTION_KEYS and (descending := direction(value)) is None:
            raise _no_direction(value)
        if isinstance(value, bool) and (flag := direction(key.removeprefix("is"))) is not None:
            descending = flag == value
    if named or descending is not None:
        return [Term(named[0] if named else None, descending)]
    found = []
    for name, value in sort.items():
        if (descending := direction(next(leaves(value), "asc"))) is None:
            raise _no_direction(value)
        found.append(Term(name, descending))
    return found


def _no_direction(value: Any) -> Refusal:
    return Refusal(f'{quoted(value)} is not a direction to sort in. Use "asc" or "desc".')


@dataclass
class Ordering:
    """A sort, as it applies to one table."""

    keys: list[tuple[Callable[[Row], Any], bool]]
    """What to compare and whether it descends. Rows that tie go in order of creation."""
    newest_first: bool
    unknown: list[str]

    def rank(self, scores: Mapping[int, float]) -> None:
        """Put the rowids with the highest scores first."""
        self.keys.insert(0, (lambda row: scores[row.rowid], True))

    def rowids(self, rows: Iterable[Row]) -> list[int]:
        """The sorted rowids of `rows`, which come in order of creation. Empty values go last."""
        entries: list[tuple[Any, ...]]
        entries = [(row.rowid, *(_rank(read(row)) for read, _ in self.keys)) for row in rows]
        for place, (_, descending) in reversed(list(enumerate(self.keys, 1))):
            filled = [entry for entry in entries if entry[place] is not None]
            filled.sort(key=itemgetter(place), reverse=descending)
            entries = filled + [entry for entry in entries if entry[place] is None]
        return [entry[0] for entry in entries]


def ordering(records: Records, shape: Shape, sort: Sequence[Term], *, newest_first: bool) -> Ordering:
    result = Ordering([], newest_first, [])
    for name, descending in sort:
        field = fields.find(records, shape, name) if name else None
        if field:
            if not result.keys:
                result.newest_first = bool(descending)
            result.keys.append((_reader(records, field), bool(descending)))
        elif name is None or fields.stamp_called(name) or loose(name) in fields.WHEN:
            result.newest_first = bool(descending)
            break
        elif loose(name) not in _UNRANKED:
            result.unknown.append(name)
    return result


def _reader(records: Records, field: fields.Field) -> Callable[[Row], Any]:
    shape, column = field.shape, field.column
    if shape and column and column in shape.shown:
        return lambda row: shown(records, shape, column, field.read(row))
    return field.read


def _rank(value: Any) -> tuple[int, Any] | None:
    """A value that compares with any other: numbers and times first, then text."""
    if isinstance(value, dict | list):
        inside = list(leaves(value))
        dated = (leaf for leaf in inside if isinstance(leaf, str) and times.written(leaf))
        value = next(dated, inside[0] if inside else None)
    if is_empty(value):
        return None
    if not isinstance(value, str):
        return (0, value)
    if (number := as_number(value)) is not None:
        return (0, number)
    span = times.written(value)
    return (0, span.start) if span else (1, folded(value))
