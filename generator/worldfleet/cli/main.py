"""The `worldfleet` command, and how each kind of failure ends it."""

import io
import logging
import os
import signal
import sys
import threading
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from copy import copy
from typing import Annotated, NoReturn

import typer

from worldfleet.cli import call, connect, episodes, serve, taskset, transitions
from worldfleet.cli.arena import arena
from worldfleet.cli.author import author, traces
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
from worldfleet.cli.output import Telling, show, tell, tell_warning
from worldfleet.cli.planet import planet
from worldfleet.cli.record import record
from worldfleet.cli.report import report
from worldfleet.cli.research import research
from worldfleet.cli.tasks import tasks
from worldfleet.cli.train import train
from worldfleet.formats.errors import ToolFault, WorldfleetError

FINDING, BAD_INPUT, INTERRUPTED = 1, 2, 130

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.command()(serve.up)
app.command()(serve.stdio)
app.command()(connect.connect)
app.command()(call.tools)
app.command()(call.call)
app.add_typer(episodes.app, name="episode")
app.command()(episodes.verify)
app.command()(generate)
app.command()(compose)
app.command()(planet)
app.command()(complexify)
app.command()(research)
app.command()(test)
app.command()(report)
app.command()(harvest)
app.command()(catalog)
app.command()(record)
app.command()(tasks)
app.command("eval")(evaluate)
app.command()(replay)
app.command()(diagnose)
app.command()(export_trajectories)
app.command()(train)
app.command()(arena)
app.command()(compare_arenas)
app.command()(author)
app.command()(traces)
app.add_typer(taskset.app, name="taskset")
app.add_typer(transitions.app, name="transitions")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        show(f"worldfleet {version('worldfleet')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _root(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Turn real MCP specs into a fleet of stateful, tested MCP servers."""
    if context.invoked_subcommand is None:
        show(context.get_help())


def main(argv: list[str] | None = None) -> NoReturn:
    """Run a command, and exit with its status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    logging.lastResort, warnings.showwarning = Telling(logging.WARNING), tell_warning
    with _interruptible():
        sys.exit(_run(argv))


@contextmanager
def _interruptible() -> Iterator[None]:
    """Makes SIGTERM unwind as Ctrl-C does, so that child processes and half-written files are cleared up."""
    command = os.getpid()

    def interrupt(number: int, _: object) -> None:
        if os.getpid() != command:  # A forked worker has inherited this.
            os._exit(128 + number)
        raise KeyboardInterrupt

    with ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            for number, handler in (signal.SIGINT, signal.default_int_handler), (signal.SIGTERM, interrupt):
                restore.callback(signal.signal, number, signal.signal(number, handler))
        yield


def _narrowed(words: list[str]) -> typer.Typer:
    """The app with only the command that is named, since building the others is 3% of a server's start."""
    narrow = copy(app)
    narrow.registered_groups = []
    narrow.registered_commands = [
        one
        for one in app.registered_commands
        if one.callback and [one.name or one.callback.__name__] == words[:1]
    ]
    return narrow if narrow.registered_commands else app


def _run(argv: list[str] | None) -> int:
    try:
        command = typer.main.get_command(_narrowed(sys.argv[1:] if argv is None else argv))
        status = command.main(argv, prog_name="worldfleet", standalone_mode=False)
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        path = context.command_path if context else "worldfleet"
        tell(f"error: {error.format_message()}\n  see `{path} --help`")
        return BAD_INPUT
    except WorldfleetError as error:
        tell(f"error: {error}")
        return FINDING if isinstance(error, ToolFault) else BAD_INPUT
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        tell(f"error: {place}{error.strerror or error}")
        return BAD_INPUT
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    return status if isinstance(status, int) else 0
