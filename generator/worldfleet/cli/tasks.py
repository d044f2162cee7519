"""`worldfleet tasks`: making proven tasks."""

from collections import Counter
from collections.abc import Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer

from worldfleet.cli import model_options, task_models
from worldfleet.cli.options import HERE, JsonOption, RayOption, WorkspaceOption, check_writable, count_option
from worldfleet.cli.output import show, show_json, tell
from worldfleet.formats.counting import counted
from worldfleet.formats.errors import BadInput

if TYPE_CHECKING:
    from worldfleet.arena.curation import Curated
    from worldfleet.formats.task import Task

Kind = StrEnum("Kind", ["graph", "program", "policy", "repair", "decline"])
Difficulty = StrEnum("Difficulty", ["easy", "medium", "hard"])

KindsOption = Annotated[
    list[Kind] | None,
    typer.Option("--kind", metavar="KIND", help=f"Only this kind: {', '.join(Kind)}. Repeatable."),
]
DifficultyOption = Annotated[
    Difficulty | None,
    typer.Option(
        "--difficulty",
        metavar="LEVEL",
        help="Only easy (1 or 2 needed calls), medium (3 to 5) or hard tasks.",
    ),
]
MaxToolsOption = Annotated[
    int | None,
    count_option("--max-tools", "Show a task's own tools, and distractors up to this many in all."),
]


def tasks(
    worlds: Annotated[list[str], typer.Argument(metavar="WORLD...", help="Worlds, or lone services.")],
    out: Annotated[Path, typer.Option("--out", metavar="FILE", help="Where to write them, as JSON Lines.")],
    count: Annotated[int, count_option("--count", "How many, for each world.", 0)] = 20,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="Varies the tasks.")] = 0,
    kinds: KindsOption = None,
    difficulty: DifficultyOption = None,
    max_tools: MaxToolsOption = None,
    mask: Annotated[bool, typer.Option("--mask", help="Show tools under names that say nothing.")] = False,
    faults: Annotated[
        float,
        typer.Option(
            "--faults",
            metavar="SHARE",
            min=0,
            max=1,
            help="The chance that a tool of the solution fails once or twice at first.",
        ),
    ] = 0,
    target: Annotated[
        Path | None,
        typer.Option(
            "--target",
            metavar="RUN",
            help="Aim the tasks at what an agent failed at, in this evaluation run or diagnosis.json.",
        ),
    ] = None,
    reword: task_models.RewordOption = False,
    programs: task_models.ProgramsOption = 0,
    questions: task_models.QuestionsOption = 0,
    consistency: task_models.ConsistencyOption = False,
    model: model_options.ModelOption = None,
    base_url: model_options.BaseUrlOption = None,
    api_key: model_options.ApiKeyOption = None,
    concurrency: model_options.ConcurrencyOption = model_options.CONCURRENCY,
    budget: model_options.BudgetOption = None,
    timeout: model_options.TimeoutOption = model_options.TIMEOUT,
    ray: RayOption = None,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Make tasks, each with a proof that it cannot be gamed.

    With `--json`: `{"tasks", "kinds", "difficulties", "mean_chain", "patterns", "cross_service",
    "rejections"}`. With a model also `"model"`: `"tokens"`, and `{"passed", "rejections", "errors"}` for each
    of `"reword"`, `"programs"`, `"questions"` and `"consistency"` that was asked for.
    """
    from worldfleet.build.cluster.connecting import pool_at
    from worldfleet.build.loading import load
    from worldfleet.cli.diagnose import aimed
    from worldfleet.cli.verdicts import progress_bar
    from worldfleet.formats.task import write_tasks
    from worldfleet.formats.workspace import Workspace
    from worldfleet.llm.endpoint import Endpoint
    from worldfleet.tasks.kept import keep_worlds
    from worldfleet.tasks.synthesis.run import Order, synthesize
    from worldfleet.tasks.synthesis.views import Hardships

    endpoint = None
    if reword or programs or questions or consistency:
        endpoint = Endpoint.resolve(model, base_url, api_key, timeout=timeout)
    elif model:
        hint = "add --reword, --model-programs N, --model-questions N or --consistency"
        raise BadInput(f"--model {model}: is given nothing to do", hint)
    if not (count or programs or questions):
        raise BadInput(
            "--count 0: asks for no task", "raise it, or add --model-programs N or --model-questions N"
        )
    check_writable(out)
    for world in worlds:
        load(world, workspace=workspace)
    only: Any = tuple(kind.value for kind in kinds or ())
    level, hardships = cast(Any, difficulty and difficulty.value), Hardships(mask, max_tools, faults)
    order = Order(count, seed, only, level, hardships)
    if target:
        order = aimed(order, target, workspace)
    with pool_at(ray) as pool, progress_bar("proving") as progress:
        made = synthesize(Workspace(workspace.absolute()), worlds, order, progress, pool)
    for world, own in made.items():
        if own.error:
            tell(f"error: {world}: {own.error}")
        elif len(own.tasks) < count:
            why = [f"most others were rejected because {one}" for one, _ in own.rejections.most_common(1)]
            cause = why[0] if why else "it has nothing to make that kind of"
            tell(f"{world} gave {len(own.tasks)} of {count} tasks; {cause}")
    proven = [task for own in made.values() for task in own.tasks.values()]
    curated = None
    if endpoint:
        from worldfleet.arena.curation import Wishes, curate

        wishes = Wishes(endpoint, programs, questions, reword, consistency, concurrency, budget)
        loaded = {world: load(world, workspace=workspace) for world in worlds}
        with progress_bar("asking") as progress:
            curated = curate(proven, loaded, order, wishes, Workspace(workspace).state / "replies", progress)
        proven = curated.tasks
    if proven:
        write_tasks(out, proven)
        keep_worlds(proven, lambda world: load(world, workspace=workspace))
    _show_tasks(
        proven, sum((own.rejections for own in made.values()), Counter[str]()), out, curated, as_json=as_json
    )
    if (
        (curated and task_models.tell_errors(curated))
        or not proven
        or any(own.error for own in made.values())
    ):
        raise typer.Exit(1)


def _show_tasks(
    proven: Sequence["Task"],
    rejections: Mapping[str, int],
    out: Path,
    curated: "Curated | None",
    *,
    as_json: bool,
) -> None:
    from worldfleet.tasks.summary import summarize

    figures = summarize(proven)
    ranked = dict(Counter(rejections).most_common())
    if as_json:
        show_json(
            figures
            | {"rejections": ranked}
            | ({"model": task_models.model_figures(curated)} if curated else {})
        )
        return
    if curated:
        task_models.show_curated(curated)
    if not proven:
        show("No task could be proven, so nothing was written.")
    else:
        show(f"Wrote {counted(len(proven), 'proven task')} to {out}")
        show(f"  kinds       {_tally(figures['kinds'])}")
        show(f"  difficulty  {_tally(figures['difficulties'])}")
        show(
            f"  chains      {figures['mean_chain']:.1f} needed calls on average,"
            f" in {figures['patterns']:,} patterns; {figures['cross_service']:,} span services"
        )
    for at, (reason, number) in enumerate(ranked.items()):
        show(f"  {'' if at else 'rejected':10}  {number:,}: {reason}")
    if proven:
        show(f"\nFor example: {proven[0].instruction}")


def _tally(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{number:,} {name}" for name, number in counts.items())
