"""`worldfleet research`."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from worldfleet.cli import model_options as model
from worldfleet.cli.data import DatesOption, DecimalOption
from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption, count_option
from worldfleet.cli.output import show, show_json, tell
from worldfleet.cli.reading import EnvOption, HeaderOption, parse_env, parse_headers
from worldfleet.formats.counting import counted
from worldfleet.formats.errors import BadInput

if TYPE_CHECKING:
    from worldfleet.studio.research.findings import Findings
    from worldfleet.studio.research.holdings import Holdings


def research(
    service: Annotated[str, typer.Argument(metavar="SERVICE", help="A service of the workspace.")],
    site: Annotated[
        list[str] | None,
        typer.Option("--site", metavar="URL", help="Start at this page, and stay on its host. Repeatable."),
    ] = None,
    search: Annotated[
        str | None, typer.Option("--search", metavar="SOURCE", help="A search MCP server's URL or command.")
    ] = None,
    search_tool: Annotated[
        str | None,
        typer.Option(
            "--search-tool",
            metavar="NAME",
            help="The search server's tool. Default: the one named for search.",
        ),
    ] = None,
    about: Annotated[
        str, typer.Option("--about", metavar="WORDS", show_default=False, help="Words to add to every query.")
    ] = "",
    table: Annotated[
        list[str] | None, typer.Option("--table", metavar="NAME", help="Fill only this table. Repeatable.")
    ] = None,
    rounds: Annotated[
        int, count_option("--rounds", "The most rounds to run. Each reads up to 10 pages.")
    ] = 5,
    again: Annotated[bool, typer.Option("--again", help="Also read the pages of earlier runs.")] = False,
    sources: Annotated[
        bool, typer.Option("--sources", help="Fetch nothing; show where each mined row came from.")
    ] = False,
    decimal: DecimalOption = None,
    dates: DatesOption = None,
    header: HeaderOption = None,
    env: EnvOption = None,
    model_name: model.ModelOption = None,
    base_url: model.BaseUrlOption = None,
    api_key: model.ApiKeyOption = None,
    budget: model.BudgetOption = None,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Fill a service's tables from the web, in rounds.

    It mines HTML tables, JSON-LD, CSV and JSON, and with --model also prose. Each row keeps its source.
    Run it again to go on. Exits with 1 if no row has been found, or the budget ran out.
    `--header` and `--env` are for the search server; sites are sent no credentials.
    """
    from worldfleet.formats.workspace import Workspace
    from worldfleet.harvest.data.dataset import Conventions
    from worldfleet.llm.endpoint import Endpoint
    from worldfleet.studio.research import rounds as agent
    from worldfleet.studio.research.holdings import Holdings
    from worldfleet.studio.research.reach import Reach
    from worldfleet.studio.research.searching import Search

    if sources == bool(site or search):
        cause = "--sources fetches nothing" if sources else "there is nowhere to look"
        raise BadInput(cause, "give --site URL or --search SOURCE to research, or else --sources")
    if not search and (search_tool or about or header or env):
        raise BadInput("--search-tool, --about, --header and --env are for a search server", "give --search")
    holdings = Holdings(Workspace(workspace), service)
    if sources:
        _show_sources(holdings, table or [], as_json)
        return
    asks = model_name or base_url or api_key or budget
    plan = agent.Plan(
        reach=Reach(site or []),
        search=Search.at(search, search_tool, parse_headers(header), parse_env(env)) if search else None,
        about=about,
        tables=table or [],
        rounds=rounds,
        again=again,
        conventions=Conventions(decimal=decimal, dates=dates),
        endpoint=Endpoint.resolve(model_name, base_url, api_key) if asks else None,
        budget=budget,
    )
    findings = agent.research(holdings, plan, tell)
    if as_json:
        show_json(asdict(findings))
    else:
        _show_lines(_account(findings, has_model=bool(asks)))
    if findings.stopped or not any(state.mined for state in findings.tables.values()):
        raise typer.Exit(1)


def _account(findings: "Findings", *, has_model: bool) -> Iterator[str]:
    yield from (f"searched for: {query}" for query in findings.queries)
    for page in findings.pages:
        found = ", ".join(f"{counted(count, 'row')} of {name}" for name, count in page.found.items())
        yield f"{page.url}: {page.problem or found or 'no rows'}"
        yield from (f"  {note}" for note in page.notes)
    yield from (f"note: {note}" for note in findings.notes)
    yield ""
    for name, state in findings.tables.items():
        if state.rows:
            change = f"{state.added:,} added, {counted(state.filled, 'cell')} filled"
            yield f"{name}: {counted(state.rows, 'row')}, {state.mined:,} with a source ({change})"
        if state.empty:
            yield f"  still empty: {', '.join(f'{own} in {count:,}' for own, count in state.empty.items())}"
    if bare := [name for name, state in findings.tables.items() if not state.rows]:
        advice = "" if has_model else " To read prose too, give --model."
        yield f"Nothing was found for {', '.join(bare)}.{advice}"
    spent = f", with {counted(findings.tokens, 'token')}" * bool(findings.tokens)
    yield f"Tried {counted(len(findings.pages), 'page')} in {counted(findings.rounds, 'round')}{spent}."
    if findings.stopped:
        yield f"Stopped: {findings.stopped}."
    if findings.waiting:
        yield f"Run it again to go on, with {counted(findings.waiting, 'page')} still unread."
    elif not findings.pages and not findings.notes:
        yield "Every page has been read. To read them afresh, give --again."
    if any(state.mined for state in findings.tables.values()):
        yield f"To see where each row came from: worldfleet research {findings.service} --sources"


def _show_sources(holdings: "Holdings", tables: list[str], as_json: bool) -> None:
    from worldfleet.studio.research.holdings import chosen
    from worldfleet.studio.research.provenance import mined_rows

    stocks = holdings.stocks()
    names = chosen(stocks, tables)
    mined = [row for row in mined_rows(holdings.record(), stocks) if row.table in names]
    if as_json:
        show_json({"service": holdings.service, "rows": list(map(asdict, mined))})
        return
    for row in mined:
        cited = (f"  {one.url}  {one.time}  {one.method}: {', '.join(one.columns)}" for one in row.sources)
        _show_lines([f"{row.table}: {row.name}", *cited])
    if not mined:
        show(f"No row of {holdings.service} was mined from the web.")


def _show_lines(lines: Iterable[str]) -> None:
    """A line break in a page's text could pass for a line of ours."""
    show("\n".join(line.replace("\n", "\\n") for line in lines))
