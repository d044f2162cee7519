"""What one call that read shows, and how its arguments chose it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from worldfleet.graph.arguments import (
    Path,
    choices,
    flatten,
    is_mode,
    is_required,
    name_of,
    schema_at,
    words_of,
)
from worldfleet.graph.entities import Entity
from worldfleet.graph.records import Record, Records, Trail
from worldfleet.runtime.seeding.words import singular, words
from worldfleet.runtime.tools import Tool

_SEARCH = re.compile(r"q|query|search(query|text|term|string)?|keywords?|text|term")
_PAGE_SIZE = re.compile(r"limit|perpage|pagesize|max(results|items|records|count)|count|top|size|first|take")
_PAGING = re.compile(f"{_PAGE_SIZE.pattern}|page(number)?|offset|skip|start(at)?|cursor|after|before")
_LARGEST_PAGE = 100
_TIME = re.compile(r"\d{4}-\d\d-\d\d.*")


class Cell(NamedTuple):
    """Of the row that is sought, or of one above it."""

    trail: Trail
    column: str


@dataclass
class Lookup:
    """One way to see rows of an entity."""

    tool: Tool
    entity: Entity
    fixed: dict[Path, Any]
    required: dict[Path, Cell]
    context: dict[Path, Any] = field(default_factory=dict)
    """Text that it must be given, and that has nothing to do with the row."""
    filters: dict[Path, Cell] = field(default_factory=dict)
    searches: list[Path] = field(default_factory=list)
    """Each takes the text by which the row is known."""

    @property
    def outline(self) -> object:
        listed = {path: value for path, value in self.fixed.items() if choices(self.schema(path))}
        return self.tool.name, self.entity, repr(listed), tuple(self.required.items())

    @property
    def largest_page(self) -> dict[Path, int]:
        for name, schema in self.tool.input_schema["properties"].items():
            if isinstance(schema, dict) and _PAGE_SIZE.fullmatch("".join(words(name))):
                return {(name,): int(min(schema.get("maximum", _LARGEST_PAGE), _LARGEST_PAGE))}
        return {}

    def schema(self, path: Path) -> dict[str, Any]:
        return schema_at(self.tool.input_schema, path)


def lookup_of(records: Records, tool: Tool, args: dict[str, Any], shown: Record) -> Lookup:
    lookup, above = Lookup(tool, shown.entity, {}, {}), records.above(shown)
    for path, value in flatten(args):
        needed = is_required(tool.input_schema, path)
        cell = None if _PAGING.fullmatch("".join(words(name_of(path)))) else _cell(above, path, value)
        if _is_search(path) and not choices(lookup.schema(path)):
            if needed:
                lookup.required[path] = Cell((), "")
            else:
                lookup.searches.append(path)
        elif cell:
            # What the schema calls optional may be the only way to name the row, or its owner.
            names = cell.column in (records.follow(shown, cell.trail) or shown).entity.handles
            (lookup.required if needed or (names and not cell.trail) else lookup.filters)[path] = cell
        elif needed or is_mode(tool.input_schema, path):
            is_free = isinstance(value, str) and not (choices(lookup.schema(path)) or _TIME.fullmatch(value))
            (lookup.context if is_free else lookup.fixed)[path] = value
    for path, guess in _guesses(tool, shown.entity):
        if path not in lookup.required and path not in lookup.fixed:
            if guess:
                lookup.filters.setdefault(path, guess)
            elif path not in lookup.searches:
                lookup.searches.append(path)
    return lookup


def _is_search(path: Path) -> bool:
    return bool(_SEARCH.fullmatch("".join(words(name_of(path)))))


def _cell(above: list[tuple[Trail, Record]], path: Path, value: Any) -> Cell | None:
    said, found = words_of(path), []
    for trail, record in above:
        entity = record.entity
        for name, held in record.cells.items():
            if str(held) != str(value) or entity.meaning.columns[name].refers:
                continue
            akin = len(said & set(map(singular, words(name))))
            if name in entity.handles or name == entity.meaning.title:
                role = {singular(word) for column in trail[-1:] for word in words(column)} - {"id"}
                found.append(
                    (1 + akin + 2 * len(said & (entity.words | role)), -len(trail), Cell(trail, name))
                )
            elif akin:
                found.append((akin, -len(trail), Cell(trail, name)))
    return max(found)[2] if found else None


def _guesses(tool: Tool, entity: Entity) -> Iterator[tuple[Path, Cell | None]]:
    """Parameters that no test used, by their names. Whoever uses one sees whether it works."""
    columns = {words(name): name for name in entity.meaning.columns}
    for name in tool.input_schema["properties"]:
        column = columns.get(words(name)) or columns.get((*words(name), "id"))
        if _is_search((name,)):
            yield (name,), None
        elif column and (tie := entity.ties.get(column)) and not tie.crosses:
            yield (name,), Cell((column,), tie.target_column)
        elif column:
            yield (name,), Cell((), column)
