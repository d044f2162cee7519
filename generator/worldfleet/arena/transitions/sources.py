"""The episodes that transitions come from."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from worldfleet.arena.seat import Seat
from worldfleet.arena.worlds import Worlds, task_file
from worldfleet.formats.dialogue import ToolUse
from worldfleet.formats.errors import BadInput, Refusal, ToolFault
from worldfleet.formats.run import SETTINGS, Run
from worldfleet.formats.task import Task, read_tasks
from worldfleet.runtime.episode import history_of
from worldfleet.runtime.world import World
from worldfleet.store.history import History
from worldfleet.tasks.agents import persist
from worldfleet.tasks.episode import start


class Played(NamedTuple):
    world: World
    history: History
    source: str


def from_path(path: Path, workspace: Path) -> Iterator[Played]:
    """A run's attempts, or else the solutions of a file's tasks. What is wrong with it is raised at once."""
    run = Run.read(path) if (path / SETTINGS).is_file() else None
    file = task_file(path)
    tasks = {task.id: task for task in read_tasks(file)}
    worlds = Worlds(workspace, run.source if run else file.parent)
    worlds.check(tasks.values())
    if not run:
        return (_solved(worlds.of(task), task) for task in tasks.values())
    return (
        _attempted(worlds.of(task), task, one.sample, (use for turn in one.turns for use in turn.calls))
        for one in run.trajectories()
        if (task := tasks.get(one.task))
    )


def from_episodes(world: World, names: Sequence[str]) -> Iterator[Played]:
    """It only reads them, so they may be in use."""
    played = []
    for name in names:
        with closing(world.shelf().find(name)) as journal, journal.reading():
            if journal.origin.recipe != world.program.recipe.digest:
                message = f'the episode "{name}" is of an earlier schema or seed of {world.name}'
                raise BadInput(message, "its calls cannot be made again; restore those, or name another")
            played.append(Played(world, journal.fork(), f"episode {name}"))
    return iter(played)


def _solved(world: World, task: Task) -> Played:
    episode = start(world, task)
    with suppress(ToolFault):
        for step in task.solution:
            persist(episode, step)
    return Played(world, history_of(episode), f"task {task.id}")


def _attempted(world: World, task: Task, sample: int, uses: Iterable[ToolUse]) -> Played:
    seat = Seat(world, episode := start(world, task))
    for use in uses:
        if isinstance(use.arguments, dict) and use.name in seat.tools:
            with suppress(Refusal, ToolFault):
                seat.call(use.name, use.arguments)
    return Played(world, history_of(episode), f"task {task.id}, sample {sample}")
