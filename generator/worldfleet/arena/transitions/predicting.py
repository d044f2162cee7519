"""Asking an endpoint what each call does."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import anyio

from worldfleet.arena.evaluate import OUTAGE, Models
from worldfleet.arena.transitions.prompt import question
from worldfleet.build.outcome import Progress
from worldfleet.build.pool import side_by_side
from worldfleet.formats.dialogue import Usage
from worldfleet.formats.transitions import Outcome, Transition
from worldfleet.llm.chat import Chat
from worldfleet.llm.errors import BadReply, BudgetSpent, EndpointFault, EndpointUnusable, ModelError
from worldfleet.llm.structured import ask_model

_ATTEMPTS = 2


@dataclass
class Predictions:
    """By the position of the transition. One that is in neither was not asked."""

    given: dict[int, Outcome | None] = field(default_factory=dict)
    """None where the model's reply was no prediction, which is its own failure."""
    errors: dict[int, ModelError] = field(default_factory=dict)
    usage: Usage = field(default_factory=Usage)
    halt: ModelError | None = None


def predict(
    transitions: Sequence[Transition], models: Models, replies: Path, progress: Progress, **sampling: Any
) -> Predictions:
    """Replies are kept in the folder `replies`, so a second run asks only for what the first did not get."""
    made, waiting, faults_in_a_row = Predictions(), enumerate(transitions), 0

    async def lane(chat: Chat) -> None:
        nonlocal faults_in_a_row
        while made.halt is None and (pair := next(waiting, None)):
            at, transition = pair
            try:
                made.given[at] = await ask_model(
                    chat, question(transition), Outcome, attempts=_ATTEMPTS, **sampling
                )
            except BadReply:
                made.given[at] = None
            except BudgetSpent as spent:
                made.halt = spent
            except ModelError as error:
                made.errors[at] = error
            fault = made.errors.get(at)
            faults_in_a_row = faults_in_a_row + 1 if isinstance(fault, EndpointFault) else 0
            if faults_in_a_row >= OUTAGE or (isinstance(fault, EndpointUnusable) and not chat.requests):
                made.halt = fault
            progress(len(made.given) + len(made.errors), len(transitions))

    async def run() -> None:
        async with Chat(models.agent, cache=replies, budget=models.budget) as chat:
            await side_by_side(partial(lane, chat), models.concurrency)
        made.usage = chat.usage

    anyio.run(run)
    return made
