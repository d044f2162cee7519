"""What has happened in an episode, and the state that it led to."""

import pickle
import zlib
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from typing import Any, Literal, NamedTuple

from worldfleet.store.base import Base
from worldfleet.store.state import Delta, State, weight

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
_ENTRY = 500
"""Roughly the bytes that an entry takes, beside its text."""
_LARGEST_PACKED = 1 << 20
_CHUNK = 16
"""Fewer entries than this compress badly, so they are packed again with those that follow."""


class History:
    """Lives in memory. `Journal` is the kind that lives on disk."""

    archived = False
    is_sound = True
    """Whether its state matched its checksum. Only `auditing` goes on if not."""

    def __init__(self, base: Base, start: State) -> None:
        self.base = base
        self.start = start
        """Where the episode began, and where a reset leads. It never changes."""
        self.state = start.copy()
        self.size = 0
        """Roughly the bytes of its entries in memory, as if none were packed."""
        self._entries: list[Entry] = []
        self._chunks: tuple[tuple[int, bytes], ...] = ()
        """The packed entries, which come before `_entries`, with how many are in each chunk."""
        self._packed_state = b""
        self._resets = 0

    @cached_property
    def state(self) -> State:
        """This runs only after `pack`."""
        state: State = _unpacked(self._packed_state)
        return state

    @property
    def deleted(self) -> bool:
        return False

    @property
    def extent(self) -> tuple[str, int]:
        """Its era, and how many entries it has. Within one era, entries are only ever added."""
        return str(self._resets), sum(count for count, _ in self._chunks) + len(self._entries)

    def reading(self) -> AbstractContextManager[None]:
        """Within this, `state` and `entries` are current and agree."""
        return _NO_LOCK

    def auditing(self) -> AbstractContextManager[None]:
        """The same, but what was altered is given as it is, for the caller to report."""
        return _NO_LOCK

    def writing(self) -> AbstractContextManager[None]:
        """As `reading`, and nobody else writes. It must enclose `append` and `reset`."""
        return _NO_LOCK

    def append(self, entry: Entry) -> None:
        """Once this returns, the entry is kept. The caller then applies it to `state`."""
        self._entries.append(entry)
        self.size += _ENTRY + len(entry.arguments) + len(entry.result or entry.error or "")
        for delta in entry.deltas:
            self.size += _ENTRY + weight(delta.after or delta.before)

    def entries(self, skip: int = 0) -> list[Entry]:
        return [*(entry for _, chunk in self._chunks for entry in _unpacked(chunk)), *self._entries][skip:]

    def pack(self) -> None:
        """Compress it, unless that would take long. Nobody may be using its `state`."""
        if not 0 < self.size <= _LARGEST_PACKED:
            return
        if entries := self._entries:
            chunks = self._chunks
            if chunks and chunks[-1][0] < _CHUNK:
                chunks, entries = chunks[:-1], _unpacked(chunks[-1][1]) + entries
            self._chunks, self._entries = (*chunks, (len(entries), _packed(entries))), []
        self._packed_state = _packed(self.state)
        del self.state

    def alterations(self) -> list[str]:
        """Signs that the entries are not as they were written."""
        return []

    def reset(self) -> None:
        self._forget(self.start.copy())
        self._resets += 1

    def fork(self, after: int | None = None) -> "History":
        """A copy in memory, as it is now or as it was `after` that many entries."""
        twin = History(self.base, self.start)
        if after is None:
            twin.state, twin._entries, twin.size = self.state.copy(), self.entries(), self.size
        else:
            for entry in self.entries()[:after]:
                twin.append(entry)
                twin.state.apply(entry.deltas, entry.counters)
        return twin

    def close(self) -> None:
        self._forget(self.start)

    def _forget(self, state: State) -> None:
        self.state, self._entries, self._chunks, self._packed_state, self.size = state, [], (), b"", 0


def _packed(value: object) -> bytes:
    return zlib.compress(pickle.dumps(value), 1)


def _unpacked(data: bytes) -> Any:
    return pickle.loads(zlib.decompress(data))
