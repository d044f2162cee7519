"""How episodes begin: with the rows and the time that were asked for, in memory or on a shelf."""

import hashlib
import json
import logging
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from worldfleet.formats.errors import BadInput, Refusal, WorldfleetError, suggest
from worldfleet.formats.names import check_name
from worldfleet.runtime.program import Program, changed
from worldfleet.runtime.recipe import Recipe
from worldfleet.runtime.values import Unfit, as_json
from worldfleet.store.base import Base
from worldfleet.store.history import History
from worldfleet.store.journal import Deleted, Journal, Origin
from worldfleet.store.shelf import Shelf
from worldfleet.store.state import State
from worldfleet.store.transaction import Transaction

RowsByService = Mapping[str, Mapping[str, Sequence[Mapping[str, Any]]]]

_log = logging.getLogger("worldfleet")


@dataclass(frozen=True)
class Setup:
    rows: RowsByService | None = None
    now: int | None = None

    @property
    def digest(self) -> str:
        if not self.rows and self.now is None:
            return ""
        return hashlib.sha256(json.dumps([self._json(), self.now], sort_keys=True).encode()).hexdigest()

    def _json(self) -> Any:
        try:
            return as_json(self.rows or {})
        except Unfit as unfit:
            raise BadInput(f"rows {unfit}", "write times as text, and money as text or whole cents") from None

    def start(self, recipe: Recipe, base: Base, now: int) -> History:
        state = State()
        if self.rows:
            with Transaction(base, state) as rows:
                self._insert(recipe, rows, datetime.fromtimestamp(now, UTC))
                rows.commit()
        return History(base, state)

    def _insert(self, recipe: Recipe, rows: Transaction, now: datetime) -> None:
        misshapen = BadInput("rows has the wrong shape", 'give {"SERVICE": {"TABLE": [{"COLUMN": value}]}}')
        if not isinstance(given := self._json(), dict):
            raise misshapen
        for service, tables in given.items():
            if service not in recipe.schemas:
                raise BadInput(f'rows: there is no service "{service}"', suggest(service, recipe.schemas))
            if not isinstance(tables, dict):
                raise misshapen
            schema = recipe.schemas[service]
            db = recipe.db(service, rows, now)
            for table, batch in tables.items():
                if table not in schema:
                    raise BadInput(f'rows: {service} has no table "{table}"', suggest(table, schema))
                if not isinstance(batch, list) or not all(isinstance(row, dict) for row in batch):
                    raise misshapen
                for at, row in enumerate(batch):
                    try:
                        db.insert(table, row)
                    except (Refusal, WorldfleetError) as error:
                        raise BadInput(f"rows.{service}.{table}.{at}: {error}", "correct that row") from None


def open_journal(shelf: Shelf, program: Program, name: str, setup: Setup) -> Journal:
    """The named episode: made if it is new, and archived and made anew if the world has outgrown it."""
    if "@" in name:
        return shelf.find(name)
    check_name(name, "episode")
    recipe = program.recipe
    while True:
        generation, old = shelf.latest(name), None
        if shelf.holds(name, generation):
            with suppress(Deleted):
                old = _sound(shelf.open(name, generation))
        if old and old.origin.recipe == recipe.digest:
            if setup.digest in ("", old.origin.setup):
                return old
            message = f'the episode "{name}" exists, and began with other rows or another time'
            raise BadInput(message, "leave out `rows` and `now` to go on with it, or choose another name")
        if old and changed(program.stamps):
            # Otherwise a process that has not seen an edit would archive the episode of one that has.
            raise BadInput("the world's files have changed since they were loaded", "load the world again")
        real = int(time.time())
        # A bulky base takes too long to build again for today, so the cached one serves, with its own date.
        now = setup.now if setup.now is not None else recipe.now if recipe.is_bulky else real
        fresh = setup.start(recipe, recipe.base(now) if recipe.is_bulky else recipe.build(now), now)
        added = shelf.add(name, generation + 1, fresh, Origin(recipe.digest, setup.digest, now - real))
        if added:
            for violation in program.invariants.violations(fresh.base, fresh.state, now):
                _log.warning('The episode "%s" starts in breach of "%s".', name, violation.invariant)
        if old and added:
            old.archive()
            notice = (
                'The schema or seed has changed, so the episode "%s" starts afresh. The old one is "%s@%d".'
            )
            _log.warning(notice, name, name, generation)


def _sound(journal: Journal) -> Journal:
    """Raises `StoreError` if it is damaged, which must not pass for a change of schema."""
    with journal.reading():
        return journal
