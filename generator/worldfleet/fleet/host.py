"""A world as its transports see it: always up to date, with its open episodes. Any thread may use it."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from math import inf
from time import monotonic
from typing import Any, Self
from weakref import WeakKeyDictionary

from worldfleet.fleet.address import Address
from worldfleet.fleet.episodes import IDLE_SECONDS, MAX_EPISODES, Episodes
from worldfleet.fleet.errors import NotFound
from worldfleet.fleet.instructions import instructions
from worldfleet.fleet.naming import served_tools
from worldfleet.formats.errors import WorldfleetError, suggest
from worldfleet.formats.manifest import Policy
from worldfleet.formats.task import Task
from worldfleet.runtime.episode import Episode, Result, attempt
from worldfleet.runtime.program import Program
from worldfleet.runtime.wiring import handbook
from worldfleet.runtime.world import Tool, World
from worldfleet.store.budget import Budget, Postponed
from worldfleet.store.journal import Deleted
from worldfleet.tasks.episode import TaskEpisode

_Views = dict[tuple[str | None, bool], dict[str, Tool]]


class Host:
    def __init__(
        self,
        world: World,
        max_episodes: int = MAX_EPISODES,
        idle_seconds: float = IDLE_SECONDS,
        tasks: Sequence[Task] = (),
    ) -> None:
        self._world = world
        self.tasks = {task.id: task for task in tasks}
        self.episodes = Episodes(world, max_episodes, idle_seconds)
        self._views: tuple[Program, _Views] = (world.program, {})
        self._task_views: WeakKeyDictionary[Episode, _Views] = WeakKeyDictionary()
        self._stale, self._looked = False, -inf
        self._reloading = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.episodes.close()

    def current(self, waits: bool = True, since: float = inf) -> World:
        """The world, after taking up any edits. Until a broken one is mended, nothing is served.

        A look at the files that began after `since`, on the monotonic clock, is not repeated.
        """
        if self._looked <= since:
            now = monotonic()
            # In this order, a reload that another thread has begun is never missed.
            if self._world.outdated() or self._stale:
                if not waits:
                    raise Postponed
                self._reload()
            self._looked = now
        return self._world

    def _reload(self) -> None:
        with self._reloading:
            if self._stale or self._world.outdated():
                self._stale = True
                try:
                    self._world.reload()
                except (WorldfleetError, OSError) as error:
                    raise WorldfleetError(
                        f"an edit to {self._world.name} cannot be served: {error}"
                    ) from None
                self._stale = False

    def name(self, address: Address) -> str:
        return address.service or self._world.name

    def is_open(self, address: Address) -> bool:
        """Whether `open` can be skipped. This never blocks."""
        served = address.service is None or address.service in self._world.program.toolboxes
        return served and "@" not in address.episode and bool(self.episodes.peek(address.episode))

    def open(self, address: Address) -> Episode:
        """The episode at `address`. Of those that do not exist, only `main` is made."""
        self._check_service(self.current(), address)
        if "@" in address.episode:
            raise NotFound(
                f'there is no episode "{address.episode[:200]}" to serve', "archived ones are not served"
            )
        return self.episodes.get(address.episode)

    def create_episode(self, name: str) -> None:
        """Open the named episode, which is made if need be."""
        self.episodes.add(lambda: self.current().episode(name), name)

    def tools(self, address: Address) -> dict[str, Tool]:
        return self._tools(self.current(), address, self.episodes.peek(address.episode))

    def _tools(self, world: World, address: Address, episode: Episode | None) -> dict[str, Tool]:
        self._check_service(world, address)
        program, views = self._views
        if isinstance(episode, TaskEpisode):
            views = self._task_views.setdefault(episode, {})
        elif world.program is not program:
            self._views = (world.program, views := {})
        if (view := (address.service, address.portable)) not in views:
            shown = episode.tools() if isinstance(episode, TaskEpisode) else None
            views[view] = served_tools(world, address.service, strict=address.portable, shown=shown)
        return views[view]

    def instructions(self, address: Address) -> str:
        return instructions(self._world, self.open(address), address.service)

    def call(
        self,
        address: Address,
        name: str,
        arguments: dict[str, Any],
        haste: Budget | None = None,
        *,
        since: float = inf,
    ) -> Result:
        """Raises `Postponed` if it cannot be made within `haste`. `since` is when it was asked for."""
        waits = not haste or haste.waits
        world, episode = self.current(waits, since), self.episodes.peek(address.episode)
        tools = self._tools(world, address, episode)
        if name not in tools:
            raise NotFound(f'{self.name(address)} has no tool "{name[:200]}"', suggest(name[:200], tools))
        tool = tools[name]
        if episode:
            with suppress(Deleted):  # Just now, and before the call began.
                return attempt(episode, tool.service, tool.name, arguments, haste)
        if not waits:
            raise Postponed
        return attempt(self.episodes.get(address.episode), tool.service, tool.name, arguments, haste)

    def policies(self, address: Address) -> list[Policy]:
        """Those that are served at `address` as resources."""
        return self.current().policies if address.service in (None, handbook.NAME) else []

    @staticmethod
    def _check_service(world: World, address: Address) -> None:
        if address.service is not None and address.service not in world.program.toolboxes:
            service = address.service[:200]
            raise NotFound(f'{world.name} has no service "{service}"', suggest(service, world.services))
