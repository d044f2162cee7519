"""The methods that tool code calls. Each checks what it is given, and hands the work on."""

import builtins
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import partial, wraps
from itertools import islice
from time import monotonic
from typing import Any, Concatenate, NoReturn, ParamSpec, TypeVar

from worldfleet.formats.errors import Refusal, ToolFault
from worldfleet.runtime.db import (
    arguments,
    blockers,
    deletes,
    edits,
    keys,
    listing,
    names,
    operators,
    times,
    writes,
)
from worldfleet.runtime.db.batches import paired
from worldfleet.runtime.db.limits import BATCH_ITEMS, admitted
from worldfleet.runtime.db.records import Offer, Records, Row
from worldfleet.runtime.db.results import Presenter, embedded
from worldfleet.runtime.db.shapes import Shape, Shapes
from worldfleet.runtime.values import MAX_DEPTH
from worldfleet.store.transaction import Transaction

METHODS = frozenset(
    {"get", "find", "first", "match", "list", "insert", "update", "upsert", "copy", "move", "delete"}
    | {"pick", "arg", "now", "refuse", "finish"}
)
"""All that tool code may call."""

_NO_KEY: Any = object()

Result = dict[str, Any]
P = ParamSpec("P")
T = TypeVar("T")


class Finished(Exception):
    """A tool ends its call with `result`, and wants none of its writes kept."""

    def __init__(self, result: Any) -> None:
        super().__init__()
        self.result = result


def _guarded(method: Callable[Concatenate["Db", P], T]) -> Callable[Concatenate["Db", P], T]:
    """Stops a tool that has run too long, and gives `method` only JSON that nobody else holds."""

    @wraps(method)
    def guarded(db: "Db", /, *values: P.args, **options: P.kwargs) -> T:
        if monotonic() > (budget := db._records.rows.budget).due:
            budget.check()
        db._made = made = method(db, *admitted(values), **(options and admitted(options)))
        return made

    return guarded


class Db:
    """One call's `db`."""

    def __init__(
        self, shapes: Shapes, rows: Transaction, now: datetime, seed: int, offer: Offer | None
    ) -> None:
        self._shapes, self._records = shapes, Records(shapes, rows, now, seed, offer)
        self._args: object = None
        """The call's arguments, once they have been checked. No tool that is handed this object alters it."""
        self._made: object = None
        """The last result to be made of rows. It is new throughout, and of JSON's types."""

    @_guarded
    def get(
        self, table: str | Sequence[str], key: Any = _NO_KEY, *, embed: Any = (), fields: Any = None
    ) -> Any:
        records, shapes = self._records, self._several(table)
        present = Presenter(records, embedded(records, shapes, embed) if embed else (), fields)
        if type(key) is str and key.isascii():
            return present(keys.locate(records, shapes, key))
        if key is not _NO_KEY:
            return _batched([key], partial(keys.locate, records, shapes), present)
        for shape in shapes:
            if row := records.first(shape):
                return present(row)
        raise names.not_found(shapes, "yet")

    @_guarded
    def find(self, table: str, *where: Any, sort: Any = None, query: Any = None) -> builtins.list[Result]:
        return [*map(Presenter(self._records), self._find(table, where, sort, query))]

    @_guarded
    def first(self, table: str, *where: Any, sort: Any = None, query: Any = None) -> Result | None:
        return next(map(Presenter(self._records), self._find(table, where, sort, query, limit=1)), None)

    @_guarded
    def match(self, table: str, *where: Any, query: Any = None) -> Result:
        found = [row.key for row in islice(self._find(table, where, None, query), BATCH_ITEMS + 1)]
        if len(found) > BATCH_ITEMS:
            raise Refusal(f"More than {BATCH_ITEMS:,} {table} match. Narrow the conditions, and go in parts.")
        return {"count": len(found), "keys": found}

    @_guarded
    def list(self, table: str | Sequence[str], *where: Any, **options: Any) -> Result:
        return listing.one_page(self._records, self._several(table), _conditions(where), options)

    @_guarded
    def insert(self, table: str, *values: Any, skip: bool = False) -> Any:
        records, shape = self._records, self._shapes[table]

        def insert(*given: Any) -> Row:
            return writes.insert(records, shape, _values(shape, given))

        return self._written(values, insert, skip=skip and f"duplicate {shape.name}")

    @_guarded
    def update(
        self,
        table: str,
        key: Any,
        *values: Any,
        merge: Any = None,
        add: Any = None,
        remove: Any = None,
        blocked_by: Any = None,
        skip: bool = False,
    ) -> Any:
        records, shape = self._records, self._shapes[table]

        def update(key: Any, merge: Any, add: Any, remove: Any, *given: Any) -> Row:
            row = writes.stored(records, keys.locate(records, [shape], key))
            if blocked_by is not None:
                self._unblocked(row, blocked_by, "changed")
            return self._changed(row, given, merge, add, remove)

        return self._written(
            (key, merge, add, remove, *values), update, skip=skip and f"missing {shape.name}"
        )

    @_guarded
    def upsert(self, table: str, key: Any, *values: Any, merge: Any = None, add: Any = None) -> Any:
        records, shape = self._records, self._shapes[table]

        def upsert(key: Any, merge: Any, add: Any, *given: Any) -> Row:
            named = {} if key is None else keys.as_columns(shape, key)
            named = {name: value for name, value in named.items() if (name, value) != (shape.key, "")}
            if not named or (row := keys.seek(records, shape, named)) is None:
                row = writes.insert(records, shape, self._changes(shape, None, (named, *given)))
                return self._changed(row, (), merge, add) if merge or add else row
            return self._changed(row, given, merge, add)

        return self._written((key, merge, add, *values), upsert)

    @_guarded
    def copy(self, table: str, key: Any, *values: Any) -> Any:
        records, shape = self._records, self._shapes[table]

        def copy(key: Any, *given: Any) -> Row:
            return writes.copy(records, keys.locate(records, [shape], key), _values(shape, given))

        return self._written((key, *values), copy)

    @_guarded
    def move(self, table: str, key: Any, to: str, *values: Any, blocked_by: Any = None) -> Any:
        records, shape, target = self._records, self._shapes[table], self._shapes[to]

        def move(key: Any, *given: Any) -> Row:
            [row] = self._unblocked(keys.locate(records, [shape], key), blocked_by, "moved")
            made = writes.insert(records, target, _values(target, (writes.carried(row, target), *given)))
            deletes.delete(records, shape, [row])
            return records.by_key(target, made.key) or made

        return self._written((key, *values), move)

    @_guarded
    def delete(self, table: str, key: Any, *, blocked_by: Any = None, skip: bool = False) -> Any:
        records, shape = self._records, self._shapes[table]
        # All are found before any goes, since one may own another.
        found = _batched([key], partial(keys.locate, records, [shape]), skip=skip and "missing")
        if found is None:
            return {"deleted": False}
        results = deletes.delete(records, shape, self._unblocked(found, blocked_by, "deleted"))
        return results if isinstance(found, list) else results[0]

    def pick(self, args: Any, *fields: Any) -> Any:
        return arguments.pick(self._source(args), fields)

    def arg(self, args: Any, path: str, default: Any = None) -> Any:
        return arguments.arg(self._source(args), *admitted((path, default)))

    @_guarded
    def now(self) -> str:
        return times.iso(self._records.now)

    def refuse(self, message: str) -> NoReturn:
        if not isinstance(message, str):
            raise ToolFault(f"db.refuse was given a {type(message).__name__}", "give the message as text")
        raise Refusal(message.encode(errors="replace").decode(), "rule")

    def finish(self, result: Any) -> NoReturn:
        raise Finished(admitted([result], MAX_DEPTH)[0])

    def _source(self, args: Any) -> Any:
        if monotonic() > (budget := self._records.rows.budget).due:
            budget.check()
        return args if args is self._args else admitted([args], MAX_DEPTH)[0]

    def _several(self, table: Any) -> builtins.list[Shape]:
        if type(table) is list and table:
            return [*map(self._shapes.__getitem__, table)]
        return [self._shapes[table]]

    def _find(
        self, table: str, where: Sequence[Any], sort: Any, query: Any, limit: int = -1
    ) -> Iterable[Row]:
        shape = self._shapes[table]
        return listing.find(self._records, shape, _conditions(where), sort=sort, text=query, limit=limit)

    def _changes(self, shape: Shape, row: Row | None, given: Sequence[Any]) -> writes.Values:
        parts = _dictionaries(given, "values")
        for at, part in enumerate(parts):
            if "$" in "".join(part):
                parts[at] = operators.expanded(self._records, shape, row, part)
        return writes.by_column(shape, parts)

    def _changed(self, row: Row, given: Sequence[Any], merge: Any, add: Any, remove: Any = None) -> Row:
        changes = self._changes(row.shape, row, given)
        writes.resolve(self._records, row.shape, changes, row)
        if merge or remove or add:
            for verb, edit in (("merge", merge), ("remove", remove), ("add", add)):
                if edit:
                    edits.apply(self._records, row, changes, verb, *_dictionaries([edit], f"`{verb}`"))
        return writes.update(self._records, row, changes)

    def _unblocked(self, found: Row | builtins.list[Row], blocked_by: Any, done: str) -> builtins.list[Row]:
        rows = found if isinstance(found, list) else [found]
        for tables in _dictionaries([blocked_by], "`blocked_by`"):
            blockers.check(self._records, rows, tables, done)
        return rows

    def _written(self, parts: Sequence[Any], write: Callable[..., Row], *, skip: str | bool = False) -> Any:
        if not skip and list not in map(type, parts):
            return Presenter(self._records)(write(*parts))
        if parts and type(parts[0]) is list and parts[0]:
            # `db.pick` gives an empty list for an optional array that is left out.
            parts = [None if part == [] else part for part in parts]
        return _batched(parts, write, Presenter(self._records), skip)


def holding(db: Db, table: str, columns: Sequence[str], keys: Sequence[Any]) -> list[Result]:
    """For result templates: the rows in which one of `columns` holds one of `keys`."""
    return [*map(Presenter(db._records), db._records.holding(db._shapes[table], columns, keys))]


def _batched(
    parts: Sequence[Any], call: Callable[..., Row], present: Presenter | None = None, skip: str | bool = False
) -> Any:
    """An item whose refusal is of the kind `skip` is left out; a lone one gives None."""
    batch, results = paired(parts), []
    for own in [parts] if batch is None else batch:
        try:
            results.append(present(call(*own)) if present else call(*own))
        except Refusal as refusal:
            if skip not in (refusal.kind, refusal.kind.partition(" ")[0]):
                raise
    return next(iter(results), None) if batch is None else results


def _dictionaries(parts: Sequence[Any], role: str) -> list[dict[str, Any]]:
    for part in parts:
        if type(part) is not dict and part is not None:
            raise ToolFault(
                f"db was given a {type(part).__name__} as {role}",
                "give a dictionary of columns, as db.pick does",
            )
    return [*filter(None, parts)]


def _values(shape: Shape, given: Sequence[Any]) -> writes.Values:
    return writes.by_column(shape, _dictionaries(given, "values"))


def _conditions(where: Sequence[Any]) -> list[dict[str, Any]]:
    """A list of dictionaries, as `db.pick` gives for a path with `[]`, offers several values for a column."""
    gathered = []
    for part in where:
        if isinstance(part, list):
            items, part = _dictionaries(part, "conditions"), {}
            for name, value in (entry for item in items for entry in item.items()):
                part.setdefault(name, []).append(value)
        gathered.append(part)
    return _dictionaries(gathered, "conditions")
