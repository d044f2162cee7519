import httpx2
import pytest
from mcp import Client
from starlette.testclient import TestClient

from worldfleet import BadInput
from worldfleet.fleet.guard import episode_token, is_loopback
from worldfleet.fleet.host import Host
from worldfleet.fleet.routes import build_app
from worldfleet.fleet.server import Fleet

LIST = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
ACCEPT = {"Accept": "application/json, text/event-stream"}


@pytest.fixture
def http(fleet):
    with httpx2.Client(base_url=fleet.origin, headers=ACCEPT, trust_env=False) as client:
        yield client


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


async def test_an_episode_made_through_the_api_is_fresh_and_served(fleet, http):
    made = [http.post("/api/episodes", headers=bearer(fleet.token)).json()["id"] for _ in range(2)]
    assert len(set(made)) == 2
    for episode in made:
        assert len(episode) >= 32
        async with Client(f"{fleet.origin}/e/{episode}/notes/mcp") as client:
            assert (await client.call_tool("create_note", {"title": "A"})).structured_content["id"] == "n4"


@pytest.mark.parametrize("value", [None, b"Bearer", b"Bearer wrong", b"Basic x", "Bearer é".encode()])
@pytest.mark.parametrize("path", ["/api/episodes", "/api/mcp", "/%61pi/episodes"])
def test_the_api_needs_the_token(http, value, path):
    response = http.post(path, headers={"Authorization": value} if value else {})
    assert (response.status_code, response.headers["WWW-Authenticate"]) == (401, "Bearer")


@pytest.mark.parametrize(
    ("path", "status", "message"),
    [
        ("/note/mcp", 404, 'did you mean "notes"?'),
        ("/e/nope/mcp", 404, 'there is no episode "nope"'),
        ("/e/nope/notes/mcp", 404, 'there is no episode "nope"'),
        ("/e/main/nope/mcp", 404, 'office has no service "nope"'),
        ("/e/%2E%2E/mcp", 404, 'there is no episode ".."'),
        ("/sse", 404, "MCP is served at /mcp"),
        ("/mcp?names=short", 400, '"portable"'),
    ],
)
def test_a_wrong_url_is_explained_and_makes_no_episode(world, http, path, status, message):
    response = http.post(path, json=LIST)
    assert response.status_code == status
    assert message in response.json()["error"]["message"]
    assert world.episodes() == []


def test_a_wrong_method_is_told_the_right_one(fleet, http):
    response = http.get("/api/episodes/main/reset", headers=bearer(fleet.token))
    assert response.status_code == 405
    assert response.json() == {"error": {"message": "this route takes POST, not GET"}}


def test_a_slash_after_mcp_needs_no_redirect(http):
    assert len(http.post("/notes/mcp/", json=LIST).json()["result"]["tools"]) == 4


def test_a_named_episode_is_served_once_it_exists(world, http):
    assert http.post("/e/demo/mcp", json=LIST).status_code == 404
    world.episode("demo").close()
    assert len(http.post("/e/demo/mcp", json=LIST).json()["result"]["tools"]) == 6


def test_a_service_that_joins_the_manifest_gets_its_route(office, http):
    (office / "manifests/office.yaml").write_text("services: [notes]\n")
    assert http.post("/chat/mcp", json=LIST).status_code == 404
    (office / "manifests/office.yaml").write_text("services: [notes, chat]\n")
    assert len(http.post("/chat/mcp", json=LIST).json()["result"]["tools"]) == 2


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:9999"}, 200),
        ({"Host": "[::1]:80"}, 200),
        ({"Origin": "http://localhost:6274"}, 200),
        ({"Host": "example.test"}, 421),
        ({"Host": "127.0.0.1.example.test"}, 421),
        ({"Host": "[oops"}, 421),
        ({"Origin": "https://example.test"}, 403),
        ({"Origin": "http://localhost.example.test"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_must_name_this_machine(http, headers, status):
    assert http.post("/mcp", json=LIST, headers=headers).status_code == status
    assert http.get("/", headers=headers).status_code == status


def test_off_loopback_every_route_needs_the_token(world):
    assert not any(map(is_loopback, ["0.0.0.0", "::", "192.0.2.1"]))
    with Host(world) as host, TestClient(build_app(host, token="sesame", exposed=True)) as http:
        for method, path in ("GET", "/"), ("POST", "/mcp"), ("POST", "/notes/mcp"), ("POST", "/api/episodes"):
            assert http.request(method, path, json=LIST, headers=ACCEPT).status_code == 401
            body = {} if path.startswith("/api") else LIST
            assert http.request(method, path, json=body, headers=ACCEPT | bearer("sesame")).is_success
        assert http.get("/", headers=bearer("sesame") | {"Origin": "http://example.test"}).status_code == 403


def test_off_loopback_an_agent_on_main_needs_only_that_episodes_token(world):
    with Host(world) as host, TestClient(build_app(host, token="sesame", exposed=True)) as http:
        asked = "/api/explorer/connections?episode=main&origin=http://here"
        own = http.get(asked, headers=bearer("sesame")).json()["token"]
        assert own == episode_token("sesame", "main")
        paths = {"/mcp": 200, "/notes/mcp": 200, "/e/other/mcp": 401, "/api/episodes": 401, "/api/mcp": 404}
        headers = ACCEPT | bearer(own)
        assert {path: http.post(path, json=LIST, headers=headers).status_code for path in paths} == paths


def test_a_url_is_given_only_for_what_is_served(fleet):
    with pytest.raises(BadInput, match='no service "mail"'):
        fleet.url(service="mail")


def test_a_fleet_outside_a_with_block_says_how_to_start_it(world):
    with pytest.raises(BadInput, match="has not been started"):
        Fleet(world).url()
    assert world.episodes() == []


def test_a_port_is_held_only_while_the_fleet_runs(world):
    with Fleet(world) as fleet:
        port = httpx2.URL(fleet.origin).port
        with (
            pytest.raises(BadInput, match=f"port {port} on 127.0.0.1 is already in use"),
            Fleet(world, port=port),
        ):
            pass
    with Fleet(world, port=port) as again:
        assert again.origin == fleet.origin


def test_the_callers_episode_outlives_the_fleet(world):
    with world.episode() as episode:
        with Fleet(world) as fleet:
            fleet.url(episode)
        assert episode.call("notes", "get_note", {"id": "n1"}).ok
