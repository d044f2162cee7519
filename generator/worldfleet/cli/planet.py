"""`worldfleet planet`."""

from typing import TYPE_CHECKING, Annotated

import typer

from worldfleet.cli import author as authoring
from worldfleet.cli import model_options
from worldfleet.cli.compose import ForceOption
from worldfleet.cli.options import HERE, JsonOption, RayOption, WorkspaceOption
from worldfleet.cli.output import tell
from worldfleet.formats.errors import BadInput

if TYPE_CHECKING:
    from worldfleet.build.authoring.endpoint import Asking
    from worldfleet.formats.workspace import Workspace
    from worldfleet.planet.scenario import Scenario


def planet(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The name to give the world.")],
    scenario: Annotated[
        str | None,
        typer.Argument(metavar="SCENARIO", help="The company in a few sentences, or a file such as a PRD."),
    ] = None,
    industry: Annotated[
        str | None,
        typer.Option("--industry", metavar="NAME", help="Default: the one that the scenario names."),
    ] = None,
    country: Annotated[
        str | None,
        typer.Option("--country", metavar="NAME", help="A name or a code. Default: the scenario's."),
    ] = None,
    count: Annotated[
        int | None,
        typer.Option(
            "--count",
            metavar="N",
            min=1,
            max=100_000,
            help="With no scenario, sample N worlds: NAME-1 and so on.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="Varies the names and the data.")] = 0,
    model: model_options.ModelOption = None,
    base_url: model_options.BaseUrlOption = None,
    api_key: model_options.ApiKeyOption = None,
    model_timeout: model_options.TimeoutOption = model_options.TIMEOUT,
    budget: model_options.BudgetOption = None,
    concurrency: model_options.ConcurrencyOption = model_options.CONCURRENCY,
    context: model_options.ContextOption = model_options.CONTEXT,
    force: ForceOption = False,
    ray: RayOption = None,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Make a verified world from a business scenario.

    It composes the workspace's, the catalog's and the built-in services, and says what it could not cover.
    With `--model`, that model plans the company, and writes the services and rules that it needs.
    """
    from worldfleet.build.cluster.connecting import pool_at
    from worldfleet.cli import planet_text as text
    from worldfleet.cli.verdicts import progress_bar
    from worldfleet.formats.workspace import Workspace
    from worldfleet.planet.almanac import country_named, industry_named, needs
    from worldfleet.planet.batch import found_many
    from worldfleet.planet.founding import found_from, offers_for
    from worldfleet.planet.scenario import load_scenario

    if (scenario is None) == (count is None):
        raise BadInput(
            "after the world's name, give either a scenario or --count",
            'such as: worldfleet planet bakery "A bakery in Lyon, with online orders and deliveries"',
        )
    if ray is not None and count is None:
        raise BadInput("--ray does nothing for one world", "leave it out, or sample many with --count")
    home, told = Workspace(workspace), None if scenario is None else load_scenario(scenario)
    if model is not None or base_url or api_key or budget:
        from worldfleet.build.authoring.endpoint import Asking
        from worldfleet.llm.endpoint import Endpoint

        if told is None or industry or country:
            raise BadInput(
                "--count, --industry and --country are for composing with no model",
                "give a model a scenario that says what and where the company is",
            )
        endpoint = Endpoint.resolve(model, base_url, api_key, timeout=model_timeout)
        asking = Asking(endpoint, budget, concurrency, context)
        raise typer.Exit(_author(home, name, told, asking, seed=seed, force=force, as_json=as_json))
    trade = None if industry is None else industry_named(industry)
    place = None if country is None else country_named(country)
    if told:
        founded = found_from(home, name, told, industry=trade, country=place, seed=seed, force=force)
        text.show_founded(home, founded, as_json=as_json)
        raise typer.Exit(0 if founded.succeeded else 1)
    assert count is not None
    with pool_at(ray) as pool, progress_bar("composing") as bar:
        offers = offers_for(home, list(needs().kinds))
        batch = found_many(
            home,
            name,
            count,
            offers,
            industry=trade,
            country=place,
            seed=seed,
            force=force,
            progress=bar,
            pool=pool,
        )
    text.show_batch(home, batch, count, as_json=as_json)
    raise typer.Exit(0 if len(batch.worlds) == count else 1)


def _author(
    home: "Workspace", name: str, told: "Scenario", asking: "Asking", *, seed: int, force: bool, as_json: bool
) -> int:
    from worldfleet.cli.planet_text import show_authored
    from worldfleet.planet.authoring.running import author_world

    authored = author_world(home, name, told, asking, tell, seed=seed, force=force)
    status = authoring.conclude(authored.run)
    if not authored.published:
        return status
    show_authored(home, name, authored.published, authored.run.usage, as_json=as_json)
    return 0 if authored.published.succeeded else 1
