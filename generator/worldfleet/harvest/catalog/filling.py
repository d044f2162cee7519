"""Puts what was harvested into the catalog, and says what is new or changed."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import count
from typing import Literal

from sqlite_utils import Database

from worldfleet.formats.documents import Model
from worldfleet.formats.errors import BadInput
from worldfleet.formats.names import LONGEST_DERIVED, shorten, sql_prefix
from worldfleet.formats.spec import Skipped, Spec
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.catalog.changes import spec_changes, theme_changes
from worldfleet.harvest.catalog.database import open_database, pack, unpack, writing
from worldfleet.harvest.catalog.duplicates import Likeness, leaders
from worldfleet.harvest.catalog.taxonomy import categories, classify
from worldfleet.harvest.outcomes import skip
from worldfleet.harvest.reading import Reading
from worldfleet.harvest.registry import Page, Registry, Theme
from worldfleet.harvest.sources import Harvest

_STALE = re.compile(r"HTTP 4(00|04|10|22)|repeats a page")
"""How a registry fails on a cursor that is no use, rather than for the moment."""


@dataclass
class Filed:
    """What became of one server."""

    name: str
    status: Literal["new", "changed", "unchanged", "missing", "removed"]
    changes: list[str] = field(default_factory=list)
    same_as: str = ""
    """The entry that it is listed under, if it nearly repeats one."""


def add_specs(found: Harvest, reading: Reading) -> list[Filed]:
    """One for each service, in order; then those that a folder or a repository no longer holds."""
    with open_database(Workspace(reading.workspace), create=True) as db, writing(db):
        shelf = _Shelf(db)
        filed = [shelf.put_spec(one.spec, one.place) for one in found.whole]
        present = {one.place for one in found.whole}
        for name, place in db.execute("select name, place from servers order by name").fetchall():
            if place not in present and place.startswith(tuple(found.searched)) and not _on_disk(place):
                filed.append(Filed(name, "missing"))
        led_by = _regroup(db)
    for one in filed:
        one.same_as = led_by[one.name] if led_by[one.name] != one.name else ""
    return filed


def add_themes(
    registry: Registry, reading: Reading, note: Callable[[str], None]
) -> tuple[list[Filed], list[Skipped]]:
    """Each page is stored with the cursor after it, so the next harvest goes on where this one stopped."""
    filed: list[Filed] = []
    skipped = []
    with open_database(Workspace(reading.workspace), create=True) as db:
        saved = db.execute(
            "select max(cursor) from cursors where listing = ?", [registry.listing]
        ).fetchone()[0]
        if saved:
            note(f"{registry.shown}: going on where the last harvest stopped")
        pages = unreadable = 0
        try:
            for pages, page in enumerate(registry.pages(saved or "", reading), 1):
                filed += _add_page(db, registry, page)
                unreadable += page.unreadable
                if pages % 10 == 0:
                    note(f"{registry.shown}: {len(filed):,} entries so far")
        except BadInput as error:
            hint = "harvest it again to go on from there" if pages or saved else error.hint
            if (saved or pages) and _STALE.search(error.message):
                _save_cursor(db, registry, "")
                hint = "its cursor is of no use; harvest it again to start over"
            skipped.append(skip(registry.shown, BadInput(error.message, hint)))
        finally:
            with writing(db):
                _regroup(db)
    if unreadable:
        skipped.append(Skipped(source=registry.shown, reason=f"{unreadable:,} of its entries have no name"))
    return filed, skipped


def _on_disk(place: str) -> bool:
    """A folder's search leaves out hidden files, and a configuration's servers unless the user agrees."""
    return any(map(os.path.exists, (place, place.rpartition("#")[0])))


def _add_page(db: Database, registry: Registry, page: Page) -> list[Filed]:
    with writing(db):
        shelf = _Shelf(db)
        filed = [shelf.put_theme(theme, registry.shown) for theme in page.themes]
        filed += filter(None, (shelf.remove(f"{registry.shown}#{name}") for name in page.deleted))
        _save_cursor(db, registry, page.next_cursor)
    return filed


def _save_cursor(db: Database, registry: Registry, cursor: str) -> None:
    db.table("cursors").upsert({"listing": registry.listing, "cursor": cursor}, pk="listing")


def _regroup(db: Database) -> dict[str, str]:
    rows = db.execute("select name, leader, likeness from servers").fetchall()
    led_by = leaders({name: Likeness(*map(frozenset, unpack(cell))) for name, _, cell in rows})
    moved = [(led_by[name], name) for name, leader, _ in rows if leader != led_by[name]]
    db.conn.executemany("update servers set leader = ? where name = ?", moved)
    return led_by


class _Earlier(Model):
    """What the catalog already holds for a place."""

    id: int
    name: str
    spec: Spec | None
    theme: Theme | None


class _Shelf:
    """The writes of one transaction."""

    def __init__(self, db: Database) -> None:
        self._db, self._servers = db, db.table("servers")
        self._now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        self._taken = {sql_prefix(name) for (name,) in db.execute("select name from servers")}

    def put_spec(self, spec: Spec, place: str) -> Filed:
        changes, described = [], spec
        if old := self._row(place):
            changes = spec_changes(old.spec or spec.model_copy(update={"tools": []}), spec)
            described = spec.model_copy(update={"description": old.theme.description}) if old.theme else spec
        return self._put(old, place, described, changes, {"spec": pack(spec.to_data())})

    def put_theme(self, theme: Theme, registry: str) -> Filed:
        place = f"{registry}#{theme.id}"
        old = self._row(place)
        changes = theme_changes(old.theme, theme) if old and old.theme else []
        if old and not changes:
            self._db.execute("update servers set last_seen = ? where id = ?", [self._now, old.id])
            return Filed(old.name, "unchanged")
        # Tools that were read from an earlier version are dropped, so that the next use reads them again.
        spec = Spec(
            name=theme.name, description=theme.description, source=theme.repository or registry, tools=[]
        )
        return self._put(old, place, spec, changes, {"spec": pack(None), "theme": pack(theme.model_dump())})

    def remove(self, place: str) -> Filed | None:
        if not (old := self._row(place)):
            return None
        self._servers.delete(old.id)
        self._db.execute("update servers set leader = name where leader = ?", [old.name])
        return Filed(old.name, "removed")

    def _row(self, place: str) -> _Earlier | None:
        query = "select id, name, spec, theme from servers where place = ?"
        if not (row := self._db.execute(query, [place]).fetchone()):
            return None
        return _Earlier(id=row[0], name=row[1], spec=unpack(row[2]), theme=unpack(row[3]))

    def _put(
        self, old: _Earlier | None, place: str, spec: Spec, changes: list[str], stored: dict[str, bytes]
    ) -> Filed:
        category, subcategory = classify(spec)
        row = stored | {
            "description": spec.description,
            "category": category,
            "subcategory": subcategory,
            "tool_names": " ".join(tool.name for tool in spec.tools),
            "tool_texts": "\n".join(tool.description for tool in spec.tools),
            "source": spec.source,
            "licence": spec.licence,
            "commit": spec.commit,
            "likeness": pack(list(map(sorted, Likeness.of(spec)))),
            "last_seen": self._now,
        }
        if old:
            news = {"changed": self._now, "changes": pack(changes)} if changes else {}
            self._servers.update(old.id, row | news)
            return Filed(old.name, "changed" if changes else "unchanged", changes)
        name = self._free_name(spec.name)
        first = {"name": name, "leader": name, "place": place, "first_seen": self._now}
        self._servers.insert({"theme": pack(None), "changed": "", "changes": pack([])} | row | first)
        return Filed(name, "new")

    def _free_name(self, wanted: str) -> str:
        """It is kept for ever. It is never a category's, or `catalog:NAME` would change its meaning."""
        wanted += "-server" * (wanted in categories())
        names = (wanted if n == 1 else shorten(f"{wanted}-{n}", LONGEST_DERIVED, "-") for n in count(1))
        name = next(name for name in names if sql_prefix(name) not in self._taken)
        self._taken.add(sql_prefix(name))
        return name
