"""`worldfleet complexify`."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from worldfleet.cli.columns import aligned
from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption, WorldArgument, count_option
from worldfleet.cli.output import show, show_json
from worldfleet.formats.counting import counted

if TYPE_CHECKING:
    from worldfleet.build.complexify import Complexified

_LABELS = {
    "rows": "Rows",
    "history_days": "Days of history",
    "finished": "Finished records",
    "top_share": "Share of the top tenth",
    "near_duplicates": "Near-duplicate names",
    "empty_cells": "Empty cells",
    "long_texts": "Long texts",
    "unicode_texts": "Texts beyond ASCII",
    "quoted_texts": "Texts with quotes",
    "zero_amounts": "Zero amounts",
    "huge_amounts": "Huge amounts",
    "month_ends": "Rows on a month's end",
    "refused": "Copies refused",
}


def complexify(
    world: WorldArgument,
    rounds: Annotated[int, count_option("--rounds", "How many rounds to add.")] = 1,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Make a new world, and leave WORLD as it is.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Verify and measure, but write nothing.")
    ] = False,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Make a world's data larger and harder, in rounds.

    Each adds rows, history, skew, near-duplicate names and edge cases. The result is verified first;
    a finding writes nothing, and exits with 1. With `--json`: `{"world", "rounds", "figures", "findings",
    "notes", "demonstrated", "cases", "manifest"}`.
    """
    from worldfleet.build import complexify as pipeline
    from worldfleet.formats.workspace import Workspace

    result = pipeline.complexify(Workspace(workspace), world, rounds=rounds, name=name, write=not dry_run)
    if as_json:
        show_json(asdict(result) | {"manifest": str(result.manifest) if result.manifest else None})
    else:
        show("\n".join([*_table(result), "", *_verdict(result)]))
    if result.findings:
        raise typer.Exit(1)


def _table(result: "Complexified") -> list[str]:
    rows = [["Round", *(str(one.round) for one in result.figures)]]
    for key, label in _LABELS.items():
        form = ".0%" if key == "top_share" else ","
        rows.append([label, *(format(getattr(one, key), form) for one in result.figures)])
    return [*aligned(rows, right=range(1, len(rows[0])))]


def _verdict(result: "Complexified") -> list[str]:
    lines = [f"note: {note}" for note in result.notes]
    if result.findings:
        return [*lines, *result.findings, "Nothing was written."]
    passed = f"{counted(result.demonstrated, 'demonstration')} and {counted(result.cases, 'case')}"
    lines.append(f"Keys and invariants hold; {passed} pass.")
    written = f"Wrote {result.manifest}: {result.world} has {counted(result.rounds, 'round')}."
    return [*lines, written if result.manifest else "Nothing was written."]
