"""`worldfleet arena`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from worldfleet.cli.columns import aligned
from worldfleet.cli.compare_arenas import write_report
from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption, count_option
from worldfleet.cli.output import show, show_json, tell
from worldfleet.cli.tasks import DifficultyOption, KindsOption, MaxToolsOption
from worldfleet.cli.taskset import ByOption
from worldfleet.cli.train import tell_step
from worldfleet.cli.train_options import CONCURRENCY, WEIGHTS, ConcurrencyOption, with_recipe
from worldfleet.formats.errors import BadInput

if TYPE_CHECKING:
    from worldfleet.formats.arena import Results
    from worldfleet.formats.training import Recipe

_HELD_OUT = 200


@with_recipe
def arena(
    *,
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[WORLD]...", help="What to sample from. Default: the workspace's, or else the built-ins."
        ),
    ] = None,
    weights: Annotated[str, WEIGHTS],
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="The arena's folder.")],
    rounds: Annotated[int, count_option("--rounds", "Rounds of probing, diagnosing and training.")] = 2,
    control: Annotated[
        bool, typer.Option("--control", help="Also train an arm on as many untargeted tasks.")
    ] = False,
    worlds_per_round: Annotated[
        int, count_option("--worlds-per-round", "Worlds that each round samples.")
    ] = 10,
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
    by: ByOption = "world",
    kinds: KindsOption = None,
    difficulty: DifficultyOption = None,
    max_tools: MaxToolsOption = None,
    recipe: "Recipe",
    concurrency: ConcurrencyOption = CONCURRENCY,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Train a model in rounds, on what it fails at.

    Each round scores it on held-out tasks. The options of `train` are for each arm's training in each round.
    The same command again resumes it, and takes more `--rounds`, or `--control`. It exits with 1 if an
    attempt or a rollout ended in an error. With `--json`: what `results.json` holds, and the `"report"`.
    """
    from worldfleet.arena.rounds.learner import LocalLearner
    from worldfleet.arena.rounds.loop import Means, play
    from worldfleet.arena.training.weights import Weights, need_extra
    from worldfleet.arena.worlds import task_file
    from worldfleet.build.pool import CORES
    from worldfleet.formats.arena import REPORT, ArenaSettings
    from worldfleet.formats.digests import digest_of
    from worldfleet.formats.task import read_tasks

    if not (recipe.steps or recipe.warm_start):
        raise BadInput("--steps 0 leaves nothing to train", "raise it, or add --warm-start")
    if held_out and held_out_tasks:
        raise BadInput("--held-out-tasks: does not go with --held-out", "leave out one of them")
    own_set = held_out and task_file(held_out)
    own_tasks = read_tasks(own_set) if own_set else []
    settings = ArenaSettings.model_validate(
        {
            "weights": weights,
            "weights_digest": Weights.find(weights).digest,
            "pool": sorted(set(names or ())),
            "rounds": rounds,
            "control": control,
            "worlds_per_round": worlds_per_round,
            "probe_tasks": probe_tasks,
            "train_tasks": train_tasks,
            "held_out_tasks": len(own_tasks) or held_out_tasks or _HELD_OUT,
            "held_out_tasks_digest": digest_of(own_tasks) if own_tasks else None,
            "by": by,
            "kinds": sorted({kind.value for kind in kinds or ()}),
            "difficulty": difficulty and difficulty.value,
            "max_tools": max_tools,
            "recipe": recipe,
        }
    )
    need_extra()
    learner = LocalLearner(recipe, concurrency, _tell_tenths, tell_step)
    try:
        for results in play(out, settings, Means(learner, workspace, CORES, tell), own_set):
            write_report({out.resolve().name: results}, out / REPORT)
    except KeyboardInterrupt:
        tell(f"interrupted: {out} keeps what is done, and the same command resumes it")
        raise
    if as_json:
        show_json(results.to_data() | {"report": str(out / REPORT)})
    else:
        show("\n".join([*_lines(results, out), f"The report is in {out / REPORT}"]))
    raise typer.Exit(int(bool(results.errors)))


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
