"""Queries given as text: the common core of search boxes, JQL, SQL, OData and formulas."""

import re
from typing import Any

from worldfleet.formats.errors import Refusal
from worldfleet.runtime.db import search
from worldfleet.runtime.db.cells import as_number, quoted
from worldfleet.runtime.db.query.scanner import Scanner, Unreadable
from worldfleet.runtime.db.query.tree import (
    All,
    AnyOf,
    IfField,
    Node,
    Not,
    Test,
    Words,
    check_depth,
    compared,
)


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_END = _pattern(r"\Z")
_OPEN, _CLOSE, _COMMA = _pattern(r"\("), _pattern(r"\)"), _pattern(",")
_GLUED_COMMA = _pattern(r",(?=[^\s)])")
_LIST_OPEN, _LIST_CLOSE = _pattern(r"[(\[]"), _pattern(r"[)\]]")
_MORE = r"(?=\s*[^\s),])"
_AND = _pattern(rf"(?:and(?=[\s(])|&&|&(?=\s)){_MORE}")
_OR = _pattern(rf"(?:or(?=[\s(])|\|\||\|(?=\s)){_MORE}")
_NOT = _pattern(rf"not(?=[\s(]){_MORE}")
_SIGN = _pattern(r"""[-!+](?=[^\W\d]|["'({])""")
_GROUPING = _pattern(r"(and|or)\(")
_FUNCTION = _pattern(r"(contains|startswith|endswith|substringof|find|search|is_after|is_before|is_same)\(")
_FUNCTION_END = _pattern(r"""(?:,\s*['"]?\w+['"]?\s*)?\)""")
_METHOD = _pattern(r"(.+)\.(contains|startswith|endswith|equals)")
_VERDICT = _pattern(r"(eq|ne|>=|>|!=|=)\s*(true|false|0|1)\b")
_COLON = _pattern(r":(?![:/=])(\s*)(>=|<=|>|<)?")
_SYMBOL = _pattern(r"===?|!==?|<>|>=|<=|=~|!~|[=<>~]|:=")
_WORD = _pattern(
    r"(?:not\s+)?(?:in(?=\s*[(\[])|(?:i?like|between|contains|includes|excludes|starts\s?with|ends\s?with"
    r"|eq|ne|gt|ge|lt|le)(?=[\s('\"]))"
)
_IS_EMPTY = _pattern(r"is\s+(not\s+)?(?:empty|null)\b")
_IN_FIELD = _pattern(r"in\s+(?=[^\W\d])")
_RANGE = re.compile(r"[\[{]\s*(\S+)\s+TO\s+([^\s\]}]+)\s*[\]}]")
_PLAIN_WORD = re.compile(
    r"(?!(?i:and|or|not|in|is|like|eq|ne|gt|ge|lt|le)\b)\w[\w'-]*(?=\s|\)|\Z)(?!\s*[=<>!~:])"
)
_CHUNK, _CHUNK_IN_LIST = _pattern(r"[^\s()]+"), _pattern(r"[^\s(),]+")
_URL = _pattern(r"[a-z][a-z0-9+.-]{0,20}://\S+")
_FUNCTIONS = {"substringof": "contains", "find": "contains", "search": "contains", "is_same": "eq"}


def expression(text: str) -> Node:
    parser = _Parser(text)
    try:
        node = parser.sequence()
        parser.expect(_END, "no more closing brackets")
    except Unreadable as error:
        if not parser.structured:
            return Words(search.words(text))
        rest = text[parser.position :].strip()
        place = quoted(rest) if rest else "its end"
        raise Refusal(
            f"The query cannot be understood at {place}: expected {error}. "
            'Write words, field:value or field = "value", joined by AND, OR and NOT.'
        ) from None
    return node


class _Parser(Scanner):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.structured = False
        """Something was read that prose would not hold, so a failure is the caller's to mend."""
        self.depth = 0
        self.in_list = False
        self.default: str | None = None
        """The field that bare words belong to, within `field:(a OR b)`."""

    def sequence(self) -> Node:
        """Terms side by side bind loosest, as in `is:open label:a OR label:b`."""
        parts = []
        while not (self.peek(_END) or self.peek(_CLOSE) or (self.in_list and self.peek(_COMMA))):
            parts.append(self._either())
        return parts[0] if len(parts) == 1 else All(parts)

    def _either(self) -> Node:
        parts = [self._both()]
        while self.take(_OR):
            parts.append(self._both())
        return parts[0] if len(parts) == 1 else AnyOf(parts)

    def _both(self) -> Node:
        parts = [self._signed()]
        while self.take(_AND):
            parts.append(self._signed())
        return parts[0] if len(parts) == 1 else All(parts)

    def _signed(self) -> Node:
        self.depth += 1
        check_depth(self.depth - 1)
        if sign := self.take(_SIGN):
            node = self._signed() if sign[0] == "+" else Not(self._signed())
        elif word := self.take(_NOT):
            bracketed, node = self.peek(_OPEN), self._signed()
            prose = word[0] != "NOT" and isinstance(node, Words) and not bracketed
            node = All([Words([word[0]]), node]) if prose else Not(node)
        else:
            node = self._term()
        self.depth -= 1
        return node

    def _term(self) -> Node:
        if self.take(_OPEN):
            return self._group(in_list=False)[0]
        if found := self.take(_GROUPING):
            parts = self._group(in_list=True)
            return All(parts) if found[1].lower() == "and" else AnyOf(parts)
        if found := self.take(_FUNCTION):
            return self._function(found[1].lower())
        if found := self.take(_URL):
            return Words([search.trimmed(found[0])])
        start = self.position
        if self.default is None and (name := self.field()) is not None:
            if node := self._comparison(name, start):
                return node
            if self.since(start).startswith("{"):
                return IfField(name, Test(name, "set"), Words(search.words(name)))
        self.position = start
        return self._words()

    def _group(self, *, in_list: bool) -> list[Node]:
        outer, self.in_list = self.in_list, in_list
        parts = [self.sequence()]
        while in_list and self.take(_COMMA):
            parts.append(self.sequence())
        self.expect(_CLOSE, "a closing bracket")
        self.in_list = outer
        return parts

    def _words(self) -> Node:
        phrase = self.quoted()
        word = self.expect(_CHUNK_IN_LIST if self.in_list else _CHUNK, "a term")[0] if phrase is None else ""
        if self.default:
            return Test(self.default, "has", phrase or word)
        if self.text.startswith("({", self.position):
            self.structured = True
            raise Unreadable(f"a function such as AND, OR, NOT or FIND instead of {quoted(word)}")
        if self.structured and word in ("AND", "OR", "NOT"):
            raise Unreadable(f"a term on each side of {word}")
        sought = phrase or search.trimmed(word)
        return Words([sought] if sought else [])

    def _function(self, name: str) -> Node:
        value_first = name in ("substringof", "find", "search")
        first = self.value(in_list=True) if value_first else self.field()
        self.expect(_COMMA, "a comma")
        self.structured = True
        second = self.field() if value_first else self.value(in_list=True)
        self.expect(_FUNCTION_END, "a closing bracket")
        field, value = (second, first) if value_first else (first, second)
        if field is None:
            raise Unreadable("a field")
        node = compared(field, _FUNCTIONS.get(name, name), value)
        verdict = self.take(_VERDICT)
        denied = verdict and (verdict[1].lower() in ("eq", "=")) == (verdict[2].lower() in ("false", "0"))
        return Not(node) if denied and verdict and verdict[1] != ">=" else node

    def _comparison(self, name: str, start: int) -> Node | None:
        if (method := _METHOD.fullmatch(name)) and self.take(_OPEN):
            self.structured = True
            return compared(method[1], method[2], self._values())
        if (found := self.peek(_COLON)) and found.start() == self.position:
            self.take(_COLON)
            return self._qualifier(name, start, found[2], spaced=bool(found[1]))
        if found := self.take(_SYMBOL):
            self.structured = True
            return self._against(name, found[0].lstrip(":"))
        if found := self.take(_IS_EMPTY):
            node = compared(name, "exists" if found[1] else "empty", True)
            return self._or_prose(name, node, start, unless=not found[0].islower())
        if found := self.take(_WORD):
            opening = self.position
            node = self._against(name, found[0])
            value = self.since(opening)
            certain = found[0].isupper() or value.startswith(("'", '"')) or as_number(value) is not None
            return self._or_prose(name, node, start, unless=certain or value.startswith(("('", '("')))
        if self.since(start).startswith(("'", '"')) and self.take(_IN_FIELD):
            field = self.field() or ""
            return self._or_prose(field, Test(field, "eq", name), start, unless=self.since(start)[0] == "'")
        return None

    def _or_prose(self, name: str, node: Node, start: int, *, unless: bool) -> Node:
        """`node` if the table has the field `name`. Otherwise the text is words, `unless` it cannot be."""
        self.structured |= unless
        return node if unless else IfField(name, node, Words(search.words(self.since(start))))

    def _against(self, name: str, word: str) -> Node:
        if word.lower().endswith("between"):
            low = self.value(in_list=True)
            self.expect(_AND, "AND")
            return compared(name, word, [low, self.value(in_list=self.in_list)])
        if self.take(_LIST_OPEN):
            return compared(name, word, self._values())
        opening = self.position
        value = self.value(in_list=self.in_list)
        node = compared(name, word, value)
        if word != "=" or self.since(opening) != value:
            return node
        # In `status = In Progress`, only the rows can tell where the value ends.
        more = []
        while found := self.take(_PLAIN_WORD):
            more.append(found[0])
        return AnyOf([Test(name, "eq", self.since(opening)), All([node, Words(more)])]) if more else node

    def _values(self) -> list[Any]:
        values: list[Any] = []
        while not self.take(_LIST_CLOSE):
            opening = self.position
            value = self.value(in_list=True)
            while not (self.take(_COMMA) or self.peek(_LIST_CLOSE)):
                self.expect(_CHUNK_IN_LIST, "a closing bracket")
                value = self.since(opening)
            values.append(value)
        return values

    def _qualifier(self, name: str, start: int, sign: str | None, *, spaced: bool) -> Node | None:
        """What follows `name:`."""
        if not sign and (self.peek(_END) or self.peek(_CLOSE)):
            return None
        self.structured |= not spaced
        node: Node
        if sign:
            node = compared(name, sign, self.value(in_list=self.in_list))
        elif found := self.take(_RANGE):
            node = compared(name, "between", [found[1].strip('"'), found[2].strip('"')])
        elif self.take(_OPEN):
            self.default = name
            node = self._group(in_list=False)[0]
            self.default = None
        else:
            node = self._choices(name)
        return self._or_prose(name, node, start, unless=not spaced)

    def _choices(self, name: str) -> Node:
        parts: list[Node] = []
        while not parts or (not self.in_list and self.peek(_GLUED_COMMA) and self.take(_COMMA)):
            opening = self.position
            value = self.value(in_list=True)
            if self.since(opening) == value and ".." in value:
                parts.append(compared(name, "between", value.split("..", 1)))
            else:
                parts.append(Test(name, "has", value))
        return parts[0] if len(parts) == 1 else AnyOf(parts)
