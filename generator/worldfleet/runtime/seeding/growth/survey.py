"""A base's tables and rows as they are before the first round, and what their columns mean."""

import re
import sqlite3
from collections.abc import Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from worldfleet.runtime.db.cells import as_text, decode
from worldfleet.runtime.db.records import keys_in
from worldfleet.runtime.seeding import clock
from worldfleet.runtime.seeding.life import ending
from worldfleet.runtime.seeding.meanings import meaning_of
from worldfleet.runtime.seeding.plan import plan
from worldfleet.runtime.seeding.sheet import Setting, Sheet
from worldfleet.runtime.wiring.links import Tie
from worldfleet.store.schema import Schemas, StoredTable
from worldfleet.store.sqltext import quote

_PERIOD = re.compile(r"[12]\d{3}-(?:[01]\d|Q[1-4]|W\d\d)")


@dataclass(eq=False)
class Record:
    ledger: "Ledger"
    at: int
    cells: dict[str, Any]
    targets: dict[str, list["Record"]] = field(default_factory=dict)
    """The rows that each reference or linked column names."""

    def target(self, name: str | None) -> "Record | None":
        return next(iter(self.targets.get(name or "", ())), None)

    @cached_property
    def created(self) -> int | None:
        return clock.parse(self.cells[self.ledger.created]) if self.ledger.created else None


class Ledger:
    """One table."""

    def __init__(self, stored: StoredTable, sheet: Sheet, fixed: int) -> None:
        self.stored, self.sheet, self.table, self.fixed = stored, sheet, stored.meaning, fixed
        self.columns = columns = stored.meaning.columns
        self.kinds = {name: meaning_of(sheet, name, column).kind for name, column in columns.items()}
        self.created = next((name for name, column in columns.items() if column.stamp == "created"), None)
        self.references = {name: target.table.key for name, target in sheet.targets.items()}
        """For each reference or linked column, the column of the other row whose value it holds."""
        self.choices = [name for name, one in columns.items() if one.values and one.type == "text"]
        self.state = next((name for name in self.choices if self.kinds[name].name == "state"), None)
        self.distinct = list(sheet.distinct)
        self.records: list[Record] = []
        self.grows = True
        self.shaped = False
        """Its rows were not merely invented, so they may follow rules that nothing states."""

    def read(self, connection: sqlite3.Connection) -> Iterator[dict[str, Any]]:
        columns = self.columns.items()
        for row in connection.execute(f"SELECT * FROM {quote(self.stored.name)} ORDER BY _rowid_"):
            yield {
                name: None if cell is None else decode(column, cell)
                for (name, column), cell in zip(columns, row, strict=True)
            }

    def is_finished(self, cells: Mapping[str, Any]) -> bool:
        """Whether a row has moved on to a state that ends its life."""
        if not self.state or (state := cells[self.state]) in (None, self.columns[self.state].default):
            return False
        return bool(ending(state)) or state == self.columns[self.state].values[-1]

    def is_free(self, name: str) -> bool:
        """Whether a column may hold any text or number at all."""
        column = self.columns[name]
        plain = column.type in ("text", "integer", "number") and not column.values
        return plain and name not in self.references and name not in self._dated

    @cached_property
    def _dated(self) -> set[str]:
        """Times, and periods such as `2026-01`."""
        first = self.records[0].cells if self.records else {}
        periods = {name for name, value in first.items() if _PERIOD.fullmatch(str(value))}
        return periods | {name for name, kind in self.kinds.items() if kind.make == "time"}

    def is_money(self, name: str) -> bool:
        numeric = self.columns[name].type in ("integer", "number") and self.is_free(name)
        return numeric and (self.kinds[name].make == "money" or name.lower().endswith("cents"))

    @cached_property
    def name(self) -> str | None:
        """The column of what a row is called, unless that is an address or a whole message."""
        title = self.table.title
        is_name = title and self.is_free(title) and self.kinds[title].name in ("title", "person", "company")
        return title if is_name else None

    @cached_property
    def prose(self) -> list[str]:
        texts = [name for name, column in self.columns.items() if column.type == "text"]
        told = [name for name in texts if self.kinds[name].name in ("description", "notes", "reason")]
        return [name for name in told if self.is_free(name) and not self.columns[name].generate]

    def yielding(self, group: list[str]) -> str | None:
        """The column that changes when a copy would agree with another row on the whole group."""
        free = [name for name in group if self.is_free(name)]
        return self.table.title if self.table.title in free else next(reversed(free), None)

    def keep_distinct(self, name: str) -> None:
        if [name] not in self.distinct:
            self.distinct.append([name])


def survey(
    connection: sqlite3.Connection,
    schemas: Schemas,
    settings: Sequence[Setting],
    fixed: Mapping[str, Mapping[str, Sized]],
    ties: Sequence[Tie],
    *,
    prepared: bool,
) -> list[Ledger]:
    """Within a service, the tables that are referred to come first."""
    ledgers: dict[tuple[str, str], Ledger] = {}
    for setting in settings:
        service, tables = setting.service, schemas[setting.service]
        for name, sheet in plan({name: one.meaning for name, one in tables.items()}, {}, setting, 1).items():
            ledgers[service, name] = ledger = Ledger(tables[name], sheet, len(fixed[service].get(name, ())))
            ledger.records = [Record(ledger, at, cells) for at, cells in enumerate(ledger.read(connection))]
            ledger.shaped = prepared or bool(ledger.fixed)
    for (service, _), ledger in ledgers.items():
        invents = any(len(one.records) > one.fixed for (own, _), one in ledgers.items() if own == service)
        # Beside invented tables, one that holds the user's rows alone is a catalogue: plans, rooms, products.
        ledger.grows = len(ledger.records) > ledger.fixed or not invents
        for name, target in ledger.sheet.targets.items():
            _resolve(ledger, name, ledgers[service, target.name])
        if ledger.sheet.family.cast or ledger.sheet.role == "container":
            _keep_apart(ledger)
    for tie in ties:
        _tie(tie, ledgers[tie.follower[:2]], ledgers[tie.leader[:2]])
    return [ledger for ledger in ledgers.values() if ledger.records]


def _keep_apart(ledger: Ledger) -> None:
    """Names and addresses that tell the seeded rows apart go on doing so."""
    for name, kind in ledger.kinds.items():
        if ledger.is_free(name) and (name == ledger.name or kind.name in ("email", "domain")):
            values = [as_text(one.cells[name]) for one in ledger.records if one.cells[name] is not None]
            if len(set(values)) == len(values):
                ledger.keep_distinct(name)


def _resolve(ledger: Ledger, name: str, target: Ledger) -> None:
    column = ledger.references[name]
    rows = {as_text(record.cells[column]): record for record in reversed(target.records)}
    for record in ledger.records:
        held = map(as_text, keys_in(record.cells[name]))
        record.targets[name] = [rows[key] for key in held if key in rows]


def _tie(tie: Tie, follower: Ledger, leader: Ledger) -> None:
    name = tie.follower.column
    follower.references |= {name: tie.leader.column, **tie.also}
    _resolve(follower, name, leader)
    if leader.is_free(tie.leader.column):
        leader.keep_distinct(tie.leader.column)
    if tie.one_to_one:
        follower.keep_distinct(name)
    for record in follower.records:
        record.targets |= dict.fromkeys(tie.also, record.targets[name])
