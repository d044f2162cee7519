"""An arena's folder: who may write it, with which settings, and where each stage leaves its work."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from worldfleet.arena.writer import ELSEWHERE, claimed
from worldfleet.formats.arena import SETTINGS, ArenaSettings
from worldfleet.formats.documents import Document
from worldfleet.formats.errors import BadInput
from worldfleet.formats.run import TRAJECTORIES, Run
from worldfleet.formats.writing import write_whole

D = TypeVar("D", bound=Document)

WORLDS, HELD_OUT, BEFORE = "worlds", "held-out", "before"


@contextmanager
def holding(folder: Path, settings: ArenaSettings) -> Iterator[None]:
    """Starts an arena in `folder`, or takes up the one that is there."""
    with claimed(folder, SETTINGS, "training arena"):
        path = folder / SETTINGS
        if path.exists() and (changes := _changes(ArenaSettings.read(path), settings)):
            if _has_begun(folder):
                hint = f"to resume it, give its settings; to start another, {ELSEWHERE}"
                raise BadInput(f"{folder}: holds an arena with {'; '.join(changes)}", hint)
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


def flat(settings: ArenaSettings) -> dict[str, Any]:
    """By the words that a user knows them by."""
    values = {**settings.learner, **settings.model_dump(exclude={"version", "learner"})}
    return {name.replace("_", " "): value for name, value in values.items()}


def spelled(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(str, value)) or "all"
    if isinstance(value, bool):
        return "on" if value else "off"
    return "unset" if value is None else str(value)


def _changes(old: ArenaSettings, new: ArenaSettings) -> list[str]:
    """More rounds, or a control that it lacked, change nothing that is done."""
    grown = {"rounds": max(old.rounds, new.rounds), "control": old.control or new.control}
    was, now = flat(old.model_copy(update=grown)), flat(new)
    return [
        f"{name} {spelled(was.get(name))}, not {spelled(now.get(name))}"
        for name in was | now
        if was.get(name) != now.get(name)
    ]


def _has_begun(folder: Path) -> bool:
    """Until an attempt has a score, a mistaken command can be corrected in place."""
    if any(folder.glob("round-*")):
        return True
    is_run = (folder / BEFORE / TRAJECTORIES).exists()
    return is_run and any(not one.error for one in Run.read(folder / BEFORE).attempts())
