"""`db.list` and `db.find`: conditions, search, query, sort and paging, put together."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from worldfleet.formats.errors import ToolFault, suggest
from worldfleet.runtime.db import conditions, paging, query, search, sorting
from worldfleet.runtime.db.compare import is_empty
from worldfleet.runtime.db.records import Records, Row
from worldfleet.runtime.db.results import Presenter, embedded
from worldfleet.runtime.db.shapes import Shape, no_field

OPTIONS = (
    "search",
    "query",
    "sort",
    "order",
    "limit",
    "offset",
    "page",
    "first_page",
    "cursor",
    "fields",
    "embed",
)

Where = Sequence[Mapping[str, Any]]


def find(records: Records, shape: Shape, where: Where, sort: Any, limit: int = -1) -> Iterable[Row]:
    matching = conditions.build(records, shape, conditions.merged(shape, where))
    ordering = sorting.ordering(records, shape, sorting.terms(sort), newest_first=False)
    _refuse_unknown([shape], [ordering.unknown])
    if not ordering.keys:
        return records.select(shape, matching, newest_first=ordering.newest_first, limit=limit)
    rowids = ordering.rowids(records.select(shape, matching, newest_first=ordering.newest_first))
    return paging.fetch(records, shape, rowids if limit < 0 else rowids[:limit])


def one_page(
    records: Records, shapes: Sequence[Shape], where: Where, options: dict[str, Any]
) -> dict[str, Any]:
    for name in options.keys() - OPTIONS:
        raise ToolFault(f"db.list has no option {name!r}", suggest(name, OPTIONS))
    asked = query.read(options.get("query"), shapes)
    chosen = [asked.table] if asked.table else shapes
    for name, value in (("limit", asked.limit), ("offset", asked.offset)):
        options = options | {name: value} if value is not None else options
    sort = sorting.terms(asked.sort) or sorting.terms(options.get("sort"), options.get("order"))
    words = [] if is_empty(options.get("search")) else search.words(options["search"])
    wanted = [conditions.merged(shape, where, lenient=True) for shape in chosen]
    bound = [query.Bound(records, shape, asked) for shape in chosen]
    orderings = [sorting.ordering(records, shape, sort, newest_first=True) for shape in chosen]
    lacking = [conditions.lacking(shape, own) for shape, own in zip(chosen, wanted, strict=True)]
    for unknown in (lacking, [own.unknown for own in bound], [own.unknown for own in orderings]):
        _refuse_unknown(chosen, unknown)

    window = paging.window(records, chosen, options)
    children = embedded(records, shapes, options.get("embed"))
    present = Presenter(records, children, options.get("fields") or asked.fields)
    result: dict[str, Any] = {shape.name: [] for shape in shapes}
    pages = []
    for place, shape in enumerate(chosen):
        page = paging.Page([], 0, False)
        if not lacking[place]:
            matching = conditions.build(records, shape, wanted[place])
            bound[place].restrict(matching)
            if words:
                search.Search(records, shape).require(matching, words)
            page = paging.page(records, shape, matching, orderings[place], window)
        pages.append(page)
        result[shape.name] = [present(row) for row in page.rows]
    cursor = paging.next_cursor(window, pages)
    return result | {
        "total": sum(page.total for page in pages),
        "has_more": bool(cursor),
        "next_cursor": cursor,
    }


def _refuse_unknown(shapes: Sequence[Shape], unknown: Sequence[Sequence[str]]) -> None:
    """A field need exist in only one of the tables."""
    for name in unknown[0]:
        if all(name in others for others in unknown):
            raise no_field(shapes, name)
