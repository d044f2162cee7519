"""Telling whether a base's file is as it was written, and caching bases in files."""

import hashlib
import sqlite3
from contextlib import suppress
from pathlib import Path

from worldfleet.formats.writing import replacing
from worldfleet.store.base import LARGE, Base
from worldfleet.store.schema import Schemas


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def mark(path: Path) -> str:
    """Its size and time, which stand in for the digest of a file that takes seconds to read."""
    stat = path.stat()
    return f"{stat.st_size}-{stat.st_mtime_ns}"


def is_intact(path: Path, its_digest: str, its_mark: str) -> bool:
    return (path.stat().st_size >= LARGE and mark(path) == its_mark) or digest(path) == its_digest


class Cache:
    """One world's latest base, as `WORLD.KEY.DIGEST.MARK.sqlite`. Its folder may be unusable."""

    def __init__(self, folder: Path, world: str, key: str) -> None:
        self._folder, self._world, self._stem = folder, world, f"{world}.{key}"

    def get(self, schemas: Schemas) -> Base | None:
        for path in self._folder.glob(f"{self._stem}.*.*.sqlite"):
            with suppress(OSError, sqlite3.Error):
                if is_intact(path, *path.stem.split(".")[-2:]):
                    return Base.open(path, schemas)
        return None

    def put(self, base: Base) -> None:
        with suppress(OSError, sqlite3.Error):
            self._folder.mkdir(parents=True, exist_ok=True)
            with replacing(path := self._folder / f"{self._stem}.sqlite") as draft:
                base.save(draft)
                seal = f"{digest(draft)}.{mark(draft)}"
                for stale in self._folder.glob(f"{self._world}.*.sqlite"):
                    stale.unlink(missing_ok=True)
            path.replace(path.with_name(f"{self._stem}.{seal}.sqlite"))
