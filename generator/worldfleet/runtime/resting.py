"""Which episodes are packed away, so that very many fit in memory: all but the last to be taken up."""

import weakref
from collections import deque
from typing import Protocol

MOST_AWAKE = 2048


class _Sleeper(Protocol):
    def _rest(self) -> None: ...


_awake: deque[weakref.ref[_Sleeper]] = deque()


def admit(episode: _Sleeper) -> None:
    _awake.append(weakref.ref(episode))
    if len(_awake) > MOST_AWAKE and (oldest := _awake.popleft()()):
        oldest._rest()
