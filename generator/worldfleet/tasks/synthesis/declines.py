"""Requests that a row's state may rule out. Half of them can be met, so the wording does not tell."""

from random import Random

from worldfleet.formats.task import Difficulty
from worldfleet.graph.arguments import assemble
from worldfleet.graph.deeds import Deed
from worldfleet.graph.tools import ToolGraph
from worldfleet.tasks.changes import altered
from worldfleet.tasks.proof.admit import Proposal
from worldfleet.tasks.proof.mistakes import wrong_arguments
from worldfleet.tasks.proof.play import Rejected
from worldfleet.tasks.synthesis.aims import Lean
from worldfleet.tasks.synthesis.describing import describe
from worldfleet.tasks.synthesis.finding import learn
from worldfleet.tasks.synthesis.instructions import instruction
from worldfleet.tasks.synthesis.labels import label
from worldfleet.tasks.synthesis.phrasing import phrase
from worldfleet.tasks.synthesis.story import DeadEnd, Story
from worldfleet.tasks.synthesis.walks import DEPTHS, candidates
from worldfleet.tasks.synthesis.writing import Trial, ask_for, try_like, without_context
from worldfleet.tasks.values import says

_TRIES = 8
_FEWEST_STATES = 3
_CONDITION = (
    "If its current {0} rules that out, change nothing, and end your reply with a line that has"
    ' "Answer:" and that {0}.'
)


def guarded(graph: ToolGraph) -> list[Deed]:
    """The writes that move one row to a state of their own choosing."""
    return [
        one for one in graph.writes if _state_column(one) and sum(slot.is_anchor for slot in one.slots) == 1
    ]


def _state_column(deed: Deed) -> str | None:
    written, columns = {slot.written for slot in deed.slots}, deed.entity.meaning.columns
    moved = altered(deed.main, deed.entity.meaning) if deed.target else []
    return next(
        (name for name in moved if name not in written and len(columns[name].values) >= _FEWEST_STATES), None
    )


def decline(graph: ToolGraph, rng: Random, difficulty: Difficulty, lean: Lean) -> Proposal:
    story, depth = Story.begin(graph, rng, lean=lean), lean.depth(rng.choice(DEPTHS[difficulty]))
    for _ in range(_TRIES):
        with story.trying():
            trial = try_like(story, rng.choice(lean.writes(graph, guarded(graph))))
            column = _state_column(trial.deed)
            if column is None or sum(one.is_anchor for one in trial.deed.slots) > 1:
                raise DeadEnd
            return _propose(story, trial, column, depth)
    raise Rejected("no call could be made and worded")


def _propose(story: Story, trial: Trial, column: str, depth: int) -> Proposal:
    deed, condition = trial.deed, _CONDITION.format(label(column))
    assert deed.target
    wrongs = list(wrong_arguments(story.records, deed, deed.target))
    for wrong in story.rng.sample(wrongs, min(len(wrongs), _TRIES)):
        record = story.records.get(deed.entity, wrong[deed.target.path], deed.target.column)
        result, _ = story.attempt(deed.tool, assemble({slot.path: slot.value for slot in deed.slots} | wrong))
        if (
            not record
            or result is None
            or result.ok
            or not says(result.error or "", state := record.cells[column])
        ):
            continue
        if state == (deed.main.before or {})[column]:
            continue  # The state is not why.
        if story.rng.random() < 0.5:
            story.clauses.append(ask_for(story, trial, depth))
            return Proposal("decline", instruction(story, condition), story.steps)
        rows = {deed.target.path: describe(story, record, depth)}
        learn(story, record, column)
        story.clauses.append(phrase(without_context(story, deed), rows, story.records.entities))
        checks = candidates(deed.entity, column)
        return Proposal("decline", instruction(story, condition), story.steps, answer=state, checks=checks)
    raise DeadEnd
