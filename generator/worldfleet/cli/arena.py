"""`worldfleet arena`."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from worldfleet.cli import train_options as training
from worldfleet.cli.compare import aligned, write_report
from worldfleet.cli.options import HERE, JsonOption, RayOption, WorkspaceOption, count_option
from worldfleet.cli.output import show, show_json, tell
from worldfleet.cli.tasks import DifficultyOption, KindsOption, MaxToolsOption
from worldfleet.cli.train import tell_step
from worldfleet.formats.errors import BadInput

if TYPE_CHECKING:
    from worldfleet.formats.arena import Results

_HELD_OUT = 200


def arena(
    weights: training.WeightsOption,
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="The arena's folder.")],
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[WORLD]...", help="What to sample from. Default: the workspace's, or else the built-ins."
        ),
    ] = None,
    rounds: Annotated[int, count_option("--rounds", "Rounds of probing, diagnosing and training.")] = 2,
    control: Annotated[
        bool, typer.Option("--control", help="Also train an arm on as many untargeted tasks.")
    ] = False,
    worlds: Annotated[int, count_option("--worlds", "Worlds that each round samples.")] = 10,
    probe_tasks: Annotated[
        int, count_option("--probe-tasks", "Fresh tasks that each round diagnoses.")
    ] = 200,
    train_tasks: Annotated[
        int, count_option("--train-tasks", "Tasks that each arm trains on in a round.")
    ] = 400,
    held_out_tasks: Annotated[
        int | None, count_option("--held-out-tasks", f"Tasks to hold out. Default: {_HELD_OUT}.")
    ] = None,
    held_out: Annotated[
        Path | None,
        typer.Option("--held-out", metavar="TASKS", help="Your own held-out tasks, in their place."),
    ] = None,
    by: Annotated[
        Literal["world", "pattern"],
        typer.Option(
            "--by", metavar="WHAT", help="Hold out whole worlds (world), or patterns alone (pattern)."
        ),
    ] = "world",
    kinds: KindsOption = None,
    difficulty: DifficultyOption = None,
    max_tools: MaxToolsOption = None,
    eval_samples: Annotated[
        int, count_option("--eval-samples", "Attempts at each probe and held-out task.")
    ] = 1,
    warm_start: training.WarmStartOption = False,
    epochs: training.EpochsOption = None,
    batch: training.BatchOption = None,
    supervised_rate: training.SupervisedRateOption = None,
    steps: training.StepsOption = None,
    tasks_per_step: training.TasksPerStepOption = None,
    samples: training.SamplesOption = None,
    updates: training.UpdatesOption = None,
    rate: training.RateOption = None,
    temperature: training.TemperatureOption = None,
    max_turns: training.MaxTurnsOption = None,
    max_reply_tokens: training.MaxReplyTokensOption = None,
    context: training.ContextOption = None,
    rank: training.RankOption = None,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="Varies worlds, tasks and rollouts.")] = 0,
    concurrency: training.ConcurrencyOption = 32,
    checkpoint_every: training.CheckpointEveryOption = 10,
    ray: RayOption = None,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Train a model in rounds, each aimed at what it then fails at, and score it on held-out tasks.

    The options of `train` are for each arm's training in each round. The same command again resumes it, and
    takes more `--rounds`, or `--control`. It exits with 1 if an attempt or a rollout ended in an error. With
    `--json`: what `results.json` holds, and the `"report"`.
    """
    from worldfleet.arena.rounds.learner import LocalLearner
    from worldfleet.arena.rounds.loop import Means, play
    from worldfleet.arena.training.course import Pace
    from worldfleet.arena.training.weights import Weights, need_extra
    from worldfleet.arena.worlds import task_file
    from worldfleet.build.cluster.connecting import pool_at
    from worldfleet.formats.arena import REPORT, ArenaSettings

    recipe = training.recipe(
        warm_start=warm_start,
        epochs=epochs,
        batch=batch,
        supervised_rate=supervised_rate,
        steps=steps,
        tasks_per_step=tasks_per_step,
        samples=samples,
        updates=updates,
        rate=rate,
        temperature=temperature,
        max_turns=max_turns,
        max_reply_tokens=max_reply_tokens,
        context=context,
        rank=rank,
        seed=seed,
    )
    if not (recipe.steps or warm_start):
        raise BadInput("--steps 0 leaves nothing to train", "raise it, or add --warm-start")
    if held_out and held_out_tasks:
        raise BadInput("--held-out-tasks: does not go with --held-out", "leave out one of them")
    own_set = held_out and task_file(held_out)
    how = {"weights_digest": Weights.find(weights or "").digest, "eval_samples": eval_samples}
    settings = ArenaSettings.model_validate(
        {
            "weights": weights,
            "pool": sorted(set(names or ())),
            "rounds": rounds,
            "control": control,
            "worlds": worlds,
            "probe_tasks": probe_tasks,
            "train_tasks": train_tasks,
            **(_described(own_set) if own_set else {"held_out_tasks": held_out_tasks or _HELD_OUT}),
            "by": by,
            "seed": seed,
            "kinds": sorted({kind.value for kind in kinds or ()}),
            "difficulty": difficulty and difficulty.value,
            "max_tools": max_tools,
            "learner": how | recipe.model_dump(exclude={"seed"}),
        }
    )
    need_extra()
    learner = LocalLearner(recipe, eval_samples, Pace(concurrency, checkpoint_every), _tell_tenths, tell_step)
    try:
        with pool_at(ray) as pool:
            for results in play(out, settings, Means(learner, workspace, pool, tell), own_set):
                write_report({out.resolve().name: results}, out / REPORT)
    except KeyboardInterrupt:
        tell(f"interrupted: {out} keeps what is done, and the same command resumes it")
        raise
    if as_json:
        show_json(results.to_data() | {"report": str(out / REPORT)})
    else:
        show("\n".join([*_lines(results, out), f"The report is in {out / REPORT}"]))
    raise typer.Exit(int(bool(results.errors)))


def _described(file: Path) -> dict[str, object]:
    from worldfleet.formats.task import read_tasks

    lines = [task.to_line() for task in read_tasks(file)]
    digest = hashlib.sha256("".join(lines).encode()).hexdigest()[:16]
    return {"held_out_tasks": len(lines), "held_out_digest": digest}


def _tell_tenths(done: int, total: int) -> None:
    if done * 10 // total > (done - 1) * 10 // total:
        tell(f"attempts {done}/{total}")


def _lines(results: "Results", out: Path) -> Iterator[str]:
    from worldfleet.arena.rounds.wording import outcome, points, rate

    rows = [["round", "arm", "tasks", "held-out passed (95%)", "gain", "over the control"]]
    rows.append(["before", "", "", rate(results.before.rate), "", ""])
    for one in results.rounds:
        weak = [own[0].name for own in (one.weak_kinds, one.weak_tools, one.weak_worlds) if own]
        found = f"; weakest: {', '.join(weak)}" if weak else ""
        yield f"Round {one.number} passed {rate(one.probe.rate)} of its probe{found}"
        for name, arm in one.arms.items():
            lead = points(one.lead) if one.lead and name == "targeted" else ""
            figures = [rate(arm.held_out.rate), points(arm.gain), lead]
            rows.append([str(one.number), name, f"{sum(arm.tasks.values()):,}", *figures])
    yield from ("", *aligned(rows), "", *outcome(results))
    if results.errors:
        yield f"Attempts and rollouts that ended in an error, and are in no figure: {results.errors:,}"
    yield f"The weights are in {out / results.rounds[-1].arms['targeted'].weights}"
