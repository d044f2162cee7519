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
from typing import NoReturn

import typer

from worldfleet.cli.commands import worldfleet
from worldfleet.cli.output import Telling, tell, tell_warning
from worldfleet.formats.errors import ToolFault, WorldfleetError

FINDING, BAD_INPUT, INTERRUPTED = 1, 2, 130


def main(argv: list[str] | None = None) -> NoReturn:
    """Run a command, and exit with its status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    logging.lastResort, warnings.showwarning = Telling(logging.WARNING), tell_warning
    with _interruptible():
        sys.exit(_run(sys.argv[1:] if argv is None else argv))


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


def _run(argv: list[str]) -> int:
    try:
        status = worldfleet(*argv[:1]).main(argv, prog_name="worldfleet", standalone_mode=False)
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
