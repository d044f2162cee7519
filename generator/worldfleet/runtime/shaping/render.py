"""Filling in a result template."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from worldfleet.formats.results import SPREAD, Lookup, directive, field_name, lookup, parts
from worldfleet.runtime.db.cells import as_list, as_text
from worldfleet.runtime.shaping.links import Links

Scopes = Sequence[Any]
"""The values in which a path is sought, innermost first."""


def context_of(args: dict[str, Any], links: Links) -> dict[str, Any]:
    batch = next((value for value in args.values() if isinstance(value, list)), [])
    return {"$args": args, "$batch": batch, "$links": links}


def render(template: Any, value: Any, context: Mapping[str, Any]) -> Any:
    """`context` holds the names that start with `$`."""
    return render_in(template, (value, context))


def render_in(template: Any, scopes: Scopes) -> Any:
    if isinstance(template, str):
        pieces = parts(template)
        if len(pieces) == 1 and isinstance(pieces[0], Lookup):
            return find(pieces[0], scopes)
        return "".join(part if isinstance(part, str) else spoken(find(part, scopes)) for part in pieces)
    if isinstance(template, list):
        return [render_in(item, scopes) for item in template]
    if not isinstance(template, dict):
        return template
    match directive(template):
        case "$each":
            return _each(template, scopes)
        case "$json":
            return json.dumps(render_in(template["$json"], scopes), ensure_ascii=False, indent=2)
        case "$text":
            return "".join(spoken(render_in(part, scopes)) for part in template["$text"])
        case "$all":
            return [item for part in template["$all"] for item in as_list(render_in(part, scopes))]
        case "$case":
            choice = as_text(find(lookup(template["$case"]), scopes))
            return render_in(
                template.get(choice, template.get("$else")) if choice != "$case" else None, scopes
            )
    return _object(template, scopes)


def _each(template: dict[str, Any], scopes: Scopes) -> Any:
    found = find(lookup(template["$each"]), scopes)
    items = found if isinstance(found, list) else [] if found is None else [found]
    shaped = [render_in(template.get("$as", "{.}"), inner) for inner in item_scopes(items, scopes)]
    return template["$join"].join(map(spoken, shaped)) if "$join" in template else shaped


def item_scopes(items: list[Any], scopes: Scopes) -> Iterator[Scopes]:
    batch = scopes[-1]["$batch"]
    for index, item in enumerate(items):
        given = batch[index] if len(batch) == len(items) else None
        yield (item, {"$number": index + 1, "$given": given}, *scopes)


def _object(template: dict[str, Any], scopes: Scopes) -> dict[str, Any]:
    named = {field_name(key) for key in template}
    result: dict[str, Any] = {}
    for key, part in template.items():
        value = render_in(part, scopes)
        if key == SPREAD:
            entries = value.items() if isinstance(value, dict) else ()
            result |= {name: item for name, item in entries if name not in named}
        elif not (key.endswith("?") and is_blank(value)):
            result[field_name(key)] = value
    return result


def find(wanted: Lookup, scopes: Scopes) -> Any:
    value = scopes[0]
    if wanted.steps:
        holders = (scope for scope in scopes if isinstance(scope, Mapping) and wanted.steps[0] in scope)
        value = next(holders, value if isinstance(value, list) else None)
    for step in wanted.steps:
        value = scopes[-1]["$links"].follow(value, step[1:]) if step[:1] == "@" else _step(value, step)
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
        return None if value is None else as_text(value)
    if name == "without":
        unwanted = detail.split(",")
        return {k: v for k, v in value.items() if k not in unwanted} if isinstance(value, dict) else value
    items = as_list(value)
    if name == "where":
        column, _, values = detail.partition("=")
        return [item for item in items if as_text(_step(item, column)) in values.split(",")]
    return len(items) if name == "count" else items[::-1]


def spoken(value: Any) -> str:
    """`value` within text."""
    return "" if value is None else as_text(value)


def is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, list | dict) and not value)
