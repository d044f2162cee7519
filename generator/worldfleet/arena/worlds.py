"""Finding the world that each task was proven on."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from worldfleet.build.loading import load
from worldfleet.build.pool import Pool
from worldfleet.formats.errors import BadInput
from worldfleet.formats.run import TASKS
from worldfleet.formats.task import Task
from worldfleet.formats.workspace import Workspace
from worldfleet.runtime.world import World
from worldfleet.tasks.kept import proven_on
from worldfleet.tasks.shipping import Shipment, ship


def task_file(path: Path) -> Path:
    """The file, or that of the exported set in the folder."""
    return path / TASKS if path.is_dir() else path


def home_among(roots: Sequence[Path], world: str) -> Path:
    """The first that holds `world`, or else the first."""
    return next((root for root in roots if world in _names(Workspace(root))), roots[0])


class Worlds:
    """Looks in the workspace, then beside the tasks, then among the built-ins, for the right digest."""

    def __init__(self, workspace: Path, beside: Path) -> None:
        self._found: dict[tuple[str, str], World] = {}
        self._names = {root: _names(Workspace(root)) for root in (workspace, beside)}
        self._builtin = _names(Workspace.builtin())
        self._ship = cache(ship)

    def check(self, tasks: Iterable[Task]) -> None:
        """Raises `BadInput` now, and not halfway through a run."""
        for task in tasks:
            self.of(task)

    def of(self, task: Task) -> World:
        key = task.world, task.world_digest
        if key not in self._found:
            self._found[key] = self._find(task)
        return self._found[key]

    def shipped(self, task: Task, pool: Pool) -> Shipment:
        """Its world, for the pool's jobs."""
        return self._ship(pool, self.of(task).workspace(), task.world, task.setup.now)

    def _find(self, task: Task) -> World:
        roots = [root for root, names in self._names.items() if task.world in names]
        if task.world in self._builtin:
            # A workspace that lacks the name gives the built-in, and keeps its cache.
            roots += [root for root in self._names if root not in roots][:1]
        if not roots:
            places = " or in ".join(dict.fromkeys(str(root.absolute()) for root in self._names))
            hint = "name its folder with --workspace, or keep the tasks in that folder"
            raise BadInput(f'task {task.id}: there is no world "{task.world}" in {places}', hint)
        faults = []
        for root in roots:
            try:
                world = load(task.world, workspace=root)
            except BadInput as error:
                faults.append(error)
            else:
                if fitting := proven_on(world, task):
                    return fitting
        raise next(iter(faults), None) or BadInput(
            f'task {task.id}: it was made for another version of the world "{task.world}"',
            "use the world that it was exported with, or prove it again: worldfleet taskset prove FILE",
        )


def _names(workspace: Workspace) -> set[str]:
    return {*workspace.manifests(), *workspace.services()}
