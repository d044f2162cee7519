"""An episode's steps, and the state of its invariants."""

import json
from time import monotonic
from typing import Any

from worldfleet.fleet.explorer.abridging import PAGE, abridged, glimpse
from worldfleet.formats.errors import BadInput
from worldfleet.runtime.episode import Episode
from worldfleet.runtime.past import Snapshot, Step
from worldfleet.runtime.records import Change, changes_of
from worldfleet.runtime.wiring.invariants import Rows
from worldfleet.store.base import Base
from worldfleet.store.query import MAX_SECONDS
from worldfleet.tasks.episode import TaskEpisode

_CHANGES_LISTED, _CHANGES_OPENED, _ROWS_IN_BREACH = 4, 200, 20
_PATIENCE = 1.0
"""Seconds after which a page of steps ends early, as it may where invariants read a million rows."""


def standing(episode: Episode) -> dict[str, Any]:
    """Only the invariants that do not hold are named."""
    snapshot, breaches = Snapshot.of(episode), {}
    for name in snapshot.checks:
        try:
            if rows := snapshot.breach(name):
                breaches[name] = _in_breach(rows)
        except BadInput as error:
            breaches[name] = {"problem": error.line}
    return {"era": snapshot.era, "steps": snapshot.steps, "breaches": breaches}


def steps(episode: Episode, after: int, until: int) -> dict[str, Any]:
    """Newest first. There may be fewer than were asked for."""
    snapshot, found = Snapshot.of(episode, max(after, until - PAGE)), []
    deadline = monotonic() + _PATIENCE
    for one in snapshot.backwards(until):
        found.append(_listed(one, snapshot.base))
        if monotonic() > deadline:
            break
    return {"era": snapshot.era, "steps": found}


def step(episode: Episode, number: int) -> dict[str, Any]:
    snapshot = Snapshot.of(episode, number - 1)
    for one in snapshot.backwards(number):
        entry = one.entry
        masks = (
            episode.task.view.names.get(entry.service or "", {}) if isinstance(episode, TaskEpisode) else {}
        )
        return _listed(one, snapshot.base) | {
            "served_as": masks.get(entry.tool or "", entry.tool),
            "arguments": abridged(json.loads(entry.arguments)),
            "error": entry.error,
            "changes": changed(changes_of(entry.deltas, snapshot.base, entry.reactions), snapshot.base),
            **({} if entry.result is None else {"result": abridged(json.loads(entry.result))}),
        }
    raise BadInput(f"the episode has no step {number}", "it may have been reset")


def breaker(episode: Episode, invariant: str) -> int | None:
    """The step since which the invariant has been broken. None if the clock or the set-up broke it."""
    snapshot, deadline = Snapshot.of(episode, 0), monotonic() + MAX_SECONDS
    for one in snapshot.backwards(snapshot.steps, invariant):
        for turn in one.turns:
            if turn.way in ("broke", "mended"):
                return one.number if turn.way == "broke" else None
        if monotonic() > deadline:
            message = f"the search was stopped after {MAX_SECONDS:g} seconds"
            raise BadInput(message, f"it was broken before step {one.number}")
    return None


def changed(changes: list[Change], base: Base) -> dict[str, Any]:
    """With whole rows."""
    items = [
        _named(one, base) | abridged({"before": one.before, "after": one.after}, 2000, 50)
        for one in changes[:_CHANGES_OPENED]
    ]
    return {"items": items, "total": len(changes)}


def _listed(step: Step, base: Base) -> dict[str, Any]:
    entry = step.entry
    changes = changes_of(entry.deltas[:_CHANGES_LISTED], base, entry.reactions)
    return {
        **{field: getattr(entry, field) for field in ("kind", "time", "service", "tool", "outcome")},
        "number": step.number,
        "arguments": glimpse(json.loads(entry.arguments)),
        "error": abridged(entry.error, 400),
        "start": glimpse(entry.result),
        "changes": {"items": [_named(one, base) for one in changes], "total": len(entry.deltas)},
        "turns": [{"invariant": name, "way": way, **_in_breach(rows)} for name, way, rows in step.turns],
    }


def _named(change: Change, base: Base) -> dict[str, Any]:
    """Which row it is, with the text that says most about it, and which of its columns an update altered."""
    before, after = change.before or {}, change.after or {}
    meaning = base.schemas[change.service][change.table].meaning
    texts = {name: text for name, text in (after or before).items() if isinstance(text, str)}
    texts.pop(meaning.key, None)
    wordiest = max((text for text in texts.values() if " " in text), key=len, default=None)
    return {
        **{field: getattr(change, field) for field in ("service", "table", "op", "key", "reaction")},
        "gist": glimpse(texts.get(meaning.title or "", wordiest)),
        "altered": [
            {"column": name, "before": glimpse(before[name]), "after": glimpse(value)}
            for name, value in after.items()
            if before and before[name] != value
        ],
    }


def _in_breach(rows: Rows) -> dict[str, Any]:
    return {"rows": [*map(glimpse, rows[:_ROWS_IN_BREACH])], "count": len(rows)}
