"""Copies of the worlds that tasks were proven on, so that no upgrade orphans a task.

Another release, or another Faker, may seed other rows, and a built-in's code may have been mended. The copy
stands in for those changes only: after the user's own edit, a task no longer fits.
"""

import logging
import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from worldfleet.formats.errors import BadInput
from worldfleet.formats.task import Task
from worldfleet.formats.workspace import Workspace
from worldfleet.runtime.world import World
from worldfleet.tasks.digest import behaviour, world_digest

_log = logging.getLogger("worldfleet")


def keep_worlds(tasks: Sequence[Task], load: Callable[[str], World]) -> None:
    """For tasks that were just proven. They are good without the copies, so a failure is only a warning."""
    from worldfleet.tasks.sets.exporting import freeze_starts, write_worlds  # Serving needs neither.

    by_world: dict[str, list[Task]] = {}
    for task in tasks:
        by_world.setdefault(task.world, []).append(task)
    for name, own in by_world.items():
        try:
            world = load(name)
            if (place := _place(world, world_digest(world))).root.is_dir():
                freeze_starts(place, world, own)
            else:
                write_worlds({name: world}, own, place.root)
        except (BadInput, OSError) as error:
            _log.warning('No copy of "%s" was kept, so an upgrade may outdate its tasks: %s', name, error)


def proven_on(world: World, task: Task) -> World | None:
    """`world`, or else the copy of it that the task fits, if only the release has changed since."""
    if task.world_digest == world_digest(world):
        return world
    if task.world != world.name or not re.fullmatch(r"[0-9a-f]{32}", task.world_digest):
        return None
    try:
        place = _place(world, task.world_digest)
    except BadInput:  # A world on trial has no workspace.
        return None
    if not place.root.is_dir() or world_digest(kept := _load(place, world.name)) != task.world_digest:
        return None
    then, now = kept.program, world.program
    if _is_built_in(world):
        return kept if then.manifest.rounds == now.manifest.rounds else None
    return kept if (then.recipe.digest, behaviour(then)) == (now.recipe.digest, behaviour(now)) else None


def _place(world: World, digest: str) -> Workspace:
    return Workspace(world.workspace().state / "worlds" / f"{world.name}.{digest}")


_load = lru_cache(maxsize=16)(World.load)


def _is_built_in(world: World) -> bool:
    """Whether its services were read from anywhere but its workspace."""
    own = world.workspace().service_folder(world.program.recipe.drafts[0].name)
    return str(own / "spec.json") not in world.program.stamps
