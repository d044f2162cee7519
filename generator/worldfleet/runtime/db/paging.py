"""Cutting one page from the rows that match."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from worldfleet.formats.errors import Refusal
from worldfleet.runtime.db import names
from worldfleet.runtime.db.cells import as_number, quoted
from worldfleet.runtime.db.compare import is_empty
from worldfleet.runtime.db.limits import DEFAULT_PAGE_ROWS, PAGE_ROWS
from worldfleet.runtime.db.records import Filter, Records, Row
from worldfleet.runtime.db.shapes import Shape
from worldfleet.runtime.db.sorting import Ordering

_CURSOR = re.compile(r"page_([0-9]{1,15})(?:_([0-9]{1,18}))?")
_FAR = 10**15


@dataclass
class Window:
    limit: int
    offset: int = 0
    after: int | None = None
    """The rowid of the last row seen. It holds the place while rows before it come and go."""


class Page(NamedTuple):
    rows: list[Row]
    total: int
    has_more: bool


def window(records: Records, shapes: Sequence[Shape], options: Mapping[str, Any]) -> Window:
    limit = _count(options, "limit")
    limit = DEFAULT_PAGE_ROWS if limit is None else min(limit or PAGE_ROWS, PAGE_ROWS)
    cursor = options.get("cursor")
    if found := _CURSOR.fullmatch(cursor) if isinstance(cursor, str) else None:
        return Window(limit, int(found[1]), int(found[2]) if found[2] and len(shapes) == 1 else None)
    if not is_empty(cursor):
        by_key = len(shapes) == 1 and isinstance(cursor, str | int | float)
        rows = names.named(records, shapes[0], cursor, Filter()) if by_key else []
        if len(rows) == 1:
            return Window(limit, -1, rows[0].rowid)
        if cursor not in (0, "0", "*"):
            raise _no_cursor(quoted(cursor))
    page, first = _count(options, "page"), _count(options, "first_page")
    skipped = max(0, (page or 0) - (1 if first is None else first)) * limit
    return Window(limit, min(skipped + (_count(options, "offset") or 0), _FAR))


def next_cursor(window: Window, pages: Sequence[Page]) -> str | None:
    if not any(page.has_more for page in pages):
        return None
    place = f"page_{max(window.offset, 0) + window.limit}"
    return f"{place}_{pages[0].rows[-1].rowid}" if len(pages) == 1 else place


def _count(options: Mapping[str, Any], name: str) -> int | None:
    if is_empty(value := options.get(name)):
        return None
    if (number := as_number(value)) is None or number < 0:
        raise Refusal(f"The {name} cannot be {quoted(value)}. Give a whole number that is not negative.")
    return min(int(number), _FAR)


def _no_cursor(given: str) -> Refusal:
    return Refusal(
        f"The cursor {given} is no place in this list. Give the last next_cursor, or none to start."
    )


def page(records: Records, shape: Shape, where: Filter, ordering: Ordering, window: Window) -> Page:
    records.reads.add(shape.name)
    if not ordering.keys and not where.tests:
        return _in_sql(records, shape, where, ordering.newest_first, window)
    # Only rowids are held, so that memory does not grow with the width of the rows.
    rowids = ordering.rowids(records.select(shape, where, newest_first=ordering.newest_first))
    start, after = window.offset, window.after
    if after is not None and not ordering.keys:
        start = sum(rowid >= after if ordering.newest_first else rowid <= after for rowid in rowids)
    elif after in rowids:
        start = rowids.index(after) + 1
    elif start < 0:
        raise _no_cursor("given")
    chosen = rowids[start : start + window.limit]
    return Page(fetch(records, shape, chosen), len(rowids), start + window.limit < len(rowids))


def fetch(records: Records, shape: Shape, rowids: list[int]) -> list[Row]:
    where = Filter().only(rowids)
    rows = {row.rowid: row for row in records.select(shape, where)}
    return [rows[rowid] for rowid in rowids]


def _in_sql(records: Records, shape: Shape, where: Filter, newest_first: bool, window: Window) -> Page:
    rest, offset = where, window.offset
    if window.after is not None:
        rest, offset = where.copy().add(f"_rowid_ {'<' if newest_first else '>'} ?", window.after), 0
    found = records.rows.select(
        shape.stored, rest.sql, rest.params, newest_first=newest_first, limit=window.limit + 1, offset=offset
    )
    rows = [Row(shape, rowid, cells) for rowid, cells in found]
    has_more = len(rows) > window.limit
    whole = not has_more and rest is where and not offset
    total = len(rows) if whole else records.rows.count(shape.stored, where.sql, where.params)
    return Page(rows[: window.limit], total, has_more)
