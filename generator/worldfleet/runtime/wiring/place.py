"""A part of a manifest, for errors that name its line."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.yaml_text import line_of

T = TypeVar("T")


@dataclass(frozen=True)
class Place:
    path: str
    text: str
    keys: tuple[str | int, ...] = ()
    subject: str = ""
    """What stands there, as the start of a sentence."""

    @classmethod
    def of(cls, world: str, text: str = "") -> Self:
        return cls(f"manifests/{world}.yaml", text)

    def at(self, *keys: str | int) -> Self:
        return replace(self, keys=(*self.keys, *keys))

    def __truediv__(self, key: str | int) -> Self:
        return self.at(key)

    def about(self, subject: str) -> Self:
        return replace(self, subject=subject)

    def error(self, cause: str, hint: str, word: str = "") -> BadInput:
        """If `word` is in a value of many lines, its own line is named."""
        first = line_of(self.text, self.keys)
        rest = self.text.lower().split("\n")[first - 1 :] if word else []
        line = next((number for number, text in enumerate(rest, first) if word.lower() in text), first)
        return BadInput(f"{self.path}:{line}: {f'{self.subject} {cause}'.lstrip()}", hint)

    def pick(self, noun: str, name: str, choices: Mapping[str, T]) -> T:
        if name not in choices:
            raise self.error(f'names "{name}", which is no {noun}', suggest(name, choices))
        return choices[name]
