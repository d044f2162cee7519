"""Reading a call's arguments by path."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from worldfleet.formats.errors import Refusal, ToolFault
from worldfleet.runtime.db.batches import paired
from worldfleet.runtime.db.cells import as_list, from_json, quoted
from worldfleet.runtime.db.limits import admitted

Values = dict[str, Any]
Picked = Sequence[tuple[str | None, str]]
"""Paths, each with its column, or `None` if it spreads an object."""

_LONGEST_NAME = 200
_OPENS_JSON = re.compile(r"""\s*(\{\s*["'}]|\[\s*[\[{"'])""")


def pick(args: Any, fields: Sequence[Any]) -> Values | list[Values]:
    if type(args) is dict:
        values = {}
        for field in fields:
            if type(field) is not str or len(field) > _LONGEST_NAME or not field.isidentifier():
                break
            if (value := args.get(field)) is not None:
                values[field] = value
        else:
            return values
    picked: list[tuple[str | None, str]] = []
    for field in admitted(fields):
        for column, path in field.items() if isinstance(field, dict) else [(None, field)]:
            if not isinstance(path, str) or not path:
                raise ToolFault(
                    f"db.pick was given {path!r} as a path",
                    'give text, such as "body.title", or a dictionary of columns to such paths',
                )
            if path == "*" or path.endswith(".*"):
                picked.insert(0, (None, path))
            else:
                picked.append((column or path.replace("[]", "").rpartition(".")[2], path))
    if any("[]" in path for _, path in picked):
        return _each(args, picked, nested=False)
    return _one(args, picked)


def arg(args: Any, path: Any, default: Any) -> Any:
    found = pick(args, [{"value": path}])
    if isinstance(found, list):
        return [item["value"] for item in found if "value" in item] or default
    return found.get("value", default)


def _one(source: Any, picked: Picked) -> Values:
    values: Values = {}
    for column, path in picked:
        value = _at(source, path if column else path[:-2])
        if column and value is not None:
            values[column] = value
        elif value not in (None, ""):
            entries = _opened(value)
            if not isinstance(entries, dict):
                raise Refusal(
                    f"{quoted(value)} is not an object. Give {path[:-2] or 'each item'} as a JSON object."
                )
            named = {
                other.removeprefix(path[:-1]) for own, other in picked if own and other.startswith(path[:-1])
            }
            values |= {
                name: entry for name, entry in entries.items() if entry is not None and name not in named
            }
    return values


def _each(source: Any, picked: Picked, *, nested: bool) -> list[Values]:
    """One dictionary for each item of the lists that `picked` goes through."""
    lists: dict[str, list[tuple[str | None, str]]] = {}
    plain = []
    for column, path in picked:
        before, mark, after = path.partition("[]")
        if mark:
            lists.setdefault(before, []).append((column, after.removeprefix(".")))
        else:
            plain.append((column, path))
    common = _one(source, plain)
    batches = []
    for path, inner in lists.items():
        # Some specs have a parameter whose own name ends in brackets.
        given = _at(source, f"{path}[]") if (value := _at(source, path)) is None else value
        if given is not None:
            items = as_list(_opened(given))
            batches.append([values for item in items for values in _each(item, inner, nested=True)])
    if not batches:
        # A tool may take `id` or `ids`: the one then stands in for the other.
        stands_in = any(column in common for inner in lists.values() for column, _ in inner)
        return [common] if nested or stands_in else []
    batches = [batch for batch in batches if batch] or batches
    named = {column for column, _ in plain}
    spread = {column for inner in lists.values() for column, _ in inner}
    winners = {column: value for column, value in common.items() if column in named - spread}
    return [common | _joined(parts) | winners for parts in paired(batches) or []]


def _joined(parts: Sequence[Mapping[str, Any]]) -> Values:
    return {column: value for part in parts for column, value in part.items()}


def _at(source: Any, path: str) -> Any:
    if not path:
        return source
    source = _opened(source)
    if not isinstance(source, dict):
        return None
    if path in source:
        return source[path]
    # A parameter's own name may hold dots, so every split is tried, the longest name first.
    name = path
    while name := name.rpartition(".")[0]:
        if name in source:
            return _at(source[name], path[len(name) + 1 :])
    return None


def _opened(value: Any) -> Any:
    """What `value` spells, if it is JSON in text."""
    if not isinstance(value, str):
        return value
    if (inside := from_json(value)) is None and _OPENS_JSON.match(value):
        raise Refusal(f"{quoted(value)} is not valid JSON. Correct it and try again.")
    return value if inside is None else inside
