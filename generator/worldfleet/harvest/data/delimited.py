"""CSV and its kin: finding the separator, and splitting the text into fields."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from worldfleet.formats.errors import BadInput
from worldfleet.harvest.data.dataset import Dataset
from worldfleet.harvest.data.layout import Line, lay_out

_SEPARATORS = ",;\t|"
_SAMPLE = 60
_STATED = re.compile(r'\s*"?sep=(.)"?[,;]* *(?=\n)', re.IGNORECASE)
_AS_TEXT = re.compile(r'\A="([^"]*)"\Z')
"""How exports stop a spreadsheet from dropping leading zeros."""


def read_delimited(name: str, origin: str, text: str) -> Dataset:
    csv.field_size_limit(max(len(text), csv.field_size_limit()))
    if stated := _STATED.match(text):
        separator, text = stated[1], "\n" * stated[0].count("\n") + text[stated.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _regularity(text, candidate))
    lines: list[Line] = []
    try:
        lines.extend(_split(text, separator, strict=True))
    except csv.Error:
        if separator != "\t":
            raise BadInput(
                f"{origin}:{lines[-1].end + 1 if lines else 1}: a quoted field is not closed where it ends",
                'end it with a quote just before the separator, and write a quote within it as ""',
            ) from None
        # Databases write tab-separated text with no quoting at all.
        rows = enumerate(text.split("\n"), 1)
        lines = [Line(number, number, [cell.strip() for cell in row.split("\t")]) for number, row in rows]
    if '="' in text:
        for line in lines:
            line.cells[:] = [_AS_TEXT.sub(r"\1", cell) for cell in line.cells]
    return lay_out(Dataset(name, origin, {}, separator=separator), lines)


def _split(text: str, separator: str, *, strict: bool) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    end = 0
    for row in reader:
        yield Line(end + 1, end := reader.line_num, [cell.strip() for cell in row])


def _regularity(text: str, separator: str) -> tuple[int, int]:
    """How many of the first lines this separator splits alike, and into how many fields."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        widths.update(
            len(line.cells) for line in islice(_split(text[:500_000], separator, strict=False), _SAMPLE)
        )
    return max(((count, width) for width, count in widths.items() if width > 1), default=(0, 0))
