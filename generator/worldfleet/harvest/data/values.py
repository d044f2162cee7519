"""What the text in each column is: numbers, dates, booleans, or text after all.

A column is read as a whole, so that one value which proves a spelling settles the others.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from worldfleet.formats.counting import counted
from worldfleet.formats.errors import BadInput
from worldfleet.harvest.data.dataset import Conventions, Dataset, DateOrder, Decimal
from worldfleet.harvest.data.dates import Moment, from_number, read_moment
from worldfleet.harvest.data.naming import spelled, vocabulary, without_id
from worldfleet.harvest.data.numbers import Numeral, is_money, read_numeral

T = TypeVar("T")

_NULLS = frozenset({"", "NULL", "null", "\\N", "(null)", "N/A", "n/a", "#N/A", "NaN", "nan", "<NA>", "NaT"})
"""In a delimited file, which has no other way to say it."""
GAPS = _NULLS | {"Null", "NA", "na", "N/a", "n.a.", "None", "none", "nil", "--", *"-\u2013\u2014?."}
"""These are empty only among numbers, dates and booleans: `NA` is also Namibia."""
_ERRORS = frozenset(
    {"#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "inf", "-inf", "Infinity", "-Infinity"}
)
_BOOLEANS = {"true": True, "false": False, "yes": True, "no": False, "wahr": True, "falsch": False}
_NO_COUNT = re.compile(r"\d+[eE]\d+|\d+\.(?!0+$|\d{3}$)\d+")
"""As an id, `12e3` or `1712345678.000200` is no number, though `12.0` and `1.234` may be."""
_MOST = 0.7
"""The share of a column's values that must be of one kind for the column to be."""


def settle(dataset: Dataset, conventions: Conventions) -> None:
    """Replace text by the values that it spells. Raises `BadInput` where only the user can know."""
    columns = [_Column(dataset, name) for name in dataset.columns]
    mark = conventions.decimal or _only(mark for column in columns for mark in column.marks)
    order = conventions.dates or _only(order for column in columns for order in column.orders)
    for column in columns:
        column.settle(mark, order)


def _only(found: Iterable[T]) -> T | None:
    return distinct.pop() if len(distinct := set(found)) == 1 else None


def _look_measured(numerals: Mapping[str, Numeral]) -> bool:
    """Whether they are as a program prints three decimals, and unlike prices or round thousands."""
    if not all("." in text and not is_money(one.unit) for text, one in numerals.items()):
        return False
    return any(re.search(r"\.\d\d[1-9]", text) for text in numerals)


class _Column:
    def __init__(self, dataset: Dataset, name: str) -> None:
        self.dataset, self.name, self.said = dataset, name, spelled(name)
        cells = dataset.columns[name]
        self.texts = Counter(cell for cell in cells if type(cell) is str)
        self.spoken = [text for text in self.texts if text.strip() not in GAPS and text not in _ERRORS]
        self.own_numbers = sum(type(cell) in (int, float) for cell in cells)
        """JSON and SQLite have numbers of their own."""
        self.numerals = {} if self._holds_labels() else self._most(read_numeral, self.own_numbers)
        self.moments = {} if self.numerals else self._most(read_moment)
        self.marks = {one.mark: text for text, one in reversed(self.numerals.items()) if one.mark}
        self.orders = {one.order: text for text, one in reversed(self.moments.items()) if one.order}

    def settle(self, mark: Decimal | None, order: DateOrder | None) -> None:
        read: Mapping[str, Any] = {}
        if self.numerals:
            read = self._numbers(mark)
        elif self.moments:
            read = self._dates(self.moments, order)
        elif all(text.strip().lower() in _BOOLEANS for text in self.spoken) and not self._holds_labels():
            read = {text: _BOOLEANS[text.strip().lower()] for text in self.spoken}
        if read or (self.own_numbers and not self.spoken):
            self._tell_misfits(read)
            read = dict.fromkeys(self.texts.keys() - self.spoken) | dict(read)
        elif self.dataset.separator:
            read = dict.fromkeys(self.texts.keys() & _NULLS)
        if read:
            cells = self.dataset.columns[self.name]
            cells[:] = [read.get(cell, cell) if type(cell) is str else cell for cell in cells]
        self._serial_dates()

    def _holds_labels(self) -> bool:
        """Whether digits here are a name, to be kept as they are written."""
        if self.name in self.dataset.key or self.name in self.dataset.refers:
            return True
        if vocabulary("labels").intersection((*self.said[-1:], *without_id(self.said)[-1:])):
            return True
        if without_id(self.said) != self.said and any(map(_NO_COUNT.fullmatch, self.spoken)):
            return True
        return any(text[:1] == "0" and text[1:].isdigit() for text in self.spoken)

    def _most(self, read: Callable[[str], T | None], already: int = 0) -> dict[str, T]:
        """What `read` makes of each text, if it can read most of them."""
        total = already + sum(self.texts[text] for text in self.spoken)
        is_id = without_id(self.said) != self.said
        spare, found = 0 if is_id else total * (1 - _MOST), {}
        for text in self.spoken:
            if (value := read(text.strip())) is not None:
                found[text] = value
            elif (spare := spare - self.texts[text]) < 0:
                return {}
        return found

    def _numbers(self, stated: Decimal | None) -> dict[str, Any]:
        units = {one.unit: text for text, one in reversed(self.numerals.items()) if one.unit}
        if len(units) > 1:
            self._note(
                min(units.values()), f"is one of several units ({', '.join(sorted(units))}): kept as text"
            )
            return {}
        if len(self.marks) > 1 and not stated:
            raise BadInput(
                f"{self._cite(self.marks['comma'])} has a decimal comma,"
                f" but {self._cite(self.marks['point'])} has a decimal point",
                "correct one; or say which counts with --decimal point or --decimal comma",
            )
        mark = _only(self.marks) or stated or self._usual_mark()
        for unit, text in units.items():
            self._note(text, f"is read as {self.numerals[text].under(mark)}, and the rest without {unit} too")
        read = {text: one.under(mark) for text, one in self.numerals.items()}
        return {text: number for text, number in read.items() if number is not None}

    def _usual_mark(self) -> Decimal:
        doubtful = {text: one for text, one in self.numerals.items() if one.is_ambiguous}
        if not doubtful:
            return "point"
        text, one = next(iter(doubtful.items()))
        if self.dataset.separator in ("", ",") and _look_measured(self.numerals):
            self._note(text, f"is read as {one.point}; for {one.comma}, give --decimal comma")
            return "point"
        raise BadInput(
            f"{self._cite(text)} could be {one.point} or {one.comma}",
            f"give --decimal point for {one.point}, or --decimal comma for {one.comma}",
        )

    def _dates(self, moments: Mapping[T, Moment], stated: DateOrder | None) -> dict[T, str]:
        if len(self.orders) > 1 and not stated:
            raise BadInput(
                f"{self._cite(self.orders['dmy'])} has the day first, but {self._cite(self.orders['mdy'])}"
                " has the month first",
                "correct one; or say which counts with --dates dmy or --dates mdy",
            )
        order = _only(self.orders) or stated
        for text, one in moments.items() if order is None else ():
            if one.is_ambiguous:
                raise BadInput(
                    f"{self._cite(text)} could be {one.dmy} or {one.mdy}",
                    f"give --dates dmy for {one.dmy}, or --dates mdy for {one.mdy}",
                )
        timed = any(one.clock not in ("", "00:00:00") for one in moments.values())
        self.dataset.formats[self.name] = "date-time" if timed else "date"
        return {
            text: f"{day}T{one.clock or '00:00:00'}" if timed else day
            for text, one in moments.items()
            if (day := one.under(order or "dmy"))
        }

    def _serial_dates(self) -> None:
        """Under a heading that says so, numbers in the right range are a spreadsheet's dates."""
        if not (self.numerals or self.own_numbers) or not self.said:
            return
        if self.said[-1] not in vocabulary("times") and self.said[0] not in ("date", "datum"):
            return
        cells, moments = self.dataset.columns[self.name], {}
        for cell in cells:
            if cell is not None and (type(cell) not in (int, float) or cell not in moments):
                if type(cell) not in (int, float) or not (moment := from_number(cell)):
                    return
                moments[cell] = moment
        if moments:
            read = self._dates(moments, "dmy")
            self._note(first := next(iter(read)), f"is read as the date {read[first]}, and so are the rest")
            cells[:] = [read.get(cell) for cell in cells]

    def _tell_misfits(self, read: Mapping[str, Any]) -> None:
        kind = "date" if self.moments else "number"
        misfits = [text for text in self.spoken if text not in read]
        errors = [text for text in self.texts if text in _ERRORS]
        for texts, fate in ((misfits, "kept as text"), (errors, "left empty")):
            if texts:
                count = sum(self.texts[text] for text in texts)
                self._note(texts[0], f"is not a {kind}: {counted(count, 'such value')} {fate}")

    def _cite(self, value: Any) -> str:
        return self.dataset.cite(self.name, value)

    def _note(self, value: Any, remark: str) -> None:
        self.dataset.notes.append(f"{self._cite(value)} {remark}")
