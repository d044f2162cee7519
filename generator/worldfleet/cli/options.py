"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer

from worldfleet.formats.errors import BadInput

HERE = Path()
"""The default of every `WorkspaceOption`."""


def count_option(flag: str, meaning: str, least: int = 1) -> Any:
    return typer.Option(flag, metavar="N", min=least, help=meaning)


def check_writable(out: Path) -> None:
    """For a file that `--out` names. It comes before the work, which may be long."""
    if out.is_dir():
        raise BadInput(f"--out {out}: is a folder", "name a file")
    out.parent.mkdir(parents=True, exist_ok=True)


def _folder(path: Path) -> Path:
    if path.exists() and not path.is_dir():
        raise BadInput(f"--workspace {path}: is not a folder", "name the folder that holds servers/")
    return path


WorkspaceOption = Annotated[
    Path,
    typer.Option(
        "--workspace",
        metavar="DIR",
        callback=_folder,
        show_default=False,
        help="The folder that holds servers/, tool_tests/ and manifests/. Default: the current one.",
    ),
]
RayOption = Annotated[
    str | None,
    typer.Option(
        "--ray",
        metavar="ADDRESS",
        help="Work on the Ray cluster whose head is at HOST:PORT; or, with `local`, on a new one here.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
WorldArgument = Annotated[str, typer.Argument(metavar="WORLD", help="A world, or a lone service.")]
EpisodeOption = Annotated[str, typer.Option("--episode", metavar="ID", help="The named episode to work on.")]
