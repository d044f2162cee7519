"""An episode's rows as a plain SQLite file."""

import sqlite3
import uuid
from contextlib import closing, suppress
from pathlib import Path

from worldfleet.formats.errors import BadInput
from worldfleet.store.base import Base, Link
from worldfleet.store.state import State


def export(base: Base, state: State, path: Path, *, overwrite: bool) -> None:
    """The file appears whole, or not at all."""
    if path.is_dir() or (path.exists() and not overwrite):
        raise BadInput(f"{path}: already exists", "name a new file")
    draft = path.with_name(f".{uuid.uuid4().hex}")
    try:
        base.save(draft)
        with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
            Link(connection, base.layouts).show(state)
            connection.execute("COMMIT")
        # SQLite would apply the log of the file that was there to this one.
        for suffix in ("-wal", "-shm", "-journal"):
            path.with_name(path.name + suffix).unlink(missing_ok=True)
        draft.replace(path)
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        hint = "check that its folder exists, and has room"
        raise BadInput(f"{path}: cannot be written: {cause}", hint) from None
    finally:
        with suppress(OSError):
            draft.unlink()
