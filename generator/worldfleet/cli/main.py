"""The `worldfleet` command, and how each kind of failure ends it."""

import io
import sys
from typing import Annotated, NoReturn

import typer

from worldfleet.cli.harvest import harvest
from worldfleet.cli.output import show, tell
from worldfleet.formats.errors import ToolFault, WorldfleetError

FINDING, BAD_INPUT, INTERRUPTED = 1, 2, 130

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.command()(harvest)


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
    sys.exit(_run(argv))


def _run(argv: list[str] | None) -> int:
    try:
        status = typer.main.get_command(app).main(argv, prog_name="worldfleet", standalone_mode=False)
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        command = context.command_path if context else "worldfleet"
        tell(f"error: {error.format_message()}\n  see `{command} --help`")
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
