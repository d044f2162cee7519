"""The agent that follows a task's own solution."""

from typing import Any

from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.task import MOST_FAULTS, Step
from worldfleet.runtime.episode import Episode, Result
from worldfleet.tasks.episode import BUSY, TaskEpisode


def play_reference(episode: TaskEpisode) -> Any:
    """Make the solution's calls, and give its answer. A refused step is the task's fault, and raises."""
    for number, step in enumerate(episode.task.solution, 1):
        if not (result := persist(episode, step)).ok:
            message = f"task {episode.task.id}: step {number} of its solution is refused: {result.error}"
            raise WorldfleetError(message, "prove it again: worldfleet taskset prove FILE")
    return episode.task.answer


def persist(episode: Episode, step: Step) -> Result:
    """Make a call, again after each transient fault."""
    for _ in range(MOST_FAULTS + 1):
        if (result := episode.call(step.service, step.tool, step.arguments)).error != BUSY:
            break
    return result
