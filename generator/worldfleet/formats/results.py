"""Result templates: how what a function returns looks to a client. `docs/blueprint.md` describes them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, JsonValue

from worldfleet.formats.documents import Misplaced

FILTERS = ("count", "reverse", "text", "where", "without")
DIRECTIVES = {"$each": ("$as", "$join"), "$json": (), "$text": (), "$all": (), "$case": ()}
"""Each directive, with the other keys that may stand beside it. A `$case` takes any."""
SPREAD = "..."

_PART = re.compile(r"\{\{|\}\}|\{([^{}]+)\}|[{}]")


class Lookup(NamedTuple):
    """`{tasks|where:state=open|count}`. No steps at all mean the value at hand."""

    steps: tuple[str, ...]
    filters: tuple[tuple[str, str], ...]


@lru_cache(maxsize=4096)
def lookup(text: str) -> Lookup:
    path, *rest = text.split("|")
    filters = tuple((name, detail) for name, _, detail in (one.partition(":") for one in rest))
    for name, _ in filters:
        if name not in FILTERS:
            raise Misplaced.unknown((), "filter", name, FILTERS)
    return Lookup(() if path == "." else tuple(path.split(".")), filters)


@lru_cache(maxsize=4096)
def parts(text: str) -> tuple[str | Lookup, ...]:
    """A template's text, as its plain stretches and its look-ups."""
    found: list[str | Lookup] = []
    end = 0
    for match in _PART.finditer(text):
        if len(match[0]) == 1:
            raise Misplaced((), f'a lone "{match[0]}" in "{text[:60]}"', "double it to mean the character")
        found += [text[end : match.start()], lookup(match[1]) if match[1] else match[0][0]]
        end = match.end()
    return tuple(part for part in (*found, text[end:]) if part != "")


def constant(value: JsonValue) -> JsonValue:
    """The template that always gives `value`."""
    if isinstance(value, dict):
        return {field(name): constant(item) for name, item in value.items()}
    if isinstance(value, list):
        return [constant(item) for item in value]
    return value.replace("{", "{{").replace("}", "}}") if isinstance(value, str) else value


def field(name: str) -> str:
    """The key that gives a field of exactly this name."""
    return f"\\{name}\\" if name == SPREAD or name.startswith(("$", "\\")) or name.endswith("?") else name


def field_name(key: str) -> str:
    name = key.removesuffix("?")
    return name[1:-1] if len(name) > 1 and name[0] == name[-1] == "\\" else name


def directive(template: JsonValue) -> str | None:
    return (
        next((word for word in DIRECTIVES if word in template), None) if isinstance(template, dict) else None
    )


def lookups(template: JsonValue) -> Iterator[Lookup]:
    if isinstance(template, str):
        yield from (part for part in parts(template) if isinstance(part, Lookup))
    elif isinstance(template, list):
        for item in template:
            yield from lookups(item)
    elif isinstance(template, dict):
        for key, item in template.items():
            yield from [lookup(str(item))] if key in ("$each", "$case") else lookups(item)


def _checked(template: JsonValue, keys: tuple[str | int, ...] = ()) -> JsonValue:
    if isinstance(template, list):
        for index, item in enumerate(template):
            _checked(item, (*keys, index))
    elif isinstance(template, dict):
        word = directive(template)
        for key, item in template.items():
            _check_key(word, key, item, (*keys, key))
            _checked(f"{{{item}}}" if key in ("$each", "$case") else item, (*keys, key))
    elif isinstance(template, str):
        try:
            parts(template)
        except Misplaced as error:
            raise Misplaced(keys, str(error), error.hint) from None
    return template


def _check_key(word: str | None, key: str, item: JsonValue, keys: tuple[str | int, ...]) -> None:
    if word is None and key.startswith("$"):
        raise Misplaced.unknown(keys, "directive", key, DIRECTIVES)
    if word not in (None, "$case", key) and key not in DIRECTIVES[word]:
        raise Misplaced(keys, f"this key cannot stand beside {word}", "remove it")
    if key in ("$each", "$case", "$join") and not isinstance(item, str):
        raise Misplaced(keys, f"{key} takes text", "write a path without its braces; or, for $join, any text")
    if key in ("$text", "$all") and not isinstance(item, list):
        raise Misplaced(keys, f"{key} takes a list", "list the parts to be joined")


def _kind(kind: str) -> str:
    if not re.fullmatch(r"any|rule|(missing|duplicate) \w+", kind):
        raise ValueError("a kind of refusal is `missing TABLE`, `duplicate TABLE`, `rule` or `any`")
    return kind


Template = Annotated[JsonValue, AfterValidator(lambda template: _checked(template))]
Refusals = dict[Annotated[str, AfterValidator(_kind)], Template]
