"""The ways in which things go wrong."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

_LONGEST_COMPARED = 200


class WorldfleetError(Exception):
    """Something that the user can put right. The message names the place and the cause."""

    message: str
    hint: str

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message, hint)
        self.message, self.hint = message, hint

    def __str__(self) -> str:
        return f"{self.message}\n  {self.hint}" if self.hint else self.message

    @property
    def line(self) -> str:
        """The message and the hint, for a report that gives each finding one line."""
        return f"{self.message}; {self.hint}" if self.hint else self.message


class BadInput(WorldfleetError):
    """A file, name or option that cannot be used as given."""


class NewerFormat(BadInput):
    """A file that a later release wrote."""


def check_version(place: object, found: object, newest: int) -> None:
    """Comes before any other check, since a newer format may differ in any way, as in `version: "2.1"`."""
    if (number := re.fullmatch(r"\d{1,9}(\.\d{1,9})?", str(found))) and float(number[0]) > newest:
        message = f"{place}: has format version {found}, and this release reads up to {newest}"
        raise NewerFormat(message, "upgrade worldfleet")


class ToolFault(WorldfleetError):
    """A tool's code crashed or passed a limit. The call changed nothing."""


class StoreError(WorldfleetError):
    """An episode's files cannot be used: they are locked or damaged, or the disk is full."""


class Refusal(Exception):
    """A tool declines a call. The message is for the agent, and says what to do next."""

    def __init__(self, message: str, kind: str = "any", given: object = None) -> None:
        super().__init__(message)
        self.kind, self.given = kind, given
        """By these a service words it in its own way: `missing tasks`, and the key that named none."""


def suggest(word: str, choices: Iterable[str]) -> str:
    """A hint that offers the closest of `choices`, or else the first few."""
    known = list(dict.fromkeys(choices))
    if close := get_close_matches(word[:_LONGEST_COMPARED], known, n=1):
        return f'did you mean "{close[0]}"?'
    if not known:
        return "there are none"
    return "choose from: " + ", ".join(known[:12]) + (", ..." if len(known) > 12 else "")
