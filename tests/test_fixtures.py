import subprocess
import sys

from tests.runtime.wiring.firm import firm, make

__all__ = ["firm", "make"]

SUITE = """
import anyio, pytest, worldfleet
from mcp import Client

async def post(url, tool):
    async with Client(url) as client:
        return (await client.call_tool(tool, {"text": "Hi"})).structured_content["id"]

@pytest.mark.parametrize("run", range(2))
def test_fresh(worldfleet_episode, worldfleet_url, run):
    assert anyio.run(post, worldfleet_url, "chat__post_message") == "m1"
    worldfleet_episode.assert_called("chat", "post_message", times=1)

@pytest.mark.worldfleet("chat", now="2030-01-01")
class TestMarked:
    @pytest.mark.worldfleet(service="chat", rows={"chat": {"messages": [{"text": "Given"}]}})
    def test_markers_add_up(self, worldfleet_world, worldfleet_episode, worldfleet_url):
        assert (worldfleet_world.name, worldfleet_episode.now.year) == ("chat", 2030)
        assert anyio.run(post, worldfleet_url, "post_message") == "m2"

class TestOverridden:
    @pytest.fixture
    def worldfleet_world(self):
        return worldfleet.load("support")

    def test_own_world(self, worldfleet_episode):
        assert worldfleet_episode.call("support", "end_entitlement", {"entitlement_id": "e1"}).ok
"""


def test_each_test_gets_a_fresh_episode_and_its_url(firm, tmp_path):
    (tmp_path / "test_agent.py").write_text(SUITE)
    (tmp_path / "pytest.ini").write_text("[pytest]\nworldfleet_world = firm\n")
    command = [sys.executable, "-m", "pytest", "-q", "--strict-markers"]
    assert "4 passed" in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout


def test_the_fixtures_cost_other_projects_nothing():
    code = "import sys, worldfleet.fixtures; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"pydantic", "yaml", "mcp", "worldfleet.runtime"}.isdisjoint(modules.split())
