"""Finding the field that an agent means in a query or a sort."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from worldfleet.formats.tables import EXTRA
from worldfleet.runtime.db.cells import from_json
from worldfleet.runtime.db.records import Filter, Records, Row, keys_in
from worldfleet.runtime.db.shapes import Shape, loose

_STEP = re.compile(r"""[^./\[\]'"]+""")
_AFFIXES = re.compile(r"^(?:is|has|sys|hs|system)_|(?:_(?:at|on|date|time|datetime|ids?|names?|key|c))+$")
_STAMP = re.compile(
    r"(?:sys|hs|system|date|last)*(?:(creat(?:ed?|ion)|added|opened)|updated?|modified|edited|changed)"
    r"(?:at|on|date|time|datetime|timestamp)?"
)
WHEN = ("date", "time", "timestamp")
_ENVELOPES = ("sys", "fields", "properties", "attributes", "data")
_SYNONYMS = (
    ("state", "status"),
    ("label", "tag"),
    ("author", "creator", "createdby", "reporter", "from", "sender", "user", "owner"),
    ("assignee", "assignedto"),
    ("to", "recipient"),
    ("type", "kind"),
    ("body", "description", "content"),
)
_TITLES = ("title", "name", "subject", "summary")
_KEYS = ("id", "key", "uuid", "identifier")
_MAX_STEPS = 10


@dataclass(frozen=True)
class Field:
    read: Callable[[Row], Any]
    shape: Shape | None = None
    column: str | None = None
    """The column of `shape` that is read, if it is read whole."""

    @property
    def target(self) -> Shape | None:
        """The table whose keys the field holds."""
        table = self.shape.references.get(self.column or "") if self.shape else None
        return self.shape.shapes[table] if self.shape and table else None

    @property
    def is_time(self) -> bool:
        return bool(self.shape and self.column and self.shape.is_time(self.column))


def whole(shape: Shape, column: str) -> Field:
    return Field(lambda row: row[column], shape, column)


def stamp_called(name: str) -> str | None:
    """`created` or `updated`, if `name` is one of the usual names for that stamp."""
    found = _STAMP.fullmatch(loose(name))
    return None if found is None else "created" if found[1] else "updated"


def find(records: Records, shape: Shape, name: str) -> Field | None:
    """The field of `shape` that `name` means: a column, something inside one, or a referred row's field."""
    if (column := shape.column(name)) in shape.visible:
        return whole(shape, column)
    if stamp := stamp_called(name):
        for column in shape.visible:
            if (shape.stamps.get(column) or stamp_called(column)) == stamp:
                return whole(shape, column)
    steps = _STEP.findall(name)
    if 1 < len(steps) <= _MAX_STEPS and (field := _along(records, shape, steps)):
        return field
    if field := _inside(records, shape, [name]):
        return field
    if column := _like(shape, name):
        return whole(shape, column)
    if _stem(name) not in ("", loose(name)) and (field := _inside(records, shape, [_stem(name)])):
        return field
    # With no rows yet, there is no telling what a JSON column will hold.
    return Field(lambda _: None) if _containers(shape) and records.first(shape) is None else None


def _along(records: Records, shape: Shape, steps: list[str]) -> Field | None:
    head, rest = steps[0], steps[1:]
    column = shape.column(head) or _like(shape, head)
    if column not in shape.visible:
        if field := _inside(records, shape, steps):
            return field
        wraps = head.lower() in _ENVELOPES or shape.is_called(head)
        return find(records, shape, ".".join(rest)) if wraps else None
    own = whole(shape, column)
    if target := own.target:
        return _through(records, own, target, find(records, target, ".".join(rest)))
    if shape.columns[column].type in ("json", "list"):
        return _entry(column, rest)
    # `status.name` where the twin keeps a plain status.
    return own if loose(rest[-1]) in (*_TITLES, *_KEYS, "value", "keyword", "datetime", "address") else None


def _through(records: Records, own: Field, target: Shape, inner: Field | None) -> Field | None:
    if inner is None:
        return None

    def read(row: Row) -> list[Any]:
        rows = [records.by_key(target, key) for key in keys_in(own.read(row))]
        return [value for found in rows if found for value in keys_in(inner.read(found))]

    return Field(read, inner.shape, inner.column)


def _containers(shape: Shape) -> list[str]:
    return [name for name, column in shape.columns.items() if column.type == "json" and not column.secret]


def _inside(records: Records, shape: Shape, steps: list[str]) -> Field | None:
    """The entry of a JSON column that some row has, or that the column's schema declares."""
    for column in sorted(_containers(shape), key=lambda name: name != EXTRA):
        field = _entry(column, steps)
        held = records.select(shape, Filter().add(f'"{column}" IS NOT NULL'))
        declared = (shape.columns[column].shape or {}).get("properties")
        if dig(declared, steps[:1]) is not None or any(field.read(row) is not None for row in held):
            return field
    return None


def _entry(column: str, steps: list[str]) -> Field:
    return Field(lambda row: dig(row[column], steps))


def _like(shape: Shape, name: str) -> str | None:
    """The column whose name is `name` but for its affixes, or a usual synonym."""
    stem = _stem(name)
    if not stem:
        return None
    stems: dict[str, str] = {}
    for column in sorted(shape.visible, key=lambda column: not shape.is_time(column)):
        stems.setdefault(_stem(column), column)
    for own, column in list(stems.items()):
        stems.setdefault(own.removeprefix(loose(shape.noun)), column)
    bare = stem.removeprefix(loose(shape.noun)) or stem
    synonyms = next((group for group in _SYNONYMS if bare in map(_stem, group)), ())
    for word in (stem, bare, *map(_stem, synonyms)):
        if word in stems:
            return stems[word]
    for column, table in shape.references.items():
        noun = loose(shape.shapes[table].noun)
        if column in shape.visible and (_stem(noun) == stem or (len(stem) >= 3 and noun.startswith(stem))):
            return column
    if loose(name) in WHEN:
        return next((column for column, stamp in shape.stamps.items() if stamp == "created"), None)
    if bare in _KEYS or shape.is_called(name) or loose(name) in (loose(shape.noun) + key for key in _KEYS):
        return shape.key
    return shape.table.title if bare in _TITLES and shape.table.title in shape.visible else None


@lru_cache(maxsize=4096)
def _stem(name: str) -> str:
    snake = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|[\W_]+", "_", name[:100]).lower()
    return loose(_AFFIXES.sub("", snake)).removesuffix("s")


def dig(value: Any, steps: Sequence[str]) -> Any:
    """What lies at `steps` inside `value`, whose names are matched loosely. A list gives each item's."""
    if not steps:
        return value
    if isinstance(value, str):
        value = from_json(value)
    if isinstance(value, list):
        return [found for item in value if (found := dig(item, steps)) is not None] or None
    if not isinstance(value, dict):
        return None
    if steps[0] in value:
        return dig(value[steps[0]], steps[1:])
    wanted = loose(steps[0])
    return next((dig(item, steps[1:]) for name, item in value.items() if loose(name) == wanted), None)
