"""The failures that a client can tell apart, by their status or their code."""

from worldfleet.formats.errors import BadInput, WorldfleetError


class NotFound(BadInput):
    """A client asked for an episode, a service or a tool that is not there."""


class TooMany(WorldfleetError):
    """A client asked for more than the server takes on. Nothing was done."""

    def __init__(self, message: str, hint: str, retry_after: float = 1) -> None:
        super().__init__(message, hint)
        self.retry_after = retry_after
        """Seconds."""
