"""A run as one figure, and the differences between runs and between arenas."""

from collections import defaultdict
from collections.abc import Mapping
from statistics import fmean

from worldfleet.arena.estimates import paired, wilson
from worldfleet.arena.resuming import spelled, worded
from worldfleet.formats.arena import Interval, Results, Scored
from worldfleet.formats.diagnosis import Diagnosis
from worldfleet.formats.documents import Model
from worldfleet.formats.run import Run


def scored(run: Run, place: str, diagnosis: Diagnosis) -> Scored:
    rewards = defaultdict(list)
    for one in run.trajectories():
        if one.reward is not None:
            rewards[one.task].append(one.reward)
    passed = {task: fmean(own) for task, own in sorted(rewards.items())}
    mean = fmean(passed.values())
    return Scored.model_validate(
        {
            "run": place,
            "rate": _interval((mean, *wilson(mean, len(passed))), len(passed)),
            "errors": diagnosis.errors,
            "kinds": {kind.name: kind.failed for kind in diagnosis.kinds},
            "passed": passed,
        }
    )


def difference(one: Scored, other: Scored) -> Interval:
    """By how much `one` is ahead, on the tasks that have a score in both."""
    both = [share - other.passed[task] for task, share in one.passed.items() if task in other.passed]
    return _interval(paired(both), len(both))


class Entry(Model):
    """An arena among others, by its targeted arm after its last round."""

    name: str
    differs: str
    """Its values for the settings on which they do not all agree."""
    worlds: int
    tasks: int
    """Trained on, over all rounds, as are `worlds`."""
    rate: Interval
    gain: Interval
    over_first: Interval | None
    """None for the first, and for one with another held-out set."""


def compare(arenas: Mapping[str, Results]) -> list[Entry]:
    """Each must have played a round."""
    first, settings = next(iter(arenas.values())), {name: one.settings.flat() for name, one in arenas.items()}
    varied = [
        key for key in first.settings.flat() if len({spelled(own[key]) for own in settings.values()}) > 1
    ]
    entries = []
    for name, results in arenas.items():
        arms = [one.arms["targeted"] for one in results.rounds]
        is_paired = results is not first and results.held_out_digest == first.held_out_digest
        entry = Entry(
            name=name,
            differs="; ".join(f"{worded(key)} {spelled(settings[name][key])}" for key in varied),
            worlds=len({world for arm in arms for world in arm.tasks}),
            tasks=sum(count for arm in arms for count in arm.tasks.values()),
            rate=arms[-1].held_out.rate,
            gain=arms[-1].gain,
            over_first=difference(arms[-1].held_out, first.rounds[-1].arms["targeted"].held_out)
            if is_paired
            else None,
        )
        entries.append(entry)
    return entries


def _interval(figures: tuple[float, float, float], tasks: int) -> Interval:
    value, low, high = (round(figure, 6) for figure in figures)
    return Interval(value=value, low=low, high=high, tasks=tasks)
