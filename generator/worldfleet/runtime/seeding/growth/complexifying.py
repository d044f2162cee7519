"""Complexifying a base that is being built, as its manifest's `rounds` ask."""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime

from worldfleet.formats.manifest import Manifest
from worldfleet.runtime.seeding.growth.figures import Figures, measure
from worldfleet.runtime.seeding.growth.moves import Moves
from worldfleet.runtime.seeding.growth.rounds import grow, put_in_order
from worldfleet.runtime.seeding.growth.survey import survey
from worldfleet.runtime.seeding.sheet import Setting
from worldfleet.runtime.wiring.links import Tie
from worldfleet.runtime.wiring.place import Place
from worldfleet.runtime.wiring.sql import CLOCK, Query, clock
from worldfleet.store.schema import Schemas
from worldfleet.store.sqltext import quote
from worldfleet.store.vetting import Vetter

MOST_ROWS = 200_000
"""Rounds hold in memory the rows that they start from."""


def complexify_base(
    connection: sqlite3.Connection,
    schemas: Schemas,
    manifest: Manifest,
    place: Place,
    *,
    settings: Mapping[str, Setting],
    fixed: Mapping[str, Mapping[str, int]],
    ties: Sequence[Tie],
    vetter: Vetter,
    watch: Callable[[Figures], None] | None,
) -> None:
    """`watch` is given the figures of the seed, and then those of each round."""
    names = [quote(table.name) for tables in schemas.values() for table in tables.values()]
    size = sum(connection.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in names)
    if size > MOST_ROWS:
        cause = f"rounds start from at most {MOST_ROWS:,} rows, and this world has {size:,}"
        raise (place / "rounds").error(cause, "generate its services with fewer --rows")
    setting = next(iter(settings.values()))
    values = clock(datetime.fromtimestamp(setting.clock.now, UTC))
    queries = [
        Query(one.sql, place.at("invariants", at, "sql").about(f'invariant "{one.name}"'), CLOCK, vetter)
        for at, one in enumerate(manifest.invariants)
    ]
    allowed = [(query, len(query.run(connection, schemas, values))) for query in queries]

    def breaches(tables: set[str]) -> bool:
        concerned = [(query, most) for query, most in allowed if not tables.isdisjoint(query.tables)]
        return any(len(query.run(connection, schemas, values)) > most for query, most in concerned)

    ledgers = survey(connection, schemas, settings, fixed, ties, prepared=bool(manifest.prepare))
    seed = repr([manifest.seed, *(one.seed for one in settings.values())])
    moves = Moves(ledgers, setting.cast, setting.clock.now, seed)
    if watch:
        watch(measure(connection, ledgers, 0, 0))
    for number, refused in enumerate(grow(connection, moves, manifest.rounds, breaches), 1):
        if watch:
            watch(measure(connection, ledgers, number, refused))
    for ledger in ledgers if manifest.rounds else ():
        put_in_order(connection, ledger)
