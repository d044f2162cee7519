"""What a model is told at each step of a service, within its context."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from worldfleet.authors.emit.naming import function_names
from worldfleet.authors.model import answers
from worldfleet.authors.model.amending import gaps, named_tables
from worldfleet.authors.model.outlines import (
    clipped,
    plan_outline,
    result_outline,
    signature,
    table_outline,
    tables_outline,
    tool_outline,
)
from worldfleet.authors.model.protocol import Brief
from worldfleet.authors.model.sections import joined, read_guide, room_beside, section
from worldfleet.authors.model.vetting import FEWEST_CASES
from worldfleet.authors.rules.parsing import read
from worldfleet.formats.blueprint import Blueprint, Plan
from worldfleet.formats.cases import Case
from worldfleet.formats.documents import compact
from worldfleet.formats.report import CaseResult
from worldfleet.formats.spec import Spec, ToolSpec

_TOKENS_A_TOOL = 550
"""Of the context, so that the answer about a step's tools fits too."""
_CASES_SHOWN = 3

_GUESSED = "Rules guessed the tables and plans below from names alone, and are often wrong."
_CORRECTED = (
    "The tables and plans below have been corrected before, so change only what is asked for or wrong."
)
_CORRECT = """Make the twin behave as a user of the real server expects:
- One table for each kind of thing: an id that one tool gives must work in every tool that takes it.
- What is written can be read back, listed and found, and children belong to their parent.
- Callers cannot know the sample rows: a table whose keys no tool gives is `open`, or has `aliases`.
- Plan each tool that is `none`, if records can stand in for it. Prefer a plan to `python`.
- Check each op, table and role, and add the refusals and side effects that descriptions state."""
_DESIGN = """Design this server's tables, and give every tool a plan. Prefer a plan to `python`. Give states \
their `values` and a `default`, amounts a `shape`, and main columns `required`, so that the sample rows look \
real. Add the refusals that descriptions state."""
_GIVES = {
    "list": "{{{table}: [rows], total, has_more, next_cursor}}",
    "count": "{{count}}",
    "delete": "{{deleted: true, and the key}}",
}


guide = partial(read_guide, __package__)


def design_brief(name: str, description: str) -> Brief:
    return Brief(guide("tools"), f'Design the service "{name}":\n\n{description}', answers.design_schema())


@dataclass(frozen=True)
class Briefs:
    spec: Spec
    blueprint: Blueprint
    wish: str
    """What the user asks of the service, in their words."""
    context: int

    @cached_property
    def _tools(self) -> dict[str, ToolSpec]:
        return {tool.name: tool for tool in self.spec.tools}

    @cached_property
    def _room(self) -> int:
        return room_beside(guide("plans"), self.context)

    def groups(self, tools: Iterable[str], *, weight: int = 1) -> list[list[str]]:
        """`tools` in steps that fit, those about one thing together. Each counts `weight` times."""
        nouns = {reading.tool.name: reading.noun[-1:] for reading in read(self.spec)}
        order = list(dict.fromkeys(nouns.values()))
        groups: list[list[str]] = []
        for tool in sorted(tools, key=lambda tool: order.index(nouns[tool])):
            grown = [*groups[-1], tool] if groups else []
            few = len(grown) * weight * _TOKENS_A_TOOL <= self.context
            if grown and few and self._size(grown) <= self._room * 0.85:
                groups[-1] = grown
            else:
                groups.append([tool])
        return groups

    def plans(
        self, tools: Sequence[str], *, fresh: bool, guessed: bool, outdated: Mapping[str, Plan]
    ) -> Brief:
        plans = self.blueprint.tools
        lapsed = {
            tool: [f"Its plan no longer suits the tables, so amend or replace it: {plan_outline(plan)}"]
            for tool, plan in outdated.items()
            if plans[tool].op == "none"
        }
        sections = [self._tool(tool, *lapsed.get(tool, self._planned(tool))) for tool in tools]
        others = [f"{name} ({self._doing(plans[name])})" for name in self._tools if name not in tools]
        last = [
            section(
                "Its other tools, which have steps of their own", clipped(", ".join(others), self._room // 8)
            ),
            section("Doubts", "\n".join(gaps(self.blueprint.tables, plans)[:5])),
        ]
        order = _DESIGN if fresh else f"{_GUESSED if guessed else _CORRECTED} {_CORRECT}"
        task = self._task(order, tools, sections, *last)
        return Brief(guide("plans"), task, answers.plans_schema(tools))

    def tests(self, tools: Sequence[str], helpers: Sequence[str]) -> Brief:
        written = [tool for tool in tools if self.blueprint.tools[tool].op == "python"]
        order = "Write one case for each tool below whose behaviour matters, and at least one in all."
        if written:
            order += (
                f" These have no other tests, so give each 3 cases ({FEWEST_CASES} at least), of which"
                f" half or more call it with success: {', '.join(written)}."
            )
        sections = [self._tool(tool, self._promise(tool)) for tool in tools]
        others = clipped("; ".join(signature(self._tools[tool]) for tool in helpers), self._room // 6)
        task = self._task(order, tools, sections, section("Other tools that a case may call", others))
        return Brief(guide("tests"), task, answers.tests_schema(tools))

    def code(self, tools: Sequence[str]) -> Brief:
        sections = [self._tool(tool, *self._coded(tool)) for tool in tools]
        task = self._task("Write the function of each tool below.", tools, sections)
        return Brief(guide("code"), task, answers.code_schema(tools))

    def repair(
        self, failed: Mapping[str, Sequence[tuple[Case | None, CaseResult]]], codable: Sequence[str]
    ) -> Brief:
        order = (
            "These tools fail tests, which cannot be changed. Correct their plans or tables."
            " If you hold a test to be wrong, leave its tool alone; `{}` ends the step."
        )
        sections = []
        for tool, cases in failed.items():
            shown = [_failure(case, result) for case, result in cases[:_CASES_SHOWN]]
            own = self._coded(tool) if tool in codable else []
            sections.append(self._tool(tool, *self._planned(tool), *own, *shown))
        rules = guide("plans")
        if codable:
            order += f" You may instead give `code` for: {', '.join(codable)}."
            rules += f"\n\n# Code\n{guide('code')}"
        schema = answers.plans_schema(list(failed), code=bool(codable))
        return Brief(rules, self._task(order, list(failed), sections), schema)

    def _task(self, order: str, tools: Sequence[str], sections: Sequence[str], *last: str) -> str:
        head = [
            f"# The server {self.spec.name}\n{clipped(self.spec.description, 400)}".strip(),
            section("What the user asks of it", clipped(self.wish, self._room // 4)),
            section("Your task", order),
        ]
        tail = [section("Tools (* is required)", "\n\n".join(sections)), *last]
        room = self._room - sum(map(len, [*head, *tail]))
        tables = tables_outline(self.blueprint.tables, self._tables_of(tools), room)
        return joined(*head, section("Tables", tables), *tail)

    def _tool(self, name: str, *more: str) -> str:
        return "\n".join([tool_outline(self._tools[name], self._room // 6), *more])

    def _planned(self, tool: str) -> list[str]:
        return [f"Plan: {plan_outline(self.blueprint.tools[tool])}"]

    def _coded(self, tool: str) -> list[str]:
        plan = self.blueprint.tools[tool]
        lines = [f"Function: {function_names(list(self._tools))[tool]}(db, args)"]
        lines += [self._promise(tool)] if plan.op == "python" else self._shape(tool)
        return lines + ([f"Its code so far:\n```python\n{plan.code}```"] if plan.code else [])

    def _promise(self, tool: str) -> str:
        """What a tester may know: where the rows are and how results look, but not what parameters do."""
        plan = self.blueprint.tools[tool]
        if plan.op == "python":
            return "\n".join([f"It does this: {clipped(plan.does or '', 2000)}", *self._shape(tool)])
        if plan.op == "switch":
            return f"It works on {', '.join(sorted(named_tables(plan)))}."
        gives = _GIVES.get("count" if plan.each else plan.op, "the row").format(table=plan.table)
        if any("[]" in path for path, role in plan.roles().items() if role.kind in ("key", "set", "spread")):
            gives = f"{{{plan.result_table}: [one result for each item]}}"
        return f"It works on {plan.table}, and gives {gives}."

    def _shape(self, tool: str) -> list[str]:
        schema = self._tools[tool].output_schema
        return [f"Its result must have this form:\n{result_outline(schema)[:2000]}"] if schema else []

    def _tables_of(self, tools: Iterable[str]) -> list[str]:
        return [name for tool in tools for name in sorted(named_tables(self.blueprint.tools[tool]))]

    def _size(self, tools: Sequence[str]) -> int:
        tables = self.blueprint.tables
        texts = [table_outline(name, tables[name]) for name in set(self._tables_of(tools)) & tables.keys()]
        return sum(map(len, [*texts, *(self._tool(tool, *self._planned(tool)) for tool in tools)]))

    @staticmethod
    def _doing(plan: Plan) -> str:
        return f"{plan.op} {plan.table}" if plan.table else plan.op


def _failure(case: Case | None, result: CaseResult) -> str:
    steps = case.model_dump(mode="json", exclude_defaults=True)["steps"][: result.step] if case else []
    lines = [f'Fails "{clipped(result.name, 100)}": {result.failure}']
    return "\n".join(lines + ([f"  after the steps {clipped(compact(steps), 900)}"] if steps else []))
