"""The public Python API: see `docs/python.md`."""

from collections.abc import Sequence
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

from worldfleet.build import loading
from worldfleet.formats.errors import BadInput, Refusal, StoreError, ToolFault, WorldfleetError
from worldfleet.formats.manifest import Invariant
from worldfleet.formats.task import Task, read_tasks
from worldfleet.runtime import world as runtime
from worldfleet.runtime.episode import Call, Change, Episode, Result
from worldfleet.runtime.replay import Finding, Verification
from worldfleet.runtime.starts import RowsByService
from worldfleet.runtime.wiring.invariants import Violation
from worldfleet.runtime.world import Tool
from worldfleet.tasks.episode import TaskEpisode, start
from worldfleet.tasks.scoring import Check, Score

if TYPE_CHECKING:
    from worldfleet.fleet.server import Fleet

__all__ = [
    "BadInput",
    "Call",
    "Change",
    "Check",
    "Episode",
    "Finding",
    "Invariant",
    "Refusal",
    "Result",
    "Score",
    "StoreError",
    "Task",
    "TaskEpisode",
    "Tool",
    "ToolFault",
    "Verification",
    "Violation",
    "World",
    "WorldfleetError",
    "load",
    "read_tasks",
    "trl_environment",
]


class World:
    """Services on one store. Made by `load`."""

    def __init__(self, world: runtime.World) -> None:
        if not isinstance(world, runtime.World):
            raise BadInput("a World is not made by calling its class", "use worldfleet.load(name)")
        self._world = world

    def __repr__(self) -> str:
        return repr(self._world)

    @property
    def name(self) -> str:
        return self._world.name

    @property
    def description(self) -> str:
        return self._world.description

    @property
    def services(self) -> list[str]:
        """The names of its services."""
        return self._world.services

    @property
    def invariants(self) -> list[Invariant]:
        return self._world.invariants

    def tools(self) -> list[Tool]:
        """Those that the gate kept."""
        return self._world.tools()

    @overload
    def episode(
        self, name: str | None = None, *, rows: RowsByService | None = None, now: str | datetime | None = None
    ) -> Episode: ...

    @overload
    def episode(self, *, task: Task) -> TaskEpisode: ...

    def episode(
        self,
        name: str | None = None,
        *,
        task: Task | None = None,
        rows: RowsByService | None = None,
        now: str | datetime | None = None,
    ) -> Episode:
        """A fresh episode in memory; or, with a name, the one on disk, which is made if need be.

        It starts at `now`, with `rows` (by service and table) added to the seeded ones; or as `task` says.
        """
        if task is None:
            return self._world.episode(name, rows=rows, now=now)
        if name is not None or rows is not None or now is not None:
            raise BadInput(
                "a task's episode lives in memory, and starts as the task says", "give only `task`"
            )
        _check_tasks([task])
        return start(self._world, task)

    def episodes(self) -> list[str]:
        """The names of its episodes on disk. Archived ones end in `@N`."""
        return self._world.episodes()

    def delete_episode(self, name: str) -> None:
        """Delete one from the disk, even while it is in use."""
        self._world.delete_episode(name)

    def verify(self, episode: str | None = None) -> Verification:
        """Check the seed and run the demonstrations; and replay and check the named episode, if any."""
        return self._world.verify(episode)

    def serve(
        self,
        *,
        host: str = "127.0.0.1",
        port: int = 0,
        max_episodes: int | None = None,
        idle_seconds: float | None = None,
        tasks: Sequence[Task] = (),
    ) -> "Fleet":
        """Serve it over HTTP for the length of a `with` block. Port 0 picks a free one.

        The control API lists `tasks`, and starts them by their ids.
        """
        from worldfleet.fleet.server import Fleet  # Importing `mcp` takes a second.

        _check_tasks(tasks)
        return Fleet(
            self._world,
            host=host,
            port=port,
            max_episodes=max_episodes,
            idle_seconds=idle_seconds,
            tasks=tasks,
        )


def load(name: str, *, workspace: str | PathLike[str] = ".") -> World:
    """The world or lone service of that name, in `workspace` or else among the built-ins.

    A service that was edited goes through the gate first.
    """
    if not isinstance(name, str):
        raise BadInput(
            f"{name!r} is not a world's name", 'give a name and a folder: load("shop", workspace=DIR)'
        )
    return World(loading.load(name, workspace=Path(workspace)))


def trl_environment(
    tasks: str | PathLike[str],
    *,
    workspace: str | PathLike[str] = ".",
    max_turns: int = 30,
    max_reply_tokens: int = 1024,
    context: int | None = None,
    concurrency: int = 32,
) -> dict[str, Any]:
    """A task file as the `train_dataset`, `rollout_func` and `reward_funcs` of TRL's `GRPOTrainer`."""
    from worldfleet.arena.training.weights import need_extra
    from worldfleet.arena.worlds import Worlds, task_file
    from worldfleet.llm.react import Limits

    if min(max_turns, max_reply_tokens, concurrency) < 1:
        raise BadInput("max_turns, max_reply_tokens and concurrency must each be at least 1")
    found = read_tasks(file := task_file(Path(tasks)))
    worlds = Worlds(Path(workspace), file.parent)
    worlds.check(found)
    need_extra()
    from worldfleet.arena.training.environment import Environment

    environment = Environment(found, worlds, Limits(max_turns, None, max_reply_tokens), context, concurrency)
    return environment.arguments([task.id for task in found])


def _check_tasks(tasks: object) -> None:
    if not isinstance(tasks, Sequence) or not all(isinstance(task, Task) for task in tasks):
        raise BadInput(
            "a task must be a Task, not its id, its JSON or its file", "use worldfleet.read_tasks(path)"
        )
