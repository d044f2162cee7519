"""An author has no file with lines, so errors quote the part of its answer that is at fault."""

from dataclasses import dataclass
from typing import Any

from worldfleet.authors.model.outlines import clipped
from worldfleet.formats.documents import compact
from worldfleet.formats.errors import BadInput
from worldfleet.runtime.wiring.place import Place

_QUOTED = 160
_WHOLES = {"call", "select", "insert", "update", "same_as"}
"""The keys that mark a step or a link."""


@dataclass(frozen=True)
class Quoting(Place):
    data: Any = None
    """The manifest."""

    def error(self, cause: str, hint: str, word: str = "") -> BadInput:
        section, subject = self.keys[0] if self.keys else "", self.subject
        if section == "prepare" and subject:  # Its number counts the built-in statements too.
            subject = "a statement of `prepare`"
        within = [str(key) for key in self.keys[2:] if key != "demonstration" and section != "links"]
        where = ": ".join(filter(None, [".".join(within), self._quotation()]))
        return BadInput(f"{subject} {cause}".strip() + (f" (at {where})" if where else ""), hint)

    def _quotation(self) -> str:
        part = self.data
        for key in self.keys:
            try:
                part = part[key]
            except (LookupError, TypeError):
                break
            is_statement = isinstance(part, str) and self.keys[0] == "prepare"
            if is_statement or (isinstance(part, dict) and _WHOLES & part.keys()):
                return clipped(compact(part), _QUOTED)
        return ""
