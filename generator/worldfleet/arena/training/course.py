"""A whole training: on examples, and then by GRPO."""

import gc
import hashlib
import shutil
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from worldfleet.arena import agents
from worldfleet.arena.attempt import Attempt, Job
from worldfleet.arena.examples import example_of, is_exemplary
from worldfleet.arena.training.folder import Folder, Watch, opened
from worldfleet.arena.training.weights import Weights, need_extra
from worldfleet.arena.worlds import Worlds
from worldfleet.formats.documents import Document
from worldfleet.formats.errors import BadInput
from worldfleet.formats.examples import Example, read_examples
from worldfleet.formats.task import Task, read_tasks
from worldfleet.formats.training import Recipe, Training


@dataclass(frozen=True)
class Pace:
    """What may change when a training is resumed."""

    concurrency: int = 32
    checkpoint_every: int = 10


def train(
    weights: str,
    file: Path | None,
    out: Path,
    worlds: Worlds,
    recipe: Recipe,
    *,
    examples: Sequence[Path] = (),
    pace: Pace = Pace(),
    watch: Watch = lambda point, total: None,
) -> Training:
    """Afterwards `out` names the new weights. It resumes, and loads no model for a stage that is done."""
    tasks = read_tasks(file) if file else []
    given = {place: one for path in examples for place, one in read_examples(path).items()}
    if not tasks and (recipe.steps or recipe.warm_start):
        raise BadInput("GRPO and --warm-start need tasks", "name a task file, or give only --examples FILE")
    if not (given or recipe.warm_start or recipe.steps):
        raise BadInput("--steps 0 leaves nothing to do", "add --warm-start, or --examples FILE")
    start = Weights.find(weights)
    need_extra()
    worlds.check(tasks)
    inputs = {"weights": start.digest, "tasks": _digest(tasks), "examples": _digest(given.values())}
    with opened(out, Training(weights=weights, recipe=recipe, inputs=inputs), watch) as folder:
        if given or recipe.warm_start:
            if not folder.has_adapter("supervised"):
                solved = _solutions(tasks, worlds, folder) if recipe.warm_start else {}
                _fine_tune(start, given | solved, folder, pace)
            start = Weights.find(str(out / "supervised"))
        if recipe.steps:
            if folder.steps_kept("grpo") < recipe.steps:
                _reinforce(start, tasks, worlds, folder, pace)
            folder.publish("grpo")
        else:
            folder.resume("grpo")  # It forgets the steps of a GRPO that was given up.
        folder.training.finished = True
        folder.save()
        return folder.training


def _fine_tune(start: Weights, examples: dict[str, Example], folder: Folder, pace: Pace) -> None:
    from worldfleet.arena.training.policy import load_trainable
    from worldfleet.arena.training.supervised import fine_tune

    fine_tune(load_trainable(start, folder.training.recipe), examples, folder, pace.checkpoint_every)
    folder.publish("supervised")
    shutil.rmtree(folder.checkpoints("supervised"))
    gc.collect()  # The next model needs this one's memory, which its trainer holds in a cycle.


def _reinforce(start: Weights, tasks: Sequence[Task], worlds: Worlds, folder: Folder, pace: Pace) -> None:
    from worldfleet.arena.training.grpo import reinforce
    from worldfleet.arena.training.policy import load_trainable

    policy = load_trainable(start, folder.training.recipe)
    reinforce(policy, tasks, worlds, folder, pace.checkpoint_every, pace.concurrency)


def _solutions(tasks: Sequence[Task], worlds: Worlds, folder: Folder) -> dict[str, Example]:
    solved, left_out = {}, {}
    for task in tasks:
        with Attempt(Job(task, 0)) as attempt:
            attempt.begin(worlds.of(task))
            agents.reference(attempt)
            attempt.score()
        if is_exemplary(trajectory := attempt.trajectory()):
            solved[task.id] = Example.model_validate(example_of(trajectory, task, worlds.of(task)))
        else:
            left_out[task.id] = trajectory.error.message if trajectory.error else "its solution scores 0"
    folder.leave_out(left_out, "solution", is_all=not solved)
    return solved


def _digest(documents: Iterable[Document]) -> str:
    digest = hashlib.sha256()
    for document in documents:
        digest.update(ascii(document.to_data()).encode())
    return digest.hexdigest()[:16]
