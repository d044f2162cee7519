"""A journal's checksum of all but its entries. SQLite does not notice a cell that has been damaged."""

import json
import sqlite3
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple, Self


def crc(fields: Sequence[Any]) -> int:
    return zlib.crc32(json.dumps(fields, default=repr).encode())


class Written(NamedTuple):
    """The rows of `changed` and `counters` that some entries left."""

    changed: list[tuple[str, int, str | None, str | None]]
    counters: list[tuple[str, int]]

    @classmethod
    def after(cls, db: sqlite3.Connection, seq: int) -> Self:
        return cls(
            db.execute("SELECT tbl, row, before, after FROM changed WHERE seq > ?", [seq]).fetchall(),
            db.execute("SELECT name, value FROM counters WHERE seq > ?", [seq]).fetchall(),
        )

    def crcs(self) -> dict[Any, int]:
        return {row[:2]: crc(row) for row in self.changed} | {row[0]: crc(row) for row in self.counters}


class Checksum:
    """The sum of each row's CRC, so that keeping it costs only as much as the rows that change."""

    def __init__(self, meta: Sequence[tuple[str, str]]) -> None:
        self._crcs: dict[Any, int] = {}
        self.total = sum(map(crc, meta))

    def including(self, written: Written) -> int:
        return self.total + sum(new - self._crcs.get(key, 0) for key, new in written.crcs().items())

    def include(self, written: Written) -> None:
        for key, new in written.crcs().items():
            self.total, self._crcs[key] = self.total + new - self._crcs.get(key, 0), new
