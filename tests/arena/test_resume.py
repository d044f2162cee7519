import signal
import threading
from pathlib import Path

import pytest
from tests.arena.chores import counts, diligent, diligent_but, result, title_of
from tests.fleet.office import PATIENCE, WORLDFLEET, running
from tests.llm.scripted import HANG, Scripted, fail, say

from worldfleet.formats.run import Run


@pytest.mark.parametrize(
    "number",
    [
        signal.SIGKILL,
        *(pytest.param(one, marks=pytest.mark.heavy) for one in (signal.SIGINT, signal.SIGTERM)),
    ],
)
def test_an_interrupted_run_goes_on_from_the_reply_that_it_was_waiting_for(run, chores, number):
    waiting = threading.Event()

    def stall(_):
        waiting.set()
        return HANG

    with Scripted(diligent, diligent, diligent, stall, diligent) as server:
        command = ["eval", str(chores), *server.flags, "--concurrency", "1", "--json"]
        with running([*WORLDFLEET, *command]) as process:
            assert waiting.wait(PATIENCE)
            assert "another command is writing" in run(*command).stderr
            process.send_signal(number)
            _, said = process.communicate(timeout=PATIENCE)
        if number != signal.SIGKILL:
            assert (process.returncode, "same command resumes" in said, "Traceback" in said) == (
                130,
                True,
                False,
            )
        done = run(*command)
    assert counts(done) == {"passed": 3}
    assert [title_of(request) for request in server.requests[4:]] == ["beta", "gamma", "gamma"]
    assert len(list(Run.read(Path(result(done)["run"])).attempts())) == 3


@pytest.mark.parametrize("lost", [1, 40])
def test_a_half_written_line_is_mended(run, chores, lost):
    command = "eval", chores, "--agent", "reference", "--out", "one", "--json"
    run(*command)
    lines = Path("one/trajectories.jsonl")
    lines.write_bytes(b"".join(lines.read_bytes().splitlines(keepends=True)[:2])[:-lost])
    assert counts(run(*command)) == {"passed": 3}
    assert [one.task for one in Run.read(Path("one")).attempts()] == ["alpha", "beta", "gamma"]


def test_an_error_is_repeated_and_stays_on_record_but_a_failure_is_not(run, chores):
    with Scripted(diligent_but(alpha=fail(500), beta=say("No."))) as server:
        run("eval", chores, *server.flags, "--out", "one")
    with Scripted(diligent) as server:
        done = run("eval", chores, *server.flags, "--out", "one", "--json")
    assert (done.returncode, counts(done), result(done)["repeated"]) == (0, {"passed": 2, "failed": 1}, 1)
    assert {title_of(request) for request in server.requests} == {"alpha"}


def test_a_spent_budget_leaves_attempts_pending(run, chores):
    with Scripted(diligent) as server:
        command = "eval", chores, *server.flags, "--concurrency", 1, "--json"
        first, second = run(*command, "--budget", 40), run(*command)
    assert (first.returncode, counts(first), "--budget" in first.stderr) == (
        1,
        {"passed": 1, "pending": 2},
        True,
    )
    assert (counts(second), len(server.requests)) == ({"passed": 3}, 6)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (["--model", "other"], "model scripted, not other"),
        (["--temperature", 0], "temperature unset, not 0.0"),
        (["--max-turns", 5], "max turns 30, not 5"),
        (["--samples", 1], "samples 2, not 1"),
        (["--limit", 1], "other tasks"),
    ],
)
def test_settings_are_never_mixed(run, chores, change, said):
    with Scripted(say("No.")) as server:
        command = "eval", chores, *server.flags, "--samples", 2, "--limit", 2, "--json"
        folder = Path(result(run(*command))["run"])
        before = {path: path.read_bytes() for path in folder.glob("*.json*")}
        refused, apart = run(*command, *change, "--out", folder), run(*command, *change)
    assert (refused.returncode, said in refused.stderr) == (2, True)
    assert {path: path.read_bytes() for path in folder.glob("*.json*")} == before
    assert Path(result(apart)["run"]) != folder


def test_a_mistaken_model_can_be_corrected_in_place(run, chores):
    with Scripted(fail(404)) as server:
        assert run("eval", chores, *server.flags, "--model", "typo", "--out", "one").returncode == 2
    with Scripted(diligent) as server:
        done = run("eval", chores, *server.flags, "--out", "one", "--json")
    assert (counts(done), result(done)["repeated"]) == ({"passed": 3}, 0)


def test_a_run_can_be_given_more_samples(run, chores):
    command = "eval", chores, "--agent", "reference", "--out", "one", "--json"
    run(*command)
    assert counts(run(*command, "--samples", 2)) == {"passed": 6}
    assert len(list(Run.read(Path("one")).attempts())) == 6
