import sqlite3
from contextlib import ExitStack

import pytest

from worldfleet.formats.errors import ToolFault
from worldfleet.formats.workspace import Draft
from worldfleet.store import base as base_module
from worldfleet.store import transaction
from worldfleet.store.base import Builder
from worldfleet.store.schema import read_schema
from worldfleet.store.state import Delta, State
from worldfleet.store.transaction import Transaction

SCHEMA = (
    "CREATE TABLE t (id INT PRIMARY KEY, name TEXT UNIQUE ON CONFLICT REPLACE, size INT NOT NULL DEFAULT 7)"
)


def build(schema, rows):
    tables = read_schema(Draft("s", {"servers/s/schema.sql": schema, "servers/s/service.yaml": "version: 1"}))
    builder = Builder({"s": tables})
    builder.add(tables["t"], rows)
    return builder.finish()


@pytest.fixture
def base():
    return build(SCHEMA, [(n, f"n{n}", None) for n in range(1, 501)])


def ids(rows, *where, **options):
    return [row["id"] for _, row in rows.select("s_t", *where, **options)]


def rename(rows, name):
    return rows.update("s_t", *rows.by_key("s_t", 1), {"name": name})


@pytest.mark.parametrize(("limit", "offset"), [(-1, 0), (0, 0), (64, 0), (65, 3), (200, 100), (-1, 249)])
def test_selecting_in_batches_gives_each_row_once_and_in_order(base, limit, offset):
    even, end = list(range(2, 501, 2)), None if limit < 0 else offset + limit
    with Transaction(base, State()) as rows:
        where = ("id % ? = 0 OR 0", [2])
        assert ids(rows, *where, limit=limit, offset=offset) == even[offset:end]
        assert ids(rows, *where, limit=limit, offset=offset, newest_first=True) == even[::-1][offset:end]


def test_a_new_row_gets_the_defaults_and_never_a_deleted_rows_place(base):
    with Transaction(base, State()) as rows:
        rows.delete("s_t", 500)
        assert rows.insert("s_t", {"id": 500}) == (501, {"id": 500, "name": None, "size": 7})
        assert rows.deltas == (
            Delta("s_t", 500, (500, "n500", 7), None),
            Delta("s_t", 501, None, (500, None, 7)),
        )


@pytest.mark.parametrize(
    "kind", ["TEXT", "INT", "REAL", "NUMERIC", "BOOLEAN", "", "FLOATING POINT", "CHARINT"]
)
def test_a_written_row_is_given_as_sqlite_stored_it(kind):
    base = build(f"CREATE TABLE t (id INT PRIMARY KEY, cell {kind}, other {kind} DEFAULT '1.0')", [])
    with Transaction(base, State()) as rows:
        for key, cell in enumerate([None, "", "7", "7.0", "a\0b", 7, -(2**63), 7.0, 7.5, -0.0]):
            rowid, row = rows.insert("s_t", {"id": key, "cell": cell})
            assert repr((*row.values(),)) == repr(rows.cells("s_t", rowid))
            row = rows.update("s_t", rowid, row, {"other": cell})
            assert repr((*row.values(),)) == repr(rows.cells("s_t", rowid))


def test_an_update_starts_from_the_row_as_it_is_and_not_as_it_was_seen(base):
    with Transaction(base, State()) as rows:
        rowid, stale = rows.by_key("s_t", 1)
        rename(rows, "new")
        assert rows.update("s_t", rowid, stale, {"size": 8}) == {"id": 1, "name": "new", "size": 8}
        assert rows.deltas == (Delta("s_t", 1, (1, "n1", 7), (1, "new", 8)),)


def test_undoing_restores_rows_that_traded_values_and_a_write_that_was_cut_short(base, monkeypatch):
    with Transaction(base, State()) as rows:
        before = list(rows.select("s_t"))
        rename(rows, "spare")
        rows.update("s_t", *rows.by_key("s_t", 2), {"name": "n1"})
        rename(rows, "n2")
        rows.delete("s_t", 3)
        monkeypatch.setattr(transaction, "merge", None)
        with pytest.raises(TypeError):
            rows.insert("s_t", {"id": 3})
    with Transaction(base, State()) as rows:
        assert list(rows.select("s_t")) == before


def test_a_conflict_clause_cannot_replace_a_row_unseen(base):
    with Transaction(base, State()) as rows:
        with pytest.raises(sqlite3.IntegrityError):
            rename(rows, "n2")
        assert (rows.count("s_t"), rows.deltas) == (500, ())


def test_changes_that_cancel_out_leave_nothing_in_the_state(base):
    state = State()
    for name in ("other", "n1"):
        with Transaction(base, state) as rows:
            rename(rows, name)
            rows.delete("s_t", rows.insert("s_t", {"id": 0})[0])
            rows.commit()
    assert state.rows == {}


def test_a_connection_that_lost_its_transaction_is_brought_back(base):
    state = State()
    with Transaction(base, state) as rows:
        rows.delete("s_t", 1)
        rows.commit()
    link = base.acquire(state)
    link.connection.set_progress_handler(lambda: True, 50)
    with pytest.raises(sqlite3.OperationalError, match="interrupted"):
        link.connection.execute("UPDATE s_t SET size = 1")
    link.connection.set_progress_handler(None, 0)
    base.release(link)
    with Transaction(base, state) as rows:
        assert ids(rows, "size = 7", limit=1) == [2]


def test_a_busy_pool_grows_rather_than_keep_an_episode_waiting(base):
    with ExitStack() as stack:
        for rowid in range(1, base_module.POOL_SIZE + 3):
            rows = stack.enter_context(Transaction(base, State()))
            rows.delete("s_t", rowid)
            assert rows.count("s_t") == 499
    assert len(base._idle) == base_module.POOL_SIZE


def test_one_call_cannot_write_without_end(base, monkeypatch):
    monkeypatch.setattr(transaction, "MAX_WRITTEN", 1000)
    with Transaction(base, State()) as rows, pytest.raises(ToolFault, match="wrote more"):
        for n in range(100):
            rename(rows, f"{n:100}")
