"""Refusing to store what a service's output schemas would not let it show again.

TypeScript clients reject a result that breaks a `format`, so fitting would have to replace such a value.
"""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from worldfleet.formats.errors import Refusal
from worldfleet.formats.spec import Schema, ToolSpec
from worldfleet.runtime.db.cells import leaves, quoted
from worldfleet.runtime.db.records import Filter, Records

_FORMAT = re.compile(r'"format": "([\w-]+)"')


class Promises:
    """What one service's output schemas say of its values."""

    def __init__(self, tools: Sequence[ToolSpec]) -> None:
        self._schemas = [tool.output_schema for tool in tools if tool.output_schema]

    @cached_property
    def _formats(self) -> set[str]:
        return set(_FORMAT.findall(json.dumps(self._schemas)))

    def check(self, records: Records, schema: Schema, args: dict[str, Any], shaped: Any, fitted: Any) -> None:
        """Raises `Refusal` if the call stored a value that this result, or a later one, would replace."""
        if not self._schemas:
            return
        for name, value, formats in _misformatted(schema, args, ""):
            if self._formats.issuperset(formats) and _was_stored(records, value):
                raise Refusal(
                    f'Invalid arguments: "{name}": {quoted(value)} is not a valid {" or ".join(formats)}'
                )
        for name, value in _replaced(shaped, fitted, "result"):
            # A choice that the tool itself offers is of some other field that has the same name.
            if value in leaves(args) and value not in leaves(schema) and _was_stored(records, value):
                raise Refusal(f'Invalid arguments: {quoted(value)} is not a value that "{name}" can have')


def _misformatted(schema: Any, value: Any, path: str) -> Iterator[tuple[str, str, list[str]]]:
    """Each text that fails its part of the schema. The arguments were checked for all but formats."""
    # Slow to import, and most services have no output schema.
    from worldfleet.runtime.seeding.samples import fits, plain_branch

    if not isinstance(schema, dict):
        return
    if isinstance(value, dict):
        declared = plain_branch(schema).get("properties", {})
        for name, item in value.items():
            yield from _misformatted(declared.get(name), item, f"{path}.{name}".removeprefix("."))
    elif isinstance(value, list):
        for item in value:
            yield from _misformatted(plain_branch(schema).get("items"), item, path)
    elif isinstance(value, str) and value and "format" in plain_branch(schema) and not fits(schema, value):
        yield path, value, list(dict.fromkeys(_FORMAT.findall(json.dumps(schema))))


def _replaced(shaped: Any, fitted: Any, name: str) -> Iterator[tuple[str, Any]]:
    """Each text or number for which fitting gave another, with its field's name."""
    if shaped is fitted:
        return
    if isinstance(shaped, dict) and isinstance(fitted, dict):
        for field in filter(shaped.__contains__, fitted):
            yield from _replaced(shaped[field], fitted[field], field)
    elif isinstance(shaped, list) and isinstance(fitted, list):
        for item, other in zip(shaped, fitted, strict=False):
            yield from _replaced(item, other, name)
    elif isinstance(shaped, str) and isinstance(fitted, str):
        if shaped.casefold() != fitted.casefold():
            yield name, shaped
    elif {type(shaped), type(fitted)} <= {int, float} and shaped != fitted:
        yield name, shaped


def _was_stored(records: Records, value: Any) -> bool:
    """Whether the call wrote `value` itself, and did not only name a row by it."""
    for shape in (records.shapes[name] for name in records.writes):
        own = [name for name in shape.visible if name not in shape.references and name not in shape.templates]
        deltas = (one for one in records.rows.deltas if one.table == shape.stored)
        rowids = [one.rowid for one in deltas if value not in (one.before or ())]
        for row in records.select(shape, Filter().only(rowids)):
            if value in leaves([row[name] for name in own]):
                return True
    return False
