"""`worldfleet eval` and `worldfleet replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from worldfleet.cli.model_options import (
    RETRIES,
    TIMEOUT,
    ApiKeyOption,
    BaseUrlOption,
    BudgetOption,
    ModelOption,
    RetriesOption,
    TimeoutOption,
)
from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption
from worldfleet.cli.output import tell
from worldfleet.formats.errors import BadInput

if TYPE_CHECKING:
    from worldfleet.formats.summary import Summary

JudgeOption = Annotated[
    str | None,
    typer.Option(
        "--judge-model", metavar="NAME", help="The model that grades free-text answers by a rubric."
    ),
]


def _count(flag: str, meaning: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(flag, metavar="N", min=1, help=meaning)
    return option


def evaluate(
    source: Annotated[
        Path, typer.Argument(metavar="TASKS", help="A task file, or the folder of an exported set.")
    ],
    model: ModelOption = None,
    agent: Annotated[
        Literal["react", "reference", "idle"],
        typer.Option(
            "--agent",
            metavar="NAME",
            help="react asks the model; reference follows each task's solution; idle does nothing.",
        ),
    ] = "react",
    samples: Annotated[int, _count("--samples", "Attempts at each task: the k of pass@k and pass^k.")] = 1,
    limit: Annotated[int | None, _count("--limit", "Take only the first N tasks.")] = None,
    out: Annotated[
        Path | None,
        typer.Option("--out", metavar="DIR", help="The run's folder. Default: one of its own, under runs/."),
    ] = None,
    concurrency: Annotated[int, _count("--concurrency", "Attempts that the model makes at once.")] = 8,
    max_turns: Annotated[int, _count("--max-turns", "Replies of the model in one attempt.")] = 30,
    max_tokens: Annotated[
        int | None, _count("--max-tokens", "Tokens read and written in one attempt.")
    ] = None,
    max_reply_tokens: Annotated[int | None, _count("--max-reply-tokens", "Tokens in one reply.")] = None,
    temperature: Annotated[
        float | None, typer.Option("--temperature", metavar="T", help="Default: the endpoint's own.")
    ] = None,
    budget: BudgetOption = None,
    base_url: BaseUrlOption = None,
    api_key: ApiKeyOption = None,
    timeout: TimeoutOption = TIMEOUT,
    retries: RetriesOption = RETRIES,
    judge_model: JudgeOption = None,
    judge_base_url: Annotated[
        str | None, typer.Option("--judge-base-url", metavar="URL", help="Default: the model's endpoint.")
    ] = None,
    judge_api_key: Annotated[
        str | None,
        typer.Option(
            "--judge-api-key", metavar="KEY", help="Default: the model's key, at its endpoint only."
        ),
    ] = None,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Score an agent on tasks.

    The same command again resumes the run, and repeats the attempts that ended in an error.
    """
    from worldfleet.api import load
    from worldfleet.arena import evaluate as arena
    from worldfleet.arena.worlds import Worlds, task_file
    from worldfleet.arena.writer import Plan, writing
    from worldfleet.cli.eval_text import show_summary
    from worldfleet.cli.verdicts import progress_bar
    from worldfleet.formats.run import Settings
    from worldfleet.formats.task import read_tasks
    from worldfleet.llm.endpoint import Endpoint
    from worldfleet.llm.errors import EndpointUnusable

    file = task_file(source)
    tasks = read_tasks(file)[:limit]
    settings, models = Settings(agent=agent, samples=samples), None
    if agent == "react":
        if temperature is not None and not 0 <= temperature <= 100:
            raise BadInput(f"--temperature {temperature:g}: is out of range", "most endpoints take 0 to 2")
        endpoint = Endpoint.resolve(model, base_url, api_key, timeout=timeout, retries=retries)
        judge = endpoint.other(judge_model, judge_base_url, judge_api_key) if judge_model else None
        if not judge and (judged := next((task for task in tasks if task.checks.rubric), None)):
            raise BadInput(f"task {judged.id}: its answer is free text", "name a judge with --judge-model")
        models = arena.Models(endpoint, judge, concurrency, budget)
        settings = Settings(
            agent=agent,
            model=endpoint.model,
            endpoint=endpoint.address,
            judge=judge_model,
            samples=samples,
            max_turns=max_turns,
            max_tokens=max_tokens,
            max_reply_tokens=max_reply_tokens,
            temperature=temperature,
        )
    elif model or judge_model:
        raise BadInput(f"--agent {agent} asks no model", "leave out either the agent or the model")

    worlds = Worlds(load, workspace, file.parent)
    worlds.check(tasks)
    plan = Plan(settings, tasks)
    folder = out or plan.usual_folder(workspace, source.resolve().stem)
    with writing(folder, plan, file.parent) as writer:
        if writer.resumed:
            tell(f"resuming {folder}")
        try:
            with progress_bar("evaluating") as progress:
                outcome = arena.evaluate(writer, tasks, worlds, models, progress)
        except KeyboardInterrupt:
            tell(f"interrupted: {folder} keeps what is done, and the same command resumes it")
            raise
    overall = outcome.summary.overall
    if isinstance(outcome.halt, EndpointUnusable) and not overall.passed + overall.failed:
        raise outcome.halt
    show_summary(outcome.summary, folder, workspace, as_json=as_json)
    if outcome.halt:
        tell(f"error: the run stopped early: {outcome.halt}")
    raise typer.Exit(2 if isinstance(outcome.halt, EndpointUnusable) else int(_is_finding(outcome.summary)))


def _is_finding(summary: "Summary") -> bool:
    """A model's failure is a measurement. The reference's, or a pass for doing nothing, is a task's fault."""
    overall = summary.overall
    wrong = {"reference": overall.failed, "idle": overall.passed}.get(summary.settings.agent)
    return bool(overall.errors or overall.pending or wrong)


def replay(
    folder: Annotated[Path, typer.Argument(metavar="RUN", help="A folder that `worldfleet eval` wrote.")],
    only: Annotated[
        str | None, typer.Option("--task", metavar="ID", help="Replay only this task, and show every step.")
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option("--tasks", metavar="FILE", help="Score by the corrected checks in this file."),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option("--out", metavar="DIR", help="Keep the new scores, as a run in this folder."),
    ] = None,
    judge_model: JudgeOption = None,
    base_url: BaseUrlOption = None,
    api_key: ApiKeyOption = None,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Make a run's calls again, and score them again.

    It exits with 1 if a result or a score differs. The run is left as it is.
    """
    from contextlib import ExitStack

    import anyio

    from worldfleet.api import load
    from worldfleet.arena import replay as arena
    from worldfleet.arena.tally import Tally
    from worldfleet.arena.worlds import Worlds
    from worldfleet.arena.writer import Plan, writing
    from worldfleet.cli.eval_text import Difference, show_replay
    from worldfleet.cli.verdicts import progress_bar
    from worldfleet.formats.errors import suggest
    from worldfleet.formats.run import Run, Trajectory
    from worldfleet.formats.task import read_tasks
    from worldfleet.llm.endpoint import Endpoint

    run = Run.read(folder)
    judge = Endpoint.resolve(judge_model, base_url, api_key) if judge_model else None
    tasks, beside = read_tasks(run.tasks_path), file.parent if file else folder / run.settings.source
    if file:
        tasks = arena.corrected(tasks, read_tasks(file), str(file), judged=bool(judge))
    ids = [task.id for task in tasks]
    if only is not None and only not in ids:
        raise BadInput(f'{folder}: has no task "{only}"', suggest(only, ids))
    if out and out.exists():
        raise BadInput(f"--out {out}: exists already", "name a new folder")
    tasks = [task for task in tasks if only in (None, task.id)]
    worlds = Worlds(load, workspace, beside)
    worlds.check(tasks)
    wanted = {task.id for task in tasks}
    stored = [one for one in run.trajectories() if one.task in wanted]
    plan = Plan(run.settings.model_copy(update={"judge": judge_model or run.settings.judge}), tasks)
    tally, again, changed = Tally(plan.settings, tasks), [], []
    with ExitStack() as stack:
        writer = stack.enter_context(writing(out, plan, beside)) if out else None
        progress = stack.enter_context(progress_bar("replaying"))

        def done(old: Trajectory, new: Trajectory) -> None:
            again.append(new)
            tally.add(new)
            changed.extend(Difference(*new.key, what) for what in arena.differences(old, new))
            if writer:
                writer.add(new)
            progress(len(again), len(stored))

        anyio.run(arena.replay, stored, tasks, worlds, judge, done)
        summary = tally.summary()
        if writer:
            writer.finish(summary)
    steps = None if only is None else (tasks[0], again)
    show_replay(summary, changed, steps, out or folder, workspace, as_json=as_json)
    raise typer.Exit(int(bool(changed)))
