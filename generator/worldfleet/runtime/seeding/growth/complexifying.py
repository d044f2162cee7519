"""Complexifying a base that is being built, as its manifest's `rounds` ask."""

import sqlite3
from collections.abc import Sequence
from datetime import UTC, datetime

from worldfleet.runtime.recipe import Recipe
from worldfleet.runtime.seeding.growth.figures import Figures, measure
from worldfleet.runtime.seeding.growth.moves import Moves
from worldfleet.runtime.seeding.growth.rounds import grow, put_in_order
from worldfleet.runtime.seeding.growth.survey import Ledger
from worldfleet.runtime.wiring.sql import CLOCK, Query, clock


def complexify_base(
    connection: sqlite3.Connection, ledgers: Sequence[Ledger], recipe: Recipe
) -> list[Figures]:
    """Gives the figures of the seed, and then those of each round."""
    figures = [measure(connection, ledgers, 0, 0)]
    if not ledgers:
        return figures
    manifest, place, schemas, vetter = recipe.manifest, recipe.place, recipe.schemas, recipe.vetter
    setting = ledgers[0].sheet.setting
    values = clock(datetime.fromtimestamp(setting.clock.now, UTC))
    queries = [
        Query(one.sql, place.at("invariants", at, "sql").about(f'invariant "{one.name}"'), CLOCK, vetter)
        for at, one in enumerate(manifest.invariants)
    ]
    allowed = [(query, len(query.run(connection, schemas, values))) for query in queries]

    def breaches(tables: set[str]) -> bool:
        concerned = [(query, most) for query, most in allowed if not tables.isdisjoint(query.tables)]
        return any(len(query.run(connection, schemas, values)) > most for query, most in concerned)

    moves = Moves(ledgers, setting.cast, setting.clock.now, f"{manifest.seed}/{setting.seed}")
    for number, refused in enumerate(grow(connection, moves, manifest.rounds, breaches), 1):
        figures.append(measure(connection, ledgers, number, refused))
    for ledger in ledgers:
        put_in_order(connection, ledger)
    return figures
