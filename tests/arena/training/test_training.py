import json
import signal
import subprocess
import sys
from pathlib import Path
from statistics import fmean

import pytest
from tests.arena.chores import counts, result
from tests.fleet.office import PATIENCE, WORLDFLEET, running

from worldfleet.formats.run import Run
from worldfleet.formats.task import read_tasks, write_tasks
from worldfleet.formats.training import Recipe, Training

pytestmark = pytest.mark.heavy

SMALL = "--tasks-per-step", 2, "--max-turns", 3, "--max-reply-tokens", 24


@pytest.fixture
def train(run, gambler, tasks):
    return lambda *more, out="out", weights=gambler, file=tasks: run(
        "train", file, "--weights", weights, "--out", out, *SMALL, "--json", *more
    )


@pytest.fixture
def gradients():
    """Those of each update, as one vector."""
    import torch
    from torch.optim.optimizer import register_optimizer_step_pre_hook

    def keep(optimizer, *_):
        found = [one.grad for group in optimizer.param_groups for one in group["params"]]
        kept.append(torch.cat([torch.zeros(0), *(one.flatten() for one in found if one is not None)]))

    kept = []
    with register_optimizer_step_pre_hook(keep):
        yield kept


def assert_descends(gambler, loss_of, gradient):
    """That `gradient` is that of the loss, on a new adapter, once it is clipped."""
    import torch

    from worldfleet.arena.training.policy import load_trainable
    from worldfleet.arena.training.weights import Weights

    policy = load_trainable(Weights.find(str(gambler)), Recipe())
    loss_of(policy).backward()
    wanted = torch.cat([one.grad.flatten() for one in policy.model.parameters() if one.requires_grad])
    assert wanted.norm() > 1e-3
    torch.testing.assert_close(gradient, wanted / max(wanted.norm(), 1), atol=1e-5, rtol=1e-3)


def adapter(folder):
    from safetensors.torch import load_file

    return load_file(f"{folder}/grpo/adapter_model.safetensors")


def test_a_step_learns_from_the_sampled_tokens_alone_and_from_no_fault(
    train, gambler, gradients, monkeypatch
):
    from tests.arena.training.tiny import plain_log_chances

    from worldfleet.arena.training.rollout import Rollout

    drawn, take = {}, Rollout.take

    def watched(rollout, token, log_chance):
        drawn.setdefault(rollout, {})[len(rollout.ids)] = token
        take(rollout, token, log_chance)

    monkeypatch.setattr(Rollout, "take", watched)
    done = train("--steps", 1, "--updates-per-step", 1)
    rewards = {rollout: rollout.attempt.trajectory().reward for rollout in drawn}
    scored = [rollout for rollout in drawn if rewards[rollout] is not None]

    def loss_of(policy):
        tokenizer, total, tokens = policy.chat.tokenizer, 0, 0
        for one in scored:
            assert {at: one.ids[at] for at in drawn[one]} == drawn[one]
            group = [rewards[other] for other in scored if other.attempt.task is one.attempt.task]
            if advantage := rewards[one] - fmean(group):
                total -= advantage * plain_log_chances(policy.model, one.ids)[list(drawn[one])].sum()
                tokens += len(drawn[one])
        passed = next(one for one in scored if rewards[one])
        assert tokenizer.encode(tokenizer.decode(passed.ids)) != passed.ids
        assert len(passed.ids) > passed.prompt_length + len(drawn[passed])
        return total / tokens

    assert_descends(gambler, loss_of, gradients[0])
    (point,) = result(done)["curve"]
    ((cause, faults),) = point["faults"].items()
    assert (done.returncode, cause[:5], faults) == (1, "tool:", 16 - len(scored))
    assert point["reward"] == pytest.approx(fmean(rewards[one] for one in scored))


def test_fine_tuning_learns_the_assistants_tokens_alone(run, gambler, gradients):
    from tests.arena.training.tiny import plain_log_chances

    def trace(reply, **more):
        said = {"system": "Be brief.", "user": "Which?", "assistant": reply}
        return (
            json.dumps({"messages": [{"role": role, "content": said[role]} for role in said], **more}) + "\n"
        )

    Path("traces.jsonl").write_text(trace("alpha") + trace("wrong", accepted=False) + trace("beta " * 99))
    done = run("train", "--examples", "traces.jsonl", "--weights", gambler, "--context", 90, "--out", "out")

    def loss_of(policy):
        encode = policy.chat.tokenizer.encode
        prompt = "<|im_start|>system\nBe brief.<|im_end|>\n<|im_start|>user\nWhich?<|im_end|>\n"
        prompt, reply = encode(f"{prompt}<|im_start|>assistant\n"), encode("alpha<|im_end|>")
        return -plain_log_chances(policy.model, prompt + reply)[len(prompt) :].mean()

    assert_descends(gambler, loss_of, gradients[0])
    assert "traces.jsonl:2: its answer was rejected" in done.stdout
    assert "and the context holds 90" in done.stdout


def test_grpo_raises_the_score_and_eval_writes_an_ordinary_run(run, train, gambler, tasks):
    write_tasks(file := tasks.with_name("alpha.jsonl"), read_tasks(tasks)[:1])
    train("--steps", 8, "--learning-rate", 3e-3, file=file)
    before, after = (
        run("eval", file, "--weights", weights, "--samples", 24, "--json") for weights in (gambler, "out")
    )
    assert counts(before)["passed"] < 14 and counts(after)["passed"] > 19
    assert Path("out/curve.png").read_bytes().startswith(b"\x89PNG")
    assert run("replay", result(after)["run"]).stdout.endswith("Every result and score is as it was.\n")


def test_a_warm_start_comes_first_and_later_training_continues_its_adapter(train):
    import torch
    from safetensors.torch import load_file

    first = result(train("--warm-start", "--steps", 1, "--updates-per-step", 1))
    assert [point["stage"] for point in first["curve"]] == ["supervised", "grpo"]
    train("--steps", 1, "--learning-rate", 1e-9, weights="out", out="later")
    torch.testing.assert_close(adapter("later"), adapter("out"))
    assert load_file("out/supervised/adapter_model.safetensors").keys() == adapter("later").keys()


def test_a_killed_training_ends_as_an_unbroken_one_does(run, train, gambler, tasks):
    import torch

    options = "--steps", 6, "--learning-rate", 1e-3
    whole = result(train(*options, out="whole"))
    command = ["train", tasks, "--weights", gambler, "--out", "out", *SMALL, *options]
    with running([*WORLDFLEET, *map(str, command)]) as process:
        assert any(line.startswith("grpo 3/6") for line in process.stderr)
        process.send_signal(signal.SIGKILL)
    assert "unfinished" in run("eval", tasks, "--weights", "out").stderr
    (torn := Path("out/checkpoints/grpo/checkpoint-99")).mkdir()
    (torn / "trainer_state.json").write_text('{"global')
    resumed = train(*options)
    assert "grpo 2/6" not in resumed.stderr and "grpo 6/6" in resumed.stderr
    assert Training.read(Path("out/training.json")).rewards == [point["reward"] for point in whole["curve"]]
    torch.testing.assert_close(adapter("out"), adapter("whole"), atol=1e-4, rtol=0)

    assert train(*options).stderr == ""
    assert train(*options, "--steps", 7).stderr.startswith("grpo 7/7")
    assert "steps 7, not 6" in train(*options).stderr
    assert "samples 8, not 4" in train(*options, "--samples", 4).stderr


def test_a_long_prompt_is_left_out_and_a_cut_rollout_scores_as_it_stands(run, train, tasks, gradients):
    alpha, beta = read_tasks(tasks)
    long = beta.model_copy(update={"instruction": "again " * 3000})
    write_tasks(file := tasks.with_name("long.jsonl"), [alpha, long])
    done = result(train("--steps", 1, "--max-reply-tokens", 3, file=file))
    assert "the context holds 2,048" in done["left_out"].pop("beta") and not done["left_out"]
    assert [(one["reward"], one["truncated"], one["groups"]) for one in done["curve"]] == [(0, 16, 0)]
    assert [len(one) for one in gradients] == [0, 0]

    scored = result(run("eval", file, "--weights", "out", "--max-reply-tokens", 3, "--json"))
    cut, unseen = Run.read(Path(scored["run"])).trajectories()
    assert (cut.stop, cut.reward, cut.usage.output, unseen.error.kind) == ("tokens", 0, 3, "context")
    assert "no task can be trained on" in train("--context", 10, out="none").stderr


def test_damaged_weights_are_bad_input(run, tasks):
    Path("model").mkdir()
    Path("model/config.json").write_text("{")
    done = run("eval", tasks, "--weights", "model")
    assert (done.returncode, "--weights model: cannot be loaded" in done.stderr) == (2, True)


def test_the_example_trains_with_trls_own_trainer(run, gambler, tasks, monkeypatch):
    from safetensors.torch import load_file

    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    script = Path(__file__).parents[3] / "examples/trl/train.py"
    command = [sys.executable, script, tasks, gambler, "own", "2"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE * 2)
    assert done.returncode == 0, done.stderr
    assert any(one.any() for name, one in load_file("own/adapter_model.safetensors").items() if "_B" in name)
    assert result(run("eval", tasks, "--weights", "own", "--json"))["overall"]["pending"] == 0
