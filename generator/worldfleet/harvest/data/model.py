"""The tables that data sets make by themselves: types, keys, references and parents."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from worldfleet.formats.tables import Column, ColumnType, Table
from worldfleet.harvest.data.dataset import Dataset
from worldfleet.harvest.data.keys import composite_key, find_key, id_columns, key_template
from worldfleet.harvest.data.naming import identifiers, noun, stem, vocabulary
from worldfleet.harvest.data.references import References

_STATES = ("status", "stage")
_MOST_STATES = 10


def tables_of(given: Sequence[Dataset]) -> tuple[dict[str, Table], list[Dataset]]:
    """A table for each data set, and the data sets under the names of those tables and their columns."""
    names = identifiers((dataset.name for dataset in given), "table")
    datasets = {name: _renamed(dataset, name) for dataset, name in zip(given, names, strict=True)}
    keys = {name: find_key(dataset, datasets) for name, dataset in datasets.items()}
    references = References(datasets, keys)
    tables = {name: _table(dataset, keys[name], references.of(name)) for name, dataset in datasets.items()}
    for table in tables.values():
        for column in table.columns.values():
            if column.refers:
                target = tables[column.refers]
                column.type = target.columns[target.key].type
    return tables, list(datasets.values())


def type_of(cells: Sequence[Any]) -> ColumnType:
    kinds = set(map(type, cells)) - {type(None)}
    if kinds == {list} and not any(isinstance(item, dict | list) for cell in cells for item in cell or ()):
        return "list"
    if kinds & {list, dict}:
        return "json"
    if kinds & {int, float} and sum(type(cell) is str for cell in cells) * 2 < len(cells) - cells.count(None):
        return "number" if float in kinds else "integer"
    return "boolean" if kinds == {bool} else "text"


def _renamed(dataset: Dataset, name: str) -> Dataset:
    own = dict(zip(dataset.columns, identifiers(dataset.columns, "column"), strict=True))
    return replace(
        dataset,
        name=name,
        columns={own[heading]: _whole(heading, cells) for heading, cells in dataset.columns.items()},
        key=[own[heading] for heading in dataset.key],
        refers={own[heading]: origin for heading, origin in dataset.refers.items() if heading in own},
        types={own[heading]: kind for heading, kind in dataset.types.items()},
        formats={own[heading]: format for heading, format in dataset.formats.items()},
        notes=list(dataset.notes),
    )


def _whole(heading: str, cells: list[Any]) -> list[Any]:
    """Data frames write an id as `12.0` once its column has a gap."""
    if vocabulary("ids").isdisjoint(stem(heading)):
        return cells
    return [int(cell) if type(cell) is float and cell.is_integer() else cell for cell in cells]


def _table(dataset: Dataset, key: str | None, references: Mapping[str, str]) -> Table:
    own = noun(dataset.name)
    columns = {
        name: Column(type=dataset.types.get(name) or type_of(cells), format=dataset.formats.get(name))
        for name, cells in dataset.columns.items()
    }
    for name, column in columns.items():
        column.refers = references.get(name)
        if not column.refers and name != key:
            _describe(name, column, dataset.columns[name])
    group = [] if key else composite_key(dataset, list(references))
    if key:
        columns[key].generate = key_template(dataset.columns[key])
    else:
        key = identifiers([*columns, "row_id" if "id" in columns else "id"], "column")[-1]
        columns = {key: Column(type="integer", generate="{n}"), **columns}
        for name in id_columns(dataset)[:1] if not group else ():
            dataset.notes.append(f"{dataset.origin}: {name} has repeats or gaps, so it cannot be the key")
    for name in group:
        columns[name].required, columns[name].cascades = True, name in references
    owners = (
        name
        for name, target in references.items()
        if target != dataset.name and None not in dataset.columns[name]
        if name in group or (own[: len(noun(target))] == noun(target) and own != noun(target))
    )
    return Table(
        noun=" ".join(own),
        key=key,
        title=_title(own, columns),
        parent=next(owners, None),
        unique=[group] if group else [],
        rows=0,
        columns=columns,
    )


def _describe(name: str, column: Column, cells: Sequence[Any]) -> None:
    if name in ("created_at", "updated_at") and column.format:
        column.stamp = "created" if name == "created_at" else "updated"
    elif column.type == "text" and name.rpartition("_")[2] in _STATES:
        states = {cell for cell in cells if isinstance(cell, str) and cell}
        # Only a long list shows every state.
        if 1 < len(states) <= min(_MOST_STATES, len(cells) // 10):
            column.values = [*sorted(states)]


def _title(own: tuple[str, ...], columns: Mapping[str, Column]) -> str | None:
    texts = [name for name, column in columns.items() if column.type == "text" and not column.refers]
    if {"first_name", "last_name"} <= columns.keys():
        return None  # A person's `title` is their job.
    wanted = [
        (*lead, word) for word in ("name", "title", "subject") for lead in ((), own, ("full",), ("company",))
    ]
    return next((name for said in wanted for name in texts if stem(name) == said), None)
