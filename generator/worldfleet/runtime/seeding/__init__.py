"""Believable, deterministic rows for a service's tables: see `docs/seed-data.md`."""

from worldfleet.runtime.seeding.seed import seed_rows

__all__ = ["seed_rows"]
