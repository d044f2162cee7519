"""Where an agent could get each value that a solution uses."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from worldfleet.graph.arguments import Path, choices, flatten, is_mode, schema_at, words_of
from worldfleet.graph.records import Records
from worldfleet.runtime.db.cells import leaves
from worldfleet.tasks.proof.play import Move
from worldfleet.tasks.values import says

_TIME = re.compile(r"\d{4}-\d\d-\d\d.*")
_QUOTED = re.compile(r'"([^"]+)"')


class Names:
    """The rows that a tool would find by a name, with no need to look up their keys."""

    def __init__(self, records: Records) -> None:
        self._records = records

    @cached_property
    def _keys(self) -> dict[str, set[str]]:
        keys = defaultdict(set)
        for entity in self._records.entities.values():
            for record in self._records.where(entity, limit=500) if entity.meaning.lookup else ():
                for column in entity.meaning.lookup:
                    keys[str(record.cells[column]).casefold()].add(str(record.key))
        return keys

    def keys_in(self, instruction: str) -> set[str]:
        return {key for text in _QUOTED.findall(instruction) for key in self._keys.get(text.casefold(), ())}


class Grounds:
    def __init__(self, instruction: str, moves: Sequence[Move]) -> None:
        self._instruction, self._moves = instruction, moves

    def _stated(self, path: Path, value: Any) -> bool:
        """Whether the instruction gives it. It gives a flag by speaking of it."""
        if isinstance(value, bool):
            return any(says(self._instruction, word) for word in words_of(path[-1:]) - {"is"})
        return says(self._instruction, value)

    def known(self, move: Move, path: Path, value: Any) -> bool:
        at = next(at for at, one in enumerate(self._moves) if one is move)
        if self._given(move, path, value) or self._sources(at, value):
            return True
        # "Block the customer" is a policy's way to ask for the status "blocked".
        is_state = (
            isinstance(value, str)
            and value.endswith("ed")
            and choices(schema_at(move.tool.input_schema, path))
        )
        return bool(is_state and (self._sources(at, value[:-2]) or self._sources(at, value[:-1])))

    def gives(self, answer: Any) -> bool:
        """Whether results hold it. A count or a yes is worked out from them."""
        end = len(self._moves)
        return bool(end) and all(
            not isinstance(one, str) or self._sources(end, one) for one in leaves(answer)
        )

    def ungrounded_reads(self) -> Iterator[str]:
        for move in self._moves:
            for path, value in () if move.deed else flatten(move.step.arguments):
                if not self.known(move, path, value):
                    yield f"{move.step.tool} takes {json.dumps(value)}"

    def ungrounded_writes(self, count: int) -> Iterator[str]:
        """In the first steps. Derived checks would leave such a value free, which only suits free text."""
        for move in self._moves[:count]:
            for slot in move.deed.slots if move.deed else ():
                listed = choices(schema_at(move.tool.input_schema, slot.path))
                is_text = isinstance(slot.value, str) and not (
                    slot.record or listed or _TIME.fullmatch(slot.value)
                )
                if slot.change and not (is_text or slot.follows or self.known(move, slot.path, slot.value)):
                    yield f"{move.step.tool} takes {json.dumps(slot.value)}"

    def needed(self, answer: Any, named: set[str]) -> int:
        """How many steps are left once every read is dropped that gives nothing that is needed."""
        end = len(self._moves)
        wants = [(end, self._sources(end, value)) for value in leaves(answer)]
        for at, move in enumerate(self._moves):
            for path, value in flatten(move.step.arguments):
                if not self._given(move, path, value) and str(value) not in named:
                    wants.append((at, self._sources(at, value)))
        kept = set(range(end + 1))
        for at in reversed(range(end)):
            sole = any(user in kept and sources & kept == {at} for user, sources in wants)
            if not self._moves[at].deed and not sole:
                kept.remove(at)
        return len(kept) - 1

    def _given(self, move: Move, path: Path, value: Any) -> bool:
        """By the instruction, or by the tool's own description."""
        schema = move.tool.input_schema
        own = schema_at(schema, path)
        if isinstance(value, dict | list) or is_mode(schema, path) or self._stated(path, value):
            return True
        if own.get("default") == value or len(choices(own)) == 1:
            return True
        if move.deed is None:
            return not isinstance(value, str) or bool(choices(own) or _TIME.fullmatch(value))
        slot = next(slot for slot in move.deed.slots if slot.path == path)
        return bool(slot.record and value in slot.record.entity.meaning.aliases)

    def _sources(self, before: int, value: Any) -> set[int]:
        """The earlier steps whose results hold it: as a value, or in prose such as a policy."""
        found = {at for at, move in enumerate(self._moves[:before]) if move.sight.has(value)}
        if found or isinstance(value, bool):
            return found
        return {
            at
            for at, move in enumerate(self._moves[:before])
            if any(
                isinstance(text, str) and " " in text and says(text, value)
                for text in leaves(move.result.value)
            )
        }
