"""The tasks on offer, and trying one."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from worldfleet.fleet.control import TASK_FIELDS
from worldfleet.fleet.errors import NotFound
from worldfleet.fleet.explorer.abridging import abridged, page_of
from worldfleet.fleet.explorer.tools import real_name
from worldfleet.fleet.host import Host
from worldfleet.formats.errors import BadInput
from worldfleet.formats.task import Task, View, read_tasks
from worldfleet.runtime.episode import Episode
from worldfleet.runtime.program import stamp
from worldfleet.tasks.episode import TaskEpisode, start

ON_DISK = "explorer-task"
"""One name for every task, so that a client that starts its own servers is set up only once."""

_HEAD = 1 << 20
"""So much of a file is read to tell whether it holds tasks."""


class Tasks:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._on_disk: WeakKeyDictionary[Episode, Task] = WeakKeyDictionary()

    def listing(self, search: str, offset: int) -> dict[str, Any]:
        offered, problems = self._offered()
        sought = search.casefold().split()
        found = [
            (key, task)
            for key, task in offered.items()
            if all(
                word in f"{key} {task.kind} {task.difficulty} {task.instruction}".casefold()
                for word in sought
            )
        ]
        page = page_of(found, offset)
        page["items"] = [
            {"key": key, **abridged(task.model_dump(include=TASK_FIELDS))} for key, task in page["items"]
        ]
        return page | {"offered": len(offered), "problems": problems, "on_disk": ON_DISK}

    def start(self, key: str, *, on_disk: bool) -> str:
        """Gives the episode's id. On disk, it replaces the last task's."""
        if not (task := self._offered()[0].get(key)):
            raise NotFound(f'there is no task "{key[:200]}"', "its file may have changed")
        world, episodes = self._host.current(), self._host.episodes
        fresh = start(world, task)
        if not on_disk:
            return episodes.add(lambda: fresh, None)
        with suppress(NotFound):
            episodes.delete(ON_DISK)
        Episode.fork(fresh, ON_DISK).close()
        self._on_disk[episodes.get(ON_DISK)] = task
        return ON_DISK

    def brief(self, episode: Episode) -> dict[str, Any] | None:
        """Of the episode's task. One that has a `view` shows its own tools, except on disk."""
        if not (task := self._task_of(episode)):
            return None
        more = {"view": task.view != View(), "on_disk": not isinstance(episode, TaskEpisode)}
        return {**abridged(task.model_dump(include=TASK_FIELDS)), **more}

    def score(self, episode: Episode, answer: str | None) -> dict[str, Any]:
        task = self._need_task(episode)
        if not isinstance(episode, TaskEpisode):
            episode = TaskEpisode(task, start(self._host.current(), task), episode.fork())
        verdict = episode.score(answer)
        return {"reward": verdict.reward, "checks": [abridged(asdict(one)) for one in verdict.checks]}

    def solution(self, episode: Episode) -> object:
        """With tools by the names that this episode serves them under."""
        task = self._need_task(episode)
        shown = task.model_dump(mode="json", include={"solution", "answer"})
        if not isinstance(episode, TaskEpisode):
            for step in shown["solution"]:
                step["tool"] = real_name(task, step["service"], step["tool"])
        return abridged(shown)

    def _need_task(self, episode: Episode) -> Task:
        if not (task := self._task_of(episode)):
            raise BadInput("this episode has no task", "start one from the list")
        return task

    def _task_of(self, episode: Episode) -> Task | None:
        return episode.task if isinstance(episode, TaskEpisode) else self._on_disk.get(episode)

    def _offered(self) -> tuple[dict[str, Task], list[str]]:
        """Those of `up --tasks`, or else those of the workspace's files; and why any file cannot be read."""
        if self._host.tasks:
            return self._host.tasks, []
        offered: dict[str, Task] = {}
        world, problems = self._host.current(), []
        root = world.workspace().root
        for path in _task_files(root):
            try:
                tasks = _read(path, stamp(str(path)))
            except BadInput as error:
                problems.append(error.line)
            else:
                name = path.relative_to(root).as_posix()
                offered |= {f"{name}: {task.id}": task for task in tasks if task.world == world.name}
        return offered, problems


def _task_files(root: Path) -> Iterator[Path]:
    for path in sorted(filter(Path.is_file, [*root.glob("*.jsonl"), *root.glob("tasks/*.jsonl")])):
        with suppress(OSError), path.open("rb") as file:
            head = file.read(_HEAD)
            if '"world_digest"' in head.decode(json.detect_encoding(head), "ignore"):
                yield path


@lru_cache(maxsize=16)
def _read(path: Path, _stamp: object) -> list[Task]:
    return read_tasks(path)
