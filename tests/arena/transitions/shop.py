"""An episode of the built-in `saas`, and ways to read its transitions and to answer for them."""

import json

import pytest
from tests.llm.scripted import say

from worldfleet.arena.transitions.deriving import transitions_of
from worldfleet.arena.transitions.prompt import question
from worldfleet.build import loading
from worldfleet.runtime.episode import history_of

REFUND = "billing", "refund_invoice", {"invoice_id": "in_1"}
READ = "billing", "get_invoice", {"invoice_id": "in_1"}


@pytest.fixture(scope="session")
def saas(tmp_path_factory):
    return loading.load("saas", workspace=tmp_path_factory.mktemp("saas"))


def derived(world, *calls, limit=20_000):
    with world.episode() as episode:
        for call in calls:
            episode.call(*call)
        return list(transitions_of(world, history_of(episode), "test", limit))


def oracle(transitions, spoil=lambda transition, outcome: None):
    """A script that knows each answer. `spoil` may alter it, or give another response."""
    known = {question(one)[1]["content"]: one for one in transitions}

    def answer(request):
        transition = known[request["messages"][1]["content"]]
        outcome = json.loads(transition.outcome.model_dump_json())
        return spoil(transition, outcome) or say(outcome)

    return answer
