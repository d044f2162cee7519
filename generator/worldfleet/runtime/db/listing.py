"""`db.list` and `db.find`: conditions, search, query, sort and paging, put together."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from worldfleet.formats.errors import Refusal, ToolFault, suggest
from worldfleet.runtime.db import conditions, paging, query, search, similar, sorting
from worldfleet.runtime.db.cells import as_list
from worldfleet.runtime.db.compare import is_empty
from worldfleet.runtime.db.records import Filter, Records, Row
from worldfleet.runtime.db.results import Presenter, embedded
from worldfleet.runtime.db.shapes import Shape, no_field

OPTIONS = (
    "search",
    "similar",
    "query",
    "sort",
    "offered_sorts",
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


def find(
    records: Records, shape: Shape, where: Where, *, sort: Any = None, text: Any = None, limit: int = -1
) -> Iterable[Row]:
    """The rows that meet `where` and the query in `text`, oldest first."""
    matching = conditions.build(records, shape, conditions.merged(shape, where))
    asked = query.read(text, [shape])
    if asked.limit is not None or asked.offset is not None:
        raise Refusal("A limit or an offset cannot be honoured here. Send the query without it.")
    bound = query.Bound(records, shape, asked)
    bound.restrict(matching)
    ordering = sorting.ordering(records, shape, sorting.terms(asked.sort or sort), newest_first=False)
    _refuse_unknown([shape], [bound.unknown + ordering.unknown])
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
    offered = {term.field for one in as_list(options.get("offered_sorts")) for term in sorting.terms(one)}
    for ordering in orderings:
        ordering.unknown = [name for name in ordering.unknown if name not in offered]
    like = similar.sought(options.get("similar"))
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
            if like is not None:
                scores = similar.scores(records, shape, matching, like)
                matching = Filter().only(list(scores))
                if not sorting.names_an_order(asked.sort or options.get("sort")):
                    orderings[place].rank(scores)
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
