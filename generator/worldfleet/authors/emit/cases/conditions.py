"""Values that meet a condition, and values that do not."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from worldfleet.authors import parameters
from worldfleet.authors.emit.cases.scene import Scene
from worldfleet.authors.emit.listing import EVERYTHING
from worldfleet.formats.blueprint import TOGGLES
from worldfleet.formats.spec import Schema
from worldfleet.formats.tables import Column, Table
from worldfleet.runtime.db.cells import as_boolean, as_list, as_number, coerce
from worldfleet.runtime.db.compare import spaced
from worldfleet.runtime.seeding.samples import fits

RANGES = ("gt", "gte", "lt", "lte")
_YEARS = (2041, 2042, 2043, 2044, 2045)
_PAST, _FUTURE = "1981-01-01T00:00:00Z", "2091-01-01T00:00:00Z"
_SCALES: tuple[tuple[Any, ...], ...] = (
    tuple(f"{year}-03-15T12:00:00Z" for year in _YEARS),
    tuple(f"{year}-03-15" for year in _YEARS),
    tuple(f"{year}-03-15T12:00:00" for year in _YEARS),
    tuple(f"{year}-03-15 12:00:00" for year in _YEARS),
)
_NUMBERS: tuple[tuple[Any, ...], ...] = tuple(
    tuple(form(middle + step * n) for n in range(-2, 3))
    for middle, step in ((2_000_000_000, 1_000_000), (50, 10), (3, 1), (0.5, 0.125))
    for form in (type(middle), str)
)


class Probe(NamedTuple):
    """A condition's value, with contents of the column that meet it and that do not."""

    value: Any
    meeting: list[Any]
    failing: list[Any]


def split(condition: str) -> tuple[str, str]:
    column, _, comparison = condition.partition("__")
    return column, comparison or "eq"


def meeting(scene: Scene, table: Table, conditions: dict[str, Any]) -> dict[str, Any]:
    """Values for a row that meets every one of these fixed conditions."""
    values = {}
    for condition, value in conditions.items():
        avoid = toggled(table, split(condition)[0], conditions)
        values.update(_side(scene, table, condition, value, avoid, meets=True))
    return values


def failing(scene: Scene, table: Table, condition: str, value: Any) -> dict[str, Any]:
    """The value that makes a row fail a fixed condition."""
    return _side(scene, table, condition, value, [], meets=False)


def toggled(table: Table, name: str, conditions: Iterable[str]) -> list[Any]:
    """The values of the column that toggles among `conditions` name."""
    named = [comparison.partition(":")[2] for own, comparison in map(split, conditions) if own == name]
    choices = {spaced(choice): choice for choice in table.columns[name].values}
    return [choices.get(spaced(value), value) for value in named if value]


def _side(
    scene: Scene, table: Table, condition: str, value: Any, avoid: list[Any], *, meets: bool
) -> dict[str, Any]:
    name, comparison = split(condition)
    column = table.columns[name]
    if (word := comparison.partition(":")[0]) in (*TOGGLES, "present"):
        marked = meets == (word == "only" or (word == "present" and bool(as_boolean(value))))
        by_default = column.default in avoid if ":" in comparison else column.default
        if meets and not marked and not by_default and word != "present":
            return {}
        return {name: _mark(scene, table, condition, marked, avoid)}
    if comparison in RANGES:
        above, number = comparison.startswith("g") == meets, as_number(value)
        if number is None:
            return {name: _FUTURE if above else _PAST}
        return {name: number + 1 if above else number - 1}
    choices = value if isinstance(value, list) and value else [value]
    if meets == (comparison != "ne"):
        return {name: choices[0]}
    return {name: scene.other(name, column, [*choices, *as_list(value)])}


def _mark(scene: Scene, table: Table, condition: str, marked: bool, avoid: Sequence[Any]) -> Any:
    """What the column holds in a row that a toggle is about, or in one that it is not."""
    name, comparison = split(condition)
    column = table.columns[name]
    if named := toggled(table, name, [condition]):
        if not marked:
            return scene.other(name, column, [*named, *avoid])
        if column.refers:
            target = scene.tables[column.refers]
            named = [scene.row(column.refers, {target.title or target.key: named[0]}).key]
        return named if column.type == "list" else coerce(column, named[0])
    if column.type == "boolean" and comparison != "present":
        return marked
    return scene.other(name, column, avoid) if marked else None


def probe(scene: Scene, table: Table, condition: str, schema: Schema, avoid: list[Any]) -> Probe | None:
    """What a filter's parameter could be, unless no value that `schema` accepts makes a condition."""
    name, comparison = split(condition)
    column = table.columns[name]
    if comparison in RANGES:
        if (points := scale(column, schema)) is None:
            return None
        _, low, middle, high, _ = points
        sides = {"gt": ([high], [middle]), "gte": ([middle, high], [low])}
        sides |= {"lt": ([low], [middle]), "lte": ([middle, low], [high])}
        return Probe(middle, *sides[comparison])
    if (word := comparison.partition(":")[0]) in (*TOGGLES, "present"):
        on, keeps = word != "include", word in ("only", "present")
        value = next((value for value in (on, str(on).lower(), int(on)) if fits(schema, value)), None)
        marks = [[_mark(scene, table, condition, marked, avoid)] for marked in (keeps, not keeps)]
        return None if value is None else Probe(value, *marks)
    value, held = scene.given(table, name, schema, [*avoid, *EVERYTHING])
    if isinstance(value, list) and column.type != "list" and not column.refers:
        held = coerce(column, value[0]) if value else None
    other = scene.other(name, column, [held, *value] if isinstance(value, list) else [held])
    if comparison == "ne":
        return Probe(value, [other], [held])
    if comparison in ("contains", "prefix") and isinstance(held, str) and not column.refers:
        if comparison == "contains":
            return Probe(value, [f"the {held} one"], [other])
        return Probe(value, [f"{held} one"], [f"the {held}"])
    return Probe(value, [held], [other])


def scale(column: Column, schema: Schema) -> tuple[Any, ...] | None:
    """Five rising values that `schema` accepts, and that compare as times or as numbers."""
    numeric = column.type in ("integer", "number")
    if parameters.plain(schema).get("enum"):
        return None
    scales = (*_NUMBERS, *_SCALES) if numeric else (*_SCALES, *_NUMBERS)
    return next((points for points in scales if all(fits(schema, point) for point in points)), None)
