"""pass@k, pass^k and differences between runs, with intervals."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import comb, sqrt
from statistics import NormalDist

from worldfleet.formats.summary import Estimate

Tallies = Counter[tuple[int, int]]
"""How many tasks have each count of scored attempts and of passes."""

_Z = NormalDist().inv_cdf(0.975)
_DIGITS = 6


def pass_at(scored: int, passed: int, k: int) -> float:
    """The chance that k of the scored attempts, drawn without replacement, include a pass."""
    return 1 - comb(scored - passed, k) / comb(scored, k)


def pass_hat(scored: int, passed: int, k: int) -> float:
    """The chance that they are all passes."""
    return comb(passed, k) / comb(scored, k)


def estimates(tallies: Tallies, chance: Callable[[int, int, int], float]) -> list[Estimate]:
    """One for each k, over the tasks that have at least k scored attempts."""
    found = []
    for k in range(1, max((scored for scored, _ in tallies), default=0) + 1):
        enough = {tally: count for tally, count in tallies.items() if tally[0] >= k}
        tasks = sum(enough.values())
        mean = sum(chance(*tally, k) * count for tally, count in enough.items()) / tasks
        value, low, high = (round(share, _DIGITS) for share in (mean, *wilson(mean, tasks)))
        found.append(Estimate(k=k, value=value, low=low, high=high, tasks=tasks))
    return found


def wilson(mean: float, count: int) -> tuple[float, float]:
    """The 95% interval of a mean of `count` values from 0 to 1. It errs wide where they are not 0 or 1."""
    pull = _Z**2 / count
    centre = (mean + pull / 2) / (1 + pull)
    reach = sqrt(pull * (max(mean * (1 - mean), 0) + pull / 4)) / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def paired(differences: Sequence[float]) -> tuple[float, float, float]:
    """The mean of differences from -1 to 1, and its 95% interval.

    This is Bonett and Price's: a pair that differs each way is added, so that agreement on a few tasks is
    not taken for certainty.
    """
    count = len(differences) + 2
    centre = sum(differences) / count
    reach = _Z * sqrt(((sum(one**2 for one in differences) + 2) / count - centre**2) / count)
    return sum(differences) / max(len(differences), 1), max(-1.0, centre - reach), min(1.0, centre + reach)
