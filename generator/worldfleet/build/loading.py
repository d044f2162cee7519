"""Loading a world whose files may have been edited."""

from collections.abc import Callable
from pathlib import Path
from typing import Self, TypeVar

from worldfleet.formats.workspace import Workspace
from worldfleet.runtime.world import Ungated, World

T = TypeVar("T")


class _GatedWorld(World):
    def reload(self) -> Self:
        return _gated(super().reload)


def load(name: str, *, workspace: Path) -> World:
    """A service that was edited goes through the gate first, now and at each `reload`."""
    return _gated(lambda: _GatedWorld.load(Workspace(workspace), name))


def _gated(read: Callable[[], T]) -> T:
    try:
        return read()
    except Ungated as ungated:
        workspace, services = ungated.workspace, ungated.services
    from worldfleet.build.refresh import refresh  # It brings in the authors, which serving does not need.

    refresh(workspace, services)
    return read()
