"""One call: the tool, the reactions to it and the blocking invariants. Episodes and replays share it."""

import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pydantic_core import to_json

from worldfleet.formats.errors import BadInput, Refusal, ToolFault
from worldfleet.runtime import toolcode
from worldfleet.runtime.db import times
from worldfleet.runtime.db.records import Offer, Records
from worldfleet.runtime.program import Program
from worldfleet.runtime.shaping.answers import Answer
from worldfleet.runtime.tools import Function
from worldfleet.runtime.values import Unfit, as_json
from worldfleet.store.budget import Postponed
from worldfleet.store.history import Entry
from worldfleet.store.journal import Journal
from worldfleet.store.state import Delta
from worldfleet.store.transaction import Transaction

WRITES, ADVANCED = "@writes", "@advanced"
"""The counters that make an episode's clock."""

_LONGEST_REFUSAL = 10_000
_LONGEST_RESULT = 256 << 10
_UNCHANGED: tuple[Sequence[Delta], Mapping[str, int]] = (), {}


class Performed(NamedTuple):
    entry: Entry
    answer: Answer | None
    records: Records
    """It knows the tables that the tool read and wrote."""
    fault: ToolFault | None


def perform(
    program: Program,
    rows: Transaction,
    service: str,
    function: Function,
    given: object,
    moment: int,
    offer: Offer | None = None,
) -> Performed:
    """Leaves in `rows` what is to be kept, for the caller to commit. Raises `Postponed` if in haste."""
    now, recipe, code = times.at(moment), program.recipe, program.code[service]
    db, arguments = recipe.db(service, rows, now, offer), "{}"
    records = db._records
    args: dict[str, Any] = {}
    reactions: Sequence[str | None] = ()

    def seed() -> str:
        return f"{recipe.seeds[service]} {rows.counter(WRITES)} {(service, function.tool, arguments)}"

    try:
        args = _arguments(given)
        arguments = to_json(args).decode()
        answer, text, keep = function.run(db, args, now, seed, rows.allow(toolcode.MAX_SECONDS))
        if not keep:
            rows.undo()
        elif records.writes:
            try:
                reactions = program.reactions.run(rows, program.toolboxes, now, seed)
                program.invariants.guard(rows, moment)
            except BadInput as error:
                raise ToolFault(error.message, f"the call changed nothing; {error.hint}") from None
    except Refusal as refusal:
        rows.undo()
        why = _printable(str(refusal))
        entry = Entry("call", moment, service, function.tool, arguments, "refused", why, None, code)
        return Performed(
            entry, function.shaper.refusal(refusal, args, recipe.db(service, rows, now)), records, None
        )
    except ToolFault as fault:
        if rows.haste and rows.haste.spent():
            raise Postponed from None
        rows.undo()
        why = _printable(fault.message)
        entry = Entry("call", moment, service, function.tool, arguments, "fault", why, None, code)
        return Performed(entry, None, records, fault)
    result = text if len(text) <= _LONGEST_RESULT else None
    deltas, counters = sealed(rows) if records.writes or rows.counters else _UNCHANGED
    entry = Entry(
        "call",
        moment,
        service,
        function.tool,
        arguments,
        "ok",
        None,
        result,
        code,
        deltas,
        reactions,
        counters,
    )
    return Performed(entry, answer, records, None)


def sealed(rows: Transaction) -> tuple[Sequence[Delta], Mapping[str, int]]:
    """The rows and the counters that have changed, the clock among them."""
    if deltas := rows.deltas:
        rows.next(WRITES)
    return deltas, rows.counters


def real_time(journal: Journal) -> int:
    """The time on a named episode's clock."""
    return int(time.time()) + journal.origin.shift + journal.state.counters.get(ADVANCED, 0)


def _arguments(args: object) -> dict[str, Any]:
    if type(args) is not dict:
        if not isinstance(args, Mapping | None):
            raise Refusal("Invalid arguments: give an object of names and values.")
        args = dict(args or {})
    try:
        checked: dict[str, Any] = as_json(args)
    except Unfit as unfit:
        raise Refusal(f"Invalid arguments: the object {unfit}.") from None
    return checked


def _printable(message: str) -> str:
    return message[:_LONGEST_REFUSAL].encode(errors="replace").decode()
