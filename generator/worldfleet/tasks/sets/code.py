"""More proof for Python that a person or a model wrote, which could know the answer in advance."""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import Any

from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.task import Task
from worldfleet.graph.arguments import flatten, words_of
from worldfleet.runtime.db.cells import leaves
from worldfleet.tasks.agents import play_reference
from worldfleet.tasks.episode import set_up, start
from worldfleet.tasks.proof.admit import Prover
from worldfleet.tasks.proof.grounding import Grounds
from worldfleet.tasks.proof.play import Move, Rejected, play
from worldfleet.tasks.values import says, shown
from worldfleet.tasks.view import real_steps

_KNOWS = "the program knows more than the agent"
_ARITHMETIC = (0, 1, 2, 100)
"""Counting, indexing, rounding, and cents or per cent."""
_PAGING = {"limit", "page", "offset", "skip", "top", "first", "count", "result", "take"}
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")


def check_code(prover: Prover, task: Task) -> None:
    """For a task that has passed the rest of its proof. Raises `Rejected`."""
    try:
        if task.program:
            _check_program(prover, task, ast.parse(task.program))
        if task.checks.script:
            _check_script(prover, task, ast.parse(task.checks.script))
    except WorldfleetError as error:
        raise Rejected("it cannot be run", error.line) from None
    except SyntaxError as error:
        raise Rejected("it cannot be run", f"line {error.lineno} of its code: {error.msg}") from None


def _check_program(prover: Prover, task: Task, tree: ast.Module) -> None:
    records = prover.records.at(set_up(prover.world, task.setup, "the task"))
    moves = play(records, prover.tools, records.episode, real_steps(task, task.solution)).moves
    if not moves:
        raise Rejected(_KNOWS, "it makes no call")
    solve = [one for one in tree.body if isinstance(one, ast.FunctionDef) and one.name == "solve"]
    returns = [node.value for one in solve for node in ast.walk(one) if isinstance(node, ast.Return)]
    if task.answer is not None and len(returns) == 1 and isinstance(returns[0], ast.Constant):
        raise Rejected(_KNOWS, f"it always returns {shown(task.answer)}")
    states = [
        value
        for entity in records.entities.values()
        for column in entity.meaning.columns.values()
        for value in column.values or ()
    ]
    evident = {*_ARITHMETIC, *states, *_vocabulary(moves)}
    literals = dict(_literals(tree))
    told = f"{task.instruction}\n{_THOUSANDS.sub('', task.instruction)}"
    for value, line in literals.items():
        if value not in evident and not says(told, value):
            raise Rejected(_KNOWS, f"line {line} has {shown(value)}")
    grounds = Grounds(task.instruction, moves)
    for move in (move for move in moves if move.deed):
        for path, value in flatten(move.step.arguments):
            if isinstance(value, str) and value in literals and not grounds.known(move, path, value):
                raise Rejected(_KNOWS, f"line {literals[value]} has {shown(value)}")


def _literals(tree: ast.Module) -> Iterator[tuple[Any, int]]:
    """With their lines. Docstrings, format specs and punctuation say nothing of the world."""
    idle = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)} | {
        part
        for node in ast.walk(tree)
        if isinstance(node, ast.FormattedValue | ast.Slice)
        for spec in [node.format_spec if isinstance(node, ast.FormattedValue) else node]
        if spec
        for part in ast.walk(spec)
    }
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and node not in idle:
            value = node.value
            if type(value) in (int, float) or (isinstance(value, str) and any(map(str.isalnum, value))):
                yield value, node.lineno


def _vocabulary(moves: Sequence[Move]) -> Iterator[Any]:
    """What the tools themselves tell an agent: their names, fields and choices. Any page size will do."""
    for move in moves:
        yield from (move.step.service, move.step.tool, *_keys(move.result.value))
        yield from _keys(move.tool.input_schema)
        yield from leaves(move.tool.input_schema)
        for path, value in () if move.deed else flatten(move.step.arguments):
            if type(value) is int and words_of(path[-1:]) & _PAGING:
                yield value


def _keys(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _keys(part)


def _check_script(prover: Prover, task: Task, tree: ast.Module) -> None:
    """The other checks refuse most attempts first, so the proof says little of the script by itself."""
    if not any(
        isinstance(node, ast.Attribute) and node.attr in ("before", "after") for node in ast.walk(tree)
    ):
        raise Rejected("the script checks nothing", "it never looks at the world")
    alone = task.model_copy(update={"checks": task.checks.model_copy(update={"rubric": None})})
    idle, done = start(prover.world, alone), start(prover.world, alone)
    play_reference(done)
    # A script that crashes on a wrong attempt would make it an error, and not a failure.
    scores = [idle.score(None), idle.score("I do not know."), done.score("I do not know.")]
    if all(check.passed for score in scores for check in score.checks if check.name == "script"):
        raise Rejected("the script checks nothing", "it accepts doing nothing")
