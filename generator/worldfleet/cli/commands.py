"""Every command, by the section of the help that lists it."""

from pkgutil import resolve_name
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from worldfleet.cli.output import show

SECTIONS: dict[str, dict[str, str]] = {
    "Using a world": {
        "up": "serve:up",
        "stdio": "serve:stdio",
        "connect": "connect:connect",
        "tools": "call:tools",
        "call": "call:call",
        "episode": "episodes:app",
        "verify": "episodes:verify",
    },
    "Making twins": {
        "generate": "generate:generate",
        "test": "generate:test",
        "report": "report:report",
        "harvest": "harvest:harvest",
        "catalog": "catalog:catalog",
        "record": "record:record",
        "research": "research:research",
    },
    "Making worlds": {
        "compose": "compose:compose",
        "planet": "planet:planet",
        "author": "author:author",
        "complexify": "complexify:complexify",
    },
    "Tasks and evaluation": {
        "tasks": "tasks:tasks",
        "taskset": "taskset:app",
        "eval": "evaluate:evaluate",
        "replay": "eval_replay:replay",
        "diagnose": "diagnose:diagnose",
    },
    "Training": {
        "train": "train:train",
        "arena": "arena:arena",
        "compare-arenas": "compare_arenas:compare_arenas",
        "export-trajectories": "export_trajectories:export_trajectories",
        "export-traces": "author:export_traces",
        "transitions": "transitions:app",
    },
}
"""Each is a function or a group of commands, in a module beside this one."""


def worldfleet(first_word: str = "") -> TyperGroup:
    """With only the command that `first_word` names, if any: loading the rest is 5% of a server's start."""
    app = typer.Typer(
        cls=_Sectioned, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False
    )
    app.callback(invoke_without_command=True)(_root)
    every = {name: one for section in SECTIONS.values() for name, one in section.items()}
    for name in [first_word] if first_word in every else every:
        if isinstance(one := resolve_name(f"worldfleet.cli.{every[name]}"), typer.Typer):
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
