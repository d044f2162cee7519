"""Writes a task set with all that it needs to run elsewhere: its worlds' files, and their starting rows."""

import shutil
import sqlite3
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from worldfleet.build.files import write_files
from worldfleet.formats.documents import read_text
from worldfleet.formats.errors import BadInput
from worldfleet.formats.manifest import Manifest
from worldfleet.formats.run import TASKS
from worldfleet.formats.task import Task, write_tasks
from worldfleet.formats.workspace import Draft, Workspace
from worldfleet.runtime.frozen import freeze
from worldfleet.runtime.recipe import parse_time
from worldfleet.runtime.world import World
from worldfleet.tasks.digest import world_digest

_BESIDE = ("report.json", "generated.json", "server.py")
_APART = "export the tasks of each on their own"


def export(tasks: Sequence[Task], world_of: Callable[[Task], World], out: Path) -> None:
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise BadInput(f"--out {out}: exists already", "name a new or empty folder")
    worlds: dict[str, World] = {}
    for task in tasks:
        if worlds.setdefault(task.world, world_of(task)) is not world_of(task):
            raise BadInput(f'the tasks are for two versions of "{task.world}"', _APART)
    write_worlds(worlds, tasks, out, with_tasks=True)


def write_worlds(
    worlds: Mapping[str, World], tasks: Sequence[Task], out: Path, *, with_tasks: bool = False
) -> None:
    """A workspace in which `tasks` can start. It appears whole, or not at all."""
    files, out = files_of(list(worlds.values())), out.resolve()
    draft = Workspace(out.with_name(f".{uuid.uuid4().hex}"))
    try:
        write_files(draft.root, files)
        for name, world in worlds.items():
            freeze_starts(draft, world, [task for task in tasks if task.world == name])
        if with_tasks:
            write_tasks(draft.root / TASKS, tasks)
        shutil.rmtree(draft.state, ignore_errors=True)
        if out.exists():  # It may be someone's current folder, so it stays.
            for entry in list(draft.root.iterdir()):
                entry.rename(out / entry.name)
        else:
            draft.root.rename(out)
    finally:
        shutil.rmtree(draft.root, ignore_errors=True)


def freeze_starts(folder: Workspace, world: World, tasks: Sequence[Task]) -> None:
    recipe = world.program.recipe
    times = {recipe.now, *(parse_time(task.setup.now, f"task {task.id}") for task in tasks if task.setup.now)}
    try:
        freeze(folder.frozen, world.name, recipe.digest, {now: recipe.base(now) for now in times})
    except sqlite3.Error as error:
        raise BadInput(
            f"the rows of {world.name} cannot be written: {error}", "check that there is room"
        ) from None
    copy = World.load(folder, world.name)
    if (world_digest(copy), copy.program.recipe.digest) != (world_digest(world), recipe.digest):
        raise BadInput(f'the copy of "{world.name}" differs from it', "export again, while nothing edits it")


def files_of(worlds: Sequence[World]) -> dict[str, bytes]:
    """A workspace that holds just these worlds."""
    files: dict[str, str] = {}
    users: dict[str, tuple[str, str]] = {}
    for world in worlds:
        # Written anew, so that it needs no world that it extends.
        if (manifest := world.program.manifest) != Manifest(services=[world.name]):
            files[f"manifests/{world.name}.yaml"] = manifest.to_yaml()
        for draft in world.program.recipe.drafts:
            user, digest = users.setdefault(draft.name, (world.name, draft.digest))
            if digest != draft.digest:
                message = f'"{user}" and "{world.name}" have different services called "{draft.name}"'
                raise BadInput(message, _APART)
            files |= {**draft.files, **dict(_beside(draft, world.workspace()))}
    return {path: text.encode() for path, text in files.items()}


def _beside(draft: Draft, workspace: Workspace) -> Iterator[tuple[str, str]]:
    """The files of a service that its draft leaves out."""
    for home in workspace, Workspace.builtin():
        with suppress(BadInput):
            if Draft.read(home, draft.name).digest == draft.digest:
                paths = (home.service_folder(draft.name) / name for name in _BESIDE)
                yield from ((draft.path(path.name), read_text(path)) for path in paths if path.is_file())
                return
