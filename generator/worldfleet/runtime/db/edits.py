"""The `merge`, `add` and `remove` of `db.update`, as the values that they leave."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any

from worldfleet.formats.errors import ToolFault
from worldfleet.formats.tables import EXTRA
from worldfleet.runtime.db import writes
from worldfleet.runtime.db.cells import as_list, as_text, from_json, leaves
from worldfleet.runtime.db.compare import folded
from worldfleet.runtime.db.records import Records, Row

Edit = Callable[[Any, Any], Any]


def apply(records: Records, row: Row, values: writes.Values, verb: str, given: Mapping[str, Any]) -> None:
    """Put in `values` what `verb` makes of each column in `given`."""
    shape, edit = row.shape, _EDITS[verb]
    changes = writes.by_column(shape, [{name: value for name, value in given.items() if value is not None}])
    for name, change in changes.pop(EXTRA, {}).items():
        held = (writes.extras(row) | values.setdefault(EXTRA, {})).get(name)
        if held is not None or verb != "remove":
            values[EXTRA][name] = edit(held, change)
    for name in list(changes):
        if verb == "add" and shape.columns[name].type == "text" and name not in shape.references:
            held = values[name] if name in values else row[name]
            lines = [as_text(line) for line in leaves([held, changes.pop(name)]) if line != ""]
            values[name] = "\n".join(lines) if lines else held
        elif shape.columns[name].type not in (("json",) if verb == "merge" else ("list", "json")):
            raise ToolFault(
                f'`{verb}` cannot change "{name}" of "{shape.name}", a {shape.columns[name].type} column',
                f"give the column the type {'json' if verb == 'merge' else 'list'}, or set it as a value",
            )
    writes.resolve(records, shape, changes, row, creating=verb != "remove")
    for name, change in changes.items():
        held = values[name] if name in values else row[name]
        if held is not None or verb != "remove":
            values[name] = (_KEY_EDITS if name in shape.references else _EDITS)[verb](held, change)


def _merge(held: Any, change: Any) -> Any:
    """As in RFC 7386: objects are merged at every depth, and null removes an entry."""
    under, over = ((from_json(part) if isinstance(part, str) else part) for part in (held, change))
    return _laid_over(under, over) if isinstance(over, dict) else change


def _laid_over(held: Any, change: Any) -> Any:
    if not isinstance(change, dict):
        return change
    entries = dict(held) if isinstance(held, dict) else {}
    for name, value in change.items():
        if value is None:
            entries.pop(name, None)
        else:
            entries[name] = _laid_over(entries.get(name), value)
    return entries


def _add(held: Any, change: Any, spell: Callable[[Any], str] = folded) -> list[Any]:
    items = as_list(held)
    present = set(map(spell, items))
    for item in as_list(change):
        if spell(item) not in present:
            present.add(spell(item))
            items.append(item)
    return items


def _remove(held: Any, change: Any, spell: Callable[[Any], str] = folded) -> list[Any]:
    """An object also goes if one of its values is given, or an object that is part of it."""
    given = [change, *as_list(change)]
    unwanted = set(map(spell, given))
    parts: dict[tuple[str, ...], set[Hashable]] = {}
    for part in given:
        if isinstance(part, dict) and part:
            parts.setdefault(tuple(part), set()).add(_frozen(list(part.values())))

    def goes(item: Any) -> bool:
        if not isinstance(item, dict):
            return spell(item) in unwanted
        named = not unwanted.isdisjoint(map(spell, item.values()))
        return named or any(
            all(map(item.__contains__, names)) and _frozen([item[name] for name in names]) in values
            for names, values in parts.items()
        )

    return [item for item in as_list(held) if not goes(item)]


def _frozen(value: Any) -> Hashable:
    """Equal where the values are."""
    if isinstance(value, dict):
        return frozenset((name, _frozen(item)) for name, item in value.items())
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


_EDITS: dict[str, Edit] = {"merge": _merge, "add": _add, "remove": _remove}
_KEY_EDITS: dict[str, Edit] = {
    "merge": _merge,
    "add": lambda held, change: _add(held, change, as_text),
    "remove": lambda held, change: _remove(held, change, as_text),
}
