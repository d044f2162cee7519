"""The verdict on an episode and its explanation, from one piece of code: see `docs/scoring.md`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from worldfleet.formats.errors import BadInput
from worldfleet.formats.task import Required, Task
from worldfleet.runtime.episode import Episode
from worldfleet.runtime.wiring.invariants import first_row
from worldfleet.store.schema import Schemas
from worldfleet.tasks.answers import Reading, read_answer
from worldfleet.tasks.changes import match
from worldfleet.tasks.scripts import run_script
from worldfleet.tasks.values import shown, spelled

Judge = Callable[[Task, str], tuple[bool, str]]
"""Whether an answer meets the task's rubric, and why. If it cannot tell, it raises."""

_DAMAGE_SHOWN = 5


@dataclass(frozen=True, slots=True)
class Check:
    name: str
    """Distinct within a score. Its first word is its kind."""
    passed: bool
    explanation: str


@dataclass(frozen=True, slots=True)
class Score:
    checks: list[Check]

    @property
    def reward(self) -> float:
        return float(all(check.passed for check in self.checks))


def checks_of(
    task: Task, start: Episode, end: Episode, schemas: Schemas, answer: Any, judge: Judge | None
) -> Iterator[Check]:
    """Cheapest first, for a caller that needs only the first failure."""
    checks = task.checks
    matching = match(checks, end.diff(), schemas)
    for number, (one, fault) in enumerate(zip(checks.required, matching.faults, strict=True), 1):
        yield Check(f"required {number}", fault is None, _asked(one) + (f": {fault}" if fault else ""))
    damage, more = matching.damage[:_DAMAGE_SHOWN], len(matching.damage) - _DAMAGE_SHOWN
    harm = "; ".join([*damage, f"and {more} more"] if more > 0 else damage)
    yield Check("scope", not harm, f"not asked for: {harm}" if harm else "nothing else was changed")

    reading = Reading(answer, None)
    if task.answer is not None and not checks.rubric:
        reading = read_answer(task.answer, answer, candidates_of(task, start), task.instruction)
        yield Check("answer", not reading.fault, reading.fault or f"the answer is {shown(task.answer)}")
    yield from _invariants(task, start, end)
    if checks.script:
        yield _script(task, checks.script, start, end, reading.value)
    if checks.rubric:
        yield _rubric(task, answer, judge)


def candidates_of(task: Task, start: Episode) -> list[Any]:
    if isinstance(candidates := task.checks.candidates, str):
        return [value for row in start.sql(candidates) for value in row.values()]
    return candidates


def _asked(one: Required) -> str:
    table = f"{one.service}.{one.table}"
    values = ", ".join(f"{name} {shown(value)}" for name, value in one.values.items())
    if one.op == "insert":
        return f"add a row to {table}" + (f" with {values}" if values else "")
    if one.op == "delete":
        return f"delete {table} {shown(one.key)}"
    return f"give {table} {shown(one.key)} {values}"


def _invariants(task: Task, start: Episode, end: Episode) -> Iterator[Check]:
    broken = {violation.invariant: violation for violation in end.violations()}
    for goal in dict.fromkeys(task.checks.goals):
        left = broken.pop(goal, None)
        why = f"{left.policy} In breach: {first_row(left)}" if left else "it holds"
        yield Check(f"goal {goal}", not left, why)
    before = {violation.invariant: violation.rows for violation in start.violations()} if broken else {}
    newly = [
        f"{name} is newly broken: {violation.policy}"
        for name, violation in broken.items()
        if any(row not in before.get(name, ()) for row in violation.rows)
    ]
    yield Check("invariants", not newly, " ".join(newly) or "none is newly broken")


def _script(task: Task, script: str, start: Episode, end: Episode, answer: Any) -> Check:
    what = f"the script of task {task.id}"
    verdict = run_script(what, script, "verify", {"before": start.sql, "after": end.sql}, end.now, answer)
    if not isinstance(verdict, bool | str):
        raise BadInput(f"{what} returned {shown(verdict)}", "return True, or False, or why it fails")
    if verdict is True:
        return Check("script", True, "the verification script accepts it")
    return Check("script", False, verdict or "the verification script rejects it")


def _rubric(task: Task, answer: Any, judge: Judge | None) -> Check:
    if answer is None or not spelled(answer).strip():
        return Check("rubric", False, "no answer was given")
    if answer == task.answer:
        return Check("rubric", True, "it is the reference answer")
    if judge is None:
        raise BadInput(f"task {task.id} has a free-text answer, which needs a judge", "name a judge model")
    passed, why = judge(task, spelled(answer))
    return Check("rubric", passed, why)
