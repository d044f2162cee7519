import json
from random import Random

import httpx2
import pytest
from mcp import Client, MCPError
from starlette.testclient import TestClient
from tests.tasks.desk import row, step, urgent_task, world

from worldfleet import BadInput
from worldfleet.fleet.host import Host
from worldfleet.fleet.routes import build_app
from worldfleet.fleet.server import Fleet
from worldfleet.formats.task import Fault, View
from worldfleet.tasks.agents import play_reference
from worldfleet.tasks.episode import BUSY, start
from worldfleet.tasks.synthesis.views import Hardships
from worldfleet.tasks.view import Viewer

NAMES = {"list_tickets": "tool_2", "update_ticket": "tool_1"}


@pytest.fixture(scope="module")
def masked():
    return urgent_task(view=View(tools={"helpdesk": list(NAMES)}, names={"helpdesk": NAMES}))


def test_only_the_shown_names_work(masked):
    episode = start(world(), masked)
    assert [tool.name for tool in episode.tools()] == ["tool_1", "tool_2"]
    for name in "update_ticket", "list_tags":
        with pytest.raises(BadInput, match="has no tool"):
            episode.call("helpdesk", name, {})
    assert [one.tool for one in masked.solution] == ["tool_2", "tool_1"]
    assert episode.score(play_reference(episode)).reward == 1


def test_no_description_or_refusal_gives_a_masked_name_away():
    tools = world("saas").tools()
    viewer = Viewer(world("saas").program, Hardships(mask=True).view(tools, [], Random(0)))
    shown = json.dumps([vars(tool) for tool in viewer.tools if tool.service == "billing"])
    assert [tool.name for tool in tools if tool.service == "billing" and tool.name in shown] == []
    assert "create_invoice" not in viewer.mask("billing", "Start another with create_invoice.")


def test_distractors_come_from_the_services_in_use_first():
    view = Hardships(max_tools=4).view(world("saas").tools(), [step("chat.post_message")], Random(0))
    assert list(view.tools) == ["chat"]
    assert len(view.tools["chat"]) == 4
    assert "post_message" in view.tools["chat"]


def test_a_transient_fault_changes_nothing_passes_and_returns_after_a_reset():
    task = urgent_task(view=View(faults=[Fault(service="helpdesk", tool="update_ticket", times=2)]))
    episode, write = start(world(), task), task.solution[1]
    for _ in range(2):
        errors = [episode.call(write.service, write.tool, write.arguments).error for _ in range(2)]
        assert (errors, episode.diff()) == ([BUSY, BUSY], [])
        assert episode.call(write.service, write.tool, write.arguments).ok
        episode.reset()


async def test_any_harness_starts_and_scores_a_task_through_the_api(masked):
    with Fleet(world(), tasks=[masked]) as fleet:
        control = httpx2.Client(
            base_url=fleet.origin, headers={"Authorization": f"Bearer {fleet.token}"}, trust_env=False
        )
        listed = {"id": masked.id, "kind": "custom", "difficulty": "easy", "instruction": masked.instruction}
        assert control.get("/api/tasks").json() == {"tasks": [listed]}
        by_id, whole = (
            control.post("/api/episodes", json={"task": one}).json() for one in (masked.id, masked.to_data())
        )
        async with Client(by_id["url"]) as client:
            assert [tool.name for tool in (await client.list_tools()).tools] == ["tool_1", "tool_2"]
            with pytest.raises(MCPError):
                await client.call_tool("update_ticket", {})
            await client.call_tool("tool_1", {"ticket_id": row("tickets")["id"], "priority": "urgent"})
        scores = [control.post(f"/api/episodes/{one['id']}/score").json() for one in (by_id, whole)]
        assert [score["reward"] for score in scores] == [1, 0]
        assert [check["name"] for check in scores[1]["checks"] if not check["passed"]] == ["required 1"]
        assert control.post("/api/episodes", json={"task": "nope"}).status_code == 404
        assert control.post("/api/episodes/main/score").status_code == 400


def test_off_loopback_an_episodes_token_opens_its_tools_and_nothing_else(masked):
    listing = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    with Host(world(), tasks=[masked]) as host, TestClient(build_app(host, token="t", exposed=True)) as http:
        own, other = (
            http.post("/api/episodes", json={"task": masked.id}, headers={"Authorization": "Bearer t"}).json()
            for _ in range(2)
        )
        http.headers |= {
            "Authorization": f"Bearer {own['token']}",
            "Accept": "application/json, text/event-stream",
        }
        assert http.post(own["url"], json=listing).status_code == 200
        closed = [other["url"], "/mcp", "/api/episodes", f"/api/episodes/{own['id']}/score"]
        assert [http.post(path, json=listing).status_code for path in closed] == [401] * 4
        assert http.get("/api/tasks").status_code == 401
