"""An OpenEnv environment over the tasks that a fleet serves. It needs only HTTP, and not worldfleet.

    worldfleet up --tasks tasks.jsonl
    WORLDFLEET_TOKEN=TOKEN python server.py http://127.0.0.1:8765 8000

`reset(task=ID)` or `reset(seed=N)` starts an episode. An action with a `tool` calls it; one without gives the
`answer`, and ends the episode with its reward.
"""

import os
import random
import sys
from functools import partial
from typing import Any

import httpx
import uvicorn
from openenv.core.env_server import Action, Environment, Observation, State, create_fastapi_app

GREETING = {
    "protocolVersion": "2025-11-25",
    "capabilities": {},
    "clientInfo": {"name": "openenv", "version": "1"},
}


class Move(Action):
    tool: str | None = None
    arguments: dict[str, Any] = {}
    answer: Any = None


class Sight(Observation):
    text: str = ""
    is_error: bool = False
    instructions: str = ""
    tools: list[dict[str, Any]] = []


class FleetEnvironment(Environment[Move, Sight, State]):
    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, url: str, token: str) -> None:
        super().__init__()
        self._http = httpx.Client(base_url=url, headers={"Authorization": f"Bearer {token}"}, timeout=60)
        self._episode: dict[str, str] | None = None
        self._tools: list[dict[str, Any]] = []
        self._state = State()

    @property
    def state(self) -> State:
        return self._state

    def reset(self, seed: int | None = None, episode_id: str | None = None, task: str | None = None) -> Sight:
        self._end()
        if task is None:
            task = random.Random(seed).choice(
                self._http.get("/api/tasks").raise_for_status().json()["tasks"]
            )["id"]
        self._episode, self._state = self._post("/api/episodes", {"task": task}), State(episode_id=episode_id)
        instructions = self._mcp("initialize", GREETING)["instructions"]
        self._tools = self._mcp("tools/list", {})["tools"]
        return Sight(text=self._episode["instruction"], instructions=instructions, tools=self._tools)

    def step(self, action: Move, timeout_s: float | None = None) -> Sight:
        if self._episode is None:
            raise RuntimeError("there is no episode: reset first")
        self._state.step_count += 1
        if action.tool is None:
            score = self._post(f"/api/episodes/{self._episode['id']}/score", {"answer": action.answer})
            # The checks give the answer away, and a second try would let the agent search for it.
            self._end()
            return Sight(done=True, reward=score["reward"])
        if all(tool["name"] != action.tool for tool in self._tools):
            return Sight(text=f'There is no tool "{action.tool}".', is_error=True)
        result = self._mcp("tools/call", {"name": action.tool, "arguments": action.arguments})
        return Sight(text=result["content"][0]["text"], is_error=result.get("isError", False))

    def close(self) -> None:
        self._end()
        self._http.close()

    def _end(self) -> None:
        if self._episode:
            self._http.delete(f"/api/episodes/{self._episode['id']}")
            self._episode = None

    def _mcp(self, method: str, params: dict[str, Any]) -> dict[str, Any]:
        """The fleet keeps no sessions and answers in JSON, so one POST is a whole MCP request."""
        reply = self._post(
            self._episode["url"], {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        )
        if "error" in reply:  # A fault of the world, which must not become a reward.
            raise RuntimeError(reply["error"]["message"])
        return reply["result"]

    def _post(self, url: str, body: dict[str, Any]) -> dict[str, Any]:
        response = self._http.post(url, json=body, headers={"Accept": "application/json, text/event-stream"})
        if response.is_error:
            raise RuntimeError(f"the fleet answered {response.status_code}: {response.text}")
        return response.json()


if __name__ == "__main__":
    if len(sys.argv) != 3 or "WORLDFLEET_TOKEN" not in os.environ:
        sys.exit(__doc__)
    environment = partial(FleetEnvironment, sys.argv[1], os.environ["WORLDFLEET_TOKEN"])
    app = create_fastapi_app(environment, Move, Sight, max_concurrent_envs=64)
    uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[2]))
