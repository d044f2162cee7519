"""Rows as tools see them."""

from collections.abc import Sequence
from typing import Any

from worldfleet.formats.errors import Refusal, ToolFault
from worldfleet.formats.tables import EXTRA
from worldfleet.runtime.db.cells import as_list, as_text, decode_into
from worldfleet.runtime.db.compare import is_set
from worldfleet.runtime.db.limits import RESULT_CHARACTERS
from worldfleet.runtime.db.records import Records, Row
from worldfleet.runtime.db.shapes import Shape


class Presenter:
    """Builds one result, and refuses it if it grows too large."""

    def __init__(self, records: Records, embed: Sequence[Shape] = (), fields: Any = None) -> None:
        self.records, self.embed = records, embed
        self.fields = _field_names(fields) if fields else []
        self.characters = 0

    def __call__(self, row: Row) -> dict[str, Any]:
        result = self._plain(row)
        for child in self.embed:
            if columns := _links(child, row.shape):
                children = self.records.holding(child, columns, [row.key])
                result[embedded_as(child.name, row.shape.name)] = [*map(self._plain, children)]
        return self._projected(row.shape, result) if self.fields else result

    def _plain(self, row: Row) -> dict[str, Any]:
        shape, cells = row.shape, row.cells
        result = shape.blank | cells
        self.characters += decode_into(result, cells, shape.columns, shape.coded)
        for name in shape.hidden:
            del result[name]
        for name, shows in shape.shown.items():
            result[shows] = titles = shown(self.records, shape, name, result[name])
            if type(titles) is str:
                self.characters += len(titles)
            elif titles:
                for title in titles if type(titles) is list else [titles]:
                    self.characters += len(title if type(title) is str else str(title))
        if self.characters > RESULT_CHARACTERS:
            raise Refusal(f"The result would pass {RESULT_CHARACTERS:,} characters. Ask for fewer rows.")
        if shape.has_extra and cells[EXTRA] and isinstance(extra := row[EXTRA], dict):
            for name, value in extra.items():
                result.setdefault(name, value)
        return result

    def _projected(self, shape: Shape, result: dict[str, Any]) -> dict[str, Any]:
        kept = {shape.key}
        for name in self.fields:
            head = name.partition(".")[0]
            column = shape.column(name) or shape.column(head) or head
            if column not in result:
                return result
            kept |= {column, shape.shown.get(column, column)}
        return {name: value for name, value in result.items() if name in kept}


def shown(records: Records, shape: Shape, name: str, value: Any) -> Any:
    """The title of the row that the reference `name` holds, or of each in a list."""
    if value is None:
        return None
    if type(value) is list:
        titles = []
        for key in value:  # A comprehension would slow every call of this, before Python 3.12.
            titles.append(shown(records, shape, name, key))
        return titles
    target = shape.targets[name]
    if row := records.by_key(target, value):
        return row.title or _title(row)
    return value if shape.columns[name].loose else None


def _title(row: Row) -> Any:
    title = row[row.shape.label]
    row.title = title if type(title) is str else None
    return title


def embedded_as(child: str, table: str) -> str:
    """The name under which a row of `table` gives the rows of `child`."""
    return "children" if child == table else child


def embedded(records: Records, shapes: Sequence[Shape], embed: Any) -> list[Shape]:
    """The tables that `embed` names, each of which must refer to one of `shapes`."""
    children = [records.shapes[name] for name in as_list(embed)]
    for child in children:
        if not any(_links(child, shape) for shape in shapes):
            raise ToolFault(
                f'"{child.name}" cannot be embedded in "{shapes[0].name}"',
                f"give one of its columns `refers: {shapes[0].name}`",
            )
    return children


def _links(child: Shape, shape: Shape) -> list[str]:
    columns = [name for name, table in child.references.items() if table == shape.name]
    return [name for name in columns if name == child.table.parent] or columns


def _field_names(fields: Any) -> list[str]:
    items = as_list(fields)
    if len(items) == 1 and isinstance(items[0], dict):
        items = [name for name, wanted in items[0].items() if is_set(wanted)]
    return list(dict.fromkeys(name for item in items for name in as_text(item).replace(",", " ").split()))
