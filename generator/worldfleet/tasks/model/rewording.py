"""A model puts an instruction in its own words. It sees no result, so it can give none away."""

import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from worldfleet.formats.task import Task
from worldfleet.llm.structured import ask_model
from worldfleet.runtime.db.cells import leaves
from worldfleet.tasks.answers import ANSWER_LINE
from worldfleet.tasks.model.asking import Form, ask_proven
from worldfleet.tasks.proof.admit import Prover
from worldfleet.tasks.proof.play import Rejected
from worldfleet.tasks.sets.again import prove_again
from worldfleet.tasks.values import says, spelled

if TYPE_CHECKING:
    from worldfleet.llm.chat import Chat

ROLE = """You reword a request, so that it reads like a natural message from a colleague. Do not carry it out.
Ask for exactly the same things, on the same records, and drop no condition and no mention of policies.
Copy each of the values to keep letter for letter, with its quotation marks. Add no name, number or date.
Reply with JSON: "instruction", the request in your own words.
"""
REVIEWER = """You compare two wordings of a request. Do not carry either out.
They are the same only if both ask for the same changes to the same records, and for the same answer.
Reply with JSON: "difference", one sentence on what only one of them asks for, then "same", true or false.
"""

_QUOTED = re.compile(r'["\u201c]([^"\u201c\u201d]+)["\u201d]')
_FIGURE = re.compile(r"(?<![\w.,:-])\d(?:[\w.,:-]*\w)?")
_POLICY = re.compile(r"polic(y|ies)|handbook", re.IGNORECASE)


class Rewording(Form):
    instruction: str


class Comparison(Form):
    difference: str
    same: bool


async def reword(chat: "Chat", prover: Prover, task: Task) -> Task:
    """The task, proven again with another instruction. Raises `Rejected`."""
    request = task.instruction.replace(ANSWER_LINE, "").strip()
    needed = list(dict.fromkeys(_needed(task, request)))

    def prove(form: Rewording) -> Task:
        text = " ".join(form.instruction.split())
        _compare(request, text, needed)
        closing = f" {ANSWER_LINE}" * (ANSWER_LINE in task.instruction)
        return prove_again(prover, task.model_copy(update={"instruction": text + closing}))

    brief = f"The request:\n{request}\n\nThe values to keep:\n" + "\n".join(needed or ["none"])
    reworded = await ask_proven(chat, ROLE, brief, Rewording, prove)
    # The proof shows that the values are there, but not that the words around them still mean the same.
    pair = json.dumps({"first": task.instruction, "second": reworded.instruction}, ensure_ascii=False)
    messages = [{"role": "system", "content": REVIEWER}, {"role": "user", "content": pair}]
    if not (comparison := await ask_model(chat, messages, Comparison)).same:
        raise Rejected("the rewording means something else", comparison.difference)
    return reworded


def _values(text: str) -> list[str]:
    return [*_QUOTED.findall(text), *_FIGURE.findall(_QUOTED.sub(" ", text))]


def _needed(task: Task, request: str) -> Iterator[str]:
    yield from _values(request)
    for step in (step for way in (task.solution, *task.other_solutions) for step in way):
        for value in leaves(list(step.arguments.values())):
            if isinstance(value, str) and says(request, value):
                yield spelled(value)


def _compare(old: str, new: str, needed: list[str]) -> None:
    if not new or new == old:
        raise Rejected("the rewording is none", "say it in other words")
    if lost := [value for value in needed if not says(new, value)]:
        raise Rejected("the rewording loses a value", f"keep {json.dumps(lost, ensure_ascii=False)}")
    if added := [value for value in _values(new) if not says(old, value.rstrip(",.?"))]:
        raise Rejected("the rewording adds a value", f"leave out {json.dumps(added, ensure_ascii=False)}")
    # Without its marks, nothing shows where a text ends that is to be written word for word.
    marked = _QUOTED.findall(new)
    for value in (value for value in _QUOTED.findall(old) if " " in value):
        if not any(says(one, value) and says(value, one.rstrip(",?")) for one in marked) and (
            f"'{value}'" not in new
        ):
            raise Rejected("the rewording loses a value", f'put "{value}" in quotation marks')
    if _POLICY.search(old) and not _POLICY.search(new):
        raise Rejected("the rewording means something else", "it no longer speaks of the policies")
