"""A whole training: on examples, and then by GRPO."""

import gc
import shutil
from collections.abc import Sequence
from pathlib import Path

from worldfleet.arena import agents
from worldfleet.arena.attempt import Attempt, Job
from worldfleet.arena.examples import example_of, is_exemplary
from worldfleet.arena.training.folder import Folder, Watch, opened
from worldfleet.arena.training.weights import Weights, need_extra
from worldfleet.arena.worlds import Worlds
from worldfleet.formats.digests import digest_of
from worldfleet.formats.errors import BadInput
from worldfleet.formats.examples import Example, read_examples
from worldfleet.formats.task import Task, read_tasks
from worldfleet.formats.training import Recipe, Training


def train(
    weights: str,
    file: Path | None,
    out: Path,
    worlds: Worlds,
    recipe: Recipe,
    *,
    concurrency: int,
    watch: Watch,
    examples: Sequence[Path] = (),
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
    wanted = Training(
        weights=weights,
        weights_digest=start.digest,
        tasks_digest=digest_of(tasks),
        examples_digest=digest_of(given.values()),
        recipe=recipe,
    )
    with opened(out, wanted, watch) as folder:
        if given or recipe.warm_start:
            if not folder.has_adapter("supervised"):
                solved = _solutions(tasks, worlds, folder) if recipe.warm_start else {}
                _fine_tune(start, given | solved, folder)
            start = Weights.find(str(out / "supervised"))
        if recipe.steps:
            if folder.steps_kept("grpo") < recipe.steps:
                _reinforce(start, tasks, worlds, folder, concurrency)
            folder.publish("grpo")
        else:
            folder.resume("grpo")  # It forgets the steps of a GRPO that was given up.
        folder.training.finished = True
        folder.save()
        return folder.training


def _fine_tune(start: Weights, examples: dict[str, Example], folder: Folder) -> None:
    from worldfleet.arena.training.policy import load_trainable
    from worldfleet.arena.training.supervised import fine_tune

    fine_tune(load_trainable(start, folder.training.recipe), examples, folder)
    folder.publish("supervised")
    shutil.rmtree(folder.checkpoints("supervised"))
    gc.collect()  # The next model needs this one's memory, which its trainer holds in a cycle.


def _reinforce(
    start: Weights, tasks: Sequence[Task], worlds: Worlds, folder: Folder, concurrency: int
) -> None:
    from worldfleet.arena.training.grpo import reinforce
    from worldfleet.arena.training.policy import load_trainable

    policy = load_trainable(start, folder.training.recipe)
    reinforce(policy, tasks, worlds, folder, concurrency)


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
