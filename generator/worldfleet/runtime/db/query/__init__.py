"""The `query` of `db.list`: read into a tree, whatever its language, and then bound to each table."""

from worldfleet.runtime.db.query.binding import Bound
from worldfleet.runtime.db.query.statement import read

__all__ = ["Bound", "read"]
