"""`worldfleet taskset`: proving, splitting, comparing and exporting task files."""

import shlex
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption, check_writable
from worldfleet.cli.output import show, show_json
from worldfleet.formats.counting import counted
from worldfleet.formats.errors import BadInput

if TYPE_CHECKING:
    from worldfleet.formats.task import Task
    from worldfleet.tasks.sets.leakage import Leakage

app = typer.Typer(help="Prove, split, check for leakage or export tasks.", rich_markup_mode=None)

_SET = "A task file, or the folder of an exported set."
_SHOWN = 5

ByOption = Annotated[
    Literal["world", "pattern"],
    typer.Option(
        "--by",
        metavar="WHAT",
        help="What is held out. `world`: worlds, services and sequences of tools. `pattern`: only the last.",
    ),
]


@app.command()
def prove(
    source: Annotated[
        Path,
        typer.Argument(metavar="TASKS", help="Tasks that you wrote, in YAML; or a task file to prove again."),
    ],
    out: Annotated[
        Path | None,
        typer.Option("--out", metavar="FILE", help="Where to write those that hold, as JSON Lines."),
    ] = None,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Give your own tasks the proof, or prove a task file again on today's worlds.

    It exits with 1 if any is rejected. With `--json`: `{"proven": [ids], "rejected": [{"line", "task",
    "reason", "detail", "remedy"}]}`.
    """
    from worldfleet.arena.worlds import home_among, task_file
    from worldfleet.build.loading import load
    from worldfleet.cli.verdicts import progress_bar
    from worldfleet.formats.task import write_tasks
    from worldfleet.runtime.world import World
    from worldfleet.tasks.kept import keep_worlds
    from worldfleet.tasks.sets.proving import prove_file

    def world(name: str) -> World:
        return load(name, workspace=home_among([workspace, file.parent], name))

    file = task_file(source)
    if out:
        _check_outputs(file, out)
    with progress_bar("proving") as progress:
        proven, findings = prove_file(file, world, progress)
    if out and proven:
        write_tasks(out, proven)
        keep_worlds(proven, world)
    if as_json:
        show_json({"proven": [task.id for task in proven], "rejected": [*map(asdict, findings)]})
    else:
        for one in findings:
            show(f"{file}:{one.line}: task {one.task}: {one.reason}{': ' * bool(one.detail)}{one.detail}")
            if one.remedy:
                show(f"  {one.remedy}")
        kept = f"Wrote them to {out}" if out else "To keep them, give --out FILE"
        total = counted(len(proven) + len(findings), "task")
        show(f"Proved {len(proven):,} of {total}. {kept if proven else 'Nothing was written.'}")
    raise typer.Exit(int(bool(findings)))


@app.command()
def split(
    source: Annotated[Path, typer.Argument(metavar="TASKS", help=_SET)],
    train: Annotated[Path, typer.Option("--train", metavar="FILE", help="Where to write the training set.")],
    test: Annotated[Path, typer.Option("--test", metavar="FILE", help="Where to write the test set.")],
    share: Annotated[
        float, typer.Option("--test-share", metavar="SHARE", help="About how much of it is for testing.")
    ] = 0.2,
    by: ByOption = "world",
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="Varies the split.")] = 0,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Divide tasks into a training set and a test set that share nothing.

    With `--json`: `{"train", "test"}`, each `{"tasks", "worlds"}`, and `"dropped": {id: reason}`.
    """
    from worldfleet.arena.worlds import task_file
    from worldfleet.formats.task import read_tasks, write_tasks
    from worldfleet.tasks.sets import splitting

    if not 0 < share < 1:
        raise BadInput(f"--test-share {share:g}: is not between 0 and 1", "a fifth is 0.2")
    tasks = read_tasks(file := task_file(source))
    _check_outputs(file, train, test)
    try:
        result = splitting.split(tasks, share, by, seed)
    except BadInput as error:
        raise BadInput(f"{file}: {error.message}", error.hint) from None
    sides = {"train": (train, result.train), "test": (test, result.test)}
    for path, own in sides.values():
        write_tasks(path, own)
    if as_json:
        sizes = {side: {"tasks": len(own), "worlds": _worlds(own)} for side, (_, own) in sides.items()}
        show_json(sizes | {"dropped": result.dropped})
        return
    for path, own in sides.values():
        show(f"Wrote {counted(len(own), 'task')} to {path}, of {_some(_worlds(own))}")
    show(f"Dropped {counted(len(result.dropped), 'task')}")
    for reason, number in Counter(result.dropped.values()).most_common():
        show(f"  {number:,}: {reason}")


@app.command()
def leakage(
    first: Annotated[Path, typer.Argument(metavar="A", help=_SET)],
    second: Annotated[Path, typer.Argument(metavar="B", help="Another.")],
    by: ByOption = "world",
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Find what two task sets share, and exit with 1 if they leak.

    With `--json`: `"leaks"`; `"worlds"`, `"services"` and `"patterns"`, each `[{"name", "first": [ids],
    "second": [ids]}]`; and `"instructions": [{"first", "second", "similarity"}]`.
    """
    from worldfleet.arena.worlds import task_file
    from worldfleet.formats.task import read_tasks
    from worldfleet.tasks.sets import leakage as leaks

    found = leaks.leakage(read_tasks(task_file(first)), read_tasks(task_file(second)))
    if as_json:
        show_json({"leaks": found.leaks(by), **asdict(found)})
    else:
        show(f"{first} and {second} {'leak' if found.leaks(by) else 'do not leak'}. They share:")
        _show_leakage(found, " (allowed)" * (by == "pattern"))
    raise typer.Exit(int(found.leaks(by)))


@app.command()
def export(
    source: Annotated[Path, typer.Argument(metavar="TASKS", help=_SET)],
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="A new or empty folder.")],
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Write tasks with their worlds and starting rows, to run on another machine.

    With `--json`: `{"folder", "tasks", "worlds"}`.
    """
    from worldfleet.arena.worlds import Worlds, task_file
    from worldfleet.formats.task import read_tasks
    from worldfleet.tasks.sets import exporting

    tasks = read_tasks(file := task_file(source))
    exporting.export(tasks, Worlds(workspace, file.parent).of, out)
    if as_json:
        show_json({"folder": str(out), "tasks": len(tasks), "worlds": _worlds(tasks)})
    else:
        show(f"Wrote {counted(len(tasks), 'task')} to {out}, with {_some(_worlds(tasks))}")
        show(f"Check it anywhere: worldfleet eval {shlex.quote(str(task_file(out)))} --agent reference")


def _check_outputs(source: Path, *outputs: Path) -> None:
    taken = {source.resolve()}
    for path in outputs:
        if path.resolve() in taken:
            raise BadInput(f"{path}: is named twice, and tasks would be lost", "write to another file")
        taken.add(path.resolve())
        check_writable(path)


def _show_leakage(found: "Leakage", allowed: str) -> None:
    rows = {
        "worlds": [one.name for one in found.worlds],
        "services": [one.name for one in found.services],
        "patterns": [f"{one.first[0]} and {one.second[0]}" for one in found.patterns],
        "instructions": [
            f"{one.first} and {one.second} ({one.similarity:.0%})" for one in found.instructions
        ],
    }
    for kind, names in rows.items():
        note = allowed if kind in ("worlds", "services") else ""
        show(f"  {kind:13} {f'{len(names):,}{note}: {_some(names)}' if names else 'none'}")


def _worlds(tasks: "list[Task]") -> list[str]:
    return sorted({task.world for task in tasks})


def _some(names: list[str]) -> str:
    more = len(names) - _SHOWN
    return ", ".join(names[:_SHOWN]) + (f", and {more:,} more" if more > 0 else "")
