"""All that an agent gets of a task's episode: the instructions and tools that the fleet would serve."""

from functools import cached_property
from typing import Any

from pydantic import JsonValue

from worldfleet.fleet.instructions import instructions
from worldfleet.fleet.naming import fit_names, served_tools
from worldfleet.formats.errors import Refusal
from worldfleet.formats.names import LONGEST
from worldfleet.llm.react import Function
from worldfleet.runtime.records import answer_of
from worldfleet.runtime.shaping.answers import as_content
from worldfleet.runtime.world import Tool, World
from worldfleet.tasks.episode import TaskEpisode
from worldfleet.tasks.scoring import Score

Verdict = tuple[bool, str]
"""A judge's: whether the answer meets the rubric, and why."""

_ROLE = (
    "Carry out your colleague's request with the tools. Look things up instead of guessing, and change"
    " nothing else. Nobody can answer your questions. When you have finished, reply without calling a tool."
    ' If you were asked for something, end with a line that starts "Answer:" and gives only that.'
)


class Seat:
    def __init__(self, world: World, episode: TaskEpisode) -> None:
        self._world, self._episode = world, episode

    @cached_property
    def system(self) -> str:
        return f"{_ROLE}\n\n{instructions(self._world, self._episode, None)}"

    @cached_property
    def tools(self) -> dict[str, Tool]:
        """By their names at `/mcp`. Model APIs refuse some that MCP allows, such as those with a dot."""
        served = served_tools(self._world, shown=self._episode.tools())
        return dict(zip(fit_names([("", name) for name in served], LONGEST), served.values(), strict=True))

    def functions(self) -> list[Function]:
        return [Function(name, tool.description, tool.input_schema) for name, tool in self.tools.items()]

    def call(self, name: str, arguments: dict[str, Any]) -> str:
        """The text that an MCP client would get. Raises `Refusal` with that of a refusal."""
        tool = self.tools[name]
        result = self._episode.call(tool.service, tool.name, arguments)
        text = as_content(answer_of(result).text)
        if not result.ok:
            raise Refusal(text)
        return text

    def score(self, answer: JsonValue, verdict: Verdict | None) -> Score:
        return self._episode.score(answer, judge=verdict and (lambda *_: verdict))
