"""An episode's rows as a plain SQLite file."""

import sqlite3
from contextlib import closing
from pathlib import Path

from worldfleet.formats.errors import BadInput
from worldfleet.formats.writing import replacing
from worldfleet.store.base import Base, Link
from worldfleet.store.state import State


def export(base: Base, state: State, path: Path, *, overwrite: bool) -> None:
    """The file appears whole, or not at all."""
    if path.is_dir():
        raise BadInput(f"{path}: is a folder", "name a file")
    if path.exists() and not overwrite:
        raise BadInput(
            f"{path}: already exists",
            "name a new file, or have this one replaced: --force, or overwrite=True",
        )
    try:
        with replacing(path) as draft:
            base.save(draft)
            with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
                Link(connection, base.layouts).show(state)
                connection.execute("COMMIT")
            # SQLite would apply the log of the file that was there to this one.
            for suffix in ("-wal", "-shm", "-journal"):
                path.with_name(path.name + suffix).unlink(missing_ok=True)
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        hint = "check that its folder exists, and has room"
        raise BadInput(f"{path}: cannot be written: {cause}", hint) from None
