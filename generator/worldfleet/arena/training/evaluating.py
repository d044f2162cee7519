"""Scoring local weights on a task file, into an ordinary run."""

from collections.abc import Callable
from pathlib import Path

from worldfleet.arena.evaluate import evaluate
from worldfleet.arena.training.local import Local
from worldfleet.arena.training.weights import Weights
from worldfleet.arena.worlds import Worlds
from worldfleet.arena.writer import Plan, writing
from worldfleet.formats.summary import Summary
from worldfleet.formats.task import read_tasks
from worldfleet.llm.react import Limits


def evaluate_weights(
    weights: str,
    file: Path,
    out: Path,
    worlds: Worlds,
    limits: Limits,
    *,
    samples: int = 1,
    temperature: float | None = None,
    concurrency: int = Local.concurrency,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Summary:
    """It resumes the run that is in `out`, and loads no model if that is complete."""
    tasks, local = read_tasks(file), Local(Weights.find(weights), concurrency)
    plan = Plan(local.settings(tasks, limits, samples, temperature), tasks)
    worlds.check(tasks)
    with writing(out, plan, file.parent) as writer:
        return evaluate(writer, tasks, worlds, local, progress).summary
