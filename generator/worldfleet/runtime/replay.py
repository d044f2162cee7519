"""Whether an episode is what its calls made it, and still makes sense."""

import sqlite3
from dataclasses import dataclass, field
from typing import Any, Literal

from worldfleet.formats.errors import BadInput
from worldfleet.runtime.calls import perform
from worldfleet.runtime.program import Program
from worldfleet.runtime.records import call_of
from worldfleet.store.base import Base
from worldfleet.store.history import Entry, History
from worldfleet.store.journal import Journal
from worldfleet.store.keys import check_keys
from worldfleet.store.state import Overlay, State, merge
from worldfleet.store.transaction import Transaction


@dataclass(frozen=True)
class Finding:
    kind: Literal["journal", "replay", "keys", "invariant", "demonstration"]
    message: str
    invariant: str | None = None
    rows: list[dict[str, Any]] = field(default_factory=list)
    """Those in breach."""


@dataclass
class Verification:
    findings: list[Finding] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What could not be checked, and why."""
    replayed: int = 0
    """How many calls gave the same result and changes again."""
    demonstrated: int = 0

    @property
    def ok(self) -> bool:
        return not self.findings


class _Inconsistent(Exception):
    """An entry's recorded changes do not fit the rows before it."""


def verify_history(program: Program, history: History, now: int) -> Verification:
    """Call it within `history.auditing()`."""
    report = Verification([_altered(cause) for cause in history.alterations()])
    current = not isinstance(history, Journal) or history.origin.recipe == program.recipe.digest
    if not current:
        report.notes.append(
            "the world's schema or seed has changed since, so the recorded changes and the keys were checked,"
            " but no call was run again and no invariant was checked"
        )
    try:
        state = _replay(program if current else None, history, report)
        if (state.rows, state.counters) != (history.state.rows, history.state.counters):
            report.findings.append(_altered("its rows are not what its entries add up to"))
    except _Inconsistent as error:
        report.findings.append(_altered(str(error)))
    if not (report.findings or history.is_sound):
        report.findings.append(_altered("its rows do not match its checksum"))
    try:
        report.findings += key_findings(history.base, history.state)
    except (sqlite3.Error, KeyError, OverflowError) as error:
        report.findings.append(_altered(f"its rows do not fit its tables: {error}"))
        return report
    for violation in program.invariants.violations(history.base, history.state, now) if current else ():
        message = f'invariant "{violation.invariant}" is broken: {violation.policy}'
        report.findings.append(Finding("invariant", message, violation.invariant, violation.rows))
    return report


def key_findings(base: Base, state: State) -> list[Finding]:
    with base.showing(state) as connection:
        return [Finding("keys", cause, rows=rows) for cause, rows in check_keys(connection, base.schemas)]


def _altered(cause: str) -> Finding:
    return Finding("journal", f"the journal was altered: {cause}")


def _replay(program: Program | None, history: History, report: Verification) -> State:
    """Each call runs on the rows that the journal had then, so one difference does not cause the next."""
    state, edited, calls = history.start.copy(), [], 0
    for entry in history.entries():
        calls += entry.kind == "call"
        name = f"call {calls} ({entry.service}.{entry.tool})" if entry.kind == "call" else f"an {entry.kind}"
        try:
            if program and (entry.kind, entry.outcome) == ("call", "ok"):
                if not (difference := _difference(program, history.base, state, entry)):
                    report.replayed += 1
                elif entry.code != program.code.get(entry.service):
                    edited.append(f"{name} {difference}")
                else:
                    report.findings.append(Finding("replay", f"{name} {difference}"))
            _adopt(history.base, state, entry)
        except (sqlite3.Error, LookupError, TypeError, ValueError, OverflowError) as error:
            raise _Inconsistent(f"what is recorded for {name} does not fit: {error}") from None
    if edited:
        more = f", and {len(edited) - 1} more differ" if len(edited) > 1 else ""
        report.notes.append(f"code was edited since, so recorded changes stand: {edited[0]}{more}")
    return state


def _difference(program: Program, base: Base, state: State, entry: Entry) -> str | None:
    try:
        function = program.toolbox(entry.service).find(entry.tool)
    except BadInput:
        return "is to a tool that is not served"
    recorded = call_of(entry, base)
    with Transaction(base, state) as rows:
        again = perform(program, rows, entry.service, function, recorded.arguments, entry.time).entry
    if again.outcome != "ok":
        return f"now fails: {again.error}"
    new, old = call_of(again, base).changes, recorded.changes
    for change in (*old, *new):
        if old != new and (change not in old or change not in new):
            return f"now makes other changes: see {change.service}.{change.table} {change.key!r}"
    if old != new or again.counters != entry.counters:
        return "now makes other changes"
    return None if again.result == entry.result else "now gives another result"


def _adopt(base: Base, state: State, entry: Entry) -> None:
    if entry.outcome != "ok" and (entry.deltas or entry.counters):
        raise ValueError("it failed, and yet it has changes")
    net: Overlay = {}
    for delta in entry.deltas:
        merge(net, delta)
    with Transaction(base, state) as rows:
        for table, rowid, before, _ in net.values():
            if rows.cells(table, rowid) != before:
                raise ValueError(f"row {rowid} of {table} was not as it says")
        rows.adopt(list(net.values()), entry.counters)
        rows.commit()
