"""Episodes agree with a naive model: a full SQLite copy each, with real foreign keys."""

import sqlite3
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from tests.store import shop

from worldfleet.store import base

TABLES = {"teams": "id, name", "members": "id, team_id, email", "notes": "id, member_id"}
SEED = {"teams": shop.TEAMS, "members": shop.MEMBERS, "notes": shop.NOTES}

which = st.integers(0, 11)
ids = st.integers(1, 4)
names = st.sampled_from(["red", "blue", "green", "pink"])
emails = st.sampled_from(["a@x.test", "b@x.test", "c@x.test", "d@x.test"])
writes = st.one_of(
    st.tuples(st.just("teams"), st.fixed_dictionaries({"name": names})),
    st.tuples(st.just("members"), st.fixed_dictionaries({"team_id": ids, "email": emails})),
    st.tuples(st.just("notes"), st.fixed_dictionaries({"member_id": ids})),
)


class Model:
    def __init__(self, source=None):
        self.db = sqlite3.connect(":memory:")
        self.db.row_factory = sqlite3.Row
        if source:
            source.db.backup(self.db)
        else:
            self.db.executescript(shop.SCHEMA.replace("INT PRIMARY KEY", "INTEGER PRIMARY KEY AUTOINCREMENT"))
            for table, rows in SEED.items():
                for row in rows:
                    self.insert(table, {name: row[name] for name in TABLES[table].split(", ")})
        self.db.execute("PRAGMA foreign_keys = ON")
        self.outcomes = list(source.outcomes) if source else []

    def run(self, *statements):
        """Whether each statement touched a row and broke no constraint. If not, none is kept."""
        try:
            with self.db:
                if not all(self.db.execute(sql, params).rowcount for sql, params in statements):
                    raise sqlite3.IntegrityError
        except sqlite3.IntegrityError:
            return False
        return True

    def insert(self, table, row):
        return self.run((f"INSERT INTO {table} ({', '.join(row)}) VALUES (:{', :'.join(row)})", row))

    def rows(self, table):
        return [dict(row) for row in self.db.execute(f"SELECT {TABLES[table]} FROM {table} ORDER BY id")]


class Episodes(RuleBasedStateMachine):
    """A named episode has two handles, which share nothing but its journal, as two processes would."""

    def __init__(self, root):
        super().__init__()
        self.world = shop.install(Path(tempfile.mkdtemp(dir=root)))
        self.seeded = Model()
        self.pairs = [[[self.world.episode()], Model()] for _ in range(base.POOL_SIZE + 1)]
        self.pairs.append([[self.world.episode("main"), self.world.episode("main")], Model()])
        self.turn = 0

    def pick(self, at):
        self.turn += 1
        handles, model = self.pairs[-1 - at % len(self.pairs)]
        return handles[self.turn % len(handles)], model

    def call(self, episode, model, expected, tool, **args):
        result = episode.call("shop", tool, args)
        assert result.ok == expected, result.error
        assert result.ok or result.changes == []
        model.outcomes.append((tool, expected))

    @rule(at=which, write=writes)
    def add(self, at, write):
        (episode, model), (table, row) = self.pick(at), write
        self.call(episode, model, model.insert(table, row), "add", table=table, row=row)

    @rule(at=which, write=writes, key=ids)
    def change(self, at, write, key):
        (episode, model), (table, row) = self.pick(at), write
        sets = ", ".join(f"{name} = :{name}" for name in row)
        ok = model.run((f"UPDATE {table} SET {sets} WHERE id = {key}", row))
        self.call(episode, model, ok, "change", table=table, id=key, row=row)

    @rule(at=which, table=st.sampled_from(list(TABLES)), key=ids)
    def remove(self, at, table, key):
        episode, model = self.pick(at)
        ok = model.run((f"DELETE FROM {table} WHERE id = ?", [key]))
        self.call(episode, model, ok, "remove", table=table, id=key)

    @rule(at=which, one=ids, other=ids)
    def swap_unique_values(self, at, one, other):
        episode, model = self.pick(at)
        name = {row["id"]: row["name"] for row in model.rows("teams")}.get
        steps = [["swapping", one], [name(one), other], [name(other), one]]
        ok = model.run(*[("UPDATE teams SET name = ? WHERE id = ?", step) for step in steps])
        self.call(episode, model, ok, "swap_names", one=one, other=other)

    @rule(at=which, key=ids)
    def refuse_after_writing(self, at, key):
        self.call(*self.pick(at), False, "remove_then_refuse", id=key)

    @rule(at=which, named=st.booleans())
    def fork(self, at, named):
        episode, model = self.pick(at)
        name = f"fork-{self.turn}"
        handles = [episode.fork(name), self.world.episode(name)] if named else [episode.fork()]
        self.pairs.append([handles, Model(model)])

    @rule(at=which)
    def reset(self, at):
        self.pick(at)[0].reset()
        self.pairs[-1 - at % len(self.pairs)][1] = Model()

    @rule(at=which)
    def agrees(self, at):
        self.check(*self.pick(at))

    @invariant()
    def the_oldest_agrees(self):
        self.check(self.pairs[0][0][0], self.pairs[0][1])

    def check(self, episode, model):
        expected = set()
        for table, columns in TABLES.items():
            rows = model.rows(table)
            assert episode.sql(f"SELECT {columns} FROM shop_{table} ORDER BY _rowid_") == rows
            old, new = ({row["id"]: row for row in side} for side in (self.seeded.rows(table), rows))
            for key in old.keys() | new.keys():
                if old.get(key) != new.get(key):
                    op = "delete" if key not in new else "update" if key in old else "insert"
                    expected.add((table, op, key))
        assert {(change.table, change.op, change.key) for change in episode.diff()} == expected
        assert [(call.tool, call.ok) for call in episode.calls()] == model.outcomes

    def teardown(self):
        for handles, model in self.pairs:
            for episode in handles:
                self.check(episode, model)
                episode.close()


@pytest.mark.parametrize("few_changes", [0, 100], ids=["a full pool", "one connection"])
def test_episodes_agree_with_a_full_copy_each(tmp_path, monkeypatch, few_changes):
    monkeypatch.setattr(base, "_FEW_CHANGES", few_changes)
    options = settings(
        max_examples=15,
        stateful_step_count=80,
        derandomize=True,
        phases=[Phase.generate],  # Shrinking a failure here takes minutes.
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: Episodes(tmp_path), settings=options)
