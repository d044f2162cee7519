"""A service while a model works on it: what is known so far, and the files that this makes."""

import json
import re
from collections.abc import Collection
from functools import cached_property
from typing import Literal, Self

from pydantic import JsonValue

from worldfleet.authors.emit.naming import function_names
from worldfleet.authors.model.amending import used_tables
from worldfleet.build.files import Files
from worldfleet.build.job import Order, digest, draft_of, follow_blueprint
from worldfleet.formats.blueprint import Blueprint, Plan
from worldfleet.formats.cases import Case, ToolCases
from worldfleet.formats.documents import Model
from worldfleet.formats.errors import BadInput
from worldfleet.formats.generated import Generated
from worldfleet.formats.report import Report, ToolReport
from worldfleet.formats.spec import Spec
from worldfleet.formats.workspace import Draft
from worldfleet.gate.run import run_gate

Stage = Literal["tools", "blueprint", "tests", "code", "repair", "done"]

_ALWAYS = ("spec.json", "blueprint.yaml", "generated.json", "recording.jsonl")
_EMITTED = ("service.yaml", "schema.sql", "tools.py")


class Work(Model):
    name: str
    context: int
    wish: str = ""
    fresh: bool = False
    """It began as a description, and not as a service in the workspace."""
    stage: Stage
    pending: dict[str, list[str]] = {}
    """The stage's unfinished steps, and their tools."""
    together: list[list[str]] = []
    """The tools of each step of tests."""

    sources: dict[str, str] = {}
    """The service's files as they were found, but for those that are emitted from the rest."""
    original: Blueprint = Blueprint()
    before: Report = Report(digest="", tools=[])

    blueprint: Blueprint = Blueprint()
    """It only ever changes in ways that leave no tool worse, but for those in `outdated`."""
    intents: dict[str, Plan] = {}
    """Tools that are to be Python, with the last code tried. Their old plans serve until it is better."""
    outdated: dict[str, Plan] = {}
    """Plans that the tables no longer suit, of tools that await their Python or a later step's plan."""
    rows: dict[str, list[dict[str, JsonValue]]] = {}
    cases: dict[str, list[Case]] = {}
    report: Report = Report(digest="", tools=[])

    @property
    def order(self) -> Order:
        return Order(self.name, "generate", min_accuracy=self.before.min_accuracy)

    @cached_property
    def spec(self) -> Spec:
        path = self.order.path("spec.json")
        return Spec.parse(self.sources[path], path).model_copy(update={"name": self.name})

    @property
    def verdicts(self) -> dict[str, ToolReport]:
        return {tool.name: tool for tool in self.report.tools}

    @property
    def intended(self) -> Blueprint:
        """The blueprint as it is meant to become."""
        plans = self.blueprint.tools | self.intents
        # A table may have been made for the tools of a later step.
        new = self.blueprint.tables.keys() - self.original.tables if self.stage == "blueprint" else set()
        return self._pruned(plans, list(plans.values()), new)

    @property
    def guessed(self) -> bool:
        """Whether the blueprint was found as the rules made it."""
        path = self.order.path("blueprint.yaml")
        return path not in self._record.authored and digest(self.sources[path]) == self._record.files.get(
            path
        )

    @property
    def _record(self) -> Generated:
        path = self.order.path("generated.json")
        return Generated.parse(self.sources[path], path)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def with_plans(self, plans: dict[str, Plan]) -> Self:
        return self.but(blueprint=self.blueprint.model_copy(update={"tools": self.blueprint.tools | plans}))

    def gated(self) -> Self:
        draft = self.draft()
        report = run_gate(draft, min_accuracy=self.before.min_accuracy)
        # An author never sees tools.py, so it is told the line's text and not its number.
        place, lines = (
            re.compile(rf"{re.escape(draft.path('tools.py'))}:(\d+)"),
            draft.text("tools.py").split("\n"),
        )

        def quoted(text: str | None) -> str | None:
            return text and place.sub(
                lambda at: f"at `{''.join(lines[int(at[1]) - 1 : int(at[1])]).strip()}`", text
            )

        for tool in report.tools:
            tool.reason = quoted(tool.reason)
            for case in tool.cases:
                case.failure = quoted(case.failure)
        return self.but(report=report)

    def draft(self) -> Draft:
        return draft_of(self.order, self.files())

    def files(self) -> Files:
        written, path = self._written(), self.order.path("generated.json")
        record = self._record
        record.authored |= {name: digest(text) for name, text in written.items()}
        return follow_blueprint(self.order, {**self.sources, **written, path: record.to_json()}).files

    def is_users(self, path: str) -> bool:
        return path in self.sources and digest(self.sources[path]) != self._record.authored.get(path)

    def _written(self) -> dict[str, str]:
        blueprint = self._pruned(
            self.blueprint.tools, [*self.blueprint.tools.values(), *self.intents.values()]
        )
        path = self.order.path("blueprint.yaml")
        files = {} if blueprint == self.original else {path: blueprint.to_yaml()}
        for table, rows in self.rows.items():
            if table in blueprint.tables:
                lines = (f"{json.dumps(row, ensure_ascii=False)}\n" for row in rows)
                files[self.order.path(f"data/{table}.jsonl")] = "".join(lines)
        functions = function_names([tool.name for tool in self.spec.tools])
        for tool, cases in self.cases.items():
            path = f"tool_tests/{self.name}/{functions[tool]}.model.yaml"
            earlier = ToolCases.parse(self.sources[path], path).cases if path in self.sources else []
            files |= {path: ToolCases(tool=tool, cases=[*earlier, *cases]).to_yaml()} if cases else {}
        return files

    def _pruned(self, plans: dict[str, Plan], users: list[Plan], wanted: Collection[str] = ()) -> Blueprint:
        """Without the tables that the model's changes have left unused."""
        tables, old = self.blueprint.tables, self.original
        spare = old.tables.keys() - used_tables(old.tables, old.tools.values())
        steps = [step for cases in self.cases.values() for case in cases for step in case.steps]
        tested = {step.insert or step.select or "" for step in steps}
        tests = [text for path, text in self.sources.items() if path.startswith("tool_tests/")]
        filled = {name for name in tables if self.order.path(f"data/{name}.jsonl") in self.sources}
        tested |= {
            name
            for name in tables
            for text in tests
            if f"insert: {name}" in text or f"select: {name}" in text
        }
        used = used_tables(tables, users, {*spare, *tested, *filled, *wanted})
        return self.blueprint.model_copy(
            update={"tables": {name: tables[name] for name in used}, "tools": plans}
        )


def sources_of(name: str, files: Files) -> dict[str, str]:
    """The files that the rest can be emitted from. Raises `BadInput` if that would lose a user's edit."""
    order = Order(name, "generate")
    path = order.path("generated.json")
    record = Generated.parse(files[path], path).files if path in files else {}
    differing = {path for path, text in files.items() if digest(text) != record.get(path)}
    if edited := [file for file in _EMITTED if order.path(file) in differing]:
        raise BadInput(
            f"servers/{name}: you have edited {' and '.join(edited)}, and a model works on the blueprint",
            f"move your edits into blueprint.yaml, then run: worldfleet generate --name {name} --force",
        )
    wanted = {*differing, *map(order.path, _ALWAYS)} - {order.path("report.json")}
    return {
        path: text for path, text in files.items() if path in wanted or path.startswith(order.path("data/"))
    }


def standing(tool: ToolReport) -> tuple[bool, int]:
    """Greater is better."""
    return tool.kept, tool.passed - len(tool.cases)


def troubles(tool: ToolReport, most: int = 3) -> list[str]:
    """Why a tool is dropped or fails, a line each."""
    failed = [case for case in tool.cases if case.failure not in (None, tool.reason)]
    lines = [f'{tool.name}: fails "{case.name}": {case.failure}' for case in failed[:most]]
    return lines or ([] if tool.kept else [f"{tool.name}: {tool.reason}"])
