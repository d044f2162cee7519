"""Asking a model for a task until one passes its proof, a bounded number of times."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from pydantic import BaseModel, ConfigDict

from worldfleet.formats.task import Task
from worldfleet.llm.errors import BadReply
from worldfleet.llm.structured import ask_json
from worldfleet.tasks.proof.play import Rejected
from worldfleet.tasks.sets.remedies import explained

if TYPE_CHECKING:
    from worldfleet.llm.chat import Chat


class Form(BaseModel):
    """What a model fills in."""

    model_config = ConfigDict(extra="forbid")


F = TypeVar("F", bound=Form)

ATTEMPTS = 3
UNUSABLE = "the model's reply is not in the form asked for"


async def ask_proven(
    chat: "Chat", role: str, brief: str, form: type[F], prove: Callable[[F], Task], sample: int = 0
) -> Task:
    """Each rejection goes back to the model, and the last is raised. Any `ModelError` is no rejection."""
    last = Rejected(UNUSABLE)

    def convert(value: object) -> Task:
        nonlocal last
        try:
            return prove(form.model_validate(value))
        except Rejected as rejected:
            last = rejected
            raise ValueError(explained(rejected)) from None

    messages = [{"role": "system", "content": role}, {"role": "user", "content": brief}]
    try:
        return await ask_json(
            chat, messages, form.model_json_schema(), convert, attempts=ATTEMPTS, sample=sample
        )
    except BadReply:
        raise last from None
