"""The limits under which rows go into a base. A schema's CHECKs and index expressions run for each."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from worldfleet.formats.errors import BadInput
from worldfleet.store import query
from worldfleet.store.budget import Budget

_CELLS_A_SECOND = 10_000
_STEPS = 50
"""SQLite looks at the clock after so many steps. They are few, since a row takes few however slow it is."""


@contextmanager
def inserting(connection: sqlite3.Connection, subject: str, cells: int) -> Iterator[None]:
    """For adding so many cells. `subject` names the rows, and starts the message of any `BadInput`."""
    budget = Budget(query.MAX_SECONDS + cells // _CELLS_A_SECOND)
    with query.limited(connection, {}, "", budget):
        connection.set_progress_handler(budget.spent, _STEPS)
        try:
            yield
        except sqlite3.IntegrityError as error:
            hint = "correct the fixed rows, or guide seeding with `values` or `shape` in service.yaml"
            raise BadInput(f"{subject} do not fit: {error}", hint) from None
        except sqlite3.Error as error:
            raise _explain(error, subject, budget) from None


def _explain(error: sqlite3.Error, subject: str, budget: Budget) -> BadInput:
    simplify = "simplify the CHECK constraints and index expressions"
    match getattr(error, "sqlite_errorname", ""):
        case "SQLITE_INTERRUPT":
            return BadInput(f"{subject} take more than {budget.seconds:g} seconds to add", simplify)
        case "SQLITE_TOOBIG":
            return BadInput(f"{subject} need a value that is too large", f"shorten the rows, or {simplify}")
        case "SQLITE_FULL":
            return BadInput(f"{subject} cannot be added: {error}", "free some space for temporary files")
    return BadInput(f"{subject} cannot be added: {error}", "correct the schema, or the fixed rows")
