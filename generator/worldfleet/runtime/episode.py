"""One isolated, changing copy of a world."""

import secrets
import threading
import time
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, Protocol, Self, TypeVar

from worldfleet.formats.errors import BadInput, ToolFault, suggest
from worldfleet.formats.names import check_name
from worldfleet.runtime import resting
from worldfleet.runtime.assertions import matching_calls
from worldfleet.runtime.calls import ADVANCED, WRITES, perform, real_time, sealed
from worldfleet.runtime.db import Db, Finished
from worldfleet.runtime.db.records import Offer
from worldfleet.runtime.program import Program
from worldfleet.runtime.recipe import parse_time
from worldfleet.runtime.records import Call, Change, Changes, Result, call_of, changes_of, net_changes
from worldfleet.runtime.replay import Verification, verify_history
from worldfleet.runtime.starts import Setup, open_journal
from worldfleet.runtime.wiring.invariants import Violation
from worldfleet.store.base import Base
from worldfleet.store.budget import Budget, Postponed
from worldfleet.store.export import export
from worldfleet.store.history import Entry, History
from worldfleet.store.journal import Journal, Origin
from worldfleet.store.query import Params, query
from worldfleet.store.shelf import Shelf
from worldfleet.store.transaction import Transaction

__all__ = ["Call", "Change", "Episode", "Result"]

T = TypeVar("T")

MAX_SIZE = 1 << 30
"""Of the calls and changes that an episode keeps in memory."""

_LATEST = datetime(9000, 1, 1, tzinfo=UTC).timestamp()


class Home(Protocol):
    """What an episode needs of its world."""

    program: Program

    def shelf(self) -> Shelf: ...


class Episode:
    """Made by `World.episode`. Any thread may use it: its calls take turns."""

    id: str
    """Its name, or else an id that cannot be guessed."""

    def __init__(
        self, home: Home, program: Program, history: History, name: str | None, start: int = 0
    ) -> None:
        self.id = name or secrets.token_hex(16)
        self._home, self._program, self._history, self._start = home, program, history, start
        self._lock = threading.RLock()
        self._closed = self._arranging = self._awake = False
        self._haste: Budget | None = None
        self._offer: Offer | None = None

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
            if history.size > MAX_SIZE:
                message = f"the episode holds more than {MAX_SIZE >> 20:,} MiB of calls and changes"
                raise ToolFault(message, "reset it, or start another")
            with history.writing(), self._transaction() as rows:
                entry, answer, records, fault = perform(
                    program, rows, service, function, args, self._time(), self._offer
                )
                history.append(entry)
                if fault:
                    raise fault
                rows.commit()
        ok = entry.outcome == "ok"
        value = answer.value if ok and answer else None
        changes: Changes = []
        if entry.deltas:
            changes = partial(changes_of, entry.deltas, history.base, entry.reactions)
        return Result(ok, value, entry.error, changes, records.reads, records.writes, answer)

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
                value = act(recipe.db(service, rows, now))
            except Finished as finished:
                value = finished.result
                rows.undo()
            finally:
                self._arranging = False
            if rows.deltas or rows.counters:
                self._commit(entry, rows)
            return value

    def advance(
        self,
        *,
        days: float = 0,
        hours: float = 0,
        minutes: float = 0,
        seconds: float = 0,
        to: str | datetime | None = None,
    ) -> None:
        """Move its clock forward by whole seconds: by a span, or `to` a time."""
        span = ((days * 24 + hours) * 60 + minutes) * 60 + seconds
        if span and to is not None:
            raise BadInput("advance was given both a span and `to`", "give one")
        with self._lock, self._current().writing(), self._transaction() as rows:
            now = self._time()
            span = span if to is None else parse_time(to, "to") - now
            if not 0 <= span < _LATEST - now:
                hint = "to start at another time, give `now` when you make the episode"
                raise BadInput("the clock moves only forward, and not past the year 8999", hint)
            rows.counters[ADVANCED] = rows.counter(ADVANCED) + round(span)
            self._commit(Entry("advance", now), rows)

    def diff(self) -> list[Change]:
        """The net changes since it began, by table and in order of the rows' creation."""
        with self._lock, (history := self._current()).reading():
            return net_changes(history)

    def calls(self) -> list[Call]:
        """Every call since it began, refused ones too, oldest first."""
        with self._lock, (history := self._current()).reading():
            return [call_of(entry, history.base) for entry in history.entries() if entry.kind == "call"]

    def assert_called(
        self, service: str, tool: str, args: Mapping[str, Any] | None = None, *, times: int | None = None
    ) -> list[Call]:
        """The tool's successful calls that had these arguments: at least one, or exactly `times`."""
        __tracebackhide__ = True
        function = self._program.toolbox(service).find(tool)
        return matching_calls(self.calls(), service, function, args or {}, times)

    def violations(self) -> list[Violation]:
        """Each of the world's invariants that is broken now, with the rows in breach."""
        with self._lock, (history := self._current()).reading():
            return self._program.invariants.violations(history.base, history.state, self._time())

    def verify(self) -> Verification:
        """Replay its calls, compare their changes, and check its keys and the invariants."""
        with self._lock, (history := self._current()).auditing():
            return verify_history(self._program, history, self._time())

    def export(self, path: str | PathLike[str], *, overwrite: bool = False) -> None:
        """Write its tables, as they are now, to a plain SQLite file."""
        with self._lock, (history := self._current()).reading():
            state = history.state.copy()
        export(history.base, state, Path(path), overwrite=overwrite)

    def sql(self, sql: str, params: Params = ()) -> list[dict[str, Any]]:
        """The rows of one read-only query. Tables are named `SERVICE_TABLE`."""
        with self._lock, (history := self._current()).reading():
            return query(history.base, history.state, sql, params)

    def reset(self) -> None:
        """Go back to how it began, and forget its calls."""
        with self._lock, (history := self._current()).writing():
            self._check_live()
            history.reset()

    def fork(self, name: str | None = None, *, after: int | None = None) -> "Episode":
        """An independent copy, with the same past and the same time: on disk if it is given a name.

        With `after`, it keeps only that many steps. A step is a call, an `arrange` or an `advance`.
        """
        with self._lock, (history := self._current()).reading():
            self._check_live()
            if after is not None and not 0 <= after <= history.extent[1]:
                hint = f"give `after` from 0 to {history.extent[1]}"
                raise BadInput(f"the episode has no step {after}", hint)
            twin = history.fork(after)
            writes = twin.state.counters.get(WRITES, 0)
            start = self._start + writes
            if isinstance(history, Journal):
                start = self._time() - history.state.counters.get(ADVANCED, 0)
        if name is None:
            return Episode(self._home, self._program, twin, None, start - writes)
        shelf, real = self._home.shelf(), int(time.time())
        shift = history.origin.shift if isinstance(history, Journal) else start - real
        origin = Origin(self._program.recipe.digest, "", shift)
        latest = shelf.latest(check_name(name, "episode"))
        if shelf.holds(name, latest) or not shelf.add(name, latest + 1, twin, origin):
            raise BadInput(f'there is already an episode "{name}"', "choose another name")
        return Episode(self._home, self._program, shelf.open(name, latest + 1), name)

    def _current(self) -> History:
        """Its history, after taking up the world's latest code."""
        if self._closed:
            raise BadInput(f"the episode {self.id} is closed", "use it inside its `with` block")
        if self._arranging:
            raise BadInput("the episode was used from within its own `arrange`", "use only `db` there")
        if not self._awake:
            self._awake = True
            resting.admit(self)
        program = self._home.program
        if program is not self._program:
            if program.recipe.digest == self._program.recipe.digest:
                self._program = program
            elif isinstance(old := self._history, Journal) and "@" not in self.id:
                self._history = open_journal(self._home.shelf(), program, self.id, Setup())
                self._program = program
                old.close()
        return self._history

    def _rest(self) -> None:
        self._awake = False
        if self._lock.acquire(blocking=False):
            try:
                if not self._arranging:
                    self._history.pack()
            finally:
                self._lock.release()

    def _check_live(self) -> None:
        if "@" in self.id:
            raise BadInput(f'the episode "{self.id}" is archived', "read it with diff, calls, sql or export")
        if self._history.archived:
            message = f'the episode "{self.id}" was archived, because its world\'s schema or seed changed'
            raise BadInput(message, "load the world again, or restart its server")

    def _transaction(self) -> Transaction:
        self._check_live()
        return Transaction(self._history.base, self._history.state, self._haste)

    def _time(self) -> int:
        if type(history := self._history) is Journal:
            return real_time(history)
        counters = history.state.counters
        return self._start + counters.get(WRITES, 0) + counters.get(ADVANCED, 0)

    def _commit(self, entry: Entry, rows: Transaction) -> None:
        deltas, counters = sealed(rows)
        self._history.append(entry._replace(deltas=deltas, counters=counters))
        rows.commit()


def attempt(
    episode: Episode, service: str, tool: str, args: Mapping[str, Any], haste: Budget | None
) -> Result:
    """A call that raises `Postponed`, and leaves no trace, if it cannot be made within `haste`."""
    if haste is None:
        return episode.call(service, tool, args)
    if not haste.waits and isinstance(episode._history, Journal):
        raise Postponed
    if not episode._lock.acquire(timeout=haste.seconds if haste.waits else 0):
        raise Postponed
    try:
        episode._haste = haste
        return episode.call(service, tool, args)
    finally:
        episode._haste = None
        episode._lock.release()


def reenact(episode: Episode, service: str, tool: str, args: Mapping[str, Any], offer: Offer) -> Result:
    """A call in which a table's new row takes the key that `offer` gives for it, if it gives one."""
    with episode._lock:
        try:
            episode._offer = offer
            return episode.call(service, tool, args)
        finally:
            episode._offer = None


def is_gone(episode: Episode) -> bool:
    """Whether it was closed or deleted. This never waits."""
    return episode._closed or episode._history.deleted


def history_of(episode: Episode) -> History:
    """Of one that nobody uses any more."""
    return episode._history


def table_version(episode: Episode, table: str) -> tuple[Base, int]:
    """Equal wherever the table has the same rows. `table` is its name in SQL."""
    history = episode._history
    return history.base, history.state.versions.get(table, 0)
