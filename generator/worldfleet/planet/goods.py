"""Names a world's products after what its industry deals in."""

import json
from collections.abc import Sequence

from worldfleet.planet import sql
from worldfleet.planet.survey import Entity, find

_SIZES = ("", ", standard", ", plus", ", premium", ", trial", ", bulk")


def stock_with(goods: Sequence[str], entities: Sequence[Entity]) -> list[str]:
    """Statements for `prepare`. A row's name follows from its number, so linked tables still agree."""
    tables = [entity for entity, _ in find(entities, ["any product", "any stock"]) if entity.column("name")]
    # Plans with rows of their own are priced by the seat, and a fixed choice of categories names other goods.
    tables = [one for one in tables if one.meaning.rows != 0 or "sku" in one.meaning.columns]
    if not goods or any("category" in one.meaning.columns and one.meaning.columns["category"].values for one in tables):
        return []
    names = [f"{good}{size}" for size in _SIZES for good in goods]
    listed = sql.literal(json.dumps(names, ensure_ascii=False))
    name = f"ifnull(json_extract({listed}, '$[' || (_rowid_ - 1) || ']'), 'Item ' || _rowid_)"
    statements = []
    for entity in tables:
        cells = {entity.column("name"): name, entity.column("body"): "NULL"}
        if entity.meaning.rows == 0 or entity.column("sku") != entity.meaning.key:
            cells[entity.column("sku")] = "printf('SKU-%04d', _rowid_)"
        cells.pop(None, None)
        sets = ",\n  ".join(f"{sql.name(str(column))} = {value}" for column, value in cells.items())
        statements.append(f"UPDATE {sql.name(entity.tables[entity.table].name)} SET\n  {sets}")
    return statements
