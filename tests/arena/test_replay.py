import shutil
from pathlib import Path

import pytest
from tests.arena.chores import counts, diligent, explain, note, result, title_of
from tests.llm.scripted import Scripted, fail, say, use

from worldfleet.formats.run import Run
from worldfleet.formats.task import write_tasks


@pytest.fixture
def mixed(run, chores):
    """The run `one`, in which alpha passed, beta was misspelt, and gamma ended in an error."""

    def careless(request):
        if title_of(request) == "beta" and len(request["messages"]) == 2:
            return use(("nothing", {}), ("notes__create_note", {"title": "better"}))
        return fail(500) if title_of(request) == "gamma" else diligent(request)

    with Scripted(careless) as server:
        return run("eval", chores, *server.flags, "--out", "one", "--json")


def test_a_replay_needs_no_model_and_gives_the_same_results(run, mixed, chores):
    chores.unlink()
    done = run("replay", "one", "--json")
    assert (done.returncode, result(done)) == (0, {**result(mixed), "differences": []})


def test_a_replay_scores_the_calls_and_not_the_stored_reward(run, mixed):
    lines = Path("one/trajectories.jsonl")
    lines.write_text(lines.read_text().replace('{"title": "alpha"}', '{"title": "omega"}'))
    done = run("replay", "one")
    assert done.returncode == 1
    assert "alpha: call 1, to notes__create_note, has another result" in done.stdout
    assert "alpha: it was a pass, and is now a failure" in done.stdout


def test_corrected_checks_give_a_new_run(run, mixed, digest):
    write_tasks(
        Path("fixed.jsonl"), [note("better", digest, id="beta", instruction="Add a note titled beta")]
    )
    done = run("replay", "one", "--corrected", "fixed.jsonl", "--out", "two", "--json")
    assert counts(done) == {"passed": 2, "errors": 1}
    rewards = [
        {one.task: one.reward for one in Run.read(Path(name)).trajectories()} for name in ("one", "two")
    ]
    assert [reward["beta"] for reward in rewards] == [0, 1]


def test_a_task_that_asks_something_else_cannot_score_the_run(run, mixed, digest):
    write_tasks(Path("fixed.jsonl"), [note("better", digest, id="beta")])
    done = run("replay", "one", "--corrected", "fixed.jsonl")
    assert (done.returncode, "another instruction" in done.stderr) == (2, True)


def test_one_task_is_shown_step_by_step(run, mixed):
    shown = run("replay", "one", "--task", "beta").stdout
    assert 'calls notes__create_note {"title": "better"}\n    ok: ' in shown
    assert "  answers: Done.\n  missed required 1" in shown
    assert 'did you mean "beta"?' in run("replay", "one", "--task", "betta").stderr


def test_a_run_finds_an_exported_sets_world_again(run, chores, office, tmp_path, monkeypatch):
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    run("eval", shutil.copytree(office, tmp_path / "set"), "--agent", "reference", "--out", "one")
    assert counts(run("replay", "one", "--json")) == {"passed": 3}


def test_a_verdict_stands_until_another_judge_is_named(run, digest):
    write_tasks(Path("t.jsonl"), [explain(digest)])
    verdicts = (say({"reason": "So it seems.", "passed": passed}) for passed in (True, False))
    with Scripted(say("Because."), *verdicts) as server:
        run("eval", "t.jsonl", *server.flags, "--judge-model", "kind", "--out", "one")
        assert counts(run("replay", "one", "--json")) == {"passed": 1}
        done = run("replay", "one", "--judge-model", "stern", "--judge-base-url", server.url, "--json")
    assert (counts(done), result(done)["settings"]["judge_model"]) == ({"failed": 1}, "stern")
