"""Where a world's named episodes lie. Each name is a folder of numbered generations; the last is current."""

import shutil
import sqlite3
import tempfile
from dataclasses import dataclass
from pathlib import Path

from worldfleet.store.history import History
from worldfleet.store.journal import Journal, Origin, explain


@dataclass(frozen=True)
class Shelf:
    """Nothing that a process may have open is ever moved: SQLite finds a journal's log by its path."""

    folder: Path

    def generations(self, name: str) -> list[int]:
        found = (self.folder / name).glob("[0-9]*")
        return sorted(int(path.name) for path in found if path.name.isdecimal())

    def names(self) -> list[str]:
        """Every episode, each followed by its archived generations, as `NAME@N`."""
        names = []
        for folder in sorted(self.folder.glob("[!.]*")):
            if generations := self.generations(folder.name):
                names += [folder.name, *(f"{folder.name}@{number}" for number in generations[:-1])]
        return names

    def open(self, name: str, generation: int) -> Journal:
        return Journal(self.folder / name / str(generation))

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
