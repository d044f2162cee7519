"""Where each column's values come from: a reference, a template, a stamp, a fixed row, or invention."""

import re
from collections import Counter
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from typing import Any

from worldfleet.formats.tables import EXTRA, Column
from worldfleet.runtime import templates
from worldfleet.runtime.db.cells import as_list, coerce
from worldfleet.runtime.seeding import fixed
from worldfleet.runtime.seeding.columns import plain_values
from worldfleet.runtime.seeding.distinct import numbered, separate
from worldfleet.runtime.seeding.life import Life
from worldfleet.runtime.seeding.meanings import Meaning, meaning_of
from worldfleet.runtime.seeding.samples import checker, sample
from worldfleet.runtime.seeding.sheet import Sheet
from worldfleet.runtime.seeding.story import Story
from worldfleet.runtime.seeding.values import invent
from worldfleet.runtime.seeding.vocabulary import vocabulary
from worldfleet.runtime.seeding.words import words
from worldfleet.store.schema import world_name

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class Filler:
    """Fills a linked sheet's columns, each when it is first needed."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.table = sheet, sheet.table
        self.started: set[str] = set()
        self.places: list[int] = []
        title = self.table.title or ""
        is_title = title and meaning_of(sheet, title, self.table.columns[title]).kind.name == "title"
        sheet.story, sheet.life = Story(sheet, title if is_title else ""), Life(sheet, self._states)

    def fill(self) -> None:
        if not len(self.sheet):
            self.sheet.cells = {name: [] for name in self.table.columns}
        for name in filter(None, (self.table.title, *self.table.columns)):
            self._cells(name)
        fixed.check_distinct(self.sheet)

    def fill_late(self, name: str) -> None:
        sheet = self.sheet
        if name == self.table.key:
            return
        sheet.cells[name] = values = self._references(name)
        groups = [group for group in sheet.distinct if name in group]
        spare = sheet.targets[name].keys if self.table.columns[name].required else []
        tries: Counter[int] = Counter()

        def vary(row: int, value: Any, number: int) -> Any:
            tries[row] += 1
            return spare[(row + tries[row] - 1) % len(spare)] if tries[row] <= len(spare) else None

        if groups:
            scopes = [[sheet.cells[other] for other in group if other != name] for group in groups]
            separate(values, scopes, set(range(len(sheet.fixed))), vary)

    def _cells(self, name: str) -> list[Any]:
        """Empty for a late reference, and for a column that is needed to make itself."""
        sheet = self.sheet
        if name not in sheet.cells:
            if name in self.started or (name in sheet.late and name != self.table.key):
                blank = [None] * len(sheet)
                return blank if name in self.started else sheet.cells.setdefault(name, blank)
            self.started.add(name)
            sheet.cells[name] = self._references(name) if name in sheet.early else self._own(name)
        return sheet.cells[name]

    def _references(self, name: str) -> list[Any]:
        sheet, keys = self.sheet, self.sheet.targets[name].keys
        given = [(row, cells[name]) for row, cells in enumerate(sheet.fixed) if name in cells]
        values: list[Any]
        if name in sheet.list_links:
            values = [[keys[at] for at in links] for links in sheet.list_links[name]]
            for row, items in given:
                values[row] = [fixed.key(sheet, row, name, item) for item in as_list(items) if item != ""]
            return values
        values = [None if at is None else keys[at] for at in sheet.links[name]]
        for row, value in given:
            values[row] = fixed.key(sheet, row, name, value)
        return [coerce(self.table.columns[name], value) for value in values]

    def _own(self, name: str) -> list[Any]:
        sheet, column = self.sheet, self.table.columns[name]
        named = name == self.table.title or any(name in group for group in sheet.distinct)
        named = named or self._is_placeholder(name, column)
        if named and not column.required:
            column = column.model_copy(update={"required": True})
        values = self._invented(name, column)
        for row, given in enumerate(sheet.fixed):
            if name in given:
                values[row] = given[name]
            elif column.default is not None and not named:
                values[row] = deepcopy(column.default)
            elif not (column.required or column.generate or column.stamp):
                values[row] = None
        self._separate(name, column, values)
        return [[] if value is None else value for value in values] if column.type == "list" else values

    def _invented(self, name: str, column: Column) -> list[Any]:
        sheet = self.sheet
        if name == EXTRA:
            return [None] * len(sheet)
        if name in sheet.choices:
            return list(sheet.choices[name])
        if column.stamp:
            meaning = Meaning(vocabulary().kinds["time"], column.stamp)
            stamp = Column(
                type=column.type if column.type in ("integer", "number") else "text", stamp=column.stamp
            )
            return invent(sheet, "at", stamp, meaning, sheet.rng("stamp"))
        if column.generate and not self._is_placeholder(name, column):
            values = [self._render(name, column, row, row + 1) for row in range(len(sheet))]
            if None not in values or not column.required:
                return values
            spare = plain_values(sheet, name, column)
            return [other if value is None else value for value, other in zip(values, spare, strict=True)]
        values = plain_values(sheet, name, column)
        source = self._source(name, column)
        if source is None:
            return values
        theirs = sheet.targets[source[0]].cells[source[1]]
        return [
            (own if column.required else None) if at is None else own if theirs[at] is None else theirs[at]
            for own, at in zip(values, sheet.links[source[0]], strict=True)
        ]

    def _is_placeholder(self, name: str, column: Column) -> bool:
        """`project-{n}` is for a row that was given no title, and seeded rows are given one."""
        plain = name != self.table.key and re.fullmatch(r"[a-z][a-z_ -]*[ -]\{n\}", column.generate or "")
        return bool(plain) and meaning_of(self.sheet, name, column).kind.name == "title"

    def _source(self, name: str, column: Column) -> tuple[str, str] | None:
        """The reference and column that this one repeats: `project_key`, or the parent's `workspace_id`."""
        sheet, said = self.sheet, words(name)
        if column.type not in ("text", "integer") or column.values or [name] in sheet.distinct:
            return None
        for reference in sheet.early:
            stem, columns = words(reference), sheet.targets[reference].table.columns
            stem = stem[:-1] if len(stem) > 1 and stem[-1] == "id" else stem
            for other, theirs in columns.items() if reference in sheet.links else ():
                if theirs.type != column.type or theirs.refers or theirs.secret:
                    continue
                if said == stem + words(other) and name != self.table.title:
                    return reference, other
                if (
                    other == name
                    and reference == sheet.anchor
                    and meaning_of(sheet, name, column).kind.shared
                ):
                    return reference, other
        return None

    def _render(self, name: str, column: Column, row: int, n: int) -> Any:
        sheet = self.sheet
        text = templates.render(
            column.generate or "",
            salt=f"{sheet.setting.seed}/{world_name(sheet.setting.service, sheet.name)}/{name}",
            n=n,
            seq=lambda: self._place(row) + n - row - 1,
            now=_EPOCH + timedelta(seconds=sheet.life.created[row]),
            value=lambda path: self._value(path, row),
        )
        return coerce(column, text)

    def _place(self, row: int) -> int:
        """The row's number within its parent."""
        if not self.places:
            counts: Counter[int | None] = Counter()
            for parent in self.sheet.links.get(self.table.parent or "", [None] * len(self.sheet)):
                counts[parent] += 1
                self.places.append(counts[parent])
        return self.places[row]

    def _value(self, path: str, row: int) -> object:
        sheet = self.sheet
        name, _, beyond = path.partition(".")
        if not beyond:
            if name not in self.table.columns or (name in self.started and name not in sheet.cells):
                return None
            return self._cells(name)[row]
        at = sheet.links[name][row] if name in sheet.links else None
        return (
            None
            if at is None or beyond not in sheet.targets[name].cells
            else sheet.targets[name].cells[beyond][at]
        )

    def _separate(self, name: str, column: Column, values: list[Any]) -> None:
        sheet = self.sheet
        groups = [group for group in sheet.distinct if self._yielding(group) == name]
        if not groups:
            return
        scopes = [[self._cells(other) for other in group if other != name] for group in groups]
        rng, accepts = sheet.rng("distinct", name), checker(column.shape or {})
        failures: Counter[int] = Counter()

        def vary(row: int, value: Any, number: int) -> Any:
            if column.generate and not self._is_placeholder(name, column):
                again = self._render(name, column, row, row + 1 + (number - 1) * len(sheet))
                if again not in (None, self._render(name, column, row, row + 1)):
                    failures[row] += 1
                    if failures[row] < 20:
                        return again
            if accepts(other := numbered(value, number)) or failures[-1] > 50:
                return other
            # Once a shape seems to allow no more values, distinctness matters more.
            failures[row] += 1
            failures[-1] += failures[row] > 50
            return sample(column.shape, rng, name)

        separate(values, scopes, {row for row, given in enumerate(sheet.fixed) if name in given}, vary)

    def _yielding(self, group: list[str]) -> str | None:
        """The column that changes when two rows would agree on the whole group."""
        columns = self.table.columns
        own = [name for name in group if name not in self.sheet.early and name not in self.sheet.choices]
        own = [name for name in own if name not in self.sheet.late or name == self.table.key]
        free = [name for name in own if not columns[name].values and columns[name].type != "boolean"]
        if not free and any(name in self.sheet.late for name in group):
            return None
        return self.table.title if self.table.title in free else next(reversed(free or own), None)

    def _states(self) -> list[object] | None:
        """Each row's state, from a column of its own or from the status that it refers to."""
        sheet = self.sheet
        for name, column in self.table.columns.items():
            if name in sheet.early and name in sheet.links and sheet.targets[name].family.name == "status":
                story = sheet.targets[name].story
                return [None if at is None else story.title(at) for at in sheet.links[name]]
            if not column.refers and words(name)[-1:] in (("state",), ("status",), ("stage",)):
                ready = name in sheet.cells or name not in self.started
                if ready and column.type == "text" and meaning_of(sheet, name, column).kind.name == "state":
                    return self._cells(name)
        return None
