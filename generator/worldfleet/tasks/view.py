"""A world's tools as one task shows them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.task import Step, Task, View
from worldfleet.runtime.program import Program
from worldfleet.runtime.tools import Tool

TOOL_NAME = re.compile(r"\w+(?:[-.]\w+)*")
"""A word that might be one."""


class Viewer:
    def __init__(self, program: Program, view: View) -> None:
        self._program, self._view = program, view
        self._real = {
            service: {shown: real for real, shown in names.items()} for service, names in view.names.items()
        }

    @cached_property
    def tools(self) -> list[Tool]:
        every = (tool for box in self._program.toolboxes.values() for tool in box.tools())
        tools = [self._masked(tool) for tool in every if self._shows(tool.service, tool.name)]
        # The usual order would tell which masked tool is which.
        return sorted(tools, key=lambda tool: (tool.service, tool.name)) if self._view.names else tools

    def real_name(self, service: str, shown: str) -> str:
        if self._view.tools is None and not self._view.names:
            return self._program.toolbox(service).find(shown).tool
        real = self._real.get(service, {}).get(shown, shown)
        served = real in self._program.toolbox(service).functions and self._shows(service, real)
        if not served or self.shown_name(service, real) != shown:
            own = [tool.name for tool in self.tools if tool.service == service]
            raise BadInput(f'{service} has no tool "{shown[:200]}"', suggest(shown[:200], own))
        return real

    def shown_name(self, service: str, real: str) -> str:
        return self._view.names.get(service, {}).get(real, real)

    def mask(self, service: str, value: Any) -> Any:
        """`value`, with the names of tools in its text as they are shown. Plain words are left alone."""
        if isinstance(value, dict):
            return {key: self.mask(service, part) for key, part in value.items()}
        if isinstance(value, list):
            return [self.mask(service, part) for part in value]
        if not isinstance(value, str) or not (names := self._view.names.get(service)):
            return value
        return TOOL_NAME.sub(lambda word: _renamed(word[0], names), value)

    def _shows(self, service: str, real: str) -> bool:
        return self._view.tools is None or real in self._view.tools.get(service, ())

    def _masked(self, tool: Tool) -> Tool:
        if (name := self.shown_name(tool.service, tool.name)) == tool.name:
            return tool
        return replace(
            tool,
            name=name,
            description=self.mask(tool.service, tool.description),
            input_schema=self._described(tool.service, tool.input_schema),
            output_schema=self._described(tool.service, tool.output_schema),
            annotations={key: value for key, value in tool.annotations.items() if key != "title"},
        )

    def _described(self, service: str, schema: Any) -> Any:
        """Generators title a schema after its tool, and descriptions send the reader to other tools."""
        if isinstance(schema, list):
            return [self._described(service, part) for part in schema]
        if not isinstance(schema, dict):
            return schema
        return {
            key: self.mask(service, part) if key == "description" else self._described(service, part)
            for key, part in schema.items()
            if not (key == "title" and isinstance(part, str))
        }


def real_steps(task: Task, steps: Sequence[Step]) -> list[Step]:
    """With tools by their real names, and not those that the task shows."""
    real = {
        (service, shown): name for service, names in task.view.names.items() for name, shown in names.items()
    }
    return [
        step.model_copy(update={"tool": real.get((step.service, step.tool), step.tool)}) for step in steps
    ]


def is_plain_word(name: str) -> bool:
    """Whether a tool's name could stand in prose without naming the tool."""
    return name.isalpha() and (name[1:].islower() or not name.isascii())


def _renamed(word: str, names: dict[str, str]) -> str:
    return word if is_plain_word(word) else names.get(word, word)
