"""What found rows say of other tables' rows, put so that it names the right ones."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from httpx2 import URL

from worldfleet.build.data.placing import Row
from worldfleet.formats.counting import counted
from worldfleet.formats.research import Find, Visit
from worldfleet.runtime.db.cells import as_list, as_text
from worldfleet.studio.research.merging import Stock, is_keylike
from worldfleet.studio.research.reach import same_site


def translate_ids(visit: Visit, visits: Sequence[Visit], stocks: Mapping[str, Stock]) -> None:
    """Before `visit` is merged, makes the ids that it cites ours, by what its site says of them."""
    neighbours = [other for other in visits if same_site(URL(other.url), URL(visit.url))]
    for find, own, target in _references(visit, stocks):
        stock = stocks[target]
        if stock.table.columns[stock.table.key].generate:
            theirs = [one for other in neighbours for one in other.finds if one.table == target]
            found = stock.own([row for one in theirs for row in one.rows])
            if lost := _translate(find.rows, own, stock, found):
                count = counted(lost, "value")
                visit.notes.append(f"left out {count} of {own}: the site has its own ids for {target}")


def cited_rows(visit: Visit, stocks: Mapping[str, Stock]) -> Iterator[tuple[str, list[Row]]]:
    """The rows that its finds refer to by name, and their table."""
    for find, own, target in _references(visit, stocks):
        if title := stocks[target].table.title:
            items = (item for row in find.rows for item in _items(row.get(own)))
            yield target, [{title: name} for name in dict.fromkeys(filter(_is_name, items))]


def _references(visit: Visit, stocks: Mapping[str, Stock]) -> Iterator[tuple[Find, str, str]]:
    for find in visit.finds:
        columns = stocks[find.table].table.columns if find.table in stocks else {}
        yield from ((find, own, column.refers) for own, column in columns.items() if column.refers)


def _translate(rows: list[Row], own: str, target: Stock, found: list[Row]) -> int:
    """A site's author 1 need not be ours. Gives how many references had to be left out for that."""
    key, title = target.table.key, target.table.title or ""
    meant: dict[str, Any] = dict.fromkeys(as_text(row[key]) for row in target.rows if key in row)
    for row, at in zip(found, target.positions(found), strict=True):
        if key in row and (at is not None or as_text(row[key]) in meant):
            held = {} if at is None else target.rows[at]
            meant[as_text(row[key])] = held.get(key) or held.get(title) or row.get(title)
    lost = 0
    for row in (row for row in rows if own in row):
        items = [meant.get(as_text(item), item) for item in _items(row[own])]
        lost += items.count(None)
        if kept := [item for item in items if item is not None]:
            row[own] = kept if isinstance(row[own], list) else kept[0]
        else:
            del row[own]
    return lost


def _items(cell: Any) -> list[Any]:
    return [cell] if isinstance(cell, str) else as_list(cell)


def _is_name(item: object) -> bool:
    return isinstance(item, str) and not is_keylike(item) and "@" not in item
