"""Finding and listing episodes, in ways that change none of them."""

from contextlib import closing
from typing import Any

from worldfleet.fleet.address import MAIN
from worldfleet.fleet.errors import NotFound
from worldfleet.fleet.host import Host
from worldfleet.formats.errors import BadInput, WorldfleetError
from worldfleet.runtime.episode import Episode, is_gone
from worldfleet.runtime.past import Snapshot
from worldfleet.runtime.world import World
from worldfleet.tasks.episode import TaskEpisode

_LISTED = 100
"""Of each kind. A training run keeps many thousands in memory."""


def look_at(host: Host, name: str) -> Episode:
    world = host.current()
    if episode := host.episodes.peek(name):
        return episode
    if name != MAIN and "@" not in name and name in world.episodes():
        with closing(world.shelf().find(name)) as journal:
            if journal.origin.recipe != world.program.recipe.digest:
                hint = "its next call archives it and starts afresh; `worldfleet episode export` reads it now"
                raise BadInput(f'the episode "{name}" began before the schema or the seed changed', hint)
    try:
        return host.episodes.get(name)
    except NotFound as error:
        raise NotFound(error.message, "it was deleted, or lived in memory and has ended") from None


def names(host: Host) -> dict[str, list[str]]:
    """The latest in memory come in an order that using them does not alter."""
    return {
        "disk": sorted(host.current().episodes(), key=lambda name: name != MAIN)[:_LISTED],
        "memory": sorted(episode.id for episode in host.episodes.in_memory(_LISTED)[0]),
    }


def listing(host: Host) -> dict[str, Any]:
    world, (latest, in_memory) = host.current(), host.episodes.in_memory(_LISTED)
    items = [_on_disk(world, name) for name in names(host)["disk"]]
    for episode in sorted(latest, key=lambda episode: episode.id):
        task = episode.task.id if isinstance(episode, TaskEpisode) else None
        if not is_gone(episode):
            items.append(
                {"id": episode.id, "on_disk": False, "steps": Snapshot.of(episode).steps, "task": task}
            )
    return {"items": items, "total": len(world.episodes()) + in_memory}


def _on_disk(world: World, name: str) -> dict[str, Any]:
    try:
        with closing(world.shelf().find(name)) as journal:
            return {"id": name, "on_disk": True, "steps": journal.extent[1]}
    except WorldfleetError as error:
        return {"id": name, "on_disk": True, "problem": error.line}
