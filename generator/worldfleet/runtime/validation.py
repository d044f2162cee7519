"""Checking arguments and results against a tool's schemas, in words that an agent can act on."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import islice
from typing import Any

import jsonschema_rs
from jsonschema_rs import RegexOptions, ValidationError, Validator
from pydantic_core import to_json

from worldfleet.formats.errors import Refusal, suggest
from worldfleet.formats.spec import Schema
from worldfleet.runtime import references
from worldfleet.runtime.backtracking import Pattern, one_limit

_MOST_SHOWN = 5
_LONGEST_SURVEYED = 1 << 16
"""Beyond this, only the first fault is found: the validator builds them all before it gives any."""
_DRAFTS = (jsonschema_rs.Draft202012Validator, jsonschema_rs.Draft7Validator, jsonschema_rs.Draft4Validator)
_UNIONS = ("anyOf", "oneOf")


class BadSchema(Exception):
    """No draft of JSON Schema can make sense of it."""


class Checker:
    """A schema, ready for use. Raises `BadSchema`."""

    def __init__(self, schema: Schema) -> None:
        self._schema = {key: value for key, value in schema.items() if key != "$schema"}
        self._validator, self.backtracks = _compiled(self._schema)
        self.is_valid = self._validator.is_valid

    @cached_property
    def _searcher(self) -> Validator:
        if (bounded := references.tolled(self._schema)) == self._schema:
            return self._validator
        return _compiled(bounded, {references.KEYWORD: references.Toll})[0]

    def faults(self, value: Any) -> Iterator[ValidationError]:
        """Where the schema has references, some or all may be missed."""
        with references.one_search():
            return self._searcher.iter_errors(value)

    def describe(self, value: Any) -> str:
        """What is wrong with `value`."""
        errors: Iterable[ValidationError] = ()
        if len(to_json(value)) <= _LONGEST_SURVEYED:
            errors = islice(self.faults(value), _MOST_SHOWN + 1)
        else:
            try:
                with references.one_search():
                    self._searcher.validate(value)
            except ValidationError as first:
                errors = [first]
        found = list(dict.fromkeys(map(_describe, errors))) or ["some part does not fit the schema"]
        return "; ".join(found[:_MOST_SHOWN]) + ("; and more" if len(found) > _MOST_SHOWN else "")


def _compiled(schema: Schema, keywords: dict[str, Any] | None = None) -> tuple[Validator, bool]:
    """With whether it may backtrack.

    Real specs name one draft and are written in another, so the newest that fits is used.
    """
    causes, keywords = [], keywords or {}
    for draft in _DRAFTS:
        build = partial(draft, schema, validate_formats=False, offline=True)
        with suppress(ValueError):
            return build(keywords=keywords, pattern_options=RegexOptions()), False
        try:
            return build(keywords=keywords | {"pattern": Pattern}), True
        except ValueError as error:
            causes.append(str(error).partition("\n")[0])
    raise BadSchema(_cut(causes[0]))


class Parameters(Checker):
    """A tool's input schema."""

    def __init__(self, schema: Schema) -> None:
        super().__init__(schema)
        parts = list(_parts(schema))
        self._required = set(schema.get("required", ()))
        self._known = dict.fromkeys(
            name for part in parts for name in (*part.get("properties", ()), *part.get("required", ()))
        )
        self._closed = any(part.get("properties") for part in parts) and not any(
            part.get(keyword, False) is not False
            for part in parts
            for keyword in ("additionalProperties", "unevaluatedProperties", "patternProperties")
        )

    def accept(self, args: dict[str, Any]) -> dict[str, Any]:
        """`args`, which this may alter, less the nulls that stand for "not given". Raises `Refusal`."""
        if None in args.values():
            args = self._given(args)
        if self._closed:
            for name in args:
                if name not in self._known:
                    hint = suggest(name[:200], self._known)
                    raise Refusal(f'Invalid arguments: there is no argument "{_cut(name)}"; {hint}')
        if self.backtracks or not self.is_valid(args):
            with one_limit():
                self._mend(args)
        return args

    def _given(self, args: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in args.items() if value is not None or name in self._required}

    def _mend(self, args: dict[str, Any]) -> None:
        if b"null" in to_json(args):
            for path in list(_refused_nulls(self.faults(args))):
                _drop(args, path)
        if not self.is_valid(args):
            raise Refusal(f"Invalid arguments: {self.describe(args)}.")


def _parts(schema: Schema) -> Iterator[Schema]:
    """The schema, and those within it that describe the same object."""
    yield schema
    branches = [branch for keyword in (*_UNIONS, "allOf") for branch in schema.get(keyword, ())]
    for branch in (*branches, schema.get("then"), schema.get("else")):
        if isinstance(branch, dict):
            yield from _parts(branch)


def _branches(error: ValidationError) -> list[list[ValidationError]]:
    return getattr(error.kind, "context", [])


def _refused_nulls(errors: Iterable[ValidationError]) -> Iterator[list[str | int]]:
    for error in errors:
        if error.instance is None:
            yield error.instance_path
        else:
            for branch in _branches(error):
                yield from _refused_nulls(branch)


def _drop(value: Any, path: list[str | int]) -> None:
    # A key such as "0" is reported as a number.
    for step in path[:-1]:
        value = value[str(step) if isinstance(value, dict) else step]
    if isinstance(value, dict):
        value.pop(str(path[-1]), None)


def _describe(error: ValidationError) -> str:
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in error.instance_path)
    facts, branches = error.kind.as_dict(), _branches(error)
    if error.kind.name == "required":
        missing = f"{path}.{facts['property']}".removeprefix(".")
        return f'"{_cut(missing)}" is required'
    if branches and all(branches):
        fitting = [branch[0] for branch in branches if not _is_mistyped(branch[0], error)]
        options = dict.fromkeys(map(_describe, (fitting or [branch[0] for branch in branches])[:_MOST_SHOWN]))
        return ", or ".join(options)
    value = _cut(json.dumps(error.instance, ensure_ascii=False))
    if error.kind.name == "enum":
        choices = _cut(", ".join(json.dumps(one, ensure_ascii=False) for one in facts["options"]), 600)
        cause = f"{value} is not one of {choices}"
    else:
        cause = error.message if len(error.message) <= 300 else f"{value} ...{error.message[-150:]}"
    return f'"{_cut(path.removeprefix("."))}": {cause}' if path else cause


def _is_mistyped(branch: ValidationError, union: ValidationError) -> bool:
    return branch.kind.name == "type" and branch.instance_path == union.instance_path


def _cut(text: str, longest: int = 120) -> str:
    return text if len(text) <= longest else f"{text[:longest]}..."
