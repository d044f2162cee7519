from collections import Counter
from itertools import combinations
from random import Random
from statistics import mean

import pytest

from worldfleet.arena.estimates import estimates, paired, pass_at, pass_hat, wilson


@pytest.mark.parametrize("passed", range(6))
def test_the_estimators_are_the_mean_over_every_draw(passed):
    attempts = [True] * passed + [False] * (5 - passed)
    for k in range(1, 6):
        draws = list(combinations(attempts, k))
        assert pass_at(5, passed, k) == pytest.approx(mean(map(any, draws)))
        assert pass_hat(5, passed, k) == pytest.approx(mean(map(all, draws)))


@pytest.mark.parametrize(("share", "interval"), [(0, (0, 0.2775)), (0.5, (0.2366, 0.7634)), (1, (0.7225, 1))])
def test_the_interval_is_wilsons(share, interval):
    assert wilson(share, 10) == pytest.approx(interval, abs=1e-4)


def test_a_task_counts_once_and_only_where_it_has_enough_scores():
    found = estimates(Counter({(2, 1): 1, (1, 1): 1, (0, 0): 1}), pass_hat)
    assert [(one.k, one.value, one.tasks) for one in found] == [(1, 0.75, 2), (2, 0, 1)]


def test_nothing_is_estimated_from_no_scores():
    assert estimates(Counter({(0, 0): 3}), pass_at) == []


@pytest.mark.parametrize(("gained", "lost"), [(0, 0.02), (0.1, 0.1), (0.3, 0.05)])
def test_the_paired_interval_covers_the_true_difference(gained, lost):
    rng = Random(0)
    draws = (rng.choices([1, -1, 0], [gained, lost, 1 - gained - lost], k=30) for _ in range(1000))
    covered = sum(low <= gained - lost <= high for _, low, high in map(paired, draws))
    assert covered >= 930


def test_the_paired_interval_is_narrow_where_tasks_agree():
    value, low, high = paired([1] * 12 + [0] * 88)
    assert (value, round(low, 3), round(high, 3)) == (0.12, 0.049, 0.186)
