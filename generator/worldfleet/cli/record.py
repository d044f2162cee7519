"""`worldfleet record`, and the option of the commands that learn from a recording."""

from pathlib import Path
from typing import Annotated

import typer

from worldfleet.cli.options import HERE, WorkspaceOption
from worldfleet.cli.output import tell
from worldfleet.cli.reading import EnvOption, HeaderOption, parse_env, parse_headers
from worldfleet.formats.counting import counted

RecordingOption = Annotated[
    list[Path] | None,
    typer.Option(
        "--recording",
        metavar="FILE",
        help="Learn from what `record` saved. With no source, its own tool list is the spec. Repeatable.",
    ),
]


def record(
    source: Annotated[str, typer.Argument(metavar="SOURCE", help="A live server's URL or command.")],
    out: Annotated[Path, typer.Option("--out", metavar="FILE", help="The recording to make, or to add to.")],
    header: HeaderOption = None,
    env: EnvOption = None,
    workspace: WorkspaceOption = HERE,
) -> None:
    """Save what a client and a real server say to each other.

    Give this command to your MCP client in place of the server's own. Calls reach the real server.
    """
    from worldfleet.studio.recorder import proxy

    calls = proxy.record(source, out, headers=parse_headers(header), env=parse_env(env))
    tell(f"recorded {counted(calls, 'call')} in {out}")
