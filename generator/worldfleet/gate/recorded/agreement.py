"""How far a service agrees with its recording."""

from collections.abc import Collection
from itertools import chain

from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.recording import Recording
from worldfleet.formats.report import Agreement, Disagreement
from worldfleet.formats.workspace import Draft
from worldfleet.gate.recorded.replay import replay
from worldfleet.gate.recorded.replies import Reply
from worldfleet.runtime.world import World

_SHOWN = 3


def replies_of(recording: Recording) -> list[list[Reply]]:
    return [[Reply(exchange) for exchange in session] for session in recording.sessions]


def measure(draft: Draft, world: World, served: Collection[str]) -> dict[str, Agreement]:
    """For each tool that was recorded. One that is not served agrees on nothing."""
    recorded, planned = draft.path("recording.jsonl"), draft.path("blueprint.yaml")
    if recorded not in draft.files:
        return {}
    plans = Blueprint.parse(draft.files[planned], planned).tools if planned in draft.files else {}
    sessions = replies_of(Recording.parse(draft.files[recorded], recorded))
    found: dict[str, Agreement] = {}
    for number, turn in enumerate(chain(*replay(draft, world, plans, sessions, served)), 1):
        agreement = found.setdefault(turn.tool, Agreement(calls=0, agreed=0))
        agreement.calls += 1
        if (difference := turn.difference) is None:
            agreement.agreed += 1
        elif len(agreement.disagreements) < _SHOWN:
            agreement.disagreements.append(
                Disagreement(number=number, arguments=turn.args, difference=difference)
            )
    return found
