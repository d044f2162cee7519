"""Figures, and how CPU time is measured on a machine that others may be using."""

import resource
import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple


class Figure(NamedTuple):
    measure: str
    against: str
    unit: str
    """`s` or `B`."""
    ours: float
    theirs: float
    most: float | None
    """The target, as the highest `ours / theirs`."""


def cpu() -> float:
    """Seconds used by this process, and by the children that it has waited for."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def each(work: Callable[[], object], times: int = 1) -> float:
    """CPU seconds for one of `times` runs."""
    start = cpu()
    for _ in range(times):
        work()
    return (cpu() - start) / times


def interleaved(rounds: int, *samplers: Callable[[], float]) -> list[float]:
    """Each sampler's median. They take turns, so that a busy moment hits all alike, after a warm-up."""
    samples = [[sample() for sample in samplers] for _ in range(rounds + 1)]
    return [median(own) for own in zip(*samples[1:], strict=True)]


def require(holds: object, what: str) -> None:
    if not holds:
        raise SystemExit(f"error: the benchmark is void, because this is not so: {what}")
