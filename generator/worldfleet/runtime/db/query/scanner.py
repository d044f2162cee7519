"""Reading a query's text piece by piece: keywords, fields and values."""

import re
from typing import Any

from worldfleet.runtime.db.query.tree import check_depth

_SPACE = re.compile(r"\s*")
_QUOTED = re.compile(r""""((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.|'')*)'|“([^”]*)”""", re.DOTALL)
_BRACED = re.compile(r"\{([^{}:]+)\}|`([^`]+)`")
_NAME = re.compile(r"""[^\W\d][\w./-]*(?:\[(?:'[^']*'|"[^"]*"|\w+)\])*""")
_WRAPPER = re.compile(r"(?i)(?:to)?(?:lower|upper|trim|arrayjoin|datestr|datetime_parse|datetime|value)\(")
_WRAPPER_END = re.compile(r"""(?:,\s*(?:"[^"]*"|'[^']*')\s*)?\)""")
_RECORD_ID = re.compile(r"(?i)record_id\(\)")
_CALL = re.compile(r"[A-Za-z_]+\([^()]*\)")
_TYPED_LITERAL = re.compile(r"(?i)(?:datetime|date|guid)(?=')")
_BARE = re.compile(r"[^\s()]+")
_BARE_ITEM = re.compile(r"[^\s(),\]]+")
_CONSTANTS = {"null": None, "empty": None, "blank()": None, "true()": True, "false()": False}


class Unreadable(Exception):
    """The text is no query. The message says what was expected."""


class Scanner:
    def __init__(self, text: str) -> None:
        self.text, self.position = text, 0

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = self.peek(pattern)
        self.position = found.end() if found else self.position
        return found

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        space = _SPACE.match(self.text, self.position)
        return pattern.match(self.text, space.end() if space else self.position)

    def expect(self, pattern: re.Pattern[str], what: str) -> re.Match[str]:
        if found := self.take(pattern):
            return found
        raise Unreadable(what)

    def since(self, start: int) -> str:
        return self.text[start : self.position].strip()

    def quoted(self) -> str | None:
        if not (found := self.take(_QUOTED)):
            return None
        inside = found[2].replace("''", "'") if found[2] is not None else found[1] or found[3] or ""
        return re.sub(r"""\\(["'\\])""", r"\1", inside)

    def field(self, depth: int = 0) -> str | None:
        """A name, `{Name}` or `"Name"`. Functions around it that change only its case or type are dropped."""
        check_depth(depth)
        if self.take(_WRAPPER):
            name = self.field(depth + 1)
            return name if self.take(_WRAPPER_END) else None
        if self.take(_RECORD_ID):
            return "id"
        if found := self.take(_BRACED):
            return found[1] or found[2]
        found = self.take(_NAME)
        return found[0] if found else self.quoted()

    def value(self, *, in_list: bool, depth: int = 0) -> Any:
        """One value. `in_list`, a comma ends it."""
        check_depth(depth)
        if self.take(_WRAPPER):
            value = self.value(in_list=True, depth=depth + 1)
            self.expect(_WRAPPER_END, "a closing bracket")
            return value
        self.take(_TYPED_LITERAL)
        if (text := self.quoted()) is not None:
            return text
        word = (self.take(_CALL) or self.expect(_BARE_ITEM if in_list else _BARE, "a value"))[0]
        if word.startswith(('"', "'")):
            raise Unreadable("a closing quote")
        return _CONSTANTS.get(word.lower(), word)
