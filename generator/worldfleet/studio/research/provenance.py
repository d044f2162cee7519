"""Where each row's values came from. It is worked out from the rows as they are, so edits cannot stale it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from worldfleet.build.data.placing import Row
from worldfleet.formats.research import Research
from worldfleet.studio.research.merging import Stock, folded
from worldfleet.studio.research.references import cited_rows


@dataclass(frozen=True)
class Source:
    url: str
    time: str
    method: str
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
        lists: list[tuple[str, str, list[Row]]] = [(one.method, one.table, one.rows) for one in visit.finds]
        lists += (("reference", *cited) for cited in cited_rows(visit, stocks))
        for method, name, rows in lists if not visit.pending else ():
            if (stock := stocks.get(name)) is None:
                continue
            found = stock.own(rows)
            for values, at in zip(found, stock.positions(found), strict=True):
                if at is None:
                    continue
                row = stock.rows[at]
                columns = [own for own in values if folded(row.get(own)) == folded(values[own])]
                source = Source(visit.url, visit.time, method, columns)
                sources = mined.setdefault((name, at), Mined(name, stock.label(row), row)).sources
                sources += [] if source in sources else [source]
    return [mined[place] for place in sorted(mined)]
