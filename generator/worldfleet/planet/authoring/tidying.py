"""Statements for `prepare` that every new service gets, before its author's."""

import json
import random
from collections.abc import Iterator

from worldfleet.formats.names import sql_prefix
from worldfleet.planet import sql
from worldfleet.planet.authoring.sketches import STATUS, Sketch, tables_of

_DEALT = 24


def tidying(name: str, sketch: Sketch) -> Iterator[str]:
    for own, table in tables_of(sketch).items():
        update = f"UPDATE {sql_prefix(name)}_{own} SET"
        if sketch.tables[own].actions and table.rows and STATUS in table.columns:
            # The seeder makes a cancellation rare, and rules are about just such rows.
            states = table.columns[STATUS].values
            dealt = (states * _DEALT)[:_DEALT]
            random.Random(f"{name}.{own}").shuffle(dealt)
            status = f"json_extract({sql.literal(json.dumps(dealt))}, '$[' || (_rowid_ - 1) || ']')"
            yield f"{update} {STATUS} = {status}\nWHERE _rowid_ <= {len(dealt)}"
        # A draft has no reason for its rejection.
        for column, late in sketch.tables[own].late_columns.items():
            others = f"{STATUS} NOT IN ({', '.join(map(sql.literal, sorted(late)))})"
            yield f"{update} {sql.name(column)} = NULL WHERE {others}"
