"""Writes a model's work to a workspace, with no tool worse than it was found."""

from worldfleet.authors.model.amending import check_plans, restored_tables
from worldfleet.build.authoring.work import Work, sources_of, standing, troubles
from worldfleet.build.files import read_service, replace_service
from worldfleet.build.job import carry_out
from worldfleet.build.outcome import Built
from worldfleet.formats.errors import BadInput
from worldfleet.formats.workspace import Workspace


def settle(work: Work) -> tuple[Work, list[str]]:
    """The work as it is to be written, and what had to be undone.

    A tool is worse only through new cases, or because its plan was outdated and nothing took its place.
    It goes back to its old plan, and keeps no case that nothing could make it pass.
    """
    work, notes = work.but(intents={}).gated(), []
    found = [tool.name for tool in work.before.tools if tool.kept]
    for name in found:
        verdict, old = work.verdicts[name], work.original.tools[name]
        if not verdict.kept or (work.blueprint.tools[name] == old and _failing(work, name)):
            why = [f"{name}: nothing replaced its old plan"] if name in work.outdated else troubles(verdict)
            notes += [f"set aside, with the tool as it was before: {line}" for line in why]
            try:
                work = _without_failures(_as_found(work, name).gated(), name)
            except BadInput:
                break
    if not (lost := [name for name in found if not work.verdicts[name].kept]):
        return work, notes
    untouched = work.but(blueprint=work.original, rows={}, cases={}, report=work.before)
    return untouched, [
        f"nothing was changed, since tools that worked would have been lost: {', '.join(lost)}"
    ]


def _as_found(work: Work, name: str) -> Work:
    """With the tool's old plan, and whatever that needs of the old tables."""
    old, tables = work.original.tools[name], work.blueprint.tables
    try:
        check_plans(work.spec, tables, {name: old})
    except BadInput:
        tables = restored_tables(tables, work.original.tables, old)
    return work.but(blueprint=work.blueprint.model_copy(update={"tables": tables})).with_plans({name: old})


def _failing(work: Work, name: str) -> bool:
    before = next(tool for tool in work.before.tools if tool.name == name)
    return standing(work.verdicts[name]) < standing(before)


def _without_failures(work: Work, name: str) -> Work:
    failed = {
        case.name for case in work.verdicts[name].cases if case.failure and case.origin == "independent"
    }
    passing = [case for case in work.cases.get(name, []) if case.name not in failed]
    return work.but(cases=work.cases | {name: passing}).gated()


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
