"""From a task as someone wrote it to a proven one."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from worldfleet.formats import manifest
from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.task import Checks, Setup, Step, Task, Wait, new_rows
from worldfleet.formats.written import WrittenTask
from worldfleet.runtime.episode import Episode
from worldfleet.runtime.placeholders import Unresolved, fill, fill_text
from worldfleet.runtime.wiring.place import Place
from worldfleet.runtime.wiring.sql import Statement, Values, clock
from worldfleet.tasks.answers import ANSWER_LINE
from worldfleet.tasks.episode import set_up
from worldfleet.tasks.proof.admit import Proposal, Prover, run_program
from worldfleet.tasks.proof.play import Rejected
from worldfleet.tasks.sets.again import BAD_VIEW, check_view
from worldfleet.tasks.sets.code import check_code
from worldfleet.tasks.sets.remedies import remedy_for

Keys = tuple[str | int, ...]

_SECONDS = {"days": 86400, "hours": 3600, "minutes": 60, "seconds": 1}
_CANNOT_RUN = "it cannot be run"
_PARTS = {
    "the script": ("script",),
    "the program": ("program",),
    "checks: there is no invariant": ("goals",),
    "checks: ": ("required", "scope"),
    "SQL": ("candidates",),
}
"""The keys to blame, by how an error speaks of them."""


class Blamed(Exception):
    """A rejection, and the keys within the task that lead to its cause."""

    def __init__(self, rejected: Rejected, keys: Keys) -> None:
        super().__init__(rejected)
        self.rejected, self.keys = rejected, keys


def prove_written(prover: Prover, written: WrittenTask) -> Task:
    """Raises `Blamed`."""
    rehearsal = _Rehearsal(prover, written)
    proposal = rehearsal.proposal()
    try:
        check_view(
            prover, written.view, [*proposal.steps, *(step for way in proposal.follow_ups for step in way)]
        )
        task = prover.admit(proposal, lambda _: written.view)
        check_code(prover, task)
    except Rejected as rejected:
        raise Blamed(rejected, rehearsal.cause_of(rejected)) from None
    return task


class _Rehearsal:
    """Takes the steps once, to learn what their placeholders stand for."""

    def __init__(self, prover: Prover, written: WrittenTask) -> None:
        self._world, self._written = prover.world, written
        self._calls: list[tuple[Step, Keys]] = []

    def proposal(self) -> Proposal:
        written, saved = self._written, Values()
        setup = Setup(now=written.setup.now, rows=written.setup.rows)
        with _blaming("setup"):
            episode = set_up(self._world, setup, "the task")
        setup.steps = self._take(written.setup.steps, ("setup", "steps"), episode, saved)
        self._calls.clear()
        with _blaming("setup"):
            episode = set_up(self._world, setup, "the task")
        saved |= (began := clock(episode.now))
        steps = _calls(self._take(written.solution, ("solution",), episode, saved))
        returned = None
        if written.program:
            with _blaming("program"):
                _, returned = run_program(written.program, episode)
        saved_by_way = [dict(saved) for _ in written.follow_ups]
        ways = [
            _calls(self._take(way, ("follow_ups", at), episode.fork(), saved_by_way[at]))
            for at, way in enumerate(written.follow_ups)
        ]
        saved = (saved_by_way or [saved])[0] | began
        with _blaming("instruction"):
            instruction = fill_text(written.instruction, saved).strip()
        with _blaming("answer"):
            answer = fill(written.answer, saved)
        if (answer, returned) != (None, None) and not written.rubric and "Answer:" not in instruction:
            instruction += f" {ANSWER_LINE}"  # Or else a right answer in a long reply would score 0.
        return Proposal(
            "custom",
            instruction,
            steps=steps,
            follow_ups=ways,
            answer=answer,
            program=written.program,
            setup=setup,
            checks=self._checks(saved),
            id=written.id,
        )

    def cause_of(self, rejected: Rejected) -> Keys:
        detail = str(rejected).removeprefix(f"{rejected.reason}: ")
        if rejected.reason == BAD_VIEW:
            return ("view",)
        keys = remedy_for(rejected).keys or next(
            (keys for words, keys in _PARTS.items() if words in detail), ()
        )
        tool = re.sub(r"^step \d+: ", "", detail).partition(" ")[0]
        calls = [(step, at) for step, at in self._calls if step.tool == tool and keys[:1] == ("solution",)]
        # Of several calls to the tool, the one that has the value in question.
        calls.sort(key=lambda call: detail.partition(" takes ")[2] not in json.dumps(call[0].arguments))
        given = [(key,) for key in keys if key in self._written.model_fields_set]
        return [*(at for _, at in calls), *given, ()][0]

    def _checks(self, saved: Values) -> Checks:
        written = self._written
        data = written.model_dump(include={"goals", "script", "candidates"})
        filled = {"required", "scope", "rubric"} | (
            set() if isinstance(written.candidates, str) else {"candidates"}
        )
        for key, value in written.model_dump(include=filled).items():
            with _blaming(key):
                data[key] = fill(value, saved)
        with _blaming("required"):
            checks = Checks.model_validate(data)
            named = {one.name for one in checks.required}
            for name in (name for one in checks.required for name in new_rows(one.values)):
                if name not in named:
                    raise Rejected(_CANNOT_RUN, f'no required row has the `name` "{name}"')
        return checks

    def _take(
        self, steps: Sequence[manifest.Step], keys: Keys, episode: Episode, saved: Values
    ) -> list[Step | Wait]:
        taken: list[Step | Wait] = []
        for at, step in enumerate(steps):
            saved |= clock(episode.now)
            value = None
            with _blaming(*keys, at):
                if step.call:
                    call, value = self._call(step.call, step.args, episode, saved)
                    taken.append(call)
                    self._calls.append((call, (*keys, at)))
                elif step.select is not None:
                    value = _first_row(step.select, episode, saved)
                elif seconds := sum(_SECONDS[unit] * count for unit, count in (step.advance or {}).items()):
                    episode.advance(seconds=seconds)
                    taken.append(Wait(seconds=seconds))
            if step.save:
                saved[step.save] = value
        return taken

    def _call(self, path: str, args: Values, episode: Episode, saved: Values) -> tuple[Step, Any]:
        service, _, name = path.partition(".")
        name = self._world.program.toolbox(service).find(name).tool
        [tool] = (tool for tool in self._world.tools() if (tool.service, tool.name) == (service, name))
        arguments = fill(args, saved, tool.input_schema)
        if not (result := episode.call(service, name, arguments)).ok:
            raise Rejected("a step is refused", str(result.error))
        return Step(service=service, tool=name, arguments=arguments), result.value


def _first_row(sql: str, episode: Episode, saved: Values) -> dict[str, Any]:
    place = Place("its query", sql)
    statement = Statement(sql, place, dict.fromkeys(saved))
    if not (rows := episode.sql(statement.sql, statement.bind(saved))):
        raise Rejected(_CANNOT_RUN, "the query finds no row; loosen it, or add one in `setup.rows`")
    return rows[0]


def _calls(steps: Sequence[Step | Wait]) -> list[Step]:
    return [step for step in steps if isinstance(step, Step)]


@contextmanager
def _blaming(*keys: str | int) -> Iterator[None]:
    try:
        yield
    except Rejected as rejected:
        raise Blamed(rejected, keys) from None
    except WorldfleetError as error:
        raise Blamed(Rejected(_CANNOT_RUN, error.line), keys) from None
    except Unresolved as error:
        raise Blamed(Rejected("a placeholder names nothing", str(error)), keys) from None
    except ValidationError as error:
        raise Blamed(Rejected(_CANNOT_RUN, error.errors()[0]["msg"]), keys) from None
