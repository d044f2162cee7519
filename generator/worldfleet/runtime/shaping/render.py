"""Filling in a result template."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from worldfleet.formats.results import SPREAD, Lookup, directive, field_name, lookup, parts
from worldfleet.runtime.db.cells import as_list, as_text

Scopes = Sequence[Any]
"""The values in which a path is sought, innermost first."""


def render(template: Any, value: Any, context: Mapping[str, Any]) -> Any:
    """`context` holds the names that start with `$`."""
    return _render(template, (value, context))


def _render(template: Any, scopes: Scopes) -> Any:
    if isinstance(template, str):
        pieces = parts(template)
        if len(pieces) == 1 and isinstance(pieces[0], Lookup):
            return _find(pieces[0], scopes)
        return "".join(part if isinstance(part, str) else spoken(_find(part, scopes)) for part in pieces)
    if isinstance(template, list):
        return [_render(item, scopes) for item in template]
    if not isinstance(template, dict):
        return template
    match directive(template):
        case "$each":
            return _each(template, scopes)
        case "$json":
            return json.dumps(_render(template["$json"], scopes), ensure_ascii=False, indent=2)
        case "$text":
            return "".join(spoken(_render(part, scopes)) for part in template["$text"])
        case "$case":
            choice = as_text(_find(lookup(template["$case"]), scopes))
            return _render(template.get(choice, template.get("$else")) if choice != "$case" else None, scopes)
    return _object(template, scopes)


def _each(template: dict[str, Any], scopes: Scopes) -> Any:
    found = _find(lookup(template["$each"]), scopes)
    items = found if isinstance(found, list) else [] if found is None else [found]
    given = scopes[-1].get("$batch") or []
    shaped = []
    for index, item in enumerate(items):
        place = {"$number": index + 1} | ({"$given": given[index]} if len(given) == len(items) else {})
        shaped.append(_render(template.get("$as", "{.}"), (item, place, *scopes)))
    return template["$join"].join(map(spoken, shaped)) if "$join" in template else shaped


def _object(template: dict[str, Any], scopes: Scopes) -> dict[str, Any]:
    named = {field_name(key) for key in template}
    result: dict[str, Any] = {}
    for key, part in template.items():
        value = _render(part, scopes)
        if key == SPREAD:
            entries = value.items() if isinstance(value, dict) else ()
            result |= {name: item for name, item in entries if name not in named}
        elif not (key.endswith("?") and is_blank(value)):
            result[field_name(key)] = value
    return result


def _find(wanted: Lookup, scopes: Scopes) -> Any:
    value = scopes[0]
    if wanted.steps:
        holders = (scope for scope in scopes if isinstance(scope, Mapping) and wanted.steps[0] in scope)
        value = next(holders, value)
    for step in wanted.steps:
        value = _step(value, step)
    for name, detail in wanted.filters:
        value = _filtered(value, name, detail)
    return value


def _step(value: Any, step: str) -> Any:
    if isinstance(value, list):
        if step.isascii() and step.isdigit():
            return value[int(step)] if int(step) < len(value) else None
        return [_step(item, step) for item in value]
    return value.get(step) if isinstance(value, Mapping) else None


def _filtered(value: Any, name: str, detail: str) -> Any:
    if name == "text":
        return spoken(value)
    if name == "cut":
        text, length = spoken(value), int(detail)
        return text if len(text) <= length else f"{text[:length]}..."
    if name == "without":
        unwanted = detail.split(",")
        return {k: v for k, v in value.items() if k not in unwanted} if isinstance(value, dict) else value
    items = value if isinstance(value, list) else as_list(value)
    if name == "count":
        return len(items)
    if name == "reverse":
        return items[::-1]
    return items[0 if name == "first" else -1] if items else None


def spoken(value: Any) -> str:
    """`value` within text."""
    return "" if value is None else as_text(value)


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, list | dict) and not value)
