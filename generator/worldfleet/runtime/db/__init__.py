"""The `db` that tools see: see `docs/db.md`."""
