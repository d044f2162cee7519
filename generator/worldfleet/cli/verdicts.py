"""Shows what the gate kept and dropped, and how far it has got."""

import shlex
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from worldfleet.build.outcome import Built, Outcome, Progress
from worldfleet.cli.output import show, show_json, tell
from worldfleet.formats.counting import counted
from worldfleet.formats.report import CaseResult
from worldfleet.gate.matching import brief

if TYPE_CHECKING:
    from worldfleet.build.report.model import Quality

_MANY = 8
"""With more services than this, each gets one line."""
_FAILURES_SHOWN = 5
_EDITS_SHOWN = 4
_ARGUMENTS_SHOWN = 400


@contextmanager
def progress_bar(verb: str) -> Iterator[Progress]:
    """Progress on standard error: a bar on a terminal, and a line for each tenth of a long run in a log."""
    if not sys.stderr.isatty():

        def log(done: int, total: int) -> None:
            if total > _MANY and done * 10 // total > (done - 1) * 10 // total:
                tell(f"{verb} [{'#' * (done * 20 // total):-<20}] {done}/{total}")

        yield log
        return

    from rich import progress as rich
    from rich.console import Console

    columns = (rich.TextColumn(verb), rich.BarColumn(), rich.MofNCompleteColumn(), rich.TimeElapsedColumn())
    bar = rich.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task(verb, total=None)

    def draw(done: int, total: int) -> None:
        bar.update(task, completed=done, total=total)
        bar.start()  # No sooner, or it would draw over a question to the user.

    try:
        yield draw
    finally:
        bar.stop()


def show_outcome(outcome: Outcome, workspace: Path, *, as_json: bool, all_failures: bool = False) -> None:
    """Print the result. Beside JSON, what it has no place for goes to standard error."""
    tell_skipped(outcome)
    if as_json:
        for service in outcome.services:
            for remark in _remarks(service):
                tell(f"{service.name}: {remark}")
        show_json(_as_json(outcome))
    elif outcome.services:
        show(describe(outcome, workspace, all_failures=all_failures))


def describe(outcome: Outcome, workspace: Path = Path(), *, all_failures: bool = False) -> str:
    """Each service's counts, its dropped tools by reason and its failing cases; of many, a line each."""
    many = len(outcome.services) > _MANY
    lines = []
    for service in outcome.services:
        lines.append(_counts(service))
        if not many or (all_failures and service.failures):
            lines += _dropped(service)
            lines += _failures(service, workspace, everything=all_failures)
            if not service.kept:
                lines.append(f"  its blueprint and code are in servers/{service.name}/, for you to correct")
        lines += [f"  {remark}" for remark in _remarks(service)]
    if len(outcome.services) > 1:
        kept = sum(len(service.kept) for service in outcome.services)
        total = sum(len(service.report.tools) for service in outcome.services)
        lines.append(
            f"{len(outcome.servable)} of {len(outcome.services)} services kept,"
            f" with {kept:,} of {total:,} tools ({kept / max(total, 1):.0%})"
        )
    if many:
        lines.append("`worldfleet test SERVICE` says what was dropped, and why")
    return "\n".join(lines)


def tell_skipped(outcome: "Outcome | Quality") -> None:
    """Name what could not be used. That is an error if nothing could."""
    for one in outcome.skipped:
        place = "" if one.reason.startswith(one.source) else f"{one.source}: "
        tell(f"{'skipped' if outcome.services else 'error'}: {place}{one.reason}")


def _as_json(outcome: Outcome) -> dict[str, Any]:
    services = [
        {
            "name": service.name,
            "tools": [
                tool.model_dump(include={"name", "kept", "reason", "kind"})
                | {"passed": tool.passed, "tests": len(tool.cases)}
                for tool in service.report.tools
            ],
        }
        for service in outcome.services
    ]
    return {"services": services, "skipped": [one.model_dump() for one in outcome.skipped]}


def describe_failure(tool: str, case: CaseResult) -> list[str]:
    lines = [f"failed: {tool}: {case.name}", f"  {case.failure}"]
    if case.call:
        lines.append(f"  call: {describe_call(case.call.tool, case.call.arguments)}")
    return lines


def describe_call(tool: str, arguments: object) -> str:
    return f"{tool} {brief(arguments, _ARGUMENTS_SHOWN)}"


def _counts(service: Built) -> str:
    tools, kept = service.report.tools, service.kept
    line = f"{service.name}: kept {len(kept)} of {counted(len(tools), 'tool')}"
    if not kept:
        return f"{line}, so it cannot be served"
    kinds = ", ".join(f"{count} {kind}" for kind, count in Counter(tool.kind for tool in kept).most_common())
    passed, total = sum(tool.passed for tool in tools), sum(len(tool.cases) for tool in tools)
    return f"{line} ({kinds}); {passed} of {total} cases pass"


def _remarks(service: Built) -> list[str]:
    placed = (f"{one.table}: {counted(one.rows, 'row')} from {one.source}" for one in service.placed)
    strays = (f"not run: {stray}" for stray in service.report.strays)
    return [*_agreement(service), *_edits(service), *placed, *service.notes, *strays]


def _agreement(service: Built) -> list[str]:
    recorded = [tool.agreement for tool in service.report.tools if tool.agreement]
    agreed, calls = sum(one.agreed for one in recorded), sum(one.calls for one in recorded)
    if not calls:
        return []
    line = f"agrees with the recording on {agreed} of {counted(calls, 'call')} ({agreed * 100 // calls}%)"
    return [line if agreed == calls else f"{line}; `worldfleet report {service.name}` shows where it differs"]


def _edits(service: Built) -> list[str]:
    """A line for each folder."""
    folders: defaultdict[str, list[str]] = defaultdict(list)
    for path in service.preserved:
        folder, _, file = path.rpartition("/")
        folders[folder].append(file)
    lines = []
    for folder, files in folders.items():
        more = f" and {len(files) - _EDITS_SHOWN + 1} more" if len(files) > _EDITS_SHOWN else ""
        shown = files[: _EDITS_SHOWN - 1] if more else files
        lines.append(f"kept your edits in {folder}/: {', '.join(shown)}{more}")
    return lines


def _dropped(service: Built) -> list[str]:
    groups: defaultdict[str | None, list[str]] = defaultdict(list)
    for tool in service.report.tools:
        if not tool.kept:
            groups[tool.reason].append(tool.name)
    return [f"  dropped {', '.join(names)}: {reason}" for reason, names in groups.items()]


def _failures(service: Built, workspace: Path, *, everything: bool) -> list[str]:
    """By default only kept tools' failures, which an agent can meet, and cases that could not be run."""
    failed = [
        (tool.name, case)
        for tool in service.report.tools
        for case in tool.cases
        if case.failure not in (None, tool.reason) and (everything or tool.kept or case.step is None)
    ]
    shown = failed if everything else failed[:_FAILURES_SHOWN]
    command = ["worldfleet", "test", service.name]
    if workspace != Path():
        command += ["--workspace", str(workspace)]
    lines = []
    for tool, case in shown:
        lines += describe_failure(tool, case)
        if case.step is not None:
            lines.append(f"  again: {shlex.join([*command, '--tool', tool, '--case', case.name])}")
    if len(failed) > len(shown):
        lines.append(f"{len(failed) - len(shown)} more fail: {shlex.join(command)}")
    return [f"  {line}" for line in lines]
