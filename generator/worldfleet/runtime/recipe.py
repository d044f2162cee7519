"""All that decides a world's base, and the building and caching of that base."""

import hashlib
import json
import sqlite3
import threading
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from worldfleet.formats.documents import json_lines
from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.manifest import Manifest
from worldfleet.formats.tables import Table
from worldfleet.formats.workspace import Draft
from worldfleet.runtime.db import Db
from worldfleet.runtime.db.cells import encode
from worldfleet.runtime.db.shapes import Shapes
from worldfleet.runtime.frozen import thaw
from worldfleet.runtime.values import Unfit, as_json
from worldfleet.runtime.wiring import handbook
from worldfleet.runtime.wiring.links import resolve_links
from worldfleet.runtime.wiring.place import Place
from worldfleet.runtime.wiring.prepare import Preparation
from worldfleet.store.base import Base, Builder
from worldfleet.store.rows import Cell, Rows
from worldfleet.store.schema import StoredTable, check_distinct, read_schema
from worldfleet.store.sqltext import words
from worldfleet.store.vetting import Vetter

if TYPE_CHECKING:
    from worldfleet.runtime.seeding.cast import Cast
    from worldfleet.runtime.seeding.growth.figures import Figures
    from worldfleet.runtime.seeding.growth.survey import Ledger

Row = dict[str, Any]
Fixed = dict[str, dict[str, list[Row]]]
"""The users' rows, by service and table."""

MOST_SEEDED = 2000
"""The greatest `rows` for which every row is invented with care."""
_KEPT_IN_MEMORY = 4


class Size(NamedTuple):
    """A service's `rows`, as so many copies of so many seeded rows."""

    seeded: int
    copies: int

    @classmethod
    def of(cls, rows: int, *, bulk: bool) -> Self:
        if rows <= MOST_SEEDED:
            return cls(rows, 1)
        seeded = min(range(MOST_SEEDED, MOST_SEEDED // 4, -1), key=lambda seeded: -rows % seeded)
        return cls(seeded, -(-rows // seeded) if bulk else 1)

    @property
    def total(self) -> int:
        return self.seeded * self.copies


def parse_time(time: str | datetime, place: str) -> int:
    """Seconds since 1970. A time with no zone is in UTC."""
    try:
        moment = time if isinstance(time, datetime) else datetime.fromisoformat(time)
    except (ValueError, TypeError):
        raise BadInput(f"{place}: {time!r} is not a time", "write it as 2026-01-15T09:00:00Z") from None
    if not 1980 <= moment.year < 9000:
        raise BadInput(f"{place}: the year {moment.year} is out of range", "choose one from 1980 to 8999")
    return int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())


class Recipe:
    def __init__(
        self,
        place: Place,
        manifest: Manifest,
        drafts: Sequence[Draft],
        cache: Path | None,
        *,
        name: str = "",
        frozen: Path | None = None,
    ) -> None:
        """The base is kept in `cache` under `name`. Without a cache it is a trial, and has no bulk rows.

        One that was exported to the folder `frozen` is preferred, while it fits.
        """
        self._frozen = frozen
        self._name, self._place, self._where = name or Path(place.path).stem, place.path, place
        self._sizes = {draft.name: Size.of(draft.service.rows, bulk=cache is not None) for draft in drafts}
        self.is_bulky = any(size.copies > 1 for size in self._sizes.values())
        self.figures: list[Figures] = []
        """Of the seed and of each round, as they were when a base with rounds was last built."""
        self._manifest, self.drafts, self._cache = manifest, drafts, cache
        self.now = parse_time(manifest.now, f"{self._place}: now")
        self.schemas = {draft.name: read_schema(draft) for draft in drafts}
        check_distinct(self.schemas)
        self.seeds = {draft.name: draft.service.seed + manifest.seed for draft in drafts}
        for service in manifest.rows.keys() - self.schemas.keys():
            message = f'{self._place}: rows: the world has no service "{service}"'
            raise BadInput(message, suggest(service, self.schemas))
        for draft in drafts:
            if manifest.rounds and draft.service.rows > MOST_SEEDED:
                cause = f"{draft.name} has too many rows for rounds: {draft.service.rows:,}"
                raise (place / "rounds").error(cause, f"generate it with --rows {MOST_SEEDED} or fewer")
        self.vetter = Vetter(self.schemas)
        self._links = resolve_links(manifest.links, place / "links", self.schemas)
        self._preparation = Preparation(manifest.prepare, place / "prepare", self.vetter)
        if manifest.invariants or manifest.policies:
            self.schemas[handbook.NAME], self.seeds[handbook.NAME] = {}, 0
        self._shapes = {service: Shapes(tables) for service, tables in self.schemas.items()}
        self._bases: dict[int, Base] = {}
        self._lock = threading.Lock()

    @cached_property
    def digest(self) -> str:
        """Leaves out the time, tool code and comments, so that those can change under a named episode.

        Journals hold it, so it leaves out defaults too: a format's new field must not change it.
        """
        services = {
            draft.name: [
                draft.service.seed,
                self._sizes[draft.name].total,
                draft.data,
                {
                    name: [words(table.ddl), table.meaning.model_dump(mode="json", exclude_defaults=True)]
                    for name, table in self.schemas[draft.name].items()
                },
            ]
            for draft in self.drafts
        }
        manifest = self._manifest
        shaping = [
            [link.model_dump(exclude_defaults=True) for link in manifest.links],
            [*map(words, manifest.prepare)],
        ]
        parts = [services, manifest.seed, manifest.locale, manifest.rows, shaping]
        parts += [manifest.company.model_dump(exclude_defaults=True)] if manifest.company else []
        if manifest.rounds:  # Which copies are kept depends on the invariants.
            parts += [manifest.rounds, [words(invariant.sql) for invariant in manifest.invariants]]
        return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()

    def is_like(self, other: "Recipe") -> bool:
        """Whether either can stand in for the other, with the bases that it has built."""
        return (self.digest, self.now, self.schemas.keys()) == (other.digest, other.now, other.schemas.keys())

    def db(self, service: str, rows: Rows, now: datetime, offer: Callable[[str], Any] | None = None) -> Db:
        return Db(self._shapes[service], rows, now, self.seeds[service], offer)

    def base(self, now: int) -> Base:
        """The base whose dates lead up to `now`."""
        with self._lock:
            base = self._bases.pop(now, None) or self._thawed(now)
            base = base or (self._cached() if now == self.now else self.build(now))
            self._bases[now] = base
            if len(self._bases) > _KEPT_IN_MEMORY:
                del self._bases[next(iter(self._bases))]
            return base

    def _thawed(self, now: int) -> Base | None:
        return thaw(self._frozen, self._name, self.digest, now, self.schemas) if self._frozen else None

    def _cached(self) -> Base:
        if self._cache is None:
            return self.build(self.now)
        key = hashlib.sha256(f"{self.digest} {self.now} {_seeder_version()}".encode()).hexdigest()
        path = self._cache / f"{self._name}.{key[:32]}.sqlite"
        with suppress(sqlite3.Error):
            return Base.open(path, self.schemas)
        base = self.build(self.now)
        draft = path.with_name(f".{uuid.uuid4().hex}")
        # Only a cache: a world works as well in a folder that cannot be written.
        with suppress(OSError, sqlite3.Error):
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                base.save(draft)
                for stale in self._cache.glob(f"{self._name}.*.sqlite"):
                    stale.unlink(missing_ok=True)
                draft.replace(path)
                if self.is_bulky:
                    return Base.open(path, self.schemas)
            finally:
                draft.unlink(missing_ok=True)
        return base

    def build(self, now: int) -> Base:
        fixed = {draft.name: self._fixed(draft) for draft in self.drafts}
        builder, seeded = Builder(self.schemas), self._seeded(datetime.fromtimestamp(now, UTC), fixed)
        for draft in self.drafts:
            for name, table in self.schemas[draft.name].items():
                try:
                    builder.add(table, _encoded(table, seeded[draft.name].get(name, [])))
                except sqlite3.Error as error:
                    raise BadInput(
                        f'{draft.path("schema.sql")}: a starting row of "{name}" does not fit: {error}',
                        "correct the fixed rows, or guide seeding with `values` or `shape` in service.yaml",
                    ) from None
        if self.is_bulky:
            builder = self._multiplied(self._survey(builder, now, fixed))
        self._preparation.run(builder.connection, self.schemas, now)
        if self._manifest.rounds:
            from worldfleet.runtime.seeding.growth.complexifying import complexify_base

            ledgers = self._survey(builder, now, fixed)
            self.figures = complexify_base(
                builder.connection,
                ledgers,
                self._manifest,
                place=self._where,
                schemas=self.schemas,
                vetter=self.vetter,
            )
        return builder.finish()

    def _survey(self, builder: Builder, now: int, fixed: Fixed) -> "list[Ledger]":
        from worldfleet.runtime.seeding.clock import Clock
        from worldfleet.runtime.seeding.growth.survey import survey
        from worldfleet.runtime.seeding.sheet import Setting

        clock, cast = Clock(datetime.fromtimestamp(now, UTC)), self._cast()
        settings = [Setting(draft.name, draft.service.seed, cast, clock) for draft in self.drafts]
        prepared = bool(self._manifest.prepare)
        return survey(builder.connection, self.schemas, settings, fixed, self._links, prepared=prepared)

    def _multiplied(self, ledgers: "list[Ledger]") -> Builder:
        from worldfleet.runtime.seeding.bulk import Bulk

        builder = Builder(self.schemas, on_disk=True)
        bulk = Bulk(ledgers, {name: size.copies for name, size in self._sizes.items()})
        for ledger in ledgers:
            try:
                builder.add_many(ledger.stored, bulk.rows(ledger))
            except sqlite3.Error as error:
                raise BadInput(
                    f'{self._name}: the table "{ledger.stored.name}" cannot be filled: {error}',
                    "check the free space for temporary files, or give that table its own `rows`",
                ) from None
        return builder

    def _cast(self) -> "Cast":
        from worldfleet.runtime.seeding.cast import cast_of
        from worldfleet.runtime.seeding.trade import Trade

        manifest = self._manifest
        return cast_of(manifest.seed, manifest.locale, Trade.of(manifest.company))

    def _seeded(self, now: datetime, fixed: Fixed) -> dict[str, dict[str, list[Row]]]:
        # These are slow to import, and a cached base needs none of them.
        from worldfleet.runtime.seeding import seed_rows
        from worldfleet.runtime.wiring.linking import seed_linked

        manifest, drafts = self._manifest, {draft.name: draft for draft in self.drafts}
        trade = self._cast().trade

        def seed(service: str, tables: Mapping[str, Table]) -> dict[str, list[Row]]:
            return seed_rows(
                service,
                tables,
                rows=self._sizes[service].seeded,
                seed=drafts[service].service.seed,
                world_seed=manifest.seed,
                locale=manifest.locale,
                trade=trade,
                now=now,
                fixed=fixed[service],
            )

        meanings = {
            service: {name: table.meaning for name, table in self.schemas[service].items()}
            for service in drafts
        }
        return seed_linked(self._links, meanings, fixed, seed, self._cast())

    def _fixed(self, draft: Draft) -> dict[str, list[Row]]:
        tables = self.schemas[draft.name]
        fixed: dict[str, list[Row]] = {}
        for place, name, row in self._given(draft):
            fixed.setdefault(name, []).append(_checked(place, tables, name, row))
        return fixed

    def _given(self, draft: Draft) -> Iterator[tuple[str, str, object]]:
        for path, text in draft.data.items():
            table = Path(path).stem
            for place, row in json_lines(text, path, "write one object on each line"):
                yield place, table, row
        for name, rows in self._manifest.rows.get(draft.name, {}).items():
            for number, row in enumerate(rows):
                yield f"{self._place}: rows.{draft.name}.{name}.{number}", name, row


def _checked(place: str, tables: Mapping[str, StoredTable], name: str, row: object) -> Row:
    if name not in tables:
        raise BadInput(f'{place}: there is no table "{name}"', suggest(name, tables))
    if not isinstance(row, dict):
        raise BadInput(f"{place}: a row is an object of columns and values", "correct that row")
    try:
        return dict(as_json(row))
    except Unfit as unfit:
        raise BadInput(f"{place}: the row {unfit}", "correct that row") from None


def _encoded(table: StoredTable, rows: list[Row]) -> Iterator[list[Cell]]:
    columns = table.meaning.columns.items()
    return ([encode(column, row.get(name)) for name, column in columns] for row in rows)


@cache
def _seeder_version() -> str:
    """Changes whenever the code or the vocabulary that makes rows does."""
    runtime = Path(__file__).parent
    files = [*runtime.glob("seeding/**/*.*"), runtime / "templates.py", runtime / "db" / "cells.py"]
    files += [runtime / "wiring" / name for name in ("links.py", "linking.py", "recasting.py")]
    stats = [(file.name, file.stat()) for file in sorted(files) if file.suffix != ".pyc"]
    return str([(name, stat.st_size, stat.st_mtime_ns) for name, stat in stats])
