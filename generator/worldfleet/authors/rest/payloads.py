"""Where in a response, or in a request's body, the record is."""

from dataclasses import dataclass, replace
from functools import cached_property

from worldfleet.authors.rest.vocabulary import WORDS, kind_named, said
from worldfleet.authors.rules.words import Words
from worldfleet.authors.shapes.asides import branch
from worldfleet.formats.spec import Schema
from worldfleet.runtime.db.shapes import loose

_MOST_BESIDE = 3


@dataclass(frozen=True)
class Payload:
    path: tuple[str, ...]
    """The properties that lead to it, through envelopes."""
    many: bool
    record: Schema
    variants: tuple[Schema, ...] = ()
    """The other records that the items of a list may be."""

    @property
    def others(self) -> list["Payload"]:
        return [replace(self, record=record, variants=()) for record in self.variants]

    @cached_property
    def fields(self) -> dict[str, Schema]:
        """Empty for a bare acknowledgement, which says nothing of the record."""
        declared: dict[str, Schema] = self.record.get("properties", {})
        return declared if self.path or not all(map(is_beside, declared)) else {}

    @cached_property
    def kind(self) -> Words:
        return kind_named(str(self.record.get("title", ""))) if self.fields else ()

    @cached_property
    def names(self) -> frozenset[str]:
        """The letters and digits of its fields' names."""
        return frozenset(map(loose, self.fields))


def payload_of(schema: Schema | None, noun: Words, *, only_named: bool = False) -> Payload:
    """With `only_named`, a property is no envelope merely for standing alone."""
    path: tuple[str, ...] = ()
    while True:
        schema = branch(schema)
        if schema.get("type") == "array":
            items = schema.get("items") or {}
            variants = [branch(one) for word in ("oneOf", "anyOf") for one in items.get(word, [])]
            return Payload(path, True, branch(items), tuple(variants[1:]))
        parts = {name: branch(part) for name, part in schema.get("properties", {}).items()}
        if (holder := _holder(parts, noun, only_named or bool(path))) is None:
            return Payload(path, False, schema)
        path, schema = (*path, holder), parts[holder]


def is_beside(name: str) -> bool:
    words = said(name)
    return all(word in WORDS.beside for word in words) or words[-1] in ("count", "ts")


def is_own_key(name: str, noun: Words) -> bool:
    """`id`, or `invoice_id` in an invoice."""
    *stem, last = said(name) or ("",)
    own = "".join(noun).endswith("".join(stem)) and (not stem or stem[-1] == noun[-1] or len(noun) == 1)
    return last in WORDS.own_keys and own


def _holder(parts: dict[str, Schema], noun: Words, only_named: bool) -> str | None:
    if list(parts) == ["result"]:
        return "result"
    if any(is_own_key(name, noun) for name in parts):
        return None
    # A `message` is the API's own remark only if it is text.
    content = [
        name
        for name, part in parts.items()
        if not is_beside(name) or (said(name) == ("message",) and part.get("type") in ("object", "array"))
    ]

    def score(name: str) -> int:
        words, part = said(name), parts[name]
        if not words or part.get("type") not in ("object", "array") or len(content) > _MOST_BESIDE + 1:
            return 0
        if words[-1:] == noun[-1:] or "".join(words) == "".join(noun):
            return 4
        if "_".join(words) in WORDS.holders and (not only_named or not set(content) - {name}):
            return 3 if part["type"] == "array" else 2
        records = "properties" in branch(part.get("items", part))
        structured = [one for one in content if parts[one].get("type") in ("object", "array")]
        alone = content == [name] or (structured == [name] and records and len(parts) > len(content) + 1)
        return int(alone and not only_named)

    best = max(parts, key=score, default=None)
    return best if best and score(best) else None
