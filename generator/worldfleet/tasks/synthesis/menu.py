"""What is still worth trying on a world: each kind of task, for each thing that an aim wants."""

from collections.abc import Iterator, Mapping
from random import Random

from worldfleet.formats.task import Kind
from worldfleet.graph.tools import ToolGraph
from worldfleet.runtime.wiring import handbook
from worldfleet.tasks.synthesis import declines, policies
from worldfleet.tasks.synthesis.aims import Aim, Lean, Trait

_PATIENCE = 60
"""Failures in a row after which a kind has nothing more to give."""
_FIRST_TRIES, _FIRST_AIMED_TRIES = 20, 15
"""The same, for one that has given nothing yet."""
_KINDS: dict[Trait | None, set[Kind]] = {
    "follow_up": {"policy", "repair"},
    "steps": {"graph", "program", "policy"},
    "existing": {"graph", "program", "decline"},
    "question": {"graph", "program"},
    "values": {"graph"},
}
"""Those that can have a trait, where not all can."""


class Menu:
    def __init__(self, graph: ToolGraph, kinds: Mapping[Kind, int], aim: Aim, *, insistent: bool) -> None:
        """`kinds` have their weights. If `insistent`, the order is narrow, so more are rejected."""
        self._graph, self._kinds = graph, kinds
        self._tries = (_FIRST_AIMED_TRIES if aim else _FIRST_TRIES) * (3 if insistent else 1)
        self._weights: dict[Lean, float] = {}
        self._left: dict[Lean, dict[Kind, int]] = {}
        for lean, weight in _leans(aim, graph) if aim else [(Lean(), 1.0)]:
            self._add(lean, weight)

    def __bool__(self) -> bool:
        return bool(self._weights)

    def draw(self, rng: Random) -> tuple[Lean, Kind]:
        leans = list(self._weights)
        [lean] = rng.choices(leans, list(self._weights.values())) if leans[1:] else leans
        [kind] = rng.choices(list(self._left[lean]), [self._kinds[one] for one in self._left[lean]])
        return lean, kind

    def gave(self, lean: Lean, kind: Kind) -> None:
        self._left[lean][kind] = _PATIENCE

    def failed(self, lean: Lean, kind: Kind) -> None:
        left = self._left[lean]
        left[kind] -= 1
        if not left[kind]:
            del left[kind]
        if not left:
            self._add(lean, self._weights.pop(lean))

    def _add(self, lean: Lean, weight: float) -> None:
        """What cannot be had passes its weight on to the next best."""
        if lean not in self._left:
            self._left[lean] = {kind: self._tries for kind in self._kinds if self._can(kind, lean)}
        if self._left[lean]:
            self._weights[lean] = self._weights.get(lean, 0) + weight
        elif lean.trait == "indirect":
            self._add(Lean(lean.tool, "lookup"), weight)
        elif lean.tool and lean.trait:
            self._add(Lean(lean.tool), weight)

    def _can(self, kind: Kind, lean: Lean) -> bool:
        if kind not in _KINDS.get(lean.trait, self._kinds):
            return False
        if lean.tool is None:
            return True
        if lean.tool.startswith(f"{handbook.NAME}."):
            return kind in _KINDS["follow_up"]
        if kind in _KINDS["follow_up"]:
            return any(lean.tool in policies.tools_of(one) for one in policies.mendable(self._graph.world))
        return kind != "decline" or any(lean.is_for(one.tool) for one in declines.guarded(self._graph))


def _leans(aim: Aim, graph: ToolGraph) -> Iterator[tuple[Lean, float]]:
    """A world that has none of a want's tools can still have its trait."""
    usable = [deed.tool for deed in graph.writes] + [
        way.tool for ways in graph.lookups.values() for way in ways
    ]
    names = {f"{tool.service}.{tool.name}" for tool in usable}
    for want in aim:
        tools = {name: weight for name, weight in want.tools.items() if name in names}
        untied = want.untied if tools else 1
        if untied:
            yield Lean(None, want.trait), want.weight * untied
        for name, weight in tools.items() if untied < 1 else ():
            yield Lean(name, want.trait), want.weight * (1 - untied) * weight / sum(tools.values())
