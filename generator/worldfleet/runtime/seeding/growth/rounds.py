"""Carrying rounds out on a base: a copy is kept only if the schema and the invariants allow it."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from heapq import merge

from worldfleet.runtime.db.cells import encode
from worldfleet.runtime.seeding import clock
from worldfleet.runtime.seeding.growth.copying import Rows
from worldfleet.runtime.seeding.growth.moves import Moves
from worldfleet.runtime.seeding.growth.survey import Ledger
from worldfleet.runtime.seeding.inserting import inserting
from worldfleet.store.sqltext import quote

Breaches = Callable[[set[str]], bool]
"""Whether an invariant that reads one of these tables has more rows in breach than it had at first."""

_PATIENCE = 4
"""After this many refusals in a row, the rest of a batch is taken to be no better."""


def grow(connection: sqlite3.Connection, moves: Moves, rounds: int, breaches: Breaches) -> Iterator[int]:
    """Yields after each round how many copies were refused in it."""
    for number in range(1, rounds + 1):
        yield sum(_Admission(connection, breaches).admit(batch) for batch in moves.of_round(number) if batch)


class _Admission:
    def __init__(self, connection: sqlite3.Connection, breaches: Breaches) -> None:
        self._connection, self._execute, self._breaches = connection, connection.execute, breaches
        self._streak = 0

    def admit(self, batch: Sequence[Rows]) -> int:
        """Adds the copies that it can, by halving the batch around those that it cannot, and counts those."""
        if self._streak >= _PATIENCE:
            return len(batch)
        if self._add(batch):
            self._streak = 0
            return 0
        if len(batch) == 1:
            self._streak += 1
            return 1
        return self.admit(batch[: len(batch) // 2]) + self.admit(batch[len(batch) // 2 :])

    def _add(self, batch: Sequence[Rows]) -> bool:
        self._execute("SAVEPOINT batch")
        rows = [row for story in batch for row in story]
        fits = self._insert(rows) and not self._breaches({ledger.stored.name for ledger, _ in rows})
        if not fits:
            self._execute("ROLLBACK TO batch")
        self._execute("RELEASE batch")
        return fits

    def _insert(self, rows: Rows) -> bool:
        subject = f'the copies that a round makes of "{rows[0][0].stored.name}"'
        with inserting(self._connection, subject, sum(len(cells) for _, cells in rows)):
            for ledger, cells in rows:
                row = [encode(column, cells[name]) for name, column in ledger.columns.items()]
                marks = ", ".join("?" * len(row))
                try:
                    self._execute(f"INSERT OR ABORT INTO {quote(ledger.stored.name)} VALUES ({marks})", row)
                except sqlite3.IntegrityError:
                    return False
        return True


def put_in_order(connection: sqlite3.Connection, ledger: Ledger) -> None:
    """Rowids are the order of creation, so an older copy goes among the older rows. The first stay first."""
    name, key = quote(ledger.stored.name), ledger.table.key
    declared = connection.execute(f"PRAGMA table_info({name})").fetchall()
    key_is_rowid = any(own == key and kind.upper() == "INTEGER" and pk for _, own, kind, _, _, pk in declared)
    if not ledger.created or key_is_rowid:
        return
    found = connection.execute(f"SELECT {quote(ledger.created)}, _rowid_ FROM {name} ORDER BY _rowid_")
    rows = [(clock.parse(time) or 0, rowid) for time, rowid in found]
    first, seeded = max(ledger.fixed, int(bool(ledger.table.aliases))), len(ledger.records)
    ordered = [*rows[:first], *merge(rows[first:seeded], sorted(rows[seeded:]))]
    places = [(-place, rowid) for place, (_, rowid) in enumerate(ordered, 1)]
    connection.executemany(f"UPDATE {name} SET _rowid_ = ? WHERE _rowid_ = ?", places)
    connection.execute(f"UPDATE {name} SET _rowid_ = -_rowid_")
