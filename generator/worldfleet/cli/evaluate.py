"""`worldfleet eval`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from worldfleet.cli.model_options import (
    CONCURRENCY,
    TIMEOUT,
    ApiKeyOption,
    BaseUrlOption,
    BudgetOption,
    ConcurrencyOption,
    ModelOption,
    TemperatureOption,
    TimeoutOption,
)
from worldfleet.cli.options import HERE, JsonOption, RayOption, WorkspaceOption, count_option
from worldfleet.cli.output import tell
from worldfleet.cli.train_options import WEIGHTS
from worldfleet.formats.errors import BadInput

if TYPE_CHECKING:
    from worldfleet.formats.summary import Summary

JudgeOption = Annotated[
    str | None,
    typer.Option(
        "--judge-model", metavar="NAME", help="The model that grades free-text answers by a rubric."
    ),
]


def evaluate(
    source: Annotated[
        Path, typer.Argument(metavar="TASKS", help="A task file, or the folder of an exported set.")
    ],
    model: ModelOption = None,
    weights: Annotated[str | None, WEIGHTS] = None,
    agent: Annotated[
        Literal["react", "reference", "idle"],
        typer.Option(
            "--agent",
            metavar="NAME",
            help="`react` asks the model; `reference` follows each task's solution; `idle` does nothing.",
        ),
    ] = "react",
    samples: Annotated[
        int, count_option("--samples", "Attempts at each task: the k of pass@k and pass^k.")
    ] = 1,
    limit: Annotated[int | None, count_option("--limit", "Take only the first N tasks.")] = None,
    out: Annotated[
        Path | None,
        typer.Option("--out", metavar="DIR", help="The run's folder. Default: one of its own, under runs/."),
    ] = None,
    concurrency: ConcurrencyOption = CONCURRENCY,
    max_turns: Annotated[int, count_option("--max-turns", "Replies of the model in one attempt.")] = 30,
    max_attempt_tokens: Annotated[
        int | None, count_option("--max-attempt-tokens", "Tokens read and written in one attempt.")
    ] = None,
    max_reply_tokens: Annotated[
        int | None, count_option("--max-reply-tokens", "Tokens in one reply.")
    ] = None,
    temperature: TemperatureOption = None,
    budget: BudgetOption = None,
    base_url: BaseUrlOption = None,
    api_key: ApiKeyOption = None,
    timeout: TimeoutOption = TIMEOUT,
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
    ray: RayOption = None,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Score an agent on tasks.

    The same command again resumes the run, and repeats the attempts that ended in an error.
    """
    from worldfleet.arena import evaluate as arena
    from worldfleet.arena.training.local import Local
    from worldfleet.arena.training.weights import Weights
    from worldfleet.arena.worlds import Worlds, task_file
    from worldfleet.arena.writer import Plan, writing
    from worldfleet.build.cluster.connecting import pool_at
    from worldfleet.cli.eval_text import show_summary
    from worldfleet.cli.verdicts import progress_bar
    from worldfleet.formats.run import Settings
    from worldfleet.formats.task import read_tasks
    from worldfleet.llm.endpoint import Endpoint
    from worldfleet.llm.errors import EndpointUnusable
    from worldfleet.llm.react import Limits

    file = task_file(source)
    tasks = read_tasks(file)[:limit]
    settings = Settings(agent=agent, samples=samples)
    models: arena.Models | Local | None = None
    if weights is not None:
        others = {"--model": model, "--base-url": base_url, "--judge-model": judge_model, "--budget": budget}
        for flag, value in (others | {"--ray": ray, "--agent": agent != "react"}).items():
            if value:
                raise BadInput(f"{flag}: does not go with --weights, which run here", "leave out one of them")
        models = Local(Weights.find(weights), concurrency)
        settings = models.settings(
            tasks, Limits(max_turns, max_attempt_tokens, max_reply_tokens), samples, temperature
        )
    elif agent == "react":
        endpoint = Endpoint.resolve(model, base_url, api_key, timeout=timeout)
        judge = endpoint.other(judge_model, judge_base_url, judge_api_key) if judge_model else None
        if not judge and (judged := next((task for task in tasks if task.checks.rubric), None)):
            raise BadInput(f"task {judged.id}: its answer is free text", "name a judge with --judge-model")
        models = arena.Models(endpoint, judge, concurrency, budget)
        settings = Settings(
            agent=agent,
            model=endpoint.model,
            endpoint=endpoint.address,
            judge_model=judge_model,
            samples=samples,
            max_turns=max_turns,
            max_attempt_tokens=max_attempt_tokens,
            max_reply_tokens=max_reply_tokens,
            temperature=temperature,
        )
    elif model or judge_model:
        raise BadInput(f"--agent {agent} asks no model", "leave out either the agent or the model")

    worlds = Worlds(workspace, file.parent)
    worlds.check(tasks)
    plan = Plan(settings, tasks)
    folder = out or plan.usual_folder(workspace, source.resolve().stem)
    with pool_at(ray) as pool, writing(folder, plan, file.parent) as writer:
        if writer.resumed:
            tell(f"resuming {folder}")
        try:
            with progress_bar("evaluating") as progress:
                outcome = arena.evaluate(writer, tasks, worlds, models, progress, pool)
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
