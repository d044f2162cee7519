"""A model writes a request, the program that carries it out, and the script that verifies it."""

import ast
import json
from dataclasses import replace
from typing import TYPE_CHECKING

from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.task import Checks, Task
from worldfleet.runtime.world import World
from worldfleet.tasks.answers import ANSWER_LINE
from worldfleet.tasks.model.asking import Form, ask_proven
from worldfleet.tasks.model.samples import calls_text, moves_of, tables_text, tools_text
from worldfleet.tasks.proof.admit import Proposal, Prover, ViewFor, run_program
from worldfleet.tasks.proof.play import Rejected
from worldfleet.tasks.sets.code import check_code

if TYPE_CHECKING:
    from worldfleet.llm.chat import Chat

_EXAMPLE = {
    "instruction": "How many of our books have more than 300 pages?",
    "program": """def solve(world):
    books = world.call('library', 'list_books', {'limit': 100})['books']
    return len([book for book in books if book['pages'] > 300])""",
    "script": """def verify(world, answer):
    return answer == world.before('SELECT count(*) AS n FROM library_books WHERE pages > 300')[0]['n']""",
}
ROLE = f"""You write a task that tests an AI agent on a company's tools. It must need a loop and a condition.
Reply with JSON that has three strings.
"instruction": a colleague's request. It names no tool, states every value needed, and has one right outcome.
"program": Python that does it: def solve(world). It uses world.call(service, tool, arguments), reads whole
lists, and returns the number asked for, or None. Its values come from the instruction or from results.
"script": Python that checks it: def verify(world, answer). world.before(sql) and world.after(sql) give rows,
as dicts, of the SQLite tables before and after. It returns True or False, even if answer is None.
An example, on other tools:
{json.dumps(_EXAMPLE)}
"""

_MOST_TOOLS = 5
_LOOPS = (ast.For, ast.While, ast.comprehension)


class Writing(Form):
    instruction: str
    program: str
    script: str


async def write_program(chat: "Chat", prover: Prover, example: Task, view: ViewFor, sample: int) -> Task:
    """On the tools that `example` uses. Raises `Rejected`."""
    distinct = {(move.step.service, move.step.tool): move for move in moves_of(prover, example)}
    moves = list(distinct.values())[:_MOST_TOOLS]
    brief = (
        f"Tools:\n{tools_text(moves)}\n\nCalls that worked:\n{calls_text(moves)}\n\n"
        f"Tables, for the script only:\n{tables_text(prover, moves)}"
    )
    return await ask_proven(chat, ROLE, brief, Writing, lambda form: _prove(prover, form, view), sample)


def _prove(prover: Prover, form: Writing, view: ViewFor) -> Task:
    if not (form.instruction.strip() and form.program.strip() and form.script.strip()):
        raise Rejected("a part of the task is empty", "give the instruction, the program and the script")
    proposal = Proposal(
        "program", form.instruction.strip(), program=form.program, checks=Checks(script=form.script)
    )
    try:
        _, answer = run_program(form.program, World.episode(prover.world))
    except WorldfleetError as error:
        raise Rejected("it cannot be run", error.line) from None
    if answer is not None:
        if type(answer) not in (int, float):
            raise Rejected("the answer is not a number", "ask for one number, or for a change alone")
        proposal = replace(proposal, instruction=f"{proposal.instruction} {ANSWER_LINE}")
    task = prover.admit(proposal, view)
    check_code(prover, task)
    if not any(isinstance(node, _LOOPS) for node in ast.walk(ast.parse(form.program))):
        raise Rejected("the program has no loop", "ask for something that needs one")
    return task
