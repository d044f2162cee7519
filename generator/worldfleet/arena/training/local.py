"""Local weights as the agent of a run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from worldfleet.arena.agents import limits_of
from worldfleet.arena.attempt import Job
from worldfleet.arena.training.weights import Weights, need_extra
from worldfleet.arena.worlds import Worlds
from worldfleet.formats.errors import BadInput
from worldfleet.formats.run import Settings, Trajectory
from worldfleet.formats.task import Task
from worldfleet.formats.training import Recipe
from worldfleet.llm.react import Limits


@dataclass(frozen=True)
class Local:
    weights: Weights
    concurrency: int

    def settings(
        self, tasks: Sequence[Task], limits: Limits, samples: int = 1, temperature: float | None = None
    ) -> Settings:
        """Of a run on these tasks. One sample takes the likeliest tokens, unless a temperature is given."""
        need_extra()
        if judged := next((task for task in tasks if task.checks.rubric), None):
            hint = "leave it out, or serve the weights at an endpoint and name a judge"
            raise BadInput(f"task {judged.id}: its answer is free text, which needs a judge", hint)
        return Settings(
            agent="react",
            model=self.weights.name,
            weights_digest=self.weights.digest,
            samples=samples,
            max_turns=limits.turns,
            max_attempt_tokens=limits.tokens,
            max_reply_tokens=limits.reply_tokens or Recipe().max_reply_tokens,
            temperature=float(samples > 1) if temperature is None else temperature,
        )

    def attempt(self, jobs: Sequence[Job], worlds: Worlds, settings: Settings) -> Iterator[Trajectory]:
        from worldfleet.arena.training.policy import load_frozen
        from worldfleet.arena.training.rollout import Rollout
        from worldfleet.arena.training.sampling import play

        policy = load_frozen(self.weights)
        limits = limits_of(settings)
        rollouts = (
            Rollout(
                job, worlds.of(job.task), policy.chat, policy.context, limits, f"{job.task.id} {job.sample}"
            )
            for job in sorted(jobs, key=lambda job: job.task.world)
        )
        for rollout in play(policy.model, rollouts, settings.temperature or 0, self.concurrency):
            yield rollout.attempt.trajectory()
