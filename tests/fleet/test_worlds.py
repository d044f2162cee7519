import json
import sqlite3
from contextlib import closing, contextmanager

import httpx2
import pytest
from mcp import Client, MCPError, StdioServerParameters
from tests.fleet.office import stdio_command
from tests.runtime.wiring.firm import firm, make, sale

from worldfleet.cli.main import main
from worldfleet.fleet import episodes
from worldfleet.fleet.server import Fleet

__all__ = ["firm", "make"]


@pytest.fixture
def run(firm, tmp_path, capfd):
    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([*map(str, arguments), "--workspace", str(tmp_path)])
        return ended.value.code, "".join(capfd.readouterr())

    return run


@pytest.fixture
def fleet(firm):
    with Fleet(firm, max_episodes=2, idle_seconds=60) as fleet:
        yield fleet


@contextmanager
def control(fleet):
    headers = {"Authorization": f"Bearer {fleet.token}"}
    with httpx2.Client(base_url=fleet.origin, headers=headers, trust_env=False, timeout=60) as client:
        yield lambda method, path="", **options: client.request(method, f"/api/episodes{path}", **options)


@pytest.fixture
def api(fleet):
    with control(fleet) as api:
        yield api


def stdio(root, target):
    command, *args = stdio_command(root, target)
    return Client(StdioServerParameters(command=command, args=args))


async def post(client):
    return (await client.call_tool("post_message", {"text": "Hi"})).structured_content["id"]


async def test_clients_on_stdio_and_http_break_and_mend_one_episode(firm, fleet, run, tmp_path):
    sold = sale(firm.episode("main"))
    async with (
        stdio(tmp_path, "firm/billing") as billing,
        stdio(tmp_path, "firm/support") as support,
        Client(fleet.url(service="chat")) as chat,
    ):
        await billing.call_tool("refund_invoice", {"invoice_id": sold["id"]})
        assert await post(chat) == "m2"
        status, output = run("verify", "firm")
        assert status == 1
        assert 'invariant "refund-ends-entitlement" is broken' in output
        assert f'entitlement: "{sold["entitlement"]}", invoice: "{sold["id"]}"' in output
        assert run("episode", "fork", "firm", "broken")[0] == 0

        await support.call_tool("end_entitlement", {"entitlement_id": sold["entitlement"]})
        clean = "firm, episode main: clean. 3 calls replayed; 1 of 1 invariant demonstrated.\n"
        assert run("verify", "firm") == (0, clean)
        assert not json.loads(run("verify", "firm", "--episode", "broken", "--json")[1])["ok"]

        for command in (["reset"], ["delete", "--episode", "main"]):
            assert run("episode", *command, "firm")[0] == 0
            assert await post(chat) == "m1"
            assert not (await billing.call_tool("refund_invoice", {"invoice_id": sold["id"]})).is_error
            assert "+ chat.messages m2 (by announce-refund)" in run("episode", "diff", "firm")[1]
    assert run("episode", "list", "firm") == (0, "broken\nmain\n")


def test_commands_make_no_episode_and_rescue_one_whose_world_is_broken(firm, run, tmp_path):
    assert run("verify", "firm")[1].startswith("firm, as seeded: clean.")
    for command in (["episode", "diff"], ["episode", "reset"], ["verify", "--episode", "main"]):
        assert run(*command, "firm") == (
            2,
            'error: there is no episode "main"\n  an episode is made by its first call\n',
        )
    assert 'did you mean "firm"?' in run("episode", "list", "frim")[1]
    firm.episode("main").call("chat", "post_message", {"text": "Hi"})
    (tmp_path / "servers/chat/schema.sql").write_text("nonsense")
    assert run("episode", "export", "firm", tmp_path / "out.db")[0] == 0
    with closing(sqlite3.connect(tmp_path / "out.db")) as db:
        assert db.execute("SELECT text FROM chat_messages").fetchall() == [("Hi",)]


@pytest.mark.parametrize("mode", ["legacy", "auto"])
async def test_policies_are_resources_of_the_handbook(firm, fleet, mode):
    episode = firm.episode()
    async with Client(fleet.url(episode, "handbook"), mode=mode) as client:
        rule, tone = (await client.list_resources()).resources
        assert (rule.name, tone.uri) == ("refund-ends-entitlement", "handbook://policies/tone")
        assert (await client.read_resource(rule.uri)).contents[0].text == firm.invariants[0].policy
        with pytest.raises(MCPError, match="there is no resource"):
            await client.read_resource("handbook://policies/none")
    async with Client(fleet.url(episode, "chat"), mode=mode) as client:
        assert (await client.list_resources()).resources == []
        assert "handbook" in client.instructions


@pytest.mark.parametrize("name", [None, "copy"])
async def test_the_api_manages_episodes_under_a_connected_client(fleet, api, tmp_path, name):
    first = api("POST", json={"rows": {"chat": {"messages": [{"text": "Given"}]}}}).json()["id"]
    made = api("POST", f"/{first}/fork", json={"name": name}).json()["id"]
    assert set(api("GET").json()["episodes"]) == {first, made}
    async with Client(fleet.url(made, "chat")) as client:
        assert await post(client) == "m2"
        assert [change["key"] for change in api("GET", f"/{made}/diff").json()["changes"]] == ["m2"]
        assert api("GET", f"/{first}/diff").json() == {"changes": []}
        assert api("GET", f"/{made}/violations").json() == {"violations": []}
        (tmp_path / "out.db").write_bytes(api("GET", f"/{made}/export").content)
        with closing(sqlite3.connect(tmp_path / "out.db")) as db:
            assert db.execute("SELECT text FROM chat_messages").fetchall() == [("Given",), ("Hi",)]
        assert api("POST", f"/{made}/reset").status_code == 204
        assert await post(client) == "m2"
        assert [api("DELETE", f"/{made}").status_code for _ in range(2)] == [204, 404]
        with pytest.raises(MCPError, match="there is no episode"):
            await post(client)


@pytest.mark.parametrize(
    "body", ["[", '{"nam": "a"}', '{"name": "../a"}', '{"now": "x"}', '{"rows": {"a": {}}}']
)
def test_a_bad_body_is_explained(api, body):
    refused = api("POST", content=body)
    assert (refused.status_code, [*refused.json()], api("GET").json()) == (400, ["error"], {"episodes": []})


def test_only_episodes_on_disk_are_limited_in_rate(firm, monkeypatch):
    monkeypatch.setattr(episodes, "NAMED_PER_MINUTE", 2)
    with Fleet(firm) as fleet, control(fleet) as api:

        def post(second, path="", **body):
            monkeypatch.setattr(episodes, "monotonic", lambda: second)
            response = api("POST", path, json=body)
            return response.status_code, response.headers.get("Retry-After")

        assert [post(0, name="a"), post(20, "/a/fork", name="b")] == [(201, None)] * 2
        assert [post(45, name="c"), post(45, "/a/fork", name="c")] == [(429, "15")] * 2
        assert firm.episodes() == ["a", "b"]
        assert [post(45), post(45, "/a/fork"), post(45)] == [(201, None)] * 3
        assert [post(60, name="c"), post(60, name="d")] == [(201, None), (429, "20")]


def test_unnamed_episodes_are_capped_and_expire_when_idle(api, monkeypatch):
    monkeypatch.setattr(episodes, "monotonic", lambda: 0)
    used, idle = (api("POST").json()["id"] for _ in range(2))
    monkeypatch.setattr(episodes, "monotonic", lambda: 50)
    refused = api("POST")
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "10")
    api("GET", f"/{used}/diff")
    monkeypatch.setattr(episodes, "monotonic", lambda: 100)
    assert [api("GET", f"/{one}/diff").status_code for one in (used, idle)] == [200, 404]
    assert api("POST").status_code == 201
