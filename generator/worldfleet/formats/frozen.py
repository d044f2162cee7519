"""`bases/WORLD.json`: the starting rows that were exported with a task set."""

from pathlib import Path

from worldfleet.formats.documents import Document


class Frozen(Document):
    recipe: str
    """A digest of the tables, seeds and fixed rows that they were made from."""
    files: dict[int, str]
    """The SHA-256 of each SQLite file, by the second at which its episodes start."""


def index_path(folder: Path, world: str) -> Path:
    return folder / f"{world}.json"


def base_path(folder: Path, world: str, now: int) -> Path:
    return folder / f"{world}.{now}.sqlite"
