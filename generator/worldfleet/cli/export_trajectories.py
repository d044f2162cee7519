"""`worldfleet export-trajectories`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption, check_writable
from worldfleet.cli.output import show, show_json
from worldfleet.formats.counting import counted
from worldfleet.formats.errors import BadInput


def export_trajectories(
    folders: Annotated[
        list[Path], typer.Argument(metavar="RUN...", help="Folders that `worldfleet eval` wrote.")
    ],
    out: Annotated[Path, typer.Option("--out", metavar="FILE", help="Where to write them, as JSON Lines.")],
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Export the attempts that passed, for fine-tuning.

    Each is one conversation, for `train --examples` or another trainer. With `--json`: `{"conversations",
    "attempts"}`.
    """
    from worldfleet.arena.examples import example_of, is_exemplary
    from worldfleet.arena.worlds import Worlds
    from worldfleet.formats.run import Run
    from worldfleet.formats.task import read_tasks
    from worldfleet.formats.writing import write_whole

    runs = [Run.read(folder) for folder in folders]
    if out.resolve().parent in [folder.resolve() for folder in folders]:
        raise BadInput(f"--out {out}: is within the run", "write to another folder")
    check_writable(out)
    lines, attempts = [], 0
    for run in runs:
        tasks = {task.id: task for task in read_tasks(run.tasks_path)}
        worlds = Worlds(workspace, run.source)
        for one in run.trajectories():
            attempts += 1
            if is_exemplary(one) and (task := tasks.get(one.task)):
                lines.append(json.dumps(example_of(one, task, worlds.of(task))) + "\n")
    if not lines:
        hint = "to export the tasks' own solutions, give a run of: worldfleet eval TASKS --agent reference"
        raise BadInput("no attempt passed", hint)
    write_whole(out, "".join(lines))
    if as_json:
        show_json({"conversations": len(lines), "attempts": attempts})
    else:
        show(f"Wrote {counted(len(lines), 'conversation')} to {out}, of {counted(attempts, 'attempt')}")
