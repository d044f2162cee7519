"""Rows as SQLite holds them."""

import json

Cell = str | int | float | None
StoredRow = dict[str, Cell]
"""Booleans are 0 or 1, and lists and objects are JSON text."""
CODED = ("boolean", "list", "json")
"""The types of column whose cells are not their values."""

to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
