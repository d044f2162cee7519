"""Keeping a run on disk, so that it can be resumed however it ended."""

import json
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

from worldfleet.arena.resuming import claimed, resumes
from worldfleet.formats.digests import digest_of
from worldfleet.formats.names import portable
from worldfleet.formats.run import (
    RUNS,
    SETTINGS,
    SUMMARY,
    TASKS,
    TRAJECTORIES,
    Run,
    Settings,
    Trajectory,
    is_torn,
)
from worldfleet.formats.summary import Summary
from worldfleet.formats.task import Task, write_tasks
from worldfleet.formats.writing import replacing, write_whole

_FREE = {"version", "endpoint", "tasks", "source", "started"}
"""Scores that were made under other values of any other setting cannot be added together."""


class Plan:
    """What a run is to be: its settings and tasks."""

    def __init__(self, settings: Settings, tasks: Sequence[Task]) -> None:
        self.tasks = tasks
        self.settings = settings.model_copy(update={"tasks": len(tasks), "tasks_digest": digest_of(tasks)})

    def usual_folder(self, workspace: Path, label: str) -> Path:
        """The same plan gets the same folder, and so resumes. Any other plan gets another."""
        name = portable(f"{label}-{self.settings.model or self.settings.agent}")
        return workspace / RUNS / f"{name}-{digest_of([self.settings])[:6]}"


class Writer:
    def __init__(self, run: Run, lines: BinaryIO) -> None:
        self.run, self._lines = run, lines
        self.resumed = lines.seek(0, os.SEEK_END) > 0
        self.cache = run.folder / ".replies"
        """The model's replies, so that an attempt that was cut short goes on from where it was."""

    def add(self, trajectory: Trajectory) -> None:
        self._lines.write(trajectory.to_line())
        self._lines.flush()

    def finish(self, summary: Summary) -> None:
        write_whole(self.run.folder / SUMMARY, summary.to_json())
        if not summary.overall.pending and not summary.overall.errors:
            shutil.rmtree(self.cache, ignore_errors=True)


@contextmanager
def writing(folder: Path, plan: Plan, source: Path) -> Iterator[Writer]:
    """Starts the run in `folder`, or resumes the one that is there. `source` is where its tasks came from."""
    with claimed(folder, SETTINGS, "a run"):
        started = _take_up(folder, plan.settings) or f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"
        relative = Path(os.path.relpath(source.resolve(), folder.resolve())).as_posix()
        settings = plan.settings.model_copy(update={"started": started, "source": relative})
        write_whole(folder / SETTINGS, settings.to_json())
        write_tasks(folder / TASKS, plan.tasks)
        (folder / SUMMARY).unlink(missing_ok=True)
        with (folder / TRAJECTORIES).open("a+b") as lines:
            _mend(lines)
            yield Writer(Run(folder, settings), lines)
        _sort(folder / TRAJECTORIES, plan.tasks)


def _take_up(folder: Path, settings: Settings) -> str | None:
    """When the run that is resumed started. What cannot be read is refused before anything is written."""
    if not (folder / SETTINGS).exists():
        return None
    run = Run.read(folder)
    has_work = run.has_work()
    Summary.check_replaceable(folder / SUMMARY)
    old, new = (one.model_dump(exclude=_FREE) for one in (run.settings, settings))
    if resumes(folder, "a run", old, new, may_grow={"samples"}, has_work=has_work):
        return run.settings.started
    (folder / TRAJECTORIES).unlink(missing_ok=True)
    return None


def _mend(lines: BinaryIO) -> None:
    """Drops the half of a line that a killed writer left."""
    lines.seek(0)
    last = b"\n"
    for line in lines:
        last = line
    if is_torn(last):
        lines.truncate(lines.tell() - len(last))
    elif not last.endswith(b"\n"):
        lines.write(b"\n")
        lines.flush()


def _sort(path: Path, tasks: Sequence[Task]) -> None:
    """Into the order of the tasks, so that the file does not depend on which attempts ended first."""
    numbers = {task.id: number for number, task in enumerate(tasks)}
    with replacing(path) as draft, path.open("rb") as lines, draft.open("wb") as ordered:
        places = []
        for line in lines:
            if line.strip():
                one = json.loads(line)
                places.append((numbers.get(one["task"], -1), one.get("sample", 0), lines.tell() - len(line)))
        for *_, offset in sorted(places):
            lines.seek(offset)
            ordered.write(lines.readline())
