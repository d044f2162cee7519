"""The statements that shape a world's seeded rows."""

import sqlite3
from collections.abc import Sequence
from datetime import UTC, datetime

from worldfleet.runtime.wiring.place import Place
from worldfleet.runtime.wiring.sql import Write, clock
from worldfleet.store.keys import check_keys
from worldfleet.store.schema import Schemas
from worldfleet.store.vetting import Vetter


class Preparation:
    def __init__(self, statements: Sequence[str], place: Place, vetter: Vetter) -> None:
        self._place = place
        self._writes = [
            Write(text, (place / at).about(f"statement {at + 1} of `prepare`"), vetter)
            for at, text in enumerate(statements)
        ]

    def run(self, connection: sqlite3.Connection, schemas: Schemas, now: int) -> None:
        if not self._writes:
            return
        for write in self._writes:
            write.run(connection, schemas, clock(datetime.fromtimestamp(now, UTC)))
        for fault in check_keys(connection, schemas):
            hint = "nothing cascades or is generated there, so add a statement that puts those rows right"
            raise self._place.error(f"after `prepare`, {fault}", hint)
