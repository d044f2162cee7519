"""What has happened in an episode, and the state that it led to."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Literal, NamedTuple

from worldfleet.store.base import Base
from worldfleet.store.state import Delta, State

Outcome = Literal["ok", "refused", "fault"]


class Entry(NamedTuple):
    kind: Literal["call", "arrange", "advance"]
    time: int
    """On the episode's clock, in seconds since 1970."""
    service: str = ""
    tool: str = ""
    arguments: str = "{}"
    """As JSON."""
    outcome: Outcome = "ok"
    error: str | None = None
    result: str | None = None
    """As JSON, unless it was too long to keep."""
    code: str = ""
    """A digest of the code that ran."""
    deltas: Sequence[Delta] = ()
    """In order: the tool's own, and then each reaction's."""
    reactions: Sequence[str | None] = ()
    """The reaction that made each delta; empty if none made any."""
    counters: Mapping[str, int] = {}
    """Those that moved, with their new values."""


_NO_LOCK = nullcontext()


class History:
    """Lives in memory. `Journal` is the kind that lives on disk."""

    def __init__(self, base: Base, start: State) -> None:
        self.base = base
        self.start = start
        """Where the episode began, and where a reset leads. It never changes."""
        self.state = start.copy()
        self._entries: list[Entry] = []
        self._resets = 0

    @property
    def deleted(self) -> bool:
        return False

    @property
    def extent(self) -> tuple[str, int]:
        """Its era, and how many entries it has. Within one era, entries are only ever added."""
        return str(self._resets), len(self._entries)

    def reading(self) -> AbstractContextManager[None]:
        """Within this, `state` and `entries` are current and agree."""
        return _NO_LOCK

    def writing(self) -> AbstractContextManager[None]:
        """The same, and nobody else writes. It must enclose `append` and `reset`."""
        return _NO_LOCK

    def append(self, entry: Entry) -> None:
        """Once this returns, the entry is kept. The caller then applies it to `state`."""
        self._entries.append(entry)

    def entries(self, skip: int = 0) -> list[Entry]:
        return self._entries[skip:]

    def alterations(self) -> list[str]:
        """Signs that the entries are not as they were written."""
        return []

    def reset(self) -> None:
        self.state, self._entries = self.start.copy(), []
        self._resets += 1

    def fork(self, after: int | None = None) -> "History":
        """A copy in memory, as it is now or as it was `after` that many entries."""
        twin = History(self.base, self.start)
        if after is None:
            twin.state, twin._entries = self.state.copy(), self.entries()
        else:
            twin._entries = self.entries()[:after]
            for entry in twin._entries:
                twin.state.apply(entry.deltas, entry.counters)
        return twin

    def close(self) -> None:
        self.state, self._entries = self.start, []
