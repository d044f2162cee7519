"""Diagnosing a run, by rules."""

import shlex
from collections import Counter, defaultdict
from pathlib import Path

from worldfleet.arena.diagnosis.acts import solution_tools
from worldfleet.arena.diagnosis.case import Case
from worldfleet.arena.diagnosis.causes import cause_of
from worldfleet.arena.diagnosis.lessons import guidelines
from worldfleet.arena.diagnosis.ranking import rank
from worldfleet.arena.worlds import Worlds
from worldfleet.build.outcome import Progress
from worldfleet.formats.diagnosis import Diagnosis, Example, Finding
from worldfleet.formats.errors import BadInput
from worldfleet.formats.run import Run, Trajectory
from worldfleet.formats.task import Task, read_tasks

_LONGEST = 400


def diagnose(run: Run, workspace: Path, progress: Progress = lambda done, total: None) -> Diagnosis:
    tasks = {task.id: task for task in read_tasks(run.tasks_path)}
    places = {name: at for at, name in enumerate(tasks)}
    made = sorted(
        (one for one in run.trajectories() if one.task in tasks),
        key=lambda one: (places[one.task], one.sample),
    )
    if not (scored := [one for one in made if not one.error]):
        hint = next((f"the first error: {one.error.message}" for one in made if one.error), "resume it first")
        raise BadInput(f"{run.folder}: has no attempt with a score", hint)
    worlds, failed = Worlds(workspace, run.source), [one for one in scored if one.reward != 1]
    worlds.check(tasks[one.task] for one in failed)
    findings = []
    for one in failed:
        kind, tool, what = cause_of(Case(tasks[one.task], one, worlds.of(tasks[one.task])))
        findings.append(
            Finding(task=one.task, sample=one.sample, world=one.world, kind=kind, tool=tool, what=_cut(what))
        )
        progress(len(findings), len(failed))

    def example_of(finding: Finding) -> Example:
        command = ["worldfleet", "replay", str(run.folder), "--task", finding.task]
        command += (
            []
            if workspace.resolve() in (Path.cwd(), run.source.resolve())
            else ["--workspace", str(workspace)]
        )
        return Example(
            **dict(finding), instruction=tasks[finding.task].instruction, replay=shlex.join(command)
        )

    attempts = Counter(one.task for one in scored)
    by_tool, by_world = defaultdict(set), defaultdict(set)
    for one in scored:
        by_world[one.world].add(one.task)
        for name in _tools(tasks[one.task], one):
            by_tool[name].add(one.task)
    kinds = rank(findings, lambda one: one.kind, lambda _: attempts, attempts, example_of)
    tools = rank(findings, lambda one: one.tool, by_tool.__getitem__, attempts, example_of)
    weak = rank(findings, lambda one: one.world, by_world.__getitem__, attempts, example_of)
    return Diagnosis(
        run=str(run.folder),
        agent=run.settings.model or run.settings.agent,
        attempts=len(scored),
        errors=len(made) - len(scored),
        kinds=kinds,
        tools=tools,
        worlds=weak,
        guidelines=list(guidelines(kinds, tools, weak)),
        failures=findings,
    )


def _tools(task: Task, trajectory: Trajectory) -> set[str]:
    """Those that an attempt could be blamed on: what it needed, and what it called."""
    used = (use for turn in trajectory.turns for use in turn.calls if use.tool)
    return solution_tools(task) | {f"{use.service}.{use.tool}" for use in used}


def _cut(text: str) -> str:
    line = " ".join(text.encode(errors="backslashreplace").decode().split())
    return line if len(line) <= _LONGEST else f"{line[:_LONGEST]}..."
