"""The gate: which of a draft's tools are kept."""

from collections.abc import Mapping

from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.report import MIN_ACCURACY, CaseResult, Kind, Report, ToolReport
from worldfleet.formats.tables import Table
from worldfleet.formats.workspace import Draft
from worldfleet.gate.abridging import abridged
from worldfleet.gate.recorded.agreement import measure
from worldfleet.gate.runner import Runner
from worldfleet.gate.suites import Suite, read_suites
from worldfleet.runtime.world import World
from worldfleet.store.schema import read_schema


def run_gate(draft: Draft, *, min_accuracy: float = MIN_ACCURACY) -> Report:
    """Run every case. Raises `BadInput` only where a fault leaves no tool usable, such as a bad schema."""
    check_min_accuracy(min_accuracy)
    suites = read_suites(draft)
    world = World.of_draft(abridged(draft, suites.values()))
    runner = Runner(draft, world)
    tools = [_judge(runner, tool.name, suites[tool.name], min_accuracy) for tool in draft.spec.tools]

    # Only now, since a tool's calls in other tools' cases count too.
    for tool in tools:
        seen = runner.footprints[tool.name]
        tool.reads, tool.writes, tool.destructive = sorted(seen.reads), sorted(seen.writes), seen.destructive
    kept = [tool for tool in tools if tool.kept]
    agreements = measure(draft, world, [tool.name for tool in kept])
    for tool in tools:
        tool.agreement = agreements.get(tool.name)
    live = _live_tables(kept, {name: table.meaning for name, table in read_schema(draft).items()})
    for tool in kept:
        tool.kind = _kind(tool, live)
    strays = list(suites[None].broken.values())
    return Report(digest=draft.digest, min_accuracy=min_accuracy, tools=tools, strays=strays)


def run_cases(
    draft: Draft, *, tool: str | None = None, case: str | None = None
) -> dict[str, list[CaseResult]]:
    """The results of one tool's cases, or of those with one name, by tool. This decides nothing."""
    names = [one.name for one in draft.spec.tools]
    if tool is not None and tool not in names:
        raise BadInput(f'{draft.name} has no tool "{tool}"', suggest(tool, names))
    suites = read_suites(draft)
    chosen = {name: suites[name] for name in names if tool in (None, name)}
    known = [one.name for suite in chosen.values() for one in suite.cases]
    if case is not None:
        for suite in chosen.values():
            suite.cases = [one for one in suite.cases if one.name == case]
    chosen = {name: suite for name, suite in chosen.items() if suite.cases or suite.broken}
    if not chosen and case is not None:
        raise BadInput(f'{tool or draft.name} has no case "{case}"', suggest(case, known))
    if not chosen:
        raise BadInput(f"{tool or draft.name} has no cases", f"write some in tool_tests/{draft.name}/")
    runner = Runner(draft, World.of_draft(draft))
    return {name: _run_suite(runner, name, suite) for name, suite in chosen.items()}


def check_min_accuracy(value: float) -> None:
    if not MIN_ACCURACY <= value <= 1:
        raise BadInput(
            f"a minimum accuracy of {value:g} is out of range",
            f"give a share from {MIN_ACCURACY} (more than half of a tool's cases) to 1 (all of them)",
        )


def _run_suite(runner: Runner, tool: str, suite: Suite) -> list[CaseResult]:
    unread = [CaseResult(name=path, origin="independent", failure=why) for path, why in suite.broken.items()]
    return unread + [runner.run(tool, case) for case in suite.cases]


def _judge(runner: Runner, name: str, suite: Suite, min_accuracy: float) -> ToolReport:
    tool = ToolReport(name=name, kept=False, cases=_run_suite(runner, name, suite))
    passed, total = tool.passed, len(tool.cases)
    if why := runner.obstacle(name):
        tool.reason = why
    elif suite.broken:
        tool.reason = "has a test file that cannot be used"
    elif not total:
        tool.reason = "has no test"
    elif passed < total and passed / total <= min_accuracy:
        needed = "all" if min_accuracy == 1 else f"more than {min_accuracy * 100:g}%"
        tool.reason = f"passes {passed} of {total} cases, and needs {needed}"
    else:
        tool.kept = True
    return tool


def _live_tables(kept: list[ToolReport], tables: Mapping[str, Table]) -> set[str]:
    """The tables that tools write, and those that these refer to."""
    written = {name for tool in kept for name in tool.writes}
    columns = (column for name in written & tables.keys() for column in tables[name].columns.values())
    return written | {column.refers for column in columns if column.refers}


def _kind(tool: ToolReport, live: set[str]) -> Kind:
    touched = {*tool.reads, *tool.writes}
    if not touched:
        return "computed"
    return "stateful" if touched & live else "lookup"
