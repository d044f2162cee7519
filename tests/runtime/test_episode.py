from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from tests.store import shop
from tests.store.shop import add_team, team_names

from worldfleet.formats.errors import BadInput, Refusal
from worldfleet.runtime.episode import Change
from worldfleet.runtime.world import World
from worldfleet.store import query


@pytest.fixture(scope="module")
def world():
    return World.of_draft(shop.draft())


@pytest.fixture
def episode(world):
    with world.episode() as episode:
        yield episode


def at(day, second):
    return datetime(2026, 1, day, 9, 0, second, tzinfo=UTC)


def test_a_result_says_what_changed_in_python_types(episode):
    result = episode.call("shop", "remove", {"table": "members", "id": 1})
    assert sorted(result.changes, key=lambda change: change.table) == [
        Change("shop", "members", "delete", 1, shop.MEMBERS[0], None),
        Change("shop", "notes", "delete", 1, shop.NOTES[0], None),
    ]
    assert result.writes == {"members", "notes"}


def test_a_refused_call_leaves_no_trace_but_its_record(episode):
    result = episode.call("shop", "remove_then_refuse", {"id": 1})
    assert (result.ok, result.value, result.error, episode.diff()) == (False, None, "No.", [])
    [call] = episode.calls()
    assert (call.tool, call.arguments, call.ok, call.error) == ("remove_then_refuse", {"id": 1}, False, "No.")
    assert add_team(episode, "green").value == {"id": 3, "name": "green"}


def test_the_clock_ticks_once_for_each_write_and_never_for_a_read(episode):
    episode.call("shop", "rows", {"table": "teams"})
    add_team(episode, "red")
    assert episode.now == at(15, 0)
    add_team(episode, "green")
    episode.advance(days=2)
    note = episode.call("shop", "add", {"table": "notes", "row": {"member_id": 1}}).value
    assert (note["created"], episode.now, episode.fork().now) == (
        "2026-01-17T09:00:01Z",
        at(17, 2),
        at(17, 2),
    )
    episode.reset()
    assert episode.now == at(15, 0)


@pytest.mark.parametrize("days", [-1, 10**9, float("nan")])
def test_the_clock_moves_only_forward(episode, days):
    with pytest.raises(BadInput, match="only forward"):
        episode.advance(days=days)


def test_starting_rows_are_no_part_of_the_diff_and_survive_a_reset(world):
    episode = world.episode(rows={"shop": {"teams": [{"name": "green"}]}}, now="2031-01-01T00:00:00+01:00")
    assert (episode.diff(), episode.now) == ([], datetime(2030, 12, 31, 23, tzinfo=UTC))
    episode.call("shop", "change", {"table": "teams", "id": 3, "row": {"name": "pink"}})
    assert episode.diff() == [
        Change("shop", "teams", "update", 3, {"id": 3, "name": "green"}, {"id": 3, "name": "pink"})
    ]
    episode.reset()
    assert team_names(episode) == ["red", "blue", "green"]
    assert team_names(world.episode()) == ["red", "blue"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rows": {"shopp": {}}}, 'did you mean "shop"'),
        ({"rows": {"shop": {"team": []}}}, 'did you mean "teams"'),
        ({"rows": {"shop": [{"name": "x"}]}}, "wrong shape"),
        ({"rows": {"shop": {"teams": [{"name": "x"}, {"name": "red"}]}}}, r"rows\.shop\.teams\.1: "),
        ({"rows": {"shop": {"teams": [{"name": {1}}]}}}, "not JSON"),
        ({"now": "soon"}, "is not a time"),
    ],
)
def test_a_bad_start_is_explained(world, options, message):
    with pytest.raises(BadInput, match=message):
        world.episode(**options)


def test_arranging_is_atomic_and_is_not_a_call(episode):
    assert episode.arrange("shop", lambda db: db.insert("teams", {"name": "green"}))["id"] == 3
    with pytest.raises(Refusal):
        episode.arrange("shop", lambda db: [db.insert("teams", {"name": name}) for name in ("pink", "red")])
    with pytest.raises(BadInput, match="from within"):
        episode.arrange("shop", lambda db: add_team(episode, "grey"))
    assert (team_names(episode), episode.calls()) == (["red", "blue", "green"], [])


def test_changing_a_result_or_the_arguments_afterwards_changes_no_record(episode):
    args = {"table": "notes", "row": {"body": {"n": [1]}}}
    result = episode.call("shop", "add", args)
    for body in (args["row"]["body"], result.value["body"], result.changes[0].after["body"]):
        body["n"].append(2)
    assert episode.diff()[0].after["body"] == episode.calls()[0].arguments["row"]["body"] == {"n": [1]}


def test_threads_share_an_episode_and_keep_out_of_others(world):
    episodes = [world.episode() for _ in range(7)]
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda n: add_team(episodes[n % 7], str(n)), range(350)))
    for first, episode in enumerate(episodes):
        assert sorted(map(int, team_names(episode)[2:])) == list(range(first, 350, 7))


def test_an_unknown_service_or_tool_gets_a_suggestion(episode):
    with pytest.raises(BadInput, match='did you mean "shop"'):
        episode.call("shpo", "add")
    with pytest.raises(BadInput, match='did you mean "remove"'):
        episode.call("shop", "remvoe")


def test_a_closed_episode_says_so(episode):
    episode.close()
    with pytest.raises(BadInput, match="is closed"):
        episode.diff()


def test_sql_takes_parameters_and_reads_inside_json(episode):
    sql = "select key, value from shop_notes, json_each(body) where shop_notes.id = ?"
    assert episode.sql(sql, [1]) == [{"key": "n", "value": 1}]


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ('DELETE FROM "shop_teams" WHERE _rowid_ = ?', "more than read"),
        ("update shop_teams set name = ? returning *", "more than read"),
        ("commit", "more than read"),
        ("RELEASE call", "more than read"),
        ("attach ':memory:' as other", "more than read"),
        ("pragma query_only = 1", "more than read"),
        ("select 1; select 2", "cannot run"),
        ("select * from teams", 'did you mean "shop_teams"'),
        ("select zeroblob(1000000000)", "too long"),
        (
            "with recursive n as (select 1 union all select 1 from n) select zeroblob(9999999) from n",
            "gives more",
        ),
    ],
)
def test_sql_can_only_read(episode, sql, message):
    episode.call("shop", "remove", {"table": "teams", "id": 2})
    with pytest.raises(BadInput, match=message):
        episode.sql(sql, [1] * sql.count("?"))
    assert add_team(episode, "green").ok
    assert (team_names(episode), team_names(episode.fork())) == (["red", "green"], ["red", "green"])


def test_endless_sql_is_stopped_and_the_episode_goes_on(episode, monkeypatch):
    add_team(episode, "green")
    monkeypatch.setattr(query, "MAX_SECONDS", 0.01)
    with pytest.raises(BadInput, match="ran for more than"):
        episode.sql("with recursive n as (select 1 union all select 1 from n) select count(*) from n")
    assert team_names(episode) == ["red", "blue", "green"]


def test_the_values_of_a_wide_row_share_one_limit(episode):
    def select(columns, length):
        values = ", ".join(f"zeroblob({length}) AS c{number}" for number in range(columns))
        return episode.sql(f"SELECT {values}")

    assert [len(row) for row in select(1500, 10)] == [1500]
    with pytest.raises(BadInput, match="too long"):
        select(1500, 300_000)
    with pytest.raises(BadInput, match="too many columns"):
        select(2001, 1)
    assert len(select(2, 300_000)[0]["c1"]) == 300_000
