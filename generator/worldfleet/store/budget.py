"""Limits on time. They count the thread's CPU time, so that a busy machine causes no faults."""

from time import monotonic, thread_time

from worldfleet.formats.errors import ToolFault

_FREE = 0.001
"""Seconds that are not counted. Most work ends within them, and so never pays for the slower clock."""


class Postponed(Exception):
    """A call needs longer than its caller offered. It has left no trace, and can be made again."""


class Budget:
    """For one thread. Until `due` has passed on the monotonic clock, it cannot be spent."""

    __slots__ = ("_began", "due", "seconds", "waits")

    def __init__(self, seconds: float, *, waits: bool = True) -> None:
        self.seconds, self.due, self._began = seconds, monotonic() + _FREE, 0.0
        self.waits = waits
        """Whether the thread may also wait: for a lock, the disk or the sandbox."""

    def spent(self) -> bool:
        if (now := monotonic()) < self.due:
            return False
        self._began = self._began or thread_time()
        left = self.seconds - (thread_time() - self._began)
        self.due = now + left
        return left <= 0

    def check(self) -> None:
        if self.spent():
            raise ToolFault(f"it ran for more than {self.seconds:g} seconds", "let it do less")

    def exhaust(self) -> None:
        """For time that was spent elsewhere."""
        self.due, self._began = 0.0, float("-inf")
