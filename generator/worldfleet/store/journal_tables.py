"""The tables of `journal.sqlite`, and how each is written. `docs/store.md` gives the format."""

import json
import sqlite3
from collections.abc import Iterable, Mapping

from worldfleet.store import chain
from worldfleet.store.checksum import Checksum, Written, crc
from worldfleet.store.history import Entry
from worldfleet.store.rows import to_json
from worldfleet.store.state import Cells, Delta, State

VERSION = 1
SCHEMA = f"""
PRAGMA user_version = {VERSION};
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE head (
    seq INT NOT NULL, reset INT NOT NULL, hash TEXT NOT NULL, checksum INT NOT NULL, archived INT NOT NULL
);
CREATE TABLE entries (
    seq INTEGER PRIMARY KEY, kind TEXT NOT NULL, time INT NOT NULL, service TEXT NOT NULL, tool TEXT NOT NULL,
    arguments TEXT NOT NULL, outcome TEXT NOT NULL, error TEXT, result TEXT, code TEXT NOT NULL,
    changes TEXT NOT NULL, reactions TEXT NOT NULL, counters TEXT NOT NULL, hash TEXT NOT NULL
);
CREATE TABLE changed (
    tbl TEXT NOT NULL, row INT NOT NULL, before TEXT, after TEXT, seq INT NOT NULL, PRIMARY KEY (tbl, row)
);
CREATE TABLE counters (name TEXT PRIMARY KEY, value INT NOT NULL, seq INT NOT NULL);
CREATE INDEX changed_seq ON changed (seq);
CREATE INDEX counters_seq ON counters (seq);
INSERT INTO head VALUES (0, 0, '', 0, 0);
"""

_Head = tuple[int, int, str]
"""The latest `seq`, that of the last reset, and the latest hash."""


def read_meta(db: sqlite3.Connection) -> list[tuple[str, str]]:
    return db.execute("SELECT * FROM meta ORDER BY key").fetchall()


def first_hash(meta: list[tuple[str, str]], seq: int) -> str:
    """Where the chain starts. It covers `meta`, and so the base."""
    return chain.link("", [seq, *meta])


def write_entry(db: sqlite3.Connection, seq: int, entry: Entry, previous: str) -> str:
    row = chain.row_of(entry, seq, previous)
    db.execute("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    return str(row[-1])


def write_whole(db: sqlite3.Connection, head: _Head, state: State) -> None:
    write_rows(db, head[0], state.rows.values(), state.counters)
    write_head(db, head, Checksum(read_meta(db)).including(Written.after(db, -1)))


def write_head(db: sqlite3.Connection, head: _Head, total: int) -> None:
    db.execute("UPDATE head SET seq = ?, reset = ?, hash = ?, checksum = ?", [*head, total + crc(head)])


def write_rows(
    db: sqlite3.Connection, seq: int, deltas: Iterable[Delta], counters: Mapping[str, int]
) -> None:
    db.executemany(
        "INSERT INTO changed VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT (tbl, row) DO UPDATE SET after = excluded.after, seq = excluded.seq",
        [(table, rowid, _text(before), _text(after), seq) for table, rowid, before, after in deltas],
    )
    db.executemany("REPLACE INTO counters VALUES (?, ?, ?)", [(*pair, seq) for pair in counters.items()])


def _text(cells: Cells | None) -> str | None:
    return None if cells is None else to_json(cells)


def cells(text: str | None) -> Cells | None:
    return None if text is None else tuple(json.loads(text))
