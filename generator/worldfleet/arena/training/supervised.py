"""Fine-tuning on conversations, with a loss on the assistant's tokens alone."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from transformers import Trainer, TrainingArguments

from worldfleet.arena.training import trainers
from worldfleet.arena.training.folder import Folder
from worldfleet.arena.training.policy import Policy
from worldfleet.arena.training.tree import log_chances, packs
from worldfleet.formats.errors import BadInput
from worldfleet.formats.examples import Example
from worldfleet.formats.training import Point, Recipe

_CHECKPOINT_EVERY = 10


class Lesson(NamedTuple):
    ids: list[int]
    own: list[bool]
    """Which are the assistant's."""


def fine_tune(policy: Policy, examples: Mapping[str, Example], folder: Folder) -> None:
    recipe, lessons, left_out = folder.training.recipe, [], {}
    for place, example in examples.items():
        try:
            lessons.append(_lesson(policy, example))
        except BadInput as error:
            left_out[place] = error.line
    folder.leave_out(left_out, "example", is_all=not lessons)
    batches = list(_batches(lessons, recipe))
    arguments = trainers.arguments(
        TrainingArguments,
        folder.checkpoints("supervised"),
        _CHECKPOINT_EVERY,
        recipe.seed,
        learning_rate=recipe.supervised_learning_rate,
        warmup_steps=len(batches) // 20,
        max_steps=len(batches),
        per_device_train_batch_size=1,
    )
    trainer = _Trainer(
        policy.model,
        arguments,
        train_dataset=range(len(batches)),
        data_collator=lambda numbers: {"batch": numbers[0]},
    )
    trainer.batches, trainer.record = batches, lambda point: folder.record(point, len(batches))
    trainers.run(trainer, folder.resume("supervised"))


def _lesson(policy: Policy, example: Example) -> Lesson:
    if not example.accepted:
        raise BadInput("its answer was rejected")
    lesson = Lesson(*policy.chat.example(example))
    if len(lesson.ids) > policy.context:
        raise BadInput(f"it has {len(lesson.ids):,} tokens, and the context holds {policy.context:,}")
    return lesson


def _batches(lessons: Sequence[Lesson], recipe: Recipe) -> Iterator[list[Lesson]]:
    """Each holds lessons whose prompts begin alike, which share that cost. The trainer shuffles them."""
    random = Random(recipe.seed)
    alike = min(lesson.own.index(True) for lesson in lessons) * 3 // 4
    for _ in range(recipe.epochs):
        ordered = sorted(random.sample(lessons, len(lessons)), key=lambda lesson: lesson.ids[:alike])
        yield from (
            ordered[at : at + recipe.examples_per_step]
            for at in range(0, len(ordered), recipe.examples_per_step)
        )


class _Trainer(Trainer):
    batches: list[list[Lesson]]
    record: Callable[[Point], None]

    def training_step(self, model: Any, inputs: dict[str, int], num_items_in_batch: object = None) -> Any:
        began, batch = time.monotonic(), self.batches[inputs["batch"]]
        tokens, losses = sum(sum(lesson.own) for lesson in batch), []
        for pack in packs(model.train(), [lesson.ids for lesson in batch]):
            loss = -log_chances(model, [batch[at].ids for at in pack], [batch[at].own for at in pack]).sum()
            self.accelerator.backward(loss / tokens)
            losses.append(loss.detach() / tokens)
        step, seconds, loss = self.state.global_step + 1, round(time.monotonic() - began, 2), sum(losses)
        self.record(Point(stage="supervised", step=step, tokens=tokens, seconds=seconds, loss=float(loss)))
        return loss
