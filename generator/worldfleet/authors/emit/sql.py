"""`schema.sql`, from the blueprint's tables."""

from collections.abc import Iterator, Mapping

from worldfleet.formats.tables import Table

_TYPES = {
    "text": "TEXT",
    "integer": "INT",  # An INTEGER key would be the rowid, which the store keeps for the order of creation.
    "number": "REAL",
    "boolean": "BOOLEAN",
    "json": "JSON_TEXT",
    "list": "LIST_TEXT",
}
# The keywords that SQLite does not take for a name in every place where we write one.
_RESERVED = frozenset(
    """add all alter and as autoincrement between case cast check collate commit constraint create cross
    current_date current_time current_timestamp default deferrable delete distinct drop else escape except
    exists filter foreign from full group having if in index indexed inner insert intersect into is isnull
    join left limit natural not nothing notnull null on or order outer over primary raise references
    returning right rowid select set table then to transaction union unique update using values when
    where window with without""".split()  # noqa: SIM905
)


def schema_sql(tables: Mapping[str, Table]) -> str:
    return "\n".join("".join(_statements(name, tables)) for name in tables)


def _statements(name: str, tables: Mapping[str, Table]) -> Iterator[str]:
    table = tables[name]
    groups = [group for group in table.unique if group and group != [table.key]]
    lines = [_column(column, table, tables) + " UNIQUE" * ([column] in groups) for column in table.columns]
    lines += [f"UNIQUE ({', '.join(map(_quoted, group))})" for group in groups if len(group) > 1]
    yield f"CREATE TABLE {_quoted(name)} (\n    " + ",\n    ".join(lines) + "\n);\n"
    indexed = {table.key, *(group[0] for group in groups)}
    for own, column in table.columns.items():
        if column.refers and column.type != "list" and own not in indexed:
            # No table's name holds two underscores in a row, so this is no table's name.
            yield f"CREATE INDEX {name}__{own} ON {_quoted(name)} ({_quoted(own)});\n"


def _column(name: str, table: Table, tables: Mapping[str, Table]) -> str:
    column = table.columns[name]
    text = f"{_quoted(name)} {_TYPES[column.type]}"
    if name == table.key:
        text += " PRIMARY KEY NOT NULL"
    if column.refers and column.type != "list":
        action = "CASCADE" if column.cascades or name in (table.parent, table.key) else "SET NULL"
        target = f"{_quoted(column.refers)} ({_quoted(tables[column.refers].key)})"
        text += f" REFERENCES {target} ON DELETE {action}"
    return text


def _quoted(name: str) -> str:
    return f'"{name}"' if name.lower() in _RESERVED else name
