"""A service's `data/` files, from the data that an order brings and the data that it was given before."""

import json
from collections.abc import Collection
from dataclasses import dataclass, field

from worldfleet.build.data.fitting import fit
from worldfleet.build.data.placing import Placement, Row, place
from worldfleet.build.files import Files
from worldfleet.build.job import Order
from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.documents import json_lines
from worldfleet.formats.errors import BadInput
from worldfleet.formats.spec import Spec

_encode = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True)
class Supply:
    blueprint: Blueprint
    """To emit from: its tables have room for the rows."""
    tables: list[str] = field(default_factory=list)
    """Those whose rows were supplied, now or earlier."""
    fresh: dict[str, str] = field(default_factory=dict)
    carried: set[str] = field(default_factory=set)
    """The files of earlier data, which nothing could make again."""
    placement: Placement = field(default_factory=Placement)


def supply(
    order: Order,
    files: Files,
    spec: Spec,
    blueprint: Blueprint,
    earlier: Collection[str],
    theirs: Collection[str],
) -> Supply:
    """`earlier` names the tables that were supplied before, and `theirs` the files that the user edited."""

    def path(table: str) -> str:
        return order.path(f"data/{table}.jsonl")

    placement = place(order.data, spec, blueprint)
    fresh = {path(name): _lines(rows) for name, rows in placement.rows.items()}
    for own, text in fresh.items():
        if own in theirs and files[own] != text and not order.force:
            raise BadInput(f"{own}: holds your own rows or edits", "move it away, or replace it with --force")
    kept = [name for name in earlier if path(name) in files and name not in placement.rows]
    if order.data and order.spec and order.spec.blueprint:  # The data is the source, and has lost a table.
        kept = [name for name in kept if name in blueprint.tables]
    supplied = {name: parse_rows(path(name), files[path(name)]) for name in kept} | placement.rows
    if not supplied:
        return Supply(blueprint, placement=placement)
    written = [name for name in blueprint.tables if path(name) in theirs and name not in supplied]
    fitted = fit(
        blueprint.tables, supplied, {name: parse_rows(path(name), files[path(name)]) for name in written}
    )
    placement.notes += fitted.notes
    fresh |= {path(name): _lines(rows) for name, rows in fitted.implied.items()}
    roomy = blueprint.model_copy(update={"tables": fitted.tables})
    return Supply(roomy, sorted(supplied), fresh, set(map(path, kept)), placement)


def _lines(rows: list[Row]) -> str:
    return "".join(f"{_encode(row)}\n" for row in rows)


def parse_rows(path: str, text: str) -> list[Row]:
    rows, hint = [], "write one object on each line"
    for line, row in json_lines(text, path, hint):
        if not isinstance(row, dict):
            raise BadInput(f"{line}: not a JSON object", hint)
        rows.append(row)
    return rows
