"""How a job names its world: by the workspace, or with a copy where workers cannot read that."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from worldfleet.build.files import write_files
from worldfleet.build.pool import Pool
from worldfleet.formats.errors import BadInput
from worldfleet.formats.workspace import Workspace
from worldfleet.runtime.frozen import freeze
from worldfleet.runtime.recipe import parse_time
from worldfleet.runtime.world import World
from worldfleet.tasks.digest import world_digest
from worldfleet.tasks.sets.exporting import files_of

_KEPT = 8
"""How many copies a worker keeps open. A model's attempts at several worlds take turns."""


@dataclass(frozen=True)
class _InPlace:
    workspace: Workspace
    name: str

    def open(self) -> World:
        if _loaded(self).outdated():
            _loaded.cache_clear()
        return _loaded(self)


@dataclass(frozen=True)
class _Copy:
    name: str
    digest: str
    times: frozenset[int]
    """Those at which its episodes start."""
    fetch: Callable[[], Mapping[str, bytes]] = field(compare=False)

    def open(self) -> World:
        return _unpacked(self)


Shipment = _InPlace | _Copy


def ship(pool: Pool, workspace: Workspace, name: str, now: str | None = None) -> Shipment:
    """For episodes that start at the world's own time, or at `now`. A worker opens it once."""
    if not pool.is_remote:
        return _InPlace(workspace, name)
    world = World.load(workspace, name)
    recipe = world.program.recipe
    times = frozenset([recipe.now])
    with suppress(BadInput):  # What is no time is an error of its task alone, when that starts.
        times |= {parse_time(now, "now")} if now else set()
    files = files_of([world])
    with TemporaryDirectory() as folder:
        bases = Workspace(Path(folder)).frozen
        freeze(bases, name, recipe.digest, {time: recipe.base(time) for time in times})
        files |= {f"{bases.name}/{path.name}": path.read_bytes() for path in bases.iterdir()}
    return _Copy(name, world_digest(world), times, pool.share(files))


@lru_cache(maxsize=1)
def _loaded(place: _InPlace) -> World:
    return World.load(place.workspace, place.name)


@lru_cache(maxsize=_KEPT)
def _unpacked(copy: _Copy) -> World:
    """A worker may be killed at any time, so the files go as soon as they are read."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        write_files(Path(folder), copy.fetch())
        world = World.load(Workspace(Path(folder)), copy.name)
        for time in copy.times:
            world.program.recipe.base(time)
    return world
