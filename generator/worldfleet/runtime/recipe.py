"""All that decides a world's base, and the caching of that base."""

import hashlib
import json
import threading
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from worldfleet.formats.errors import BadInput
from worldfleet.formats.manifest import Manifest
from worldfleet.formats.workspace import Draft
from worldfleet.runtime.db import Db
from worldfleet.runtime.db.shapes import Shapes
from worldfleet.runtime.frozen import thaw
from worldfleet.runtime.wiring import handbook
from worldfleet.runtime.wiring.links import resolve_links
from worldfleet.runtime.wiring.place import Place
from worldfleet.runtime.wiring.prepare import Preparation
from worldfleet.store.base import Base
from worldfleet.store.files import Cache
from worldfleet.store.schema import check_distinct, read_schema
from worldfleet.store.sqltext import words
from worldfleet.store.transaction import Transaction
from worldfleet.store.vetting import Vetter

if TYPE_CHECKING:
    from worldfleet.runtime.seeding.growth.figures import Figures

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


def refuse_rounds(drafts: Sequence[Draft]) -> BadInput | None:
    """Why these services can take no rounds: those hold every row in memory, and bulk rows are streamed."""
    for draft in drafts:
        if draft.service.rows > MOST_SEEDED:
            cause = f"{draft.name} has {draft.service.rows:,} rows, and rounds need {MOST_SEEDED:,} or fewer"
            return BadInput(cause, f"generate it again with --rows {MOST_SEEDED}; each round adds more")
    return None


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
        self._name, self.place = name or Path(place.path).stem, place
        self.sizes = {draft.name: Size.of(draft.service.rows, bulk=cache is not None) for draft in drafts}
        self.is_bulky = any(size.copies > 1 for size in self.sizes.values())
        self.figures: list[Figures] = []
        """Of the seed and of each round, as they were when a base with rounds was last built."""
        self.manifest, self.drafts, self._cache = manifest, drafts, cache
        self.now = parse_time(manifest.now, f"{place.path}: now")
        self.schemas = {draft.name: read_schema(draft) for draft in drafts}
        check_distinct(self.schemas)
        self.seeds = {draft.name: draft.service.seed + manifest.seed for draft in drafts}
        for service in manifest.rows.keys() - self.schemas.keys():
            place.at("rows", service).about("`rows`").pick("service of the world", service, self.schemas)
        if manifest.rounds and (refusal := refuse_rounds(drafts)):
            raise (place / "rounds").error(refusal.message, refusal.hint)
        self.vetter = Vetter(self.schemas)
        self.links = resolve_links(manifest.links, place / "links", self.schemas)
        # A cached base needs none, and vetting its statements would be 3% of a server's start.
        self._preparation = None if cache else Preparation(manifest.prepare, place / "prepare", self.vetter)
        if manifest.invariants or manifest.policies:
            self.schemas[handbook.NAME], self.seeds[handbook.NAME] = {}, 0
        self._shapes = {service: Shapes(tables) for service, tables in self.schemas.items()}
        self._bases: dict[int, Base] = {}
        self._lock = threading.Lock()

    @cached_property
    def preparation(self) -> Preparation:
        """With a vetter of its own if it comes late, since that may be in any thread."""
        place = self.place / "prepare"
        return self._preparation or Preparation(self.manifest.prepare, place, Vetter(self.schemas))

    @cached_property
    def digest(self) -> str:
        """Leaves out the time, tool code and comments, so that those can change under a named episode.

        Journals hold it, so it leaves out defaults too: a format's new field must not change it.
        """
        services = {
            draft.name: [
                draft.service.seed,
                self.sizes[draft.name].total,
                draft.data,
                {
                    name: [words(table.ddl), table.meaning.model_dump(mode="json", exclude_defaults=True)]
                    for name, table in self.schemas[draft.name].items()
                },
            ]
            for draft in self.drafts
        }
        manifest = self.manifest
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

    def db(
        self, service: str, rows: Transaction, now: datetime, offer: Callable[[str], Any] | None = None
    ) -> Db:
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
        cache = Cache(self._cache, self._name, key[:32])
        if base := cache.get(self.schemas):
            return base
        cache.put(base := self.build(self.now))
        return (self.is_bulky and cache.get(self.schemas)) or base

    def build(self, now: int) -> Base:
        from worldfleet.runtime.building import (
            build_base,  # Slow to import, and a cached base needs none of it.
        )

        base, self.figures = build_base(self, now)
        return base


@cache
def _seeder_version() -> str:
    """Changes whenever the code or the vocabulary that makes rows does."""
    runtime = Path(__file__).parent
    others = ("building", "templates", "db/cells", "wiring/links", "wiring/linking", "wiring/recasting")
    files = [*runtime.glob("seeding/**/*.*"), *(runtime / f"{name}.py" for name in others)]
    stats = [(file.name, file.stat()) for file in sorted(files) if file.suffix != ".pyc"]
    return str([(name, stat.st_size, stat.st_mtime_ns) for name, stat in stats])
