"""Graph tasks: a weighted random walk over the tools that write, which may end in a question."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from random import Random
from typing import Any

from worldfleet.formats.task import Checks, Difficulty
from worldfleet.graph.arguments import Path
from worldfleet.graph.deeds import Deed
from worldfleet.graph.entities import Entity
from worldfleet.graph.records import Record
from worldfleet.graph.tools import Edge, ToolGraph
from worldfleet.runtime.seeding.words import words
from worldfleet.store.sqltext import quote
from worldfleet.tasks.answers import ANSWER_LINE
from worldfleet.tasks.proof.admit import Proposal
from worldfleet.tasks.proof.play import Rejected
from worldfleet.tasks.synthesis.aims import SEVERAL, Lean
from worldfleet.tasks.synthesis.choosing import related
from worldfleet.tasks.synthesis.describing import describe
from worldfleet.tasks.synthesis.finding import learn
from worldfleet.tasks.synthesis.instructions import instruction
from worldfleet.tasks.synthesis.labels import label, quotable
from worldfleet.tasks.synthesis.story import DeadEnd, Story
from worldfleet.tasks.synthesis.writing import ask_for, check_context, try_like
from worldfleet.tasks.values import canonical, says

_WRITES: dict[Difficulty, tuple[int, ...]] = {"easy": (0, 1, 1, 1), "medium": (1, 2, 2), "hard": (3, 4, 4, 5)}
DEPTHS: dict[Difficulty, tuple[int, ...]] = {"easy": (0,), "medium": (0, 1, 1), "hard": (1, 1, 2)}
"""How many other rows a row is described through."""
_TRIES, _MOST_TRIES = 12, 40
_QUESTIONS = 0.35
_FEWEST_RIVALS, _LONGEST_ANSWER = 6, 60


def walk(graph: ToolGraph, rng: Random, difficulty: Difficulty, lean: Lean) -> Proposal:
    story = Story.begin(graph, rng, lean=lean)
    for writes in _choices(story, difficulty):
        if not _step(story, writes, lean.depth(rng.choice(DEPTHS[difficulty]))):
            break
    must_ask = lean.trait == "question" or (story.lacks_its_tool() and bool(lean.entities(graph)))
    if not story.clauses or must_ask or rng.random() < _QUESTIONS:
        for _ in range(_TRIES if must_ask or not story.clauses else 3):
            with story.trying():
                answer, checks = _question(story, lean.depth(rng.choice(DEPTHS[difficulty])))
                return Proposal(
                    "graph", instruction(story, ANSWER_LINE), story.steps, answer=answer, checks=checks
                )
    if not story.clauses:
        raise Rejected("no call could be made and worded")
    return Proposal("graph", instruction(story), story.steps)


def _choices(story: Story, difficulty: Difficulty) -> list[Sequence[Deed]]:
    """For each write of the walk, those that it may be."""
    graph, lean, count = story.graph, story.lean, story.rng.choice(_WRITES[difficulty])
    wanted, suited = lean.writes(graph, graph.writes), Lean(None, lean.trait).writes(graph, graph.writes)
    if lean.trait == "steps":
        count = max(count, SEVERAL - (difficulty == "easy"))
    elif not lean.entities(graph):
        count = max(count, wanted != graph.writes)
    choices: list[Sequence[Deed]] = [suited] * min(count, len(graph.writes) + bool(graph.writes))
    if lean.tool and choices:
        choices[story.rng.randrange(len(choices))] = wanted
    return choices


def _step(story: Story, writes: Sequence[Deed], depth: int) -> bool:
    edges = defaultdict(list)
    for write in writes:
        edges[story.graph.edge((row.entity for row in story.focus), write)].append(write)
    for tried in range(min(_MOST_TRIES, _TRIES // 2 + len(story.graph.writes))):
        story.assuming = tried >= _TRIES // 4 and len(story.graph.world.services) == 1
        # Each strength is drawn by its weight, or the many independent edges would swamp the others.
        [edge] = story.rng.choices(list(edges), list(edges))
        example = story.rng.choice(edges[edge])
        with story.trying():
            trial = try_like(story, example, _carried(story, example, edge))
            story.clauses.append(ask_for(story, trial, depth))
            return True
    return False


def _carried(story: Story, example: Deed, edge: Edge) -> dict[Path, Record]:
    """The row that the edge carries from the last step to this one."""
    anchors = [slot for slot in example.slots if slot.is_anchor and slot.record]
    if edge is Edge.INDEPENDENT:
        return {}
    if edge is Edge.STRONG:
        pairs = [
            (slot, row)
            for slot in anchors
            for row in story.focus
            if slot.record and row.entity is slot.record.entity
        ]
    else:
        pairs = [(slot, row) for slot in anchors for row in related(story, story.focus, slot)]
    if not pairs:
        raise DeadEnd
    slot, row = story.rng.choice(pairs)
    return {slot.path: row}


def any_row(story: Story, entity: Entity) -> Record:
    keys = story.records.values(entity, entity.meaning.key)
    if not keys or (record := story.records.get(entity, story.rng.choice(keys))) is None:
        raise DeadEnd
    return record


def candidates(entity: Entity, column: str) -> Checks:
    return Checks(candidates=f"SELECT DISTINCT {quote(column)} FROM {quote(entity.sql)} LIMIT 100000")


def _question(story: Story, depth: int) -> tuple[Any, Checks]:
    near = [
        one for row in story.focus for _, one in story.records.neighbours(row, 3) if one.id not in story.made
    ]
    entities = list(story.graph.lookups)
    if story.lacks_its_tool() and (read := story.lean.entities(story.graph)):
        near, entities = [one for one in near if one.entity in read], read
    if not near and not entities:
        raise DeadEnd
    record = story.rng.choice(near) if near else any_row(story, story.rng.choice(entities))
    text = describe(story, record, max(depth, bool(near)))
    columns = [name for name in record.cells if _is_worth_asking(story, record, name)]
    if not columns:
        raise DeadEnd
    column = story.rng.choice(columns)
    answer = learn(story, record, column)
    check_context(story)
    if says(" ".join([*story.clauses, text]), answer):
        raise DeadEnd
    exactly = ", as the system records it" * (
        not isinstance(answer, str) or isinstance(canonical(answer), datetime)
    )
    what = " ".join(words(column)) if "id" in words(column) else label(column)
    story.clauses.append(f"tell me the {what} of {text}{exactly}")
    return answer, candidates(record.entity, column) if isinstance(answer, str) else Checks()


def _is_worth_asking(story: Story, record: Record, name: str) -> bool:
    """It cannot be guessed, nor worked out from the instruction, and has one spelling."""
    entity, value = record.entity, record.cells[name]
    column = entity.meaning.columns[name]
    if (tie := entity.ties.get(name)) and tie.target_column == tie.target.meaning.key:
        return False  # Its name would be as good an answer as its key.
    if (
        column.secret
        or column.stamp
        or name == entity.meaning.key
        or isinstance(value, bool)
        or not quotable(value)
    ):
        return False
    if (
        (record.id, name) in story.told
        or (record.id, name) in story.written
        or len(str(value)) > _LONGEST_ANSWER
    ):
        return False
    if isinstance(canonical(value), datetime) and len(value) > 10:
        return False
    alike = story.records.where(entity, {name: value}, 4)
    return len(alike) < 4 and len(story.records.values(entity, name)) >= _FEWEST_RIVALS
