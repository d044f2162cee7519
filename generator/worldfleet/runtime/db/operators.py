"""The entries of an update's values that are instructions: Mongo's operators, and `$field` with `$value`."""

from collections.abc import Callable, Mapping
from typing import Any

from worldfleet.formats.errors import Refusal
from worldfleet.runtime.db import compare, writes
from worldfleet.runtime.db.cells import as_list, as_number, as_text, quoted
from worldfleet.runtime.db.limits import VALUE_DEPTH, admitted
from worldfleet.runtime.db.records import Records, Row
from worldfleet.runtime.db.shapes import Shape


def expanded(records: Records, shape: Shape, row: Row | None, given: Mapping[str, Any]) -> dict[str, Any]:
    """`given` as plain values. `row` is what the operators start from."""
    values = dict(given)
    if "$field" in values or "$value" in values:
        field, value = values.pop("$field", None), values.pop("$value", None)
        values[_field(shape, field)] = value
    for word, changes in given.items():
        if word in _OPERATORS or (word in values and word.startswith("$") and isinstance(changes, dict)):
            del values[word]
            if word not in _OPERATORS or not isinstance(changes, dict):
                raise Refusal(
                    f"{quoted(word)} cannot be applied. Give an object under one of {', '.join(_OPERATORS)}."
                )
            for path, change in changes.items():
                _apply(records, shape, row, values, word, path, change)
            admitted(values)
    return values


def _field(shape: Shape, field: Any) -> str:
    if compare.is_empty(field):
        raise Refusal("The call gives a value, but no field for it. Name the field too.")
    if shape.column(as_text(field)) == shape.key:
        raise Refusal(f"The {shape.key} of a {shape.noun} cannot be changed. Name another field.")
    return as_text(field)


def _apply(
    records: Records, shape: Shape, row: Row | None, values: dict[str, Any], word: str, path: str, change: Any
) -> None:
    head, *steps = path.split(".", VALUE_DEPTH)
    name = shape.column(head) or head
    held = values.get(name)
    if row and name not in values:
        extras = writes.extras(row) if shape.has_extra else {}
        held = row[name] if name in shape.columns else extras.get(name)
    if word == "$pull" and name in shape.references and not isinstance(change, dict):
        named = {name: change}
        writes.resolve(records, shape, named, row, creating=False)
        change = {"$in": as_list(named[name])}
    values[name] = _within(held, steps, lambda old: _OPERATORS[word](old, change, records))


def _within(held: Any, steps: list[str], edit: Callable[[Any], Any]) -> Any:
    if not steps:
        return edit(held)
    step, rest = steps[0], steps[1:]
    if isinstance(held, list) and step in map(str, range(len(held))):
        return [_within(item, rest, edit) if str(place) == step else item for place, item in enumerate(held)]
    if held is not None and not isinstance(held, dict):
        raise Refusal(f"{quoted(held)} has no entry {quoted(step)}. Give the path of a field in an object.")
    entries = dict(held or {})
    entries[step] = _within(entries.get(step), rest, edit)
    if entries[step] is None:
        del entries[step]
    return entries if entries or held is not None else None


def _increased(held: Any, change: Any, _: Records) -> Any:
    start, step = as_number(held or 0), as_number(change)
    if start is None or step is None:
        raise Refusal(f"$inc cannot add {quoted(change)} to {quoted(held)}. Use it on numbers.")
    return start + step


def _pushed(held: Any, change: Any, _: Records) -> Any:
    several = isinstance(change, dict) and list(change) == ["$each"]
    return [*_items(held), *(as_list(change["$each"]) if several else [change])]


def _pulled(held: Any, change: Any, records: Records) -> Any:
    checks = []
    tests = isinstance(change, dict) and any(word.startswith("$") for word in change)
    for word, wanted in change.items() if tests else [("$eq", change)]:
        if word[1:] in compare.ORDERINGS:
            checks.append(compare.ordered(word[1:], wanted, records.now))
        elif word in ("$eq", "$in"):
            checks.append(compare.equal_to(wanted, records.now))
        else:
            raise Refusal(f"$pull cannot test {quoted(word)}. Give a value, $in, or a bound such as $gt.")
    return held and [item for item in _items(held) if not all(holds(item) for holds in checks)]


def _items(held: Any) -> list[Any]:
    if held is not None and not isinstance(held, list):
        raise Refusal(f"{quoted(held)} is not a list. Use $set to replace it.")
    return held or []


_OPERATORS: dict[str, Callable[[Any, Any, Records], Any]] = {
    "$set": lambda held, change, _: change,
    "$unset": lambda held, change, _: None,
    "$inc": _increased,
    "$push": _pushed,
    "$pull": _pulled,
}
