"""Names a fixed stock list after what the company deals in. Invented rows follow the company already."""

import json
from collections.abc import Mapping, Sequence

from worldfleet.planet import sql
from worldfleet.planet.almanac import needs
from worldfleet.planet.survey import Entity, find

_GRADES = ("", ", standard", ", plus", ", premium", ", trial", ", bulk")


def stock_with(goods: Sequence[str], entities: Sequence[Entity]) -> list[str]:
    """Statements for `prepare`. A row's name follows from its number, so linked tables still agree."""
    entities = [entity for entity in entities if not entity.meaning.supplied]
    found = [entity for entity, _ in find(entities, ["any product", "any stock"]) if entity.column("name")]
    # Fixed rows with no SKU are a price list that the service's own rules rest on.
    tables = [one for one in found if one.meaning.rows == 0 and one.column("sku")]
    if not goods or not tables or any(map(_is_of_one_trade, tables)):
        return []
    name = _by_number([f"{good}{grade}" for grade in _GRADES for good in goods], "Item")
    sku = "printf('SKU-%04d', _rowid_)"
    supplier = _by_number([f"{word} Supplies" for word in reversed(needs().names)], "Supplier")
    address = f"'orders@' || lower(replace({supplier}, ' ', '-')) || '.example.com'"
    suppliers = [one for one, _ in find(entities, ["inventory supplier"]) if one.column("name")]
    return [
        *(_update(one, {"name": name, "body": name, "sku": sku}) for one in tables),
        *(_update(one, {"name": supplier, "email": address}) for one in suppliers),
    ]


def _is_of_one_trade(entity: Entity) -> bool:
    """Its tools offer a fixed choice of categories, which other goods would not fit."""
    return bool((category := entity.meaning.columns.get("category")) and category.values)


def _by_number(names: Sequence[str], other: str) -> str:
    listed = sql.literal(json.dumps(names, ensure_ascii=False))
    return f"ifnull(json_extract({listed}, '$[' || (_rowid_ - 1) || ']'), '{other} ' || _rowid_)"


def _update(entity: Entity, facets: Mapping[str, str]) -> str:
    cells = {column: value for facet, value in facets.items() if (column := entity.column(facet))}
    sets = ",\n  ".join(f"{sql.name(column)} = {value}" for column, value in cells.items())
    return f"UPDATE {sql.name(entity.tables[entity.table].name)} SET\n  {sets}"
