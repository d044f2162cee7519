"""How a process that only serves manages memory. These settings are global, so the library leaves them."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_YOUNG_OBJECTS = 20_000
"""At Python's 700 the collector keeps walking the requests in progress, which is a twentieth of a call."""
_M_ARENA_MAX = -8
"""From glibc's `malloc.h`."""


@contextmanager
def for_good() -> Iterator[None]:
    """What exists by its end stays, so the collector never walks it: that is a sixth of importing `mcp`."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def tune_for_load() -> None:
    """Call this before the server's threads start."""
    # The SDK leaves a cycle behind each request, so the older generations must not wait ten times as long.
    gc.set_threshold(_YOUNG_OBJECTS, 1, 1)
    if sys.platform == "linux":
        import ctypes

        # glibc gives threads up to eight heaps a core, and each keeps its own peak. As threads come and go,
        # the process would keep growing. musl has one heap, and no such function.
        if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
            mallopt(_M_ARENA_MAX, 1)
