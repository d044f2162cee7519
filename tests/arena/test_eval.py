import json
import shutil
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
from anyio import to_thread
from mcp import Client
from tests.arena.chores import MEANS, counts, digest_of, diligent, diligent_but, explain, note, result
from tests.llm.scripted import HANG, Scripted, fail, overflow, say, use

import worldfleet
from worldfleet.arena import attempt, scripted
from worldfleet.formats.run import Run
from worldfleet.formats.task import write_tasks

MASKED = {
    "tools": {"notes": ["create_note"], "chat": ["messages.post"]},
    "names": {"notes": {"create_note": "tool_1"}},
    "faults": [{"service": "notes", "tool": "create_note"}],
}


def masked(digest):
    solution = [{"service": "notes", "tool": "tool_1", "arguments": {"title": "alpha"}}]
    return note("alpha", digest, view=MASKED, solution=solution)


def stored(done):
    return Run.read(Path(result(done)["run"])).trajectories()


def test_the_reference_passes_and_doing_nothing_fails(run, chores):
    reference, idle = (run("eval", chores, "--agent", agent, "--json") for agent in ("reference", "idle"))
    assert (reference.returncode, counts(reference)) == (0, {"passed": 3})
    assert (idle.returncode, counts(idle)) == (0, {"failed": 3})


def test_an_instant_attempt_still_has_its_seconds_in_the_file(run, chores, monkeypatch):
    monkeypatch.setattr(attempt, "time", SimpleNamespace(monotonic=lambda: 5.0))
    folder = Path(result(run("eval", chores, "--agent", "idle", "--json"))["run"])
    lines = (folder / "trajectories.jsonl").read_text().splitlines()
    assert [json.loads(line)["seconds"] for line in lines] == [0.001] * 3


@pytest.mark.heavy
def test_worker_processes_give_the_same_trajectories(run, chores, monkeypatch):
    def played(folder):
        done = run("eval", chores, "--agent", "reference", "--out", folder, "--json")
        return {one.task: one.model_dump(exclude={"seconds"}) for one in stored(done)}

    alone = played("one")
    monkeypatch.setattr(scripted, "WORTH_WORKERS", 1)
    monkeypatch.setattr(scripted, "BATCH", 2)
    assert played("two") == alone


def test_a_faulty_task_is_a_finding_for_the_built_in_agents(run, digest):
    refused = [{"service": "notes", "tool": "get_note", "arguments": {"id": "none"}}]
    lax = {"script": "def verify(world, answer):\n    return True"}
    tasks = [
        note("a", digest, solution=[]),
        note("b", digest, solution=refused),
        note("c", digest, checks=lax),
    ]
    write_tasks(Path("t.jsonl"), tasks)
    reference, idle = (run("eval", "t.jsonl", "--agent", agent) for agent in ("reference", "idle"))
    assert (reference.returncode, idle.returncode) == (1, 1)
    assert "The reference must always pass" in reference.stdout
    assert "b: task: step 1 of the solution is refused" in reference.stdout
    assert "Doing nothing must never pass" in idle.stdout


def test_a_trajectory_names_the_real_tool_behind_a_mask(run, digest):
    write_tasks(Path("t.jsonl"), [masked(digest)])
    (trajectory,) = stored(run("eval", "t.jsonl", "--agent", "reference", "--json"))
    calls = [(use.name, use.tool, use.outcome) for turn in trajectory.turns for use in turn.calls]
    assert calls == [("notes__tool_1", "create_note", "refused"), ("notes__tool_1", "create_note", "ok")]


def test_passes_failures_and_errors_are_counted_apart(run, chores):
    with Scripted(diligent_but(beta=say("I would rather not."), gamma=fail(500))) as server:
        done = run("eval", chores, *server.flags, "--json")
    summary = result(done)
    assert (done.returncode, counts(done)) == (1, {"passed": 1, "failed": 1, "errors": 1})
    assert [(one["value"], one["tasks"]) for one in summary["overall"]["pass_at_k"]] == [(0.5, 2)]
    assert summary["by_kind"]["graph"] == summary["by_difficulty"]["hard"]
    assert (summary["by_kind"]["graph"]["errors"], summary["by_kind"]["graph"]["pass_at_k"]) == (1, [])
    assert [(one["task"], one["missed"][0]["name"]) for one in summary["failures"]] == [
        ("beta", "required 1")
    ]
    assert [(one["task"], one["kind"]) for one in summary["errors"]] == [("gamma", "endpoint")]
    assert json.loads(Path(summary.pop("run"), "summary.json").read_text()) == summary


def test_the_report_says_which_check_a_failure_missed_and_keeps_text_inert(run, chores):
    with Scripted(use(("notes__create_note", {"title": "\x1b[2Jwrong"}))) as server:
        done = run("eval", chores, *server.flags, "--max-turns", 1, "--limit", 1)
    assert done.returncode == 0
    assert "alpha (ran out of turns)\n    required 1: add a row to notes.notes" in done.stdout
    assert "0.0% (0.0-79.3)" in done.stdout
    assert "\x1b" not in done.stdout


def test_samples_give_pass_at_k_and_pass_hat_k(run, chores):
    with Scripted(diligent, diligent, say("No.")) as server:
        done = run("eval", chores, *server.flags, "--limit", 1, "--samples", 2, "--concurrency", 1, "--json")
    overall = result(done)["overall"]
    assert [[one["value"] for one in overall[name]] for name in ("pass_at_k", "pass_hat_k")] == [
        [0.5, 1],
        [0.5, 0],
    ]


def test_attempts_run_at_once_on_episodes_of_their_own(run, chores):
    together = threading.Barrier(6, timeout=60)

    def waiting(request):
        together.wait()
        return diligent(request)

    with Scripted(waiting) as server:
        done = run("eval", chores, *server.flags, "--samples", 2, "--concurrency", 6, "--json")
    assert counts(done) == {"passed": 6}
    assert len({json.loads(one.turns[0].calls[0].result)["id"] for one in stored(done)}) == 1


def test_a_rate_limit_and_malformed_calls_do_not_stop_an_attempt(run, chores):
    calls = ("notes__create_note", "{"), ("score", {}), ("notes__create_note", {"title": "alpha"})
    with Scripted(fail(429), use(*calls), say("Done.")) as server:
        done = run("eval", chores, *server.flags, "--limit", 1, "--json")
    assert counts(done) == {"passed": 1}
    assert [use.outcome for use in stored(done)[0].turns[0].calls] == ["malformed", "unknown", "ok"]


@pytest.mark.parametrize(("response", "kind"), [(HANG, "endpoint"), (overflow(), "context")])
@pytest.mark.usefixtures("no_retries")
def test_an_attempt_that_the_model_never_saw_is_an_error(run, chores, response, kind):
    with Scripted(response) as server:
        done = run("eval", chores, *server.flags, "--model-timeout", 0.2, "--json")
    assert [one["kind"] for one in result(done)["errors"]] == [kind] * 3


def test_a_tool_that_crashes_is_an_error_with_its_call_kept(run, office):
    code = office / "servers/notes/tools.py"
    start = "def create_note(db, args):\n"
    code.write_text(code.read_text().replace(start, start + '    1 / (args.get("title") != "alpha")\n'))
    write_tasks(Path("t.jsonl"), [note("alpha", digest_of(office))])
    with Scripted(diligent) as server:
        (trajectory,) = stored(run("eval", "t.jsonl", *server.flags, "--json"))
    assert (trajectory.reward, trajectory.error.kind) == (None, "tool")
    assert trajectory.turns[0].calls[0].outcome == "fault"


def test_a_wrong_key_stops_the_run_at_once_and_is_not_stored(run, chores, office):
    with Scripted(fail(401, "Bad key sk-secret")) as server:
        done = run("eval", chores, *server.flags, "--api-key", "sk-secret", "--concurrency", 1)
    assert (done.returncode, done.stdout, len(server.requests)) == (2, "", 1)
    assert "check --api-key" in done.stderr
    assert not any(b"sk-secret" in path.read_bytes() for path in office.glob("runs/*/*") if path.is_file())


@pytest.mark.usefixtures("no_retries")
def test_an_outage_stops_the_run_and_leaves_the_rest_pending(run, chores):
    with Scripted(fail(503)) as server:
        done = run("eval", chores, *server.flags, "--samples", 10, "--concurrency", 1, "--json")
    assert (done.returncode, counts(done)) == (1, {"errors": 25, "pending": 5})


async def test_the_model_is_shown_what_the_fleet_serves_and_no_more(run, office, digest):
    write_tasks(Path("t.jsonl"), [task := masked(digest)])
    with Scripted(say("No.")) as server:
        await to_thread.run_sync(run, "eval", "t.jsonl", *server.flags)
    world = worldfleet.load("office", workspace=office)
    with world.serve() as fleet, world.episode(task=task) as episode:
        async with Client(fleet.url(episode)) as client:
            served, instructions = (await client.list_tools()).tools, client.instructions
    (request,) = server.requests
    assert [tuple(tool["function"].values()) for tool in request["tools"]] == [
        (tool.name, tool.description, tool.input_schema) for tool in served
    ]
    system, user = (message["content"] for message in request["messages"])
    assert (system.endswith(instructions), user) == (True, task.instruction)


def test_a_lone_services_dotted_tool_gets_a_name_that_model_apis_accept(run, office):
    write_tasks(Path("t.jsonl"), [note("a", digest_of(office, "chat"), world="chat", answer=1, checks={})])
    with Scripted(use(("messages_post", {"text": "Hi"})), say("1")) as server:
        (trajectory,) = stored(run("eval", "t.jsonl", *server.flags, "--json"))
    assert (trajectory.turns[0].calls[0].outcome, trajectory.turns[0].calls[0].tool) == (
        "ok",
        "messages.post",
    )


def test_each_world_is_found_by_its_digest_in_the_workspace_or_beside_the_tasks(
    run, office, digest, tmp_path
):
    exported = shutil.copytree(office, tmp_path / "set")
    (exported / "manifests/office.yaml").write_text("services: [notes, chat]\nseed: 7\n")
    (exported / "manifests/desk.yaml").write_text("services: [notes]\n")
    other = digest_of(exported)
    assert other != digest
    tasks = [note("a", digest), note("b", other), note("c", digest_of(exported, "desk"), world="desk")]
    write_tasks(exported / "tasks.jsonl", tasks)
    worlds = result(run("eval", exported, "--agent", "reference", "--json"))["by_world"]
    assert {name: group["passed"] for name, group in worlds.items()} == {"desk": 1, "office": 2}


@pytest.mark.parametrize(
    ("change", "said"), [({"world": "mars"}, 'no world "mars"'), ({"world_digest": "0"}, "another version")]
)
def test_a_task_without_its_world_is_refused_before_anything_runs(run, digest, change, said):
    write_tasks(Path("t.jsonl"), [note("a", digest), note("b", digest, **change)])
    done = run("eval", "t.jsonl", "--agent", "idle")
    assert (done.returncode, said in done.stderr, Path("runs").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ([], "--model NAME"),
        (["--model", "m"], "--base-url"),
        (["--agent", "idle", "--model", "m"], "asks no model"),
        (["--agent", "idle", "--samples", 0], "--samples"),
        (["--agent", "idle", "--out", "."], "neither an empty folder nor a run"),
        (["--agent", "idle", "--out", "tasks.jsonl"], "neither an empty folder nor a run"),
    ],
)
def test_bad_options_are_named(run, chores, options, said):
    before = chores.read_bytes()
    done = run("eval", chores, *options)
    assert (done.returncode, said in done.stderr, chores.read_bytes()) == (2, True, before)


def test_a_rubric_needs_a_judge(run, digest):
    write_tasks(Path("t.jsonl"), [explain(digest)])
    with Scripted(say("Because.")) as server:
        done = run("eval", "t.jsonl", *server.flags)
    assert (done.returncode, "--judge-model" in done.stderr, server.requests) == (2, True, [])


@pytest.mark.parametrize(
    ("verdict", "expected"),
    [
        (say({"reason": "It does.", "passed": True}), {"passed": 1}),
        (say({"reason": "It does not.", "passed": False}), {"failed": 1}),
        (say("Hard to say."), {"errors": 1}),
        (overflow(), {"errors": 1}),
    ],
)
def test_only_the_judge_sees_the_rubric_and_its_failure_is_an_error(run, digest, verdict, expected):
    write_tasks(Path("t.jsonl"), [explain(digest)])
    with Scripted(say("Because.")) as agent, Scripted(verdict) as judge:
        judging = ["--judge-model", "wise", "--judge-base-url", judge.url]
        done = run("eval", "t.jsonl", *agent.flags, "--api-key", "sk-secret", *judging, "--json")
    assert counts(done) == expected
    assert all(one["kind"] == "judge" for one in result(done)["errors"])
    assert (MEANS in str(agent.requests), MEANS in str(judge.requests)) == (False, True)
    assert "sk-secret" not in str(judge.headers[0])
