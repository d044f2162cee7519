"""Adding up a run's trajectories."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from worldfleet.arena.attempt import Job
from worldfleet.arena.estimates import estimates, pass_at, pass_hat
from worldfleet.formats.dialogue import Usage
from worldfleet.formats.run import Settings, Trajectory
from worldfleet.formats.summary import Error, Failure, Group, Summary
from worldfleet.formats.task import Task


class Tally:
    """Keeps the outcome of each attempt and drops its turns, so that a long run fits in memory."""

    def __init__(self, settings: Settings, tasks: Sequence[Task], earlier: Iterable[Trajectory] = ()) -> None:
        self._settings, self._tasks = settings, tasks
        self._outcomes: dict[tuple[str, int], Trajectory] = {}
        self._usages: dict[tuple[str, int], Usage] = {}
        self._repeated = 0
        for trajectory in earlier:
            self.add(trajectory)

    def add(self, trajectory: Trajectory) -> None:
        self._repeated += trajectory.key in self._outcomes
        self._usages[trajectory.key] = trajectory.usage
        self._outcomes[trajectory.key] = trajectory.model_copy(update={"turns": [], "system": ""})

    def unscored(self) -> list[Job]:
        """Each task and sample that has no score yet. Those that ended in an error come last."""
        every = [Job(task, sample) for task in self._tasks for sample in range(self._settings.samples)]
        known = [(self._outcomes.get((job.task.id, job.sample)), job) for job in every]
        return [job for one, job in known if not one] + [job for one, job in known if one and one.error]

    def summary(self) -> Summary:
        outcomes = [one for task in self._tasks for one in self._of(task)]
        return Summary(
            settings=self._settings,
            overall=self._group(self._tasks),
            by_world=self._by(lambda task: task.world),
            by_kind=self._by(lambda task: task.kind),
            by_difficulty=self._by(lambda task: task.difficulty),
            failures=[
                Failure(
                    task=one.task,
                    sample=one.sample,
                    stop=one.stop,
                    missed=[check for check in one.checks if not check.passed],
                )
                for one in outcomes
                if not one.error and one.reward != 1
            ],
            errors=[
                Error(task=one.task, sample=one.sample, kind=one.error.kind, message=one.error.message)
                for one in outcomes
                if one.error
            ],
            repeated=self._repeated,
            usage=sum(self._usages.values(), Usage()),
        )

    def _of(self, task: Task) -> list[Trajectory]:
        keys = ((task.id, sample) for sample in range(self._settings.samples))
        return [self._outcomes[key] for key in keys if key in self._outcomes]

    def _by(self, label: Callable[[Task], str]) -> dict[str, Group]:
        groups = defaultdict(list)
        for task in self._tasks:
            groups[label(task)].append(task)
        return {name: self._group(groups[name]) for name in sorted(groups)}

    def _group(self, tasks: Sequence[Task]) -> Group:
        rewards = [[one.reward for one in self._of(task)] for task in tasks]
        tallies = Counter((len(some) - some.count(None), some.count(1)) for some in rewards)
        made = [reward for some in rewards for reward in some]
        return Group(
            tasks=len(tasks),
            passed=made.count(1),
            failed=len(made) - made.count(1) - made.count(None),
            errors=made.count(None),
            pending=len(tasks) * self._settings.samples - len(made),
            pass_at_k=estimates(tallies, pass_at),
            pass_hat_k=estimates(tallies, pass_hat),
        )
