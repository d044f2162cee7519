import json
import os
import subprocess
import sys
from importlib.util import find_spec

import pytest
from tests.arena.chores import MEANS, diligent_but, explain
from tests.clients.conftest import require
from tests.fleet.office import PATIENCE
from tests.llm.scripted import Scripted, fail, say, use

from worldfleet.formats.task import read_tasks, write_tasks

pytestmark = pytest.mark.heavy

MODEL = "openai-api/local/scripted"


@pytest.fixture
def inspect(office, tmp_path):
    """Runs an `inspect` command against a scripted model, and gives the samples of the log."""
    require(find_spec("inspect_ai"), "Inspect is absent: run `make harnesses`")

    def inspect(server, *arguments):
        env = {"LOCAL_BASE_URL": server.url, "LOCAL_API_KEY": "none", "INSPECT_LOG_FORMAT": "json"}
        env |= {"HOME": str(tmp_path), "INSPECT_DISPLAY": "plain"}
        command = [sys.executable, "-m", "inspect_ai._cli.main", *map(str, arguments)]
        done = subprocess.run(
            command, cwd=office, env=os.environ | env, capture_output=True, text=True, timeout=PATIENCE
        )
        logs = list(office.glob("logs/*.json"))
        assert (done.returncode, len(logs)) == (0, 1), done.stdout + done.stderr
        return {sample["id"]: sample for sample in json.loads(logs[0].read_text())["samples"]}

    return inspect


def rewards(samples):
    return {
        name: None if one.get("error") else one["scores"]["checks"]["value"] for name, one in samples.items()
    }


def test_inspect_counts_passes_failures_and_errors_and_judges_a_rubric(inspect, chores, digest):
    write_tasks(chores, [*read_tasks(chores), explain(digest)])
    endless = use(("notes__get_note", {"id": "none"}))
    agent = diligent_but(beta=endless, gamma=fail(401), **{"not?": say("Because.")})
    verdict = say({"reason": "It does.", "passed": True})
    with Scripted(lambda request: agent(request) if "tools" in request else verdict) as server:
        options = "-T", "file=tasks.jsonl", "-T", "max_turns=3", "--model-role", f"grader={MODEL}"
        samples = inspect(server, "eval", "worldfleet/tasks", "--model", MODEL, *options)
    assert rewards(samples) == {"alpha": 1, "beta": 0, "gamma": None, "why": 1}
    assert "required 1: add a row" in samples["beta"]["scores"]["checks"]["explanation"]
    assert ["tools" in request for request in server.requests if MEANS in str(request)] == [False]
    assert MEANS not in str([samples["why"][part] for part in ("metadata", "store", "target")])


def test_a_log_is_scored_again_from_its_calls(inspect, chores, office):
    with Scripted(diligent_but(beta=say("No."))) as server:
        inspect(server, "eval", "worldfleet/tasks", "-T", "file=.", "--model", MODEL, "--no-score")
        scorer = "--scorer", "worldfleet/checks", "-S", "file=tasks.jsonl", "--action", "overwrite"
        samples = inspect(server, "score", *office.glob("logs/*.json"), *scorer, "--overwrite")
    assert rewards(samples) == {"alpha": 1, "beta": 0, "gamma": 1}
