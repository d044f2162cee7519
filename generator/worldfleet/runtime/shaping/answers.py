"""A tool's answer as its client sees it."""

import json
from functools import cached_property
from typing import Any, NamedTuple

from worldfleet.formats.service import ToolEntry
from worldfleet.formats.spec import Schema
from worldfleet.runtime.shaping.fitting import Mould
from worldfleet.runtime.shaping.render import render


class Answer(NamedTuple):
    value: Any
    raw: Any
    """What the function returned."""
    text: Any
    """What the text content says: itself if it is text, and otherwise its JSON."""


class Shaper:
    def __init__(self, entry: ToolEntry, schema: Schema | None) -> None:
        self._entry, self._schema = entry, schema
        # Servers wrap a result that is no object in this way, and leave the wrapper out of the text.
        self._wrapped = list((schema or {}).get("properties", ())) == ["result"]

    @cached_property
    def _mould(self) -> Mould:
        return Mould(self._schema)

    def answer(self, raw: Any, args: dict[str, Any]) -> Answer:
        entry, value = self._entry, raw
        context = {"$args": args, "$batch": batch_of(args)} if entry.result or entry.text else {}
        if entry.result is not None:
            value = render(entry.result, raw, context)
            value = self._mould.fit(value) if self._schema else value
        if entry.text is not None:
            return Answer(value, raw, render(entry.text, raw, context | {"$result": value}))
        return Answer(value, raw, value.get("result") if self._wrapped and isinstance(value, dict) else value)


def batch_of(args: dict[str, Any]) -> list[Any]:
    return next((value for value in args.values() if isinstance(value, list)), [])


def as_content(text: Any) -> str:
    return text if isinstance(text, str) else json.dumps(text, ensure_ascii=False)
