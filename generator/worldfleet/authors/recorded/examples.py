"""Pairs of what a template can see and what it should give."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from worldfleet.authors.recorded.sources import Tables
from worldfleet.formats.results import lookup
from worldfleet.formats.tables import Table
from worldfleet.gate.recorded.identities import records_in
from worldfleet.gate.recorded.replay import Row, State
from worldfleet.gate.recorded.replies import same
from worldfleet.runtime.db.cells import leaves
from worldfleet.runtime.shaping.links import Links
from worldfleet.runtime.shaping.render import Scopes, context_of, find, item_scopes, render_in


class View:
    """What a template sees at one place in one call."""

    def __init__(self, scopes: Scopes) -> None:
        self.scopes = scopes
        self._found: dict[str, Any] = {}
        self._items: dict[str, list[View]] = {}

    def __getitem__(self, path: str) -> Any:
        if path not in self._found:
            self._found[path] = find(lookup(path), self.scopes)
        return self._found[path]

    def items(self, path: str) -> list["View"]:
        if path not in self._items:
            found = self[path] if isinstance(self[path], list) else []
            self._items[path] = [View(scopes) for scopes in item_scopes(found, self.scopes)]
        return self._items[path]


class Example(NamedTuple):
    view: View
    real: Any


def view_of(tables: Tables, state: State, value: Any, args: dict[str, Any]) -> View:
    def fetch(table: str, columns: Sequence[str], keys: Sequence[Any]) -> list[Row]:
        rows = state[table]
        if list(columns) == [tables[table].key] and len(keys) == 1:
            return [rows[keys[0]]] if keys[0] in rows else []
        return [row for row in rows.values() if any(row.get(name) in keys for name in columns)]

    return View((value, context_of(args, Links(tables, fetch))))


def hits(template: Any, examples: Sequence[Example]) -> int:
    return sum(same(real, render_in(template, view.scopes)) for view, real in examples)


def paired(examples: Sequence[Example], path: str, table: Table) -> list[Example]:
    """The items of real lists beside the rows at `path`: by key, by place, or else by content."""
    pairs = []
    for view, real in examples:
        rows = view.items(path)
        by_key = {row[table.key]: row for row in rows}
        keys = [next(records_in(item, table), (None,))[0] for item in real]
        if None not in keys:
            pairs += [
                Example(by_key[key], item) for key, item in zip(keys, real, strict=True) if key in by_key
            ]
        elif len(rows) == len(real):
            pairs += map(Example, rows, real)
        else:
            pairs += _alike(rows, real)
    return pairs


def _alike(rows: list[View], items: list[Any]) -> Iterator[Example]:
    """Each item with the one row that holds most of its text, if that is more than half."""
    held = [set(leaves(row["."])) for row in rows]
    for item in items if rows else ():
        texts = {leaf for leaf in leaves(item) if isinstance(leaf, str)}
        shared = [len(texts & own) for own in held]
        if 2 * max(shared) > len(texts) and shared.count(max(shared)) == 1:
            yield Example(rows[shared.index(max(shared))], item)


def thinned(examples: Sequence[Example], most: int) -> list[Example]:
    """Evenly spread; but a rare word must not be lost, so each of a few values keeps some examples."""
    step = -(-len(examples) // most)
    rare = {repr(one.real): place for place, one in enumerate(examples)}
    kept = set(rare.values()) if len(rare) <= most else set()
    return [one for place, one in enumerate(examples) if place % step == 0 or place in kept]
