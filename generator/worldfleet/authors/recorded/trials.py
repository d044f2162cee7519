"""Tries a blueprint on the recording."""

import re
from collections import Counter
from itertools import chain, pairwise
from typing import Any

from pydantic import ValidationError

from worldfleet.authors.emit import emit
from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.errors import BadInput
from worldfleet.formats.recording import Recording
from worldfleet.formats.spec import Spec
from worldfleet.formats.workspace import Draft
from worldfleet.gate.recorded.agreement import replies_of
from worldfleet.gate.recorded.identities import names_a_key
from worldfleet.gate.recorded.replay import Turn, replay
from worldfleet.gate.recorded.replies import Reply, parts
from worldfleet.runtime.db.cells import leaves
from worldfleet.runtime.world import World

_WORD = re.compile(r"[\w-]+")


class Trials:
    def __init__(self, spec: Spec, recording: Recording) -> None:
        self.sessions = replies_of(recording)
        self.replies = list(chain(*self.sessions))
        called = {reply.exchange.tool for reply in self.replies}
        self.tools = {tool.name: tool for tool in spec.tools if tool.name in called}
        self.spec = spec.model_copy(update={"tools": list(self.tools.values())})
        self._spec_text = self.spec.to_json()
        given = [reply.exchange.arguments for reply in self.replies]
        keys = [item for reply in self.replies for name, item in parts(reply.value) if names_a_key(name)]
        self._data = set(_words([given, keys]))
        self._heard = [self._data_in(_opened(reply)) for reply in self.replies]

    def successes(self, tool: str) -> list[Reply]:
        return [reply for reply in self.replies if reply.exchange.tool == tool and not reply.refused]

    def play(self, blueprint: Blueprint) -> list[Turn] | None:
        """None if the blueprint is not a valid one."""
        try:
            blueprint = Blueprint.model_validate(blueprint.to_data())
            blueprint.tools = {name: plan for name, plan in blueprint.tools.items() if name in self.tools}
            files = emit(self.spec, blueprint, seed=0, rows=0, tests=False)
            draft = Draft(self.spec.name, files | {f"servers/{self.spec.name}/spec.json": self._spec_text})
            return list(chain(*replay(draft, World.of_draft(draft), blueprint.tools, self.sessions)))
        except (BadInput, ValidationError):
            return None

    def likeness(self, blueprint: Blueprint, turns: list[Turn]) -> float:
        """How alike the two servers behave, whatever their results look like: outcomes, data and order."""
        total = 0.0
        for turn, heard in zip(turns, self._heard, strict=True):
            if turn.result is None or turn.result.ok == turn.reply.refused:
                continue
            total += 2
            if turn.result.ok and heard:
                said = self._data_in(turn.raw)
                total += (said & heard).total() / (said | heard).total()
                # No penalty, or listing too few rows would beat listing them all in another order.
                total += max(in_order(blueprint, turn), 0) / 2
        return round(total, 6)

    def _data_in(self, value: Any) -> Counter[str]:
        return Counter(word for word in _words(value) if word in self._data)


def in_order(blueprint: Blueprint, turn: Turn) -> float:
    """From -1 to 1: how many neighbours among the twin's rows come in the same order in the real reply."""
    name = blueprint.tools[turn.tool].table
    rows = turn.raw.get(name) if isinstance(turn.raw, dict) else None
    if name is None or not isinstance(rows, list) or len(rows) < 2:
        return 0
    table, said = blueprint.tables[name], _opened(turn.reply)
    if isinstance(turn.reply.value, str):
        said = _words(said)
    else:
        said = [
            str(item) for field, item in parts(turn.reply.value) if type(item) is str or names_a_key(field)
        ]
    places = {word: place for place, word in reversed(list(enumerate(said)))}
    found = [places.get(str(row.get(table.key)), places.get(str(row.get(table.title)))) for row in rows]
    pairs = list(pairwise(place for place in found if place is not None))
    return sum(1 if first < second else -1 for first, second in pairs) / len(pairs) if pairs else 0


def _opened(reply: Reply) -> list[Any]:
    return [item for _, item in parts(reply.value) if not isinstance(item, dict | list)]


def _words(value: Any) -> list[str]:
    return _WORD.findall(" ".join(str(leaf) for leaf in leaves(value) if not isinstance(leaf, bool)))
