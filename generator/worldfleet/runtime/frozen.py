"""Bases that are kept as files, because another machine's seeder may invent other rows."""

import sqlite3
from collections.abc import Mapping
from pathlib import Path

from worldfleet.formats.errors import BadInput
from worldfleet.formats.frozen import Frozen, base_path, index_path
from worldfleet.formats.writing import replacing, write_whole
from worldfleet.store.base import Base
from worldfleet.store.files import digest
from worldfleet.store.schema import Schemas
from worldfleet.store.state import State


def freeze(folder: Path, world: str, recipe: str, bases: Mapping[int, Base]) -> None:
    """`recipe` is the digest of what made `bases`, which go by their times. One that is there stays."""
    folder.mkdir(exist_ok=True)
    files = Frozen.read(index).files if (index := index_path(folder, world)).exists() else {}
    for now in sorted(bases.keys() - files.keys()):
        with replacing(path := base_path(folder, world, now)) as draft:
            bases[now].save(draft)
        files[now] = digest(path)
    write_whole(index, Frozen(recipe=recipe, files=files).to_json())


def thaw(folder: Path, world: str, recipe: str, now: int, schemas: Schemas) -> Base | None:
    """None unless one was frozen for that time, and the world's tables and seeds are still as they were."""
    if not (index := index_path(folder, world)).is_file():
        return None
    frozen = Frozen.read(index)
    if frozen.recipe != recipe or now not in frozen.files:
        return None
    path, hint = base_path(folder, world, now), f"copy it again, or delete {index} to seed the world anew"
    try:
        if digest(path) != frozen.files[now]:
            raise BadInput(f"{path}: is not the file that was exported", hint)
        base = Base.open(path, schemas)
        with base.showing(State()) as connection:
            code = connection.execute("SELECT 1 FROM sqlite_master WHERE type IN ('trigger', 'view')")
            if code.fetchall():
                raise BadInput(f"{path}: holds a trigger or a view, which no export does", hint)
    except (OSError, sqlite3.Error) as error:
        raise BadInput(f"{path}: cannot be read: {getattr(error, 'strerror', None) or error}", hint) from None
    return base
