"""The methods that tool code calls. Each checks what it is given, and hands the work on."""

import builtins
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import Any, NoReturn

from worldfleet.formats.errors import Refusal, ToolFault
from worldfleet.runtime.db import arguments, deletes, edits, keys, listing, names, times, writes
from worldfleet.runtime.db.batches import paired
from worldfleet.runtime.db.limits import check
from worldfleet.runtime.db.records import Records, Row
from worldfleet.runtime.db.results import Presenter, embedded
from worldfleet.runtime.db.shapes import Shape, Shapes, shared
from worldfleet.store.rows import Rows
from worldfleet.store.schema import StoredTable

METHODS = frozenset(
    {"get", "find", "first", "list", "insert", "update", "upsert", "copy", "delete"}
    | {"pick", "arg", "now", "refuse", "finish"}
)
"""All that tool code may call."""

_NO_KEY: Any = object()

Result = dict[str, Any]


class Finished(Exception):
    """A tool ends its call with `result`, and wants none of its writes kept."""

    def __init__(self, result: Any) -> None:
        super().__init__()
        self.result = result


class Db:
    """One call's `db`. Pass the same `tables` each time: what is derived from it is then reused."""

    def __init__(self, tables: Mapping[str, StoredTable], rows: Rows, *, now: datetime, seed: int) -> None:
        self._shapes = shared(Shapes(tables))
        self._records = Records(self._shapes, rows, now, seed)
        self.reads, self.writes = self._records.reads, self._records.writes

    def get(
        self, table: str | Sequence[str], key: Any = _NO_KEY, *, embed: Any = (), fields: Any = None
    ) -> Any:
        records, shapes = self._records, self._several(table)
        check(fields)
        present = Presenter(records, embedded(records, shapes, embed) if embed else (), fields)
        if key is not _NO_KEY:
            return _batched([key], lambda key: present(keys.locate(records, shapes, key)))
        for shape in shapes:
            if row := records.first(shape):
                return present(row)
        raise names.not_found(shapes, "yet")

    def find(self, table: str, *where: Any, sort: Any = None) -> builtins.list[Result]:
        return self._find(table, where, sort, -1)

    def first(self, table: str, *where: Any, sort: Any = None) -> Result | None:
        return next(iter(self._find(table, where, sort, 1)), None)

    def list(self, table: str | Sequence[str], *where: Any, **options: Any) -> Result:
        check((where, options))
        return listing.one_page(self._records, self._several(table), _conditions(where), options)

    def insert(self, table: str, *values: Any) -> Any:
        records, shape = self._records, self._shapes[table]
        return self._written(values, lambda *given: writes.insert(records, shape, _values(shape, given)))

    def update(
        self, table: str, key: Any, *values: Any, merge: Any = None, add: Any = None, remove: Any = None
    ) -> Any:
        records, shape = self._records, self._shapes[table]

        def update(key: Any, merge: Any, add: Any, remove: Any, *given: Any) -> Row:
            row = writes.stored(records, keys.locate(records, [shape], key))
            changes = _values(shape, given)
            writes.resolve(records, shape, changes, row)
            for verb, edit in (("merge", merge), ("remove", remove), ("add", add)):
                if edit:
                    edits.apply(records, row, changes, verb, *_dictionaries([edit], f"`{verb}`"))
            return writes.update(records, row, changes)

        return self._written((key, merge, add, remove, *values), update)

    def upsert(self, table: str, key: Any, *values: Any) -> Any:
        records, shape = self._records, self._shapes[table]

        def upsert(key: Any, *given: Any) -> Row:
            named = {} if key is None else keys.as_columns(shape, key)
            named = {name: value for name, value in named.items() if (name, value) != (shape.key, "")}
            if not named or (row := keys.seek(records, shape, named)) is None:
                return writes.insert(records, shape, _values(shape, (named, *given)))
            changes = _values(shape, given)
            writes.resolve(records, shape, changes, row)
            return writes.update(records, row, changes)

        return self._written((key, *values), upsert)

    def copy(self, table: str, key: Any, *values: Any) -> Any:
        records, shape = self._records, self._shapes[table]

        def copy(key: Any, *given: Any) -> Row:
            return writes.copy(records, keys.locate(records, [shape], key), _values(shape, given))

        return self._written((key, *values), copy)

    def delete(self, table: str, key: Any) -> Any:
        records, shape = self._records, self._shapes[table]
        # All are found before any goes, since one may own another.
        found = _batched([key], lambda key: keys.locate(records, [shape], key))
        results = deletes.delete(records, shape, found if isinstance(found, list) else [found])
        return results if isinstance(found, list) else results[0]

    def pick(self, args: Any, *fields: Any) -> Any:
        check(args)
        return arguments.pick(args, fields)

    def arg(self, args: Any, path: str, default: Any = None) -> Any:
        check(args)
        return arguments.arg(args, path, default)

    def now(self) -> str:
        return times.iso(self._records.now)

    def refuse(self, message: str) -> NoReturn:
        if not isinstance(message, str):
            raise ToolFault(f"db.refuse was given a {type(message).__name__}", "give the message as text")
        raise Refusal(message.encode(errors="replace").decode())

    def finish(self, result: Any) -> NoReturn:
        check(result)
        raise Finished(result)

    def _several(self, table: Any) -> builtins.list[Shape]:
        tables = table if isinstance(table, list | tuple) and table else [table]
        return [self._shapes[name] for name in tables]

    def _find(self, table: str, where: Sequence[Any], sort: Any, limit: int) -> builtins.list[Result]:
        check((where, sort))
        rows = listing.find(self._records, self._shapes[table], _conditions(where), sort, limit)
        return [*map(Presenter(self._records), rows)]

    def _written(self, parts: Sequence[Any], write: Callable[..., Row]) -> Any:
        present = Presenter(self._records)
        return _batched(parts, lambda *own: present(write(*own)))


def _batched(parts: Sequence[Any], call: Callable[..., Any]) -> Any:
    check(parts)
    batch = paired(parts)
    return call(*parts) if batch is None else [call(*own) for own in batch]


def _dictionaries(parts: Sequence[Any], role: str) -> list[dict[str, Any]]:
    for part in parts:
        if part is not None and not isinstance(part, dict):
            raise ToolFault(
                f"db was given a {type(part).__name__} as {role}",
                "give a dictionary of columns, as db.pick does",
            )
    return [part for part in parts if part]


def _values(shape: Shape, given: Sequence[Any]) -> writes.Values:
    return writes.by_column(shape, _dictionaries(given, "values"))


def _conditions(where: Sequence[Any]) -> list[dict[str, Any]]:
    """A list of dictionaries, as `db.pick` gives for a path with `[]`, offers several values for a column."""
    gathered = []
    for part in where:
        if isinstance(part, list | tuple):
            items, part = _dictionaries(part, "conditions"), {}
            for name, value in (entry for item in items for entry in item.items()):
                part.setdefault(name, []).append(value)
        gathered.append(part)
    return _dictionaries(gathered, "conditions")
