"""`worldfleet generate` and `worldfleet test`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from worldfleet.cli import author as authoring
from worldfleet.cli import model_options
from worldfleet.cli.data import DataOption, DatesOption, DecimalOption, EncodingOption, given_data
from worldfleet.cli.options import HERE, JsonOption, RayOption, WorkspaceOption
from worldfleet.cli.output import show, show_json
from worldfleet.cli.reading import reads_sources
from worldfleet.cli.record import RecordingOption
from worldfleet.formats.errors import BadInput
from worldfleet.harvest.reading import PLAINLY, Reading

MinAccuracyOption = Annotated[
    float | None,
    typer.Option(
        "--min-accuracy",
        metavar="SHARE",
        help="Keep only tools that pass more than this share of their cases; 1 means all. Default: as last"
        " time, or 0.5.",
    ),
]


@reads_sources
def generate(
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="SOURCE",
            help="A file, a folder, a URL, a command, a repository or `catalog:NAME`."
            " With none, emits from the blueprints.",
        ),
    ] = None,
    recordings: RecordingOption = None,
    data: DataOption = None,
    decimal: DecimalOption = None,
    dates: DatesOption = None,
    encoding: EncodingOption = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="The service's name.")] = None,
    rows: Annotated[
        int | None,
        typer.Option("--rows", metavar="N", help="Rows in a typical table. Default: as last time, or 20."),
    ] = None,
    seed: Annotated[
        int | None, typer.Option("--seed", metavar="N", help="Varies the data. Default: as last time, or 0.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Overwrite the files that you have edited.")] = False,
    min_accuracy: MinAccuracyOption = None,
    author: Annotated[
        Literal["rules", "model"],
        typer.Option("--author", help="With `model`, a model then corrects what the rules made."),
    ] = "rules",
    model: model_options.ModelOption = None,
    base_url: model_options.BaseUrlOption = None,
    api_key: model_options.ApiKeyOption = None,
    model_timeout: model_options.TimeoutOption = model_options.TIMEOUT,
    budget: model_options.BudgetOption = None,
    concurrency: model_options.ConcurrencyOption = model_options.CONCURRENCY,
    context: model_options.ContextOption = model_options.CONTEXT,
    reading: Reading = PLAINLY,
    ray: RayOption = None,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Make a tested, stateful service of each source."""
    from worldfleet.build import generate as pipeline
    from worldfleet.build.cluster.connecting import pool_at
    from worldfleet.cli.verdicts import progress_bar, show_outcome
    from worldfleet.formats.workspace import Workspace

    asking = None
    if author == "model":
        from worldfleet.build.authoring.endpoint import Asking
        from worldfleet.llm.endpoint import Endpoint

        endpoint = Endpoint.resolve(model, base_url, api_key, timeout=model_timeout)
        asking = Asking(endpoint, budget, concurrency, context)
    elif model or base_url or api_key or budget:
        raise BadInput("the options of a model do nothing for the rules author", "add --author model")

    with pool_at(ray) as pool, progress_bar("generating") as progress:
        outcome = pipeline.generate(
            Workspace(workspace),
            sources or [],
            recordings=recordings or [],
            data=given_data(data, decimal, dates, encoding),
            name=name,
            rows=rows,
            seed=seed,
            force=force,
            min_accuracy=min_accuracy,
            reading=reading,
            progress=progress,
            pool=pool,
        )
    unfinished = 0
    if asking:
        outcome, unfinished = authoring.improve(Workspace(workspace), outcome, asking)
    show_outcome(outcome, workspace, as_json=as_json)
    if unfinished:
        raise typer.Exit(unfinished)
    if outcome.faulted or not outcome.servable:
        raise typer.Exit(1 if outcome.faulted or outcome.services else 2)


def test(
    services: Annotated[
        list[str] | None, typer.Argument(metavar="SERVICE", help="Default: all of the workspace's.")
    ] = None,
    tool: Annotated[
        str | None,
        typer.Option("--tool", metavar="TOOL", help="Run only this tool's cases, and write nothing."),
    ] = None,
    case: Annotated[
        str | None, typer.Option("--case", metavar="NAME", help="Run only this case, and write nothing.")
    ] = None,
    min_accuracy: MinAccuracyOption = None,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Run the gate again.

    It first emits from any blueprint that has changed.
    """
    from worldfleet.build.refresh import retest
    from worldfleet.cli.verdicts import progress_bar, show_outcome
    from worldfleet.formats.workspace import Workspace

    if tool is not None or case is not None:
        if not services or len(services) > 1:
            raise BadInput("--tool and --case need exactly one service", "name it: worldfleet test SERVICE")
        if min_accuracy is not None:
            raise BadInput("--min-accuracy decides nothing with --tool or --case", "leave it out")
        raise typer.Exit(_test_some(workspace, services[0], tool, case, as_json=as_json))

    with progress_bar("testing") as progress:
        outcome = retest(Workspace(workspace), services or [], min_accuracy=min_accuracy, progress=progress)
    show_outcome(outcome, workspace, as_json=as_json, all_failures=True)
    if outcome.skipped:
        raise typer.Exit(2)
    if any(service.failures or not service.kept for service in outcome.services):
        raise typer.Exit(1)


def _test_some(workspace: Path, service: str, tool: str | None, case: str | None, *, as_json: bool) -> int:
    from worldfleet.build.refresh import try_cases
    from worldfleet.cli.verdicts import describe_failure
    from worldfleet.formats.workspace import Workspace

    by_tool = try_cases(Workspace(workspace), service, tool=tool, case=case)
    results = [(name, result) for name, results in by_tool.items() for result in results]
    if as_json:
        show_json({"cases": [{"tool": name, **result.model_dump(mode="json")} for name, result in results]})
    else:
        for name, result in results:
            lines = describe_failure(name, result) if result.failure else [f"passed: {name}: {result.name}"]
            show("\n".join(lines))
    return int(any(result.failure for _, result in results))
