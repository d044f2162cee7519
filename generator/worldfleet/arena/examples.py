"""Trajectories that passed, as conversations to fine-tune on."""

from typing import Any

from worldfleet.arena.seat import Seat
from worldfleet.formats.examples import Example
from worldfleet.formats.run import Trajectory
from worldfleet.formats.task import Task
from worldfleet.llm.conversation import Conversation
from worldfleet.llm.replies import Reply, ToolCall
from worldfleet.runtime.world import World
from worldfleet.tasks.episode import start
from worldfleet.tasks.values import spelled


def is_exemplary(trajectory: Trajectory) -> bool:
    """One that passed only because a limit stopped it would teach a model never to stop."""
    return trajectory.reward == 1 and trajectory.stop == "answered"


def example_of(trajectory: Trajectory, task: Task, world: World) -> dict[str, Any]:
    """As an endpoint would be sent it, less the calls that never reached the world."""
    conversation = Conversation(trajectory.system, task.instruction)
    for turn in trajectory.turns:
        if uses := [use for use in turn.calls if use.outcome in ("ok", "refused")]:
            calls = [ToolCall("", use.name, "", {}) for use in uses]
            conversation.add(Reply(turn.text, calls, False, turn.usage, {}), uses)
    return {
        "version": Example.VERSION,
        "messages": [*conversation.messages, {"role": "assistant", "content": _last_word(trajectory)}],
        "tools": [function.offer for function in Seat(world, start(world, task)).functions()],
        **trajectory.model_dump(include={"task", "sample", "world"}),
    }


def _last_word(trajectory: Trajectory) -> str:
    """The reference has a value for its answer, and no words."""
    if trajectory.turns and not trajectory.turns[-1].calls:
        return trajectory.turns[-1].text
    return "Done." if trajectory.answer is None else f"Answer: {spelled(trajectory.answer)}"
