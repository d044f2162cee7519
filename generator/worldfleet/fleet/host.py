"""A world as its transports see it: always up to date, with its open episodes. Any thread may use it."""

import threading
from contextlib import ExitStack
from typing import Any, Self

from worldfleet.fleet.address import MAIN, Address
from worldfleet.fleet.instructions import instructions
from worldfleet.fleet.naming import served_tools
from worldfleet.formats.errors import BadInput, WorldfleetError, suggest
from worldfleet.runtime.episode import Episode, Result
from worldfleet.runtime.world import Tool, World


class NotFound(BadInput):
    """A client asked for an episode, a service or a tool that is not there."""


class Host:
    def __init__(self, world: World) -> None:
        self._world = world
        self._episodes: dict[str, Episode] = {}
        self._own_episodes = ExitStack()
        self._views: dict[tuple[str | None, bool], dict[str, Tool]] = {}
        self._viewed = world.program
        self._stale = False
        self._reloading, self._opening = threading.RLock(), threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._own_episodes.close()

    def current(self) -> World:
        """The world, after taking up any edits. Until a broken one is mended, nothing is served."""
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
        return self._world

    def name(self, address: Address) -> str:
        return address.service or self._world.name

    def is_open(self, address: Address) -> bool:
        """Whether `open` can be skipped. This never blocks."""
        return address.episode in self._episodes and address.service in (None, *self._world.services)

    def open(self, address: Address) -> Episode:
        """The episode at `address`. Of those that do not exist, only `main` is made."""
        self._check_service(self.current(), address)
        return self._episode(address.episode)

    def create_episode(self, name: str | None = None) -> str:
        """The id of a new episode in memory; or of the named one, which is made if need be."""
        world = self.current()
        with self._opening:
            return self._keep(world.episode(name)).id

    def admit(self, episode: Episode) -> str:
        """Serve the caller's own episode, which stays theirs to close."""
        if episode.id not in self._world.episodes():
            self._episodes[episode.id] = episode
        return episode.id

    def tools(self, address: Address) -> dict[str, Tool]:
        with self._reloading:
            world, view = self.current(), (address.service, address.portable)
            self._check_service(world, address)
            if world.program is not self._viewed:
                self._views, self._viewed = {}, world.program
            if view not in self._views:
                self._views[view] = served_tools(world, address.service, strict=address.portable)
            return self._views[view]

    def instructions(self, address: Address) -> str:
        return instructions(self._world, self.open(address), address.service)

    def call(self, address: Address, name: str, arguments: dict[str, Any]) -> Result:
        tools = self.tools(address)
        if name not in tools:
            raise NotFound(f'{self.name(address)} has no tool "{name[:200]}"', suggest(name[:200], tools))
        return self._episode(address.episode).call(tools[name].service, tools[name].name, arguments)

    def _episode(self, name: str) -> Episode:
        if episode := self._episodes.get(name):
            return episode
        if name != MAIN and ("@" in name or name not in self._world.episodes()):
            # No suggestion: knowing an episode's id is what gives access to it.
            raise NotFound(f'there is no episode "{name[:200]}"', "make one with POST /api/episodes")
        with self._opening:
            return self._episodes.get(name) or self._keep(self._world.episode(name))

    def _keep(self, episode: Episode) -> Episode:
        self._episodes[episode.id] = self._own_episodes.enter_context(episode)
        return episode

    @staticmethod
    def _check_service(world: World, address: Address) -> None:
        if address.service is not None and address.service not in world.services:
            service = address.service[:200]
            raise NotFound(f'{world.name} has no service "{service}"', suggest(service, world.services))
