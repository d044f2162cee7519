"""Applying a query to one table: its fields, the names of the rows referred to, and `is:` words."""

import re
from collections.abc import Callable
from typing import Any

from worldfleet.runtime.db import compare, fields, search
from worldfleet.runtime.db.cells import as_text, leaves
from worldfleet.runtime.db.fields import Field
from worldfleet.runtime.db.query import flags
from worldfleet.runtime.db.query.tree import All, AnyOf, IfField, Node, Not, Query, Test, Words
from worldfleet.runtime.db.records import Filter, Predicate, Records, Row, keys_in
from worldfleet.runtime.db.shapes import Shape, loose

_ANY_TEXT = ("text", "fulltext", "sitesearch", "anywhere", "keywords", "search", "q")
_ME = ("me", "@me", "currentuser()", "current_user", "$me")
_NAMING = ("name", "key", "slug", "email", "emailaddress", "login", "username", "handle", "displayname")
_EXACT = re.compile(r"(?:state|status|type|kind|label|tag|category|priority|id)s?$")


class Bound:
    """A query, as it applies to one table."""

    def __init__(self, records: Records, shape: Shape, query: Query) -> None:
        self.unknown: list[str] = []
        """The fields that the table lacks. No row passes a test of one."""
        self._tests: list[Predicate] = []
        self._words: list[str] = []
        if query.where is None:
            return
        binder = _Binder(records, shape, self.unknown)
        parts = query.where.parts if isinstance(query.where, All) else [query.where]
        scopes = [binder.scope(part) for part in parts]
        if columns := [column for scope in scopes for column in scope]:
            binder.search = search.Search(records, shape, list(dict.fromkeys(columns)))
        self._search = binder.search
        for part, scope in zip(parts, scopes, strict=True):
            if isinstance(part, Words):
                self._words += part.words
            elif not scope:
                self._tests.append(binder.predicate(part))

    def restrict(self, where: Filter) -> None:
        where.tests += self._tests
        if self._words:
            self._search.require(where, self._words)


class _Binder:
    def __init__(self, records: Records, shape: Shape, unknown: list[str]) -> None:
        self.records, self.shape, self.unknown = records, shape, unknown
        self.search = search.Search(records, shape)
        self._fields: dict[str, Field | None] = {}

    def field(self, name: str) -> Field | None:
        if name not in self._fields:
            self._fields[name] = fields.find(self.records, self.shape, name)
        return self._fields[name]

    def scope(self, node: Node) -> list[str]:
        """The columns to look for words in, if `node` is like `in:title,body`."""
        columns = []
        for test in node.parts if isinstance(node, AnyOf) else [node]:
            if isinstance(test, Test) and test.field == "in" and isinstance(test.value, str):
                found = self.field(test.value)
                if found and found.shape is self.shape and found.column and not found.target:
                    columns += [found.column] * (self.shape.columns[found.column].type == "text")
        return columns

    def predicate(self, node: Node) -> Predicate:
        if isinstance(node, Test):
            return self._test(node)
        if isinstance(node, IfField):
            return self.predicate(node.then if self.field(node.field) else node.otherwise)
        if isinstance(node, Not):
            inner = self.predicate(node.part)
            return lambda row: not inner(row)
        parts = (
            [*map(self.search.having, node.words)]
            if isinstance(node, Words)
            else [*map(self.predicate, node.parts)]
        )
        if len(parts) == 1:
            return parts[0]
        combine = any if isinstance(node, AnyOf) else all
        return lambda row: combine(part(row) for part in parts)

    def _test(self, test: Test) -> Predicate:
        if meant := flags.rewritten(self.shape, test, self.field):
            return self.predicate(meant)
        exact = self.shape.column(test.field) in self.shape.visible
        if loose(test.field) in _ANY_TEXT and not (exact and test.comparison == "eq"):
            text = " ".join(map(as_text, leaves(test.value)))
            phrase = test.comparison != "words" and "*" not in text
            return self.predicate(Words([text] if phrase else search.words(text.replace("*", " "))))
        field = self.field(test.field)
        if field is None:
            self.unknown.append(test.field)
            return lambda _: False
        if test.comparison in compare.ORDERINGS:
            read, check = (
                field.read,
                compare.ordered(test.comparison, test.value, self.records.now, timely=field.is_time),
            )
        else:
            read, check = self._with_names(field), self._check(field, test.comparison, test.value)
        return lambda row: check(read(row))

    def _check(self, field: Field, comparison: str, value: Any) -> compare.Check:
        text = " ".join(map(as_text, leaves(value)))
        if comparison == "set":
            return compare.is_set
        if comparison == "glob" or (comparison in ("has", "contains") and "*" in text):
            return compare.matching(text if comparison != "contains" else f"*{text}*")
        if comparison == "words":
            checks = [compare.containing(word) for word in search.words(text)]
            return lambda actual: all(check(actual) for check in checks)
        if comparison in ("contains", "prefix", "suffix"):
            return compare.containing(
                value, at={"prefix": "start", "suffix": "end"}.get(comparison, "anywhere")
            )
        wanted = [name for item in keys_in(value) for name in self._meanings(field, item)] or None
        equal = compare.equal_to(wanted, self.records.now, timely=field.is_time)
        if comparison == "eq" or not text or field.target or self._is_exact(field):
            return equal
        worded = compare.with_word(text)
        return lambda actual: equal(actual) or (not isinstance(actual, int | float) and worded(actual))

    def _is_exact(self, field: Field) -> bool:
        """Whether `field:value` must equal the value, as a state must, rather than mention it."""
        shape, name = field.shape, field.column
        if shape is None or name is None:
            return False
        closed = bool(shape.columns[name].values or _EXACT.search(loose(name)))
        return name != shape.table.title and (closed or name in shape.opaque or name == shape.key)

    def _meanings(self, field: Field, value: Any) -> list[Any]:
        """`value`, and what else it stands for: an alias's row, or the last part of `owner/name`."""
        if not isinstance(value, str):
            return [value]
        word, target = value.casefold(), field.target
        if target is None and field.shape and field.column == field.shape.key:
            target = field.shape if word in field.shape.aliases else None
        if target and (word in _ME or word in target.aliases):
            first = self.records.first(target)
            return [first.key if first else value]
        if target:
            return [value, value.rstrip("/").rpartition("/")[2].lstrip("#@") or value]
        if word in _ME:
            shapes = [self.records.shapes[name] for name in self.records.shapes.tables]
            people = [self.records.first(shape) for shape in shapes if "me" in shape.aliases]
            return [value, *(name for row in people if row for name in _names(row))]
        return [value]

    def _with_names(self, field: Field) -> Callable[[Row], Any]:
        """Reads a reference as its key and every name of its row, and a key as its row's lookups too."""
        shape, target = self.shape, field.target
        if target is None:
            if field.shape is shape and field.column == shape.key:
                return lambda row: [field.read(row), *(row[name] for name in shape.table.lookup)]
            return field.read

        def read(row: Row) -> list[Any]:
            keys = keys_in(field.read(row))
            referred = [self.records.by_key(target, key) for key in keys]
            return [*keys, *(name for found in referred if found for name in _names(found))]

        return read


def _names(row: Row) -> list[Any]:
    table = row.shape.table
    naming = (table.key, table.title, *table.lookup)
    held = [row[name] for name in row.shape.visible if name in naming or loose(name) in _NAMING]
    return [name for name in held if not compare.is_empty(name)]
