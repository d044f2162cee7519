"""The public Python API: see `docs/python.md`."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from worldfleet.formats.errors import BadInput, Refusal, StoreError, ToolFault, WorldfleetError
from worldfleet.formats.manifest import Invariant
from worldfleet.formats.workspace import Workspace
from worldfleet.runtime import world as runtime
from worldfleet.runtime.episode import Call, Change, Episode, Result
from worldfleet.runtime.replay import Finding, Verification
from worldfleet.runtime.wiring.invariants import Violation
from worldfleet.runtime.world import Tool, Ungated

if TYPE_CHECKING:
    from worldfleet.fleet.server import Fleet

__all__ = [
    "BadInput",
    "Call",
    "Change",
    "Episode",
    "Finding",
    "Invariant",
    "Refusal",
    "Result",
    "StoreError",
    "Tool",
    "ToolFault",
    "Verification",
    "Violation",
    "World",
    "WorldfleetError",
    "load",
]

T = TypeVar("T")


class World(runtime.World):
    """Services on one store. Made by `load`."""

    def reload(self) -> Self:
        """Take up edits to the world's files, after putting them through the gate."""
        return _gated(super().reload)

    def serve(
        self,
        *,
        host: str = "127.0.0.1",
        port: int = 0,
        max_episodes: int | None = None,
        idle_seconds: float | None = None,
    ) -> "Fleet":
        """Serve it over HTTP for the length of a `with` block. Port 0 picks a free one."""
        from worldfleet.fleet.server import Fleet  # Importing `mcp` takes a second.

        return Fleet(self, host=host, port=port, max_episodes=max_episodes, idle_seconds=idle_seconds)


def load(name: str, *, workspace: str | PathLike[str] = ".") -> World:
    """The world or lone service of that name, in `workspace` or else among the built-ins.

    A service that was edited goes through the gate first.
    """
    return _gated(lambda: World.load(Workspace(Path(workspace)), name))


def _gated(read: Callable[[], T]) -> T:
    try:
        return read()
    except Ungated as ungated:
        workspace, services = ungated.workspace, ungated.services
    from worldfleet.build.refresh import refresh  # It brings in the authors, which serving does not need.

    refresh(workspace, services)
    return read()
