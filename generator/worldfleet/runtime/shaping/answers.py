"""A tool's answer as its client sees it."""

import json
from functools import cached_property, partial
from typing import Any, NamedTuple

from worldfleet.formats.errors import Refusal
from worldfleet.formats.service import Service, ToolEntry
from worldfleet.formats.spec import Schema, ToolSpec
from worldfleet.runtime.db import Db, holding
from worldfleet.runtime.shaping.fitting import Mould
from worldfleet.runtime.shaping.links import Links
from worldfleet.runtime.shaping.promises import Promises
from worldfleet.runtime.shaping.render import context_of, render

_to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


class Answer(NamedTuple):
    value: Any
    raw: Any
    """What the function returned, or the `Refusal` that it raised."""
    text: Any
    """What the text content says: itself if it is text, and otherwise its JSON."""
    is_error: bool = False


class Shaper:
    def __init__(self, service: Service, entry: ToolEntry, tool: ToolSpec, promises: Promises) -> None:
        self._service, self._entry, self._schema = service, entry, tool.output_schema
        self._takes, self._promises = tool.input_schema, promises
        self.is_transparent = entry.result is None
        """Whether an answer's value is what the function returned."""

    @cached_property
    def _mould(self) -> Mould:
        return Mould(self._schema)

    def answer(self, raw: Any, args: dict[str, Any], db: Db) -> Answer:
        """Raises `Refusal` if the call stored something that cannot be shown."""
        entry, shaped, value = self._entry, raw, raw
        if entry.result is not None:
            shaped = render(entry.result, raw, self._context(args, db))
            value = self._fitted(shaped)
        if db._records.writes:
            self._promises.check(db._records, self._takes, args, shaped, value)
        if entry.text is not None:
            return Answer(value, raw, render(entry.text, raw, self._context(args, db) | {"$result": value}))
        return Answer(value, raw, usual_text(value, self._schema) if self._schema else value)

    def refusal(self, refusal: Refusal, args: Any, db: Db) -> Answer:
        """Call it once the call's writes are undone."""
        shared = self._service.refusals
        template = self._entry.refusals.get(refusal.kind) or shared.get(refusal.kind) or shared.get("any")
        text = render(template or "{message}", facts_of(refusal), self._context(args, db))
        if self._service.refusals_are_errors:
            return Answer(None, refusal, text, is_error=True)
        if not self._schema:
            return Answer(None, refusal, text)
        value = {"result": text} if _is_wrapper(self._schema) else text
        return Answer(self._fitted(value), refusal, text)

    def _context(self, args: Any, db: Db) -> dict[str, Any]:
        return context_of(
            args if isinstance(args, dict) else {}, Links(self._service.tables, partial(holding, db))
        )

    def _fitted(self, value: Any) -> Any:
        return self._mould.fit(value) if self._schema else value


def facts_of(refusal: Refusal) -> dict[str, Any]:
    return {"message": str(refusal), "given": refusal.given}


def usual_text(value: Any, schema: Schema | None) -> Any:
    return value.get("result") if _is_wrapper(schema) and isinstance(value, dict) else value


def _is_wrapper(schema: Schema | None) -> bool:
    """Servers wrap a result that is no object in this way, and leave the wrapper out of the text."""
    return list((schema or {}).get("properties", ())) == ["result"]


def as_content(text: Any) -> str:
    return text if isinstance(text, str) else _to_json(text)
