"""Qualifiers that are not fields: `is:open`, `has:attachment`, `no:assignee`, `after:2026-01-01`."""

import re
from collections.abc import Callable

from worldfleet.runtime.db.compare import folded
from worldfleet.runtime.db.fields import Field
from worldfleet.runtime.db.query.tree import All, AnyOf, Node, Not, Test
from worldfleet.runtime.db.shapes import Shape, loose

_STATE_LIKE = re.compile(
    r"(?:state|status|type|kind|visibility|label|tag|folder|mailbox|category)(?:s|ids?)?$"
)
_OPPOSITES = {"public": "private", "private": "public", "open": "closed", "closed": "open"}
_SINCE = {"after": "gte", "since": "gte", "newer": "gte", "newerthan": "gte", "on": "eq", "during": "eq"}
_SINCE |= {"before": "lt", "until": "lte", "older": "lt", "olderthan": "lt"}

Find = Callable[[str], Field | None]


def rewritten(shape: Shape, test: Test, find: Find) -> Node | None:
    """What `test` means in terms of fields, if it is such a qualifier."""
    word, value = loose(test.field), test.value
    if test.comparison not in ("has", "eq") or not isinstance(value, str):
        return None
    own = shape.column(test.field)
    if word in ("is", "type", "object") and not (own and _declares(shape, own, value)):
        if shape.is_called(value):
            return All([])
        if word != "is" and find(test.field):
            return None
    if own:
        return None
    if word in ("is", "in", "type", "object"):
        return All([]) if word == "in" and loose(value) in ("anywhere", "all") else _state(shape, value, find)
    if word in ("has", "exists"):
        return Test(value, "set")
    if word in ("no", "missing"):
        return Not(Test(value, "set"))
    if word in _SINCE:
        if word.endswith("than"):
            value = "-" + re.sub(r"m$", "mo", value)
        return Test("date", _SINCE[word], value)
    return None


def _declares(shape: Shape, column: str, value: str) -> bool:
    return value.casefold() in map(folded, shape.columns[column].values)


def _state(shape: Shape, value: str, find: Find) -> Node | None:
    opposite = _OPPOSITES.get(value.lower()) or (
        value[2:] if value.lower().startswith("un") else f"un{value}"
    )
    if meant := _declared(shape, value, find):
        return meant
    states: list[Node] = [
        Test(name, "eq", value) for name in shape.visible if _STATE_LIKE.search(loose(name))
    ]
    if meant := _declared(shape, opposite, find):
        return AnyOf([*states, Not(meant)])
    if any(shape.shapes[name].is_called(value) for name in shape.shapes.tables):
        return AnyOf(states)
    if _tells_a_state(find(value)):
        states.append(Test(value, "set"))
    return AnyOf(states) if states else None


def _declared(shape: Shape, value: str, find: Find) -> Node | None:
    """The test for `value` as one of a column's choices, or as a boolean column."""
    if columns := [name for name in shape.visible if _declares(shape, name, value)]:
        states = [name for name in columns if _STATE_LIKE.search(loose(name))]
        return AnyOf([Test(name, "eq", value) for name in states or columns])
    field = find(value)
    boolean = field and field.shape and field.column and field.shape.columns[field.column].type == "boolean"
    return Test(value, "set") if boolean else None


def _tells_a_state(field: Field | None) -> bool:
    """`is:merged` holds where `merged_at` is set."""
    return field is not None and not (
        field.shape and field.column in (field.shape.key, field.shape.table.title)
    )
