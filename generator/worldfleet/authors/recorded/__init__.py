"""Learns from a recording of the real server: corrects a blueprint, and makes tests.

The passes, in order: `flows` (which tool makes which rows, and their keys), `values` (states and defaults),
`search` (behaviour), `revival` (tools that the rules dropped) and `wording` (results and refusals).
`overlay` runs a part of them beneath a user's edits.
"""

from worldfleet.authors.recorded.cases import recorded_cases
from worldfleet.authors.recorded.flows import follow_keys
from worldfleet.authors.recorded.overlay import learn_beneath
from worldfleet.authors.recorded.revival import revive
from worldfleet.authors.recorded.search import climb
from worldfleet.authors.recorded.trials import Trials
from worldfleet.authors.recorded.values import take_values
from worldfleet.authors.recorded.wording import take_wording
from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.recording import Recording
from worldfleet.formats.spec import Spec

__all__ = ["learn", "learn_beneath", "recorded_cases"]


def learn(spec: Spec, blueprint: Blueprint, recording: Recording) -> Blueprint:
    trials = Trials(spec, recording)
    for step in (follow_keys, take_values, climb, revive, take_wording):
        changed = step(trials, blueprint.model_copy(deep=True))
        if trials.play(changed) is not None:
            blueprint = changed
    return blueprint
