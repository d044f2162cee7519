"""What follows from a service's tables. It is worked out once, on first use, and shared by every call."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from worldfleet.formats.errors import Refusal, ToolFault, suggest
from worldfleet.formats.tables import EXTRA, Column
from worldfleet.runtime.db.cells import encode, quoted
from worldfleet.runtime.db.times import clock_of
from worldfleet.runtime.templates import is_numbered, is_random, upward
from worldfleet.store.rows import CODED, StoredRow
from worldfleet.store.schema import StoredTable

_PUNCTUATION = re.compile(r"[\W_]+")
_ID_ENDING = re.compile(r"(?:_ids?|_IDs?|(?<=[a-z0-9])I[dD]s?)$")


def loose(name: str) -> str:
    """`name` without its case and punctuation."""
    return _PUNCTUATION.sub("", name).casefold()


class Reference:
    """A column that holds the key of a row of `target`, or a list of them."""

    __slots__ = ("listed", "loose", "name", "target")

    def __init__(self, name: str, target: "Shape", column: Column) -> None:
        self.name, self.target = name, target
        self.listed, self.loose = column.type == "list", column.loose


class Shape:
    """One table."""

    def __init__(self, name: str, shapes: "Shapes") -> None:
        stored = shapes.tables[name]
        self.name, self.shapes = name, shapes
        self.stored, self.on_delete, self.table = stored.name, stored.on_delete, stored.meaning
        self.noun, self.key, self.columns = self.table.noun, self.table.key, self.table.columns
        columns = self.columns.items()
        self.references = {name: column.refers for name, column in columns if column.refers}
        self.stamps = {name: column.stamp for name, column in columns if column.stamp}
        self.clocks = {name: clock_of(self.columns[name]) for name in self.stamps}
        self.updated = [name for name, stamp in self.stamps.items() if stamp == "updated"]
        self.templates = {name: column.generate for name, column in columns if column.generate}
        self.following = {name: text for name, text in self.templates.items() if self.columns[name].follows}
        self.upward = upward(name, self.table)
        self.visible = {name: column for name, column in columns if not column.secret and name != EXTRA}
        self.shown = {
            name: column.shows
            for name, column in self.visible.items()
            if column.shows and column.refers and column.shows not in self.columns
        }
        self.texts = {name for name, column in columns if column.type == "text"}
        self.lists = {name for name, column in columns if column.type == "list"}
        self.ordinary = self.columns.keys() - {EXTRA}
        self.unique = self.table.unique
        self.hidden = [name for name in self.columns if name not in self.visible]
        self.coded = [name for name, column in self.visible.items() if column.type in CODED]
        self.blank = dict.fromkeys(own for name in self.visible for own in (name, self.shown.get(name, name)))
        """A result's entries, in order."""
        self.defaults = {name: column.default for name, column in columns if column.default is not None}
        self.label = self.table.title if self.table.title and self.table.title in self.visible else self.key
        """The column that a reference to one of its rows shows."""
        self.has_extra = EXTRA in self.columns
        self.aliases = {alias.casefold() for alias in self.table.aliases}
        if self.key not in (*self.templates, *self.references, self.table.title, *self.table.lookup):
            self.templates |= {self.key: "{n}"} if loose(self.key).endswith("id") else {}
        self.numbered = {name for name, template in self.templates.items() if is_numbered(template)}

    def column(self, name: str) -> str | None:
        """The column that a caller means by `name`."""
        return name if name in self.columns else self._spellings.get(loose(name))

    def cells(self, values: Mapping[str, Any]) -> StoredRow:
        """`values`, by column, as they are stored."""
        cells, texts = {**values}, self.texts
        for name, value in values.items():
            if type(value) is not str or value < " " or name not in texts:
                cells[name] = encode(self.columns[name], value)
        return cells

    def is_called(self, word: str) -> bool:
        return loose(word) in (loose(self.name), loose(self.noun))

    def forms(self, name: str, value: object) -> list[Any]:
        """What the column may hold for `value` to name it. A path's outer slashes do not count."""
        if name not in self.following or not isinstance(value, str):
            return [value]
        bare = value.strip("/")
        return [bare, f"/{bare}", f"{bare}/", f"/{bare}/"]

    def is_top(self, value: object) -> bool:
        """Whether `value` is the path above all rows, which no row has."""
        return value == "/" and bool(self.following)

    def is_time(self, name: str) -> bool:
        return name in self.stamps or self.columns[name].format in ("date", "date-time")

    @cached_property
    def opaque(self) -> set[str]:
        """The columns that hold ids and times, not words."""
        return {
            name
            for name in self.columns
            if self.is_time(name)
            or is_random(self.templates.get(name, ""))
            or _ID_ENDING.search(f"_{name}" if name == self.key else name)
        } - {self.table.title}

    @cached_property
    def referrers(self) -> list[tuple["Shape", str]]:
        """Each column that refers to this table, with its own table."""
        return [
            (self.shapes[table], name)
            for table, stored in self.shapes.tables.items()
            for name, column in stored.meaning.columns.items()
            if column.refers == self.name
        ]

    @cached_property
    def targets(self) -> dict[str, "Shape"]:
        """The table that each reference names."""
        return {name: self.shapes[table] for name, table in self.references.items()}

    @cached_property
    def is_followed(self) -> bool:
        """Whether a following column may repeat one of its values."""
        return bool(self.following) or any(other.following for other, _ in self.referrers)

    @cached_property
    def owners_first(self) -> list[Reference]:
        """The references, ordered so that a project is resolved before the label that it scopes."""
        targets = self.targets
        names = sorted(targets, key=lambda name: (targets[name].depth, name != self.table.parent))
        return [Reference(name, targets[name], self.columns[name]) for name in names]

    @cached_property
    def depth(self) -> int:
        """How many tables own this one, directly or not."""
        chain, shape = set(), self
        while shape.table.parent and shape.name not in chain:
            chain.add(shape.name)
            shape = self.shapes[shape.references[shape.table.parent]]
        return len(chain)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        spellings = {loose(name): name for name in reversed(self.columns)}
        for name, shows in self.shown.items():
            spellings.setdefault(loose(shows), name)
        for name in self.columns:
            if ending := _ID_ENDING.search(name):
                stem = loose(name[: ending.start()])
                spellings.setdefault(stem + "s" if name.endswith("s") else stem, name)
                for by in ("key", "name", "slug") if name in self.references else ():
                    spellings.setdefault(stem + by, name)
            elif name in self.references:
                listed = self.columns[name].type == "list"
                spellings.setdefault(
                    loose(name).removesuffix("s") + "ids" if listed else loose(name) + "id", name
                )
        return spellings


class Shapes:
    """A service's tables."""

    def __init__(self, tables: Mapping[str, StoredTable]) -> None:
        self.tables = tables
        self._known: dict[str, Shape] = {}

    def __getitem__(self, name: object) -> Shape:
        if not isinstance(name, str):
            raise ToolFault(f"db was given a {type(name).__name__} as a table", "give one table's name")
        if name not in self._known:
            if name not in self.tables:
                raise ToolFault(f"there is no table {name[:80]!r}", suggest(name[:80], self.tables))
            self._known[name] = Shape(name, self)
        return self._known[name]


def no_field(shapes: Sequence[Shape], name: str) -> Refusal:
    tables = " or ".join(shape.name for shape in shapes)
    fields = ", ".join({column: None for shape in shapes for column in shape.visible})
    return Refusal(f"There is no field {quoted(name)} in {tables}. Use one of: {fields}.")
