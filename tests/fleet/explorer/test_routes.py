import subprocess
import sys

import httpx2
import pytest
from starlette.testclient import TestClient
from tests.fleet.explorer.worlds import BROKEN, END, REFUND, refund_task

from worldfleet.build import loading
from worldfleet.fleet.explorer.routes import explorer_routes
from worldfleet.fleet.explorer.shell import assets
from worldfleet.fleet.host import Host
from worldfleet.fleet.routes import build_app
from worldfleet.fleet.server import Fleet
from worldfleet.formats.task import Task
from worldfleet.store import query
from worldfleet.tasks.episode import start

THINGS = {"service": "odd", "table": "things"}


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


@pytest.fixture(scope="module")
def http():
    with httpx2.Client(trust_env=False, timeout=None) as client:
        yield client


@pytest.fixture
def ask(http):
    def ask(fleet, route, status=200, **given):
        posts = route in ("call", "sql", "start", "score")
        url = f"{fleet.origin}/api/explorer/{route}"
        options = {"headers": bearer(fleet.token), "json" if posts else "params": given}
        response = http.request("POST" if posts else "GET", url, **options)
        assert response.status_code == status, response.text
        return response.json() if status == 200 else response.json()["error"]["message"]

    return ask


def turns(found):
    return {
        one["number"]: [(turn["invariant"], turn["way"]) for turn in one["turns"]] for one in found["steps"]
    }


@pytest.mark.parametrize("exposed", [False, True])
def test_only_the_fleets_own_token_opens_any_data(saas, exposed):
    with Host(saas, tasks=[refund_task(saas)]) as host:
        routes = [one for one in explorer_routes(host, "t", exposed=exposed) if "/api/" in one.path]
        app = build_app(host, token="t", exposed=exposed)
        with TestClient(app, base_url="http://localhost") as http:
            agent = http.post("/api/episodes", json={"task": "refund"}, headers=bearer("t")).json()
            assert len(routes) >= 20
            for route in routes:
                for headers in {}, bearer("wrong"), bearer(agent["token"]):
                    url = f"{route.path}?episode={agent['id']}"
                    assert http.request(min(route.methods), url, headers=headers).status_code == 401


def test_off_loopback_a_stranger_gets_the_pages_files_and_nothing_else(odd):
    with Host(odd) as host, TestClient(build_app(host, token="sesame", exposed=True)) as http:
        page = http.get("/")
        assert (page.status_code, page.content) == (401, assets()["/_explorer/index.html"].read_bytes())
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        assert all(http.get(path).status_code == 200 for path in assets())
        for path in "/_explorer/mcp", "/_explorer/%2E%2E/shell.py", "/_explorer/main.js/mcp":
            assert http.get(path).status_code == 401
            assert http.get(path, headers=bearer("sesame")).status_code == 404


@pytest.mark.parametrize("name", ["..", "../runs/first", "first/", "/etc", "first\0", ""])
def test_a_name_reaches_only_what_is_listed(fleet, ask, name):
    assert "no run" in ask(fleet, "run", 404, name=name)
    assert "no run" in ask(fleet, "trajectory", 404, name=name, line=0)
    assert "no task" in ask(fleet, "start", 404, key=f"{name}: refund")
    assert "no episode" in ask(fleet, "schema", 404, episode=name)


def test_looking_changes_nothing(saas, fleet, ask):
    episode = saas.episode()
    fleet.url(episode)
    for one in REFUND, END:
        episode.call(*one)
    before = (episode.diff(), episode.calls(), episode.now)
    at = {"episode": episode.id}
    assert turns(ask(fleet, "steps", after=0, until=2, **at)) == {
        2: [(BROKEN, "mended")],
        1: [(BROKEN, "broke")],
    }
    assert ask(fleet, "step", number=1, **at)["changes"]["total"] == 4
    assert "more than read" in ask(fleet, "sql", 400, text="DELETE FROM crm_users", **at)
    assert (episode.diff(), episode.calls(), episode.now) == before
    assert episode.sql("SELECT status FROM billing_invoices WHERE id = 'in_1'") == [{"status": "refunded"}]
    assert episode.verify().ok


def test_a_breach_is_laid_to_its_call_however_long_ago_and_never_to_a_bystander(odd, odd_fleet, ask):
    main = odd.episode("main")
    for title in ["fine", "<first", "<second", *["fine"] * 70]:
        main.call("odd", "add", {"title": title})
    assert ask(odd_fleet, "breaker", episode="main", invariant="no-markup") == 2
    for key in "t2", "t3":
        main.arrange("odd", lambda db, key=key: db.delete("things", key))
    latest = turns(ask(odd_fleet, "steps", episode="main", after=0, until=75))
    earliest = turns(ask(odd_fleet, "steps", episode="main", after=0, until=min(latest) - 1))
    ways = {number: found[0][1] for number, found in (earliest | latest).items() if found}
    assert ways == {2: "broke", 3: "worsened", 74: "eased", 75: "mended"}


def test_a_breach_that_time_causes_is_laid_to_the_advance(saas, fleet, ask):
    fleet.url(episode := saas.episode())
    episode.advance(days=60)
    episode.call("chat", "post_message", {"channel_id": "sales", "text": "Hello"})
    found = turns(ask(fleet, "steps", episode=episode.id, after=0, until=2))
    assert found == {2: [], 1: [("late-invoice-is-chased", "broke")]}


@pytest.mark.parametrize(
    ("search", "titles"),
    [
        ("éCOLE", ["École"]),
        ("100%", ["100%"]),
        ("A_b", ["a_b"]),
        ("[*", ["[*]"]),
        ("x t5", ["axb"]),
        ("'", []),
    ],
)
def test_a_search_ignores_case_and_has_no_wildcards(odd, odd_fleet, ask, search, titles):
    main = odd.episode("main")
    for title in "École", "100%", "1000", "a_b", "axb", "[*]":
        main.call("odd", "add", {"title": title})
    found = ask(odd_fleet, "rows", episode="main", search=search, **THINGS)
    assert [row["cells"]["title"] for row in found["items"]] == titles


def test_rows_are_sorted_by_their_own_column_and_ties_keep_their_order(odd, odd_fleet, ask):
    rows = [{"id": key, "at": at} for key, at in zip("abcd", [9, 10, 9, 1], strict=True)]
    odd_fleet.url(episode := odd.episode(rows={"odd": {"things": rows}}))
    found = ask(odd_fleet, "rows", episode=episode.id, sort="at", descending=True, **THINGS)
    assert [row["key"] for row in found["items"]] == ["b", "a", "c", "d"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"sort": 'id"; --'}, "no column"),
        ({"column": "titel"}, 'did you mean "title"'),
        ({"offset": -1}, "offset"),
    ],
)
def test_a_wrong_selection_is_explained(odd_fleet, ask, given, message):
    assert message in ask(odd_fleet, "rows", 400, episode="main", **THINGS, **given)


def test_a_query_is_limited_in_rows_and_time_and_may_give_anything(odd_fleet, ask, monkeypatch):
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)"
    found = ask(
        odd_fleet, "sql", episode="main", text=f"{endless} SELECT i, i, x'00ff', 1e999 FROM n; -- all"
    )
    assert (len(found["rows"]), found["more"], found["rows"][0]) == (500, True, [1, 1, "x'00ff'", "inf"])
    monkeypatch.setattr(query, "MAX_SECONDS", 0.01)
    assert "ran for more" in ask(
        odd_fleet, "sql", 400, episode="main", text=f"{endless} SELECT max(i) FROM n"
    )


def test_an_episode_that_the_world_has_outgrown_is_not_archived_by_a_look(office, ask):
    world = loading.load("office", workspace=office)
    for name in "main", "old":
        world.episode(name).call("notes", "create_note", {"title": "A"})
    (office / "manifests/office.yaml").write_text("services: [notes, chat]\nseed: 5\n")
    with Fleet(world) as fleet:
        assert "began before" in ask(fleet, "pulse", episode="old")["problem"]
        fleet.url()
        steps = {one["id"]: one["steps"] for one in ask(fleet, "shelf")["items"]}
        assert steps == {"main": 0, "main@1": 1, "old": 1}
        assert ask(fleet, "step", episode="main@1", number=1)["arguments"] == {"title": "A"}
        assert "archived" in ask(fleet, "connections", 400, episode="main@1", origin=fleet.origin)


def test_files_that_cannot_be_read_are_named_beside_the_rest(office, ask):
    (office / "bad.jsonl").write_text('{"world_digest": ')
    (office / "rows.jsonl").write_text('{"name": "no task"}\n')
    for name, text in ("bad", "{"), ("begun", '{"agent": "idle", "tasks": 2}'):
        (office / "runs" / name).mkdir(parents=True)
        (office / "runs" / name / "run.json").write_text(text)
    with Fleet(loading.load("office", workspace=office)) as fleet:
        [problem] = ask(fleet, "tasks")["problems"]
        assert "bad.jsonl:1: not JSON" in problem
        assert {one["name"]: "problem" in one for one in ask(fleet, "evaluations")} == {
            "bad": True,
            "begun": False,
        }
        assert ask(fleet, "run", name="begun")["summary"] is None


def test_a_tasks_episode_shows_its_own_tools_by_their_masks(saas, fleet, ask):
    view = {"tools": {"billing": ["refund_invoice"]}, "names": {"billing": {"refund_invoice": "tool_1"}}}
    task = refund_task(saas)
    fleet.url(episode := start(saas, task.model_validate(task.model_dump() | {"view": view})))
    which = {"episode": episode.id, "service": "billing", "name": "tool_1"}
    assert [one["name"] for one in ask(fleet, "toolbox", episode=episode.id)] == ["tool_1"]
    assert "def refund_invoice" in ask(fleet, "tool", **which)["code"]["text"]
    assert ask(fleet, "call", arguments=REFUND[2], **which)["outcome"] == "ok"
    step = ask(fleet, "step", episode=episode.id, number=1)
    assert (step["tool"], step["served_as"]) == ("refund_invoice", "tool_1")


@pytest.mark.parametrize(("on_disk", "name"), [(False, "tool_1"), (True, "refund_invoice")])
def test_a_solution_names_tools_as_its_episode_serves_them(saas, ask, on_disk, name):
    data = refund_task(saas).model_dump() | {"view": {"names": {"billing": {"refund_invoice": "tool_1"}}}}
    data["solution"][0]["tool"] = "tool_1"
    with Fleet(saas, tasks=[Task.model_validate(data)]) as fleet:
        episode = ask(fleet, "start", key="refund", on_disk=on_disk)
        assert ask(fleet, "solution", episode=episode)["solution"][0]["tool"] == name
        assert name in [one["name"] for one in ask(fleet, "toolbox", episode=episode)]
    if on_disk:
        saas.delete_episode(episode)


def test_stdio_does_not_import_the_explorer_nor_the_explorer_an_author():
    code = "import sys, worldfleet.cli.serve, worldfleet.fleet.stdio; print(*sys.modules)"
    code += "; import worldfleet.fleet.server; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    stdio, http = (set(line.split()) for line in done.stdout.splitlines())
    assert "worldfleet.fleet.explorer" in http - stdio
    assert not {"openai", "worldfleet.authors"} & http
