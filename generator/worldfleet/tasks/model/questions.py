"""A model writes a question whose answer is free text, and the rubric by which a judge grades it."""

import json
from collections.abc import Sequence
from itertools import takewhile
from typing import TYPE_CHECKING

from pydantic import Field

from worldfleet.formats.task import Checks, Task
from worldfleet.llm.judge import judge
from worldfleet.runtime.db.cells import leaves
from worldfleet.tasks.model.asking import Form, ask_proven
from worldfleet.tasks.model.samples import calls_text, moves_of
from worldfleet.tasks.proof.admit import Proposal, Prover, ViewFor
from worldfleet.tasks.proof.play import Move, Rejected
from worldfleet.tasks.values import says

if TYPE_CHECKING:
    from worldfleet.llm.chat import Chat

ROLE = """You write a question that tests an AI agent, which must look up the answer in a company's systems.
Ask, as a colleague would, for a short briefing on one record in the results that you are shown.
Name that record so that no other fits, ask for each fact, name no tool, and give none of the facts away.
Reply with JSON: "question"; "facts", two to four, each with "about", what it is in a few words,
and "value", copied exactly from the results; and "answer", a few sentences that give every value.
"""

_MOST_READS = 4


class Fact(Form):
    about: str
    value: str


class Question(Form):
    question: str
    facts: list[Fact] = Field(min_length=2, max_length=4)
    answer: str


def reads_of(prover: Prover, example: Task) -> list[Move]:
    """Those with which it begins, which see the world as it starts."""
    return list(takewhile(lambda move: not move.deed, moves_of(prover, example)))[:_MOST_READS]


async def write_question(chat: "Chat", prover: Prover, example: Task, view: ViewFor, sample: int) -> Task:
    """On what `example` looks up. Raises `Rejected`."""
    reads = reads_of(prover, example)
    values = (value for move in reads for value in leaves(list(move.step.arguments.values())))
    given = [value for value in values if isinstance(value, str) and says(example.instruction, value)]
    brief = f"Calls, and their results:\n{calls_text(reads)}"
    if given:
        brief += f"\n\nThe question must state: {json.dumps(given, ensure_ascii=False)}"
    task = await ask_proven(
        chat, ROLE, brief, Question, lambda form: _prove(prover, reads, form, view), sample
    )
    await _try_rubric(chat, task)
    return task


def _prove(prover: Prover, reads: Sequence[Move], form: Question, view: ViewFor) -> Task:
    if not form.question.strip():
        raise Rejected("a part of the task is empty", "give the question")
    last = 0
    for value in (fact.value for fact in form.facts):
        holders = [at for at, move in enumerate(reads) if _holds(move, value)]
        if not holders:
            raise Rejected("no result holds a fact", f'copy "{value}" exactly, or choose another')
        if says(form.question, value):
            raise Rejected("the instruction gives the answer away", value)
        if not says(form.answer, value):
            raise Rejected("the answer lacks a fact", f'it must say "{value}"')
        last = max(last, holders[0])
    rubric = "\n".join(f"- It gives {fact.about}: {fact.value}" for fact in form.facts)
    proposal = Proposal(
        "question",
        form.question.strip(),
        steps=[move.step for move in reads[: last + 1]],
        answer=form.answer,
        checks=Checks(rubric=rubric),
    )
    return prover.admit(proposal, view)


def _holds(move: Move, value: str) -> bool:
    cells = (cell for cell in leaves(move.result.value) if cell is not None)
    return any(says(value, cell) and says(str(cell), value) for cell in cells) or move.sight.has(value)


async def _try_rubric(chat: "Chat", task: Task) -> None:
    """Scoring takes the reference answer on trust, so only a judge can show that the rubric discriminates."""
    rubric = task.checks.rubric or ""
    if not (verdict := await judge(chat, task.instruction, rubric, str(task.answer))).passed:
        raise Rejected("the judge fails the reference answer", verdict.reason)
    evasion = f"I have looked into all of this, and everything is in order: {task.instruction}"
    if (verdict := await judge(chat, task.instruction, rubric, evasion)).passed:
        raise Rejected("the judge passes an empty answer", verdict.reason)
