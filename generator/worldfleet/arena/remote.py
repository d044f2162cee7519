"""A model's attempt whose episode runs on workers.

Each step is a job, which plays the earlier calls again, since an episode is the same on every run. So no
worker holds anything that its death would lose, and the API key never leaves the driver.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from anyio import from_thread
from pydantic import JsonValue

from worldfleet.arena.seat import Seat, Verdict
from worldfleet.build.pool import Pool
from worldfleet.formats.errors import Refusal, WorldfleetError
from worldfleet.formats.task import Task
from worldfleet.llm.react import Function
from worldfleet.runtime.world import Tool
from worldfleet.tasks.episode import start
from worldfleet.tasks.scoring import Score
from worldfleet.tasks.shipping import Shipment

T = TypeVar("T")


@dataclass(frozen=True)
class _Past:
    world: Shipment
    task: Task
    calls: tuple[tuple[str, dict[str, Any]], ...] = ()

    def seat(self) -> Seat:
        world = self.world.open()
        seat = Seat(world, start(world, self.task))
        for call in self.calls:
            with suppress(Refusal):
                seat.call(*call)
        return seat


class RemoteSeat:
    """For use in a worker thread of the event loop."""

    def __init__(self, pool: Pool, world: Shipment, task: Task) -> None:
        self._pool, self._past = pool, _Past(world, task)
        self.system, self.tools, self._functions = self._ask(_shown)

    def functions(self) -> list[Function]:
        return self._functions

    def call(self, name: str, arguments: dict[str, Any]) -> str:
        result = self._ask(partial(_call, name, arguments))
        self._past = replace(self._past, calls=(*self._past.calls, (name, arguments)))
        if isinstance(result, Refusal):
            raise result
        return result

    def score(self, answer: JsonValue, verdict: Verdict | None) -> Score:
        return self._ask(partial(_score, answer, verdict))

    def _ask(self, step: Callable[[_Past], T]) -> T:
        result = from_thread.run(self._pool.run, step, self._past)
        if isinstance(result, WorldfleetError):
            raise result
        return result


def _shown(past: _Past) -> tuple[str, dict[str, Tool], list[Function]]:
    seat = past.seat()
    return seat.system, seat.tools, seat.functions()


def _call(name: str, arguments: dict[str, Any], past: _Past) -> str | Refusal:
    try:
        return past.seat().call(name, arguments)
    except Refusal as refusal:
        return refusal


def _score(answer: JsonValue, verdict: Verdict | None, past: _Past) -> Score:
    return past.seat().score(answer, verdict)
