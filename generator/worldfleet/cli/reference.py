"""Writes docs/commands.md from the commands themselves: `make docs`."""

from collections.abc import Iterator
from inspect import cleandoc
from itertools import chain
from typing import Any

from typer.core import TyperArgument, TyperGroup

from worldfleet.cli.commands import SECTIONS, worldfleet
from worldfleet.cli.output import show

_OPENING = """\
# Commands

<!-- Written by `make docs` from the commands' own help. -->

Results go to standard output; progress and errors go to standard error. The exit status is 0 for success,
1 for a finding (a refused call, no service kept), 2 for bad input and 130 when work is interrupted.
`worldfleet --version` prints the version."""


def reference() -> str:
    paths = dict(commands())
    index = ["| For | Commands |", "|---|---|"]
    for title, names in SECTIONS.items():
        own = [path.removeprefix("worldfleet ") for path in paths if path.split()[1] in names]
        links = (f"[`{name}`](#worldfleet-{name.replace(' ', '-')})" for name in own)
        index.append(f"| {title} | {', '.join(links)} |")
    return "\n\n".join(
        [_OPENING, "\n".join(index), *(part for one in paths.items() for part in _section(*one))]
    )


def commands() -> Iterator[tuple[str, Any]]:
    """Each command, as it is typed."""
    built = worldfleet().commands
    for name in chain(*SECTIONS.values()):
        if isinstance(command := built[name], TyperGroup):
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
        value = f"[{value}]"
    return f"{value.removesuffix('...')}..." if parameter.nargs < 0 else str(value)


def _row(parameter: Any) -> str:
    meaning = parameter.help or ""
    if parameter.show_default and parameter.default is not None and parameter.default is not False:
        meaning += f" Default: `{parameter.default}`."
    if parameter.required and not isinstance(parameter, TyperArgument):
        meaning += " Required."
    cells = f"`{_spelling(parameter)}`", meaning.strip()
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


if __name__ == "__main__":
    show(reference())
