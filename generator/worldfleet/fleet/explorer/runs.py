"""The workspace's evaluation runs, and their trajectories."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from worldfleet.fleet.errors import NotFound
from worldfleet.fleet.explorer.abridging import abridged, page_of
from worldfleet.formats.errors import BadInput
from worldfleet.formats.run import SUMMARY, TRAJECTORIES, Run, Trajectory, find_runs
from worldfleet.formats.summary import Summary
from worldfleet.formats.task import read_tasks
from worldfleet.formats.workspace import Workspace
from worldfleet.runtime.program import stamp

Outcome = Literal["passed", "failed", "error"]


def listing(workspace: Workspace) -> list[dict[str, Any]]:
    """Newest first."""
    found = []
    for folder in find_runs(workspace):
        try:
            found.append(_described(Run.read(folder), {"overall"}))
        except BadInput as error:
            found.append({"name": folder.name, "problem": error.line})
    return sorted(found, key=lambda one: one.get("started", ""), reverse=True)


def run(workspace: Workspace, name: str, outcome: Outcome | None, offset: int) -> dict[str, Any]:
    found = _find(workspace, name)
    attempts = _attempts(found.folder, stamp(str(found.folder / TRAJECTORIES)))
    page = page_of([one for one in attempts if outcome in (None, one["outcome"])], offset)
    instructions = _told(found)
    page["items"] = [
        one | {"instruction": abridged(instructions.get(one["task"]), 1000)} for one in page["items"]
    ]
    outcomes = [one["outcome"] for one in attempts]
    return _described(found, {"overall", "by_world", "by_kind", "by_difficulty", "usage"}) | {
        "attempts": page,
        "counts": {one: outcomes.count(one) for one in ("passed", "failed", "error")},
    }


def trajectory(workspace: Workspace, name: str, line: int) -> dict[str, Any]:
    found = _find(workspace, name)
    for one in found.attempts(line):
        known = {"outcome": _outcome(one), "instruction": _told(found).get(one.task)}
        return {**abridged(one.model_dump(mode="json"), most=10_000), **known}
    raise NotFound(f'the run "{name}" has no attempt {line}', "choose one from its list")


def _find(workspace: Workspace, name: str) -> Run:
    for folder in find_runs(workspace):
        if folder.name == name:
            return Run.read(folder)
    raise NotFound(f'there is no run "{name[:200]}"', "it may have been moved or deleted")


def _described(run: Run, parts: set[str]) -> dict[str, Any]:
    """A run that is under way, or was killed, has no summary."""
    path = run.folder / SUMMARY
    summary = Summary.read(path).model_dump(mode="json", include=parts) if path.is_file() else None
    return {"name": run.folder.name, **run.settings.model_dump(mode="json"), "summary": summary}


def _outcome(attempt: Trajectory) -> Outcome:
    return "error" if attempt.error else "passed" if attempt.reward == 1 else "failed"


@lru_cache(maxsize=4)
def _attempts(folder: Path, _stamp: object) -> list[dict[str, Any]]:
    """Without their turns, so that a long run fits in memory."""
    latest = {
        one.key: one.model_dump(include={"task", "sample", "kind", "difficulty"})
        | {"line": line, "outcome": _outcome(one), "calls": sum(len(turn.calls) for turn in one.turns)}
        for line, one in enumerate(Run.read(folder).attempts())
    }
    return [*latest.values()]


def _told(run: Run) -> dict[str, str]:
    with suppress(BadInput):  # Trajectories can be read without them.
        return _instructions(run.tasks_path, stamp(str(run.tasks_path)))
    return {}


@lru_cache(maxsize=4)
def _instructions(path: Path, _stamp: object) -> dict[str, str]:
    return {task.id: task.instruction for task in read_tasks(path)}
