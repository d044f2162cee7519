"""`worldfleet report`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption
from worldfleet.cli.output import printable, show, show_json, tell
from worldfleet.cli.reading import reads_sources
from worldfleet.formats.errors import BadInput
from worldfleet.harvest.reading import PLAINLY, Reading

if TYPE_CHECKING:
    from worldfleet.build.report.model import Quality


@reads_sources
def report(
    targets: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="SERVICE|SOURCE",
            help="A source is generated in a temporary workspace. Default: all of the workspace's services.",
        ),
    ] = None,
    html: Annotated[
        Path | None, typer.Option("--html", metavar="FILE", help="Also write it as one self-contained page.")
    ] = None,
    fail_under: Annotated[
        float | None,
        typer.Option(
            "--fail-under",
            metavar="SHARE",
            help="Exit with 1 if a smaller share (0 to 1) of all the tools is kept and passes every case.",
        ),
    ] = None,
    no_mutation: Annotated[
        bool, typer.Option("--no-mutation", help="Do not measure the mutants caught, which is the slow part.")
    ] = False,
    reading: Reading = PLAINLY,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Report on the quality of each tool, and of its spec."""
    from worldfleet.build.report.collect import collect
    from worldfleet.cli.report_text import describe
    from worldfleet.cli.verdicts import progress_bar, tell_skipped
    from worldfleet.formats.workspace import Workspace

    if fail_under is not None and not 0 <= fail_under <= 1:
        raise BadInput(
            f"--fail-under {fail_under:g}: is out of range", "give a share from 0 to 1: 0.9 is 90%"
        )
    if html is not None and (html.is_dir() or not html.parent.is_dir()):
        cause = "is a folder" if html.is_dir() else "its folder does not exist"
        raise BadInput(f"--html {html}: {cause}", "name a file in an existing folder")
    quality = collect(
        Workspace(workspace),
        targets or [],
        mutation=not no_mutation,
        reading=reading,
        stage=progress_bar,
    )
    tell_skipped(quality)
    if as_json:
        show_json(quality.model_dump(mode="json"))
    elif quality.services:
        show(describe(quality))
    if not quality.services:
        raise typer.Exit(2)
    if html is not None:
        _write_page(quality, html)
    if fail_under is not None:
        _check(quality, fail_under)


def _write_page(quality: "Quality", path: Path) -> None:
    from worldfleet.build.report.page import render_page

    path.write_bytes(printable(render_page(quality)).encode())
    tell(f"wrote {path}")


def _check(quality: "Quality", least: float) -> None:
    if quality.skipped:
        raise BadInput("--fail-under cannot judge what was skipped", "correct it, or leave it out")
    clean = quality.summary.clean
    if clean.count / max(clean.total, 1) < least:
        tell(
            f"failed: {clean} tools are kept and pass every case, and --fail-under asks for {least * 100:g}%"
        )
        raise typer.Exit(1)
