"""Takes those of a model's changes that are valid, and that leave no tool worse."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import TypeVar

from worldfleet.authors.emit.naming import function_names
from worldfleet.authors.emit.written import written_code
from worldfleet.authors.model.amending import amend_plan, amend_tables, check_plans, fitted, strays, suits
from worldfleet.authors.model.answers import Amendment
from worldfleet.build.authoring.starts import UNPLANNED
from worldfleet.build.authoring.work import Work, standing, troubles
from worldfleet.build.pool import attempt
from worldfleet.formats.blueprint import Plan
from worldfleet.formats.errors import BadInput, WorldfleetError, suggest

T = TypeVar("T")


def adopt(
    work: Work, answer: Amendment, *, codable: Collection[str] = (), later: Collection[str] = ()
) -> tuple[Work, list[str]]:
    """The work after `answer`, gated, and why each part that was left out was.

    `codable` are the tools whose code may be given, and `later` those whose plans a later step asks for.
    Raises `BadInput` if nothing can be taken.
    """
    change = _Change(work, answer, later)
    for name in answer.tools:
        change.guarded(partial(change.take_plan, name))
    for name in answer.code:
        change.guarded(partial(change.take_code, name, codable))
    try:
        return change.settled(), change.findings
    except BadInput as error:
        raise BadInput(" | ".join([*change.findings, error.line])) from None


class _Change:
    def __init__(self, work: Work, answer: Amendment, later: Collection[str]) -> None:
        self._work, self._answer, self._later = work, answer, later
        self._tools = {tool.name: tool for tool in work.spec.tools}
        self._tables = amend_tables(work.blueprint.tables, answer.tables)
        self._plans: dict[str, Plan] = {}
        self._intents = dict(work.intents)
        self._outdated = dict(work.outdated)
        self.findings: list[str] = []

    def guarded(self, take: Callable[[], None]) -> None:
        try:
            _tried(take)
        except BadInput as error:
            self.findings.append(f"not taken: {error.line}")

    def take_plan(self, name: str) -> None:
        if name not in self._tools:
            raise BadInput(f'tools: there is no tool "{name[:80]}"', suggest(name, self._tools))
        tool = self._tools[name]
        old = (self._work.blueprint.tools | self._outdated | self._intents)[name]
        plan, tables = fitted(tool, amend_plan(tool, old, self._answer.tools[name]), self._tables)
        if plan.op == "none" and (self._work.verdicts[name].kept or name in self._outdated):
            raise BadInput(
                f"tools.{name}: a tool that works cannot be dropped", "correct it, or leave it out"
            )
        if plan.op != "python":
            self._plans[name], self._tables = plan, tables
            self._intents.pop(name, None)
        elif self._work.stage == "blueprint" or name in self._answer.code:
            self._intents[name] = plan.model_copy(update={"code": old.code})
        else:
            raise BadInput(
                f"tools.{name}: it is too late to leave its code for later", "give a plan, or `code`"
            )

    def take_code(self, name: str, codable: Collection[str]) -> None:
        if name not in codable:
            hint = (
                f"it is for {', '.join(codable)}" if codable else "give plans; code is asked for after tests"
            )
            raise BadInput(f'code: this step takes none for "{name[:80]}"', hint)
        old = self._intents.get(name) or self._work.blueprint.tools[name]
        code = f"{self._answer.code[name].strip()}\n"
        plan = Plan(op="python", table=old.table, also=old.also, does=old.does, code=code)
        others = {
            tool: one for tool, one in (self._work.blueprint.tools | self._plans).items() if tool != name
        }
        written_code(others | {name: plan}, function_names(list(self._tools)))
        self._plans[name] = self._intents[name] = plan

    def settled(self) -> Work:
        work, old = self._work, self._work.verdicts
        for table in self._answer.rows:
            if table not in self._tables:
                raise BadInput(f'rows: there is no table "{table[:80]}"', suggest(table, self._tables))
            if work.is_users(work.order.path(f"data/{table}.jsonl")):
                raise BadInput(f"rows.{table}: the user has given its rows", "leave them out")
        while True:
            if self._answer.tables:
                self._outdate(name for name in self._replaceable() if not self._suits(name))
            after = _tried(self._candidate)
            lapsed = self._outdated.keys() - self._plans
            worse = {
                tool.name: tool
                for tool in after.report.tools
                if tool.name not in lapsed and standing(tool) < standing(old[tool.name])
            }
            if not worse:
                return self._concluded(after)
            if self._answer.tables and (broken := [name for name in self._replaceable() if name in worse]):
                self._outdate(broken)
                continue
            if not (culprits := [name for name in worse if name in self._plans]):
                lines = [line for tool in worse.values() for line in troubles(tool, 1)]
                raise BadInput(
                    f"this would break other tools: {' | '.join(lines[:4])}", "change their plans too"
                )
            for name in culprits:
                del self._plans[name]
                self.findings += [
                    f"not taken, as it is worse than before: {one}" for one in troubles(worse[name])
                ]

    def _concluded(self, after: Work) -> Work:
        self.findings += [
            f"{line}; amend the plan, or add that value"
            for name, plan in after.blueprint.tools.items()
            for line in self._new_strays(name, plan)
        ]
        done = {name for name, plan in self._plans.items() if plan.code}
        return after.but(
            intents={name: one for name, one in self._intents.items() if name not in done},
            outdated={name: one for name, one in self._outdated.items() if name not in self._plans},
        )

    def _replaceable(self) -> list[str]:
        """The tools whose present plans are to be replaced anyway, and so must not hold the tables back."""
        waiting = {*self._intents, *self._later} - {*self._plans, *self._outdated}
        return [name for name in self._tools if name in waiting]

    def _suits(self, name: str) -> bool:
        plan = self._work.blueprint.tools[name]
        fits = attempt(partial(suits, self._tools[name], plan), self._tables) is True
        return fits and not self._new_strays(name, plan)

    def _new_strays(self, name: str, plan: Plan) -> list[str]:
        before = self._work.blueprint
        known = strays(name, before.tools[name], before.tables)
        return [line for line in strays(name, plan, self._tables) if line not in known]

    def _outdate(self, tools: Iterable[str]) -> None:
        self._outdated |= {name: self._work.blueprint.tools[name] for name in tools}

    def _candidate(self) -> Work:
        work, plans = self._work, dict.fromkeys(self._outdated, UNPLANNED) | self._plans
        try:
            check_plans(work.spec, self._tables, work.blueprint.tools | plans)
        except BadInput as error:
            hint = "its old plan still needs that: change that plan in the same answer, or do not remove it"
            raise BadInput(error.message, hint) from None
        blueprint = work.blueprint.model_copy(update={"tables": self._tables})
        changed = work.but(blueprint=blueprint, intents=self._intents, rows=work.rows | self._answer.rows)
        return changed.with_plans(plans).gated()


def _tried(act: Callable[[], T]) -> T:
    """A plan that nobody foresaw may crash the emitter, which must cost an attempt and not the job."""
    result = attempt(lambda _: act(), None)
    if isinstance(result, WorldfleetError):
        raise BadInput(result.message, result.hint if isinstance(result, BadInput) else "say it another way")
    return result
