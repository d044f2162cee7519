"""`worldfleet train`, and `worldfleet examples`."""

import json
import shlex
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Annotated

import typer

from worldfleet.cli import train_options as options
from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption
from worldfleet.cli.output import show, show_json, tell
from worldfleet.cli.tasks import check_writable
from worldfleet.formats.counting import counted
from worldfleet.formats.errors import BadInput

if TYPE_CHECKING:
    from worldfleet.formats.training import Point, Training

_LISTED = 5


def train(
    weights: options.WeightsOption,
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="Where to keep the new weights.")],
    source: Annotated[
        Path | None, typer.Argument(metavar="[TASKS]", help="A task file, or the folder of an exported set.")
    ] = None,
    warm_start: options.WarmStartOption = False,
    examples: Annotated[
        list[Path] | None,
        typer.Option(
            "--examples",
            metavar="FILE",
            help="First fine-tune on what `examples` or `traces` wrote. Repeatable.",
        ),
    ] = None,
    epochs: options.EpochsOption = None,
    batch: options.BatchOption = None,
    supervised_rate: options.SupervisedRateOption = None,
    steps: options.StepsOption = None,
    tasks_per_step: options.TasksPerStepOption = None,
    samples: options.SamplesOption = None,
    updates: options.UpdatesOption = None,
    rate: options.RateOption = None,
    temperature: options.TemperatureOption = None,
    max_turns: options.MaxTurnsOption = None,
    max_reply_tokens: options.MaxReplyTokensOption = None,
    context: options.ContextOption = None,
    rank: options.RankOption = None,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="Varies the order and the rollouts.")] = 0,
    concurrency: options.ConcurrencyOption = 32,
    checkpoint_every: options.CheckpointEveryOption = 10,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Train a model on tasks by GRPO, on examples, or on both.

    The same command again resumes it, and takes more `--steps`. It exits with 1 if a rollout met a fault.
    With `--json`: what `training.json` holds, and the `"folder"` and the `"adapter"`.
    """
    from worldfleet.arena.training import course
    from worldfleet.arena.worlds import Worlds, task_file

    file = source and task_file(source)
    recipe = options.recipe(
        warm_start=warm_start,
        epochs=epochs,
        batch=batch,
        supervised_rate=supervised_rate,
        steps=0 if steps is None and examples and not file else steps,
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
    worlds = Worlds(workspace, file.parent if file else workspace)
    pace = course.Pace(concurrency, checkpoint_every)
    try:
        training = course.train(
            weights or "", file, out, worlds, recipe, examples=examples or (), pace=pace, watch=tell_step
        )
    except KeyboardInterrupt:
        tell(f"interrupted: the same command resumes from the last checkpoint in {out}")
        raise
    if as_json:
        places = {"folder": str(out), "adapter": str(out / training.last_stage)}
        show_json(training.model_dump(mode="json") | places)
    else:
        show("\n".join(_describe(training, out)))
    raise typer.Exit(int(any(point.faults for point in training.curve)))


def examples(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN...", help="Folders that `eval` wrote.")],
    out: Annotated[Path, typer.Option("--out", metavar="FILE", help="Where to write them, as JSON Lines.")],
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Export the attempts that passed as conversations, for `train --examples` or another trainer.

    With `--json`: `{"file", "conversations", "attempts"}`.
    """
    from worldfleet.arena.examples import example_of, is_exemplary
    from worldfleet.arena.worlds import Worlds
    from worldfleet.formats.run import Run
    from worldfleet.formats.task import read_tasks
    from worldfleet.formats.writing import write_whole

    lines, attempts = [], 0
    for run in [Run.read(folder) for folder in runs]:
        if out.resolve().parent == run.folder.resolve():
            raise BadInput(f"--out {out}: is within the run", "write to another folder")
        tasks = {task.id: task for task in read_tasks(run.tasks_path)}
        worlds = Worlds(workspace, run.folder / run.settings.source)
        for one in run.trajectories():
            attempts += 1
            if is_exemplary(one) and (task := tasks.get(one.task)):
                lines.append(json.dumps(example_of(one, task, worlds.of(task))) + "\n")
    if not lines:
        raise BadInput(
            "no attempt passed", "the tasks' own solutions do: worldfleet eval TASKS --agent reference"
        )
    check_writable(out)
    write_whole(out, "".join(lines))
    if as_json:
        show_json({"file": str(out), "conversations": len(lines), "attempts": attempts})
    else:
        show(f"Wrote {counted(len(lines), 'conversation')} to {out}, of {counted(attempts, 'attempt')}")


def tell_step(point: "Point", total: int) -> None:
    if point.stage == "supervised":
        figures = f"loss {point.loss:.3f}"
    else:
        reward = "none" if point.reward is None else f"{point.reward:.2f}"
        figures = f"reward {reward}, {counted(point.groups, 'group')} learned from"
        figures += f", {point.truncated} truncated" * bool(point.truncated)
        figures += f", {counted(sum(point.faults.values()), 'fault')}" * bool(point.faults)
    tell(f"{point.stage} {point.step}/{total}: {figures}, {point.seconds:.0f} s")


def _describe(training: "Training", out: Path) -> Iterator[str]:
    from worldfleet.formats.training import PLOT, TRAINING

    if losses := [point.loss for point in training.curve if point.loss is not None]:
        yield f"Supervised: {counted(len(losses), 'step')}; {_trend('loss', losses)}"
    if points := [point for point in training.curve if point.stage == "grpo"]:
        rollouts, groups = sum(one.rollouts for one in points), sum(one.groups for one in points)
        faults = sum((Counter(one.faults) for one in points), Counter[str]())
        yield f"GRPO: {counted(len(points), 'step')}; {_trend('reward', training.rewards)}"
        yield (
            f"  {counted(rollouts, 'rollout')}: {sum(one.truncated for one in points):,} reached a limit, and"
            f" {faults.total():,} met a fault and were not learned from"
        )
        yield from (f"    {count:,}: {cause}" for cause, count in faults.most_common(_LISTED))
        every = counted(rollouts // training.recipe.samples, "group")
        yield f"  {groups:,} of {every} had rewards that differ"
        if not groups:
            remedy = "use harder tasks" if any(training.rewards) else "add --warm-start, or use easier tasks"
            yield f"  So GRPO changed nothing: {remedy}."
    if training.left_out:
        yield f"Left out: {len(training.left_out):,}, which {TRAINING} lists"
        yield from (f"  {name}: {why}" for name, why in list(training.left_out.items())[:_LISTED])
    yield f"The adapter is in {out / training.last_stage}, and the curve in {out / PLOT}"
    yield f"Score it: worldfleet eval TASKS --weights {shlex.quote(str(out))}"


def _trend(name: str, values: list[float]) -> str:
    if len(values) < 2:
        return f"{name} {values[0]:.3f}" if values else f"no {name}"
    span = max(1, len(values) // 4)
    ends = (
        f"{fmean(values[:span]):.3f} in the first {span}, and {fmean(values[-span:]):.3f} in the last {span}"
    )
    return f"{name} {ends}"
