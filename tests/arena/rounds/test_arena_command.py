import json
from pathlib import Path

import pytest
from tests.arena.chores import result
from tests.arena.rounds.town import Here, Pupil

from worldfleet.arena.rounds import learner
from worldfleet.arena.training import weights
from worldfleet.build import pool

SMALL = ["--weights", "base", "--probe-tasks", 2, "--train-tasks", 2, "--worlds-per-round", 1, "--rounds", 1]


@pytest.fixture
def arena(run, gated_town, monkeypatch):
    """The command, with a scripted learner in place of a model."""
    monkeypatch.setattr(learner, "LocalLearner", lambda *_: Pupil(("mail", "agenda")))
    monkeypatch.setattr(pool, "CORES", Here())
    monkeypatch.setattr(weights, "need_extra", lambda: None)
    return lambda *more: run(
        "arena", "mail", "agenda", *SMALL, "--workspace", gated_town, "--out", "a", *more
    )


def test_it_reports_and_then_takes_a_control_without_repeating_anything(arena):
    first = arena("--held-out-tasks", 2)
    assert (first.returncode, "Round 1 passed 0% " in first.stdout) == (0, True), first.stderr
    second = arena("--held-out-tasks", 2, "--control", "--json")
    assert [line.split("/")[1] for line in second.stderr.splitlines()] == ["control"] * 3
    assert result(second) == json.loads(Path("a/results.json").read_text()) | {"report": "a/report.html"}
    assert "cannot be told from the control" in Path("a/report.html").read_text()
    refused = arena("--held-out-tasks", 2, "--control", "--learning-rate", 0.5)
    assert (refused.returncode, "rate 2e-05, not 0.5" in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--steps", 0], "nothing to train"),
        (["--learning-rate", -1], "--learning-rate"),
        (["--weights", "./none"], "is not a folder"),
        (["--held-out", "none.jsonl"], "none.jsonl"),
        (["--held-out", "t.jsonl", "--held-out-tasks", 3], "does not go with"),
    ],
)
def test_bad_input_is_named_before_anything_is_written(arena, options, said):
    done = arena(*options)
    assert (done.returncode, said in done.stderr, Path("a").exists()) == (2, True, False)


@pytest.mark.heavy
def test_real_weights_go_from_round_to_round(run, gated_town, monkeypatch):
    from tests.arena.training.tiny import random_model, tokenizer_of

    monkeypatch.setattr(pool, "CORES", Here())
    tokenizer = tokenizer_of([path.read_text() for path in gated_town.glob("servers/*/spec.json")])
    tokenizer.save_pretrained("base")
    random_model(len(tokenizer), max_position_embeddings=8192).save_pretrained("base")
    training = "--warm-start --steps 1 --tasks-per-step 1 --samples 2 --max-reply-tokens 4 --difficulty easy"
    options = [*SMALL, *training.split(), "--rounds", 2, "--held-out-tasks", 2, "--workspace", gated_town]
    done = run("arena", *options, "--out", "a", "--json")
    assert done.returncode == 0, done.stderr
    assert [one["arms"]["targeted"]["rewards"] for one in result(done)["rounds"]] == [[0], [0]]
    runs = [json.loads(Path("a", name, "run.json").read_text()) for name in ("before", "round-2/probe-run")]
    assert [one["model"] for one in runs] == ["base", "a/round-1/targeted/training"]
    assert runs[0]["weights_digest"] != runs[1]["weights_digest"]
