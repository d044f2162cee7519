"""Evaluating on workers that cannot read the workspace. The endpoint is scripted, and stands for no model."""

import json
import re
from pathlib import Path

from tests.arena.chores import counts, diligent, diligent_but, explain, note, result, title_of
from tests.build.faraway import Faraway, every_third
from tests.llm.scripted import Scripted, fail, say, use

from worldfleet.arena import evaluate
from worldfleet.build.pool import PoolLost
from worldfleet.formats.task import write_tasks

FLAKY = {"faults": [{"service": "notes", "tool": "create_note"}]}


def untimed(folder):
    return re.sub(rb', "seconds": [\d.]+', b"", Path(folder, "trajectories.jsonl").read_bytes())


def persistent(request):
    """Tries until the note is added, and then reads it back. It also plays the judge."""
    results = [one["content"] for one in request["messages"] if one["role"] == "tool"]
    if "tools" not in request:
        return say({"reason": "It says so.", "passed": True})
    if title_of(request) == "not?":
        return say("Because sums are exact.")
    if not results or results[-1].startswith("Error"):
        return use(("notes__create_note", {"title": title_of(request)}))
    if len(results) < 3:
        return use(("notes__get_note", {"id": json.loads(results[-1])["id"]}))
    return say("Done.")


def test_a_model_gets_the_same_run_and_no_more_requests_though_workers_die(run, office, digest, monkeypatch):
    later = {"now": "2031-05-06T07:08:09Z"}
    tasks = [note("alpha", digest, view=FLAKY), note("beta", digest, setup=later), explain(digest)]
    write_tasks(Path("t.jsonl"), tasks)
    with Scripted(persistent) as server:
        command = "eval", "t.jsonl", *server.flags, "--judge-model", "judge", "--samples", 2, "--json"
        assert counts(run(*command, "--out", "here")) == {"passed": 6}
        asked = len(server.requests)
        pool = Faraway(office, every_third).install(monkeypatch)
        assert counts(run(*command, "--out", "there", "--ray", "x")) == {"passed": 6}
    assert untimed("there") == untimed("here")
    assert len(server.requests) == 2 * asked
    assert pool.deaths > 5
    assert pool.shared == 2  # Once for each time at which episodes start.


def test_a_spent_budget_stops_the_run_and_resuming_asks_nothing_twice(run, office, chores, monkeypatch):
    Faraway(office).install(monkeypatch)
    with Scripted(diligent) as server:
        command = "eval", chores, *server.flags, "--concurrency", 1, "--ray", "x", "--json"
        assert counts(run(*command, "--budget", 40)) == {"passed": 1, "pending": 2}
        assert counts(run(*command)) == {"passed": 3}
    assert len(server.requests) == 6


def test_an_outage_of_the_endpoint_stops_the_run(run, office, chores, monkeypatch):
    Faraway(office).install(monkeypatch)
    monkeypatch.setattr(evaluate, "OUTAGE", 2)
    with Scripted(fail(500)) as server:
        done = run("eval", chores, *server.flags, "--concurrency", 1, "--ray", "x", "--json")
    assert counts(done) == {"errors": 2, "pending": 1}


def test_a_lost_cluster_stops_the_run_and_is_no_failure_of_the_model(run, office, chores, monkeypatch):
    def lost(number, _job):
        if number > 3:
            raise PoolLost("the cluster is gone")

    Faraway(office, lost).install(monkeypatch)
    with Scripted(diligent) as server:
        done = run("eval", chores, *server.flags, "--concurrency", 1, "--ray", "x", "--json")
    assert counts(done) == {"passed": 1, "errors": 1, "pending": 1}
    assert "the cluster is gone" in done.stderr


def test_a_task_that_kills_every_worker_is_the_only_error_of_its_batch(run, office, chores, monkeypatch):
    def poisoned(_number, batch):
        return any(job.task.id == "alpha" for job in batch.jobs)

    Faraway(office, poisoned).install(monkeypatch)
    done = run("eval", chores, "--agent", "reference", "--ray", "x", "--json")
    assert counts(done) == {"passed": 2, "errors": 1}
    assert [(one["task"], one["kind"]) for one in result(done)["errors"]] == [("alpha", "harness")]


def test_a_faulty_task_is_the_same_error_as_it_is_here(run, office, digest, monkeypatch):
    write_tasks(Path("t.jsonl"), [note("alpha", digest, setup={"now": "soon"}), note("beta", digest)])
    command = "eval", "t.jsonl", "--agent", "reference", "--json"
    run(*command, "--out", "here")
    Faraway(office).install(monkeypatch)
    assert counts(run(*command, "--out", "there", "--ray", "x")) == {"passed": 1, "errors": 1}
    assert untimed("there") == untimed("here")


def test_trajectories_end_in_the_order_of_the_tasks(run, chores):
    with Scripted(diligent_but(alpha=fail(500))) as server:
        run("eval", chores, *server.flags, "--out", "run")
    with Scripted(diligent) as server:
        run("eval", chores, *server.flags, "--out", "run")
    lines = [json.loads(line) for line in untimed("run").splitlines()]
    assert [(one["task"], one["reward"]) for one in lines] == [
        ("alpha", None),
        ("alpha", 1),
        ("beta", 1),
        ("gamma", 1),
    ]
