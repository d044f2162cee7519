"""From a proposal to a proven task."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from worldfleet.formats.errors import BadInput, WorldfleetError
from worldfleet.formats.task import Checks, Difficulty, Kind, Setup, Step, Task, View
from worldfleet.graph.records import Records
from worldfleet.graph.tools import records_of, sound_tools
from worldfleet.runtime.episode import Episode
from worldfleet.runtime.world import World
from worldfleet.tasks.agents import play_reference
from worldfleet.tasks.digest import world_digest
from worldfleet.tasks.episode import TaskEpisode, check_names, first_failure, set_up
from worldfleet.tasks.proof.attempts import Attempts
from worldfleet.tasks.proof.derive import Deriver
from worldfleet.tasks.proof.grounding import Grounds, Names
from worldfleet.tasks.proof.play import Play, Rejected, play
from worldfleet.tasks.proof.wording import check_wording
from worldfleet.tasks.scripts import run_script
from worldfleet.tasks.values import holds, shown
from worldfleet.tasks.view import Viewer

ViewFor = Callable[[Sequence[Step]], View]
"""Gives a task's view, from the steps of its solutions."""

_LONGEST_CHAIN: dict[Difficulty, int] = {"easy": 2, "medium": 5}
_MOST_STEPS = 200


@dataclass(frozen=True)
class Proposal:
    """A task before its proof. Tools go by their real names."""

    kind: Kind
    instruction: str
    steps: Sequence[Step] = ()
    """What the instruction asks for. A `program` makes its own."""
    follow_ups: Sequence[Sequence[Step]] = ()
    """Each way to do what the policies then call for."""
    answer: Any = None
    program: str | None = None
    setup: Setup = field(default_factory=Setup)
    checks: Checks = field(default_factory=Checks)
    """With no `required`, they are derived, and so are goals and the scope of the follow-ups."""
    id: str | None = None


class Prover:
    def __init__(self, world: World, records: Records | None = None) -> None:
        self.world, self.tools = world, sound_tools(world)
        self.records = records or records_of(world)
        self._names = Names(self.records)

    @cached_property
    def _tool_names(self) -> set[str]:
        return {tool.name for tool in self.world.tools()}

    def id_of(self, proposal: Proposal) -> str:
        asked = [proposal.instruction, proposal.setup.model_dump(exclude_defaults=True)]
        return proposal.id or f"{self.world.name}-{_hash(asked)}"

    def admit(self, proposal: Proposal, view: ViewFor = lambda _: View()) -> Task:
        """Raises `Rejected`."""
        try:
            return self._admit(proposal, view)
        except WorldfleetError as error:
            raise Rejected("it cannot be run", error.line) from None

    def _admit(self, proposal: Proposal, view: ViewFor) -> Task:
        records = self.records.at(set_up(self.world, proposal.setup, "the task"))
        steps, answer = list(proposal.steps), proposal.answer
        if proposal.program:
            steps, answer = run_program(proposal.program, records.episode.fork())
            if proposal.answer is not None and not holds(proposal.answer, answer, {}):
                raise Rejected("the program gives another answer", shown(answer))
        ways = [[*steps, *more] for more in proposal.follow_ups or [()]]
        shown_as = view([step for way in ways for step in way])
        plays = [play(records, self.tools, records.episode, way) for way in ways]
        grounds = Grounds(proposal.instruction, plays[0].moves)
        checks = self._checks(proposal, records, grounds, plays, len(steps))
        if answer is None and not (checks.required or checks.goals or checks.script or checks.rubric):
            raise Rejected("the solution changes nothing, and there is no answer")
        chain = (
            len(ways[0])
            if proposal.program
            else grounds.needed(answer, self._names.keys_in(proposal.instruction))
        )
        task = Task(
            id=self.id_of(proposal),
            world=self.world.name,
            world_digest=world_digest(self.world),
            kind=proposal.kind,
            difficulty=next((name for name, most in _LONGEST_CHAIN.items() if chain <= most), "hard"),
            chain=chain,
            pattern=pattern_of(ways[0]),
            setup=proposal.setup,
            instruction=proposal.instruction,
            answer=answer,
            solution=ways[0],
            other_solutions=ways[1:],
            program=proposal.program,
            checks=checks,
        )
        check_names(self.world, task)
        check_wording(task, records, self._tool_names, plays[0].moves)
        for what in () if proposal.program else grounds.ungrounded_reads():
            raise Rejected("a needed value is given nowhere", what)
        if answer is not None and not (proposal.program or checks.rubric) and not grounds.gives(answer):
            raise Rejected("no result holds the answer")
        Attempts(task, records, plays, grounds).make()
        return self._as_shown(task, shown_as, records.episode, plays[0])

    def _checks(
        self, proposal: Proposal, records: Records, grounds: Grounds, plays: Sequence[Play], asked: int
    ) -> Checks:
        given = proposal.checks
        if given.required or given.goals:
            return given
        if proposal.kind == "custom" and not proposal.program:
            for what in grounds.ungrounded_writes(asked):
                raise Rejected("a needed value is given nowhere", what)
        broken = {
            violation.invariant: violation.policy
            for one in plays
            for move in one.moves[asked:]
            if move.deed
            for violation in move.before.violations()
        }
        deriver = Deriver(records, grounds, plays, asked, " ".join(broken.values()))
        required = deriver.required()
        scope = [*deriver.scope(required), *given.scope]
        return given.model_copy(update={"required": required, "goals": list(broken), "scope": scope})

    def _as_shown(self, task: Task, view: View, start: Episode, first: Play) -> Task:
        """The task with its view, after a second run of the solution, as an agent would make it."""
        viewer = Viewer(self.world.program, view)

        def renamed(steps: Sequence[Step]) -> list[Step]:
            return [
                step.model_copy(update={"tool": viewer.shown_name(step.service, step.tool)}) for step in steps
            ]

        changes = {
            "solution": renamed(task.solution),
            "other_solutions": [*map(renamed, task.other_solutions)],
        }
        task = task.model_copy(update=changes | {"view": view})
        episode = TaskEpisode(task, start)
        if first_failure(episode, play_reference(episode)) or episode.diff() != first.end.diff():
            raise Rejected("a second run differs")
        return task


def run_program(program: str, episode: Episode) -> tuple[list[Step], Any]:
    """The calls that it makes, and its answer."""
    steps: list[Step] = []

    def call(service: str, tool: str, arguments: dict[str, Any] | None = None) -> Any:
        if len(steps) == _MOST_STEPS:
            raise BadInput(f"it makes more than {_MOST_STEPS} calls", "make the task smaller")
        result = episode.call(service, tool, arguments)
        if not result.ok:
            raise BadInput(f"{tool} refused it: {result.error}")
        steps.append(Step(service=service, tool=tool, arguments=arguments or {}))
        return result.value

    return steps, run_script("the program", program, "solve", {"call": call}, episode.now)


def pattern_of(steps: Sequence[Step]) -> str:
    """Of the tools in order. Services are left out, since one server may be twinned under two names."""
    names = [step.tool for step in steps]
    return _hash([name for at, name in enumerate(names) if names[at - 1 : at] != [name]])


def _hash(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]
