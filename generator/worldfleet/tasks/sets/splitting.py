"""Divides a task set into two that do not leak into each other."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from worldfleet.formats.errors import BadInput
from worldfleet.formats.task import Task
from worldfleet.tasks.sets.leakage import By, alike, patterns_of, services_of, world_names

Trait = tuple[str, str]
"""What only one side may have: its kind and its name."""
Group = list[int]
"""Tasks that go to the same side, by their places in the set."""

_DRAWS = 16


@dataclass(frozen=True)
class Split:
    train: list[Task]
    test: list[Task]
    dropped: dict[str, str]
    """Why, by id."""


def split(tasks: Sequence[Task], share: float, by: By, seed: int) -> Split:
    """`share` of the tasks are to be for testing. Of several draws, it takes the one that keeps the most."""
    traits = [[("pattern", name) for name in patterns_of(task)] for task in tasks]
    groupings = [_connected(traits)]
    if by == "world":
        names = world_names(tasks)
        worlds = [[("world", names[task.world])] for task in tasks]
        services = [[("service", name) for name in sorted(services_of(task))] for task in tasks]
        traits = [[*one, *more] for one, more in zip(services, traits, strict=True)]
        groupings = [
            _connected([[*one, *more] for one, more in zip(worlds, ties, strict=True)])
            for ties in (traits, services, worlds)
        ]
    if len(groupings[-1]) < 2:
        hint = "add tasks of another world, or hold out patterns alone: --by pattern"
        raise BadInput(f"all the tasks have one {by}", hint if by == "world" else "add other tasks")
    rng = Random(seed)
    draws = (
        _settled(in_test, traits, share)
        for groups in groupings
        for in_test in _drawn(groups, share * len(tasks), rng)
    )
    sides, lost = max(draws, key=lambda draw: _worth(draw[0], share))
    train, test = ([tasks[at] for at in sorted(sides) if sides[at] == side] for side in (False, True))
    dropped = {tasks[at].id: why for at, why in lost.items()}
    dropped |= {one.first: "its instruction is near one in the test set" for one in alike(train, test)}
    if not (train := [task for task in train if task.id not in dropped]) or not test:
        hint = "add tasks on other services, or hold out patterns alone: --by pattern"
        raise BadInput("the tasks share too much to be split", hint if by == "world" else "add other tasks")
    return Split(train, test, dropped)


def _connected(traits: Sequence[Sequence[Trait]]) -> list[Group]:
    holders = defaultdict(list)
    for at, own in enumerate(traits):
        for trait in own:
            holders[trait].append(at)
    groups, seen = [], set()
    for first in (at for at in range(len(traits)) if at not in seen):
        seen.add(first)
        groups.append(group := [first])
        for at in group:
            group += (new := {one for trait in traits[at] for one in holders.pop(trait, ())} - seen)
            seen |= new
    return groups


def _drawn(groups: Sequence[Group], wanted: float, rng: Random) -> Iterator[dict[int, bool]]:
    """For each task, whether it is for testing. Both sides get a group."""
    for _ in range(_DRAWS if len(groups) > 1 else 0):
        for_test, for_training, *others = rng.sample(groups, len(groups))
        sides, size = dict.fromkeys(for_test, True) | dict.fromkeys(for_training, False), len(for_test)
        for group in others:
            fits = size + len(group) / 2 <= wanted
            sides |= dict.fromkeys(group, fits)
            size += len(group) * fits
        yield sides


def _settled(
    sides: dict[int, bool], traits: Sequence[Sequence[Trait]], share: float
) -> tuple[dict[int, bool], dict[int, str]]:
    """Gives each shared trait to the side that would miss it more. The other's tasks with it are dropped."""
    lost = {}
    for kind in ("service", "pattern"):
        counts = Counter((trait, side) for at, side in sides.items() for trait in traits[at])
        for at, side in list(sides.items()):
            for trait in (trait for trait in traits[at] if trait[0] == kind):
                if (counts[trait, True] / share >= counts[trait, False] / (1 - share)) != side:
                    what = f"the service {trait[1]}" if kind == "service" else "its pattern"
                    lost[at] = f"{what} is in the {'training' if side else 'test'} set"
                    del sides[at]
                    break
    return sides, lost


def _worth(sides: Mapping[int, bool], share: float) -> tuple[float, int]:
    """The size of the largest set with just that share that could be taken from it; then its own."""
    test = sum(sides.values())
    return min(test / share, (len(sides) - test) / (1 - share)), len(sides)
