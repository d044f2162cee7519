"""Every command, by the section of the help that lists it."""

from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from worldfleet.cli import call, connect, episodes, serve, taskset, transitions
from worldfleet.cli.arena import arena
from worldfleet.cli.author import author, export_traces
from worldfleet.cli.catalog import catalog
from worldfleet.cli.compare_arenas import compare_arenas
from worldfleet.cli.complexify import complexify
from worldfleet.cli.compose import compose
from worldfleet.cli.diagnose import diagnose
from worldfleet.cli.eval_replay import replay
from worldfleet.cli.evaluate import evaluate
from worldfleet.cli.export_trajectories import export_trajectories
from worldfleet.cli.generate import generate, test
from worldfleet.cli.harvest import harvest
from worldfleet.cli.output import show
from worldfleet.cli.planet import planet
from worldfleet.cli.record import record
from worldfleet.cli.report import report
from worldfleet.cli.research import research
from worldfleet.cli.tasks import tasks
from worldfleet.cli.train import train

SECTIONS: dict[str, dict[str, Callable[..., None] | typer.Typer]] = {
    "Using a world": {
        "up": serve.up,
        "stdio": serve.stdio,
        "connect": connect.connect,
        "tools": call.tools,
        "call": call.call,
        "episode": episodes.app,
        "verify": episodes.verify,
    },
    "Making twins": {
        "generate": generate,
        "test": test,
        "report": report,
        "harvest": harvest,
        "catalog": catalog,
        "record": record,
        "research": research,
    },
    "Making worlds": {"compose": compose, "planet": planet, "author": author, "complexify": complexify},
    "Tasks and evaluation": {
        "tasks": tasks,
        "taskset": taskset.app,
        "eval": evaluate,
        "replay": replay,
        "diagnose": diagnose,
    },
    "Training": {
        "train": train,
        "arena": arena,
        "compare-arenas": compare_arenas,
        "export-trajectories": export_trajectories,
        "export-traces": export_traces,
        "transitions": transitions.app,
    },
}


def worldfleet(first_word: str = "") -> TyperGroup:
    """With only the command that `first_word` names, if any: building the rest is 3% of a server's start."""
    app = typer.Typer(
        cls=_Sectioned, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False
    )
    app.callback(invoke_without_command=True)(_root)
    every = {name: one for section in SECTIONS.values() for name, one in section.items()}
    for name in [first_word] if first_word in every else every:
        if isinstance(one := every[name], typer.Typer):
            app.add_typer(one, name=name)
        else:
            app.command(name)(one)
    return typer.main.get_group(app)


class _Sectioned(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for title, names in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(name, self.commands[name].get_short_help_str(200)) for name in names])


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        show(f"worldfleet {version('worldfleet')}")
        raise typer.Exit


def _root(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Turn real MCP specs into a fleet of stateful, tested MCP servers."""
    if context.invoked_subcommand is None:
        show(context.get_help())
