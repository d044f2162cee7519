"""`episode` and `verify`: managing and checking named episodes."""

import json
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from worldfleet.cli.options import HERE, EpisodeOption, JsonOption, WorkspaceOption, WorldArgument
from worldfleet.cli.output import show, show_json, tell
from worldfleet.fleet.address import MAIN
from worldfleet.formats.counting import counted

if TYPE_CHECKING:
    from worldfleet.runtime.records import Change
    from worldfleet.store.shelf import Shelf

_ROWS_SHOWN, _WIDTH = 10, 200

app = typer.Typer(rich_markup_mode=None, help="List, fork, reset, diff, export or delete named episodes.")


@app.command("list")
def list_episodes(
    world: WorldArgument, workspace: WorkspaceOption = HERE, as_json: JsonOption = False
) -> None:
    """List a world's named episodes.

    Archived ones end in `@N`. With `--json`: `{"episodes": [names]}`.
    """
    names = _shelf(workspace, world).names()
    if as_json:
        show_json({"episodes": names})
    elif names:
        show("\n".join(names))
    else:
        tell(f"{world} has no named episodes yet.")


@app.command()
def fork(
    world: WorldArgument,
    name: Annotated[str, typer.Argument(metavar="NAME", help="The copy's name.")],
    episode: EpisodeOption = MAIN,
    workspace: WorkspaceOption = HERE,
) -> None:
    """Copy an episode, with its past and its time, under a new name."""
    from worldfleet.build.loading import load

    _shelf(workspace, world).find(episode).close()
    with load(world, workspace=workspace).episode(episode) as opened, opened.fork(name):
        tell(f"Forked {episode} as {name}.")


@app.command()
def reset(world: WorldArgument, episode: EpisodeOption = MAIN, workspace: WorkspaceOption = HERE) -> None:
    """Take an episode back to how it began.

    Clients stay connected, and see the change at their next call.
    """
    from worldfleet.build.loading import load

    _shelf(workspace, world).find(episode).close()
    with load(world, workspace=workspace).episode(episode) as opened:
        opened.reset()
    tell(f"Reset {episode}.")


@app.command()
def diff(
    world: WorldArgument,
    episode: EpisodeOption = MAIN,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Show the net change of each row since an episode began.

    With `--json`: `{"changes": [{"service", "table", "op", "key", "before", "after", "reaction"}]}`.
    """
    from worldfleet.runtime.records import net_changes

    with closing(_shelf(workspace, world).find(episode)) as journal, journal.reading():
        changes = net_changes(journal)
    if as_json:
        show_json({"changes": [*map(asdict, changes)]})
    elif changes:
        show("\n".join(map(_describe, changes)))
    else:
        tell(f"Nothing has changed in {episode}.")


@app.command()
def export(
    world: WorldArgument,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The SQLite file to write.")],
    episode: EpisodeOption = MAIN,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    workspace: WorkspaceOption = HERE,
) -> None:
    """Write an episode's tables to a plain SQLite file."""
    from worldfleet.store import export as exporting

    with closing(_shelf(workspace, world).find(episode)) as journal, journal.reading():
        exporting.export(journal.base, journal.state, file, overwrite=force)
    tell(f"Wrote {file}.")


@app.command()
def delete(
    world: WorldArgument,
    episode: Annotated[str, typer.Option("--episode", metavar="ID", help="The named episode to delete.")],
    workspace: WorkspaceOption = HERE,
) -> None:
    """Delete an episode, even while clients are connected to it."""
    _shelf(workspace, world).delete(episode)
    tell(f"Deleted {episode}.")


def verify(
    world: WorldArgument,
    episode: Annotated[
        str | None,
        typer.Option("--episode", metavar="ID", help="The named episode. Default: `main`, if it exists."),
    ] = None,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Check an episode's journal, keys and invariants.

    It replays the journal, and runs each invariant's demonstration.
    A finding exits with 1. With `--json`: `{"ok", "episode", "findings": [{"kind", "message", "invariant",
    "rows"}], "notes", "replayed", "demonstrated"}`.
    """
    from worldfleet.build.loading import load

    loaded = load(world, workspace=workspace)
    if episode is None and MAIN in loaded.episodes():
        episode = MAIN
    report = loaded.verify(episode)
    if as_json:
        show_json({"ok": report.ok, "episode": episode, **asdict(report)})
    else:
        for finding in report.findings:
            show(finding.message)
            for row in finding.rows[:_ROWS_SHOWN]:
                show(f"  {_cells(row)}")
            if len(finding.rows) > _ROWS_SHOWN:
                show(f"  and {len(finding.rows) - _ROWS_SHOWN} more")
        for note in report.notes:
            show(f"note: {note}")
        clean = "clean as far as it could be checked" if report.notes else "clean"
        verdict = counted(len(report.findings), "finding") if report.findings else clean
        show(
            f"{world}, {f'episode {episode}' if episode else 'as seeded'}: {verdict}."
            f" {counted(report.replayed, 'call')} replayed;"
            f" {report.demonstrated} of {counted(len(loaded.invariants), 'invariant')} demonstrated."
        )
    if not report.ok:
        raise typer.Exit(1)


def _shelf(root: Path, world: str) -> "Shelf":
    """The world is not loaded, so its episodes can be rescued however it has been edited."""
    from worldfleet.formats.workspace import Workspace
    from worldfleet.runtime.program import home_of
    from worldfleet.store.shelf import Shelf

    workspace = Workspace(root.absolute())
    if world not in (folder.name for folder in workspace.state.glob("episodes/*")):
        home_of(workspace, world)
    return Shelf.of(workspace, world)


def _describe(change: "Change") -> str:
    before, after = change.before or {}, change.after or {}
    if change.op == "update":
        moved = [name for name in after if after[name] != before[name]]
        detail = ", ".join(f"{name}: {_value(before[name])} -> {_value(after[name])}" for name in moved)
    else:
        detail = _cells({name: value for name, value in after.items() if value not in (None, [], change.key)})
    sign = {"insert": "+", "update": "~", "delete": "-"}[change.op]
    maker = f" (by {change.reaction})" if change.reaction else ""
    return f"{sign} {change.service}.{change.table} {change.key}{maker}  {detail[:_WIDTH]}".rstrip()


def _cells(row: dict[str, Any]) -> str:
    return ", ".join(f"{name}: {_value(value)}" for name, value in row.items())


def _value(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=repr)
    return text if len(text) <= 60 else f"{text[:57]}..."
