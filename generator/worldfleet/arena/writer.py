"""Keeping a run on disk, so that it can be resumed however it ended."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from worldfleet.formats.errors import BadInput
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
from worldfleet.formats.task import Task
from worldfleet.formats.writing import replacing, write_whole

_FIXED = (
    "agent",
    "model",
    "weights_digest",
    "judge",
    "max_turns",
    "max_tokens",
    "max_reply_tokens",
    "temperature",
)
"""Scores made under other values of these cannot be added together."""
ELSEWHERE = "name another folder with --out"


class Plan:
    """What a run is to be: its settings and tasks."""

    def __init__(self, settings: Settings, tasks: Sequence[Task]) -> None:
        self.tasks, self.text = tasks, "".join(task.to_line() for task in tasks)
        self.settings = settings.model_copy(update={"tasks": len(tasks), "tasks_digest": _digest(self.text)})

    def usual_folder(self, workspace: Path, label: str) -> Path:
        """The same plan gets the same folder, and so resumes. Any other plan gets another."""
        settings = self.settings
        digest = _digest(settings.model_dump_json(include={*_FIXED, "endpoint", "samples", "tasks_digest"}))
        return workspace / RUNS / f"{portable(f'{label}-{settings.model or settings.agent}')}-{digest[:6]}"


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
    with claimed(folder, SETTINGS, "run"):
        started = f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"
        if (folder / SETTINGS).exists():
            earlier = (run := Run.read(folder)).settings
            run.trajectories()  # What cannot be read is refused before anything is written.
            Summary.check_replaceable(folder / SUMMARY)
            _check_same(folder, earlier, plan.settings)
            started = earlier.started
        relative = Path(os.path.relpath(source.resolve(), folder.resolve())).as_posix()
        settings = plan.settings.model_copy(update={"started": started, "source": relative})
        write_whole(folder / SETTINGS, settings.to_json())
        write_whole(folder / TASKS, plan.text)
        (folder / SUMMARY).unlink(missing_ok=True)
        with (folder / TRAJECTORIES).open("a+b") as lines:
            _mend(lines)
            yield Writer(Run(folder, settings), lines)
        _sort(folder / TRAJECTORIES, plan.tasks)


def claimed(folder: Path, marker: str, noun: str) -> AbstractContextManager[object]:
    """Locks a folder that is new, is empty, or holds the file `marker`."""
    if (
        folder.exists()
        and not (folder / marker).is_file()
        and (folder.is_file() or any(folder.glob("[!.]*")))
    ):
        raise BadInput(f"{folder}: is neither an empty folder nor a {noun}", ELSEWHERE)
    folder.mkdir(parents=True, exist_ok=True)
    try:
        return FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise BadInput(f"{folder}: another command is writing this {noun}", f"wait, or {ELSEWHERE}") from None


def _check_same(folder: Path, old: Settings, new: Settings) -> None:
    changes = [
        f"{name.replace('_', ' ')} {'unset' if was is None else was}, not {'unset' if now is None else now}"
        for name in _FIXED
        if (was := getattr(old, name)) != (now := getattr(new, name))
    ]
    if new.samples < old.samples:
        changes.append(f"{old.samples} samples, not {new.samples}")
    if new.tasks_digest != old.tasks_digest:
        changes.append("other tasks")
    if changes:
        hint = f"to resume it, give its settings; to start another, {ELSEWHERE}"
        raise BadInput(f"{folder}: holds a run with {'; '.join(changes)}", hint)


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


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:32]
