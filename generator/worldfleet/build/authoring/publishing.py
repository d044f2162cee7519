"""Writes a model's work to a workspace, with no tool worse than it was found."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from worldfleet.authors.model.amending import restored_tables, suits, used_tables
from worldfleet.build.authoring.starts import UNPLANNED
from worldfleet.build.authoring.work import Work, sources_of, standing, troubles
from worldfleet.build.files import read_service, replace_service
from worldfleet.build.job import carry_out
from worldfleet.build.outcome import Built
from worldfleet.formats.errors import BadInput
from worldfleet.formats.workspace import Workspace

_PLAN, _TABLES = 1, 2
"""How far a tool goes back: to its old plan, and what that needs and is gone; or to its old tables."""


def settle(work: Work) -> tuple[Work, list[str]]:
    """The work as it is to be written, and what had to be undone.

    A tool is worse only through new cases, or because its plan was outdated and nothing took its place.
    It goes back no further than it must, and keeps no case that nothing could make it pass.
    """
    made = work = work.but(intents={}).gated()
    back = Counter[str]()
    while worse := _worse(work, made):
        back.update(worse)
        if max(back.values()) > _TABLES:
            untouched = made.but(blueprint=made.original, rows={}, cases={}, report=made.before)
            note = f"nothing was changed, since tools that worked would have been lost: {', '.join(worse)}"
            return untouched, [note]
        with suppress(BadInput):  # The same tools are then still worse, and go further back.
            work = _undone(made, back)
    return work, list(_notes(made, work, back))


def _worse(work: Work, made: Work) -> list[str]:
    """Of the tools that worked. A new plan may fail new cases, but no more than it did in `made`."""
    now, worse = work.verdicts, []
    for before in work.before.tools:
        name, least = before.name, standing(before)
        if work.blueprint.tools[name] != work.original.tools[name]:
            least = min(least, standing(made.verdicts[name]))
        if before.kept and (not now[name].kept or standing(now[name]) < least):
            worse.append(name)
    return worse


def _undone(made: Work, back: Mapping[str, int]) -> Work:
    old, tables = made.original, made.blueprint.tables
    specs = {tool.name: tool for tool in made.spec.tools}
    for name, depth in back.items():
        if depth > _PLAN or not suits(specs[name], old.tools[name], tables):
            tables = restored_tables(tables, old.tables, old.tools[name], as_they_were=depth > _PLAN)
    plans = {name: old.tools[name] for name in back}
    for name, plan in made.blueprint.tools.items():
        if name not in back and tables != made.blueprint.tables and not suits(specs[name], plan, tables):
            plans[name] = old.tools[name] if old.tools[name].op == "none" else UNPLANNED
    reset = set(used_tables(old.tables, (old.tools[name] for name in back if back[name] > _PLAN)))
    rows = {name: own for name, own in made.rows.items() if reset.isdisjoint(used_tables(tables, [], [name]))}
    blueprint = made.blueprint.model_copy(update={"tables": tables})
    return _without_failures(made.but(blueprint=blueprint, rows=rows).with_plans(plans).gated(), back)


def _without_failures(work: Work, tools: Iterable[str]) -> Work:
    cases = dict(work.cases)
    for name in cases.keys() & tools:
        failed = {
            one.name for one in work.verdicts[name].cases if one.failure and one.origin == "independent"
        }
        cases[name] = [case for case in cases[name] if case.name not in failed]
    return work if cases == work.cases else work.but(cases=cases).gated()


def _notes(made: Work, work: Work, back: Mapping[str, int]) -> Iterator[str]:
    for name, verdict in made.verdicts.items():
        why = f"{name}: a table that it needs went back to how it was, for another tool's sake"
        if name in back:
            lines = [f"{name}: nothing replaced its old plan"] if name in made.outdated else troubles(verdict)
            yield from (f"set aside, with the tool as it was before: {line}" for line in lines or [why])
        elif verdict.kept and not work.verdicts[name].kept:
            yield f"set aside: {why}"


def write(work: Work, workspace: Workspace) -> Built:
    new, built = carry_out(work.order, work.files())
    old = read_service(workspace, work.name)
    expected = (None if work.fresh else work.sources, sources_of(work.name, new))
    if (old and sources_of(work.name, old) not in expected) or not replace_service(
        workspace, work.name, old, new
    ):
        raise BadInput(
            f"servers/{work.name} has changed since this draft was started, so nothing was written",
            "start again from it as it is now",
        )
    return built
