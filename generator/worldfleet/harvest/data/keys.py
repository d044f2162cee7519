"""Which column identifies a row, and how the next row's key is made."""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

from worldfleet.harvest.data.dataset import Dataset
from worldfleet.harvest.data.naming import noun, stem, vocabulary, without_id

_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_NUMBERED = re.compile(r"([A-Za-z][A-Za-z_-]{0,11})([0-9]{1,15})")
_MOST_PARTS = 3


def are_distinct(*columns: Sequence[Any]) -> bool:
    """Whether no two rows agree on all of `columns`. As in SQL, a row with an empty one agrees with none."""
    if len(columns) == 1:
        held = [str(cell) for cell in columns[0] if cell is not None]
    else:
        held = [repr(row) for row in zip(*columns, strict=True) if None not in row]
    return len(set(held)) == len(held)


def can_identify(cells: Sequence[Any]) -> bool:
    return all(type(cell) in (int, str) or cell is None for cell in cells) and are_distinct(cells)


def id_columns(dataset: Dataset) -> list[str]:
    """The columns whose names say that they identify this data set's own rows, likeliest first."""
    own = stem("_".join(noun(dataset.name)))
    ranked = []
    for at, name in enumerate(dataset.columns):
        said = stem(name)
        about = without_id(said)
        if said == ("sku",) or (about != said and "".join(about) in ("", "".join(own), own[-1])):
            ranked.append(("id" not in said, at, name))
        elif name == f"{''.join(own)}id":
            ranked.append((False, at, name))
    return [name for *_, name in sorted(ranked)]


def find_key(dataset: Dataset, datasets: Mapping[str, Dataset]) -> str | None:
    """The one column that identifies each row, if there is one. A few rows may lack a numeric id."""
    if dataset.key:
        return dataset.key[0] if len(dataset.key) == 1 and _is_key(dataset.columns[dataset.key[0]]) else None
    others = [other for other in datasets.values() if other is not dataset]
    # That it is distinct today does not make another table's id this one's key.
    foreign = {stem("_".join(noun(other.name))) for other in others if noun(other.name) != noun(dataset.name)}
    if named := [name for name in id_columns(dataset) if without_id(stem(name)) not in foreign]:
        return next((name for name in named if _is_key(dataset.columns[name])), None)
    first = next(iter(dataset.columns))
    said, own = stem(first), noun(dataset.name)
    if without_id(said) in foreign:
        return None
    is_id = without_id(said) != said or first in vocabulary("labels")
    is_cited = any(stem(name) == own for other in others for name in other.columns)
    by_name = is_cited and all(type(cell) is str for cell in dataset.columns[first])
    return first if (is_id or by_name) and _is_key(dataset.columns[first]) else None


def _is_key(cells: Sequence[Any]) -> bool:
    gaps = cells.count(None)
    complete = not gaps or (gaps * 2 < len(cells) and key_template(cells) is not None)
    return complete and "" not in cells and can_identify(cells)


def composite_key(dataset: Dataset, references: Sequence[str]) -> list[str]:
    """The leading columns that identify a row together: references, or one and a position within it."""
    if dataset.key:
        return dataset.key if len(dataset.key) > 1 else []
    leading = list(dataset.columns)[:_MOST_PARTS]
    parts = [name for name in leading if name in references or without_id(stem(name)) != stem(name)]
    # Two references make a link only if the table has no time of its own: a reader may borrow a book twice.
    if dataset.formats or not set(parts).intersection(references):
        return []
    for size in range(2, len(parts) + 1):
        for group in combinations(parts, size):
            cells = [dataset.columns[name] for name in group]
            if all(None not in column for column in cells) and are_distinct(*cells):
                return list(group)
    return []


def key_template(cells: Sequence[Any]) -> str | None:
    """A template that carries on from these keys, if they follow a pattern."""
    keys = [cell for cell in cells if cell is not None]
    if all(type(key) is int for key in keys):
        return _after(keys, len(cells), gaps=len(keys) < len(cells))
    if all(_UUID.fullmatch(str(key)) for key in keys):
        return "{uuid}"
    numbered = [found for key in keys if (found := _NUMBERED.fullmatch(str(key)))]
    if len(numbered) < len(keys) or len({found[1] for found in numbered}) > 1:
        return None
    prefix, digits = numbered[0][1], [found[2] for found in numbered]
    if any(one.startswith("0") for one in digits):
        return f"{prefix}{{n:{len(digits[0])}}}"
    return prefix + _after([int(one) for one in digits], len(cells), gaps=len(keys) < len(cells))


def _after(numbers: Sequence[int], rows: int, *, gaps: bool) -> str:
    """`{n}` counts rows, so the base is what lifts the next row above the highest number."""
    base = max(numbers, default=0) - (0 if gaps else rows)
    return f"{{n+{base}}}" if base > 0 else "{n}"
