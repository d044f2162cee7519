"""A plain column's values: invented to suit its meaning, then held to what the table says of it."""

from collections.abc import Callable
from copy import deepcopy
from random import Random
from typing import Any

from worldfleet.formats.spec import Schema
from worldfleet.formats.tables import Column, ColumnType
from worldfleet.runtime.seeding import phrases
from worldfleet.runtime.seeding.choices import deal
from worldfleet.runtime.seeding.meanings import Meaning, meaning_of
from worldfleet.runtime.seeding.samples import checker, plain_branch, sample, type_of
from worldfleet.runtime.seeding.sheet import Sheet
from worldfleet.runtime.seeding.texts import formatted
from worldfleet.runtime.seeding.values import invent
from worldfleet.runtime.seeding.vocabulary import vocabulary
from worldfleet.runtime.seeding.words import words

MAX_DEPTH = 4
_TYPES: dict[str, ColumnType] = {
    "integer": "integer",
    "number": "number",
    "boolean": "boolean",
    "array": "list",
    "object": "json",
}


def plain_values(sheet: Sheet, name: str, column: Column, depth: int = 0) -> list[Any]:
    """A value for each row, `None` where it has none. `name` may be that of a property inside a column."""
    rng, shape = sheet.rng("column", name), plain_branch(column.shape or {})
    column = _completed(column, shape)
    meaning = meaning_of(sheet, name, column)
    if column.type == "list":
        values = _lists(sheet, name, column, shape, depth, rng)
    elif column.values:
        return _listed(sheet, column, meaning, rng)
    elif meaning.kind.name == "unknown" and not column.required and not shape.get("properties"):
        values = [None] * len(sheet)
    elif column.type == "json":
        values = _objects(sheet, name, meaning, shape, depth)
    else:
        values = _scalars(sheet, name, column, meaning, rng)
    if not column.required and column.type != "list":
        values = _thinned(sheet, values, meaning.kind.filled, rng)
    if column.shape and (column.type != "list" or type_of(shape) == "array"):
        values = _held_to(column.shape, name, values, rng, required=column.required)
    if column.default is not None:
        values = _defaulted(sheet, values, column.default, meaning, rng)
    return values


def _completed(column: Column, shape: Schema) -> Column:
    """The column, with whatever only its shape says."""
    if not shape:
        return column
    listed = [shape["const"]] if "const" in shape else shape.get("enum")
    more: dict[str, Any] = {}
    if column.type == "json" and ("type" in shape or "items" in shape):
        more["type"] = _TYPES.get(type_of(shape), "text")
    if not column.values and isinstance(listed, list):
        more["values"] = [value for value in listed if value is not None]
    if not column.format and isinstance(shape.get("format"), str):
        more["format"] = shape["format"]
    return column.model_copy(update=more)


def _inner(schema: Any, *, required: bool) -> Column:
    shape = schema if isinstance(schema, dict) and schema else None
    return Column.model_construct(type="json" if shape else "text", shape=shape, required=required)


def _listed(sheet: Sheet, column: Column, meaning: Meaning, rng: Random) -> list[Any]:
    options: list[Any] = [value for value in column.values if value is not None] or column.values
    values = deal(sheet, options, column.default, rng, is_state=meaning.kind.name == "state")
    if any(meaning.kind.name in card.pins for card in sheet.setting.cast.trade.deck(sheet.family)):
        spelled = {words(str(option)): option for option in options}
        pinned = [words(topic.pins.get(meaning.kind.name, "")) for topic in sheet.story.topics]
        values = [spelled.get(pin, value) for pin, value in zip(pinned, values, strict=True)]
    if meaning.kind.name == "unknown" and not column.required and column.default is None:
        firsts = {repr(value): row for row, value in reversed(list(enumerate(values)))}
        kept = set(firsts.values())
        return [value if row in kept or rng.random() < 0.3 else None for row, value in enumerate(values)]
    return values


def _scalars(sheet: Sheet, name: str, column: Column, meaning: Meaning, rng: Random) -> list[Any]:
    if meaning.kind.name == "unknown" and column.format and formatted(column.format, rng):
        return [formatted(column.format, rng) for _ in range(len(sheet))]
    if meaning.kind.name == "state" and column.type == "text":
        states = sheet.family.text.get("state") or meaning.kind.text
        return deal(sheet, _like(column.default, states), column.default, rng, is_state=True)
    return invent(sheet, name, column, meaning, rng)


def _like(default: Any, states: list[str]) -> list[str]:
    """The states, spelled as the default is. The default stands for the first."""
    if not isinstance(default, str) or not default:
        return states
    spell: Callable[[str], str] = str.upper if default.isupper() else str.lower
    spelled = [state.replace("_", " ").title() if default.istitle() else spell(state) for state in states]
    return spelled if default in spelled else [default, *spelled[1:]]


def _lists(sheet: Sheet, name: str, column: Column, shape: Schema, depth: int, rng: Random) -> list[Any]:
    item = _inner(shape.get("items") if type_of(shape) == "array" else shape, required=True)
    item = item.model_copy(update={"values": column.values, "format": column.format})
    item = _completed(item, plain_branch(item.shape or {}))
    meaning = meaning_of(sheet, name, item)
    if item.type == "text" and not meaning.kind.text and meaning.kind.entries:
        item.type = "json"
    described = item.values or (item.type == "json" and plain_branch(item.shape or {}).get("properties"))
    obscure = meaning.kind.name == "unknown" and not described
    if depth >= MAX_DEPTH or (obscure and not column.required):
        return [None] * len(sheet)
    firsts = plain_values(sheet, name, item, depth + 1)
    # Other rows' items serve as more of the same sort, unless they say something about their own row.
    general = item.values or meaning.kind.name in ("tag", "event", "permission", "other", "other_id")
    sizes = (0, 1, 1, 2) if general or meaning.detail in ("guest", "user", "cc", "reviewer") else (0,)
    lists = []
    for first in firsts:
        items = [first, *(deepcopy(rng.choice(firsts)) for _ in range(rng.choice(sizes)))]
        lists.append(list({repr(one): one for one in items if one is not None}.values()))
    return _thinned(sheet, lists, 1 if column.required else min(meaning.kind.filled, 0.75), rng)


def _objects(sheet: Sheet, name: str, meaning: Meaning, shape: Schema, depth: int) -> list[Any]:
    properties, required = shape.get("properties"), shape.get("required")
    if not isinstance(properties, dict) or not properties:
        required = sheet.family.text.get(f"{meaning.kind.name}_entries") or meaning.kind.entries
        properties = {key: _entry_shape(key) for key in required}
    # `dateTime` inside `start`, and `name` inside `assignee`, depend on where they are. Other entries do not.
    prefix = f"{name}_" if meaning.detail or meaning.kind.name in ("moment", "address") else ""
    timed = any(words(key) == ("date", "time") for key in properties)
    columns = {}
    for key, schema in properties.items() if depth < MAX_DEPTH else ():
        inner = _inner(schema, required=isinstance(required, list) and key in required)
        option = type_of(inner.shape or {}) == "boolean" or (timed and key == "date")
        if inner.required or not option:
            columns[key] = plain_values(sheet, prefix + key, inner, depth + 1)
    return [
        {key: cells[row] for key, cells in columns.items() if cells[row] is not None}
        for row in range(len(sheet))
    ]


def _entry_shape(key: str) -> Schema | None:
    kind = next(vocabulary().kinds_named(words(key)), None)
    return {"type": "number"} if kind and kind.make in ("money", "quantity") else None


def _thinned(sheet: Sheet, values: list[Any], filled: float, rng: Random) -> list[Any]:
    if filled == 1:
        return [None if value == {} else value for value in values]
    edges = sheet.life.edges if filled > 0.5 else ()
    return [
        value if value != {} and (row in edges or rng.random() < filled) else None
        for row, value in enumerate(values)
    ]


def _held_to(shape: Schema, name: str, values: list[Any], rng: Random, *, required: bool) -> list[Any]:
    accepts, limit = checker(shape), plain_branch(shape).get("maxLength")
    hopeless = False
    for row, value in enumerate(values):
        if (value is None and not required) or (value is not None and accepts(value)):
            continue
        respelled = _respellings(value, limit if isinstance(limit, int) else None)
        found = next((text for text in respelled if accepts(text)), None)
        if found is None and not hopeless:
            found = sample(shape, rng, name)
            hopeless = not accepts(found)
        values[row] = found if not hopeless else value if required else None
    return values


def _respellings(value: Any, limit: int | None) -> list[str]:
    if not isinstance(value, str):
        return []
    styled = [phrases.STYLES[style](value) for style in ("slug", "snake", "constant", "initials")]
    return [text[:limit].rstrip(" -_") for text in (value, value.lstrip("#+"), *styled)]


def _defaulted(sheet: Sheet, values: list[Any], default: Any, meaning: Meaning, rng: Random) -> list[Any]:
    kind = meaning.kind
    if kind.make == "flag" and not (default and meaning.detail not in vocabulary().cues["normal"]):
        share = 0.0
    else:
        telling = kind.make in ("time", "money", "own_id") or any("{" in phrase for phrase in kind.text)
        share = 0.0 if (telling and not kind.shared) or kind.name == "state" else 0.75
    edges = sheet.life.edges if share else ()
    return [
        deepcopy(default) if value is None or row in edges or rng.random() < share else value
        for row, value in enumerate(values)
    ]
