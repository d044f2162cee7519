"""Tasks as what TRL's `GRPOTrainer` takes: a dataset, a rollout function and a reward function."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from datasets import Dataset

from worldfleet.arena.attempt import Job
from worldfleet.arena.training.policy import Policy
from worldfleet.arena.training.rollout import Rollout
from worldfleet.arena.training.sampling import play
from worldfleet.arena.worlds import Worlds
from worldfleet.formats.task import Task
from worldfleet.llm.react import Limits


class Environment:
    """A prompt is a task's id: the conversation is made here, since each task has tools of its own."""

    def __init__(
        self, tasks: Sequence[Task], worlds: Worlds, limits: Limits, context: int | None, concurrency: int
    ) -> None:
        self._tasks, self._worlds, self._limits = {task.id: task for task in tasks}, worlds, limits
        self._concurrency = concurrency
        self._policy = lru_cache(maxsize=1)(lambda model, tokenizer: Policy.of(model, tokenizer, context))
        self.latest: list[Rollout] = []

    def arguments(self, order: Sequence[str]) -> dict[str, Any]:
        """For a trainer, whose dataset has these tasks."""
        dataset = Dataset.from_dict({"prompt": list(order)})
        return {"train_dataset": dataset, "rollout_func": self.roll_out, "reward_funcs": [task_score]}

    def begin(self, policy: Policy, task: str, seed: str = "") -> Rollout:
        job = Job(self._tasks[task], 0)
        return Rollout(job, self._worlds.of(job.task), policy.chat, policy.context, self._limits, seed)

    def roll_out(self, prompts: Sequence[str], trainer: Any) -> dict[str, list[Any]]:
        policy = self._policy(trainer.model, trainer.processing_class)
        seed = f"{trainer.args.seed} {trainer.args.process_index} {trainer.state.global_step}"
        begun = (self.begin(policy, task, f"{seed} {task} {at}") for at, task in enumerate(prompts))
        self.latest = list(play(policy.model, begun, trainer.temperature, self._concurrency))
        rows = [_row(rollout, policy.chat.stops[0]) for rollout in self.latest]
        return {key: [row[key] for row in rows] for key in rows[0]}


def task_score(reward: list[float | None], **_: object) -> list[float | None]:
    """TRL leaves a None out of its group's baseline, and gives it no advantage."""
    return reward


def _row(rollout: Rollout, filler: int) -> dict[str, Any]:
    trajectory, start = rollout.attempt.trajectory(), rollout.prompt_length
    prompt, completion, log_chances = rollout.ids[:start], rollout.ids[start:], rollout.log_chances[start:]
    if trajectory.error:
        prompt, completion, log_chances = [filler], [filler], [None]
    return {
        "prompt_ids": prompt,
        "completion_ids": completion,
        "logprobs": [one or 0.0 for one in log_chances],
        "env_mask": [int(one is not None) for one in log_chances],
        "reward": trajectory.reward,
        "trajectory": trajectory.to_data(),
    }
