"""Making values differ that must, while they still look like what they are."""

import re
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any

Vary = Callable[[int, Any, int], Any]
"""From a row, its value and a number not tried before, another value."""


def separate(values: list[Any], scopes: list[list[list[Any]]], settled: set[int], vary: Vary) -> None:
    """Change `values` until no two rows agree on theirs and on all the columns of any one scope.

    The `settled` rows keep their values.
    """
    seen: set[tuple[Any, ...]] = set()
    tried: dict[Any, int] = {}

    def keys(row: int, value: Any) -> list[tuple[Any, ...]]:
        own = _folded(value)
        return [(at, own, *[_folded(cells[row]) for cells in scope]) for at, scope in enumerate(scopes)]

    for row in sorted(settled):
        seen.update(keys(row, values[row]))
    for row, value in enumerate(values):
        if row in settled or value is None:
            continue
        first = found = keys(row, value)
        while values[row] is not None and not seen.isdisjoint(found):
            # Remembering the count keeps a million rows of one title linear.
            clash = next((key for key in first if key in seen), first[0])
            tried[clash] = tried.get(clash, 1) + 1
            values[row] = vary(row, value, tried[clash])
            found = keys(row, values[row])
        seen.update(found)


def numbered(value: Any, number: int) -> Any:
    """`value`, told apart by `number`: `ana2@example.com`, `api-2`, `Roadmap 2`."""
    if isinstance(value, int | float):
        return value + number - 1
    if isinstance(value, list):
        return [*value, number]
    if isinstance(value, dict):
        return {**value, "number": number}
    if re.match(r"[12]\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])", value):
        day = date.fromisoformat(value[:8] + "01") + timedelta(int(value[8:10]) + number - 2)
        return day.isoformat() + value[10:]
    if mail := re.fullmatch(r"([^@\s]+)(@\S+)", value):
        return f"{mail[1]}{number}{mail[2]}"
    if "/" not in value and (host := re.fullmatch(r"([\w-]+)((?:\.[a-z]\w*)+)", value)):
        return f"{host[1]}-{number}{host[2]}"
    if value.isalnum() and (value.isupper() or value.isdigit()):
        return f"{value}{number}"
    return f"{value}{' ' if ' ' in value or value.istitle() else '_' if '_' in value else '-'}{number}"


def _folded(value: Any) -> Any:
    if isinstance(value, str):
        return value.casefold()
    return repr(value) if isinstance(value, list | dict) else value
