import json
import re
import subprocess
from pathlib import Path

import httpx2
import pytest
from tests.arena.chores import diligent_but
from tests.fleet.office import PATIENCE, running
from tests.llm.scripted import Scripted, fail, say

pytestmark = pytest.mark.heavy

EXAMPLES = Path(__file__).parents[2] / "examples"


def lines_of(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, **options)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_an_agent_of_the_openai_sdk_is_scored_through_the_api(python_of, fleet):
    url, env = fleet
    script = EXAMPLES / "openai_agents/evaluate.py"
    with Scripted(diligent_but(beta=say("No."), gamma=fail(500))) as model:
        lines = lines_of(
            python_of("openai_agents"), script, url, "scripted", env=env | {"OPENAI_BASE_URL": model.url}
        )
    assert {line["task"]: line["reward"] for line in lines} == {"alpha": 1, "beta": 0, "gamma": None}
    assert "This is a simulation of notes, chat" in model.requests[0]["messages"][0]["content"]
    assert env["WORLDFLEET_TOKEN"] not in str(model.requests)


def test_openenv_rewards_the_work_once_and_shows_no_check(python_of, fleet):
    (url, env), python = fleet, python_of("openenv")
    with running([python, EXAMPLES / "openenv/server.py", url, "0"], env=env) as server:
        address = next(found[1] for line in server.stderr if (found := re.search(r"running on (\S+)", line)))

        def play(*moves):
            typed = "".join(f"{json.dumps(move)}\n" for move in moves)
            return lines_of(python, EXAMPLES / "openenv/client.py", address, "alpha", input=typed)

        add = {"tool": "notes__create_note", "arguments": {"title": "alpha"}}
        start, unknown, added, end = play({"tool": "score"}, add, {"answer": "Done."})
        _, idle = play({})
        with pytest.raises(AssertionError, match="reset first"):
            play({}, {})
    assert start["text"] == "Add a note titled alpha"
    assert add["tool"] in [tool["name"] for tool in start["tools"]]
    assert (unknown["is_error"], added["is_error"], added["reward"]) == (True, False, None)
    assert (end["done"], end["reward"], idle["reward"]) == (True, 1, 0)
    assert "required" not in str(idle)
    left = httpx2.get(f"{url}/api/episodes", headers={"Authorization": f"Bearer {env['WORLDFLEET_TOKEN']}"})
    assert set(left.json()["episodes"]) <= {"main"}
