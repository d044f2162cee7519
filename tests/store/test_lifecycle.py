import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from tests.store import shop
from tests.store.shop import add_team, team_names
from tests.store.test_journal import WIDER

from worldfleet import BadInput


@pytest.fixture
def world(tmp_path):
    return shop.install(tmp_path)


def exported(path):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert db.execute("PRAGMA foreign_key_check").fetchall() == []
        return [name for (name,) in db.execute("SELECT name FROM shop_teams ORDER BY id")]


@pytest.mark.parametrize("name", [None, "main"])
def test_an_export_is_a_plain_file_that_replaces_nothing_unasked(world, tmp_path, name):
    episode, path = world.episode(name), tmp_path / "out.sqlite"
    add_team(episode, "green")
    episode.export(path)
    episode.call("shop", "remove", {"table": "teams", "id": 1})
    with pytest.raises(BadInput, match="already exists"):
        episode.export(path)
    assert exported(path) == ["red", "blue", "green"]
    episode.export(path, overwrite=True)
    assert exported(path) == ["blue", "green"]
    with pytest.raises(BadInput, match="cannot be written"):
        episode.export(tmp_path / "no/such.sqlite")
    assert {file.name for file in tmp_path.iterdir()} <= {"servers", ".worldfleet", "out.sqlite"}


def test_an_episode_of_an_older_schema_exports_whole(world, tmp_path):
    add_team(world.episode("main"), "green")
    newer = shop.install(tmp_path, WIDER)
    newer.episode("main")
    newer.episode("main@1").export(tmp_path / "old.sqlite")
    assert exported(tmp_path / "old.sqlite") == ["red", "blue", "green"]
    newer.delete_episode("main")
    assert newer.episodes() == ["main@1"]
    newer.delete_episode("main@1")
    assert newer.episodes() == []


def test_a_deleted_episode_stops_its_handles_and_frees_its_name(world, tmp_path):
    old = world.episode("main")
    add_team(old, "green")
    world.delete_episode("main")
    assert (world.episodes(), list(tmp_path.glob(".worldfleet/episodes/**/*.sqlite*"))) == ([], [])
    new = world.episode("main")
    add_team(new, "pink")
    with pytest.raises(BadInput, match='"main" was deleted'):
        add_team(old, "grey")
    old.close()
    assert (team_names(world.episode("main")), world.episodes()) == (["red", "blue", "pink"], ["main"])
    for name in ("other", "..", "main@1", "../shop/main"):
        with pytest.raises(BadInput, match="there is no episode"):
            world.delete_episode(name)


def test_the_clock_can_be_set_forward_and_not_back(world):
    episode = world.episode()
    episode.advance(to="2027-01-01")
    assert episode.now == datetime(2027, 1, 1, tzinfo=UTC)
    with pytest.raises(BadInput, match="only forward"):
        episode.advance(to="2026-12-31")


def test_a_failed_assertion_on_calls_shows_what_was_called(world):
    episode = world.episode()
    add_team(episode, "green")
    add_team(episode, "red")
    [call] = episode.assert_called("shop", "add", {"row": {"name": "green"}}, times=1)
    assert call.value == {"id": 3, "name": "green"}
    episode.assert_called("shop", "remove", times=0)
    with pytest.raises(AssertionError, match=r'(?s)found 0 among:.*"red"\}\}: .*already exists'):
        episode.assert_called("shop", "add", {"row": {"name": "red"}})
    with pytest.raises(BadInput, match='did you mean "remove"'):
        episode.assert_called("shop", "remov", times=0)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs fork and SIGKILL")
def test_servers_killed_under_writes_lose_no_answered_call_and_leave_no_half_of_one():
    script = Path(__file__).parents[2] / "benchmarks/stress.py"
    done = subprocess.run([sys.executable, script, "--kills", "6"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert json.loads(done.stdout)["answered"] > 0
