"""What surrounds a query's conditions: `SELECT`, `FROM`, a table's prefix, `ORDER BY` and `LIMIT`."""

import re
from collections.abc import Sequence
from typing import Any

from worldfleet.formats.errors import Refusal
from worldfleet.runtime.db import search
from worldfleet.runtime.db.cells import as_text, from_json, quoted
from worldfleet.runtime.db.compare import is_empty
from worldfleet.runtime.db.limits import QUERY_CHARACTERS
from worldfleet.runtime.db.query import encoded, objects, text
from worldfleet.runtime.db.query.tree import AnyOf, IfField, Query, Test, Words
from worldfleet.runtime.db.shapes import Shape

_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*"|(?<!\w)'(?:[^'\\]|\\.)*'|\{[^{}]*\}""")
_SELECT = re.compile(r"(?is)select\s+(.+?)\sfrom\s+([\w.\"`]+)(?:\s+where\s|\s*\Z)")
_PREFIX = re.compile(r"(\w+):(?!/)")
_PAGING = re.compile(r"(?i)(?:^|\s)(limit|offset)\s+(-?\d+)\Z")
_ORDER_BY = re.compile(r"(?i)(?:^|[\s)])(order\s+by\s)")
_SORT = re.compile(r"(?:^|\s)sort:([\w.:+-]+)")
_DAY = re.compile(r"(?i)today|tomorrow|yesterday|(?:this|next|last) (?:week|month|\d+ days)|(overdue)")


def read(given: Any, shapes: Sequence[Shape]) -> Query:
    if is_empty(given):
        return Query()
    if len(as_text(given)) > QUERY_CHARACTERS:
        raise Refusal(f"A query has at most {QUERY_CHARACTERS:,} characters. Send a shorter one.")
    # A tool with several queries lists them all, given or not.
    if isinstance(given, list) and len(parts := [one for one in given if not is_empty(one)]) <= 1:
        return read(parts[0] if parts else None, shapes)
    if isinstance(given, dict | list):
        return Query(objects.parse(given))
    source = as_text(given).strip()
    if (inside := from_json(source)) is not None:
        return Query(objects.parse(inside))
    if re.match(r'\[?\s*\{\s*"', source):
        raise Refusal(f"The query {quoted(source)} is not valid JSON. Correct it and try again.")
    return encoded.parse(source) or _statement(source, shapes)


def _statement(source: str, shapes: Sequence[Shape]) -> Query:
    query = Query()
    source = _without_tail(source.removesuffix(";").rstrip(), query)
    if (found := _SELECT.match(_masked(source))) and _is_sql(source, found, shapes):
        name = source[found.start(2) : found.end(2)]
        query.table = _table(shapes, name.rpartition(".")[2]) or _no_table(shapes, name)
        query.fields = [found[1]]
        source = source[found.end() :]
    elif (found := _PREFIX.match(source)) and not any(shape.column(found[1]) for shape in shapes):
        query.table = _table(shapes, found[1])
        source = source[found.end() :] if query.table else source
    if found := _DAY.fullmatch(source):
        due = Test("due", "lt", "today") if found[1] else Test("due", "eq", source)
        query.where = IfField("due", AnyOf([due, Words([source])]), Words([source]))
    elif not any(map(str.isalnum, source)):
        query.where = Words(search.words(source.replace("*:*", "")))
    else:
        query.where = text.expression(source)
    return query


def _is_sql(source: str, found: re.Match[str], shapes: Sequence[Shape]) -> bool:
    """A search for `select a plan from pricing` is prose."""
    return (
        source.startswith("SELECT") or not re.search(r"\w\s+\w", found[1]) or bool(_table(shapes, found[2]))
    )


def _without_tail(source: str, query: Query) -> str:
    """`source` less its order and paging, which go into `query`."""
    while found := _PAGING.search(_masked(source)):
        rest = source[: found.start()].rstrip()
        if found[1].islower() and not re.search(r"(?i)[=<>~]|^select\s|order by", rest):
            break  # "rate limit 429"
        setattr(query, found[1].lower(), found[2])
        source = rest
    if found := _ORDER_BY.search(_masked(source)):
        query.sort.append(source[found.end() :])
        source = source[: found.start(1)]
    if found := _SORT.search(_masked(source)):
        query.sort.append(found[1])
        source = source[: found.start()] + source[found.end() :]
    return source.strip()


def _masked(source: str) -> str:
    """`source` with what is quoted blanked out, so that no keyword is found there."""
    return _QUOTED.sub(lambda found: "_" * len(found[0]), source)


def _table(shapes: Sequence[Shape], name: str) -> Shape | None:
    return next((shape for shape in shapes if shape.is_called(name)), None)


def _no_table(shapes: Sequence[Shape], name: str) -> Shape:
    choices = ", ".join(shape.name for shape in shapes)
    raise Refusal(f"{quoted(name)} cannot be queried here. Use one of: {choices}.")
