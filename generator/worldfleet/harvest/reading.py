"""How to read sources: one value, from the command line to each reader."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from worldfleet.formats.errors import BadInput

_LONGEST_WAIT = 1_000_000
"""Sockets overflow on a much longer one."""


class Proposal(NamedTuple):
    """What would be run or contacted for one server, without its secrets."""

    name: str
    action: str


@dataclass(frozen=True, kw_only=True)
class Reading:
    headers: Mapping[str, str] = field(default_factory=dict)
    """For every URL that the user gave."""
    env: Mapping[str, str] = field(default_factory=dict)
    """For every command that the user gave."""
    timeout: float = 30
    """In seconds, for each server."""
    include: tuple[str, ...] = ()
    """Patterns for the names, tags or paths of the tools to keep. With none, all are kept."""
    exclude: tuple[str, ...] = ()
    remote_refs: bool = False
    """Whether a document's `$ref` may be fetched from another host."""
    within: Path | None = None
    """The folder that a stranger's files are in. They may not refer to a file outside it."""
    consent: Callable[[Sequence[Proposal]], bool] = field(default=lambda proposals: False)
    """Whether to run the commands, and contact the URLs, that a source holds."""
    workspace: Path = Path()
    """Whose catalog `catalog:NAME` reads."""

    def __post_init__(self) -> None:
        if not 0 < self.timeout <= _LONGEST_WAIT:
            hint = f"give seconds: more than 0, and at most {_LONGEST_WAIT:,}"
            raise BadInput(f"--timeout {self.timeout:g}: is out of range", hint)


PLAINLY = Reading()
"""With no option given."""
