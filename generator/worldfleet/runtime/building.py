"""Building a base from a recipe: seed and link the rows, multiply them, prepare them, and add rounds."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from worldfleet.formats.documents import json_lines
from worldfleet.formats.tables import Table
from worldfleet.formats.workspace import Draft
from worldfleet.runtime import seeding
from worldfleet.runtime.db.cells import encode
from worldfleet.runtime.recipe import Recipe
from worldfleet.runtime.seeding.cast import cast_of
from worldfleet.runtime.seeding.clock import Clock
from worldfleet.runtime.seeding.fixed import Given, checked
from worldfleet.runtime.seeding.inserting import inserting
from worldfleet.runtime.seeding.sheet import Setting
from worldfleet.runtime.seeding.trade import Trade
from worldfleet.runtime.wiring.linking import Seeded, seed_linked
from worldfleet.store.base import Base, Builder

if TYPE_CHECKING:  # Few bases have rounds or bulk rows, and the code for those is slow to import.
    from worldfleet.runtime.seeding.growth.figures import Figures
    from worldfleet.runtime.seeding.growth.survey import Ledger


def build_base(recipe: Recipe, now: int) -> "tuple[Base, list[Figures]]":
    """With the figures of the seed and of each round, if there are rounds."""
    preparation = recipe.preparation  # Its faults are found before the seeding, which may be long.
    site = _Site(recipe, now)
    builder = site.filled(site.seeded())
    if recipe.is_bulky:
        builder = site.multiplied(builder)
    preparation.run(builder.connection, recipe.schemas, now)
    figures = []
    if recipe.manifest.rounds:
        from worldfleet.runtime.seeding.growth.complexifying import complexify_base

        figures = complexify_base(builder.connection, site.survey(builder), recipe)
    return builder.finish(), figures


class _Site:
    def __init__(self, recipe: Recipe, now: int) -> None:
        self._recipe, self._now, manifest = recipe, datetime.fromtimestamp(now, UTC), recipe.manifest
        self._drafts = {draft.name: draft for draft in recipe.drafts}
        self._meanings = {
            service: {name: table.meaning for name, table in recipe.schemas[service].items()}
            for service in self._drafts
        }
        self._fixed = {
            service: checked(self._meanings[service], self._given(draft))
            for service, draft in self._drafts.items()
        }
        self._cast = cast_of(manifest.seed, manifest.locale, Trade.of(manifest.company))

    def _given(self, draft: Draft) -> Iterator[Given]:
        for path, text in draft.data.items():
            table = Path(path).stem
            for place, row in json_lines(text, path, "write one object on each line"):
                yield place, table, row
        for table, rows in self._recipe.manifest.rows.get(draft.name, {}).items():
            for at, row in enumerate(rows):
                yield f"{self._recipe.place.path}: rows.{draft.name}.{table}.{at}", table, row

    def seeded(self) -> Seeded:
        return seed_linked(self._recipe.links, self._meanings, self._fixed, self._seed, self._cast)

    def _seed(self, service: str, tables: Mapping[str, Table]) -> dict[str, list[dict[str, Any]]]:
        manifest = self._recipe.manifest
        return seeding.seed_rows(
            service,
            tables,
            rows=self._recipe.sizes[service].seeded,
            seed=self._drafts[service].service.seed,
            world_seed=manifest.seed,
            locale=manifest.locale,
            trade=self._cast.trade,
            now=self._now,
            fixed=self._fixed[service],
        )

    def filled(self, seeded: Seeded) -> Builder:
        builder = Builder(self._recipe.schemas)
        for service, tables in seeded.items():
            for name, rows in tables.items():
                table = self._recipe.schemas[service][name]
                columns = table.meaning.columns.items()
                with inserting(builder.connection, self._rows_of(service, name), len(rows) * len(columns)):
                    builder.add(table, ([encode(one, row.get(own)) for own, one in columns] for row in rows))
        return builder

    def multiplied(self, seeded: Builder) -> Builder:
        from worldfleet.runtime.seeding.bulk import Bulk

        ledgers, copies = (
            self.survey(seeded),
            {name: size.copies for name, size in self._recipe.sizes.items()},
        )
        builder, bulk = Builder(self._recipe.schemas, on_disk=True), Bulk(ledgers, copies)
        for ledger in ledgers:
            service = ledger.sheet.setting.service
            cells = len(ledger.records) * copies[service] * len(ledger.columns)
            with inserting(builder.connection, self._rows_of(service, ledger.sheet.name), cells):
                builder.add_many(ledger.stored, bulk.rows(ledger))
        return builder

    def survey(self, builder: Builder) -> "list[Ledger]":
        from worldfleet.runtime.seeding.growth.survey import survey

        recipe, clock = self._recipe, Clock(self._now)
        settings = [Setting(draft.name, draft.service.seed, self._cast, clock) for draft in recipe.drafts]
        prepared = bool(recipe.manifest.prepare)
        return survey(
            builder.connection, recipe.schemas, settings, self._fixed, recipe.links, prepared=prepared
        )

    def _rows_of(self, service: str, table: str) -> str:
        return f'{self._drafts[service].path("schema.sql")}: the starting rows of "{table}"'
