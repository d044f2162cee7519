"""GRPO. TRL gives the advantages, the clipped loss, the optimizer and the checkpoints."""

import logging
import time
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from random import Random
from statistics import fmean
from typing import Any

import torch
from trl import GRPOConfig, GRPOTrainer

from worldfleet.arena.training import trainers
from worldfleet.arena.training.environment import Environment
from worldfleet.arena.training.folder import Folder
from worldfleet.arena.training.policy import Policy
from worldfleet.arena.training.tree import log_chances, packs
from worldfleet.arena.worlds import Worlds
from worldfleet.formats.task import Task
from worldfleet.formats.training import Point
from worldfleet.llm.errors import ContextOverflow
from worldfleet.llm.react import Limits

_CLIP_LOW, _CLIP_HIGH = 0.2, 0.28


def reinforce(
    policy: Policy, tasks: Sequence[Task], worlds: Worlds, folder: Folder, concurrency: int
) -> None:
    recipe = folder.training.recipe
    limits = Limits(recipe.max_turns, None, recipe.max_reply_tokens)
    environment = Environment(tasks, worlds, limits, policy.context, concurrency)
    left_out = {task.id: why for task in tasks if (why := _unfit(task, environment, policy))}
    usable = [task.id for task in tasks if task.id not in left_out]
    folder.leave_out(left_out, "task", is_all=not usable)
    arguments = trainers.arguments(
        GRPOConfig,
        folder.checkpoints("grpo"),
        recipe.updates_per_step,
        recipe.seed,
        learning_rate=recipe.learning_rate,
        lr_scheduler_type="constant",
        max_steps=recipe.steps * recipe.updates_per_step,
        num_iterations=recipe.updates_per_step,
        per_device_train_batch_size=recipe.tasks_per_step * recipe.samples,
        num_generations=recipe.samples,
        shuffle_dataset=False,
        temperature=1.0,
        loss_type="dapo",
        epsilon=_CLIP_LOW,
        epsilon_high=_CLIP_HIGH,
        scale_rewards="none",
        beta=0.0,
        router_aux_loss_coef=0.0,
    )
    order = list(islice(_shuffled(usable, recipe.seed), recipe.steps * recipe.tasks_per_step))
    logging.getLogger("trl").setLevel(logging.ERROR)  # It would print each faulty rollout whole.
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "You are using 'rollout_func'")
        trainer = _Trainer(
            policy.model,
            args=arguments,
            processing_class=policy.chat.tokenizer,
            **environment.arguments(order),
        )
    trainer.environment, trainer.record = environment, lambda point: folder.record(point, recipe.steps)
    trainers.run(trainer, folder.resume("grpo"))


def _unfit(task: Task, environment: Environment, policy: Policy) -> str | None:
    if task.checks.rubric:
        return "its answer is free text, which needs a judge"
    fault = environment.begin(policy, task.id).attempt.fault
    return fault.line if isinstance(fault, ContextOverflow) else None


def _shuffled(ids: Sequence[str], seed: int) -> Iterator[str]:
    """Pass after pass, so that a longer training begins as a shorter one does."""
    random = Random(seed)
    while True:
        yield from random.sample(ids, len(ids))


class _Trainer(GRPOTrainer):
    """Learns only from rollouts that have an advantage, and a tree of them at a time."""

    environment: Environment
    record: Callable[[Point], None]
    _sampled: Any = None
    """While a loss is computed: which tokens of its completions the model sampled."""

    def _send_telemetry(self) -> None:
        """Training contacts nothing but the hub, and that only for a model."""

    def training_step(self, model: Any, inputs: Any, num_items_in_batch: object = None) -> Any:
        step, update = divmod(self.state.global_step, self.num_iterations)
        if update == 0:
            self._began = time.monotonic()
        batch = self._prepare_inputs(inputs)
        batch["old_per_token_logps"] = batch["sampling_per_token_logps"]
        sampled = (batch["completion_mask"] * batch["tool_mask"]).bool()
        rows = batch["advantages"].nonzero()[:, 0]
        tokens, total = sampled[rows].sum(), batch["advantages"].new_zeros(())
        ids = torch.cat([batch["prompt_ids"], batch["completion_ids"]], 1)
        present = torch.cat([batch["prompt_mask"], batch["completion_mask"]], 1).bool()
        for pack in packs(model.train(), _unpadded(ids[rows], present[rows])):
            part = {key: value[rows[pack]] for key, value in batch.items() if key != "num_items_in_batch"}
            self._sampled = sampled[rows[pack]]
            loss = self.compute_loss(model, part | {"num_items_in_batch": tokens})
            self.accelerator.backward(loss)
            self._sampled, total = None, total + loss.detach()
        self._step += 1
        if update + 1 == self.num_iterations:
            self.record(self._point(step + 1, int(tokens)))
        return total

    def _get_per_token_logps_and_entropies(
        self, model: Any, input_ids: Any, attention_mask: Any, logits_to_keep: int, **_: object
    ) -> tuple[Any, Any, None]:
        zeros = input_ids.new_zeros(len(input_ids), logits_to_keep, dtype=torch.float32)
        if self._sampled is None:  # TRL asks for the old policy's, which sampling has given already.
            return zeros, zeros, None
        present = attention_mask.bool()
        wanted = torch.nn.functional.pad(self._sampled, (input_ids.size(1) - logits_to_keep, 0))
        found = log_chances(
            model, _unpadded(input_ids, present), _unpadded(wanted, present), self.temperature
        )
        return zeros.masked_scatter(self._sampled, found), zeros, None

    def _point(self, step: int, tokens: int) -> Point:
        ended, size = [one.attempt.trajectory() for one in self.environment.latest], self.num_generations
        rewards = [one.reward for one in ended if one.reward is not None]
        groups = ({one.reward for one in ended[at : at + size]} - {None} for at in range(0, len(ended), size))
        return Point(
            stage="grpo",
            step=step,
            tokens=tokens,
            seconds=round(time.monotonic() - self._began, 2),
            reward=fmean(rewards) if rewards else None,
            rollouts=len(ended),
            truncated=sum(one.stop != "answered" for one in ended if not one.error),
            groups=sum(len(group) > 1 for group in groups),
            faults=Counter(f"{one.error.kind}: {one.error.message}" for one in ended if one.error),
        )


def _unpadded(values: Any, present: Any) -> list[list[Any]]:
    return [row[mask].tolist() for row, mask in zip(values, present, strict=True)]
