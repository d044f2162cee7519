"""Filling in a new row's generated columns."""

import re
from typing import Any

from worldfleet.formats.errors import Refusal
from worldfleet.runtime import templates
from worldfleet.runtime.db.cells import as_number, coerce, encode
from worldfleet.runtime.db.compare import is_empty
from worldfleet.runtime.db.records import Filter, Records
from worldfleet.runtime.db.shapes import Shape

_SEQ = re.compile(r"\{seq(?::\d+|\+(\d+))?\}")
_STEADY_ATTEMPTS = 20
_ATTEMPTS = 50


def generate(records: Records, shape: Shape, values: dict[str, Any]) -> None:
    """Put in `values` each generated column that it lacks. None of them is taken."""
    if shape.templates:
        _Generator(records, shape, values).run()


class _Generator:
    def __init__(self, records: Records, shape: Shape, given: dict[str, Any]) -> None:
        self.records, self.shape, self.given = records, shape, given
        self.wanted = [name for name in shape.templates if name not in given or is_empty(given[name])]
        self.n = records.rows.next(shape.stored, records.rows.seeded(shape.stored))
        self.seq: int | None = None
        self.bumps: dict[str, int] = {}
        self.made: dict[str, Any] = {}

    def run(self) -> None:
        attempt = 0
        while clash := self._attempt():
            # Strides lengthen, so that a long run of taken values is passed in few steps.
            self._move_on(clash, 2 ** max(0, attempt - _STEADY_ATTEMPTS))
            if (attempt := attempt + 1) == _ATTEMPTS:
                noun = self.shape.noun
                raise Refusal(f"No free {clash} is left for a new {noun}. Give one, or delete some.")
            self.made = {}
        for name, value in self.made.items():
            if value is not None:
                self.given[name] = value

    def _attempt(self) -> str | None:
        """Makes every value, and gives the first column in which that is taken."""
        for name in self.wanted:
            if name not in self.made:
                self._make(name)
        for name in self.wanted:
            if self._is_taken(name):
                return name
        return None

    def _move_on(self, name: str, stride: int) -> None:
        template, rows = self.shape.templates[name], self.records.rows
        if self.seq is not None and "seq" in templates.parts(template):
            self.seq = rows.next(self._seq_counter(), self.seq + stride - 1)
        elif "n" in templates.parts(template) or templates.is_random(template):
            self.n = rows.next(self.shape.stored, self.n + stride - 1)
        else:
            self.bumps[name] = self.bumps.get(name, 0) + stride

    def _value(self, path: str) -> Any:
        name, _, inner = path.partition(".")
        if name in self.wanted and name not in self.made:
            self._make(name)
        value = self.made.get(name, self.given.get(name))
        if not inner:
            return value
        table = self.shape.references.get(name)
        row = self.records.by_key(self.records.shapes[table], value) if table and value is not None else None
        return row[inner] if row and inner in row.cells else None

    def _render(self, name: str, template: str) -> str | None:
        salt = f"{self.records.seed}/{self.shape.stored}/{name}"
        if name in self.shape.numbered:
            return templates.numbered(template, salt, self.n)
        return templates.render(
            template,
            salt=salt,
            n=self.n,
            seq=self._next_seq,
            now=self.records.now,
            value=self._value,
            optional=self.shape.upward if name in self.shape.following else (),
        )

    def _make(self, name: str) -> None:
        self.made[name] = None  # Templates that name each other find nothing, instead of looping.
        text = self._render(name, self.shape.templates[name])
        if text is None and name == self.shape.key:
            text = str(self.n)
        if text is not None and (bump := self.bumps.get(name)):
            if text.isascii() and text.isdigit() and len(text) < 20:
                text = str(int(text) + bump)
            else:
                text += f"{bump + 1}" if text.isupper() else f"-{bump + 1}"
        self.made[name] = text if name in self.shape.texts else coerce(self.shape.columns[name], text)

    def _is_taken(self, name: str) -> bool:
        shape, rows = self.shape, self.records.rows
        if name == shape.key and rows.has_key(shape.stored, encode(shape.columns[name], self.made[name])):
            return True
        for group in shape.unique:
            row = self.given | self.made
            if name in group and all(row.get(column) is not None for column in group):
                where = Filter()
                for column in group:
                    where.among(column, [encode(shape.columns[column], row[column])])
                if any(rows.select(shape.stored, where.sql, where.params, limit=1)):
                    return True
        return False

    def _next_seq(self) -> int:
        if self.seq is None:
            counted = [name for name, template in self.shape.templates.items() if _SEQ.search(template)]
            name = min(counted, key=lambda name: len(self.shape.templates[name]))
            own = as_number(self.given.get(name)) if self.shape.templates[name] == "{seq}" else None
            if isinstance(own, int) and 0 <= own < 2**53:
                self.seq = own
            else:
                self.seq = 0  # What precedes the number may itself be generated from it.
                self.seq = self.records.rows.next(self._seq_counter(), self._highest(name))
        return self.seq

    def _seq_counter(self) -> str:
        parent = self.shape.table.parent
        return f"{self.shape.stored}/{self.given.get(parent) if parent else ''}"

    def _highest(self, name: str) -> int:
        """The highest `{seq}` that the column holds in this row's parent."""
        shape, rows, parent = self.shape, self.records.rows, self.shape.table.parent
        siblings = Filter()
        if parent:
            siblings.add(f'"{parent}" IS ?', encode(shape.columns[parent], self.given.get(parent)))
        before, base, *_ = _SEQ.split(shape.templates[name])
        if templates.is_random(before) or {"n", "epoch"}.intersection(templates.parts(before)):
            return rows.count(shape.stored, siblings.sql, siblings.params)
        prefix = self._render(name, before) or ""
        number = f'CAST(substr("{name}", {len(prefix) + 1}) AS INTEGER)'
        if prefix:
            siblings.add(f'substr("{name}", 1, {len(prefix)}) = ?', prefix)
        elif shape.columns[name].type != "text":
            number = f'"{name}"'
        siblings.add(f"{number} < {10**15}")
        last = f'SELECT _rowid_ FROM "{shape.stored}" WHERE {siblings.sql} ORDER BY {number} DESC LIMIT 1'
        found = list(rows.select(shape.stored, f"_rowid_ = ({last})", siblings.params))
        digits = re.match(r"[0-9]{1,15}", str(found[0][1][name])[len(prefix) :]) if found else None
        return max(0, int(digits[0]) - int(base or 0)) if digits else 0
