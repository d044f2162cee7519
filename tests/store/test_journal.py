import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from tests.store import shop
from tests.store.shop import add_team, team_names

from worldfleet.formats.errors import BadInput, StoreError
from worldfleet.formats.workspace import Workspace
from worldfleet.runtime.world import World
from worldfleet.store import journal

WRITER = """
import sys, worldfleet
episode = worldfleet.load("shop", workspace=sys.argv[1]).episode("main")
for n in range(int(sys.argv[3])):
    result = episode.call("shop", "add_pair", {"name": f"{sys.argv[2]}-{n}"})
    print(result.value["id"], flush=True)
"""
ADD_PAIR = """
def add_pair(db, args):
    team = db.insert("teams", {"name": args["name"]})
    db.insert("members", {"team_id": team["id"], "email": args["name"]})
    return team
"""
WIDER = shop.draft(files={"schema.sql": shop.SCHEMA.replace("active BOOLEAN", "active BOOLEAN, age INT")})


@pytest.fixture
def world(tmp_path):
    return shop.install(tmp_path)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / ".worldfleet/episodes/shop/main/1"


def writer(root, name, count):
    command = [sys.executable, "-c", WRITER, str(root), name, str(count)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def test_processes_that_start_together_share_one_episode_and_lose_no_write(tmp_path):
    world = shop.install(tmp_path, shop.draft(ADD_PAIR))
    writers = [writer(tmp_path, name, 40) for name in "abc"]
    answered = [int(line) for process in writers for line in process.communicate()[0].split()]
    assert sorted(answered) == list(range(3, 123))
    assert world.episodes() == ["main"]
    with world.episode("main") as episode:
        assert (len(team_names(episode)), len(episode.calls()), len(episode.diff())) == (122, 120, 240)


def test_a_killed_process_loses_no_answered_call_and_leaves_no_half_of_one(tmp_path):
    episode = shop.install(tmp_path, shop.draft(ADD_PAIR)).episode("main")
    with writer(tmp_path, "a", 10**6) as process:
        answered = [int(process.stdout.readline()) for _ in range(25)]
        process.kill()
        answered += map(int, process.stdout.read().split())
    kept = [row["id"] for row in episode.sql("select id from shop_teams")]
    assert set(answered) <= set(kept)
    assert [row["team_id"] for row in episode.sql("select team_id from shop_members order by 1")] == sorted(
        kept
    )
    assert episode.call("shop", "add_pair", {"name": "next"}).value["id"] == max(kept) + 1


def test_a_named_episode_survives_a_restart_with_its_calls_and_clock(world, tmp_path):
    with world.episode("main") as episode:
        add_team(episode, "green")
        add_team(episode, "green")
        episode.advance(days=30)
        diff, calls = episode.diff(), episode.calls()
    with World.load(Workspace(tmp_path), "shop").episode("main") as episode:
        assert (episode.diff(), episode.calls()) == (diff, calls)
        assert [call.ok for call in calls] == [True, False]
        assert round((episode.now - datetime.now(UTC)) / timedelta(days=1)) == 30
        assert add_team(episode, "pink").value["id"] == 4


def test_a_named_episode_follows_the_real_clock_from_where_it_was_asked_to_start(world, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1_900_000_000)
    episode = world.episode("main", now="2030-05-01T00:00:00Z")
    add_team(episode, "green")
    monkeypatch.setattr("time.time", lambda: 1_900_000_060)
    assert (
        episode.now
        == episode.fork().now
        == episode.fork("twin").now
        == datetime(2030, 5, 1, 0, 1, tzinfo=UTC)
    )


def test_a_reset_reaches_every_handle_and_keeps_the_starting_rows(world):
    rows = {"shop": {"teams": [{"name": "green"}]}}
    one, other = world.episode("main", rows=rows), world.episode("main", rows=rows)
    add_team(one, "pink")
    assert [change.key for change in other.diff()] == [4]
    other.reset()
    assert (team_names(one), one.diff(), one.calls()) == (["red", "blue", "green"], [], [])
    assert add_team(one, "grey").value["id"] == 4
    with pytest.raises(BadInput, match="began with other rows"):
        world.episode("main", now="2030-01-01")


def test_a_fork_cannot_take_a_name_that_is_in_use(world):
    world.episode("main")
    with pytest.raises(BadInput, match='already an episode "main"'):
        world.episode().fork("main")


@pytest.mark.parametrize("name", ["../out", "", "a/b", "Main", "main@1", "../x@1"])
def test_a_name_cannot_lead_out_of_the_workspace(world, tmp_path, name):
    with pytest.raises(BadInput):
        world.episode(name)
    assert not (tmp_path / ".worldfleet").exists()


def test_a_change_of_schema_archives_the_episode_with_a_notice(world, tmp_path, caplog):
    stale = world.episode("main")
    add_team(stale, "green")
    newer = shop.install(tmp_path, WIDER)
    assert newer.episode("main").sql("select count(age) as n from shop_members") == [{"n": 0}]
    assert 'The old one is "main@1"' in caplog.text
    assert newer.episodes() == ["main", "main@1"]

    archived = newer.episode("main@1")
    assert (team_names(archived), archived.diff()[0].after) == (
        ["red", "blue", "green"],
        {"id": 3, "name": "green"},
    )
    for episode in (archived, stale):
        with pytest.raises(BadInput, match="archived"):
            add_team(episode, "pink")
    with pytest.raises(BadInput, match="have changed since they were loaded"):
        world.episode("main")
    assert newer.episodes() == ["main", "main@1"]


def test_edits_to_code_and_comments_keep_the_episode(world, tmp_path):
    add_team(world.episode("main"), "green")
    edited = shop.draft(
        f"{shop.TOOLS}# more\n", files={"schema.sql": shop.SCHEMA.replace(" (id", " ( -- key\nid")}
    )
    assert team_names(shop.install(tmp_path, edited).episode("main")) == ["red", "blue", "green"]


def test_a_reload_carries_episodes_over_to_new_code(world, tmp_path):
    episodes = [world.episode(), world.episode("main")]
    for episode in episodes:
        add_team(episode, "green")
    assert not world.outdated()
    shop.install(tmp_path, shop.draft('def last(db, args):\n    return db.find("teams")[-1]["name"]\n'))
    assert world.outdated()
    assert not world.reload().outdated()
    assert [episode.call("shop", "last").value for episode in episodes] == ["green", "green"]


def test_a_reload_with_another_schema_restarts_named_episodes_alone(world, tmp_path):
    unnamed, named = world.episode(), world.episode("main")
    add_team(unnamed, "green")
    add_team(named, "green")
    shop.install(tmp_path, WIDER)
    world.reload()
    assert (add_team(unnamed, "green").ok, add_team(named, "green").ok) == (False, True)


def test_a_locked_journal_is_a_clear_error_and_does_no_damage(world, folder, monkeypatch):
    monkeypatch.setattr(journal, "LOCK_SECONDS", 0)
    episode = world.episode("main")
    with closing(sqlite3.connect(folder / "journal.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match=r"journal\.sqlite: another process has held the lock"):
            add_team(episode, "green")
        assert episode.diff() == []
    assert add_team(episode, "green").value["id"] == 3


def test_a_full_disk_is_a_clear_error_and_does_no_damage(world):
    resource = pytest.importorskip("resource")
    episode = world.episode("main")
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        for act in (lambda: add_team(episode, "green"), lambda: world.episode("other")):
            with pytest.raises(StoreError, match="check the disk's free space"):
                act()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert (episode.diff(), episode.calls(), world.episodes()) == ([], [], ["main"])
    assert add_team(episode, "green").value["id"] == 3


@pytest.mark.parametrize("file", ["journal.sqlite", "base.sqlite"])
def test_a_damaged_file_is_named(world, folder, file):
    world.episode("main").close()
    (folder / file).write_bytes(b"not a database, but long enough to be read as one" * 9)
    with pytest.raises(StoreError, match=f"{file}: is damaged"):
        world.episode("main")


def test_a_newer_format_is_refused(world, folder):
    world.episode("main").close()
    with closing(sqlite3.connect(folder / "journal.sqlite")) as db:
        db.execute("PRAGMA user_version = 2")
    with pytest.raises(BadInput, match="upgrade worldfleet"):
        world.episode("main")


def test_a_write_does_no_more_work_in_a_long_journal_than_in_a_short_one(world):
    one, other = world.episode("main"), world.episode("main")

    def steps_of_a_write(name):
        """Instructions that SQLite runs, in the journal and the pool, to catch up and then write."""
        steps = []
        add_team(other, f"other {name}")
        connections = [one._history._db, *(link.connection for link in one._history.base._idle)]
        for connection in connections:
            connection.set_progress_handler(lambda: steps.append(1), 1)
        add_team(one, name)
        return len(steps)

    counts = [steps_of_a_write(str(n)) for n in range(200)]
    assert counts[-1] <= counts[10] * 1.1
