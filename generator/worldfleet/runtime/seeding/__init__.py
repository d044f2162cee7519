"""Believable, deterministic rows for a service's tables: see `docs/seed-data.md`."""
