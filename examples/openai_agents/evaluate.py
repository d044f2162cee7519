"""Scores an agent of the OpenAI Agents SDK on the tasks that a fleet serves.

    worldfleet up --tasks tasks.jsonl
    WORLDFLEET_TOKEN=TOKEN python evaluate.py http://127.0.0.1:8765 MODEL

The model is found through OPENAI_BASE_URL and OPENAI_API_KEY. It prints a line of JSON for each task.
"""

import asyncio
import json
import os
import sys

import httpx2
from agents import Agent, MaxTurnsExceeded, OpenAIChatCompletionsModel, RunConfig, Runner
from agents.mcp import MCPServerStreamableHttp
from openai import AsyncOpenAI, OpenAIError

ROLE = 'Carry out the request. If it asks for something, end with a line that starts "Answer:".'


async def act(model: OpenAIChatCompletionsModel, episode: dict) -> str | None:
    """Your agent. It gets the episode's own URL and token, which reach neither checks nor scores."""
    address = {"url": episode["url"], "headers": {"Authorization": f"Bearer {episode['token']}"}}
    async with MCPServerStreamableHttp(
        address, cache_tools_list=True, client_session_timeout_seconds=60
    ) as world:
        instructions = f"{ROLE}\n\n{world.session.instructions}"
        agent = Agent("colleague", instructions=instructions, model=model, mcp_servers=[world])
        config = RunConfig(tracing_disabled=True, tool_not_found_behavior="return_error_to_model")
        try:
            return (
                await Runner.run(agent, episode["instruction"], max_turns=30, run_config=config)
            ).final_output
        except MaxTurnsExceeded:
            return None


async def main(url: str, name: str) -> None:
    model = OpenAIChatCompletionsModel(name, AsyncOpenAI(api_key=os.environ.get("OPENAI_API_KEY", "none")))
    secret = {"Authorization": f"Bearer {os.environ['WORLDFLEET_TOKEN']}"}
    async with httpx2.AsyncClient(base_url=url, headers=secret, timeout=60) as control:

        async def api(path: str, body: dict | None = None) -> dict:
            response = await control.request("GET" if body is None else "POST", f"/api/{path}", json=body)
            return response.raise_for_status().json()

        for task in (await api("tasks"))["tasks"]:
            episode = await api("episodes", {"task": task["id"]})
            try:
                outcome = await api(f"episodes/{episode['id']}/score", {"answer": await act(model, episode)})
            except OpenAIError as error:  # The endpoint's fault is not the agent's 0.
                outcome = {"reward": None, "error": str(error)}
            finally:
                await control.delete(f"/api/episodes/{episode['id']}")
            print(json.dumps({"task": task["id"], **outcome}), flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 3 or "WORLDFLEET_TOKEN" not in os.environ:
        sys.exit(__doc__)
    asyncio.run(main(*sys.argv[1:]))
