"""Making one call into many."""

from collections.abc import Sequence
from typing import Any

from worldfleet.formats.errors import Refusal
from worldfleet.runtime.db.limits import BATCH_ITEMS


def paired(parts: Sequence[Any]) -> list[list[Any]] | None:
    """`parts` once for each item of the lists among them, or `None` if there are no lists."""
    lengths = {len(part) for part in parts if type(part) is list}
    if not lengths:
        return None
    if len(lengths) > 1:
        sizes = " and ".join(map(str, sorted(lengths)))
        raise Refusal(f"The lists have {sizes} items, so they cannot be paired. Give lists of one length.")
    if (length := lengths.pop()) > BATCH_ITEMS:
        raise Refusal(f"A batch has at most {BATCH_ITEMS:,} items, not {length:,}. Send it in parts.")
    return [[part[i] if type(part) is list else part for part in parts] for i in range(length)]
