"""Writes docs/commands.md from the commands themselves: `make docs`."""

from collections.abc import Iterator
from inspect import cleandoc
from typing import Any

import typer
from typer.core import TyperArgument, TyperGroup

from worldfleet.cli.main import app
from worldfleet.cli.output import show

_OPENING = """\
# Commands

<!-- Written by `make docs` from the commands' own help. -->

Results go to standard output; progress and errors go to standard error. The exit status is 0 for success,
1 for a finding (a refused call, no service kept), 2 for bad input and 130 when work is interrupted.
`worldfleet --version` prints the version."""


def reference() -> str:
    return "\n\n".join([_OPENING, *(part for one in commands() for part in _section(*one))])


def commands() -> Iterator[tuple[str, Any]]:
    """Each command, as it is typed."""
    for name, command in typer.main.get_group(app).commands.items():
        if isinstance(command, TyperGroup):
            yield from ((f"worldfleet {name} {own}", child) for own, child in command.commands.items())
        else:
            yield f"worldfleet {name}", command


def _section(path: str, command: Any) -> Iterator[str]:
    arguments = [parameter for parameter in command.params if isinstance(parameter, TyperArgument)]
    yield f"## {path}"
    yield f"```\n{' '.join([path, *map(_spelling, arguments), '[OPTIONS]'])}\n```"
    yield cleandoc(command.help)
    yield "\n".join(["| Argument or option | Means |", "|---|---|", *map(_row, command.params)])


def _spelling(parameter: Any) -> str:
    value = parameter.metavar or parameter.name.upper()
    if not isinstance(parameter, TyperArgument):
        return ", ".join(parameter.opts) + ("" if parameter.is_flag else f" {value}")
    if not parameter.required and not value.startswith("["):
        return f"[{value}]"
    return str(value)


def _row(parameter: Any) -> str:
    meaning = parameter.help or ""
    if parameter.show_default and parameter.default is not None and parameter.default is not False:
        meaning += f" Default: `{parameter.default}`."
    cells = f"`{_spelling(parameter)}`", meaning.strip()
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


if __name__ == "__main__":
    show(reference())
