"""A tool's parameters as one flat list, with envelopes and batches opened."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from worldfleet.authors.parameters import plain
from worldfleet.authors.rules.vocabulary import NOUNS, PARAMETERS
from worldfleet.authors.rules.words import Words, ends, normal, split
from worldfleet.formats.spec import Schema

_MAX_DEPTH = 3
_QUOTED = re.compile(r"""(?<!\w)['"`]([\w -]{2,24})['"`]""")
_LISTED = re.compile(r"[:(]\s*(?:e\.g\.,? )?((?:[\w-]+(?:,? or |, | \| |/)){1,12}[\w-]+)")
_SAYS_ID = re.compile(r"\b(ids?|uuid|identifier|identification|slug)\b")


@dataclass(frozen=True, eq=False)
class Param:
    path: str
    name: str
    schema: Schema
    required: bool
    envelope: str = ""
    spread: bool = False
    """It stands for the undeclared entries of an object whose declared ones are listed too."""

    @cached_property
    def words(self) -> Words:
        """The name's words; of "id or name", only the first choice."""
        words = normal(split(self.name))
        if "or" in words[1:]:
            words = words[: words.index("or", 1)]
        return (*words[1:], "id") if len(words) > 1 and words[0] == "id" and words[1] != "property" else words

    @cached_property
    def key(self) -> str:
        return "_".join(self.words)

    @cached_property
    def about(self) -> str:
        return str(self.schema.get("description") or "")[:600].lower()

    @cached_property
    def item(self) -> Schema:
        """The schema of each item of an array; otherwise, of the value."""
        return plain(self.schema.get("items")) if self.many else self.schema

    @property
    def many(self) -> bool:
        return self.schema.get("type") == "array"

    @property
    def type(self) -> str:
        if declared := self.item.get("type"):
            return str(declared)
        holds_objects = self.many and re.search(r"\b(objects|documents|records|json)\b", self.about)
        return "object" if holds_objects and not re.search(r"\b(ids|names|strings)\b", self.about) else ""

    @property
    def numeric(self) -> bool:
        return self.type in ("integer", "number")

    @property
    def choices(self) -> list[Any]:
        return [value for value in self.item.get("enum", []) if value not in (None, "")]

    @cached_property
    def offered(self) -> list[Any]:
        """Its choices, by its schema or else, for a state or a sort of thing, by its description."""
        enumerated = self.type == "string" and self.words and self.words[-1] in PARAMETERS.enumerated
        if self.choices or not enumerated:
            return [value for value in self.choices if not isinstance(value, dict | list)]
        text = str(self.schema.get("description") or "")[:400]
        if len(quoted := _QUOTED.findall(text)) > 1:
            return quoted
        listed = _LISTED.search(text)
        return re.findall(r"(?!or\b|etc\b)\b[\w-]+", listed[1]) if listed else []

    @property
    def default(self) -> Any:
        return self.schema.get("default")

    @property
    def scalar(self) -> bool:
        """It, or each of its items, could be an id or a name."""
        return self.type in ("string", "integer", "number", "")

    @property
    def free_form(self) -> bool:
        """It holds an object whose fields are not declared, perhaps as JSON text."""
        if self.type == "object":
            return not self.item.get("properties")
        as_text = re.search(r"\bjson\b|\bdictionary\b|key.value", self.about) is not None
        return self.type in ("string", "") and as_text and not self.choices and not self.is_id

    @cached_property
    def suffix(self) -> str:
        """The last word, if it says that the value identifies something: `id`, `key`, `name`."""
        last = self.words[-1] if self.words else ""
        known = last in PARAMETERS.id_suffixes or last in PARAMETERS.name_suffixes
        return last if known and self.scalar else ""

    @property
    def is_id(self) -> bool:
        return self.suffix in PARAMETERS.id_suffixes

    @cached_property
    def stem(self) -> Words:
        """What the value would identify. Empty for a bare `id` or `name`."""
        stem = self.words[:-1] if self.suffix else self.words
        return () if self.suffix and "_".join(stem) in PARAMETERS.empty_stems else stem

    @property
    def is_tenant(self) -> bool:
        """It names a record that holds everything else, such as a workspace."""
        return bool(self.stem) and self.stem[-1] in NOUNS.tenants

    @property
    def described_as_id(self) -> bool:
        return self.scalar and bool(_SAYS_ID.search(self.about[:120]))

    @property
    def names_something(self) -> bool:
        return bool(self.suffix) or self.described_as_id

    def renamed(self, name: str) -> "Param":
        """The same parameter, read as if it had this name."""
        return replace(self, name=name)

    def each(self) -> "Param":
        """The items of this array, one at a time."""
        item = {"description": self.about, **self.item}
        return replace(self, path=f"{self.path}[]", schema=item)


def flatten(schema: Schema, noun: Words, *, batch: bool, writes: bool) -> list[Param]:
    """The parameters of a tool about `noun`. With `batch`, its name speaks of several records."""
    params = list(_open(schema, "", True, "", noun, writes, 0))
    if writes and batch:
        params = [_as_array(param) if ends(noun, param.words) else param for param in params]
    arrays = [param for param in params if param.many and param.type == "object"]
    chosen = next((param for param in arrays if _is_batch(param, params, noun, batch)), None)
    if not chosen:
        return params
    inside = list(_open(chosen.item, f"{chosen.path}[].", True, "", noun, writes, 1))
    outside = [param for param in params if param is not chosen]
    return outside + (inside or [replace(chosen.each(), spread=True)])


def _as_array(param: Param) -> Param:
    """Text that is said to hold a JSON array of records is read as one."""
    untyped = param.many and not param.type and param.words[-1] in PARAMETERS.batches
    as_text = param.free_form and param.type != "object" and re.search(r"\b(array|list)\b", param.about[:80])
    if untyped or as_text:
        return replace(param, schema={"type": "array", "items": {"type": "object"}})
    return param


def _is_batch(param: Param, params: list[Param], noun: Words, batch: bool) -> bool:
    if len(params) == 1 and param.required and param.words[-1:] != ("filter",):
        return True
    if ends(noun, param.words) or ends(param.words, noun):
        return batch or param.required
    alone = sum(other.required and not other.is_id for other in params) == 1 and param.required
    parallel = any(other.many and other.key == "id" for other in params)
    if not batch or parallel or param.key in ("filter", "sort"):
        return False
    return param.key in PARAMETERS.batches or alone


def _open(
    schema: Schema, prefix: str, required: bool, envelope: str, noun: Words, writes: bool, depth: int
) -> Iterator[Param]:
    schema = plain(schema)
    properties = schema.get("properties") or {}
    for name, part in properties.items():
        needed = required and name in schema.get("required", [])
        param = Param(prefix + name, name, plain(part), needed, envelope)
        if not _has_a_path(name):
            continue
        if depth < _MAX_DEPTH and _is_envelope(param, noun, alone=len(properties) == 1):
            # An optional body is still what a write is about, so what it requires counts as required.
            inner = needed or (required and param.key in ("body", "path"))
            yield from _open(param.schema, f"{param.path}.", inner, param.key, noun, writes, depth + 1)
            if writes and param.schema.get("additionalProperties") not in (None, False):
                yield replace(param, spread=True)
        elif writes and _is_pointer(param):
            inside = _open(param.schema, f"{param.path}.", needed, envelope, noun, writes, _MAX_DEPTH)
            holder = "_".join(word for word in split(name) if word not in ("reference", "ref"))
            yield from (one.renamed(f"{holder}_{one.name}") for one in inside)
        else:
            yield param


def pathless(schema: Schema) -> list[Param]:
    """The top-level parameters that `flatten` leaves out."""
    schema = plain(schema)
    return [
        Param(name, name, plain(part), name in schema.get("required", []))
        for name, part in schema.get("properties", {}).items()
        if name and not _has_a_path(name)
    ]


def _has_a_path(name: str) -> bool:
    """`db.pick` reads `[]` as each item of a list, and a last step of `*` as each entry of an object."""
    return bool(name) and "[]" not in name and name.rpartition(".")[2] != "*"


def _is_pointer(param: Param) -> bool:
    """An object that only says which record is meant: `parent: {id}`."""
    names = [split(name) for name in param.schema.get("properties", {})]
    ids = sum(words[-1:] == ("id",) for words in names)
    return not param.many and ids > 0 and (param.words[:1] == ("parent",) or len(names) == 1)


def _is_envelope(param: Param, noun: Words, *, alone: bool) -> bool:
    fields = param.schema.get("properties")
    if param.many or not fields or not param.words or "operator" in fields:
        return False
    wraps = param.words[-1] in PARAMETERS.envelopes and (len(param.words) == 1 or param.words[0] != "custom")
    return alone or wraps or ends(noun, param.words) or ends(param.words, noun)
