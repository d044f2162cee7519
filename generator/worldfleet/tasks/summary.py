"""What a set of tasks is like."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, get_args

from worldfleet.formats.task import Difficulty, Task
from worldfleet.runtime.wiring import handbook


def summarize(tasks: Sequence[Task]) -> dict[str, Any]:
    levels = Counter(task.difficulty for task in tasks)
    return {
        "tasks": len(tasks),
        "kinds": dict(Counter(task.kind for task in tasks).most_common()),
        "difficulties": {level: levels[level] for level in get_args(Difficulty) if levels[level]},
        "mean_chain": round(sum(task.chain for task in tasks) / max(len(tasks), 1), 2),
        "patterns": len({task.pattern for task in tasks}),
        "cross_service": sum(
            len({step.service for step in task.solution} - {handbook.NAME}) > 1 for task in tasks
        ),
    }
