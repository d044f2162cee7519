"""Tasks from invariants: a request whose follow-up only the handbook states, and a breach to mend."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random
from typing import Any

from worldfleet.formats.manifest import Invariant
from worldfleet.formats.task import Difficulty, Setup, Step, Wait
from worldfleet.graph.deeds import Slot
from worldfleet.graph.records import Record
from worldfleet.graph.sightings import Sight
from worldfleet.graph.tools import ToolGraph
from worldfleet.runtime.db.cells import leaves
from worldfleet.runtime.demonstrations import Move, Shown, Unshown, demonstrate
from worldfleet.runtime.wiring import handbook
from worldfleet.runtime.world import World
from worldfleet.tasks.episode import set_up
from worldfleet.tasks.proof.admit import Proposal
from worldfleet.tasks.proof.play import Rejected
from worldfleet.tasks.synthesis.aims import Lean, narrowed
from worldfleet.tasks.synthesis.describing import describe
from worldfleet.tasks.synthesis.finding import learn, reach
from worldfleet.tasks.synthesis.instructions import instruction
from worldfleet.tasks.synthesis.story import DeadEnd, Story
from worldfleet.tasks.synthesis.walks import DEPTHS
from worldfleet.tasks.synthesis.writing import Trial, ask_for, commit, try_call
from worldfleet.tasks.values import says

_REMINDERS = (
    "Do whatever else our policies call for as a result, and nothing more.",
    "Follow it through as the handbook requires, but change nothing else.",
    "Make sure that the other systems end up as company policy says, and touch nothing else.",
)
_SUSPICIONS = (
    "A colleague {} earlier today, and I doubt that they followed it through.",
    "Someone {} and then left for the day, with the follow-up undone.",
)
_REPAIR = (
    "What they did stands. Please find out what the handbook calls for, do what is missing,"
    " and change nothing else."
)
_OVERDUE = "Our latest audit flagged {} as out of line with the handbook."
_CATCH_UP = (
    "Please put right everything that breaks that policy, in the way that it says, and change nothing else."
)


def mendable(world: World) -> list[Invariant]:
    return [one for one in world.invariants if one.demonstration and not one.blocking]


def tools_of(invariant: Invariant) -> set[str]:
    """Those with which its demonstration breaks and mends it, as `SERVICE.TOOL`."""
    shown = invariant.demonstration
    return {step.call for step in (*shown.breach, *shown.mend) if step.call} if shown else set()


def follow_through(graph: ToolGraph, rng: Random, difficulty: Difficulty, lean: Lean) -> Proposal:
    shown = _demonstration(graph, rng, lean)
    if any(not move.service for move in shown.breach):
        raise Rejected("only time breaks the invariant")
    setup = _setup(shown.given)
    story = Story.begin(graph, rng, set_up(graph.world, setup, "the task"), lean)
    with story.trying():
        for move in shown.breach:
            story.clauses.append(
                ask_for(story, _trial(story, move), lean.depth(rng.choice(DEPTHS[difficulty])))
            )
        text, asked = instruction(story, rng.choice(_REMINDERS)), list(story.steps)
        return Proposal("policy", text, asked, _follow_ups(story, shown, text), setup=setup)
    raise Rejected("no call could be made and worded")


def repair(graph: ToolGraph, rng: Random, difficulty: Difficulty, lean: Lean) -> Proposal:
    shown = _demonstration(graph, rng, lean)
    setup = _setup([*shown.given, *shown.breach])
    story = Story.begin(graph, rng, set_up(graph.world, setup, "the task"), lean)
    with story.trying():
        last, done = shown.breach[-1], None
        if last.service:
            earlier = Story.begin(
                graph, rng, set_up(graph.world, _setup([*shown.given, *shown.breach[:-1]]), "the task")
            )
            done = _trial(earlier, last).deed
        deed = done or _trial(story, shown.mends[0][0]).deed
        rows = [story.records.of(deed.main), *(slot.record for slot in deed.slots if slot.record)]
        if not (rows := story.current(rows)):
            raise DeadEnd
        row, story.focus = describe(story, rows[0], min(rng.choice(DEPTHS[difficulty]), 1)), rows[:1]
        if done:
            added = done.main.op == "insert" and rows[0].key == done.main.key
            opening = rng.choice(_SUSPICIONS).format(f"{'added' if added else 'made a change to'} {row}")
        text = instruction(
            story, _REPAIR if done else _CATCH_UP, opening=opening if done else _OVERDUE.format(row)
        )
        asked = list(story.steps)
        return Proposal("repair", text, asked, _follow_ups(story, shown, text), setup=setup)
    raise Rejected("no call could be made and worded")


def _demonstration(graph: ToolGraph, rng: Random, lean: Lean) -> Shown:
    name = rng.choice(narrowed(mendable(graph.world), lambda one: lean.tool in tools_of(one))).name
    try:
        shown = demonstrate(graph.world.program, graph.records.episode.fork(), name, rng)
    except Unshown:
        raise Rejected("the demonstration does not hold for the row drawn") from None
    if not shown.mends or not all(mend and all(move.service for move in mend) for mend in shown.mends):
        raise Rejected("only time mends the invariant")
    return shown


def _setup(moves: Sequence[Move]) -> Setup:
    return Setup(
        steps=[
            _step(move) if move.service else Wait(seconds=round(timedelta(**move.arguments).total_seconds()))
            for move in moves
        ]
    )


def _step(move: Move) -> Step:
    return Step(service=move.service, tool=move.tool, arguments=move.arguments)


def _trial(story: Story, move: Move) -> Trial:
    if (tool := story.graph.tools.get((move.service, move.tool))) is None:
        raise DeadEnd
    return try_call(story, tool, move.arguments)


def _follow_ups(story: Story, shown: Shown, text: str) -> list[list[Step]]:
    """The first with the reads that it needs."""
    asked, tool = len(story.steps), story.graph.tools[handbook.NAME, "list_policies"]
    pages = story.records.episode.fork().call(tool.service, tool.name).value
    story.add(tool, {}, Sight(pages))
    prose = " ".join([text, *(violation.policy for violation in story.records.episode.violations())])
    origins, context = list(story.focus), dict(story.context)
    for move in shown.mends[0]:
        trial = _trial(story, move)
        for slot in trial.deed.slots:
            if not isinstance(slot.value, bool | dict | list) and not says(prose, slot.value):
                _uncover(story, story.current(origins), slot)
        commit(story, trial)
        origins += story.focus
    if story.context != context:
        raise DeadEnd
    return [story.steps[asked:], *([_step(move) for move in mend] for mend in shown.mends[1:])]


def _uncover(story: Story, origins: Sequence[Record], slot: Slot) -> None:
    """Reads where the value comes from. If it comes from nowhere, the proof says whether any would do."""

    def holds_it(record: Record) -> str | None:
        if slot.record:
            return slot.column if record.id == slot.record.id else None
        return next((name for name, cell in record.cells.items() if _is_source(slot, name, cell)), None)

    if any(sight.has(slot.value) for sight in story.sights) and not slot.record:
        return
    with story.trying():
        if (found := reach(story, origins, holds_it) or slot.record) and (column := holds_it(found)):
            learn(story, found, column)


def _is_source(slot: Slot, name: str, cell: Any) -> bool:
    return slot.value in leaves(cell) and (isinstance(slot.value, str) or name.endswith(slot.written))
