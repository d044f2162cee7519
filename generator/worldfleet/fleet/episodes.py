"""The episodes that a server has open. Any thread may use them."""

import os
import threading
from collections import OrderedDict, deque
from collections.abc import Callable
from itertools import chain, islice
from time import monotonic

from worldfleet.fleet.address import MAIN
from worldfleet.fleet.errors import NotFound, TooMany
from worldfleet.formats.errors import BadInput
from worldfleet.runtime.episode import Episode, is_gone
from worldfleet.runtime.world import World

MAX_EPISODES = 100_000
IDLE_SECONDS = 3600.0
NAMED_PER_MINUTE = 1000
"""Each puts a copy of its base on the disk."""
MAX_OPEN = 2000
MOST_OPEN = min(os.sysconf("SC_OPEN_MAX") // 8, MAX_OPEN) if os.name == "posix" else MAX_OPEN
"""Named episodes. Each holds four files open, so the one that was opened first makes way."""


class Episodes:
    def __init__(self, world: World, most: int, idle_seconds: float) -> None:
        if most < 1 or not idle_seconds > 0:
            raise BadInput("the limits on episodes must be above 0", "give a larger number")
        self._world, self._most, self._idle_seconds = world, most, idle_seconds
        self._named: dict[str, Episode] = {}
        self._guests: dict[str, Episode] = {}
        self._sweep_at = 0
        self._unnamed: OrderedDict[str, tuple[Episode, float]] = OrderedDict()
        """With when each was last used, longest idle first."""
        self._namings: deque[float] = deque(maxlen=NAMED_PER_MINUTE)
        """When the latest named ones were asked for."""
        self._lock, self._opening = threading.Lock(), threading.Lock()

    def close(self) -> None:
        for episode in [*self._named.values(), *(episode for episode, _ in self._unnamed.values())]:
            episode.close()

    def ids(self) -> list[str]:
        with self._lock:
            self._expire()
            unnamed = [*self._guests, *self._unnamed]
        return [*self._world.episodes(), *unnamed]

    def in_memory(self, most: int) -> tuple[list[Episode], int]:
        """Those that were used last, and how many there are in all. This counts as no use of them."""
        with self._lock:
            self._expire()
            latest = chain(
                reversed(self._guests.values()), (one for one, _ in reversed(self._unnamed.values()))
            )
            return [*islice(latest, most)], len(self._guests) + len(self._unnamed)

    def peek(self, name: str) -> Episode | None:
        """The episode, if it is open already. This counts as a use, and never waits for long."""
        with self._lock:
            self._expire()
            if kept := self._unnamed.get(name):
                self._unnamed[name] = (kept[0], monotonic())
                self._unnamed.move_to_end(name)
                return kept[0]
        episode = self._guests.get(name) or self._named.get(name)
        return None if episode is None or is_gone(episode) else episode

    def get(self, name: str) -> Episode:
        """Of those that do not exist, only `main` is made."""
        if episode := self.peek(name):
            return episode
        if name != MAIN and name not in self._world.episodes():
            self._named.pop(name, None)
            # No suggestion: knowing an episode's id is what gives access to it.
            hint = "it may have expired or been deleted; make one with POST /api/episodes"
            raise NotFound(f'there is no episode "{name[:200]}"', hint)
        with self._opening:
            if not (episode := self.peek(name)):
                episode = self._world.episode(name)
                with self._lock:
                    self._hold(name, episode)
            return episode

    def add(self, make: Callable[[], Episode], name: str | None) -> str:
        """Keep a new episode, and give its id."""
        with self._lock:
            if name is None:
                self._check_room()
            else:
                self._count_naming()
        episode = make()
        with self._lock:
            if name is None:
                self._check_room()  # Others may have been made meanwhile.
                self._unnamed[episode.id] = (episode, monotonic())
            else:
                self._hold(name, episode)
        return episode.id

    def admit(self, episode: Episode) -> str:
        """Serve the caller's own episode, which stays theirs to close."""
        if episode.id not in self._world.episodes():
            with self._lock:
                self._guests[episode.id] = episode
                if len(self._guests) > self._sweep_at:
                    self._guests = {name: guest for name, guest in self._guests.items() if not is_gone(guest)}
                    self._sweep_at = 2 * len(self._guests)
        return episode.id

    def delete(self, name: str) -> None:
        with self._lock:
            self._expire()
            if self._unnamed.pop(name, None) or self._guests.pop(name, None):
                return
        if name not in self._world.episodes():
            raise NotFound(f'there is no episode "{name[:200]}"', "list them with GET /api/episodes")
        self._world.delete_episode(name)
        self._named.pop(name, None)

    def _check_room(self) -> None:
        self._expire()
        if len(self._unnamed) >= self._most:
            _, used = next(iter(self._unnamed.values()))
            raise TooMany(
                f"the fleet already holds {self._most:,} unnamed episodes",
                "delete those that you have finished with: DELETE /api/episodes/ID",
                used + self._idle_seconds - monotonic(),
            )

    def _count_naming(self) -> None:
        now = monotonic()
        if len(self._namings) == NAMED_PER_MINUTE and (left := self._namings[0] + 60 - now) > 0:
            raise TooMany(
                f"{NAMED_PER_MINUTE:,} named episodes were asked for within a minute",
                "leave the name out, for an episode in memory; or try again later",
                left,
            )
        self._namings.append(now)

    def _hold(self, name: str, episode: Episode) -> None:
        self._named[name] = episode
        if len(self._named) > MOST_OPEN:
            self._named.pop(next(iter(self._named)), None)

    def _expire(self) -> None:
        # They are dropped and not closed, since a call may still be running in one.
        oldest = monotonic() - self._idle_seconds
        while self._unnamed and self._unnamed[name := next(iter(self._unnamed))][1] < oldest:
            del self._unnamed[name]
