"""JSON values as data sets: lists of objects, wherever a document keeps them."""

import math
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from worldfleet.formats.counting import counted
from worldfleet.formats.errors import BadInput
from worldfleet.harvest.data.dataset import Dataset
from worldfleet.harvest.parsing import encodable
from worldfleet.runtime.db.cells import quoted

_WRAPPERS = frozenset({"data", "items", "results", "records", "rows", "value", "values", "result", "tables"})
_DEEPEST = 30


def datasets_in(name: str, origin: str, value: Any) -> list[Dataset]:
    """Each table that a document holds. One that holds none, and is an object, is a single row."""
    left: list[str] = []
    found = list(_find(name, origin, value, left, depth=3))
    if not found:
        if not isinstance(value, dict) or not value:
            raise BadInput(
                f"{origin}: holds no records", 'write a list of objects: [{"id": 1, "name": "Ada"}]'
            )
        return [from_records(name, origin, [value])]
    if left:
        found[0].notes.append(
            f"{origin}: left out what is no list of records: {', '.join(map(quoted, left[:8]))}"
        )
    return found


def from_records(name: str, origin: str, records: Sequence[Any], lines: Sequence[int] = ()) -> Dataset:
    dataset = Dataset(name, origin, {}, lines)
    for at, record in enumerate(records):
        if not isinstance(record, Mapping):
            raise BadInput(
                f"{dataset.place(at)}: {quoted(record)} is not an object", 'write it as {"column": value}'
            )
    unbounded: list[float] = []
    keys = dict.fromkeys(key for record in records for key in record)
    dataset.check_density(len(records), len(keys), sum(map(len, records)))
    for key in keys:
        try:
            dataset.columns[_text(str(key))] = [clean(record.get(key), unbounded) for record in records]
        except RecursionError:
            raise BadInput(f"{origin}: {quoted(key)} is over {_DEEPEST} levels deep", "flatten it") from None
    if unbounded:
        dataset.notes.append(f"{origin}: left {counted(len(unbounded), 'infinite number')} empty")
    return dataset


def clean(value: Any, unbounded: list[float], depth: int = _DEEPEST) -> Any:
    """`value` as JSON can hold it. The infinities that it had are added to `unbounded`."""
    if isinstance(value, str):
        return value if value.isascii() else _text(value)
    if isinstance(value, float) and not math.isfinite(value):
        unbounded += [value] * math.isinf(value)
        return None
    if value is None or isinstance(value, int | float):
        return value
    if not depth:
        raise RecursionError
    if isinstance(value, Mapping):
        return {_text(str(key)): clean(item, unbounded, depth - 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [clean(item, unbounded, depth - 1) for item in value]
    return f"0x{value.hex()}" if isinstance(value, bytes) else str(value)


def _text(text: str) -> str:
    return unicodedata.normalize("NFC", encodable(text))


def _find(name: str, origin: str, value: Any, left: list[str], depth: int) -> Iterator[Dataset]:
    if (records := _records(value)) is not None:
        yield from_records(name, origin, records)
    elif isinstance(value, dict) and depth:
        for key, inner in value.items():
            own, place = (name, origin) if key.lower() in _WRAPPERS else (key, f"{origin} ({_text(key)})")
            if found := list(_find(own, place, inner, [], depth - 1)):
                yield from found
            else:
                left.append(key)


def _records(value: Any) -> list[Any] | None:
    """`value` as a list of objects, if it is that or another usual way of writing a table."""
    if isinstance(value, list):
        if value and all(isinstance(row, list) for row in value):
            return _zipped(value[0], value[1:])
        return value if any(isinstance(row, dict) for row in value) else None
    if not isinstance(value, dict):
        return None
    if isinstance(names := value.get("columns"), list):
        return _zipped(names, value.get("data", value.get("rows")))
    parts = list(value.values())
    if len(parts) < 2:
        return None
    if all(isinstance(part, list) and part and len(part) == len(parts[0]) for part in parts):
        flat = not any(isinstance(cell, dict | list) for part in parts for cell in part)
        return _zipped(list(value), [list(row) for row in zip(*parts, strict=True)]) if flat else None
    if not all(isinstance(part, dict) and part.keys() & parts[0].keys() for part in parts):
        return None
    if all(key.isdigit() and part.keys() == parts[0].keys() for part in parts for key in part):
        return [{name: part[row] for name, part in value.items()} for row in parts[0]]
    if any(_records(inner) for key, inner in parts[0].items() if key.lower() in _WRAPPERS):
        return None
    return [{"key" if part.get("id", key) != key else "id": key, **part} for key, part in value.items()]


def _zipped(names: list[Any], rows: Any) -> list[Any] | None:
    if not isinstance(rows, list) or not all(isinstance(name, str) for name in names):
        return None
    if len(set(names)) < len(names) or not all(
        isinstance(row, list) and len(row) == len(names) for row in rows
    ):
        return None
    return [dict(zip(names, row, strict=True)) for row in rows]
