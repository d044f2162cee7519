from worldfleet.arena.diagnosis.ranking import rank
from worldfleet.formats.diagnosis import Example, Finding


def ranked(samples=1, **worlds):
    """Each world has so many failed tasks, of so many."""
    tasks = {name: [f"{name}{at}" for at in range(total)] for name, (_, total) in worlds.items()}
    findings = [
        Finding(task=task, sample=sample, world=name, kind="damage", tool=None, what="")
        for name, (failed, _) in worlds.items()
        for task in tasks[name][:failed]
        for sample in range(samples)
    ]
    attempts = {task: samples for own in tasks.values() for task in own}
    return rank(
        findings,
        lambda one: one.world,
        tasks.get,
        attempts,
        lambda one: Example(**dict(one), instruction="", replay=""),
    )


def test_a_few_failures_do_not_outrank_many_and_mere_size_does_not_either():
    found = ranked(once=(1, 1), twice=(2, 2), often=(30, 200), always=(12, 12), huge=(60, 2000), never=(0, 9))
    assert [one.name for one in found] == ["always", "often", "twice", "huge", "once"]


def test_more_samples_of_the_same_tasks_are_no_more_evidence():
    [one], [many] = ranked(a=(2, 5)), ranked(8, a=(2, 5))
    assert (many.failed, many.attempts) == (16, 40)
    assert (many.weight, many.low, many.rate) == (one.weight, one.low, 0.4)
    assert [example.task for example in many.examples] == ["a0", "a1"]
