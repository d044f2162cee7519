"""Shows a run's results, and its trajectories."""

import json
import shlex
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from worldfleet.arena.replay import Replayed
from worldfleet.cli.columns import aligned
from worldfleet.cli.output import show, show_json
from worldfleet.formats.counting import counted
from worldfleet.formats.dialogue import LIMITS
from worldfleet.formats.run import SUMMARY, Trajectory
from worldfleet.formats.summary import Estimate, Failure, Group, Summary
from worldfleet.formats.task import Difficulty, Task

_ROWS, _LISTED, _WIDEST = 12, 10, 300


def show_summary(summary: Summary, folder: Path, workspace: Path, *, as_json: bool) -> None:
    if as_json:
        show_json({**summary.to_data(), "run": str(folder)})
    else:
        show(_describe(summary, folder, workspace))


def show_replay(
    replayed: Replayed, task: Task | None, folder: Path, workspace: Path, *, as_json: bool
) -> None:
    """With a `task`, its steps are shown in place of the figures."""
    summary, changed, trajectories = replayed.summary, replayed.differences, replayed.trajectories
    if as_json:
        data = {**summary.to_data(), "run": str(folder), "differences": [one._asdict() for one in changed]}
        show_json(data | ({"trajectories": [one.to_data() for one in trajectories]} if task else {}))
        return
    if task:
        parts = [f"{task.id}: {task.instruction}", *("\n".join(_steps(one)) for one in trajectories)]
    else:
        parts = [_describe(summary, folder, workspace)]
    lines = _some([f"{_name(summary, one.task, one.sample)}: {one.what}" for one in changed], "--json")
    same = "Every result and score is as it was."
    show("\n\n".join([*parts, "\n".join(["Differences from the run", *lines]) if changed else same]))


def _describe(summary: Summary, folder: Path, workspace: Path) -> str:
    parts = [_headline(summary), _table(summary), _failures(summary), _errors(summary)]
    parts.append(_ending(summary, folder, workspace))
    return "\n\n".join(text for part in parts if (text := "\n".join(part)))


def _headline(summary: Summary) -> Iterator[str]:
    settings, overall = summary.settings, summary.overall
    each = f", {settings.samples} samples each" if settings.samples > 1 else ""
    counts = f"{overall.passed:,} passed, {overall.failed:,} failed, {counted(overall.errors, 'error')}"
    pending = f", {overall.pending:,} not attempted" if overall.pending else ""
    yield f"{settings.model or settings.agent} on {counted(overall.tasks, 'task')}{each}: {counts}{pending}"


def _table(summary: Summary) -> Iterator[str]:
    k = summary.settings.samples

    def row(name: str, group: Group) -> list[str]:
        figures = [(group.pass_at_k, 1)] + ([(group.pass_at_k, k), (group.pass_hat_k, k)] if k > 1 else [])
        return [name, f"{group.tasks:,}", f"{group.errors:,}", *(_figure(*one, group) for one in figures)]

    worlds = list(summary.by_world.items())
    if len(worlds) > _ROWS:
        worlds = sorted(worlds, key=lambda pair: (-pair[1].failed - pair[1].errors, -pair[1].tasks))[:_ROWS]
    levels = [
        (level, summary.by_difficulty[level])
        for level in get_args(Difficulty)
        if level in summary.by_difficulty
    ]
    rows = [["", "tasks", "errors", "pass@1 (95%)", *([f"pass@{k}", f"pass^{k}"] if k > 1 else [])]]
    rows.append(row("all", summary.overall))
    for title, groups in ("world", worlds), ("kind", summary.by_kind.items()), ("difficulty", levels):
        rows += [row(f"{title} {name}", group) for name, group in groups]
    yield from aligned(rows, right=(1, 2))
    if len(summary.by_world) > _ROWS:
        yield f"Of {len(summary.by_world):,} worlds, these had most failures. {SUMMARY} has all."


def _figure(estimates: list[Estimate], k: int, group: Group) -> str:
    if k > len(estimates):
        return "-"
    one = estimates[k - 1]
    fewer = f" of {one.tasks:,}" if one.tasks < group.tasks else ""
    return f"{percent(one.value):>5}% ({percent(one.low)}-{percent(one.high)}){fewer}"


def percent(share: float) -> str:
    """Only all is 100, and only none is 0."""
    return f"{share * 100 if share in (0, 1) else min(max(share * 100, 0.1), 99.9):.1f}"


def _failures(summary: Summary) -> Iterator[str]:
    if not summary.failures:
        return
    kinds = Counter(kind for one in summary.failures for kind in _kinds(one))
    yield "Failures, by the checks that they missed: " + ", ".join(
        f"{k} {n:,}" for k, n in kinds.most_common()
    )
    if summary.settings.agent == "idle":  # It is meant to fail.
        return
    for one in summary.failures[:_LISTED]:
        limit = f" ({LIMITS[one.stop]})" if one.stop in LIMITS else ""
        yield f"  {_name(summary, one.task, one.sample)}{limit}"
        yield from (f"    {check.name}: {_short(check.explanation)}" for check in one.missed)
    if len(summary.failures) > _LISTED:
        yield f"  and {len(summary.failures) - _LISTED:,} more, in {SUMMARY}"


def _kinds(failure: Failure) -> list[str]:
    return list(dict.fromkeys(check.name.partition(" ")[0] for check in failure.missed))


def _errors(summary: Summary) -> Iterator[str]:
    if summary.errors:
        yield "Errors, which count as neither a pass nor a failure"
        alike: dict[tuple[str, str], list[str]] = {}
        for one in summary.errors:
            alike.setdefault((one.kind, one.message), []).append(_name(summary, one.task, one.sample))
        lines = [
            f"{first}{f' and {len(more):,} more' if more else ''}: {kind}: {message}"
            for (kind, message), (first, *more) in alike.items()
        ]
        yield from _some(lines, SUMMARY)
    if summary.repeated:
        yield f"Repeated after an error: {counted(summary.repeated, 'attempt')}."


def _ending(summary: Summary, folder: Path, workspace: Path) -> Iterator[str]:
    agent, overall = summary.settings.agent, summary.overall
    if agent == "idle" and overall.passed:
        yield "Doing nothing must never pass: prove the tasks again, with `worldfleet taskset prove`."
    if agent == "reference" and overall.failed:
        yield "The reference must always pass: prove the tasks again, with `worldfleet taskset prove`."
    if summary.usage.total:
        yield f"Tokens: {summary.usage.input:,} read, {summary.usage.output:,} written."
    yield f"The run is in {folder}"
    if overall.pending or (overall.errors and agent == "react"):
        yield "The same `worldfleet eval` again makes the attempts that have no score."
    if summary.failures and agent != "idle":
        command = ["worldfleet", "replay", str(folder), "--task", summary.failures[0].task]
        elsewhere = [] if workspace == Path() else ["--workspace", str(workspace)]
        yield f"Step through a failure: {shlex.join(command + elsewhere)}"


def _steps(trajectory: Trajectory) -> Iterator[str]:
    outcome = "error" if trajectory.error else "passed" if trajectory.reward == 1 else "failed"
    limit = f" ({LIMITS[trajectory.stop]})" if trajectory.stop in LIMITS else ""
    yield f"Sample {trajectory.sample}: {outcome}{limit}"
    for turn in trajectory.turns:
        if turn.text and turn.text != trajectory.answer:
            yield f"  says: {_short(turn.text)}"
        for use in turn.calls:
            yield f"  calls {_short(use.name)} {_short(use.arguments)}"
            yield f"    {use.outcome}: {_short(use.result)}"
    if trajectory.answer is not None:
        yield f"  answers: {_line(trajectory.answer)}"
    for check in trajectory.checks:
        yield f"  {'met' if check.passed else 'missed'} {check.name}: {_line(check.explanation)}"
    if trajectory.error:
        yield f"  {trajectory.error.kind}: {trajectory.error.message}"


def _name(summary: Summary, task: str, sample: int) -> str:
    return f"{task}, sample {sample}" if summary.settings.samples > 1 else task


def _some(lines: list[str], where: str) -> list[str]:
    more = [f"and {len(lines) - _LISTED:,} more: see {where}"] if len(lines) > _LISTED else []
    return [f"  {line}" for line in lines[:_LISTED] + more]


def _line(value: object) -> str:
    return " ".join((value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)).split())


def _short(value: object) -> str:
    line = _line(value)
    return line if len(line) <= _WIDEST else f"{line[:_WIDEST]}..."
