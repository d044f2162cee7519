"""What plain and sandboxed tool code share: its limit on time, and how its failure is told."""

from worldfleet.formats.errors import WorldfleetError

MAX_SECONDS = 5.0
MAX_DB_CALLS = 10_000


class Crash(Exception):
    """Tool code failed, at `line` of its file if that is known."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause, line)
        self.cause, self.line = cause, line


def cause_of(error: Exception) -> str:
    if isinstance(error, Crash):
        return error.cause
    if isinstance(error, WorldfleetError):
        return error.line
    return f"{type(error).__name__}: {error}"
