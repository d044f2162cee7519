"""How to read sources: one value, from the command line to each reader."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from worldfleet.formats.errors import BadInput


@dataclass(frozen=True, kw_only=True)
class Reading:
    headers: Mapping[str, str] = field(default_factory=dict)
    """For every URL that the user gave."""
    env: Mapping[str, str] = field(default_factory=dict)
    """For every command that the user gave."""
    timeout: float = 30
    """In seconds, for each server."""

    def __post_init__(self) -> None:
        if not self.timeout > 0:
            raise BadInput(f"--timeout {self.timeout:g}: is not a positive number", "give it in seconds")


PLAINLY = Reading()
"""With no option given."""
