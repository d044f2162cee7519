"""Where a world's named episodes lie. Each name is a folder of numbered generations; the last is current."""

import shutil
import sqlite3
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.workspace import Workspace
from worldfleet.store.history import History
from worldfleet.store.journal import TOMBSTONE, Journal, Origin, explain


@dataclass(frozen=True)
class Shelf:
    """SQLite finds a journal's log by its path, so no path is ever moved, or used for a second journal."""

    folder: Path

    @classmethod
    def of(cls, workspace: Workspace, world: str) -> Self:
        return cls(workspace.state / "episodes" / world)

    def latest(self, name: str) -> int:
        """The last generation that the name has had, deleted or not; 0 for none."""
        return max(self._generations(name), default=0)

    def holds(self, name: str, generation: int) -> bool:
        return generation > 0 and not (self.folder / name / str(generation) / TOMBSTONE).exists()

    def names(self) -> list[str]:
        """Every episode, each followed by its archived generations, as `NAME@N`."""
        return [name for folder in sorted(self.folder.glob("[!.]*")) for name in self._named(folder.name)]

    def open(self, name: str, generation: int) -> Journal:
        return Journal(self.folder / name / str(generation))

    def find(self, name: str) -> Journal:
        """One of `names`, as it is, whatever has become of its world."""
        return Journal(self._path(name))

    def add(self, name: str, generation: int, source: History, origin: Origin) -> bool:
        """Put a copy of `source` there, whole or not at all. False if another process was first."""
        target = self.folder / name / str(generation)
        draft = None
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = Path(tempfile.mkdtemp(prefix=".", dir=target.parent))
            Journal.create(draft, source, origin)
            draft.rename(target)
        except (OSError, sqlite3.Error) as error:
            if target.is_dir():
                return False
            raise explain(error, target) from None
        finally:
            if draft:
                shutil.rmtree(draft, ignore_errors=True)
        return True

    def delete(self, name: str) -> None:
        """Every process that has it open finds the tombstone at its next use."""
        folder = self._path(name)
        try:
            (folder / TOMBSTONE).touch()
        except OSError as error:
            raise explain(error, folder) from None
        for file in folder.glob("*.sqlite*"):
            with suppress(OSError):  # Windows keeps a file that is open.
                file.unlink()

    def _generations(self, name: str) -> list[int]:
        found = (self.folder / name).glob("[0-9]*")
        return sorted(int(path.name) for path in found if path.name.isdecimal())

    def _named(self, name: str) -> dict[str, Path]:
        generations = self._generations(name)
        return {
            name if number == generations[-1] else f"{name}@{number}": self.folder / name / str(number)
            for number in generations[-1:] + generations[:-1]
            if self.holds(name, number)
        }

    def _path(self, name: str) -> Path:
        if name not in (known := self.names()):
            hint = suggest(name[:200], known) if known else "an episode is made by its first call"
            raise BadInput(f'there is no episode "{name[:200]}"', hint)
        return self._named(name.partition("@")[0])[name]
