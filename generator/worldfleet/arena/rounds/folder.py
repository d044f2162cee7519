"""An arena's folder: who may write it, with which settings, and where each stage leaves its work."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from worldfleet.arena.resuming import claimed, resumes
from worldfleet.formats.arena import SETTINGS, ArenaSettings
from worldfleet.formats.documents import Document
from worldfleet.formats.run import TRAJECTORIES, Run
from worldfleet.formats.writing import write_whole

D = TypeVar("D", bound=Document)

WORLDS, HELD_OUT, BEFORE = "worlds", "held-out", "before"
_GROWING = {"rounds", "control"}
"""More rounds, or a control that it lacked, change nothing that is done."""


@contextmanager
def holding(folder: Path, settings: ArenaSettings) -> Iterator[None]:
    """Starts an arena in `folder`, or takes up the one that is there."""
    with claimed(folder, SETTINGS, "an arena"):
        if (path := folder / SETTINGS).exists():
            old, new = ArenaSettings.read(path).flat(), settings.flat()
            if not resumes(folder, "an arena", old, new, may_grow=_GROWING, has_work=_has_work(folder)):
                for name in BEFORE, HELD_OUT, WORLDS:
                    shutil.rmtree(folder / name, ignore_errors=True)
        write_whole(path, settings.to_json())
        yield


def kept(path: Path, kind: type[D], make: Callable[[], D]) -> D:
    """A stage is done once its file is there."""
    if not path.exists():
        document = make()
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, document.to_json())
    return kind.read(path)


def _has_work(folder: Path) -> bool:
    before = folder / BEFORE
    return any(folder.glob("round-*")) or ((before / TRAJECTORIES).exists() and Run.read(before).has_work())
