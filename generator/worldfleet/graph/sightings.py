"""Which rows, and which of their cells, a result lets an agent see, whatever its shape."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from worldfleet.graph.arguments import Path
from worldfleet.graph.records import Record
from worldfleet.runtime.db.cells import from_json

_WHOLE_ROW = 0.4
"""An object with less of a row than this only mentions it."""


class Node(NamedTuple):
    """An object in a result, with the values within it that belong to no list of other objects."""

    path: Path
    fields: dict[str, list[Path]]
    """Where each value stands, by its text."""


class Sight:
    def __init__(self, result: Any) -> None:
        self._holders: dict[str, list[Node]] = defaultdict(list)
        for node in _nodes(result, ()):
            for text in node.fields:
                self._holders[text].append(node)

    def has(self, value: Any) -> bool:
        return str(value) in self._holders

    def node(self, record: Record) -> Node | None:
        """The object that says the most about the row."""
        holders = [
            node for name in record.entity.handles for node in self._holders.get(str(record.cells[name]), ())
        ]
        seen = [(len(_visible(node, record)), len(node.path), node) for node in holders]
        best = max(seen, key=lambda one: one[:2], default=None)
        return best[2] if best and best[0] else None

    def columns(self, record: Record) -> set[str]:
        node = self.node(record)
        return _visible(node, record) if node else set()


def _visible(node: Node, record: Record) -> set[str]:
    meaning, fields = record.entity.meaning, node.fields
    filled = {name: value for name, value in record.cells.items() if isinstance(value, str | int | float)}
    seen = {name for name, value in filled.items() if str(value) in fields}
    titled = meaning.title in filled
    if len(seen) >= min(len(filled), max(2, _WHOLE_ROW * len(filled))) and (
        not titled or meaning.title in seen
    ):
        lists = (name for name, value in record.cells.items() if isinstance(value, list))
        return seen | {name for name in lists if all(str(item) in fields for item in record.cells[name])}
    return seen & {*record.entity.handles, meaning.title} if titled and meaning.title in seen else set()


def _nodes(value: Any, path: Path) -> Iterator[Node]:
    if isinstance(value, str) and (inside := from_json(value)) is not None:
        yield from _nodes(inside, (*path, ""))
    elif isinstance(value, list):
        for at, item in enumerate(value):
            yield from _nodes(item, (*path, at))
    elif isinstance(value, dict):
        fields: dict[str, list[Path]] = {}
        _collect(value, (), fields)
        yield Node(path, fields)
        for key, item in value.items():
            if isinstance(item, dict | list) or (isinstance(item, str) and item[:1] in ("[", "{")):
                yield from _nodes(item, (*path, key))
    elif value is not None:
        yield Node(path, {str(value): [()]})


def _collect(value: dict[str, Any], path: Path, fields: dict[str, list[Path]]) -> None:
    for key, item in value.items():
        if isinstance(item, dict):
            _collect(item, (*path, key), fields)
        elif isinstance(item, list):
            for at, one in enumerate(item):
                if not isinstance(one, dict | list):
                    fields.setdefault(str(one), []).append((*path, key, at))
        elif item is not None:
            fields.setdefault(str(item), []).append((*path, key))
