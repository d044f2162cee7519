"""A template for a table's ids, like the document's examples and fit for every schema that takes one."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime

from worldfleet.authors.rest.resources import Resource
from worldfleet.formats.spec import Schema
from worldfleet.formats.tables import Column
from worldfleet.runtime import templates
from worldfleet.runtime.seeding.samples import fits

_SPACING = 100_000
"""Each table counts from a base of its own, so that an id of one kind is refused as another."""
_PATTERN = re.compile(r"\^\(?([A-Za-z0-9_-]*)(?:\|[^)]*\))?(?:\[(\w)\w{0,3}\])?[^{]*\{(\d{1,2})")
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_PREFIXED = re.compile(r"([A-Za-z]{1,8}[_-]|[A-Z]{1,2}(?=\d))(\w{6,40})")
_LIMITS = ("pattern", "minLength", "maxLength")
_ALPHABETS = ("hex", "upper", "digits", "lower", "alnum")
_WHEN = datetime(2026, 1, 1, tzinfo=UTC)


def id_column(resource: Resource, number: int, namers: list[Schema]) -> Column:
    """`number` is the table's place among the service's."""
    counted = f"{{n+{(number + 1) * _SPACING}}}"
    # A format is only a hint, and some contradict the lengths beside them.
    limits = [{word: one[word] for word in _LIMITS if word in one} for one in namers]
    strict = list({repr(one): one for one in limits if one}.values())
    kinds = [schema.get("type") for schema in namers]
    may_count = "integer" in kinds and all(fits(schema, _sample(counted)) for schema in strict)
    if may_count or kinds[:1] in (["integer"], ["number"]):
        whole = [schema for schema in namers if schema.get("type") in ("integer", "number")]
        template = counted if all(fits(schema, (number + 1) * _SPACING) for schema in whole) else "{n}"
        return Column(type="text" if kinds[0] == "string" else "integer", generate=template)
    noun = resource.noun
    usual = f"{noun[0][:4] if len(noun) == 1 else ''.join(word[0] for word in noun)}_{{alnum:14}}"
    candidates = dict.fromkeys(
        [*_suggested(namers, counted), usual, "{uuid}", counted, "{hex:24}", "{upper:10}", "{n}"]
    )
    return Column(
        generate=max(candidates, key=lambda one: sum(fits(schema, _sample(one)) for schema in strict))
    )


def _sample(template: str) -> str:
    return templates.render(template, salt="", n=1, seq=lambda: 1, now=_WHEN, value=str.upper) or ""


def _suggested(namers: list[Schema], counted: str) -> Iterator[str]:
    if any(schema.get("format") in ("uuid", "guid") for schema in namers):
        yield "{uuid}"
    for pattern in (str(schema["pattern"]) for schema in namers if "pattern" in schema):
        if (match := _PATTERN.match(pattern)) and int(match[3]):
            prefix = match[1] + (match[2] or "")
            yield from (
                f"{prefix}{{{alphabet}:{max(int(match[3]), size)}}}"
                for size in (8, 0)
                for alphabet in _ALPHABETS
            )
        yield "{epoch}.{n:6}"
    for example in (str(value) for schema in namers for value in schema.get("examples", [])):
        if _UUID.fullmatch(example):
            yield "{uuid}"
        elif example.isdigit():
            yield counted
        elif re.fullmatch(r"[0-9a-f]{16,64}", example):
            yield f"{{hex:{len(example)}}}"
        elif match := _PREFIXED.fullmatch(example):
            yield f"{match[1]}{{{'upper' if match[2].isupper() else 'alnum'}:{len(match[2])}}}"
