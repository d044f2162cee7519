"""One isolated, changing copy of a world."""

import secrets
import threading
import time
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any, Protocol, Self, TypeVar

from worldfleet.formats.errors import BadInput, Refusal, ToolFault, suggest
from worldfleet.formats.names import check_name
from worldfleet.runtime.db import Db, Finished
from worldfleet.runtime.db.cells import to_json
from worldfleet.runtime.program import Program
from worldfleet.runtime.records import Call, Change, Result, call_of, changes_of
from worldfleet.runtime.starts import Setup, open_journal
from worldfleet.runtime.values import Unfit, as_json
from worldfleet.store.history import Entry, History
from worldfleet.store.journal import Journal, Origin
from worldfleet.store.query import Params, query
from worldfleet.store.shelf import Shelf
from worldfleet.store.transaction import Transaction

__all__ = ["Call", "Change", "Episode", "Result"]

T = TypeVar("T")

_WRITES, _ADVANCED = "@writes", "@advanced"
_LATEST = datetime(9000, 1, 1, tzinfo=UTC).timestamp()
_LONGEST_REFUSAL = 10_000


class Home(Protocol):
    """What an episode needs of its world."""

    program: Program

    def shelf(self) -> Shelf: ...


class Episode:
    """Made by `World.episode`. Any thread may use it: its calls take turns."""

    def __init__(
        self, home: Home, program: Program, history: History, name: str | None, start: int = 0
    ) -> None:
        self.id = name or secrets.token_hex(16)
        """Its name, or else an id that cannot be guessed."""
        self._home, self._program, self._history, self._start = home, program, history, start
        self._lock = threading.RLock()
        self._closed = self._arranging = False

    def __repr__(self) -> str:
        return f"<Episode {self.id}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Let go of it. A named episode stays on disk."""
        with self._lock:
            self._closed = True
            self._history.close()

    @property
    def now(self) -> datetime:
        """The time on its clock, in UTC."""
        with self._lock, self._current().reading():
            return datetime.fromtimestamp(self._time(), UTC)

    def call(self, service: str, tool: str, args: Mapping[str, Any] | None = None) -> Result:
        """Call a tool. A refusal is a result; a crash or a passed limit raises `ToolFault`."""
        with self._lock:
            history, program = self._current(), self._program
            function = program.toolbox(service).find(tool)
            with history.writing(), self._transaction() as rows:
                entry = Entry("call", self._time(), service, function.tool)
                now = datetime.fromtimestamp(entry.time, UTC)
                db = Db(program.recipe.schemas[service], rows, now=now, seed=program.recipe.seeds[service])
                answer, keep = None, False
                try:
                    args = _arguments(args)
                    entry = Entry(*entry[:4], to_json(args))
                    seed = f"{program.recipe.seeds[service]} {rows.counter(_WRITES)} {entry[2:5]}"
                    answer, keep = function.run(db, args, now, seed)
                except Refusal as refusal:
                    entry = entry._replace(outcome="refused", error=_printable(str(refusal)))
                except ToolFault as fault:
                    history.append(entry._replace(outcome="fault", error=_printable(fault.message)))
                    raise
                if not keep:
                    rows.undo()
                entry = self._commit(entry, rows)
        changes = changes_of(entry.deltas, history.base)
        ok, value = entry.outcome == "ok", answer and answer.value
        return Result(ok, value, entry.error, changes, frozenset(db.reads), frozenset(db.writes), answer)

    def arrange(self, service: str, act: Callable[[Db], T]) -> T:
        """Run your own code on a service's `db`. Whatever it raises passes through, and undoes its writes."""
        with self._lock, self._current().writing(), self._transaction() as rows:
            recipe = self._program.recipe
            if service not in recipe.schemas:
                raise BadInput(f'there is no service "{service}"', suggest(service, recipe.schemas))
            entry = Entry("arrange", self._time(), service)
            now = datetime.fromtimestamp(entry.time, UTC)
            self._arranging = True
            try:
                value = act(Db(recipe.schemas[service], rows, now=now, seed=recipe.seeds[service]))
            except Finished as finished:
                value = finished.result
                rows.undo()
            finally:
                self._arranging = False
            if rows.deltas or rows.counters:
                self._commit(entry, rows)
            return value

    def advance(self, *, days: float = 0, hours: float = 0, minutes: float = 0, seconds: float = 0) -> None:
        """Move its clock forward, by whole seconds."""
        span = ((days * 24 + hours) * 60 + minutes) * 60 + seconds
        with self._lock, self._current().writing(), self._transaction() as rows:
            if not 0 <= span < _LATEST - self._time():
                raise BadInput(
                    "the clock moves only forward, and not past the year 8999", "give another span"
                )
            rows.counters[_ADVANCED] = rows.counter(_ADVANCED) + round(span)
            self._commit(Entry("advance", self._time()), rows)

    def diff(self) -> list[Change]:
        """The net changes since it began, by table and in order of the rows' creation."""
        with self._lock, (history := self._current()).reading():
            return changes_of(history.state.since(history.start), history.base)

    def calls(self) -> list[Call]:
        """Every call since it began, refused ones too, oldest first."""
        with self._lock, (history := self._current()).reading():
            return [call_of(entry, history.base) for entry in history.entries() if entry.kind == "call"]

    def violations(self) -> list[dict[str, Any]]:
        """The rows that are in breach of the world's invariants, of which a manifest declares none."""
        return []

    def sql(self, sql: str, params: Params = ()) -> list[dict[str, Any]]:
        """The rows of one read-only query. Tables are named `SERVICE_TABLE`."""
        with self._lock, (history := self._current()).reading():
            return query(history.base, history.state, sql, params)

    def reset(self) -> None:
        """Go back to how it began, and forget its calls."""
        with self._lock, (history := self._current()).writing():
            self._check_live()
            history.reset()

    def fork(self, name: str | None = None) -> "Episode":
        """An independent copy, with the same past and the same time: on disk if it is given a name."""
        with self._lock, (history := self._current()).reading():
            self._check_live()
            twin, now = history.fork(), self._time()
        start = now - twin.state.counters.get(_ADVANCED, 0)
        if name is None:
            return Episode(self._home, self._program, twin, None, start - twin.state.counters.get(_WRITES, 0))
        shelf, real = self._home.shelf(), int(time.time())
        shift = history.origin.shift if isinstance(history, Journal) else start - real
        origin = Origin(self._program.recipe.digest, "", shift)
        if shelf.generations(check_name(name, "episode")) or not shelf.add(name, 1, twin, origin):
            raise BadInput(f'there is already an episode "{name}"', "choose another name")
        return Episode(self._home, self._program, shelf.open(name, 1), name)

    def _current(self) -> History:
        """Its history, after taking up the world's latest code."""
        if self._closed:
            raise BadInput(f"the episode {self.id} is closed", "use it inside its `with` block")
        if self._arranging:
            raise BadInput("the episode was used from within its own `arrange`", "use only `db` there")
        program = self._home.program
        if program is not self._program:
            if program.recipe.digest == self._program.recipe.digest:
                self._program = program
            elif isinstance(old := self._history, Journal) and "@" not in self.id:
                self._history = open_journal(self._home.shelf(), program, self.id, Setup())
                self._program = program
                old.close()
        return self._history

    def _check_live(self) -> None:
        if "@" in self.id:
            raise BadInput(f'the episode "{self.id}" is archived', "read it with diff, calls or sql")
        if isinstance(self._history, Journal) and self._history.archived:
            message = f'the episode "{self.id}" was archived, because its world\'s schema or seed changed'
            raise BadInput(message, "load the world again, or restart its server")

    def _transaction(self) -> Transaction:
        self._check_live()
        return Transaction(self._history.base, self._history.state)

    def _time(self) -> int:
        counters = self._history.state.counters
        if isinstance(self._history, Journal):
            return int(time.time()) + self._history.origin.shift + counters.get(_ADVANCED, 0)
        return self._start + counters.get(_WRITES, 0) + counters.get(_ADVANCED, 0)

    def _commit(self, entry: Entry, rows: Transaction) -> Entry:
        if deltas := rows.deltas:
            rows.next(_WRITES)
        if rows.counters:
            entry = Entry(*entry[:7], deltas, rows.counters)
        self._history.append(entry)
        rows.commit()
        return entry


def _arguments(args: object) -> dict[str, Any]:
    if not isinstance(args, Mapping | None):
        raise Refusal("Invalid arguments: give an object of names and values.")
    try:
        checked: dict[str, Any] = as_json(dict(args or {}))
    except Unfit as unfit:
        raise Refusal(f"Invalid arguments: the object {unfit}.") from None
    return checked


def _printable(message: str) -> str:
    return message[:_LONGEST_REFUSAL].encode(errors="replace").decode()
