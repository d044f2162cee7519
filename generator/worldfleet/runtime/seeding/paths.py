"""Rendering the columns that follow others, once every reference is known."""

from collections.abc import Mapping
from typing import Any

from worldfleet.runtime import templates
from worldfleet.runtime.db.cells import coerce
from worldfleet.runtime.seeding.distinct import numbered
from worldfleet.runtime.seeding.sheet import Sheet


def render_paths(sheets: Mapping[str, Sheet]) -> None:
    for sheet in sheets.values():
        for name, column in sheet.table.columns.items():
            if not column.follows:
                continue
            before = list(sheet.keys)
            _Paths(sheet, name).render()
            if name == sheet.table.key:
                _carry(sheets, sheet, dict(zip(before, sheet.keys, strict=True)))


class _Paths:
    def __init__(self, sheet: Sheet, name: str) -> None:
        self.sheet, self.name, self.column = sheet, name, sheet.table.columns[name]
        self.template = self.column.generate or ""
        self.upward = templates.upward(sheet.name, sheet.table)
        self.positions = {
            own: {key: at for at, key in enumerate(target.keys)} for own, target in sheet.targets.items()
        }
        self.started = {row for row, given in enumerate(sheet.fixed) if name in given}
        self.taken = {str(sheet.cells[name][row]).casefold() for row in self.started}
        words = [part for part in templates.parts(self.template) if part in sheet.cells]
        self.word = next((part for part in words if part not in (*sheet.targets, sheet.table.key)), None)
        """The column that is numbered where two rows would have one path."""

    def render(self) -> None:
        for row in range(len(self.sheet)):
            self._render(row)

    def _render(self, row: int) -> None:
        if row in self.started:
            return
        self.started.add(row)
        cells, text = self.sheet.cells, self._text(row)
        if self.word and row >= len(self.sheet.fixed):
            first, number = cells[self.word][row], 1
            while text is not None and text.casefold() in self.taken:
                number += 1
                cells[self.word][row] = numbered(first, number)
                text = self._text(row)
        if text is not None:
            self.taken.add(text.casefold())
            cells[self.name][row] = coerce(self.column, text)

    def _text(self, row: int) -> str | None:
        return templates.follow(self.template, lambda path: self._value(path, row), self.upward)

    def _value(self, path: str, row: int) -> Any:
        sheet = self.sheet
        name, _, beyond = path.partition(".")
        held = sheet.cells[name][row] if name in sheet.cells else None
        at = None if isinstance(held, list | dict) else self.positions.get(name, {}).get(held)
        if at is None:
            return None if beyond else held
        target = sheet.targets[name]
        if target is sheet:
            self._render(at)
        column = beyond or target.table.key
        return target.cells[column][at] if column in target.cells else None


def _carry(sheets: Mapping[str, Sheet], changed: Sheet, keys: Mapping[Any, Any]) -> None:
    for sheet in sheets.values():
        for name in [name for name, target in sheet.targets.items() if target is changed]:
            sheet.cells[name] = [
                [keys.get(key, key) for key in held] if isinstance(held, list) else keys.get(held, held)
                for held in sheet.cells[name]
            ]
