"""What a service's tables and columns mean. The blueprint and `service.yaml` both hold these."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, JsonValue, model_validator

from worldfleet.formats.documents import Misplaced, Model
from worldfleet.formats.limits import MAX_TABLE_ROWS

EXTRA = "extra_fields"
"""A JSON column of this name holds whatever a caller writes that has no column of its own."""

_UNREPEATABLE = re.compile(r"\{(?:(?:n|seq|uuid|epoch)\}|\w+[:+]\d+\})")

ColumnType = Literal["text", "integer", "number", "boolean", "list", "json"]


def _identifier(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*(_[A-Za-z0-9]+)*", name):
        raise ValueError("a name is letters and digits, joined by single underscores, a letter first")
    return name


Identifier = Annotated[str, AfterValidator(_identifier)]


class Column(Model):
    type: ColumnType = "text"
    refers: str | None = None
    """The table whose key this holds; in a `list`, whose keys."""
    shows: str | None = None
    """Results also give the title of the row referred to, under this name."""
    loose: bool = False
    """A reference that names no row is kept as it is given."""
    cascades: bool = False
    """Deleting the row referred to deletes this one, as for a `parent`."""
    generate: str | None = None
    """A template for the value, used when a new row has none: see `docs/blueprint.md`."""
    follows: bool = False
    """The template is rendered again whenever a column that it reads changes."""
    default: JsonValue = None
    stamp: Literal["created", "updated"] | None = None
    secret: bool = False
    """Stored, but left out of results."""

    # The rest guides seeding alone.
    format: str | None = None
    """What the value looks like (`email`, `date-time`, `date`, `uri`...), where the name does not say."""
    values: list[JsonValue] = []
    """The values to choose from; in a `list`, for its items."""
    shape: dict[str, JsonValue] | None = None
    """A JSON Schema for values that the keys above cannot describe: objects, ranges, patterns."""
    required: bool = False
    """Every seeded row has a value."""

    @model_validator(mode="after")
    def _can_follow(self) -> Self:
        if self.follows and (not self.generate or _UNREPEATABLE.search(self.generate)):
            hint = "give `generate` a template of columns alone, such as {parent_id.path}/{name}"
            raise Misplaced(("follows",), "this column has no template that can be rendered again", hint)
        return self


class Table(Model):
    noun: str
    """One row, in the domain's words: "time entry"."""
    key: str = "id"
    title: str | None = None
    """The column by which people know a row."""
    parent: str | None = None
    """The column that refers to the row's owner. Deleting the owner deletes the row."""
    lookup: list[str] = []
    """Columns whose values also name a row wherever its key is expected."""
    aliases: list[str] = []
    """Words that name the first row: `me`, `primary`."""
    unique: list[list[str]] = []
    open: bool = False
    """No tool lists or creates these, so any key names one."""
    rows: int | None = Field(default=None, ge=0, le=MAX_TABLE_ROWS)
    """How many rows to seed, where the usual number makes no sense."""
    like: str | None = None
    """The noun to invent rows for, where its own would mislead: `customer`, for a pet's owner."""
    supplied: bool = False
    """It holds its fixed rows as they are: no row is invented, and no value that a row can do without."""
    columns: dict[Identifier, Column]

    @model_validator(mode="after")
    def _names_its_own_columns(self) -> Self:
        named: dict[str, Sequence[str | None]] = {
            "key": [self.key],
            "title": [self.title],
            "parent": [self.parent],
            "lookup": self.lookup,
            "unique": [name for group in self.unique for name in group],
        }
        for key, names in named.items():
            for name in names:
                if name is not None and name not in self.columns:
                    raise Misplaced.unknown((key,), "column", name, self.columns)
        if self.parent and not self.columns[self.parent].refers:
            raise Misplaced(("parent",), f'"{self.parent}" refers to no table', "give that column `refers`")
        if len({name.lower() for name in self.columns}) < len(self.columns):
            raise Misplaced(("columns",), "two columns differ only in case", "rename one")
        return self


def check_references(tables: dict[str, Table]) -> None:
    for name, table in tables.items():
        for column_name, column in table.columns.items():
            if column.refers and column.refers not in tables:
                keys = ("tables", name, "columns", column_name)
                raise Misplaced.unknown(keys, "table", column.refers, tables)
