"""The job of a service. Its stages, each with as many steps as the context calls for:

- `tools`, only from a description: the tools and their schemas.
- `blueprint`: tables and plans. Its steps go one at a time, since each builds on the last one's tables.
- `tests`: cases for the tools that changed. No code exists yet, so none can be seen.
- `code`: the Python that plans call for, until it passes.
- `repair`: the planned tools that fail.
"""

from typing import Any, Self

from worldfleet.authors.emit.action import Action
from worldfleet.authors.model.amending import gaps
from worldfleet.authors.model.answers import Amendment, Design, Tests
from worldfleet.authors.model.briefs import Briefs, design_brief
from worldfleet.authors.model.protocol import Brief, Job, Published, Verdict
from worldfleet.authors.model.replies import validated
from worldfleet.authors.model.vetting import too_few
from worldfleet.build.authoring import starts
from worldfleet.build.authoring.adopting import adopt
from worldfleet.build.authoring.publishing import settle, write
from worldfleet.build.authoring.testing import helpers_of, independent_cases, take_cases
from worldfleet.build.authoring.work import Stage, Work, troubles
from worldfleet.build.report.parameters import unplanned
from worldfleet.formats.errors import BadInput
from worldfleet.formats.workspace import Workspace
from worldfleet.gate.suites import read_suites

_NEXT: dict[Stage, Stage] = {
    "tools": "blueprint",
    "blueprint": "tests",
    "tests": "code",
    "code": "repair",
    "repair": "done",
}


class ServiceJob(Job):
    kind = "service"

    def __init__(self, work: Work) -> None:
        self.work = work

    @classmethod
    def improving(cls, workspace: Workspace, name: str, *, context: int, wish: str = "") -> Self:
        """The job of correcting one of the workspace's services."""
        job = cls(starts.found(workspace, name, context=context, wish=wish))
        job._advance()
        return job

    @classmethod
    def described(cls, name: str, description: str, *, context: int) -> Self:
        """The job of making a service from words alone. It touches no workspace until it is published."""
        return cls(starts.described(name, description, context=context))

    @classmethod
    def restore(cls, workspace: Workspace, state: dict[str, Any]) -> Self:
        return cls(validated(Work, state, "the draft is damaged, so start it again: state"))

    def dump(self) -> dict[str, Any]:
        return self.work.model_dump(mode="json", exclude_defaults=True)

    @property
    def name(self) -> str:
        return self.work.name

    def steps(self) -> list[str]:
        return list(self.work.pending)[: 1 if self.work.stage == "blueprint" else None]

    def brief(self, step: str) -> Brief:
        work, tools = self.work, self.work.pending[step]
        match work.stage:
            case "tools":
                return design_brief(work.name, work.wish)
            case "blueprint":
                return self._briefs.plans(
                    tools, fresh=work.fresh, guessed=work.guessed, outdated=work.outdated
                )
            case "tests":
                return self._briefs.tests(tools, helpers_of(work, tools))
            case "code":
                return self._briefs.code(self._unfinished(tools))
        suites = read_suites(work.draft())
        failed = {
            tool: [
                (next((case for case in suites[tool].cases if case.name == result.name), None), result)
                for result in work.verdicts[tool].cases
                if result.failure
            ]
            for tool in self._unfinished(tools)
        }
        return self._briefs.repair(failed, self._codable(list(failed)))

    def submit(self, step: str, answer: dict[str, Any]) -> Verdict:
        work, tools = self.work, self.work.pending[step]
        findings: list[str] = []
        if work.stage == "tools":
            self.work = starts.designed(work, validated(Design, answer))
        elif work.stage == "tests":
            self.work, findings = take_cases(work, tools, validated(Tests, answer))
        elif work.stage != "repair" or answer:
            codable, later = tools, []
            if work.stage == "blueprint":
                codable, later = (
                    [],
                    [one for name, own in work.pending.items() if name != step for one in own],
                )
            elif work.stage == "repair":
                codable = self._codable(tools)
            self.work, findings = adopt(work, validated(Amendment, answer), codable=codable, later=later)
            findings += self._left_to_do(tools, answer, findings)
        notes = []
        if lapsed := [
            name for name in self.work.outdated if name not in {*work.outdated, *self.work.intents}
        ]:
            notes.append(f"The tables no longer suit {', '.join(lapsed)}: a later step asks for new plans.")
        if findings:
            rest = "The rest of the answer was taken: send only what these findings call for."
            return Verdict(findings, [*notes, rest])
        self.give_up(step)
        return Verdict([], notes)

    def give_up(self, step: str) -> None:
        self.work = self.work.but(
            pending={name: one for name, one in self.work.pending.items() if name != step}
        )
        self._advance()

    def findings(self) -> list[str]:
        work = self.work
        if not work.sources:
            return [f"{work.name}: has no tools yet"]
        lines = [self._count(work)]
        lines += [f"{name}: waits for its tests and its Python" for name in work.intents if work.pending]
        waiting = work.intents if work.pending else {}
        lines += [
            line for name, tool in work.verdicts.items() if name not in waiting for line in troubles(tool)
        ]
        return lines + gaps(work.intended.tables, work.intended.tools)

    def publish(self, workspace: Workspace) -> Published:
        if not self.work.sources:
            raise BadInput(f"{self.name} has no tools, so there is nothing to publish", "design them first")
        work, undone = settle(starts.no_worse_than_rules(self.work))
        built = write(work, workspace)
        dropped = [line for tool in built.report.tools for line in troubles(tool)]
        return Published(bool(built.kept), [self._count(work), *dropped], undone)

    @property
    def _briefs(self) -> Briefs:
        return Briefs(self.work.spec, self.work.intended, self.work.wish, self.work.context)

    @staticmethod
    def _count(work: Work) -> str:
        now, before = (sum(tool.kept for tool in report.tools) for report in (work.report, work.before))
        line = f"{work.name}: the gate keeps {now} of {len(work.report.tools)} tools"
        line += "" if work.fresh else f" (before: {before})"
        waiting = len(work.intents) if work.pending else 0
        return f"{line}; still awaiting their code: {waiting}" if waiting else line

    def _advance(self) -> None:
        while not self.work.pending and self.work.stage != "done":
            stage = _NEXT[self.work.stage] if self.work.sources else "done"
            if stage == "tests":
                self.work = starts.no_worse_than_rules(self.work)
            groups = [] if stage == "done" else self._groups(stage)
            pending = {f"{stage}-{number}": tools for number, tools in enumerate(groups, 1)}
            self.work = self.work.but(stage=stage, pending=pending)
            if stage == "tests":
                self.work = self.work.but(together=groups)

    def _groups(self, stage: Stage) -> list[list[str]]:
        work, briefs = self.work, self._briefs
        if stage == "blueprint":
            return briefs.groups(work.verdicts)
        if stage == "tests":
            usable = [name for name, tool in work.verdicts.items() if tool.kept or name in work.intents]
            plans = work.intended.tools
            changed = [name for name in usable if work.fresh or plans[name] != work.original.tools[name]]
            return briefs.groups(changed) or briefs.groups(usable)[:1]
        if stage == "code":
            # Cases may call the other tools of their step, so those are written together.
            tested = self._codable(list(work.intents))
            return [own for tools in work.together if (own := [tool for tool in tools if tool in tested])]
        planned = [name for name, plan in work.intended.tools.items() if plan.op not in ("none", "python")]
        return briefs.groups(self._unfinished(planned), weight=4)

    def _unfinished(self, tools: list[str]) -> list[str]:
        work = self.work
        return [name for name in tools if name in work.intents or troubles(work.verdicts[name])]

    def _codable(self, tools: list[str]) -> list[str]:
        """Python replaces a plan's own cases, so it is only for tools that have enough others."""
        cases = independent_cases(self.work) if tools else {}
        return [tool for tool in tools if not too_few(tool, cases[tool])]

    def _left_to_do(self, tools: list[str], answer: dict[str, Any], found: list[str]) -> list[str]:
        work, said = self.work, "\n".join(found)
        lines = []
        for tool in work.spec.tools:
            name, plan = tool.name, work.blueprint.tools[tool.name]
            if f"tools.{name}" in said or f": {name}: " in said:
                continue
            planned = (
                name in answer.get("tools", {})
                and name not in work.intents
                and plan.op not in ("none", "python")
            )
            if planned and (bare := unplanned(Action(tool, plan, work.blueprint.tables))):
                lines.append(
                    f"tools.{name}.params: no role is given to {', '.join(bare)}; amend it with theirs"
                )
            if name not in tools:
                continue
            if work.stage != "blueprint":
                lines += (
                    [f"{name}: has no code yet"] if name in work.intents else troubles(work.verdicts[name])
                )
            elif plan == starts.UNPLANNED and name not in work.intents:
                lines.append(f"tools.{name}: has no plan; give it one")
            elif planned and not work.verdicts[name].kept:
                lines += troubles(work.verdicts[name])
        return lines
