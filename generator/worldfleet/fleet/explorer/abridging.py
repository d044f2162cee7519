"""Cutting values down to what a page can show."""

import math
from typing import Any

PAGE = 50


def abridged(value: Any, longest: int = 20_000, most: int = 500) -> Any:
    """`value` as JSON can hold it, with each text and list that is too long cut, and marked as cut."""
    if isinstance(value, dict):
        return {key: abridged(part, longest, most) for key, part in value.items()}
    if isinstance(value, list):
        rest = [f"… {len(value) - most:,} more"] if len(value) > most else []
        return [abridged(part, longest, most) for part in value[:most]] + rest
    if isinstance(value, bytes):
        value = f"x'{value.hex()}'"
    if isinstance(value, str) and len(value) > longest:
        return f"{value[:longest]}… ({len(value):,} characters)"
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def glimpse(value: Any) -> Any:
    """Enough for one line."""
    return abridged(value, 200, 10)


def page_of(items: list[Any], offset: int) -> dict[str, Any]:
    return {"items": items[offset : offset + PAGE], "total": len(items), "size": PAGE}
