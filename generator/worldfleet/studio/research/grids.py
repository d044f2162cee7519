"""HTML tables as data sets: those with a row for each record, and those that list one record's facts."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser, LexborNode

from worldfleet.formats.errors import BadInput
from worldfleet.harvest.data.dataset import Dataset
from worldfleet.harvest.data.layout import Line, lay_out

_WIDEST, _LONGEST = 100, 20_000
_FOOTNOTE = re.compile(r"\[(\d{1,3}|[a-z]|note \d+|citation needed)\]")
_SEPARATOR = "\t"
"""Has cells read as those of a delimited file, where `N/A` is nothing and `1.234` is not taken on trust."""


def text_of(node: LexborNode) -> str:
    return " ".join(_FOOTNOTE.sub("", node.text()).split())


def tables_in(tree: LexborHTMLParser, notes: list[str]) -> Iterator[Dataset]:
    heading, number = "", 0
    for node in tree.css("h1, h2, h3, h4, table"):
        if node.tag != "table":
            heading = text_of(node)
        elif len(rows := _rows(node)) > 1 and not _pairs(rows):
            number += 1
            name = text_of(caption) if (caption := node.css_first("caption")) else heading
            lines = [Line(at, at, cells) for at, cells in enumerate(_grid(rows[:_LONGEST]), 1)]
            if len(rows) > _LONGEST:
                notes.append(f"table {number}: read only its first {_LONGEST:,} rows")
            try:
                yield lay_out(Dataset(name[:120], f"table {number}", {}, separator=_SEPARATOR), lines)
            except BadInput as error:
                notes.append(error.message)


def facts_in(tree: LexborHTMLParser, heading: str) -> Iterator[Dataset]:
    """Labels beside values, as on the page of one thing. The page's heading names it, if no label does."""
    pairs = [pair for table in tree.css("table") for pair in _pairs(_rows(table))]
    pairs += zip(*(map(text_of, tree.css(css)) for css in ("dt:has(+ dd)", "dt + dd")), strict=True)
    columns: dict[str, list[str]] = {}
    for label, value in pairs:
        columns.setdefault(label.rstrip(": "), []).append(value)
    # A label that comes again describes several things, and nothing says which is which.
    if columns and all(len(set(values)) == 1 for values in columns.values()):
        facts = {label: values[:1] for label, values in columns.items() if label}
        if heading:
            facts.setdefault("heading", [heading])
        yield Dataset("", "the list of facts", facts, separator=_SEPARATOR)


def _rows(table: LexborNode) -> list[list[LexborNode]]:
    """None for a table that only lays out others."""
    if len(table.css("table")) > 1:
        return []
    return [[cell for cell in row.iter() if cell.tag in ("th", "td")] for row in table.css("tr")]


def _pairs(rows: list[list[LexborNode]]) -> list[tuple[str, str]]:
    split = [row for row in rows if len(row) > 1]
    if all(len(row) == 2 and row[1].tag == "td" for row in split) and all(
        label.tag == "th" or text_of(label).endswith(":") for label, _ in split
    ):
        return [(text_of(label), text_of(value)) for label, value in split]
    return []


def _grid(rows: list[list[LexborNode]]) -> Iterator[list[str]]:
    """A cell that spans rows stands in each. One that spans columns stands in the first."""
    hanging: dict[int, tuple[str, int]] = {}
    for row in rows:
        cells = {at: text for at, (text, _) in hanging.items()}
        hanging = {at: (text, left - 1) for at, (text, left) in hanging.items() if left > 1}
        at = 0
        for cell in row[:_WIDEST]:
            while at in cells:
                at += 1
            for offset in range(min(_span(cell, "colspan"), _WIDEST - at)):
                cells[at + offset] = "" if offset else text_of(cell)
                if (down := _span(cell, "rowspan")) > 1:
                    hanging[at + offset] = cells[at + offset], down - 1
        yield [cells.get(at, "") for at in range(max(cells, default=0) + 1)]


def _span(cell: LexborNode, name: str) -> int:
    found = re.match(r"\s*([0-9]{1,5})", cell.attributes.get(name) or "")
    return max(int(found[1]), 1) if found else 1
