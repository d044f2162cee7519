"""The options of every command that takes a source. A new one goes in `_reading`, and in `Reading`."""

import functools
import inspect
import os
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any

import typer

from worldfleet.cli.consent import ask
from worldfleet.formats.errors import BadInput
from worldfleet.harvest.reading import Reading

HeaderOption = Annotated[
    list[str] | None,
    typer.Option("--header", metavar="'NAME: VALUE'", help="An HTTP header for URL sources. Repeatable."),
]
EnvOption = Annotated[
    list[str] | None,
    typer.Option(
        "--env",
        metavar="NAME[=VALUE]",
        help="A variable for command sources; NAME alone passes yours. Repeatable.",
    ),
]
TimeoutOption = Annotated[
    float,
    typer.Option(
        "--timeout", metavar="SECONDS", help="How long each server, download or repository may take."
    ),
]
IncludeOption = Annotated[
    list[str] | None,
    typer.Option(
        "--include",
        metavar="PATTERN",
        help="Keep only tools whose name, or OpenAPI tag or path, matches; `*` is any text. Repeatable.",
    ),
]
ExcludeOption = Annotated[
    list[str] | None,
    typer.Option("--exclude", metavar="PATTERN", help="Leave out the tools that match. Repeatable."),
]
RemoteRefsOption = Annotated[
    bool, typer.Option("--remote-refs", help="Fetch what an OpenAPI document refers to on other hosts.")
]
YesOption = Annotated[
    bool,
    typer.Option(
        "--yes", help="Run and contact the servers that a configuration or a theme names, without asking."
    ),
]


def _reading(
    header: HeaderOption = None,
    env: EnvOption = None,
    timeout: TimeoutOption = 30,
    include: IncludeOption = None,
    exclude: ExcludeOption = None,
    remote_refs: RemoteRefsOption = False,
    yes: YesOption = False,
) -> Reading:
    return Reading(
        headers=parse_headers(header),
        env=parse_env(env),
        timeout=timeout,
        consent=functools.partial(ask, agreed=yes),
        include=tuple(include or ()),
        exclude=tuple(exclude or ()),
        remote_refs=remote_refs,
    )


def reads_sources(command: Callable[..., None]) -> Callable[..., None]:
    """Offers the options of `_reading` in place of the command's `reading` parameter."""
    options = inspect.signature(_reading).parameters
    parameters = [
        parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY)
        for own in inspect.signature(command).parameters.values()
        for parameter in (options.values() if own.name == "reading" else [own])
    ]

    @functools.wraps(command)
    def run(**given: Any) -> None:
        reading = _reading(**{name: given.pop(name) for name in options})
        command(**given, reading=replace(reading, workspace=given["workspace"]))

    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def parse_headers(given: list[str] | None) -> dict[str, str]:
    """Errors give a position, since the text may be a secret."""
    headers = {}
    for number, text in enumerate(given or [], 1):
        if not (match := re.fullmatch(r"([\w.-]+) *[:=] *([!-~][ -~]*)", text.strip(), re.ASCII)):
            raise BadInput(
                f"--header number {number}: is not a name and a value in printable ASCII",
                'for example: --header "Authorization: Bearer TOKEN"',
            )
        headers[match[1]] = match[2]
    return headers


def parse_env(given: list[str] | None) -> dict[str, str]:
    """Errors give a position, since the text may be a secret."""
    env = {}
    for number, text in enumerate(given or [], 1):
        name, equals, value = text.partition("=")
        if not name or not (equals or name in os.environ):
            raise BadInput(
                f"--env number {number}: is neither NAME=VALUE nor a variable that is set",
                "for example: --env API_KEY=VALUE",
            )
        env[name] = value if equals else os.environ[name]
    return env
