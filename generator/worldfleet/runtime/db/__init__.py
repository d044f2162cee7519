"""The `db` that tools see: see `docs/db.md`."""

from worldfleet.runtime.db.facade import METHODS, Db, Finished, holding

__all__ = ["METHODS", "Db", "Finished", "holding"]
