"""Where each row's values came from. It is worked out from the rows as they are, so edits cannot stale it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from worldfleet.build.data.placing import Row
from worldfleet.formats.research import Method, Research
from worldfleet.studio.research.merging import Stock, folded


@dataclass(frozen=True)
class Source:
    url: str
    time: str
    method: Method
    columns: list[str]
    """Those in which the row has this page's value."""


@dataclass(frozen=True)
class Mined:
    table: str
    name: str
    values: Row
    sources: list[Source] = field(default_factory=list)


def mined_rows(record: Research, stocks: Mapping[str, Stock]) -> list[Mined]:
    """The rows that some page bears out, in their tables' order."""
    mined: dict[tuple[str, int], Mined] = {}
    for visit in record.visits:
        for find in visit.finds if not visit.pending else ():
            if (stock := stocks.get(find.table)) is None:
                continue
            found = stock.own(find.rows)
            for values, at in zip(found, stock.positions(found), strict=True):
                if at is None:
                    continue
                row = stock.rows[at]
                columns = [own for own in values if folded(row.get(own)) == folded(values[own])]
                source = Source(visit.url, visit.time, find.method, columns)
                sources = mined.setdefault((find.table, at), Mined(find.table, stock.label(row), row)).sources
                sources += [] if source in sources else [source]
    return [mined[place] for place in sorted(mined)]
