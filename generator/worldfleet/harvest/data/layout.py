"""Finding the table in a sheet: its header, and the rows around and within it that are not data."""

import math
import re
from collections.abc import Sequence
from statistics import median_high
from typing import NamedTuple

from worldfleet.formats.counting import counted
from worldfleet.formats.errors import BadInput
from worldfleet.formats.names import distinct
from worldfleet.harvest.data.dataset import Dataset
from worldfleet.harvest.data.dates import read_moment
from worldfleet.harvest.data.naming import spelled, vocabulary
from worldfleet.harvest.data.numbers import read_numeral
from worldfleet.harvest.data.values import GAPS
from worldfleet.runtime.db.cells import quoted

_SAMPLE = 60
_YEAR = re.compile(r"(19|20)\d\d")
_UNIT = re.compile(r"[(\[].{1,12}[)\]]|[-$€£¥%]")
_RULE = re.compile(r":?[-=]{3,}:?|")


class Line(NamedTuple):
    start: int
    end: int
    cells: list[str]

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


def lay_out(dataset: Dataset, lines: Sequence[Line]) -> Dataset:
    """Fill `dataset` from `lines`. Whatever is left out but a blank line is noted."""
    body = [line for line in lines if any(line.cells)]
    if not body:
        raise BadInput(f"{dataset.origin}: the file is empty", "export it again, or remove it")

    def leave(out: Sequence[Line], what: str) -> None:
        if out:
            more = f", and {counted(len(out) - 1, 'more line')}" if len(out) > 1 else ""
            shown = quoted(next(filter(None, out[0].cells)))
            dataset.notes.append(f"{dataset.origin}:{out[0].start}: left out {what} ({shown}){more}")

    at = _header(dataset.origin, body[:_SAMPLE])
    leave(body[:at], "what stands above the header")
    header, body = body[at], body[at + 1 :]
    if body and _is_units(body[0], body[1:_SAMPLE]):
        leave([body.pop(0)], "the line under the header")
    end = _end(header, body)
    leave(body[end:], "what stands below the table")
    repeats = [line for line in body[:end] if line.cells == header.cells and header.filled > 1]
    body = [line for line in body[:end] if not repeats or line.cells != header.cells]
    leave(repeats, "a repeat of the header")
    _refuse_a_second_table(dataset.origin, body)
    _square(dataset, header, body)
    totals = _totals(body)
    leave(totals, "a row of totals")
    starts = {line.start for line in totals}
    body = [line for line in body if line.start not in starts]

    cells = [list(column) for column in zip(*(line.cells for line in body), strict=True)]
    pairs = zip(header.cells, cells or [[] for _ in header.cells], strict=True)
    used = [
        (name or f"column {at}", column) for at, (name, column) in enumerate(pairs, 1) if name or any(column)
    ]
    for name, (given, column) in zip(distinct((name for name, _ in used), limit=1000), used, strict=True):
        dataset.columns[name] = column
        if name != given:
            dataset.notes.append(
                f"{dataset.origin}:{header.start}: a second {quoted(given)} is {quoted(name)}"
            )
    dataset.lines = [line.start for line in body]
    return dataset


def _header(origin: str, lines: Sequence[Line]) -> int:
    """The first line that is about as full as those below it, and is not outdone by the next."""
    for at, line in enumerate(lines):
        if not (below := lines[at + 1 :]):
            break
        if line.filled * 2 <= median_high(other.filled for other in below) or _is_comment(line, below[0]):
            continue
        fuller = next((other for other in below[:8] if other.filled != line.filled), line)
        if fuller.filled > line.filled and not _values(fuller, None) and _overshadows(fuller, line, below):
            continue
        if values := _values(line, below[0]):
            raise BadInput(
                f"{origin}:{line.start}: {quoted(values[0])} is a value, where a column's name was expected",
                "put a line of column names above the rows",
            )
        return at
    return len(lines) - 1


def _is_comment(line: Line, below: Line) -> bool:
    return bool(re.match(r"#.|//", line.cells[0])) and line.filled < below.filled


def _overshadows(fuller: Line, line: Line, below: Sequence[Line]) -> bool:
    """Whether a later line of words is the header: it has values beneath it, or stands apart."""
    at = below.index(fuller)
    if at > 1 and not _values(line, below[0]) and all(_values(other, None) for other in below[:at]):
        return False  # It heads rows of its own.
    apart = fuller.start > (below[at - 1] if at else line).end + 1
    return apart or any(_values(other, None) for other in below[at + 1 : at + 2])


def _values(line: Line, below: Line | None) -> list[str]:
    """The cells that cannot be headings. A year can be one, and so can a date with no date beneath it."""
    under = below.cells if below else line.cells
    return [
        cell
        for at, cell in enumerate(line.cells)
        if (read_numeral(cell) and not (below and _YEAR.fullmatch(cell)))
        or (read_moment(cell) and at < len(under) and read_moment(under[at]))
    ]


def _is_units(line: Line, below: Sequence[Line]) -> bool:
    """Whether it holds only a rule, or only units that stand above numbers."""
    if all(map(_RULE.fullmatch, line.cells)):
        return True
    known = vocabulary("units") | vocabulary("currencies")
    return bool(below) and all(
        (cell in known or _UNIT.fullmatch(cell))
        and (
            cell[0] in "-([" or any(read_numeral(one) for other in below for one in other.cells[at : at + 1])
        )
        for at, cell in enumerate(line.cells)
        if cell
    )


def _end(header: Line, body: Sequence[Line]) -> int:
    """Where the footnotes start: lone remarks in the first column, set off by a gap or a mark."""
    end = len(body)
    for at in reversed(range(len(body) if header.filled > 1 else 0)):
        line = body[at]
        if line.filled > 1 or not line.cells[0] or read_numeral(line.cells[0]):
            break
        gap = (
            at > 0
            and line.start > body[at - 1].end + 1
            and (at < 2 or body[at - 1].start == body[at - 2].end + 1)
        )
        if gap or re.match(
            r"[#*]|\(\d+ rows?|(source|note|exported|generated)s?\b", line.cells[0], re.IGNORECASE
        ):
            end = at
    return end


def _refuse_a_second_table(origin: str, body: Sequence[Line]) -> None:
    """After a gap, words with no digits where the row before had only values, and then values again."""
    for before, line, after in zip(body, body[1:], body[2:], strict=False):
        if (
            line.start > before.end + 1
            and line.filled > 1
            and not _values(line, None)
            and _values(after, None)
        ):
            values = _values(before, None)
            above = [cell for cell, over in zip(line.cells, before.cells, strict=False) if over in values]
            if above and all(cell not in GAPS and not re.search(r"\d", cell) for cell in above):
                raise BadInput(
                    f"{origin}:{line.start}: {quoted(above[0])} looks like a heading of a second table",
                    "save each table in a file of its own; or, if it is a row, remove the gap above it",
                )


def _square(dataset: Dataset, header: Line, body: Sequence[Line]) -> None:
    """Make every row as long as the header."""
    width = len(header.cells)
    dataset.check_density(len(body), width, sum(len(line.cells) for line in body))
    named = max(at for at, cell in enumerate(header.cells, 1) if cell)
    short = [line.start for line in body if len(line.cells) < named]
    for line in body:
        if len(line.cells) == width:
            continue
        if surplus := next(filter(None, line.cells[width:]), None):
            raise BadInput(
                f"{dataset.origin}:{line.start}: has {len(line.cells)} fields, and the header on line"
                f" {header.start} has {width}, so {quoted(surplus)} has no column",
                f"put quotes around a value that holds {quoted(dataset.separator)}, or name the column",
            )
        line.cells[:] = (line.cells + [""] * width)[:width]
    if short:
        remark = f"has too few fields: the last columns of {counted(len(short), 'such row')} are left empty"
        dataset.notes.append(f"{dataset.origin}:{short[0]}: {remark}")


def _totals(body: Sequence[Line]) -> list[Line]:
    """Rows that sum up others. A firm may be called Total, so the label alone does not decide."""
    labels: dict[str, bool] = {}
    found: list[Line] = []
    section = 0
    for at, line in enumerate(body):
        label = next(filter(None, line.cells))
        if label not in labels:
            labels[label] = not label.isdigit() and _is_total(label)
        unlabelled = at == len(body) - 1 and at > 2 and not line.cells[0] and bool(read_numeral(label))
        if not (labels[label] or unlabelled) or not at:
            continue
        rest = [cell for cell in line.cells if cell and (unlabelled or cell is not label)]
        if not rest or not all(read_numeral(cell) or cell == "-" for cell in rest):
            continue
        above = [other for other in body[:at] if other not in found] if at >= len(body) - 3 else []
        adds_up = _adds_up(line, body[section:at]) or _adds_up(line, above)
        if adds_up or (
            labels[label] and _stands_out(line, label, body[max(section, at - _SAMPLE) : at] or above)
        ):
            found.append(line)
            section = at + 1
    return found


def _is_total(label: str) -> bool:
    said = spelled(label[:40])
    if len(said) == 1 and said[0] in vocabulary("statistics"):
        return True
    return 0 < len(said) <= 3 and not vocabulary("totals").isdisjoint((said[0], said[-1]))


def _stands_out(line: Line, label: str, above: Sequence[Line]) -> bool:
    """Whether its label stands among numbers or dates, or it lacks what every row above it has."""
    own = line.cells.index(label)
    if all(read_numeral(other.cells[own]) or read_moment(other.cells[own]) for other in above):
        return True
    return any(not cell and all(other.cells[at] for other in above) for at, cell in enumerate(line.cells))


def _adds_up(line: Line, above: Sequence[Line]) -> bool:
    for at, cell in enumerate(line.cells) if len(above) > 1 else ():
        if total := read_numeral(cell):
            parts = [numeral for other in above if (numeral := read_numeral(other.cells[at]))]
            for mark in ("point", "comma") if len(parts) > 1 else ():
                wanted, got = total.under(mark), math.fsum(part.under(mark) or 0 for part in parts)
                if wanted and math.isclose(wanted, got, abs_tol=0.011):
                    return True
    return False
