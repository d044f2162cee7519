"""A service's tools: how each is described, and how its function is run."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from traceback import walk_tb
from typing import Any

from pydantic_core import to_json

from worldfleet.formats.errors import BadInput, Refusal, ToolFault, suggest
from worldfleet.formats.names import portable
from worldfleet.formats.report import Kind, Report, ToolReport
from worldfleet.formats.service import ToolEntry
from worldfleet.formats.spec import Schema, ToolSpec
from worldfleet.formats.workspace import Draft
from worldfleet.runtime.db import Db, Finished
from worldfleet.runtime.plain import compile_plain
from worldfleet.runtime.shaping.answers import Answer, Shaper
from worldfleet.runtime.shaping.promises import Promises
from worldfleet.runtime.source import Broken, Source
from worldfleet.runtime.toolcode import Crash, cause_of
from worldfleet.runtime.validation import BadSchema, Checker, Parameters
from worldfleet.runtime.values import Unfit, as_json, surely_fits
from worldfleet.store.budget import Budget, Postponed

_INVENTED = "This is a simulation: the data that it returns is invented."
_LONGEST_CAUSE = 1000


@dataclass(frozen=True)
class Tool:
    service: str
    name: str
    description: str
    input_schema: Schema
    output_schema: Schema | None
    annotations: dict[str, Any]
    """MCP's tool annotations, in MCP's spelling."""
    kind: Kind | None
    """None until the gate has seen it."""


@dataclass(frozen=True)
class _Compiled:
    parameters: Parameters
    output: Checker | None
    code: Callable[[Any, Any], Any] | str
    """A plain function, or else a program for the sandbox."""


class Function:
    """One tool's code and schemas, compiled when they are first needed."""

    def __init__(self, toolbox: "Toolbox", spec: ToolSpec, entry: ToolEntry) -> None:
        self._toolbox, self._spec, self._name = toolbox, spec, entry.function
        self.shaper = Shaper(toolbox.draft.service, entry, spec, toolbox.promises)
        self.tool, self.input_schema = spec.name, spec.input_schema

    @cached_property
    def _compiled(self) -> _Compiled:
        spec, source = self._spec, self._toolbox.source
        try:
            parameters = Parameters(spec.input_schema)
            output = Checker(spec.output_schema) if spec.output_schema else None
        except BadSchema as error:
            raise Broken(f"{self._toolbox.draft.path('spec.json')}: its schema is invalid: {error}") from None
        if native := self._toolbox.native.get(self._name):
            return _Compiled(parameters, output, native)
        definition = source.definition(self._name)
        plain = definition and compile_plain(definition, source.path)
        return _Compiled(parameters, output, plain or source.program(self._name))

    def defect(self) -> str | None:
        """Why it cannot be run."""
        try:
            if isinstance(code := self._compiled.code, str):
                from worldfleet.runtime import sandbox

                sandbox.check(code)
        except Broken as error:
            return str(error)
        except Crash as crash:
            return f"{self._place(crash.line)}: {crash.cause}"
        return None

    def run(
        self, db: Db, args: dict[str, Any], now: datetime, seed: Callable[[], str], budget: Budget
    ) -> tuple[Answer, str, bool]:
        """The answer, its value as JSON, and whether the writes are to be kept.

        Raises `Refusal`, `ToolFault` or `Postponed`.
        """
        try:
            compiled = self._compiled
        except Broken as error:
            raise ToolFault(f"{self.tool} does not compile: {error}", "correct it") from None
        code = compiled.code
        if not budget.waits and (isinstance(code, str) or compiled.parameters.backtracks):
            raise Postponed
        db._args = args = compiled.parameters.accept(args)
        keep = True
        try:
            if isinstance(code, str):
                from worldfleet.runtime import sandbox

                value = sandbox.run(code, self._name, db, args, now, seed(), budget)
            else:
                value = code(db, args)
        except Finished as finished:
            value, keep = finished.result, False
        except Refusal:
            raise
        except Exception as error:
            raise self._fault(cause_of(error), self._line(error)) from error
        try:
            text = to_json(value).decode() if value is db._made else ""
            if not (text and surely_fits(text)):
                value = as_json(value)
            answer = self.shaper.answer(value, args, db)
        except Unfit as unfit:
            raise self._fault(f"its result {unfit}") from None
        if compiled.output and not compiled.output.is_valid(answer.value):
            raise self._fault(
                f"its result does not fit its output schema: {compiled.output.describe(answer.value)}"
            )
        return answer, text if text and self.shaper.is_transparent else to_json(answer.value).decode(), keep

    def _line(self, error: Exception) -> int | None:
        """Where in `tools.py` it was raised."""
        path = self._toolbox.source.path
        lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == path]
        return lines[-1] if lines else error.line if isinstance(error, Crash) else None

    def _place(self, line: int | None) -> str:
        return self._toolbox.source.path + (f":{line}" if line else "")

    def _fault(self, cause: str, line: int | None = None) -> ToolFault:
        hint = (
            f"the call changed nothing; correct {self._name}, then run: worldfleet test {self._toolbox.name}"
        )
        return ToolFault(f"{self._place(line)}: {self.tool} failed: {cause[:_LONGEST_CAUSE]}", hint)


class Toolbox:
    """With a report, the tools that it keeps. Without one, all that have a function."""

    native: Mapping[str, Callable[[Any, Any], Any]] = {}
    """Functions of our own, in place of `tools.py`."""

    def __init__(self, draft: Draft, report: Report | None, code: str | None = None) -> None:
        self.name, self.draft, self.report = draft.name, draft, report
        self._code = draft.text("tools.py") if code is None else code
        self._verdicts = {tool.name: tool for tool in report.tools} if report else {}
        self.promises = Promises(draft.spec.tools)
        self.functions = {
            spec.name: Function(self, spec, entry)
            for spec in draft.spec.tools
            if (entry := draft.service.tools.get(spec.name)) and self._offers(spec.name, entry)
        }

    def _offers(self, tool: str, entry: ToolEntry) -> bool:
        if self.report:
            return tool in self._verdicts and self._verdicts[tool].kept
        return not entry.not_modelled or self.source.defines(entry.function)

    @cached_property
    def source(self) -> Source:
        return Source(self.draft.path("tools.py"), self._code)

    @cached_property
    def digest(self) -> str:
        """Of all that decides what its tools do, and not of how its JSON and YAML are laid out."""
        draft = self.draft
        tools = [(one.name, one.description, one.input_schema, one.output_schema) for one in draft.spec.tools]
        service = draft.service.model_dump(mode="json", exclude_defaults=True, exclude={"version"})
        parts = [self._code, tools, service, draft.data]
        return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()

    @cached_property
    def broken(self) -> Mapping[str, str]:
        if self.report:
            return {}
        found = {name: why for name, function in self.functions.items() if (why := function.defect())}
        for spec in self.draft.spec.tools:
            if spec.name not in self.draft.service.tools:
                found[spec.name] = f"{self.draft.path('service.yaml')}: `tools` names no function for it"
        return found

    def tools(self) -> list[Tool]:
        return list(self._tools)

    @cached_property
    def _tools(self) -> list[Tool]:
        served = self.functions.keys() - self.broken.keys()
        specs = [spec for spec in self.draft.spec.tools if spec.name in served]
        return [_describe(self.name, spec, self._verdicts.get(spec.name)) for spec in specs]

    def find(self, tool: str) -> Function:
        """By its real name, or its portable one."""
        if function := self.functions.get(tool):
            return function
        real = {portable(spec.name): spec.name for spec in reversed(self.draft.spec.tools)}.get(tool, tool)
        if function := self.functions.get(real):
            return function
        if (verdict := self._verdicts.get(real)) and verdict.reason:
            message = f'{self.name} does not serve "{real}": {verdict.reason}'
            raise BadInput(message, f"see all that the gate found: worldfleet test {self.name}")
        raise BadInput(f'{self.name} has no tool "{tool[:200]}"', suggest(tool[:200], self.functions))


def _describe(service: str, spec: ToolSpec, verdict: ToolReport | None) -> Tool:
    description, annotations = spec.description, spec.annotations | {"openWorldHint": False}
    if verdict:
        annotations |= {"readOnlyHint": not verdict.writes, "destructiveHint": verdict.destructive}
        if verdict.kind == "lookup":
            description = f"{description}\n\n{_INVENTED}".lstrip()
    kind = verdict.kind if verdict else None
    return Tool(service, spec.name, description, spec.input_schema, spec.output_schema, annotations, kind)
