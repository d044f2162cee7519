"""What a real server replied, and whether a twin's answer is the same."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from worldfleet.formats.recording import Exchange
from worldfleet.gate.matching import brief
from worldfleet.runtime.db.cells import from_json
from worldfleet.runtime.shaping.answers import Answer

TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?")
_FAILED = re.compile(r"error|fail|invalid|not_?found|denied|reject|refus|already", re.IGNORECASE)
_FAILING = re.compile(
    r"\W*(error|failed|cannot|could not|unable)\b|[^\n]{0,120}\bnot found\W*$", re.IGNORECASE
)


@dataclass(frozen=True)
class Reply:
    exchange: Exchange

    @property
    def is_error(self) -> bool:
        return self.exchange.result is None or bool(self.exchange.result.get("isError"))

    @cached_property
    def text(self) -> Any:
        """The text content, or the JSON that it spells."""
        if self.exchange.result is None:
            return (self.exchange.error or {}).get("message")
        content = self.exchange.result.get("content")
        blocks = [block for block in content if isinstance(block, dict)] if isinstance(content, list) else []
        texts = [spelled(block["text"]) for block in blocks if isinstance(block.get("text"), str)]
        if all(isinstance(text, str) for text in texts):
            return "\n".join(texts)
        return texts[0] if len(texts) == 1 else texts

    @property
    def data(self) -> Any:
        return (self.exchange.result or {}).get("structuredContent")

    @property
    def value(self) -> Any:
        return self.text if self.data is None else self.data

    @cached_property
    def refused(self) -> bool:
        """Many servers say so only in the result."""
        if self.is_error or not isinstance(said := self.text, dict):
            return self.is_error or bool(isinstance(self.text, str) and _FAILING.match(self.text))
        if said.get("ok") is False or said.get("success") is False or said.get("error"):
            return True
        return len(said) <= 3 and bool(_FAILED.search(str(said.get("status"))))

    def difference(self, answer: Answer) -> str | None:
        if self.exchange.result is None:
            return "the real server answered with a protocol error"
        if self.is_error != answer.is_error:
            return f"expected {'an error' if self.is_error else 'no error'}, got {brief(answer.text)}"
        if self.data is not None and (found := _difference(self.data, answer.value, "result")):
            return found
        return _difference(self.text, answer.text, "text" if self.data is not None else "result")


def spelled(value: Any) -> Any:
    inside = from_json(value) if isinstance(value, str) else None
    return value if inside is None else inside


def same(real: Any, twin: Any) -> bool:
    """Equal, times and the layout of JSON aside."""
    if isinstance(real, str) and isinstance(twin, str):
        if real == twin or (":" in real and TIME.sub("\0", real) == TIME.sub("\0", twin)):
            return True
        inside = from_json(real)
        return inside is not None and same(inside, from_json(twin))
    if isinstance(real, dict) and isinstance(twin, dict):
        return real.keys() == twin.keys() and all(same(item, twin[name]) for name, item in real.items())
    if isinstance(real, list) and isinstance(twin, list):
        return len(real) == len(twin) and all(map(same, real, twin))
    if real == twin:
        return isinstance(real, bool) == isinstance(twin, bool)
    return is_epoch(real) and is_epoch(twin)


def is_epoch(value: Any) -> bool:
    """Whether a number could be a time of this age, in seconds or milliseconds."""
    return type(value) in (int, float) and (1.5e9 < value < 2.2e9 or 1.5e12 < value < 2.2e12)


def _difference(real: Any, twin: Any, place: str) -> str | None:
    real, twin = spelled(real), spelled(twin)
    if same(real, twin):
        return None
    pairs: Any = ()
    if isinstance(real, dict) and isinstance(twin, dict) and real.keys() == twin.keys():
        pairs = ((name, real[name], twin[name]) for name in real)
    elif isinstance(real, list) and isinstance(twin, list) and len(real) == len(twin):
        pairs = ((index, real[index], twin[index]) for index in range(len(real)))
    deeper = (_difference(theirs, ours, f"{place}.{name}") for name, theirs, ours in pairs)
    return next(filter(None, deeper), f"expected {place} to be {brief(real)}, got {brief(twin)}")


def parts(value: Any, name: str = "") -> Iterator[tuple[str, Any]]:
    """Every value within `value`, outermost first, with the name of the field that holds it."""
    value = spelled(value)
    yield name, value
    if isinstance(value, dict):
        for key, item in value.items():
            yield from parts(item, key)
    elif isinstance(value, list):
        for item in value:
            yield from parts(item, name)
