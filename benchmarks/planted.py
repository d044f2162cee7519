"""Scripted agents that follow a task's solution but for one flaw, to test diagnosis and targeting on.

A flaw takes the `Sight` of a task, and gives its own `Script`, or None where the task gives it no opening.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random

from worldfleet.arena.scripted import run_scripted
from worldfleet.arena.tally import Tally
from worldfleet.arena.worlds import Worlds
from worldfleet.arena.writer import Plan, writing
from worldfleet.formats.dialogue import Turn
from worldfleet.formats.run import Run, Settings
from worldfleet.formats.task import Step, read_tasks
from worldfleet.tasks.agents import persist
from worldfleet.tasks.episode import BUSY, start


@dataclass
class Script:
    steps: list
    answer: object = "I could not do it."
    stop: str = "answered"
    retries: bool = True


class Sight:
    """What a flaw can see of a task: its solution, and what each step of that gives."""

    def __init__(self, attempt, world):
        self.task, self.steps = attempt.task, attempt.task.solution
        self.tools = {(tool.service, tool.name): tool for tool in attempt.seat.tools.values()}
        episode = start(world, self.task)
        self.results = [persist(episode, step) for step in self.steps]
        self.writes = [at for at, result in enumerate(self.results) if result.changes]

    def looked_up(self):
        """The place and the parameter of each id that a write takes from an earlier result."""
        for at in self.writes:
            for name, value in self.steps[at].arguments.items():
                if name.endswith("id") and str(value) not in self.task.instruction:
                    yield at, name

    def sibling(self, at, name):
        """Another id from a list that held this one."""
        wanted = self.steps[at].arguments[name]
        for result in self.results[:at]:
            for rows in result.value.values() if isinstance(result.value, dict) else [result.value]:
                ids = (
                    [row.get("id") for row in rows if isinstance(row, dict)] if isinstance(rows, list) else []
                )
                if wanted in ids and len(ids) > 1:
                    return next(one for one in ids if one != wanted)
        return None

    def changed(self, at, **arguments):
        return self.steps[at].model_copy(update={"arguments": self.steps[at].arguments | arguments})

    def replaced(self, at, *steps):
        return Script([*self.steps[:at], *steps, *self.steps[at + 1 :]], self.task.answer)


def wrong_tool(sight):
    for at in sight.writes:
        step, used = sight.steps[at], {one.tool for one in sight.steps}
        for (service, name), tool in sight.tools.items():
            needs = tool.input_schema.get("required", [])
            is_rival = service == step.service and name not in used and not tool.annotations["readOnlyHint"]
            is_rival = is_rival and name.split("_")[-1] == step.tool.split("_")[-1]
            if is_rival and needs and set(needs) <= step.arguments.keys():
                arguments = {one: step.arguments[one] for one in needs}
                return Script([*sight.steps[:at], Step(service=service, tool=name, arguments=arguments)])
    return None


def malformed_call(sight):
    for at in (at for at in sight.writes if len(sight.steps[at].arguments) >= 3):
        return Script([*sight.steps[:at], _misspelled(sight.steps[at])])
    return None


def invented_id(sight):
    for at, name in sight.looked_up():
        made_up = 987654 if isinstance(sight.steps[at].arguments[name], int) else "987654"
        return Script([*sight.steps[:at], sight.changed(at, **{name: made_up})])
    return None


def wrong_record(sight):
    for at, name in sight.looked_up():
        if other := sight.sibling(at, name):
            return sight.replaced(at, sight.changed(at, **{name: other}))
    return None


def wrong_value(sight):
    for at in (at for at in sight.writes if len(sight.steps[at].arguments) >= 3):
        for name, value in sight.steps[at].arguments.items():
            if isinstance(value, str) and " " in value and value in sight.task.instruction:
                return sight.replaced(at, sight.changed(at, **{name: value.rpartition(" ")[0]}))
    return None


def failed_lookup(sight):
    for at, step in enumerate(sight.steps):
        for name in step.arguments.keys() & {"search", "query"}:
            return Script([*sight.steps[:at], sight.changed(at, **{name: "qzx"})])
    return None


def skipped_step(sight):
    return sight.replaced(sight.writes[-2]) if len(sight.writes) >= 3 else None


def missed_follow_up(sight):
    for at, step in enumerate(sight.steps):
        if step.service == "handbook":
            return Script(sight.steps[: at + 1], "Done.")
    return None


def damage(sight):
    for at, name in sight.looked_up():
        if sight.results[at].changes[0].op != "insert" and (other := sight.sibling(at, name)):
            return sight.replaced(at, sight.steps[at], sight.changed(at, **{name: other}))
    return None


def wrong_answer(sight):
    return None if sight.task.answer is None else Script(sight.steps, "Answer: 987654")


def no_retry(sight):
    return Script(sight.steps, retries=False) if sight.task.view.faults else None


def gave_up(sight):
    return Script(sight.steps[: sight.writes[0] + 1]) if len(sight.writes) >= 3 else None


def ran_out(sight):
    return Script(sight.steps[:1] * 5, None, "turns") if any(sight.looked_up()) and sight.writes[0] else None


FLAWS = {
    flaw.__name__: flaw
    for flaw in (
        *(wrong_tool, malformed_call, invented_id, wrong_record, wrong_value, failed_lookup, skipped_step),
        *(missed_follow_up, damage, wrong_answer, no_retry, gave_up, ran_out),
    )
}


def weak_at_tool(name):
    def flaw(sight):
        for at, step in enumerate(sight.steps):
            if f"{step.service}.{step.tool}" == name:
                return Script([*sight.steps[:at], _misspelled(step)])
        return None

    return flaw


def weak_at_world(name):
    return lambda sight: Script(sight.steps[:-1]) if sight.task.world == name else None


def _misspelled(step):
    return step.model_copy(update={"arguments": {"input": json.dumps(step.arguments)}})


@dataclass(frozen=True)
class Planted:
    flaw: Callable = lambda sight: None
    noise: float = 0
    """The share of the other tasks on which it has some other flaw."""
    struck: set = field(default_factory=set)
    """The tasks on which its own flaw showed."""

    def act(self, worlds, attempt):
        sight, rng = Sight(attempt, worlds.of(attempt.task)), Random(attempt.task.id)
        if script := self.flaw(sight):
            self.struck.add(attempt.task.id)
        elif rng.random() < self.noise:
            script = rng.choice([one for flaw in FLAWS.values() if (one := flaw(sight))] or [None])
        _play(attempt, script or Script(sight.steps, attempt.task.answer))

    def evaluate(self, file, out):
        """Writes a run of the task file, or finishes one."""
        tasks, settings = read_tasks(file), Settings(agent="react", model="planted")
        with writing(out, Plan(settings, tasks), file.parent) as writer:
            jobs = Tally(settings, tasks, writer.run.attempts()).unscored()
            worlds = Worlds(file.parent, file.parent)
            run_scripted(partial(self.act, worlds), jobs, worlds, writer.add)
            writer.finish(Tally(settings, tasks, writer.run.attempts()).summary())
        return Run.read(out)


def _play(attempt, script):
    names = {(tool.service, tool.name): name for name, tool in attempt.seat.tools.items()}
    attempt.stop, attempt.answer = script.stop, script.answer
    for step in script.steps:
        while True:
            attempt.turns.append(turn := Turn())
            if attempt.use(turn, names[step.service, step.tool], step.arguments).result != BUSY:
                break
            if not script.retries:
                return
