"""Whether every key is there and distinct, and every reference names a row."""

import json
import sqlite3
from collections.abc import Iterator
from typing import Any, NamedTuple

from worldfleet.store.schema import Schemas, StoredTable
from worldfleet.store.sqltext import quote


class BadKeys(NamedTuple):
    cause: str
    rows: list[dict[str, Any]]

    def __str__(self) -> str:
        more = f", and {len(self.rows) - 1} more" if len(self.rows) > 1 else ""
        return f"{self.cause}: {json.dumps(self.rows[0], ensure_ascii=False, default=repr)[:200]}{more}"


def check_keys(connection: sqlite3.Connection, schemas: Schemas) -> Iterator[BadKeys]:
    for tables in schemas.values():
        for table in tables.values():
            for cause, sql in _checks(table, dict(tables)):
                cursor = connection.execute(sql)
                names = [column[0] for column in cursor.description]
                if rows := [dict(zip(names, row, strict=True)) for row in cursor]:
                    yield BadKeys(f"{table.name} {cause}", rows)


def _checks(table: StoredTable, siblings: dict[str, StoredTable]) -> Iterator[tuple[str, str]]:
    name, meaning = quote(table.name), table.meaning
    key = quote(meaning.key)
    yield f"has rows with no {meaning.key}", f"SELECT * FROM {name} WHERE {key} IS NULL OR {key} = ''"
    for group in ([meaning.key], *filter(None, meaning.unique)):
        columns, shown = ", ".join(map(quote, group)), dict.fromkeys([key, *map(quote, group)])
        repeated = f"SELECT {columns} FROM {name} GROUP BY {columns} HAVING count(*) > 1"
        yield (
            f"has rows with the same {' and '.join(group)}",
            f"SELECT {', '.join(shown)} FROM {name} WHERE ({columns}) IN ({repeated}) ORDER BY _rowid_",
        )
    for own, column in meaning.columns.items():
        if not column.refers or column.loose or (target := siblings[column.refers]).meaning.open:
            continue
        source, held = f"{name} AS t", f"t.{quote(own)}"
        if column.type in ("list", "json"):
            source += f", json_each(iif(json_valid({held}), {held}, json_quote({held}))) AS item"
            held = "+item.value"  # With no affinity, it is compared in the type of the key.
        theirs = quote(target.meaning.key)
        keys = f"SELECT {theirs} FROM {quote(target.name)} WHERE {theirs} IS NOT NULL"
        yield (
            f"has rows whose {own} names no row of {target.name}",
            f"SELECT t.{key} AS {key}, {held} AS {quote(own)} FROM {source}"
            f" WHERE {held} IS NOT NULL AND {held} NOT IN ({keys}) ORDER BY t._rowid_",
        )
