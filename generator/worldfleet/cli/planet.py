"""`worldfleet planet`."""

from typing import Annotated

import typer

from worldfleet.cli.compose import ForceOption
from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption
from worldfleet.formats.errors import BadInput


def planet(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The name to give the world.")],
    scenario: Annotated[
        str | None,
        typer.Argument(metavar="SCENARIO", help="The company in a few sentences, or a file such as a PRD."),
    ] = None,
    industry: Annotated[
        str | None, typer.Option("--industry", metavar="NAME", help="In place of the scenario's.")
    ] = None,
    country: Annotated[
        str | None, typer.Option("--country", metavar="NAME", help="In place of the scenario's; or its code.")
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
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="Another gives other names and data.")] = 0,
    force: ForceOption = False,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Make a verified world from a business scenario.

    It composes the workspace's, the catalog's and the built-in services, and says what it could not cover.
    """
    from worldfleet.cli import planet_text as text
    from worldfleet.cli.verdicts import progress_bar
    from worldfleet.formats.workspace import Workspace
    from worldfleet.planet.almanac import country_named, industry_named, needs
    from worldfleet.planet.batch import found_many
    from worldfleet.planet.founding import found_from, offers_for
    from worldfleet.planet.scenario import load_scenario

    if (scenario is None) == (count is None):
        raise BadInput(
            "give a scenario, or else --count",
            'worldfleet planet bakery "A bakery in Lyon, with online orders and deliveries"',
        )
    home = Workspace(workspace)
    trade = None if industry is None else industry_named(industry)
    place = None if country is None else country_named(country)
    if scenario is not None:
        told = load_scenario(scenario)
        founded = found_from(home, name, told, industry=trade, country=place, seed=seed, force=force)
        text.show_founded(home, founded, as_json=as_json)
        raise typer.Exit(0 if founded.succeeded else 1)
    assert count is not None
    with progress_bar("composing") as progress:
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
            progress=progress,
        )
    text.show_batch(home, batch, count, as_json=as_json)
    raise typer.Exit(0 if len(batch.worlds) == count else 1)
