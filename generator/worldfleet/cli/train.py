"""`worldfleet train`."""

import shlex
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Annotated

import typer

from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption
from worldfleet.cli.output import show, show_json, tell
from worldfleet.cli.train_options import CONCURRENCY, WEIGHTS, ConcurrencyOption, with_recipe
from worldfleet.formats.counting import counted

if TYPE_CHECKING:
    from worldfleet.formats.training import Point, Recipe, Training

_LISTED = 5


@with_recipe
def train(
    *,
    source: Annotated[
        Path | None, typer.Argument(metavar="[TASKS]", help="A task file, or the folder of an exported set.")
    ] = None,
    weights: Annotated[str, WEIGHTS],
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="Where to keep the new weights.")],
    examples: Annotated[
        list[Path] | None,
        typer.Option(
            "--examples",
            metavar="FILE",
            help="First fine-tune on these conversations, from `export-trajectories` or `export-traces`."
            " Repeatable.",
        ),
    ] = None,
    recipe: "Recipe",
    concurrency: ConcurrencyOption = CONCURRENCY,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Train a model on tasks by GRPO, on examples, or on both.

    The same command again resumes it, and takes more `--steps`. It exits with 1 if a rollout met a fault.
    With `--json`: what `training.json` holds, and the `"adapter"`.
    """
    from worldfleet.arena.training import course
    from worldfleet.arena.worlds import Worlds, task_file

    file = source and task_file(source)
    if examples and not file and "steps" not in recipe.model_fields_set:
        recipe.steps = 0
    worlds = Worlds(workspace, file.parent if file else workspace)
    try:
        training = course.train(
            weights,
            file,
            out,
            worlds,
            recipe,
            concurrency=concurrency,
            watch=tell_step,
            examples=examples or (),
        )
    except KeyboardInterrupt:
        tell(f"interrupted: the same command resumes from the last checkpoint in {out}")
        raise
    if as_json:
        show_json(training.to_data() | {"adapter": str(out / training.last_stage)})
    else:
        show("\n".join(_describe(training, out)))
    raise typer.Exit(int(any(point.faults for point in training.curve)))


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
