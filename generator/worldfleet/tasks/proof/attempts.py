"""The attempts that must score 1, and those that must score 0."""

import json
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import Any

from worldfleet.formats.task import Task
from worldfleet.graph.arguments import choices, schema_at
from worldfleet.graph.deeds import Slot
from worldfleet.graph.records import Identity, Records
from worldfleet.runtime.db.cells import leaves
from worldfleet.runtime.episode import Episode
from worldfleet.tasks.episode import TaskEpisode, first_failure
from worldfleet.tasks.proof.grounding import Grounds
from worldfleet.tasks.proof.mistakes import do_harm, wrong_arguments
from worldfleet.tasks.proof.play import Move, Play, Rejected, Replay
from worldfleet.tasks.scoring import candidates_of
from worldfleet.tasks.values import canonical, spelled

_TRIES = 4
"""Wrong values for one argument, of which the tool may refuse all."""
_MOST_LIKE_WRITES = 2
"""Of a tool's many calls in a loop, so many have their arguments altered."""
_DELAY = 90


class Attempts:
    """`task` shows every tool by its real name. `records` are those of its start."""

    def __init__(self, task: Task, records: Records, plays: Sequence[Play], grounds: Grounds) -> None:
        self._task, self._records, self._grounds = task, records, grounds
        self._plays, self._play, self._writes = plays, plays[0], plays[0].writes

    def make(self) -> None:
        """Raises `Rejected` at the first that scores what it should not."""
        self._right()
        self._refuse(self._from(self._records.episode), "doing nothing scores 1", answer=None)
        self._answers()
        seen: list[str] = []
        for at, move in enumerate(self._writes):
            rest = self._writes[at + 1 :]
            self._refuse(self._from(move.before).make_all(rest), "a write is not needed", move.step.tool)
            seen.append(move.step.tool)
            if seen.count(move.step.tool) <= _MOST_LIKE_WRITES or not self._task.program:
                for slot in move.deed.slots if move.deed else ():
                    self._wrong(move, slot, rest)
        self._excess()

    def _right(self) -> None:
        for number, one in enumerate(self._plays):
            self._accept(
                self._from(one.end), "another solution scores 0" if number else "the solution scores 0"
            )
        reads = [move for move in self._play.moves if not move.deed]
        late = self._from(self._records.episode)
        late.episode.advance(seconds=_DELAY)
        for move in self._writes:
            for read in reads[:1]:
                late.episode.call(read.step.service, read.step.tool, read.step.arguments)
            late.make(move)
        self._accept(late, "the solution scores 0 later, with more reads")
        for at, (first, second) in enumerate(pairwise(self._writes)):
            if self._independent(first, second):
                swapped = self._from(first.before).make_all([second, first, *self._writes[at + 2 :]])
                if swapped.accepted:
                    self._accept(swapped, "another order scores 0")

    def _independent(self, first: Move, second: Move) -> bool:
        changed = [
            {self._records.of(change).id for change in move.result.changes} for move in (first, second)
        ]
        named = [
            {slot.record.id for slot in move.deed.slots if slot.record}
            for move in (first, second)
            if move.deed
        ]
        return changed[0].isdisjoint(changed[1] | named[1]) and changed[1].isdisjoint(named[0])

    def _answers(self) -> None:
        task = self._task
        if task.answer is None and not task.checks.rubric:
            return
        done = self._from(self._play.end)
        self._refuse(done, "no answer scores 1", answer=None)
        if task.checks.rubric:
            return
        right = list(leaves(task.answer))
        if all(type(one) in (int, float) for one in right):
            rivals = [one + step for one in right for step in (-1, 1, 2)]
        else:
            rivals = [
                *candidates_of(task, self._records.episode),
                *(not one for one in right if type(one) is bool),
            ]
        rivals = [one for one in rivals if one is not None and canonical(one) not in map(canonical, right)]
        if not rivals:
            raise Rejected("the answer has no rival")
        self._refuse(done, "a wrong answer scores 1", answer=spelled(rivals[0]))
        self._refuse(
            done, "listing every candidate scores 1", answer=", ".join(map(spelled, [*right, *rivals]))
        )
        self._accept(
            done, "the answer in a reply scores 0", f"Done.\nAnswer: {', '.join(map(spelled, right))}"
        )

    def _wrong(self, move: Move, slot: Slot, rest: Sequence[Move]) -> None:
        """What the request fixes must matter, and what nothing tells the agent must not."""
        assert move.deed
        known = bool(self._task.program) or self._grounds.known(move, slot.path, slot.value)
        what = f"{move.step.tool} takes {json.dumps(slot.value)}"
        if isinstance(slot.value, dict | list) or (known and slot.follows):
            return
        wrongs = wrong_arguments(self._records.at(move.before), move.deed, slot)
        for wrong in islice(wrongs, _TRIES if not slot.follows else 0):
            replay = self._from(move.before)
            if replay.make(move, wrong) is None:
                continue
            replay.make_all(rest)
            if not known:
                self._accept(replay, "a needed value is given nowhere", detail=what)
            elif self._is_fixed(move, slot) and replay.episode.diff() != self._play.end.diff():
                self._refuse(replay, f"a wrong {'target' if slot.record else 'value'} scores 1", what)
            return
        if not known and not choices(schema_at(move.tool.input_schema, slot.path)):
            raise Rejected("a needed value is given nowhere", what)

    def _is_fixed(self, move: Move, slot: Slot) -> bool:
        """A follow-up may be made in any way that meets the goals, but only on the right row."""
        assert move.deed
        return slot is move.deed.target or any(
            (one.service, one.table) == (change.service, change.table) and one.key in (None, change.key)
            for one in self._task.checks.required
            for change in [slot.change or move.deed.main]
        )

    def _excess(self) -> None:
        checks, entities = self._task.checks, self._records.entities
        spared: set[Identity] = {
            (entities[one.service, one.table], one.key) for one in [*checks.required, *checks.scope]
        }
        harmed = self._from(self._play.end)
        near = [move.deed.entity for move in self._writes if move.deed]
        if do_harm(self._records, harmed.episode, near, spared):
            self._refuse(harmed, "an unrelated write scores 1")
        for move in {move.step.tool: move for move in self._writes}.values():
            replay = self._from(self._play.end)
            if any(result and result.changes for result in self._again(replay, move, spared)):
                self._refuse(replay, "acting on every candidate scores 1", move.step.tool)

    def _again(self, replay: Replay, move: Move, spared: set[Identity]) -> Iterator[Any]:
        """One more is enough to be refused, and all of them could only be worse."""
        assert move.deed
        if (target := move.deed.target) is None:
            if move.deed.main.op == "insert":
                yield replay.make(move)
            return
        taken = {str(key) for entity, key in spared if entity is move.deed.entity}
        for wrong in islice(wrong_arguments(self._records, move.deed, target), _TRIES):
            if str(wrong[target.path]) not in taken:
                yield replay.make(move, wrong)

    def _from(self, episode: Episode) -> Replay:
        return Replay(self._records, TaskEpisode(self._task, self._records.episode, episode))

    def _accept(self, replay: Replay, reason: str, answer: Any = ..., *, detail: str = "") -> None:
        assert isinstance(replay.episode, TaskEpisode)
        if failed := first_failure(replay.episode, self._task.answer if answer is ... else answer):
            raise Rejected(reason, detail or failed.explanation)

    def _refuse(self, replay: Replay, reason: str, detail: str = "", *, answer: Any = ...) -> None:
        assert isinstance(replay.episode, TaskEpisode)
        if not first_failure(replay.episode, self._task.answer if answer is ... else answer):
            raise Rejected(reason, detail)
