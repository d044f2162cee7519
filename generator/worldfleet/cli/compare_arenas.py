"""`worldfleet compare-arenas`, and the report that it shares with `worldfleet arena`."""

from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from worldfleet.cli.columns import aligned
from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption, check_writable
from worldfleet.cli.output import show, show_json
from worldfleet.formats.errors import BadInput

if TYPE_CHECKING:
    from worldfleet.formats.arena import Results


def compare_arenas(
    folders: Annotated[
        list[Path], typer.Argument(metavar="ARENA...", help="Folders that `worldfleet arena` wrote.")
    ],
    out: Annotated[Path, typer.Option("--out", metavar="FILE", help="Where to write the HTML report.")],
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Put arenas side by side in one report.

    With `--json`: `{"report", "arenas": [{"name", "differs", "worlds", "tasks", "rate", "gain",
    "over_first"}]}`.
    """
    from worldfleet.arena.rounds import scores
    from worldfleet.arena.rounds.wording import points, rate

    is_plain = len({folder.resolve().name for folder in folders}) == len(folders)
    arenas = {folder.resolve().name if is_plain else str(folder): _played(folder) for folder in folders}
    if out.suffix not in (".html", ".htm"):
        raise BadInput(f"--out {out}: is not named as an HTML file", "name one such as arenas.html")
    check_writable(out)
    write_report(arenas, out)
    entries = scores.compare(arenas)
    if as_json:
        show_json({"report": str(out), "arenas": [one.model_dump() for one in entries]})
        return
    rows = [["arena", "worlds", "tasks", "held-out passed", "gain", "over the first", "differs in"]]
    for one in entries:
        figures = [rate(one.rate), points(one.gain), points(one.over_first) if one.over_first else "-"]
        rows.append([one.name, f"{one.worlds:,}", f"{one.tasks:,}", *figures, one.differs])
    show("\n".join([*aligned(rows), "", f"The report is in {out}"]))


def write_report(arenas: "Mapping[str, Results]", out: Path) -> None:
    from worldfleet.formats.writing import write_whole

    if find_spec("matplotlib") is None:
        raise BadInput("the report needs matplotlib", "in worldfleet's clone: pip install '.[train]'")
    from worldfleet.arena.rounds.report import render_report

    write_whole(out, render_report(arenas))


def _played(folder: Path) -> "Results":
    from worldfleet.formats.arena import RESULTS, Results

    if not (folder / RESULTS).is_file():
        raise BadInput(f"{folder}: is not an arena with results", f"name a folder that holds {RESULTS}")
    if not (results := Results.read(folder / RESULTS)).rounds:
        raise BadInput(f"{folder}: has played no round yet", "the same `worldfleet arena` resumes it")
    return results
