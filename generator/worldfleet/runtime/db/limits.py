"""How much one call may ask of `db`, and which values it can hold. `docs/db.md` lists these."""

from typing import Any

from worldfleet.formats.errors import Refusal, ToolFault
from worldfleet.runtime.values import TooDeep, Unfit, Unusable, as_json

ROW_CHARACTERS = 1_000_000
RESULT_CHARACTERS = 8_000_000
BATCH_ITEMS = 1_000
LIST_ITEMS = 10_000
DEFAULT_PAGE_ROWS = 50
PAGE_ROWS = 1_000
VALUE_DEPTH = 40
QUERY_CHARACTERS = 10_000
QUERY_DEPTH = 20
CONDITIONS = 100


def admitted(values: object, deepest: int = VALUE_DEPTH) -> Any:
    """A copy of a list or dictionary of values, in JSON's types. Raises `Refusal` or `ToolFault`."""
    try:
        return as_json(values, deepest + 1)
    except TooDeep:
        raise Refusal(f"A value is nested more than {deepest} deep. Send a flatter one.") from None
    except Unusable as unusable:
        raise Refusal(f"A value {unusable}. Send another.") from None
    except Unfit as unfit:
        hint = "give text, numbers, booleans, None, lists or dictionaries, and no more than it needs"
        raise ToolFault(f"what db was given {unfit}", hint) from None
